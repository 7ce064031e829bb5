import errno
import json
import os
from pathlib import Path

import pytest
from PIL import Image

import pnpress
from support import contents, manifest, pack, page_texts, pieces, reader, run, text_of, write

RULES = "- {name: Slow, text: It dawdles.}\n- {name: Fast, text: It hurries.}"
PROFILES = "- {name: Snail, rules: [Slow]}\n- {name: Hare, rules: [Fast]}"


@pytest.fixture
def source(tmp_path):
    return pack(
        tmp_path,
        "essentials: [Leaf]",
        rules=RULES,
        profiles=PROFILES,
        tokens="- {name: Leaf, copies: 3, numbered: true}",
    )


def test_two_builds_give_the_same_bytes(tmp_path):
    for seed in "12":
        assert (
            run(
                "build",
                "the-sickness",
                "--out",
                tmp_path / seed,
                env=os.environ | {"PYTHONHASHSEED": seed},
            ).returncode
            == 0
        )
    assert contents(tmp_path / "1/the-sickness") == contents(tmp_path / "2/the-sickness")


def test_the_manifest_names_every_file_and_places_every_copy(built):
    out = built("creature-feature", paper="a4")
    assert manifest(out)["files"] == sorted(contents(out))
    assert len([name for name in contents(out) if name.startswith("svg/maps/")]) == 6
    for piece in manifest(out)["pieces"]:
        fronts = [
            p
            for p in piece["placements"]
            if p["side"] == "front"
            and p.get("tile", {"window_pt": [0, 0]})["window_pt"][:2] == [0, 0]
        ]
        assert len(fronts) == piece["copies"]
        assert piece["svg"] in (out / "index.html").read_text("utf-8")


@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (10, 2), (18, 2)])
def test_sheets_needed(tmp_path, count, sheets):
    result = pnpress.build(
        write(tmp_path, {"deck.csv": f"name,qty\nA,{count}\n"}), tmp_path, paper="letter"
    )
    assert len(reader(result.folder / "cards.pdf").pages) == sheets
    assert any(note.startswith(f"cards.pdf: {sheets} sheet") for note in result.notes)


def test_a_piece_that_cannot_fit_names_the_paper_that_would_do(tmp_path):
    [problem] = pnpress.check(pack(tmp_path, cards="- name: A"), card_size="220x300mm")
    assert problem.code == "does-not-fit"
    assert "--paper a3" in problem.hint


def test_a_back_offset_never_moves_a_back_off_the_paper(tmp_path):
    source = pack(tmp_path, cards="- {name: A, copies: 9}")
    assert not pnpress.check(source, back_offset="3mm,0mm")
    assert [p.code for p in pnpress.check(source, back_offset="12mm,0mm")] == ["does-not-fit"]


@pytest.mark.parametrize("damage", [3, [3], [{}], [{"file": []}]])
def test_a_damaged_manifest_does_not_stop_a_partial_build(tmp_path, damage):
    source = pack(tmp_path, cards="- name: A")
    out = pnpress.build(source, tmp_path, only="cards").folder
    write(out, {"manifest.json": json.dumps(manifest(out) | {"print": damage})})
    pnpress.build(source, tmp_path, only="cards")
    assert [line["file"] for line in manifest(out)["print"]] == ["cards.pdf"]


def test_flags_win_over_the_packs_print_settings(tmp_path):
    source = pack(
        tmp_path, "print: {paper: letter, card-size: tarot, layout: fronts}", cards="- name: A"
    )
    out = pnpress.build(source, tmp_path, paper="a5").folder
    [page] = reader(out / "cards.pdf").pages
    assert (round(min(page.mediabox[2:])), pieces(out)["A"]["width_mm"]) == (420, 69.85)


def test_gutterfold_punch_and_standees(source, tmp_path):
    out = pnpress.build(
        source, tmp_path, layout="gutterfold", token_layout="punch", standees=True
    ).folder
    assert [(p["page"], p["side"]) for p in pieces(out)["Hare"]["placements"]] == [
        (1, "front"),
        (1, "back"),
    ]
    first, second, _ = (p["box_pt"] for p in pieces(out)["Leaf"]["placements"])
    assert second[0] - first[0] - first[2] == pytest.approx(5 * 72 / 25.4, abs=0.01)
    assert text_of(out / "standees.pdf").lower().count("hare") == 2


def test_png_at_a_chosen_dpi(source, tmp_path):
    out = pnpress.build(source, tmp_path, format="png", dpi=100).folder
    with (
        Image.open(out / pieces(out)["Hare"]["png"]) as card,
        Image.open(out / pieces(out)["Leaf"]["png"]) as token,
    ):
        assert (card.size, round(card.info["dpi"][0])) == ((250, 350), 100)
        assert (token.getpixel((1, 1))[3], token.getpixel((49, 49))[3]) == (0, 255)


def test_changed_reprints_the_cards_that_quote_an_edited_rule(source, tmp_path):
    out = pnpress.build(source, tmp_path / "out").folder
    write(source, {"rules.yaml": RULES.replace("dawdles", "crawls")})
    pnpress.build(source, tmp_path / "out", changed=True)
    assert [piece["name"] for piece in manifest(out)["reprint"]] == ["Snail"]
    assert "crawls" in text_of(out / "reprint.pdf")
    assert (out / "cards.pdf").read_bytes() == (
        pnpress.build(source, tmp_path / "new").folder / "cards.pdf"
    ).read_bytes()
    pnpress.build(source, tmp_path / "out", changed=True)
    assert not (out / "reprint.pdf").exists()


def test_a_pick_never_replaces_a_full_build(source, tmp_path):
    assert list(pieces(pnpress.build(source, tmp_path / "new", pick="snail").folder)) == ["Snail"]
    before = contents(out := pnpress.build(source, tmp_path / "out").folder)
    pnpress.build(source, tmp_path / "out", pick=["snail", "Leaf 2"])
    assert contents(out)["cards.pdf"] == before["cards.pdf"]
    assert len(page_texts(out / "reprint.pdf")) == 4  # the token's sheet gets a blank back
    assert [(piece["name"], piece["copies"]) for piece in manifest(out)["reprint"]] == [
        ("Snail", 1),
        ("Leaf", 1),
    ]


def test_only_keeps_the_other_sections(source, tmp_path):
    before = contents(out := pnpress.build(source, tmp_path / "out").folder)
    pnpress.build(source, tmp_path / "out", only="tokens")
    assert contents(out).keys() == before.keys()
    assert set(pieces(out)) == {"Snail", "Hare", "Leaf"}


def test_only_our_own_files_are_removed_or_replaced(source, tmp_path):
    out = tmp_path / "out/pack"
    write(out, {"cards.pdf": "mine", "svg/cards/mine.svg": "mine", "../victim": "mine"})
    pnpress.build(source, tmp_path / "out")
    text = (out / "manifest.json").read_text("utf-8")
    write(out, {"manifest.json": text.replace('"files": [', '"files": ["../victim",')})
    write(source, {"profiles.yaml": PROFILES.replace("Hare", "Fox")})
    pnpress.build(source, tmp_path / "out")
    assert sorted(path.name for path in (out / "svg/cards").iterdir()) == [
        "fox.svg",
        "mine.svg",
        "snail.svg",
    ]
    assert (out / "cards.pdf.1.bak").read_bytes() == (out.parent / "victim").read_bytes() == b"mine"


@pytest.mark.parametrize(
    ("stage", "error", "words"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "full"), "disk is full"),
        ("replace", PermissionError(errno.EACCES, "in use"), "PDF viewer"),
        ("write_bytes", KeyboardInterrupt(), None),
        ("replace", KeyboardInterrupt(), None),
    ],
)
def test_a_build_that_is_stopped_leaves_earlier_output_whole(
    source, tmp_path, monkeypatch, stage, error, words
):
    before = contents(pnpress.build(source, tmp_path / "out").folder)
    write(source, {"profiles.yaml": PROFILES.replace("Hare", "Fox")})
    real = getattr(Path, stage)

    def failing(path, other):
        if path.name == "booklet.pdf":
            raise error
        return real(path, other)

    monkeypatch.setattr(Path, stage, failing)
    with pytest.raises(pnpress.BuildError if words else KeyboardInterrupt, match=words):
        pnpress.build(source, tmp_path / "out")
    assert contents(tmp_path / "out/pack") == before


def test_faulty_content_leaves_earlier_output_whole(source, tmp_path):
    before = contents(pnpress.build(source, tmp_path / "out").folder)
    write(source, {"profiles.yaml": PROFILES.replace("Slow", "Sloth")})
    with pytest.raises(pnpress.BuildError, match="Sloth"):
        pnpress.build(source, tmp_path / "out")
    assert contents(tmp_path / "out/pack") == before
