"""Silhouette marks: on the printed sheets, and in the cut files that go with them."""

import random

import pytest

import pnpress
from exports import FLAG, extent, layers
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Item, Spacing
from pnpress._internal.impose.sheets import impose, largest_room
from pnpress._internal.model.settings import Settings
from support import codes, found, inked, pack, pieces, raster, reader

PIXELS_A_MM = 20


def ink_within(file, page, box):
    """The box of what is printed within another. Both are in millimetres."""
    shown = raster(file, page, PIXELS_A_MM / MM, [n * MM for n in box])
    if not (pixels := inked(shown)):
        return None
    left, top, right, bottom = (n / PIXELS_A_MM for n in pixels)
    return box[0] + left, box[1] + top, right - left, bottom - top


def corners(width, height, side):
    return [Box(x, y, side, side) for y in (0, height - side) for x in (0, width - side)]


@pytest.mark.parametrize(
    ("options", "page", "inset", "arm", "line"),
    [
        ({"marks": "silhouette"}, (210, 297), 10, 20, 0.5),
        (
            {"marks": "silhouette-4", "paper": "letter", "layout": "gutterfold", "bleed": "2mm"}
            | {"mark_inset": "15mm", "mark_length": "8mm", "mark_thickness": "1mm"},
            (215.9, 279.4),
            15,
            8,
            1,
        ),
    ],
)
def test_marks_stand_alone_and_match_the_cut_files(tmp_path, options, page, inset, arm, line):
    source = pack(
        tmp_path,
        events="- {name: Fog, copies: 7}",
        tokens="- {name: Wall, shape: square, copies: 70}",
        templates="- {name: Rule, shape: ruler, length: 10in}",
    )
    printed = pnpress.build(source, tmp_path, format="pdf", **options).folder
    cut = pnpress.export("cut", source, tmp_path, **options).folder
    near, side = inset - line / 2, arm + line / 2
    ls = [
        (x, y, side, side)
        for y in (near, page[1] - near - side)
        for x in (near, page[0] - near - side)
    ]
    wanted = ls if options["marks"] == "silhouette-4" else [(inset, inset, 5, 5), *ls[1:3], None]
    for kind in ("cards", "tokens", "templates"):
        seen = [
            ink_within(printed / f"{kind}.pdf", 1, zone) for zone in corners(*page, inset + arm + 1)
        ]
        assert seen == [mark and pytest.approx(mark, abs=0.1) for mark in wanted]
    for file in cut.glob("sheets/*"):
        drawn = sorted(map(extent, layers(file)["Regmarks"]))
        assert drawn == [pytest.approx(mark, abs=0.01) for mark in sorted(filter(None, wanted))]
    within = ink_within(
        printed / "tokens.pdf", 1, (page[0] - inset - arm, inset + 2, arm - 2, arm - 2)
    )
    across = ink_within(printed / "tokens.pdf", 1, (page[0] - inset - 5, 0, 2, inset + arm))
    assert (within, across[3]) == (None, pytest.approx(line, abs=0.1))
    boxes = [p["box_pt"] for p in pieces(printed)["Fog"]["placements"] if p["page"] == 1]
    cuts = [n * MM for path in layers(cut / "sheets/cards-page-1.svg")["cut"] for n in extent(path)]
    assert cuts == pytest.approx([n for box in boxes for n in box], abs=0.03)


def test_backs_have_no_marks_and_one_file_keeps_them_in_place(tmp_path):
    source = pack(
        tmp_path, "print: {marks: silhouette}", events="- {name: Fog, copies: 4, card_size: tarot}"
    )
    out = pnpress.build(source, tmp_path, format="pdf", combined=True, only="cards").folder
    for file in (out / "cards.pdf", out / "all.pdf"):
        assert all(page.mediabox.height > page.mediabox.width for page in reader(file).pages)
        assert ink_within(file, 1, (0, 0, 31, 31)) == pytest.approx((10, 10, 5, 5), abs=0.1)
        assert [ink_within(file, 2, zone) for zone in corners(210, 297, 31)] == [None] * 4


def test_a_back_beside_its_front_is_cut_as_it_is_seen(tmp_path):
    source = pack(tmp_path, tokens=f"- {{name: Flag, label: '', back: {{label: ''}}, {FLAG}}}")
    options = {"marks": "silhouette", "layout": "gutterfold"}
    built = pnpress.build(source, tmp_path, format="pdf", only="tokens", **options)
    result = pnpress.export("cut", source, tmp_path, **options)
    assert "fold" not in built.notes[0]
    assert any("glued back to back" in note for note in result.notes)
    cuts = layers(result.folder / "sheets/tokens-page-1.svg")["cut"]
    assert len(cuts) == 4
    for hole in cuts[::2]:  # the print has no ink in the middle of either hole, and some around it
        x, y, width, height = extent(hole)
        file = built.folder / "tokens.pdf"
        assert not ink_within(file, 1, Box(x, y, width, height).grown(-1.5))
        assert ink_within(file, 1, Box(x, y, width, height))


@pytest.mark.parametrize("seed", range(25))
def test_all_that_fits_the_largest_room_lies_within_the_marks_and_clear_of_them(seed):
    chance = random.Random(seed)
    inset, arm = chance.randint(7, 18), chance.randint(5, 20)
    given = {"mark_inset": f"{inset}mm", "mark_length": f"{arm}mm", "marks": "silhouette"}
    settings = Settings.model_validate(given | {"paper": chance.choice(["a5", "a4", "letter"])})
    items = [Item(room, chance.random() < 0.5) for room in largest_room(settings)]
    items += [
        Item(
            (chance.uniform(30, 150), chance.uniform(30, 150)), chance.random() < 0.5, Spacing(3, 2)
        )
        for _ in range(20)
    ]
    fronts = [sheet for sheet in impose(items, settings) if sheet.side == "front"]
    assert sorted(p.item for sheet in fronts for p in sheet.placements) == [*range(len(items))]
    zones = corners(*settings.paper.size, (inset + arm + 1) * MM)
    for sheet in fronts:
        covered = [p.box.grown(items[p.item].spacing.bleed) for p in sheet.placements]
        assert sheet.size == settings.paper.size
        assert all(map(Box(0, 0, *sheet.size).grown(-inset * MM).holds, covered))
        assert not any(map(sheet.bar.meets, covered + zones))
        assert not any(box.meets(zone) for box in covered for zone in zones)


def test_sizes_of_marks_that_can_have_no_effect_are_named(tmp_path):
    source = pack(tmp_path, "print:\n  mark_inset: 5mm", events="- name: Fog")
    assert found(source) == [("unread", "pack.yaml", 4)]
    assert [d.code for d in pnpress.export("cut", source, tmp_path).diagnostics] == ["unread"]
    assert found(source, marks="silhouette") == [("bad-value", "pack.yaml", 4)]  # in the margin
    assert codes(source, marks="silhouette", margin="4mm") == []
    assert codes(source, marks="silhouette", margin="4mm", paper="110x130mm") == ["does-not-fit"]
    with pytest.raises(pnpress.UsageError, match="5mm to 20mm"):
        pnpress.check(source, mark_length="21mm")
