"""Properties of sheets of tokens, for seeded random groups and papers."""

import math
import random

import pytest

from outlines import all_apart, box_corners, crosses, offsets, on_page, sides, token_corners
from pnpress._internal.base.geometry import Box
from pnpress._internal.impose.blocks import in_blocks
from pnpress._internal.impose.items import Item, Spacing
from pnpress._internal.impose.sheets import impose
from pnpress._internal.model.formats import PAPERS
from pnpress._internal.model.settings import Settings
from support import MM

SPACINGS = {"circle": Spacing(MM, 2 * MM), "hex": Spacing(MM / 2, MM), "rectangle": Spacing()}


def token(shape, across, down=None, two_sided=False):
    width = across / math.cos(math.pi / 6) if shape == "hex" else across
    return Item((width * MM, (down or across) * MM), two_sided, SPACINGS[shape], shape)


def random_job(seed):
    rng, items = random.Random(seed), []
    paper = rng.choice([*PAPERS, f"{rng.randint(150, 330)}x{rng.randint(150, 480)}mm"])
    settings = Settings(paper=paper, back_offset=rng.choice(["0,0", "0,0", "1mm,1mm"]))
    for _ in range(rng.randint(1, 6)):
        shape, across = rng.choice([*SPACINGS]), rng.choice([25, 30, rng.uniform(15, 110)])
        down = rng.choice([None, 25.4]) if shape == "rectangle" else None
        backed = rng.choice([0, 0, 0.3, 1])
        count = rng.choice([1, 3, rng.randint(1, 40)])
        items += (token(shape, across, down, rng.random() < backed) for _ in range(count))
    rng.shuffle(items)
    return settings, items, impose(items, settings, [in_blocks])


@pytest.fixture(scope="module")
def fronts():
    """Each front: its sheet, and the item and outline of each token on it."""
    found = []
    for _, items, sheets in map(random_job, range(60)):
        for sheet in (sheet for sheet in sheets if sheet.side == "front"):
            own = [(items[p.item], p) for p in sheet.placements]
            tokens = [(i, on_page(token_corners(i.shape, i.size), *p[1:3])) for i, p in own]
            found.append((sheet, tokens))
    return found


def blocks_of(tokens):
    """What is left once no level or upright cut parts unlike tokens any further."""
    for axis in (1, 0):
        ordered = sorted(tokens, key=lambda each: min(p[axis] for p in each[1]))
        reach = 0
        for at, (item, points) in enumerate(ordered):
            if at and min(p[axis] for p in points) - reach > 3 * MM + item.spacing.bleed - 0.01:
                return blocks_of(ordered[:at]) + blocks_of(ordered[at:])
            reach = max(reach, *(p[axis] for p in points))
    return [tokens]


def test_straight_cuts_part_the_blocks_and_then_cross_no_token(fronts):
    edges = 0
    for _, tokens in fronts:
        for block in blocks_of(tokens):
            assert len({(item.shape, item.size) for item, _ in block}) == 1
            if block[0][0].shape != "circle":
                for edge in (edge for _, points in block for edge in sides(points)):
                    assert not any(crosses(points, *edge) for _, points in block)
                    edges += 1
    assert edges > 3000


def test_a_guide_lies_along_every_straight_edge_and_crosses_no_token(fronts):
    for sheet, tokens in fronts[::3]:
        guides = [[line[:2], line[2:]] for line in sheet.guides]
        assert not any(Box(*line[:2], 0, 0).meets(sheet.bar) for line in sheet.guides)
        for item, points in tokens:
            assert all(all_apart([guide, points], -0.01) for guide in guides)
            for edge in sides(points) if item.shape != "circle" else ():
                assert any(max(map(abs, offsets(edge, *guide))) < 0.01 for guide in guides)


def test_rounds_and_hexagons_have_room_for_their_spare_art_and_between(fronts):
    for sheet, tokens in fronts:
        for shape, least in (("circle", 3.9 * MM), ("hex", 2 * MM), ("rectangle", 0)):
            assert all_apart([points for item, points in tokens if item.shape == shape], least)
        assert all_apart([box_corners(sheet.bar), *(points for _, points in tokens)], 0)


def test_two_sided_tokens_take_no_more_sheets_than_they_would_alone():
    for settings, items, sheets in map(random_job, range(60)):
        alone = impose([item for item in items if item.two_sided], settings, [in_blocks])
        assert sum(sheet.two_sided for sheet in sheets) <= len(alone)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_kit_of_many_small_groups_takes_two_sheets(paper):
    items = [token("hex", 25)] * 45 + [token("rectangle", 38.1, 25.4)] * 18
    items += [token("rectangle", 25.4)] * 3 + [token("circle", d) for d in (25, 25, 25, 25, 30, 50)]
    assert len(impose(items, Settings(paper=paper), [in_blocks])) == 2


@pytest.mark.parametrize(("paper", "count"), [("a4", 77), ("letter", 80)])
def test_squares_fill_a_sheet_as_a_plain_grid_does(paper, count):
    assert len(impose([token("rectangle", 25.4)] * count, Settings(paper=paper), [in_blocks])) == 1
