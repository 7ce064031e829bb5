import random
from itertools import combinations

import pytest

from pnpress._internal.base.geometry import Box, apply, placing
from pnpress._internal.impose.blocks import in_blocks
from pnpress._internal.impose.items import Item, Spacing
from pnpress._internal.impose.marks import crop_marks
from pnpress._internal.impose.saddle import saddle_order
from pnpress._internal.impose.sheets import DoesNotFit, impose
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.formats import CARD_SIZES, PAPERS
from pnpress._internal.model.settings import Settings
from support import MM


def random_job(seed):
    rng = random.Random(seed)
    settings = Settings(
        paper=rng.choice([*PAPERS, f"{rng.randint(130, 330)}x{rng.randint(130, 480)}mm"]),
        margin=f"{rng.uniform(0, 15):.2f}mm",
        layout=rng.choice(["fronts", "duplex", "gutterfold"]),
        flip=rng.choice(["long", "short"]),
        back_offset=rng.choice(["0,0", "0,0", "1mm,-0.5mm"]),
    )
    sizes = [
        rng.choice([*CARD_SIZES.values(), (rng.uniform(30, 250), rng.uniform(30, 250))])
        for _ in range(rng.choice([1, 1, 4]))
    ]
    bleed, gap = rng.choice([0, MM, 9]), rng.choice([0, 2 * MM])
    items = [
        Item(rng.choice(sizes), rng.random() < 0.7, Spacing(bleed, gap))
        for _ in range(rng.randint(1, 40))
    ]
    try:
        return (
            settings,
            items,
            bleed,
            impose(items, settings, [rng.choice([on_shelves, in_blocks])]),
        )
    except DoesNotFit:
        return settings, [], bleed, []


JOBS = [job for job in map(random_job, range(400)) if job[1]]


def test_every_copy_is_placed_once_inside_the_margins_without_overlap():
    assert len(JOBS) > 350
    for settings, items, bleed, sheets in JOBS:
        placed = [p for sheet in sheets for p in sheet.placements]
        assert sorted(p.item for p in placed if p.side == "front") == list(range(len(items)))
        backed = [
            at for at, item in enumerate(items) if item.two_sided and settings.layout != "fronts"
        ]
        assert sorted(p.item for p in placed if p.side == "back") == backed
        for p in placed:
            assert p.box[2:] == pytest.approx(items[p.item].size[:: -1 if p.rotation % 180 else 1])
        for sheet in sheets:
            dx, dy = settings.back_offset if sheet.side == "back" else (0, 0)
            boxes = [
                sheet.bar,
                *(
                    Box(p.box.x - dx, p.box.y - dy, *p.box[2:]).grown(bleed)
                    for p in sheet.placements
                ),
            ]
            assert all(
                Box(0, 0, *sheet.size).grown(-settings.margin).holds(box, 1e-4) for box in boxes
            )
            assert not any(a.grown(-1e-4).meets(b) for a, b in combinations(boxes, 2))


def test_each_back_lands_behind_its_front_and_upright():
    checked = 0
    for settings, items, _, sheets in JOBS:
        fronts = {
            p.item: (n, p)
            for n, sheet in enumerate(sheets)
            for p in sheet.placements
            if p.side == "front"
        }
        for n, sheet in enumerate(sheets):
            for back in (p for p in sheet.placements if p.side == "back"):
                page, front = fronts[back.item]
                width, height = items[back.item].size
                for u, v in ((0, 0), (width, 0), (0, height)):
                    x, y = apply(placing(back.box, back.rotation), u, v)
                    if sheet.fold:
                        x1, y1, x2, _ = sheet.fold
                        through = (2 * x1 - x, y) if x1 == x2 else (x, 2 * y1 - y)
                    else:
                        x, y = x - settings.back_offset[0], y - settings.back_offset[1]
                        hinge = sheet.size.index(
                            (max if settings.flip == "long" else min)(sheet.size)
                        )
                        through = (sheet.size[0] - x, y) if hinge == 1 else (x, sheet.size[1] - y)
                    # Turn a card over sideways, and its left corner is now its right.
                    assert through == pytest.approx(
                        apply(placing(front.box, front.rotation), width - u, v)
                    )
                assert (
                    (page, page % 2) == (n, n % 2) if sheet.fold else (page + 1, page % 2) == (n, 0)
                )
                checked += 1
    assert checked > 1000


def test_crop_marks_never_cross_a_face_or_the_margin():
    for settings, _, bleed, sheets in JOBS:
        sheet = sheets[0]
        printable = Box(0, 0, *sheet.size).grown(-settings.margin)
        trims = [p.box for p in sheet.placements if p.side == "front"]
        for x1, y1, x2, y2 in crop_marks(trims, bleed, printable, sheet.bar)[0]:
            mark = Box(x1, y1, x2 - x1, y2 - y1)
            assert printable.holds(mark, 0.01)
            assert not any(mark.meets(trim.grown(bleed - 0.01)) for trim in trims)


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ((180, 252), [9, 9, 9, 8, 8, 6, 8, 6]),
        ((198, 342), [4] * 8),
        ((72, 72), [77, 80, 70, 63, 54, 54, 48, 48]),
    ],
)
def test_pieces_a_sheet(size, expected):
    counts = [
        len(impose([Item(size, spacing=Spacing(bleed))] * 100, Settings(paper=paper))[0].placements)
        for bleed in (0, MM, 2 * MM, 9)
        for paper in ("a4", "letter")
    ]
    assert counts == expected


def test_an_exact_fit_is_not_lost_to_rounding():
    [sheet] = impose([Item(CARD_SIZES["standard"])] * 9, Settings(margin="10.5mm"))
    assert len({round(p.box.x) for p in sheet.placements}) == 3


def test_sheets_with_backs_come_first_and_no_back_is_blank():
    mixed = 0
    for _, _, _, sheets in JOBS:
        count = sum(sheet.side == "back" for sheet in sheets)
        sides = ["front", "back"] * count + ["front"] * (len(sheets) - 2 * count)
        assert [sheet.side for sheet in sheets] == sides
        assert [sheet.two_sided for sheet in sheets] == [n < 2 * count for n in range(len(sheets))]
        assert all(sheet.placements for sheet in sheets)
        mixed += 0 < 2 * count < len(sheets)
    assert mixed > 30


@pytest.mark.parametrize("count", [4, 8, 48])
def test_folding_gives_the_pages_in_order(count):
    sides = saddle_order(count)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    inwards = [page for outside, inside in sheets for page in (outside[1], inside[0])]
    outwards = [page for outside, inside in reversed(sheets) for page in (inside[1], outside[0])]
    assert inwards + outwards == list(range(1, count + 1))
