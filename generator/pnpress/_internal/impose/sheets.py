"""Sheets of pieces: fronts, backs behind them or across a fold, and room for the check bar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal, NamedTuple

from pnpress._internal.base.geometry import Box, Line
from pnpress._internal.base.lengths import MM, Size
from pnpress._internal.impose.items import Fronts, Item, Packer, Packing, Placement, Room, alike
from pnpress._internal.impose.polygons import line_within
from pnpress._internal.impose.registration import Registration, registration
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.settings import Settings

BAR_HEIGHT = 11.0
BAR_LENGTH = 280.0
FOLD_GAP = 5 * MM  # from the fold to the bleed
_CLEARANCE = 1.0  # between the bar and the pieces

_Fold = Literal["", "upright", "level"]  # the way that the fold runs, if there is one


@dataclass(frozen=True)
class Sheet:
    """One side of a sheet of paper."""

    size: Size
    side: Literal["front", "back"]
    placements: tuple[Placement, ...]
    bar: Box
    fold: Line | None = None
    guides: tuple[Line, ...] | None = None  # along its straight cuts, if its packer gave them
    two_sided: bool = False  # it is printed on both sides, of which this is one
    registration: Registration | None = None  # on a front that a machine cuts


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
    registration: Registration | None

    @property
    def room(self) -> Room:
        """For the fronts."""
        _, _, width, height = self.area
        if self.fold == "upright":
            width = width / 2 - FOLD_GAP
        elif self.fold == "level":
            height = height / 2 - FOLD_GAP
        return Room((width, height), self.turned)

    def holds(self, item: Item) -> bool:
        return self.room.holds(item.footprint[2:])


class _Cost(NamedTuple):
    """What makes one packing worse than another, weightiest first."""

    two_sided_sheets: int
    sheets: int
    packer: int  # its place among those offered
    demerits: tuple[int, ...]


class _Origin(NamedTuple):
    """Where on the page the packed cells start, and where the fold crosses it."""

    left: float
    top: float
    fold: float  # an x for an upright fold, and a y for a level one


def _plans(settings: Settings, folded: bool, upright_page: bool) -> Iterator[_Plan]:
    """Portrait and landscape, with each place for the bar and each direction of fold."""
    portrait, marks = settings.paper.size, registration(settings)
    # A cutter looks for its first mark at the top left of an upright page.
    upright_page = upright_page or bool(marks)
    folds: tuple[_Fold, ...] = ("upright", "level") if folded else ("",)
    for landscape in (False, True):
        page = portrait[::-1] if landscape and not upright_page else portrait
        printable = Box(0, 0, *page).grown(-settings.margin)
        places = _marked_places(marks, page, printable) if marks else _bar_places(printable)
        for (bar, area), fold in product(places, folds):
            yield _Plan(page, bar, area, fold, landscape and upright_page, marks)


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


def _marked_places(marks: Registration, page: Size, printable: Box) -> list[tuple[Box, Box]]:
    """The bar beside, between two marks, with each band of the page that the marks leave."""
    bar = Box(printable.right - BAR_HEIGHT, marks.reach, BAR_HEIGHT, page[1] - 2 * marks.reach)
    if bar.height < BAR_LENGTH:
        return []
    edge = bar.x - _CLEARANCE
    areas = (band._replace(width=min(band.right, edge) - band.x) for band in marks.bands(page))
    return [(bar, area) for area in areas if area.width > 0]


def largest_room(settings: Settings) -> list[Size]:
    """The spaces on an upright page for a template, whose outline must clear the margin."""
    plans = _plans(settings, folded=False, upright_page=True)
    rooms = (plan.room.size for plan in plans if not plan.turned)
    return [(width - 2 * _CLEARANCE, height - 2 * _CLEARANCE) for width, height in rooms]


def impose(
    items: Sequence[Item], settings: Settings, packers: Sequence[Packer] = (on_shelves,)
) -> list[Sheet]:
    """Place each item once, with the packer and the orientation that take the fewest sheets.

    Sheets with backs come first, each followed by its reverse. The others have none.
    """
    if not items:
        return []
    if settings.layout == "fronts":
        items = [item._replace(two_sided=False) if item.two_sided else item for item in items]
    layout = settings.layout if any(item.two_sided for item in items) else "fronts"
    if layout == "gutterfold" and not all(item.two_sided for item in items):
        # Pieces without a back need no fold, so they get whole sheets.
        return _apart(items, [item.two_sided for item in items], settings, packers)
    # A printer's offset is measured on upright pages, so with one the pieces turn, not the page.
    upright_page = layout == "duplex" and any(settings.back_offset)
    plans = list(_plans(settings, layout == "gutterfold", upright_page))
    if not (usable := _usable(plans, items)):
        # One piece may need the page's whole length, and another its whole width.
        held = max(([plan.holds(item) for item in items] for plan in plans), key=sum)
        return _apart(items, held, settings, packers)
    best, packing = best_packing(items, [plan.room for plan in usable], packers)
    plan = usable[best]
    origin = _origin(plan, packing.extent)
    two_sided: list[Sheet] = []
    one_sided: list[Sheet] = []
    for fronts in packing.sheets:
        sheet = _front(plan, origin, fronts)
        backed = [front for front in sheet.placements if items[front.item].two_sided]
        if plan.fold:
            one_sided.append(_folded(plan, origin.fold, sheet))
        elif backed:
            two_sided += replace(sheet, two_sided=True), _reverse(plan, backed, settings)
        else:
            one_sided.append(sheet)
    return two_sided + one_sided


def _usable(plans: list[_Plan], items: Sequence[Item]) -> list[_Plan]:
    """Those that hold every item. Raises DoesNotFit for an item that none holds."""
    distinct = alike(items)
    for item, indexes in distinct.items():
        if not any(plan.holds(item) for plan in plans):
            raise DoesNotFit(indexes[0])
    return [plan for plan in plans if all(map(plan.holds, distinct))]


def best_packing(
    items: Sequence[Item], rooms: Sequence[Room], packers: Sequence[Packer]
) -> tuple[int, Packing]:
    """Of every packer in every room, with the index of its room."""

    def tries() -> Iterator[tuple[_Cost, int, Packing]]:
        for (rank, packer), (at, room) in product(enumerate(packers), enumerate(rooms)):
            sheets, _, demerits = packing = packer(items, room)
            backed = sum(any(items[p.item].two_sided for p in each.placements) for each in sheets)
            yield _Cost(backed, len(sheets), rank, demerits), at, packing

    return min(tries(), key=lambda each: each[0])[1:]


def _front(plan: _Plan, origin: _Origin, fronts: Fronts) -> Sheet:
    x, y, _ = origin
    placements = tuple(placed.moved(x, y) for placed in fronts.placements)
    sheet = Sheet(plan.page, "front", placements, plan.bar, registration=plan.registration)
    if fronts.guides is None:
        return sheet
    moved = ((x1 + x, y1 + y, x2 + x, y2 + y) for x1, y1, x2, y2 in fronts.guides)
    guides = tuple(filter(None, (line_within(line, plan.area) for line in moved)))
    return replace(sheet, guides=guides)


def _apart(
    items: Sequence[Item], first: Sequence[bool], settings: Settings, packers: Sequence[Packer]
) -> list[Sheet]:
    """The items that are marked `first` on some sheets, and the rest on others."""
    sheets = []
    for wanted in (True, False):
        places = [at for at, is_first in enumerate(first) if is_first == wanted]
        try:
            own = impose([items[at] for at in places], settings, packers)
        except DoesNotFit as error:
            raise DoesNotFit(places[error.item]) from None
        for sheet in own:
            placements = tuple(p._replace(item=places[p.item]) for p in sheet.placements)
            sheets.append(replace(sheet, placements=placements))
    return sorted(sheets, key=lambda sheet: not sheet.two_sided)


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
    return Sheet(plan.page, "back", backs, _mirrored(plan.bar, sideways, axis), two_sided=True)


def _folded(plan: _Plan, at: float, sheet: Sheet) -> Sheet:
    """The sheet with each back across the fold from its front."""
    upright, area = plan.fold == "upright", plan.area
    line = (at, area.y, at, area.bottom) if upright else (area.x, at, area.right, at)
    backs = (_behind(front, upright, at) for front in sheet.placements)
    # A fold would hide registration marks, so a machine cuts both faces out of the flat sheet.
    fold = None if plan.registration else line
    return replace(sheet, placements=(*sheet.placements, *backs), fold=fold)
