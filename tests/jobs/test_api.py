"""The public functions do what the commands do, and an option works or is refused."""

import pytest

import pnpress
from support import ROOT, contents, manifest, pieces, run, write

STARTER = ROOT / "tests/released/starter"


def test_the_public_names():
    functions = ["build", "check", "export", "kit", "load"]
    types = ["BuildError", "Diagnostic", "Pack", "Result", "UsageError"]
    assert dir(pnpress) == types + functions
    assert all(callable(getattr(pnpress, name)) for name in dir(pnpress))


def test_a_kit_is_the_same_from_a_program_and_from_the_command(tmp_path):
    cast = write(tmp_path, {"cast.yaml": "name: Diggers\nmembers: [Explorer]"})
    result = pnpress.kit(STARTER, tmp_path / "a", scenario="crypt", cast=cast, tables=2)
    run("kit", STARTER, "--scenario", "crypt", "--cast", cast, "--tables", 2, "-o", tmp_path / "b")
    assert pieces(result.folder)["Explorer"]["copies"] == 2
    assert result.folder / "packing-list.pdf" in result.files
    assert contents(tmp_path / "a/starter") == contents(tmp_path / "b/starter") != {}


def test_an_export_is_the_same_from_a_program_and_from_the_command(tmp_path):
    loaded = pnpress.load(STARTER, format="png")
    result = pnpress.export("cut", loaded, tmp_path / "a", cut_colour="#00ff00")
    run("export", "cut", STARTER, "--cut-colour", "#00ff00", "-o", tmp_path / "b")
    assert result.folder == tmp_path / "a/starter/cut"
    assert b"#00ff00" in (result.folder / "sheets/cards-page-1.svg").read_bytes()
    assert contents(tmp_path / "a/starter") == contents(tmp_path / "b/starter") != {}


@pytest.mark.parametrize(
    "options", [{"theme": "gothic"}, {"column": "title=Nom"}, {"paper": "letter"}], ids=str
)
def test_an_option_works_on_loading_on_building_and_on_both(tmp_path, options):
    deck = write(tmp_path, {"deck.csv": "Name,Nom\nFox,Renard"})
    usual = contents(pnpress.build(deck, tmp_path / "usual").folder)
    wanted = contents(pnpress.build(deck, tmp_path / "wanted", **options).folder)
    assert wanted != usual
    for at, (early, late) in enumerate(((options, {}), ({}, options), (options, options))):
        out = pnpress.build(pnpress.load(deck, **early), tmp_path / str(at), **late).folder
        assert contents(out) == wanted


def test_a_later_option_wins(tmp_path):
    out = pnpress.build(pnpress.load(STARTER, paper="a3"), tmp_path, paper="letter").folder
    assert manifest(out)["paper"] == "letter"


@pytest.mark.parametrize(
    ("job", "options", "said"),
    [
        ("build", {"scenario": "crypt"}, "no option 'scenario'"),
        ("kit", {}, "name a scenario"),
        ("kit", {"scenario": "crypt", "tables": 0}, "--tables can't be '0'"),
        ("kit", {"scenario": "crypt", "rounds": "six"}, "--rounds can't be 'six'"),
        ("tss", {}, "there is no target 'tss'"),
        ("tts", {"cut_colour": "red"}, "--cut-colour is for cut, not for tts"),
        ("cut", {"base_url": "x"}, "--base-url is for tts, not for cut"),
        ("cut", {"cut_colour": "reddish"}, "not a colour"),
        ("gamecrafter", {"dpi": 600}, "--dpi is for build"),
    ],
)
def test_an_option_that_cannot_work_is_refused(tmp_path, job, options, said):
    with pytest.raises(pnpress.UsageError, match=said):
        if job in ("build", "kit"):
            getattr(pnpress, job)(STARTER, tmp_path, **options)
        else:
            pnpress.export(job, STARTER, tmp_path, **options)
    assert contents(tmp_path) == {}


def test_print_flags_that_an_export_has_no_use_for_are_named(tmp_path):
    notes = pnpress.export("gamecrafter", STARTER, tmp_path, bleed="3mm", only="cards").notes
    assert [note for note in notes if "not apply" in note] == [
        "--bleed does not apply to gamecrafter."
    ]


def test_help_names_the_targets():
    assert "tts, gamecrafter, makeplayingcards, cut" in run("export", "--help").stdout
