"""Packing rectangles in rows, so that straight cuts part them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.items import (
    SLACK,
    Fronts,
    Item,
    Packing,
    Placement,
    Room,
    alike,
    turning,
)

_LOOK_BACK = 6  # sheets in which a later piece may still find room


class _Cell(NamedTuple):
    """Where one rectangle goes, from the top left corner of the room."""

    item: int  # an index into the items
    box: Box


class _Pose(NamedTuple):
    """An item, turned as it will lie, from the corner of its cell."""

    size: Size  # of the cell
    placement: Placement

    def placed(self, cell: _Cell) -> Placement:
        """Every plan places every card, so this avoids the slow `_replace` where it can."""
        _, box, rotation, side, key = self.placement
        if key:
            return self.placement._replace(item=cell.item).moved(cell.box.x, cell.box.y)
        return Placement(cell.item, box.moved(cell.box.x, cell.box.y), rotation, side)


@dataclass
class _Shelf:
    """A row, as high as the first piece in it."""

    y: float
    height: float
    used: float = 0


@dataclass
class _Bin:
    """One sheet being filled."""

    shelves: list[_Shelf] = field(default_factory=list)
    cells: list[_Cell] = field(default_factory=list)

    def add(self, index: int, size: Size, room: Size, gap: float) -> bool:
        """Put a piece on the first shelf with room, or on a new one. False if it does not fit."""
        width, height = size
        for shelf in self.shelves:
            if height <= shelf.height + SLACK and shelf.used + width <= room[0] + SLACK:
                break
        else:
            y = self.shelves[-1].y + self.shelves[-1].height + gap if self.shelves else 0
            if y + height > room[1] + SLACK:
                return False
            self.shelves.append(shelf := _Shelf(y, height))
        self.cells.append(_Cell(index, Box(shelf.used, shelf.y, width, height)))
        shelf.used += width + gap
        return True


def on_shelves(items: Sequence[Item], room: Room) -> Packing:
    """Pieces of one size lie in a grid, and others tallest first. Those with backs come first."""
    gap = max(item.spacing.gap for item in items)
    order = sorted(range(len(items)), key=lambda at: not items[at].two_sided)
    poses = {item: _pose(item, room) for item in dict.fromkeys(items)}
    posed = [poses[item] for item in items]
    distinct = {pose.size: pose.placement.rotation == 90 for pose in poses.values()}
    if len(distinct) == 1:
        [size] = distinct
        cells, (columns, rows) = (
            _in_grids(size, order, room.size, gap),
            _capacity(size, room.size, gap),
        )
        # A full grid is centred, so that part-filled sheets cut like full ones.
        extent = columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap
        per_sheet = columns * rows
    else:
        order.sort(key=lambda at: (not items[at].two_sided, -posed[at].size[1], -posed[at].size[0]))
        cells = _in_bins([(at, posed[at].size) for at in order], room.size, gap)
        extent, per_sheet = room.extent_of([cell.box for own in cells for cell in own]), 0
    against_plan = sum(turned != room.turned for turned in distinct.values())
    sheets = [Fronts([posed[cell.item].placed(cell) for cell in own]) for own in cells]
    return Packing(sheets, extent, (against_plan, -per_sheet))


def by_size(items: Sequence[Item], room: Room) -> Packing:
    """Each size in a grid of its own, as far as that takes no more sheets than mixing them."""
    sizes: dict[Box, list[int]] = {}
    for item, indexes in alike(items).items():
        sizes.setdefault(item.footprint, []).extend(indexes)
    if len(sizes) == 1:
        return on_shelves(items, room)
    apart = [_best_grids(sorted(own), items, room) for own in sizes.values()]
    full_sheets = [sheet for own in apart for sheet in own[:-1]]
    left_over = sorted(placed.item for own in apart for placed in own[-1].placements)
    unmixed = [sheet for own in apart for sheet in own]
    last_mixed = full_sheets + _centred_shelves(left_over, items, room)
    all_mixed = _centred_shelves(range(len(items)), items, room)
    choices = unmixed, last_mixed, all_mixed  # the first wins a tie
    sheets = min(choices, key=len)
    turned = sum(placed.rotation != 0 for sheet in sheets for placed in sheet.placements)
    return Packing(sheets, room.size, (choices.index(sheets), turned))


def _best_grids(indexes: Sequence[int], items: Sequence[Item], room: Room) -> list[Fronts]:
    ways = room, room._replace(turned=not room.turned)
    return min((_centred_shelves(indexes, items, way) for way in ways), key=len)


def _centred_shelves(indexes: Sequence[int], items: Sequence[Item], room: Room) -> list[Fronts]:
    """Some of the items on shelves, in the middle of the room."""
    sheets, (width, height), _ = on_shelves([items[at] for at in indexes], room)
    x, y = (room.size[0] - width) / 2, (room.size[1] - height) / 2
    return [
        Fronts([placed._replace(item=indexes[placed.item]).moved(x, y) for placed in placements])
        for placements, _ in sheets
    ]


def _pose(item: Item, room: Room) -> _Pose:
    footprint = item.footprint
    size = footprint.width, footprint.height
    rotation = 90 if room.turns(size) else 0
    matrix = turning(footprint, rotation)
    key = item.keys[0].under(matrix, rotation) if item.keys else None
    placement = Placement(0, Box(0, 0, *item.size).under(matrix), rotation, key=key)
    return _Pose(size[::-1] if rotation else size, placement)


def _capacity(size: Size, room: Size, gap: float) -> tuple[int, int]:
    """Columns and rows."""
    columns = int((room[0] + gap + SLACK) / (size[0] + gap))
    rows = int((room[1] + gap + SLACK) / (size[1] + gap))
    return columns, rows


def _in_bins(sizes: Sequence[tuple[int, Size]], room: Size, gap: float) -> list[list[_Cell]]:
    bins: list[_Bin] = []
    for index, size in sizes:
        if not any(each.add(index, size, room, gap) for each in bins[-_LOOK_BACK:]):
            bins.append(_Bin())
            bins[-1].add(index, size, room, gap)
    return [each.cells for each in bins]


def _in_grids(size: Size, order: list[int], room: Size, gap: float) -> list[list[_Cell]]:
    """Pieces of one size, in the same grid on every sheet."""
    width, height = size
    columns, rows = _capacity(size, room, gap)
    grid = [
        Box(n % columns * (width + gap), n // columns * (height + gap), width, height)
        for n in range(min(columns * rows, len(order)))
    ]
    firsts = range(0, len(order), len(grid))
    return [list(map(_Cell, order[first : first + len(grid)], grid)) for first in firsts]
