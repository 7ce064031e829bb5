"""--choices: flags kept in a file."""

import json

import pytest

import pnpress
from support import contents, pack, pieces, reader, run, write

DECK = "Nom,Effet,Secret\nAxe,Chop.,Hush\n"


def test_a_file_gives_what_its_flags_give(tmp_path):
    choices = {"paper": "letter", "hide": ["Secret"], "column": {"text": "Effet"}, "numbers": True}
    write(tmp_path, {"deck.csv": DECK, "c.json": json.dumps({"choices": 1, **choices})})
    assert run("build", "deck.csv", "--choices", "c.json", cwd=tmp_path).returncode == 0
    flagged = pnpress.build(tmp_path / "deck.csv", tmp_path / "flagged", **choices).folder
    assert contents(tmp_path / "output/deck") == contents(flagged)


def test_a_later_file_holds_over_an_earlier_and_a_flag_over_both(tmp_path):
    files = {
        "a.json": '{"paper": "a3"}',
        "b.json": '\ufeff{"Paper": "letter", "--card-size": null}',
    }
    write(tmp_path, {"deck.csv": DECK, **files})
    both, sizes = [tmp_path / name for name in files], []
    for more in ({}, {"paper": "legal"}):
        folder = pnpress.build(tmp_path / "deck.csv", tmp_path / "o", choices=both, **more).folder
        sizes.append(round(max(reader(folder / "cards.pdf").pages[0].mediabox) / 72))
    assert sizes == [11, 14]


def test_files_are_found_beside_it_for_a_kit_and_for_its_export(tmp_path):
    source = pack(tmp_path / "game", profiles="- {name: Ghoul}\n- {name: Priest}")
    night = {"night.json": '{"cast": ["casts/mine.yaml"]}', "casts/mine.yaml": "members: [Ghoul]"}
    write(tmp_path / "home", night)
    choices = tmp_path / "home/night.json"
    assert [*pieces(pnpress.kit(source, tmp_path / "o", choices=choices).folder)] == ["Ghoul"]
    exported = pnpress.export("cut", source, tmp_path / "e", choices=choices)
    assert [*pieces(exported.folder)] == ["Ghoul"]
    with pytest.raises(pnpress.UsageError, match="it is for a kit"):
        pnpress.build(source, tmp_path / "o", choices=choices)


@pytest.mark.parametrize(
    ("text", "code", "line", "said"),
    [
        ('{\n"ink": low}', "syntax", 2, "not JSON"),
        ("[" * 100_000, "syntax", 1, "too deep"),
        ("[]", "bad-value", 1, "holds no choices"),
        ('{\n\n"papre": "a4"}', "unknown-field", 3, "did you mean 'paper'"),
        ('{\n"hide": 5}', "bad-value", 2, "hide can't be"),
        ('{\n"ink": "purple"}', "bad-value", 2, "purple"),
        ('{"ink": "low",\n"Ink": "grey"}', "bad-value", 2, "twice"),
        ('{"choices": 2}', "bad-value", 1, "a later pnpress"),
        ('{"choices": "N/A"}', "bad-value", 1, "choices can't be 'N/A'"),
        ('{"choices": 0}', "bad-value", 1, "greater than 0"),
    ],
    ids=range(10),
)
def test_a_fault_is_reported_at_its_line(tmp_path, text, code, line, said):
    write(tmp_path, {"deck.csv": DECK, "c.json": text})
    for command in ("build", "check"):
        done = run(command, "deck.csv", "--choices", "c.json", cwd=tmp_path)
        assert done.returncode == 1
        assert done.stderr.startswith(f"c.json:{line}:1: error[{code}]")
        assert said in done.stderr
