"""Tuck boxes: measured in the finished PDF, and folded from its lines."""

import random
import shutil
from itertools import combinations

import pytest
from PIL import Image

import kits
import pnpress
from folding import area, bounds, crossings, dot, flat_of, folded
from support import (
    MM,
    ROOT,
    THEMES,
    found,
    ink,
    manifest,
    pack,
    picture,
    pieces,
    raster,
    text_of,
    write,
)

POKER = (63.5, 88.9)
RIGHT, UP, FRONT = (1, 0, 0), (0, 1, 0), (0, 0, 1)
LEFT, DOWN, BACK = (-1, 0, 0), (0, -1, 0), (0, 0, -1)
# A narrow side reads when the box lies face up; the lid, and the base, when it is tipped.
UPRIGHT = {
    FRONT: [UP], BACK: [UP], LEFT: [UP, FRONT], RIGHT: [UP, FRONT], UP: [BACK], DOWN: [FRONT],
}  # fmt: skip
TOLERANCE = 0.1  # mm


def spells(folder, count=40, box="", header=""):
    cards = f"- {{name: Spark, deck: Spells, copies: {count}}}\n- {{name: Rope, deck: Items}}"
    return pack(folder, header, cards=cards, boxes=f"- {{name: Grimoire, holds: Spells, {box}}}")


def built(source, folder, **options):
    result = pnpress.build(source, folder / "out", **({"format": "pdf", "only": "boxes"} | options))
    assert not result.diagnostics
    return result.folder


def boxes_in(out):
    return {name: piece for name, piece in pieces(out).items() if piece["kind"] == "box"}


def folded_box(out, name="Grimoire"):
    parts = [piece for own, piece in boxes_in(out).items() if own.startswith(name)]
    return folded([flat_of(out, piece) for piece in parts])


def extent(panels):
    return [high - low for low, high in bounds(p for panel in panels for p in panel.points)]


def size_for(card, count, sleeved=False):
    """As the manual gives it."""
    width, height = sorted(card)
    if sleeved:
        return [width + 6, height + 7, max(6, count * 0.53 + 3)]
    return [width + 3, height + 3, max(6, count * 0.33 + 3)]


def measures(panels, size):
    return extent(panels) == pytest.approx(size, abs=TOLERANCE)


def outside(panels):
    """The largest panel that faces each way."""
    by_area = sorted(panels, key=lambda panel: area(panel.corners))
    return {panel.facing: panel for panel in by_area}


def lies_within(flap, wall):
    spans = zip(bounds(flap.points), bounds(wall.points), strict=True)
    return all(a >= low - TOLERANCE and b <= high + TOLERANCE for (a, b), (low, high) in spans)


def assert_closes_around(panels, deck):
    walls, size = outside(panels), extent(panels)
    assert set(walls) == set(UPRIGHT)
    whole = bounds(p for panel in panels for p in panel.points)
    for facing, wall in walls.items():
        axis = [abs(n) for n in facing].index(1)
        plane = whole[axis][sum(facing) > 0]
        expected = [(plane, plane) if at == axis else span for at, span in enumerate(whole)]
        assert sum(bounds(wall.points), ()) == pytest.approx(sum(expected, ()), abs=TOLERANCE)
        first, second = (side for at, side in enumerate(size) if at != axis)
        notch = 90 if facing == BACK else 0
        assert area(wall.corners) >= (first - TOLERANCE) * (second - TOLERANCE) - notch
    # With walls half a millimetre thick, the deck has room and does not rattle.
    assert all(1 <= side - 1 - held <= 5 for side, held in zip(size, deck, strict=True))


def assert_flaps_meet(panels, parts):
    walls = outside(panels)
    flaps = [panel for panel in panels if panel is not walls[panel.facing]]
    assert all(lies_within(flap, walls[flap.facing]) for flap in flaps)
    [tuck] = [flap for flap in flaps if flap.words.startswith("Cut")]
    glued = [flap for flap in flaps if "glue" in flap.words.lower() and flap is not tuck]
    assert sorted(flap.facing for flap in glued) == sorted([DOWN, LEFT, RIGHT][: parts + 1])
    if parts == 2:
        seams = [flap.words for flap in glued if flap.facing != DOWN]
        assert seams == ["Part1:gluethisinsidepart2", "Part2:gluethisinsidepart1"]
    assert all(sorted(extent([flap]))[1] >= 5 - TOLERANCE for flap in glued)
    assert tuck.facing == BACK and min(letter.size for letter in tuck.letters) >= 7 - 0.01
    back = walls[BACK].points
    _, notch_floor = sorted({round(y, 1) for _, y, _ in back})[:2]
    assert all(tuck.frame.point(*letter.at)[1] < notch_floor - 1 for letter in tuck.letters)
    for end in (UP, DOWN):
        dust = [bounds(flap.points)[0] for flap in flaps if flap.facing == end and not flap.letters]
        (_, left_tip), (right_tip, _) = sorted(dust)
        assert left_tip < right_tip


def assert_upright(panels):
    for facing, wall in outside(panels).items():
        assert wall.letters, facing
        ups = [wall.frame.direction(*letter.up) for letter in wall.letters]
        assert any(all(dot(up, way) > 0.99 for up in ups) for way in UPRIGHT[facing]), facing


def test_a_poker_deck_s_box_is_true_in_the_pdf_and_the_manifest(tmp_path):
    out = built(spells(tmp_path, 54), tmp_path)
    piece = boxes_in(out)["Grimoire"]
    assert (piece["record"], piece["shape"], piece["copies"]) == ("box", "box", 1)
    flat = flat_of(out, piece)
    upright = sorted(a[0] for a, b in flat.folds if abs(a[0] - b[0]) < 0.01)
    assert upright == pytest.approx([20.82, 87.32, 108.14, 174.64], abs=TOLERANCE)
    across, down = bounds(point for cut in flat.cuts for point in cut)
    printed = (0, piece["width_mm"], 0, piece["height_mm"])
    assert (*across, *down) == pytest.approx(printed, abs=TOLERANCE)
    assert measures(folded([flat]), [66.5, 91.9, 20.82])


def seeded_decks():
    chance = random.Random(16)
    yield from [
        ((63.5, 88.9), 1, False, "a4", 1), ((63.5, 88.9), 230, False, "a4", 2),
        ((41, 63), 140, False, "a4", 1), ((120.65, 69.85), 78, True, "letter", 2),
        ((20, 20), 12, False, "a4", 1), ((140, 150), 3, False, "a4", 2),
    ]  # fmt: skip
    for _ in range(12):
        card = round(chance.uniform(40, 90), 1), round(chance.uniform(50, 125), 1)
        yield card, chance.randint(2, 110), chance.random() < 0.5, "letter", None


@pytest.mark.parametrize(("card", "count", "sleeved", "paper", "parts"), list(seeded_decks()))
def test_the_net_folds_into_a_box_around_its_deck(tmp_path, card, count, sleeved, paper, parts):
    options = {"card_size": "{}x{}mm".format(*card), "sleeved": sleeved, "paper": paper}
    out = built(spells(tmp_path, count), tmp_path, **options)
    flats = [flat_of(out, piece) for piece in boxes_in(out).values()]
    assert len(flats) in ([parts] if parts else [1, 2])
    assert not any(crossings(flat.cuts + flat.folds) for flat in flats)
    panels = folded(flats)
    assert measures(panels, size_for(card, count, sleeved))
    width, height = sorted(card)
    deck = (width + 3, height + 4, count * 0.53) if sleeved else (width, height, count * 0.33)
    assert_closes_around(panels, deck)
    assert_flaps_meet(panels, len(flats))
    assert_upright(panels)


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_inks_what_shows_and_its_bleed_but_not_what_is_glued(tmp_path, theme):
    fields = "text: Draw one a round., flavour: It hums., icon: bat, colour: purple"
    source = spells(tmp_path, 54, fields, f"theme: {theme}\n")
    out = built(source, tmp_path, bleed="3mm", paper="a3")
    panels, [placed] = folded_box(out), boxes_in(out)["Grimoire"]["placements"]
    assert_upright(panels)
    assert "Drawonearound.Ithums.54cards" in outside(panels)[BACK].words
    x, y, width, height = placed["box_pt"]
    around = (x - 3 * MM, y - 3 * MM, width + 6 * MM, height + 6 * MM)
    image = raster(out / "boxes.pdf", 1, 4 / MM, around).rotate(placed["rotation"], expand=True)

    def inked_share(left, top, right, bottom):
        part = image.crop([round((n + 3) * 4) for n in (left, top, right, bottom)]).convert("L")
        return sum(part.histogram()[:240]) / (part.width * part.height)

    for flap in (panel for panel in panels if panel.words.startswith("Glue")):
        (left, right), (top, bottom) = bounds(flap.corners)
        assert inked_share(left + 1.5, top + 1.5, right - 1.5, bottom - 1.5) < 0.06
    (left, right), (top, bottom) = bounds(outside(panels)[DOWN].corners)
    assert inked_share(left, bottom, right, bottom + 2.5) == 1
    assert inked_share(left - 2.5, top, left, bottom) == 1
    (left, right), (top, bottom) = bounds(outside(panels)[LEFT].corners)
    assert inked_share(left - 2.5, top, left, bottom) == 1

    full = ink(built(source, tmp_path) / "boxes.pdf")
    assert ink(built(source, tmp_path, ink="low") / "boxes.pdf") < full / 3
    red, green, blue = raster(built(source, tmp_path, ink="grey") / "boxes.pdf", 1, 1).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


@pytest.mark.parametrize("theme", THEMES)
def test_a_pack_that_copied_the_released_designs_gets_its_box(tmp_path, theme):
    source = shutil.copytree(ROOT / "tests/released/designs" / theme, tmp_path / "pack")
    write(source, {"boxes.yaml": "- {name: Grimoire, art: red.png}", "red.png": picture()})
    panels = folded_box(built(source, tmp_path))
    assert "grimoire" in outside(panels)[FRONT].words.lower()


@pytest.mark.parametrize(
    ("box", "sleeved", "size"),
    [
        ("sleeved: yes", False, size_for(POKER, 40, True)),
        ("sleeved: no", True, size_for(POKER, 40)),
        ("depth: 30mm", False, [66.5, 91.9, 33]),
        ("depth: 1in", True, [69.5, 95.9, 28.4]),
    ],
)
def test_what_a_box_says_of_its_deck_has_the_last_word(tmp_path, box, sleeved, size):
    assert measures(folded_box(built(spells(tmp_path, 40, box), tmp_path, sleeved=sleeved)), size)


DECKS = {
    "cards": """\
        - {name: Spark, deck: Spells, copies: 20}
        - {name: Squire, deck: Allies, copies: 11}
        - {name: Rope, copies: 13}
        """,
    "events": "- {name: Storm, copies: 17}",
    "tables": """\
        - {name: Loot, dice: D6, deck: Finds, rows: [{roll: 1, text: Gem}, {roll: 2-6, text: Ash}]}
        - {name: Mood, dice: D2, card: true, rows: [{roll: 1-2, text: Calm}]}
        """,
}


@pytest.mark.parametrize(
    ("holds", "count"),
    [
        ("SPELL", 20), ("ally", 11), ("cards", 13), ("[Event, spells, Spell]", 37),
        ("[finds, tables]", 7), ("Loot", 6), ("[]", 68),
    ],
)  # fmt: skip
def test_a_box_holds_the_decks_that_it_names(tmp_path, holds, count):
    source = pack(tmp_path, boxes=f"- {{name: Grimoire, holds: {holds}}}", **DECKS)
    panels = folded_box(built(source, tmp_path))
    assert measures(panels, size_for(POKER, count))
    assert f"{count}cards" in outside(panels)[BACK].words


def test_a_card_that_runs_on_counts_for_each_of_its_cards(tmp_path):
    cards = f"- {{name: Saga, copies: 10, overflow: continue, text: {'Then it went on. ' * 150}}}"
    source = pack(tmp_path, cards=cards, boxes="- name: Grimoire")
    out = built(source, tmp_path, only="cards,boxes")
    count = sum(piece["copies"] for piece in pieces(out).values() if piece["kind"] == "card")
    assert count > 10 and measures(folded_box(out), size_for(POKER, count))


@pytest.mark.parametrize(
    ("fields", "code", "hint"),
    [
        ("holds: Spels", "unknown-reference", "did you mean 'Spells'?"),
        ("holds: Mood", "unknown-reference", "deck: true"),
        ("holds: gadgets", "bad-value", "give it some cards"),
        ("holds: Curses", "bad-value", "'Spells'"),
        ("depth: 600mm", "limit", "check its depth"),
        (f"text: {'And more. ' * 400}", "text-overflow", "shorten"),
    ],
)
def test_a_box_that_can_t_be_made_gets_a_finding_at_its_line(tmp_path, fields, code, hint):
    cards = "- {name: Spark, deck: Spells}\n- {name: Hex, deck: Curses, copies: 0}"
    boxes = f"- name: Sound\n- {{name: Faulty, {fields}}}"
    source = pack(tmp_path, cards=cards, tables=DECKS["tables"], boxes=boxes)
    [finding] = pnpress.check(source, only="boxes")
    assert (finding.code, finding.line, finding.file[-10:]) == (code, 2, "boxes.yaml")
    assert hint in finding.hint


def test_a_box_in_a_pack_without_cards_is_empty(tmp_path):
    assert found(pack(tmp_path, boxes="- name: Grimoire")) == [("bad-value", "boxes.yaml", 1)]


@pytest.mark.parametrize("count", [400, 700])
def test_the_paper_that_is_offered_for_too_deep_a_box_takes_it(tmp_path, count):
    source = spells(tmp_path, count)
    [finding] = pnpress.check(source, only="boxes")
    assert (finding.code, finding.line) == ("does-not-fit", 1)
    paper = finding.hint.split("--paper ")[1].split()[0]
    assert measures(folded_box(built(source, tmp_path, paper=paper)), size_for(POKER, count))


def test_paper_margin_and_bleed_decide_on_one_part_or_two(tmp_path):
    source = spells(tmp_path, 112)
    assert list(boxes_in(built(source, tmp_path))) == ["Grimoire"]
    for options in ({"margin": "15mm"}, {"bleed": "5mm"}, {"paper": "190x270mm"}):
        out = built(source, tmp_path, **options)
        assert list(boxes_in(out)) == ["Grimoire (1/2)", "Grimoire (2/2)"]


def test_asking_for_boxes_gives_one_to_each_deck_that_has_none(tmp_path):
    source = pack(tmp_path, boxes="- {name: Grimoire, holds: [Spells, tables]}", **DECKS)
    out = built(source, tmp_path, boxes=True, layout="gutterfold")
    assert set(boxes_in(out)) == {"Grimoire", "Events", "Allies", "Test", "Finds"}
    assert measures(folded_box(out, "Test"), size_for(POKER, 13))
    placed = [each for piece in boxes_in(out).values() for each in piece["placements"]]
    for one, other in combinations(placed, 2):
        (x, y, w, h), (a, b, c, d) = one["box_pt"], other["box_pt"]
        gap = max(a - x - w, x - a - c, b - y - h, y - b - d)
        assert one["page"] != other["page"] or gap >= 3 * MM - 0.01


def test_a_lone_file_gets_a_box_only_if_it_asks(tmp_path):
    source = write(tmp_path, {"herbs.csv": "name,text,copies\nSage,It heals.,30\n"})
    assert not boxes_in(built(source, tmp_path, only=()))
    out = built(source, tmp_path, only=(), boxes=True, combined=True)
    [name] = boxes_in(out)
    assert name == manifest(out)["title"]
    assert measures(folded_box(out, name), size_for(POKER, 30))
    assert "Glue the base on here" in text_of(out / "all.pdf")


def test_a_box_for_each_of_hundreds_of_decks_is_refused(tmp_path):
    rows = "".join(f"Card {n},Deck {n}\n" for n in range(201))
    with pytest.raises(pnpress.UsageError, match="limit of 200"):
        pnpress.check(write(tmp_path, {"cards.csv": f"name,deck\n{rows}"}), boxes=True)


def test_cards_of_several_sizes_stand_on_their_short_edges(tmp_path):
    cards = """\
        - {name: Map, deck: Spells, card_size: 100x50mm, copies: 10}
        - {name: Tile, deck: Spells, card_size: 70x70mm, copies: 10}
        - {name: Hero, card_size: tarot}
        """
    source = pack(tmp_path, cards=cards, boxes="- {name: Grimoire, holds: Spells}")
    assert measures(folded_box(built(source, tmp_path)), size_for((70, 100), 20))


def test_a_new_card_reprints_the_box_and_picking_it_prints_both_parts(tmp_path):
    def reprinted(count, **options):
        out = built(spells(tmp_path, count), tmp_path, only=(), **options)
        return [piece["name"] for piece in manifest(out).get("reprint", ())]

    assert reprinted(2) == reprinted(2, changed=True) == []
    assert reprinted(3, changed=True) == ["Spark", "Grimoire"]
    assert reprinted(3, pick="grimoire", paper="130x180mm") == ["Grimoire (1/2)", "Grimoire (2/2)"]


def test_a_kit_has_a_box_for_each_table_s_cards_and_none_for_cards_it_lacks(tmp_path):
    source = kits.graveyard(
        tmp_path,
        events="- {name: Omen, copies: 30}\n- {name: Tide, copies: 25, only_with: [Imp]}",
        cards="- {name: Hex, deck: Curses, copies: 1}",
        casts="- {name: Watch, members: [Guard]}\n- {name: Dead, members: [Ghoul]}",
        boxes="- {name: Fates, holds: events}\n- {name: Toolbox, holds: gadgets}",
    )
    cast, options = ("Watch", "Dead"), {"source": source, "scenario": "Rite", "tables": 2}
    assert not boxes_in(kits.kit(tmp_path, *cast, **options))
    assert "Fates" in boxes_in(kits.kit(tmp_path, *cast, full=True, **options))
    options["boxes"] = True
    out = kits.kit(tmp_path, *cast, **options)
    assert (boxes_in(out)["Fates"]["copies"], "Toolbox" in boxes_in(out)) == (2, False)
    assert measures(folded_box(out, "Fates"), size_for(POKER, 30))
    assert "Fates" in kits.paper(out, "packing-list")

    have = write(tmp_path, {"have.csv": "kind,name,count\ncard,Omen,60\nbox,Fates,1\n"})
    out = kits.kit(tmp_path, *cast, have=have, **options)
    assert "Omen" not in pieces(out) and boxes_in(out)["Fates"]["copies"] == 1
    assert measures(folded_box(out, "Fates"), size_for(POKER, 30))


def test_a_box_shows_the_part_of_its_picture_that_is_in_focus(tmp_path):
    halves = Image.new("RGB", (3000, 1000), "red")
    halves.paste("lime", (1500, 0, 3000, 1000))
    source = spells(tmp_path, 40, "art: halves.png, focus: right, zoom: 1.2")
    halves.save(source / "halves.png")
    page = raster(built(source, tmp_path) / "boxes.pdf", 1, 1)
    shown = {colour: count for count, colour in page.getcolors(1 << 20)}
    assert shown[0, 255, 0] > 10_000 and (255, 0, 0) not in shown


def test_an_edition_s_box_finds_its_translated_deck(tmp_path):
    files = {
        "pack.yaml": "format: 1\ntitle: Test\n",
        "cards.csv": "name,deck,deck (de),copies\nSpark,Spells,Zauber,30\n",
        "boxes.csv": "name,name (de),holds\nGrimoire,Zauberbuch,spell\n",
    }
    source = write(tmp_path / "pack", files).parent
    options = {"format": "pdf", "only": "boxes", "language": "de"}
    out = pnpress.build(source, tmp_path / "out", **options).folder
    assert measures(folded_box(out, "Zauberbuch"), size_for(POKER, 30))
