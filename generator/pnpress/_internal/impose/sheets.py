"""Sheets of pieces: fronts, backs behind them or across a fold, and room for the check bar."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM, Size
from pnpress._internal.impose.shelves import Cell, capacity, fits, pack
from pnpress._internal.model.settings import Settings

BAR_HEIGHT = 11.0
BAR_LENGTH = 280.0
FOLD_GAP = 5 * MM  # from the fold to the bleed
_CLEARANCE = 1.0  # between the bar and the pieces
_SPARE_HEIGHT = 24.0  # mixed sizes start half of this below the top, not in the middle of the page

_Fold = Literal["", "upright", "level"]  # the way that the fold runs, if there is one


class Item(NamedTuple):
    """One copy of a piece, as far as its place on a sheet depends on it."""

    size: Size  # trimmed
    two_sided: bool = False


class Placement(NamedTuple):
    """Where one face of an item lies. `item` is an index into the items."""

    item: int
    box: Box  # the trim
    rotation: int  # clockwise
    side: Literal["front", "back"]


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet of paper."""

    size: Size
    side: Literal["front", "back"]
    placements: tuple[Placement, ...]
    bar: Box
    fold: tuple[float, float, float, float] | None = None


class DoesNotFit(Exception):
    """No way of using the paper has room for this item."""

    def __init__(self, item: int) -> None:
        self.item = item


class _Plan(NamedTuple):
    """One way to use the paper."""

    page: Size
    bar: Box
    area: Box  # the printable page, less the bar
    fold: _Fold
    turned: bool  # every piece lies on its side

    @property
    def room(self) -> Size:
        """For the fronts."""
        _, _, width, height = self.area
        if self.fold == "upright":
            return width / 2 - FOLD_GAP, height
        if self.fold == "level":
            return width, height / 2 - FOLD_GAP
        return width, height

    def holds(self, size: Size) -> bool:
        """Whether there is room for this size, one way round or the other."""
        return fits(size, self.room) or fits(size[::-1], self.room)

    def turns(self, size: Size) -> bool:
        """Whether this size lies on its side: as the plan says, unless only the other way fits."""
        as_planned = size[::-1] if self.turned else size
        return self.turned if fits(as_planned, self.room) else not self.turned


class _Cost(NamedTuple):
    """What makes one packing worse than another, weightiest first."""

    sheets: int
    sizes_against_plan: int  # those that had to lie the other way
    fewer_per_sheet: int  # the negative of a full sheet's count, where all are one size


class _Packing(NamedTuple):
    """All the items, packed by one plan."""

    plan: _Plan
    turned: dict[Size, bool]  # by trimmed size
    sheets: list[list[Cell]]
    cost: _Cost


class _Origin(NamedTuple):
    """Where on the page the packed cells start, and where the fold crosses it."""

    left: float
    top: float
    fold: float  # an x for an upright fold, and a y for a level one


def _plans(settings: Settings, folded: bool, upright_page: bool) -> Iterator[_Plan]:
    """Portrait and landscape, with each place for the bar and each direction of fold."""
    portrait = settings.paper.size
    folds: tuple[_Fold, ...] = ("upright", "level") if folded else ("",)
    for landscape in (False, True):
        page = portrait[::-1] if landscape and not upright_page else portrait
        for bar, area in _bar_places(Box(0, 0, *page).grown(-settings.margin)):
            for fold in folds:
                yield _Plan(page, bar, area, fold, turned=landscape and upright_page)


def _bar_places(printable: Box) -> list[tuple[Box, Box]]:
    """The bar below and the bar beside, where it has room, each with the area that it leaves."""
    x, y, width, height = printable
    strip = BAR_HEIGHT + _CLEARANCE
    places = []
    if width >= BAR_LENGTH:
        below = Box(x, y + height - BAR_HEIGHT, width, BAR_HEIGHT)
        places.append((below, Box(x, y, width, height - strip)))
    if height >= BAR_LENGTH:
        beside = Box(x + width - BAR_HEIGHT, y, BAR_HEIGHT, height)
        places.append((beside, Box(x, y, width - strip, height)))
    return places


def largest_room(settings: Settings) -> list[Size]:
    """The spaces on an upright page for a template, whose outline must clear the margin."""
    plans = _plans(settings, folded=False, upright_page=True)
    rooms = (plan.room for plan in plans if not plan.turned)
    return [(width - 2 * _CLEARANCE, height - 2 * _CLEARANCE) for width, height in rooms]


def impose(items: Sequence[Item], settings: Settings, bleed: float, gap: float) -> list[Sheet]:
    """Place each item once, in the orientation that takes the fewest sheets."""
    if not items:
        return []
    layout = settings.layout if any(item.two_sided for item in items) else "fronts"
    if layout == "gutterfold" and not all(item.two_sided for item in items):
        return _folded_and_flat(items, settings, bleed, gap)
    # A printer's offset is measured on upright pages, so with one the pieces turn, not the page.
    upright_page = layout == "duplex" and any(settings.back_offset)
    plans = list(_plans(settings, layout == "gutterfold", upright_page))
    packing = _best_packing(items, plans, bleed, gap)
    plan = packing.plan
    origin = _origin(plan, _block(packing, gap))
    sheets = []
    for cells in packing.sheets:
        fronts = tuple(
            _front(cell, origin, bleed, packing.turned[items[cell.item].size]) for cell in cells
        )
        backed = [front for front in fronts if items[front.item].two_sided]
        if plan.fold:
            sheets.append(_folded(plan, origin.fold, fronts, backed))
        else:
            sheets.append(Sheet(plan.page, "front", fronts, plan.bar))
            if layout == "duplex":
                sheets.append(_reverse(plan, backed, settings))
    return sheets


def _best_packing(items: Sequence[Item], plans: list[_Plan], bleed: float, gap: float) -> _Packing:
    """Where no plan holds every item, raises DoesNotFit for the item that fewest plans hold."""
    with_bleed = {i.size: (i.size[0] + 2 * bleed, i.size[1] + 2 * bleed) for i in items}
    usable = [plan for plan in plans if all(map(plan.holds, with_bleed.values()))]
    if not usable:
        holding = [sum(plan.holds(with_bleed[item.size]) for plan in plans) for item in items]
        raise DoesNotFit(holding.index(min(holding)))
    packings = (_packed(items, with_bleed, plan, gap) for plan in usable)
    return min(packings, key=lambda packing: packing.cost)


def _packed(
    items: Sequence[Item], with_bleed: dict[Size, Size], plan: _Plan, gap: float
) -> _Packing:
    turned = {trim: plan.turns(size) for trim, size in with_bleed.items()}
    on_sheet = {trim: size[::-1] if turned[trim] else size for trim, size in with_bleed.items()}
    sheets = pack([on_sheet[item.size] for item in items], plan.room, gap)
    against_plan = sum(turn != plan.turned for turn in turned.values())
    per_sheet = 0
    if len(on_sheet) == 1:
        per_sheet = math.prod(capacity(on_sheet[items[0].size], plan.room, gap))
    return _Packing(plan, turned, sheets, _Cost(len(sheets), against_plan, -per_sheet))


def _front(cell: Cell, origin: _Origin, bleed: float, turned: bool) -> Placement:
    x, y, width, height = cell.box
    trim = Box(
        origin.left + x + bleed, origin.top + y + bleed, width - 2 * bleed, height - 2 * bleed
    )
    return Placement(cell.item, trim, 90 if turned else 0, "front")


def _folded_and_flat(
    items: Sequence[Item], settings: Settings, bleed: float, gap: float
) -> list[Sheet]:
    """Pieces without a back need no fold, so they get whole sheets."""
    sheets = []
    for two_sided in (True, False):
        places = [at for at, item in enumerate(items) if item.two_sided == two_sided]
        try:
            own = impose([items[at] for at in places], settings, bleed, gap)
        except DoesNotFit as error:
            raise DoesNotFit(places[error.item]) from None
        for sheet in own:
            placements = tuple(p._replace(item=places[p.item]) for p in sheet.placements)
            sheets.append(replace(sheet, placements=placements))
    return sheets


def _block(packing: _Packing, gap: float) -> Size:
    """The space to centre: a full grid, so that part-filled sheets cut like full ones."""
    room = packing.plan.room
    if len(packing.turned) == 1:  # all are one size
        _, _, width, height = packing.sheets[0][0].box
        columns, rows = capacity((width, height), room, gap)
        return columns * (width + gap) - gap, rows * (height + gap) - gap
    boxes = [cell.box for cells in packing.sheets for cell in cells]
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    return right, max(room[1] - _SPARE_HEIGHT, bottom)


def _origin(plan: _Plan, block: Size) -> _Origin:
    """The block's corner, as near the middle of the page as the bar allows, and the fold."""
    width = 2 * (block[0] + FOLD_GAP) if plan.fold == "upright" else block[0]
    height = 2 * (block[1] + FOLD_GAP) if plan.fold == "level" else block[1]
    left = min((plan.page[0] - width) / 2, plan.area.right - width)
    top = min((plan.page[1] - height) / 2, plan.area.bottom - height)
    fold = left + width / 2 if plan.fold == "upright" else top + height / 2
    return _Origin(left, top, fold)


def _mirrored(box: Box, sideways: bool, axis: float) -> Box:
    if sideways:
        return box._replace(x=2 * axis - box.right)
    return box._replace(y=2 * axis - box.bottom)


def _behind(front: Placement, sideways: bool, axis: float, shift: Size = (0, 0)) -> Placement:
    """Positions mirror, never the art; it turns so as to be upright once cut."""
    x, y, width, height = _mirrored(front.box, sideways, axis)
    rotation = (-front.rotation if sideways else 180 - front.rotation) % 360
    return Placement(front.item, Box(x + shift[0], y + shift[1], width, height), rotation, "back")


def _reverse(plan: _Plan, backed: list[Placement], settings: Settings) -> Sheet:
    """The other side of a two-sided sheet."""
    width, height = plan.page
    sideways = (settings.flip == "long") == (height >= width)
    axis = width / 2 if sideways else height / 2
    backs = tuple(_behind(front, sideways, axis, settings.back_offset) for front in backed)
    return Sheet(plan.page, "back", backs, _mirrored(plan.bar, sideways, axis))


def _folded(
    plan: _Plan, at: float, fronts: tuple[Placement, ...], backed: list[Placement]
) -> Sheet:
    """A sheet with each back across the fold from its front."""
    upright, area = plan.fold == "upright", plan.area
    line = (at, area.y, at, area.bottom) if upright else (area.x, at, area.right, at)
    backs = (_behind(front, upright, at) for front in backed)
    return Sheet(plan.page, "front", (*fronts, *backs), plan.bar, line)
