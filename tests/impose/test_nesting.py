"""Properties of nested sheets and of tiles, for seeded random shapes and papers."""

import math
import random
from itertools import combinations, pairwise

import pytest

from outlines import all_apart, are_apart, box_corners, is_inside, on_page, ring
from pnpress._internal.base.geometry import Box, ellipse
from pnpress._internal.impose import nesting
from pnpress._internal.impose.items import Item, Spacing, fits
from pnpress._internal.impose.nesting import nest
from pnpress._internal.impose.polygons import TOLERANCE, hull, polygon
from pnpress._internal.impose.sheets import impose, largest_room
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.impose.tiles import OVERLAP, alignment_marks, key_places, tile_hull, tiles
from pnpress._internal.model.formats import PAPERS
from pnpress._internal.model.settings import Settings
from support import MM

SPACING = Spacing(0, 3 * MM)


def quarter(radius):
    return [(0, 0), *((x - radius, y - radius) for x, y in ring(2 * radius, 2 * radius)[:19])]


def random_shape(rng, most):
    width, height = rng.uniform(30, most), rng.uniform(30, most)
    return rng.choice(
        [
            ((width, width), ring(width, width, 32)),
            ((width, height), ring(width, height, 32)),
            ((width, width), quarter(width)),
            ((width, height), [(0, height * rng.random()), (width, 0), (width, height)]),
            ((width, 72), box_corners((0, 0, width, 72))),
        ]
    )


def items_of(size, points, settings):
    outline, items = tuple(points), []
    for tile in tiles(size, outline, largest_room(settings)):
        art = tile_hull(tile, outline)
        items.append(Item(tile.window[2:], False, SPACING, hull=art, keys=key_places(tile, art)))
    return items or [Item(size, False, SPACING, hull=hull(points))]


def random_job(seed):
    rng = random.Random(seed)
    paper = rng.choice([*PAPERS, f"{rng.randint(150, 330)}x{rng.randint(150, 480)}mm"])
    settings, items = Settings(paper=paper, margin=f"{rng.uniform(0, 15):.2f}mm"), []
    for _ in range(rng.randint(1, 5)):
        shape = random_shape(rng, rng.choice([200, 500, 900]))
        items += items_of(*shape, settings) * rng.choice([1, 1, 3])
    return settings, items, impose(items, settings, (nest, on_shelves))


@pytest.fixture(scope="module")
def jobs():
    return [random_job(seed) for seed in range(50)]


def test_every_copy_is_placed_once_at_its_own_size(jobs):
    for _, items, sheets in jobs:
        placed = [p for sheet in sheets for p in sheet.placements]
        assert sorted(p.item for p in placed) == list(range(len(items)))
        for p in placed:
            assert p.rotation in (0, 90, 180, 270)
            assert p.box[2:] == pytest.approx(items[p.item].size[:: -1 if p.rotation % 180 else 1])
            assert bool(p.key) == bool(items[p.item].keys)


def test_outlines_and_keys_keep_their_gap_and_stay_off_the_margins_and_the_bar(jobs):
    nested = 0
    for settings, items, sheets in jobs:
        for sheet in sheets:
            printable, pieces = Box(0, 0, *sheet.size).grown(-settings.margin), []
            for p in sheet.placements:
                for box in (p.box, *([p.key.box] if p.key else [])):
                    assert printable.holds(box, 1e-4)
                    assert not box.meets(sheet.bar)
                art = on_page(items[p.item].hull, p.box, p.rotation)
                pieces.append([art, box_corners(p.key.box)] if p.key else [art])
                assert all_apart(pieces[-1], -0.01)
                assert not p.key or not are_apart(*pieces[-1], 1)
            for first, second in combinations(pieces, 2):
                # From corner to corner, no edge's strip is as wide as the true distance.
                assert all(are_apart(a, b, SPACING.gap * 0.7) for a in first for b in second)
            nested += any(a.box.meets(b.box) for a, b in combinations(sheet.placements, 2))
    assert nested > 30


def test_nesting_never_takes_more_sheets_than_shelves_and_often_fewer(jobs):
    saved = [len(impose(items, settings)) - len(sheets) for settings, items, sheets in jobs]
    assert min(saved) == 0
    assert sum(each > 0 for each in saved) > 5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_two_six_inch_quarters_share_a_sheet_and_so_do_two_tiles_of_their_circle(paper):
    settings = Settings(paper=paper)
    assert len(impose(items_of((432, 432), quarter(432), settings) * 2, settings, [nest])) == 1
    assert len(impose(items_of((864, 864), ring(864, 864), settings), settings, [nest])) == 2


def test_the_last_digit_of_a_sine_changes_nothing():
    def placed(error):
        settings, items = Settings(), []
        for radius in (432, 288, 100):
            path = ellipse(radius, radius, radius, radius)
            path = tuple((letter, tuple(n * (1 + error) for n in own)) for letter, own in path)
            items += items_of((2 * radius, 2 * radius), polygon(path), settings) * 2
        return impose(items, settings, [nest])

    assert placed(0) == placed(4e-16) == placed(-4e-16)


def test_searches_do_not_grow_with_copies_and_grow_no_faster_than_shapes(monkeypatch):
    def searches(items):
        calls, real = [], nesting.first_free
        with monkeypatch.context() as patch:
            patch.setattr(nesting, "first_free", lambda *args: calls.append(1) or real(*args))
            impose(items, Settings(), [nest])
        return len(calls)

    kit = [Item((r, r), False, SPACING, hull=hull(quarter(r))) for r in (432, 200)]
    assert searches(kit * 1000) <= 1.5 * searches(kit * 20)
    boxes = [Item((200 + n * 37 % 150, 150 + n), False, SPACING) for n in range(160)]
    assert searches(boxes) < 6 * searches(boxes[::4])


def test_a_polygon_keeps_close_to_its_curve():
    for radius in (10, 432, 8000):
        points = polygon(ellipse(0, 0, radius, radius))
        middles = ((a[0] + b[0], a[1] + b[1]) for a, b in pairwise(points))
        assert all(abs(radius - math.hypot(*m) / 2) <= TOLERANCE + 0.05 for m in middles)


def test_tiles_reassemble_and_neighbours_share_two_crosses_on_the_art():
    rng, dropped, joints = random.Random(5), 0, 0
    for _ in range(80):
        size, points = random_shape(rng, 3500)
        rooms = largest_room(Settings(paper=rng.choice([*PAPERS])))
        if not (parts := tiles(size, tuple(points), rooms)):
            continue
        assert all(fits(tile.size, rooms[0]) or fits(tile.size[::-1], rooms[0]) for tile in parts)
        assert [tile.number for tile in parts] == list(range(1, parts[0].total + 1))
        dropped += parts[0].rows * parts[0].columns - len(parts)
        for _ in range(40):  # each point of the art is in the hull of a tile that keeps it
            (ax, ay), (bx, by), share = *rng.sample(points, 2), rng.choice([0, rng.random()])
            x, y = ax + (bx - ax) * share, ay + (by - ay) * share
            tile = next(t for t in parts if t.own_part.holds(Box(x, y, 0, 0)))
            own = x - tile.window.x, y - tile.window.y
            assert is_inside(own, tile_hull(tile, tuple(points)), 0.05)
        marks = {t: alignment_marks(t, tuple(points)) for t in parts}
        assert all(is_inside(mark, points, 0.01) for own in marks.values() for mark in own)
        for first, second in combinations(parts, 2):
            across, down = second.column - first.column, second.row - first.row
            if (across, down) not in ((1, 0), (0, 1)):
                continue
            a, b = first.window, second.window
            assert (a.right - b.x if across else a.bottom - b.y) == pytest.approx(OVERLAP)
            x, y, width, height = second.own_part
            seam = ((x + down * width * n / 20, y + across * height * n / 20) for n in range(1, 20))
            if any(is_inside(point, points, -0.01) for point in seam):
                shared = [m for m in marks[first] for n in marks[second] if math.dist(m, n) < 1e-6]
                assert len(shared) == 2
                joints += 1
    assert dropped > 20
    assert joints > 200
