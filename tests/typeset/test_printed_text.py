import io
import re
from contextlib import closing
from xml.etree.ElementTree import parse

import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

import pnpress
from support import (
    card_text,
    codes,
    difference,
    found,
    inked,
    pack,
    pieces,
    raster,
    raster_svg,
    reader,
    write,
)

BOX = (
    '<svg><p x="10" y="10" width="160" height="230" '
    'font-size="{size}">{{{{ card.text }}}}</p></svg>'
)


def deck(folder, *texts, name="Axe"):
    rows = "".join(f'{name},"{text}"\n' for text in texts)
    return write(folder, {"deck.csv": f"name,text\n{rows}"})


def shown(folder, text, size=9, **options):
    """The first card's PDF file, and its face at four pixels a point."""
    template = write(folder, {"box.svg.j2": BOX.format(size=size)})
    out = pnpress.build(
        deck(folder, text), folder, template=template, marks="none", **options
    ).folder
    return out / "cards.pdf", raster(
        out / "cards.pdf", 1, 4, pieces(out)["Axe"]["placements"][0]["box_pt"]
    )


def fonts_in(file):
    return {
        font.get_object()["/BaseFont"][8:]
        for font in reader(file).pages[0]["/Resources"]["/Font"].values()
    }


def square_font(kind):
    """Every Chinese character of one block as a square. The variable one widens with its weight."""
    builder = FontBuilder(1000, isTTF=kind != "otf")
    builder.setupGlyphOrder([".notdef", "box"])
    builder.setupCharacterMap(dict.fromkeys(range(0x4E00, 0x4F00), "box"))
    glyphs = {}
    for name in (".notdef", "box"):
        pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        pen.moveTo((100, 0))
        for point in ((100, 700), (600, 700), (600, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.getCharString() if kind == "otf" else pen.glyph()
    builder.setupCFF("Squares", {}, glyphs, {}) if kind == "otf" else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupPost()
    if kind == "variable":
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        deltas = [(0, 0), (0, 0), (300, 0), (300, 0), *[(0, 0)] * 4]
        builder.setupGvar({"box": [TupleVariation({"wght": (0, 1, 1)}, deltas)]})
    builder.save(file := io.BytesIO())
    return file.getvalue()


def test_users_text_stays_text_in_every_format(tmp_path):
    text = "Spell & Trap a<b <Action> {{ 7*7 }} <script>x</script> office"
    assert text in card_text(deck(tmp_path, text, name="<img src=x> & co"), tmp_path)
    out = pnpress.build(tmp_path / "deck.csv", tmp_path).folder
    svg = parse(next((out / "svg/cards").iterdir()))
    assert text in svg.findtext("{*}desc")
    assert svg.find(".//{*}script") is None
    assert "&lt;img src=x&gt; &amp; co" in (out / "index.html").read_text("utf-8")


def test_emphasis_and_fallback_use_their_fonts(tmp_path):
    file, _ = shown(tmp_path, "plain **bold** *italic* ♜ 🎲")
    assert len(fonts_in(file)) == 5


def test_an_open_emphasis_leaves_the_next_card_alone(tmp_path):
    looks = [
        pnpress.build(deck(tmp_path, first, "Second"), tmp_path)
        .folder.joinpath("svg/cards/axe-2.svg")
        .read_bytes()
        for first in ("<b>open **and", "closed")
    ]
    assert looks[0] == looks[1]


def test_pairs_are_kerned(tmp_path):
    widths = [inked(shown(tmp_path, text, 30)[1])[2] for text in ("AVAVAV", "AAAVVV")]
    assert widths[0] < widths[1] - 4


def test_a_title_that_the_display_face_lacks_is_set_whole_in_bold(tmp_path):
    template = write(
        tmp_path,
        {
            "t.svg.j2": (
                '<svg><text x="9" y="40" font-size="20" '
                'font-family="display">{{ card.name }}</text></svg>'
            )
        },
    )
    options = {"template": template, "theme": "late-night"}
    assert "Żółć Łąka" in card_text(deck(tmp_path, "", name="Żółć Łąka"), tmp_path, **options)
    assert not any("Creepster" in name for name in fonts_in(tmp_path / "out/deck/cards.pdf"))


def test_a_missing_glyph_names_card_and_character(tmp_path):
    [problem] = pnpress.check(deck(tmp_path, "fine", "the 龍"))
    assert (problem.code, problem.line) == ("missing-glyph", 3)
    assert re.search("Axe.*龍", problem.message)


def test_right_to_left_text_is_refused(tmp_path):
    assert set(codes(deck(tmp_path, "שלום"))) == {"right-to-left"}


@pytest.mark.parametrize("kind", ["ttf", "otf", "variable"])
def test_chinese_wraps_in_the_users_font(tmp_path, kind):
    font, text = (
        write(tmp_path, {"own.ttf": square_font(kind)}),
        "".join(map(chr, range(0x4E00, 0x4E3C))),
    )
    file, face = shown(tmp_path, f"**{text}**", font=font)
    _, _, right, bottom = inked(face)
    assert 150 * 4 < right <= 170 * 4
    assert 40 * 4 < bottom < 60 * 4  # four lines of 17
    assert text in "".join(reader(file).pages[0].extract_text().split())
    assert difference(face, raster_svg(file.parent / "svg/cards/axe.svg", face.width)) < 1.5
    assert (face.getpixel((int(4 * (10 + 9 * 0.8)), 4 * 16)) == (0, 0, 0)) == (kind == "variable")


@pytest.mark.parametrize("words", [20, 120, 160])
def test_text_shrinks_no_further_than_seven_points(tmp_path, words):
    file, face = shown(tmp_path, "wander " * words)
    sizes = re.findall(rb"([\d.]+) Tf", reader(file).pages[0].get_contents().get_data())
    assert min(map(float, sizes)) >= 7
    assert inked(face)[3] <= 240 * 4
    assert reader(file).pages[0].extract_text().count("wander") == words


def test_too_much_text_is_an_error_at_its_line(tmp_path):
    source = pack(tmp_path, cards="- name: Saga\n  text: " + "wandering " * 300)
    assert found(source) == [("text-overflow", "cards.yaml", 2)]
    with pytest.raises(pnpress.BuildError, match="Saga"):
        pnpress.build(source, tmp_path / "out")
    assert "DRAFT: text-overflow" in card_text(source, tmp_path, draft=True)


@pytest.mark.parametrize("theme", ["plain", "late-night", "wanted", "gothic", "wasteland"])
def test_long_text_can_continue_and_loses_no_word(tmp_path, theme):
    words = [f"word{n}" for n in range(300)]
    source = pack(tmp_path, cards=f"- name: Saga\n  overflow: continue\n  text: {' '.join(words)}")
    assert re.findall(r"word\d+", card_text(source, tmp_path, theme=theme)) == words
    assert list(pieces(tmp_path / "out/pack"))[:2] == ["Saga", "Saga (2)"]


@pytest.mark.parametrize(("align", "left"), [("left", 10), ("centre", 64), ("right", 118)])
def test_an_icon_sits_in_its_place_on_the_line(tmp_path, align, left):
    icon = '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="#f00"/></svg>'
    design = BOX.format(size=32).replace("<p ", f'<p align="{align}" ')
    template = write(tmp_path, {"t.svg.j2": design, "icons/block.svg": icon})
    out = pnpress.build(deck(tmp_path, "–:block:"), tmp_path, template=template).folder
    face = raster_svg(out / "svg/cards/axe.svg", 180)
    red = [x for x in range(180) if face.getpixel((x, 28)) == (255, 0, 0)]
    assert red[0] == pytest.approx(left + 18, abs=2)  # after the dash
    assert len(red) == pytest.approx(32, abs=1)


@pytest.mark.parametrize("role", ["text", "bold", "display", "logo", "fallback"])
def test_a_pack_names_its_own_fonts(tmp_path, role):
    source = pack(tmp_path, f"fonts: {{{role}: own.otf}}", cards="- {name: A}")
    family = role if role in ("display", "logo") else "text"
    design = (
        f'<svg><p font-family="{family}" font-size="20"><b>一</b>{{{{ card.name[:0] }}}}</p></svg>'
    )
    write(source, {"own.otf": square_font("otf"), "designs/card.svg.j2": design})
    assert "一" in card_text(source, tmp_path)
    write(source, {"own.otf": "not a font"})
    assert ("unreadable", "pack.yaml", 3) in found(source)


def lines_of(folder, text, attributes):
    """Each printed line of one paragraph, and how far it starts from the card's left."""
    design = f'<svg><p x="10" y="10" {attributes}>{{{{ card.text }}}}</p></svg>'
    template = write(folder, {"box.svg.j2": design})
    out = pnpress.build(deck(folder, text), folder, template=template, marks="none").folder
    x, y, width, height = pieces(out)["Axe"]["placements"][0]["box_pt"]
    with closing(pypdfium2.PdfDocument(out / "cards.pdf")) as document:
        page, top = document[0].get_textpage(), document[0].get_height() - y
        lines = page.get_text_bounded(x, top - height, x + width, top).split("\r\n")
        starts = [page.get_charbox(page.search(line).get_next()[0])[0] - x for line in lines]
    return [line.strip() for line in lines], starts


def test_lines_after_the_first_hang(tmp_path):
    lines, starts = lines_of(tmp_path, "Haunted Hotel Hallway Horror", 'width="62" hang="20"')
    assert lines == ["Haunted Hotel", "Hallway", "Horror"]
    assert starts == pytest.approx([10, 30, 30], abs=1)


@pytest.mark.parametrize("last", ["Co-star", "+ 300"])
def test_a_line_does_not_end_on_a_short_prefix_or_a_plus(tmp_path, last):
    lines, _ = lines_of(tmp_path, f"Haunted {last}", 'width="50"')
    assert lines == ["Haunted", last]
