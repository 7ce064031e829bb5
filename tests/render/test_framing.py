"""Focus and zoom, measured in the finished files on a picture whose colour gives each position."""

import io
import random

import pytest
from PIL import Image

import pnpress
from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.framing import Focus, framed, parse_focus, parse_zoom
from pnpress._internal.base.geometry import Box
from support import card_text, codes, found, pack, pieces, raster, raster_svg, reader, write

WINDOW = '<svg><picture width="100" height="50" src="{{ card.art }}" fit="cover" %s/></svg>'


def chart(size=(600, 1200)):
    """Red grows to the right and green downwards. Its blue is on nothing else."""
    down = Image.linear_gradient("L")
    bands = down.rotate(90).resize(size), down.resize(size), Image.new("L", size, 201)
    Image.merge("RGB", bands).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def shown(image):
    """The left, top, right and bottom of what shows of the chart, in percent."""
    colours = image.convert("RGB").getcolors(1 << 24)
    own = [colour for count, colour in colours if colour[2] == 201 and count > 1]
    reds, greens = sorted(c[0] for c in own), sorted(c[1] for c in own)
    return pytest.approx([v / 2.55 for v in (reds[0], greens[0], reds[-1], greens[-1])], abs=2.5)


def windows(folder, rows, attributes="", size=(600, 1200)):
    files = {"deck.csv": rows, "chart.png": chart(size), "own.svg.j2": WINDOW % attributes}
    write(folder, files)
    options = {"template": folder / "own.svg.j2", "format": "svg"}
    out = pnpress.build(folder / "deck.csv", folder / "out", **options).folder
    return {f.stem: shown(raster_svg(f, 720)) for f in (out / "svg" / "cards").glob("*.svg")}


@pytest.mark.parametrize(
    "text",
    ["50% 20%", "50%, 20%", "50%;20%", "0.5 0.2", "0,5 0,2", "0,5; 0,2", "0.5,0.2", "[50 %, 20 %]",
     "50, 20", "50.00% 20.00%", "20%", "50%20%"],
)  # fmt: skip
def test_a_focus_as_people_type_it(text):
    assert parse_focus(text) == (0.5, 0.2)


def test_words_for_a_focus_and_ways_to_write_a_zoom():
    assert parse_focus("Top") == parse_focus("centre top") == (0.5, 0)
    assert parse_focus("bottom-left") == parse_focus("Left Bottom") == (0, 1)
    assert {parse_zoom(text) for text in ("1.5", "1,5", "150%", "150,00 %", "1.5x")} == {1.5}
    for text in ("3", "0,5", "top bottom", "150% 20%", "-5% 20%", "stop", "1 2 3"):
        with pytest.raises(Problem):
            parse_focus(text)


def test_a_crop_holds_its_focus_and_leaves_no_gap():
    dice = random.Random(1)
    for _ in range(500):
        box = Box(*(dice.uniform(1, 200) for _ in range(4)))
        size = box.width * dice.uniform(1, 5), box.height * dice.uniform(1, 5)
        focus, aim = (Focus(dice.random(), dice.random()) for _ in range(2))
        area = framed(size, box, focus, aim)
        assert area.x <= box.x <= area.x + focus.across * area.width <= box.right
        assert area.y <= box.y <= area.y + focus.down * area.height <= box.bottom
        assert area.right >= box.right - 1e-9
        assert area.bottom >= box.bottom - 1e-9


def test_each_card_frames_one_file_its_own_way_in_a_design_that_knows_nothing_of_it(tmp_path):
    rows = "Name,Art,Focus,Zoom\nA,chart.png,,\nB,chart.png,bottom,\nC,chart.png,30% 60%,200%\n"
    seen = windows(tmp_path, rows)
    assert seen["a"] == [0, 6, 100, 31]  # a portrait keeps its head
    assert seen["b"] == [0, 75, 100, 100]
    assert seen["c"] == [5, 54, 55, 66]
    again = windows(tmp_path, rows.replace("bottom", "top"))
    assert again["b"] == [0, 0, 100, 25]


def test_a_designs_attributes_win_and_a_landscape_is_centred(tmp_path):
    rows = "Name,Art,Focus,Zoom\nA,chart.png,bottom right,2\n"
    assert windows(tmp_path, rows, 'focus="top left"')["a"] == [0, 0, 50, 12.5]
    assert windows(tmp_path, "Name,Art\nA,chart.png\n", size=(600, 600))["a"] == [0, 25, 100, 75]


@pytest.mark.parametrize("theme", ["plain", "wanted", "gothic", "late-night", "wasteland"])
def test_card_booklet_standee_and_token_use_it(tmp_path, theme):
    framing = "art: chart.png, focus: [80%, 80%], zoom: 4"
    source = pack(
        tmp_path,
        f"theme: {theme}",
        profiles=f"- {{name: Marge, stats: {{Move: 4}}, {framing}}}",
        tokens=f"- {{name: Mark, {framing}}}",
    )
    write(source, {"chart.png": chart((1800, 2400))})
    out = pnpress.build(source, tmp_path / "out", format="pdf", standees=True).folder
    assert len(pieces(out)) == 3
    for name in ("cards", "standees", "tokens", "booklet"):
        file = out / f"{name}.pdf"
        pages = range(1, len(reader(file).pages) + 1)
        colours = [c for n in pages for _, c in raster(file, n).convert("RGB").getcolors(1 << 24)]
        own = [c for c in colours if c[2] == 201]
        assert len(own) > 100, name
        assert sum(min(c[:2]) > 150 for c in own) > 0.9 * len(own), name


def test_a_members_photo_has_its_own_framing(tmp_path):
    source = pack(tmp_path, profiles="- {name: Marge, art: chart.png, focus: top, zoom: 3}")
    write(source, {"chart.png": chart((1800, 2400))})
    cast = "Profile,Member name,Photo,Focus\nMarge,Aunt,me.png,bottom\n"
    write(tmp_path, {"gang.csv": cast, "me.png": chart()})
    out = pnpress.kit(source, tmp_path / "out", cast=tmp_path / "gang.csv", format="svg").folder
    image = raster_svg(out / "svg" / "cards" / "aunt.svg", 720).convert("RGB")
    own = [colour for count, colour in image.getcolors(1 << 24) if colour[2] == 201 and count > 2]
    assert max(c[1] for c in own) > 250
    assert min(c[0] for c in own) < 5


@pytest.mark.parametrize("name", ["deck.csv", "pack/cards.csv", "pack/profiles.csv"])
def test_stats_called_focus_zoom_and_layout_still_print(tmp_path, name):
    source = pack(tmp_path) if "/" in name else tmp_path / name
    rows = "Name,Art,Focus,Zoom,Layout\nMonk,chart.png,3,2,Wide\n"
    write(tmp_path, {name: rows, "chart.png": chart(), "pack/chart.png": chart()})
    text = card_text(source, tmp_path)
    assert all(word in text for word in ("Focus", "Zoom", "Layout", "Wide"))


def test_bad_and_idle_values_are_reported_at_their_cells(tmp_path):
    rows = "Name,Art,Focus,Zoom\nA,chart.png,50% 20%,0.5\nB,chart.png,nose,\nC,,top,\n"
    write(tmp_path, {"deck.csv": rows, "chart.png": chart()})
    findings = [(d.code, d.line, d.column) for d in pnpress.check(tmp_path / "deck.csv")]
    assert findings == [("bad-value", 2, 4), ("bad-value", 3, 3), ("unread", 4, 3)]
    source = pack(tmp_path, events="- name: Fog\n  focus: top", cards="- {name: A, focus: 5% 5%}")
    assert found(source) == [("unread", "cards.yaml", 1), ("unread", "events.yaml", 2)]


def test_low_ink_leaves_out_a_picture_and_says_nothing_of_its_framing(tmp_path):
    source = pack(tmp_path, scenarios="- {name: Fog, art: chart.png, focus: top, zoom: 1.1}")
    write(source, {"chart.png": chart((2400, 1600))})
    assert codes(source, ink="low") == codes(source) == []


def test_the_warning_of_low_resolution_counts_the_zoom(tmp_path):
    write(tmp_path, {"chart.png": chart()})
    for zoom, expected in (("1.1", []), ("300%", ["low-resolution"])):
        deck = write(tmp_path, {"deck.csv": f"Name,Art,Zoom\nA,chart.png,{zoom}\n"})
        assert codes(deck) == expected
