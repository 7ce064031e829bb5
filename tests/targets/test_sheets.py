"""The finished sheets of tokens and templates."""

from itertools import combinations
from xml.etree.ElementTree import parse

import pytest
from pypdf.generic import ContentStream

import pnpress
from pnpress._internal.base.geometry import Box
from support import (
    MM,
    PACKS,
    ROOT,
    THEMES,
    ink,
    manifest,
    pack,
    page_texts,
    pieces,
    raster,
    reader,
    text_of,
    write,
)

PAPERS = ["a4", "letter"]
SOME_BACKS = """\
- {name: Plain, copies: 70}
- {name: Wall, shape: square, size: 1in, copies: 40}
- {name: Egg, copies: 3, back: Cracked}
- {name: Lamp, shape: hex, copies: 2, back: Lit}
"""


@pytest.mark.parametrize("paper", PAPERS)
def test_every_template_of_creature_feature_is_on_nine_sheets_at_most(built, paper):
    out = built("creature-feature", paper=paper)
    assert len(reader(out / "templates.pdf").pages) <= 9
    templates = [piece for piece in manifest(out)["pieces"] if piece["kind"] == "template"]
    assert sorted(len(piece["placements"]) for piece in templates) == [1] * 8 + [2, 2, 4, 4]
    texts = page_texts(out / "templates.pdf")
    for piece in templates:
        for number, placed in enumerate(piece["placements"], 1):
            if "tile" in placed:
                assert f"{piece['name']} · tile {number} of" in texts[placed["page"] - 1]
    placed = [(p["page"], Box(*p["box_pt"])) for piece in templates for p in piece["placements"]]
    assert any(m == n and a.meets(b) for (m, a), (n, b) in combinations(placed, 2))


@pytest.mark.parametrize("paper", PAPERS)
def test_a_quarter_and_two_rulers_share_a_sheet(tmp_path, paper):
    templates = """\
    - {name: Short, shape: ruler, length: 6in}
    - {name: Long, shape: ruler, length: 12in}
    - {name: Glow, radius: 6in}
    """
    source, picked = pack(tmp_path, templates=templates), ["Short", "Long", "Glow (quarter)"]
    out = pnpress.build(source, tmp_path / "out", paper=paper, pick=picked).folder
    assert (len(pieces(out)), len(reader(out / "templates.pdf").pages)) == (3, 1)


def test_tiles_that_hold_none_of_a_template_are_not_printed(tmp_path):
    source = pack(tmp_path, templates="- {name: Flame, shape: cone, length: 30in, width: 24in}")
    out = pnpress.build(source, tmp_path, format="pdf").folder
    tiles = [placed["tile"] for placed in pieces(out)["Flame"]["placements"]]
    assert len(tiles) < max(t["row"] for t in tiles) * max(t["column"] for t in tiles)
    assert f"tile {len(tiles)} of {len(tiles)}" in text_of(out / "templates.pdf")


@pytest.mark.parametrize("theme", THEMES)
def test_token_art_reaches_the_spare_edge_and_no_further(tmp_path, theme):
    tokens = "- {name: Round, colour: red, copies: 2}\n- {name: Hex, shape: hex, colour: red}"
    source = pack(tmp_path, f"theme: {theme}", tokens=tokens)
    out = pnpress.build(source, tmp_path, format="pdf", marks="none").folder
    for name, spare in (("Round", MM), ("Hex", MM / 2)):
        placed = pieces(out)[name]["placements"][0]
        x, y, width, height = placed["box_pt"]
        for beyond, is_white in ((spare - 0.4, False), (spare + 0.6, True)):
            for at in (y - beyond, y + height + beyond):
                dot = raster(out / "tokens.pdf", 1, 20, (x + width / 2 - 0.1, at - 0.1, 0.2, 0.2))
                assert (dot.getpixel((1, 1)) == (255, 255, 255)) == is_white


@pytest.mark.parametrize(
    ("options", "between"),
    [({}, 4), ({"gap": "5mm"}, 7), ({"bleed": "2mm"}, 6), ({"bleed": "0", "gap": "0"}, 0)],
)
def test_bleed_and_gap_replace_the_usual_room_around_rounds(tmp_path, options, between):
    source = pack(tmp_path, tokens="- {name: Egg, copies: 2}")
    out = pnpress.build(source, tmp_path, format="pdf", **options).folder
    first, second = (p["box_pt"] for p in pieces(out)["Egg"]["placements"])
    assert second[0] - first[0] - first[2] == pytest.approx(between * MM, abs=0.01)


@pytest.mark.parametrize("token_layout", ["shared", "punch"])
def test_only_the_first_sheet_has_a_back_and_everything_says_so(tmp_path, token_layout):
    source = pack(tmp_path, tokens=SOME_BACKS)
    result = pnpress.build(source, tmp_path / "out", token_layout=token_layout)
    out, file = result.folder, result.folder / "tokens.pdf"
    front, back, *others = texts = page_texts(file)
    assert others
    assert "Plain" in front or "Wall" in front
    assert (back.count("Cracked"), back.count("Lit")) == (3, 2)
    assert ["one-sided" in text for text in texts] == [False, False] + [True] * len(others)
    rest = f"pages 3-{len(texts)}" if len(others) > 1 else "page 3"
    sides = f"pages 1-2 two-sided, flip on the long edge; {rest} one-sided"
    entry = manifest(out)["print"][0]
    assert (entry["sides"], entry["sheets"]) == (sides, len(texts) - 1)
    assert sides in " ".join(result.notes)
    assert sides in (out / "index.html").read_text("utf-8")
    assert reader(file).trailer["/Root"]["/ViewerPreferences"]["/Duplex"] == "/Simplex"
    cut = pnpress.export("cut", source, tmp_path / "out", token_layout=token_layout).folder
    expected = {f"tokens-page-{page}.svg" for page in range(1, len(texts) + 1) if page != 2}
    assert {path.name for path in (cut / "sheets").iterdir()} == expected


def test_cards_with_backs_come_first_and_share_a_sheet(tmp_path):
    deck = tmp_path / "deck.csv"
    rows = (f"Card {n},Text.,{'Behind' if n % 7 == 3 else ''}\n" for n in range(20))
    deck.write_text("name,text,back\n" + "".join(rows), "utf-8")
    out = pnpress.build(deck, tmp_path, format="pdf").folder
    assert [text.count("Behind") for text in page_texts(out / "cards.pdf")] == [0, 3, 0, 0]


def test_a_packing_list_gives_the_pages_in_the_packs_language(tmp_path):
    header = "essentials: [Plain, Wall, Egg]\nlabels: {pages: Seiten, one-sided: einseitig}"
    source = pack(tmp_path, header, tokens=SOME_BACKS, scenarios="- {name: Night}")
    out = pnpress.kit(source, tmp_path, scenario="Night", format="pdf").folder
    assert "Seiten 1-2 two-sided" in text_of(out / "packing-list.pdf")
    assert "einseitig" in page_texts(out / "tokens.pdf")[-1]


def operators(holder, document):
    content = holder.get_contents() if "/Contents" in holder else ContentStream(holder, document)
    yield from (operator for _, operator in content.operations)
    for form in holder["/Resources"].get("/XObject", {}).values():
        assert form["/Subtype"] == "/Form"
        yield from operators(form.get_object(), document)


def assert_nothing_is_filled(file):
    document = reader(file)
    used = {operator for page in document.pages for operator in operators(page, document)}
    assert b"S" in used
    assert not used & {b"f", b"f*", b"F", b"B", b"B*", b"b", b"b*", b"sh"}


@pytest.mark.parametrize("source", [name for name in PACKS if name != "book-of-the-dead"])
def test_outline_templates_fill_nothing_and_keep_their_names_and_places(built, source):
    full = built(source, only="templates")
    lines = built(source, only="templates", template_style="outline")
    assert_nothing_is_filled(lines / "templates.pdf")
    assert ink(lines / "templates.pdf") < ink(full / "templates.pdf") / 4
    for name, piece in pieces(lines).items():
        assert piece["placements"] == pieces(full)[name]["placements"]
        assert name.removesuffix(" (quarter)") in text_of(lines / "templates.pdf")
        fills = {node.get("fill") for node in parse(lines / piece["svg"]).iter()}
        assert fills <= {None, "none", "#000000"}


def copy_released(source, *designs):
    stored, names = ROOT / "tests/released/designs/plain/designs", [f"{d}.svg.j2" for d in designs]
    write(source / "designs", {name: (stored / name).read_bytes() for name in names})


def test_outline_style_works_with_stored_designs_and_from_pack_yaml(tmp_path):
    templates = """\
    - {name: Glow, radius: 6in, rings: [0.3in, 3in], text: Lights., design: template.svg.j2}
    - {name: Dot, radius: 5mm}
    - {name: Lance, shape: teardrop, length: 14in, width: 1in}
    - {name: Fan, shape: cone, length: 3in, width: 5in}
    - {name: Gauge, shape: ruler, length: 30mm, width: 8mm}
    """
    source = pack(tmp_path, "print: {template-style: outline}", templates=templates)
    copy_released(source, "template", "tile", "sheet")
    result = pnpress.build(source, tmp_path)
    assert result.diagnostics == ()
    assert_nothing_is_filled(result.folder / "templates.pdf")


@pytest.mark.parametrize("paper", [*PAPERS, "a5"])
def test_stored_keys_and_captions_fit_and_the_sheets_still_say_which_have_backs(tmp_path, paper):
    templates = """\
    - {name: The Baleful Radiance of the Thing in the Lighthouse, radius: 6in}
    - {name: Long, shape: ruler, length: 18in}
    """
    header = "essentials: [Plain, Wall, Egg, Lamp]"
    source = pack(tmp_path, header, templates=templates, tokens=SOME_BACKS)
    copy_released(source, "tile", "sheet", "token")
    result = pnpress.build(source, tmp_path, paper=paper, format="pdf")
    assert result.diagnostics == ()
    assert text_of(result.folder / "templates.pdf").count("Lighthouse · tile") >= 4
    assert "one-sided" in page_texts(result.folder / "tokens.pdf")[-1]
