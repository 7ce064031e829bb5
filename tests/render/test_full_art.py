"""Full-art cards, and the numbers of cards, in the finished files."""

import pytest

import pnpress
from support import card_text, codes, pack, page_texts, picture, raster, write

THEMES = ["plain", "wanted", "gothic", "late-night", "wasteland"]
MAGENTA = picture((1200, 1600), "#ff00ff")
LONG = " ".join(f"word{n}" for n in range(260))
ART = "art: a.png, layout: full art"


def game(folder, theme="plain", header=""):
    source = pack(
        folder,
        f"theme: {theme}\nversion: '1.10'\n{header}",
        cards="- {name: Herald, type: Beast, cost: 17, text: Freeze, flavour: Brr, Might: 23, "
        f"{ART}}}",
        events=f"- {{name: Fog, timing: Anytime, text: Unseen, {ART}}}",
        gadgets=f"- {{name: Torch, cost: 19, text: Shine, {ART}}}",
        profiles=f"- {{name: Marge, side: Heroes, cost: 45, stats: {{Move: 61}}, {ART}}}",
    )
    write(source, {"a.png": MAGENTA})
    return source


def faces(source, folder, **options):
    out = pnpress.build(source, folder / "out", format="pdf", only="cards", **options).folder
    return out / "cards.pdf"


def is_magenta(pixel):
    return pixel[0] > 240 and pixel[1] < 15 and pixel[2] > 240


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("size", "ink"), [("63x88mm", "full"), ("88x63mm", "low"), ("41x63mm", "grey")]
)
def test_everything_prints_inside_the_safe_zone(tmp_path, theme, size, ink):
    source = game(tmp_path, theme)
    options = {"card_size": size, "ink": ink, "numbers": True, "layout": "fronts"}
    assert codes(source, **options) == []
    file = faces(source, tmp_path, **options)
    text = " ".join(page_texts(file)).lower()
    wanted = "herald beast 17 freeze brr might 23 fog anytime unseen torch 19 shine marge 45 61"
    assert [word for word in wanted.split() if word not in text] == []
    assert text.count("1/1 · v1.10") == 4
    export = pnpress.export(
        "gamecrafter", source, tmp_path / "images", card_size=size, numbers=True
    )
    assert list(export.diagnostics) == []  # it warns of text outside the safe zone


def test_the_picture_reaches_the_bleed(tmp_path):
    deck = write(tmp_path, {"deck.csv": "Name,Art,Layout\nMoor,a.png,Full-Art\n", "a.png": MAGENTA})
    image = raster(faces(deck, tmp_path, bleed="3mm"), scale=1).convert("RGB")
    rows = ([is_magenta(image.getpixel((x, y))) for x in range(image.width)] for y in range(300))
    assert max(map(sum, rows)) == pytest.approx(180 + 17, abs=2)


@pytest.mark.parametrize("theme", THEMES)
def test_long_text_is_reported_or_runs_on_whole(tmp_path, theme):
    rows = f"Name,Art,Layout,Text\nSaga,a.png,fullart,{LONG}\nBare,,full art,Stand-in\n"
    deck = write(tmp_path, {"deck.csv": rows, "a.png": MAGENTA})
    assert codes(deck, theme=theme) == ["text-overflow"]
    text = card_text(deck, tmp_path, theme=theme, overflow="continue", numbers=True)
    assert set(LONG.split()) <= set(text.split())
    assert text.count("1/2") > 1
    assert "Stand-in" in text


def test_other_layouts_print_as_values_and_a_near_miss_is_reported(tmp_path):
    rows = "Name,Layout,Text\nA,Full Art,x\nB,Split,x\nC,ful art,x\nD,Standard,x\n"
    deck = write(tmp_path, {"deck.csv": rows})
    assert [(d.code, d.line, d.column) for d in pnpress.check(deck)] == [("near-miss", 4, 2)]
    text = card_text(deck, tmp_path)
    assert "Split" in text
    assert "Standard" not in text
    assert "Full Art" not in text
    assert codes(pack(tmp_path, events="- {name: Fog, layout: Standard}")) == []
    assert codes(pack(tmp_path, events="- {name: Fog, layout: ful art}")) == ["bad-value"]


def test_a_packs_own_design_keeps_its_layout_column(tmp_path):
    source = pack(tmp_path, cards="- {name: A, Layout: Full Art}")
    write(source, {"designs/card.svg.j2": "<svg><p>Mine: {{ card.layout }}</p></svg>"})
    assert "Mine: Full Art" in card_text(source, tmp_path)
    write(source, {"designs/card.svg.j2": "<svg><p>{{ card.name }}</p></svg>"})
    assert codes(source) == ["unread"]


NUMBERED = """
- {name: Ace, copies: 3, Serial: X1, Number: 7}
- {name: Gone, copies: 0}
- {name: Omen, deck: Fate}
- {name: Two, Serial: X2}
"""


def test_a_design_is_given_numbers_that_a_kit_and_a_reprint_keep(tmp_path):
    scenarios = "- {name: Duel, pieces: {Two: 1}}"
    source = pack(tmp_path, "version: '2.0'", cards=NUMBERED, scenarios=scenarios)
    words = "{{ card.name }} {{ serial.number }}of{{ serial.total }} {{ pack.version }}"
    write(source, {"designs/card.svg.j2": f"<svg><p>{words} {{{{ card.serial }}}}</p></svg>"})
    text = card_text(source, tmp_path, only="cards")
    assert text.count("Ace 1of2 2.0 X1") == 3
    assert "Omen 1of1" in text
    assert "Two 2of2" in text
    findings = pnpress.check(source, only="cards", numbers=True)
    assert sum("--numbers has no effect" in found.message for found in findings) == 1
    picked = pnpress.build(source, tmp_path / "picked", format="pdf", pick="Two").folder
    kit = pnpress.kit(source, tmp_path / "kit", format="pdf", scenario="Duel").folder
    for folder in (picked, kit):
        assert "Two 2of2" in " ".join(page_texts(folder / "cards.pdf"))


@pytest.mark.parametrize("theme", THEMES)
def test_numbers_print_on_every_kind_of_card_only_when_asked_for(tmp_path, theme):
    source = pack(
        tmp_path,
        f"theme: {theme}\nversion: '1.2'",
        cards="- {name: Bare}\n- {name: Face, front art: a.png}\n- {name: Wordy, text: Words}",
        events="- {name: Fog, text: Unseen}",
        gadgets="- {name: Torch, text: Shine}",
        profiles="- {name: Marge, stats: {Move: 4}}",
        tables="- {name: Loot, dice: d2, deck: true, "
        "rows: [{roll: 1, name: A}, {roll: 2, name: B}]}",
    )
    write(source, {"a.png": picture((750, 1050))})
    assert "v1.2" not in card_text(source, tmp_path, only="cards")
    for size in ("poker", "88x63mm"):
        text = card_text(source, tmp_path, only="cards", numbers=True, card_size=size)
        marks = "1/3", "2/3", "3/3", "1/2", "2/2"
        assert [text.count(f"{mark} · v1.2") for mark in marks] == [1] * 5
        assert text.count("1/1 · v1.2") >= 3
