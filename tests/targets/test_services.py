"""The Game Crafter and MakePlayingCards: only their products, at their pixels."""

import pytest
from PIL import Image

import pnpress
from support import contents, inked, manifest, pack, pieces, run, write

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
FOG = "- {name: Fog, text: Hide., copies: 2}"
RULES = "- {name: Fear, text: Run away., standalone: true}"
PIXELS_A_MM = 300 / 25.4


def exported(source, folder, service="gamecrafter", **options):
    return pnpress.export(service, source, folder / "out", **options)


def image(file):
    with Image.open(file) as opened:
        assert opened.mode == "RGB"
        assert opened.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        return opened.copy()


def corners(picture):
    right, bottom = picture.width - 1, picture.height - 1
    return {picture.getpixel((x, y)) for x in (0, right) for y in (0, bottom)}


def left_out(result):
    return {each["name"]: each["why"] for each in manifest(result.folder).get("left_out", ())}


def sheet(result):
    return (result.folder / "order.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("service", "card", "product", "pixels"),
    [
        ("gamecrafter", "poker", "Poker Deck", (825, 1125)),
        ("gamecrafter", "standard", "Euro Poker Deck", (825, 1125)),
        ("gamecrafter", "tarot", "Tarot Deck", (900, 1500)),
        ("gamecrafter", "bridge", "Bridge Deck", (750, 1125)),
        ("gamecrafter", "square", "Small Square Deck", (825, 825)),
        ("gamecrafter", "3.5x2.5in", "Poker Deck", (825, 1125)),
        ("makeplayingcards", "poker", "Poker Cards", (822, 1122)),
        ("makeplayingcards", "standard", "Game Cards", (816, 1110)),
        ("makeplayingcards", "mini-us", "Mini American Cards", (555, 816)),
        ("makeplayingcards", "mini-euro", "Mini European Cards", (591, 864)),
    ],
)
def test_cards_have_exact_pixels_and_real_bleed(tmp_path, service, card, product, pixels):
    source = pack(tmp_path, "theme: late-night", events=FOG)
    result = exported(source, tmp_path, service, card_size=card, only="cards")
    [entry] = manifest(result.folder)["pieces"]
    assert (entry["copies"], entry["deck"], entry["product"]) == (2, "events", product)
    assert result.diagnostics == ()
    assert product in sheet(result)
    for side in ("face", "back"):
        picture = image(result.folder / entry[side])
        assert picture.size == pixels
        assert WHITE not in corners(picture)


@pytest.mark.parametrize(
    ("service", "card", "across", "down", "said"),
    [
        ("gamecrafter", "standard", 63, 88, None),
        ("gamecrafter", "63x88.5mm", 63, 88.5, "cut at 2.5 x 3.5 in; the art keeps its size"),
        ("makeplayingcards", "mini-euro", 43.35, 67, "cut at 44 x 67 mm; the art is reduced"),
    ],
)
def test_a_near_size_is_centred_and_said(tmp_path, service, card, across, down, said):
    design = '<svg><rect width="100%" height="100%" fill="red"/></svg>'
    deck = write(tmp_path, {"deck.csv": "name\nAxe\n", "t.j2": design})
    result = exported(deck, tmp_path, service, card_size=card, template=tmp_path / "t.j2")
    face = image(result.folder / pieces(result.folder)["Axe"]["face"])
    left, top, right, bottom = inked(face)
    assert (left, top) == pytest.approx((face.width - right, face.height - bottom), abs=1)
    size = (right - left) / PIXELS_A_MM, (bottom - top) / PIXELS_A_MM
    assert size == pytest.approx((across, down), abs=0.17)  # a part-covered pixel on each side
    for words in (" ".join(result.notes), sheet(result)):
        assert said in words if said else "Designed at" not in words


def test_a_card_on_its_side_has_its_back_turned_the_other_way(tmp_path):
    design = '<svg><rect width="100%" height="20" fill="red"/></svg>'
    source = pack(tmp_path, events=FOG)
    write(source, {"designs/event.svg.j2": design, "designs/back.svg.j2": design})
    folder = exported(source, tmp_path, card_size="3.5x2.5in", only="cards").folder
    face, back = (image(folder / pieces(folder)["Fog"][side]) for side in ("face", "back"))
    assert (face.getpixel((770, 560)), face.getpixel((55, 560))) == (RED, WHITE)
    assert (back.getpixel((770, 560)), back.getpixel((55, 560))) == (WHITE, RED)


@pytest.mark.parametrize("card", ["mini-us", "mini-euro"])
def test_with_nothing_to_order_nothing_is_written(tmp_path, card):
    deck = write(tmp_path, {"deck.csv": "name\nAxe\n"})
    done = run("export", "gamecrafter", deck, "--card-size", card, "--out", tmp_path / "out")
    assert done.returncode == 2
    assert "nothing in deck can be ordered" in done.stderr
    assert "Mini Deck, 1.75 x 2.5 in (use --card-size 1.75x2.5in)" in done.stderr
    assert not (tmp_path / "out").exists()
    result = exported(deck, tmp_path, card_size="1.75x2.5in")
    entry = pieces(result.folder)["Axe"]
    assert {image(result.folder / entry[side]).size for side in ("face", "back")} == {(600, 825)}


def test_each_deck_has_a_folder_with_its_backs_and_quantities(tmp_path):
    cards = """
        - {name: Axe, deck: Loot, copies: 3}
        - {name: Rope, deck: Loot}
        - {name: Map, deck: Loot, back: North is up.}
        - {name: Rain, deck: Booklet}
    """
    result = exported(pack(tmp_path, cards=cards), tmp_path, "makeplayingcards")
    assert {name: (e["face"], e["back"]) for name, e in pieces(result.folder).items()} == {
        "Axe": ("loot/faces/axe-x3.png", "loot/backs/shared.png"),
        "Rope": ("loot/faces/rope-x1.png", "loot/backs/shared.png"),
        "Map": ("loot/faces/map-x1.png", "loot/backs/map-x1.png"),
        "Rain": ("booklet-2/faces/rain-x1.png", "booklet-2/back.png"),
    }
    images = [name for name in contents(result.folder) if name.endswith(".png")]
    assert len(images) == 7
    assert all(name in sheet(result) for name in images)
    assert "5 cards" in sheet(result)


def test_tokens_go_on_chits_and_tiles(tmp_path):
    tokens = """
        - {name: Egg, colour: "#ff0000", numbered: true, copies: 2}
        - {name: Door, shape: square, size: 0.75in, colour: "#ff0000", back: {colour: "#0000ff"}}
        - {name: Moor, shape: hex, size: 44mm, colour: "#ff0000"}
        - {name: Cart, shape: rectangle, size: 2x1in, colour: "#ff0000"}
    """
    result = exported(pack(tmp_path, tokens=tokens), tmp_path, only="tokens")
    entries = pieces(result.folder)
    wanted = {
        "Egg 1": ("Large Circle Chit", (375, 375), WHITE),
        "Egg 2": ("Large Circle Chit", (375, 375), WHITE),
        "Door": ("Medium Square Chit", (300, 300), BLUE),
        "Moor": ("Small Hex Tile", (675, 600), WHITE),
        "Cart": ("Domino Chit", (375, 675), WHITE),
    }
    assert entries.keys() == wanted.keys()
    for name, (product, pixels, behind) in wanted.items():
        face, back = (image(result.folder / entries[name][side]) for side in ("face", "back"))
        assert (entries[name]["product"], face.size, back.size) == (product, pixels, pixels)
        assert (corners(face), corners(back)) == ({RED}, {behind})
    assert "Designed at 25 mm, and cut at 1 in" in sheet(result)


def test_cards_of_several_sizes_are_parted(tmp_path):
    cards = """
        - {name: Axe, deck: Loot}
        - {name: Tower, deck: Loot, card_size: tarot}
        - {name: Spark, deck: Spells, card_size: mini-us}
        - {name: Coin, deck: Money}
    """
    source = pack(tmp_path, "print: {deck_size: {Money: mini-euro}}", cards=cards)
    result = exported(source, tmp_path, only="cards")
    for name, folder, pixels in (("Axe", "poker", (825, 1125)), ("Tower", "tarot", (900, 1500))):
        entry = pieces(result.folder)[name]
        assert entry["back"] == f"loot-{folder}-deck/back.png"
        assert {image(result.folder / entry[side]).size for side in ("face", "back")} == {pixels}
    assert "(give it card_size: 1.75x2.5in)" in left_out(result)["Spark"]
    assert '(use --deck-size "Money=1.75x2.5in")' in left_out(result)["Coin"]


def test_boards_go_on_tiles_and_mats_either_way_round(tmp_path):
    boards = """
        - {name: Room, size: 3.5x3.5in}
        - {name: Lane, size: 4x6in}
        - {name: Yard, size: 6x4in}
        - {name: Moor, size: 36x36in}
    """
    source = pack(tmp_path, boards=boards, dials="- {name: Wounds, values: [1, 2, 3]}")
    design = '<svg><rect x="{{ -bleed }}" y="{{ -bleed }}" width="900" height="900" fill="red"/>'
    design += '<rect x="72" y="72" width="72" height="72" fill="blue"/></svg>'
    write(source, {"designs/board.svg.j2": design})
    result = exported(source, tmp_path, only=["boards", "dials"])
    entries = pieces(result.folder)
    for name, product, pixels in (
        ("Room", "Large Square Tile", (1125, 1125)),
        ("Lane", "Postcard Mat", (1875, 1275)),
        ("Yard", "Postcard Mat", (1875, 1275)),
    ):
        face = image(result.folder / entries[name]["face"])
        assert (entries[name]["product"], face.size, corners(face)) == (product, pixels, {RED})
        left, top, right, bottom = face.getchannel("B").getbbox()
        assert (right - left, bottom - top) == pytest.approx((300, 300), abs=2)
    assert list(left_out(result)) == ["Moor", "Wounds (face)", "Wounds (wheel)"]


def test_what_is_left_out_is_named_with_a_remedy_that_works(tmp_path):
    kinds = {"events": FOG, "rules": RULES, "templates": "- {name: Glow, radius: 3in}"}
    tokens = "- {name: <Base>, size: %s}\n- {name: Cell, shape: hex, size: %s}"
    source = pack(tmp_path, tokens=tokens % ("40mm", "25mm"), **kinds)
    result = exported(source, tmp_path, book_size="a5")
    reasons = left_out(result)
    assert list(reasons) == ["<Base>", "Cell", "Glow", "booklet"]
    assert "Mini Circle Tile, 1.25 in (give it size: 1.25in)" in reasons["<Base>"]
    assert "(give it size: 27.5mm)" in reasons["Cell"]
    assert "--book-size 5x8in" in reasons["booklet"]
    assert all(f"Left out {name}: {why}." in result.notes for name, why in reasons.items())
    assert "&lt;Base&gt;" in sheet(result)
    assert list(left_out(exported(source, tmp_path, "makeplayingcards"))) == list(reasons)

    source = pack(tmp_path, tokens=tokens % ("1.25in", "27.5mm"), **kinds)
    assert list(left_out(exported(source, tmp_path, book_size="5x8in"))) == ["Glow"]
    result = exported(source, tmp_path, only="cards")
    assert (list(pieces(result.folder)), left_out(result)) == (["Fog"], {})
    assert {path.name for path in result.folder.iterdir() if path.is_dir()} == {"events"}


def test_many_things_left_out_are_summarised(tmp_path):
    alike = "".join(f"- {{name: Same {n}, size: 40mm}}\n" for n in range(8))
    unlike = "".join(f"- {{name: Other {n}, size: {50 + n}mm}}\n" for n in range(14))
    source = pack(tmp_path, events=FOG, tokens=alike + unlike)
    result = exported(source, tmp_path, only=["cards", "tokens"])
    notes = [note for note in result.notes if note.startswith("Left out")]
    assert "Same 5 and 2 more in manifest.json" in notes[0]
    assert notes[12:] == ["Left out 3 more, for other reasons: manifest.json names them."]
    assert len(left_out(result)) == 22


def test_text_outside_the_safe_zone_gets_a_warning(tmp_path):
    design = '<svg><text x="3" y="50">{{ card.name }}</text></svg>'
    deck = write(tmp_path, {"deck.csv": "name\nAxe\n", "t.j2": design})
    [warning] = exported(deck, tmp_path, template=tmp_path / "t.j2").diagnostics
    assert (warning.code, warning.line) == ("safe-zone", 2)
    assert warning.message == "'Axe': 'Axe' lies outside the safe zone, 1.1 mm from the cut"


@pytest.mark.parametrize(
    ("shape", "size", "x", "y", "is_safe"),
    [
        ("square", "1in", 12, 17, True),
        ("circle", "1in", 12, 17, False),
        ("circle", "1in", 11, 38, True),
        ("hex", "44mm", 30, 17, False),
        ("hex", "44mm", 45, 17, True),
        ("hex", "44mm", 13, 64, True),
    ],
)
def test_the_safe_zone_has_the_products_shape(tmp_path, shape, size, x, y, is_safe):
    source = pack(tmp_path, tokens=f"- {{name: I, shape: {shape}, size: {size}}}")
    design = f'<svg><text x="{x}" y="{y}" font-size="7">{{{{ label }}}}</text></svg>'
    write(source, {"designs/token.svg.j2": design})
    found = [each.code for each in exported(source, tmp_path, only="tokens").diagnostics]
    assert ("safe-zone" not in found) == is_safe


def test_the_booklet_is_set_at_a_size_that_is_sold(tmp_path):
    source = pack(tmp_path, "theme: wanted\nprint: {book_size: a4}", rules=RULES)
    for options, product, pixels in (
        ({}, "Large Booklet", (1575, 2475)),
        ({"book_size": "8x10in"}, "Jumbo Booklet", (2475, 3075)),
    ):
        result = exported(source, tmp_path, **options)
        book = manifest(result.folder)["book"]
        assert (book["product"], book["pages"], result.diagnostics) == (product, 4, ())
        assert book["files"] == [f"booklet/page-0{n}.png" for n in (1, 2, 3, 4)]
        for page in (image(result.folder / file) for file in book["files"]):
            assert page.size == pixels
            assert WHITE not in corners(page)


def test_a_booklet_that_is_too_long_is_left_out(tmp_path):
    source = pack(tmp_path, events=FOG, rules=RULES)
    write(source, {"designs/booklet.xml.j2": f"<document>{'<page/>' * 41}</document>"})
    why = left_out(exported(source, tmp_path))["booklet"]
    assert why == "it has 44 pages, and the Jumbo Booklet takes at most 40 (try export lulu)"
