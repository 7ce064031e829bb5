"""Packing for the person cutting: a block for each shape and size, parted by straight cuts.

A block takes the corner of a free space, and leaves one space beside it and one below. So a level
cut across the sheet frees each band, and cuts that run right across what is left free its blocks.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Line
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import SLACK, Fronts, Item, Packing, Placement, Room, alike
from pnpress._internal.impose.patterns import Block, Pattern, block_in, pattern_of, straight_cuts

_GUTTER = 3 * MM  # between blocks
_TICK = 10.0  # how far guides run on from a block, where no other is in the way
_LOOK_BACK = 24  # free spaces in which a later group may still find room


class _Group(NamedTuple):
    """The items of one shape and size, with the two-sided ones first."""

    pattern: Pattern
    indexes: list[int]
    two_sided: int


class _Manner(NamedTuple):
    """One way to fill the sheets. Each is tried, since none is always best."""

    backs_apart: bool  # two-sided pieces have blocks of their own
    fills_holes: bool  # a group may be split, to use a space beside another block
    turns: bool  # a block may lie on its side, if it is then fuller or lower


class _Space(NamedTuple):
    """A free rectangle."""

    sheet: int
    box: Box


class _Laid(NamedTuple):
    """A block on a sheet, and the items in it."""

    sheet: int
    block: Block
    indexes: list[int]
    two_sided: bool


class _Cost(NamedTuple):
    """What makes one manner worse than another, weightiest first."""

    two_sided_sheets: int
    sheets: int
    turned_blocks: int
    blocks: int


def in_blocks(items: Sequence[Item], room: Room) -> Packing:
    distinct = alike(items)
    gutter = max(_GUTTER, *(item.spacing.gap for item in distinct))
    groups = {apart: _groups(distinct, apart) for apart in (False, True)}
    manners = (_Manner(*choices) for choices in product((False, True), repeat=3))
    best = min(
        (
            _laid_out(groups[manner.backs_apart], manner, room, gutter)
            for manner in manners
            if not manner.backs_apart or groups[True] != groups[False]
        ),
        key=lambda laid: _cost(laid, room),
    )
    cost = _cost(best, room)
    sheets: list[list[_Laid]] = [[] for _ in range(cost.sheets)]
    for laid in best:
        sheets[laid.sheet].append(laid)
    extent = room.extent_of([laid.block.box for laid in best])
    demerits = cost.turned_blocks, cost.blocks
    return Packing([_fronts(sheet, gutter) for sheet in sheets], extent, demerits)


def _groups(distinct: dict[Item, list[int]], backs_apart: bool) -> list[_Group]:
    """Those with backs first, and then the tallest."""
    members: dict[Item, list[int]] = {}
    backed: dict[Item, int] = {}
    for item in sorted(distinct, key=lambda item: not item.two_sided):
        kind = item if backs_apart else item._replace(two_sided=False)
        members.setdefault(kind, []).extend(distinct[item])
        if item.two_sided:
            backed[kind] = len(distinct[item])
    groups = [_Group(pattern_of(kind), own, backed.get(kind, 0)) for kind, own in members.items()]
    return sorted(groups, key=lambda group: (not group.two_sided, -round(group.pattern.cell[1], 2)))


def _laid_out(groups: Sequence[_Group], manner: _Manner, room: Room, gutter: float) -> list[_Laid]:
    laid: list[_Laid] = []
    spaces: list[_Space] = []
    sheets = 0
    for group in groups:
        done = at = 0
        while left := len(group.indexes) - done:
            if at == len(spaces):
                spaces.append(_Space(sheets, Box(0, 0, *room.size)))
                sheets += 1
            space = spaces[at]
            block = _block(space.box, group.pattern, left, manner, room)
            is_hole = space.box.width < room.size[0]
            if not block or (is_hole and block.pieces < left and not manner.fills_holes):
                at += 1
                continue
            indexes = group.indexes[done : done + block.pieces]
            laid.append(_Laid(space.sheet, block, indexes, done < group.two_sided))
            done += block.pieces
            spaces[at : at + 1] = _remains(space, block.box, gutter)
        del spaces[:-_LOOK_BACK]
    return laid


def _block(space: Box, pattern: Pattern, count: int, manner: _Manner, room: Room) -> Block | None:
    if min(space.width, space.height) + SLACK < min(pattern.cell):
        return None
    usual = room.turns(pattern.cell)
    ways = (usual, not usual) if manner.turns else (usual,)
    blocks = filter(None, (block_in(space, pattern, count, turned) for turned in ways))
    return min(blocks, key=lambda block: (-block.pieces, round(block.box.height)), default=None)


def _remains(space: _Space, taken: Box, gutter: float) -> Iterator[_Space]:
    x, y = taken.right + gutter, taken.bottom + gutter
    if x < space.box.right:
        yield _Space(space.sheet, Box(x, taken.y, space.box.right - x, taken.height))
    if y < space.box.bottom:
        yield _Space(space.sheet, Box(taken.x, y, space.box.width, space.box.bottom - y))


def _cost(laid: Sequence[_Laid], room: Room) -> _Cost:
    return _Cost(
        len({each.sheet for each in laid if each.two_sided}),
        len({each.sheet for each in laid}),
        sum(each.block.turned != room.turned for each in laid),
        len(laid),
    )


def _fronts(sheet: Sequence[_Laid], gutter: float) -> Fronts:
    placements: list[Placement] = []
    guides: list[Line] = []
    claimed = [laid.block.box.grown(gutter / 2 - 1) for laid in sheet]
    for at, (_, block, indexes, _) in enumerate(sheet):
        trims, rotation = list(block.trims()), 90 if block.turned else 0
        placements += (Placement(*pair, rotation) for pair in zip(indexes, trims, strict=True))
        claimed[at] = _widened(claimed[at], block.box, [*claimed[:at], *claimed[at + 1 :]])
        guides += straight_cuts(block, trims, claimed[at])
    return Fronts(placements, guides)


def _widened(bounds: Box, block: Box, others: Sequence[Box]) -> Box:
    """The bounds of a block's guides, moved out on each side that has nothing near it."""
    for x, y in ((-_TICK, 0), (_TICK, 0), (0, -_TICK), (0, _TICK)):
        wider = bounds.joined(block.moved(x, y))
        if not any(map(wider.meets, others)):
            bounds = wider
    return bounds
