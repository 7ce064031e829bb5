"""Sheets of pieces: fronts, backs behind them or across a fold, and room for the check bar."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM, Size
from pnpress._internal.impose.shelves import capacity, fits, pack
from pnpress._internal.model.settings import Settings

BAR_HEIGHT = 11.0
BAR_LENGTH = 280.0
FOLD_GAP = 5 * MM  # from the fold to the bleed
_CLEARANCE = 1.0  # between the bar and the pieces


class Item(NamedTuple):
    size: Size  # trimmed
    two_sided: bool = False


class Placement(NamedTuple):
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
    def __init__(self, item: int) -> None:
        self.item = item


class _Plan(NamedTuple):
    """One way to use the paper."""

    page: Size
    bar: Box
    area: Box  # the printable page, less the bar
    fold: Literal["", "upright", "level"]
    turned: bool  # every piece lies on its side

    @property
    def room(self) -> Size:
        _, _, width, height = self.area
        if self.fold == "upright":
            return width / 2 - FOLD_GAP, height
        return (width, height / 2 - FOLD_GAP) if self.fold else (width, height)


def _plans(settings: Settings, folded: bool, upright_page: bool) -> Iterator[_Plan]:
    portrait = settings.paper.size
    for landscape in (False, True):
        page = portrait[::-1] if landscape and not upright_page else portrait
        x, y, width, height = Box(0, 0, *page).grown(-settings.margin)
        strip = BAR_HEIGHT + _CLEARANCE
        below = Box(x, y + height - BAR_HEIGHT, width, BAR_HEIGHT), Box(x, y, width, height - strip)
        beside = (
            Box(x + width - BAR_HEIGHT, y, BAR_HEIGHT, height),
            Box(x, y, width - strip, height),
        )
        for bar, area in (below, beside):
            folds: tuple[Literal["", "upright", "level"], ...] = (
                ("upright", "level") if folded else ("",)
            )
            for fold in folds if max(bar[2:]) >= BAR_LENGTH else ():
                yield _Plan(page, bar, area, fold, landscape and upright_page)


def largest_room(settings: Settings) -> list[Size]:
    """The spaces on an upright page for a template, whose outline must clear the margin."""
    rooms = (plan.room for plan in _plans(settings, False, True) if not plan.turned)
    return [(width - 2 * _CLEARANCE, height - 2 * _CLEARANCE) for width, height in rooms]


def impose(items: Sequence[Item], settings: Settings, bleed: float, gap: float) -> list[Sheet]:
    """Place each item once, in the orientation that takes the fewest sheets."""
    if not items:
        return []
    layout = settings.layout if any(item.two_sided for item in items) else "fronts"
    if layout == "gutterfold" and not all(item.two_sided for item in items):
        return _folded_and_flat(items, settings, bleed, gap)
    # A printer's offset is measured on upright pages, so with one the pieces turn, not the page.
    plans = list(
        _plans(settings, layout == "gutterfold", layout == "duplex" and any(settings.back_offset))
    )
    cells = {item.size: (item.size[0] + 2 * bleed, item.size[1] + 2 * bleed) for item in items}
    options = []
    for plan in plans:
        turns = {
            s: plan.turned if fits(c[::-1] if plan.turned else c, plan.room) else not plan.turned
            for s, c in cells.items()
        }
        lying = {size: cell[::-1] if turns[size] else cell for size, cell in cells.items()}
        if all(fits(cell, plan.room) for cell in lying.values()):
            bins = pack([lying[item.size] for item in items], plan.room, gap)
            columns, rows = capacity(lying[items[0].size], plan.room, gap)
            forced = sum(turn != plan.turned for turn in turns.values())
            merit = len(bins), forced, -columns * rows if len(cells) == 1 else 0
            options.append((merit, plan, turns, bins))
    if not options:

        def homes(at: int) -> int:
            cell = cells[items[at].size]
            return sum(fits(cell, plan.room) or fits(cell[::-1], plan.room) for plan in plans)

        raise DoesNotFit(min(range(len(items)), key=homes))
    _, plan, turns, bins = min(options, key=lambda option: option[0])
    left, top, fold = _origin(plan, _block(bins, plan, gap, uniform=len(cells) == 1))
    sheets = []
    for cells_here in bins:
        fronts = tuple(
            Placement(
                at,
                Box(left + x + bleed, top + y + bleed, w - 2 * bleed, h - 2 * bleed),
                90 * turns[items[at].size],
                "front",
            )
            for at, (x, y, w, h) in cells_here
        )
        backed = [front for front in fronts if items[front.item].two_sided]
        if plan.fold:
            sheets.append(_folded(plan, fold, fronts, backed))
        else:
            sheets.append(Sheet(plan.page, "front", fronts, plan.bar))
            if layout == "duplex":
                sheets.append(_reverse(plan, backed, settings))
    return sheets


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


def _block(bins: list[list[tuple[int, Box]]], plan: _Plan, gap: float, uniform: bool) -> Size:
    """The space to centre: a full grid, so that part-filled sheets cut like full ones."""
    if uniform:
        _, _, width, height = bins[0][0][1]
        columns, rows = capacity((width, height), plan.room, gap)
        return columns * (width + gap) - gap, rows * (height + gap) - gap
    boxes = [box for cells in bins for _, box in cells]
    return max(box.right for box in boxes), max(plan.room[1] - 24, *(box.bottom for box in boxes))


def _origin(plan: _Plan, block: Size) -> tuple[float, float, float]:
    """The block's corner, as near the middle of the page as the bar allows, and the fold."""
    width = 2 * (block[0] + FOLD_GAP) if plan.fold == "upright" else block[0]
    height = 2 * (block[1] + FOLD_GAP) if plan.fold == "level" else block[1]
    left = min((plan.page[0] - width) / 2, plan.area.right - width)
    top = min((plan.page[1] - height) / 2, plan.area.bottom - height)
    return left, top, left + width / 2 if plan.fold == "upright" else top + height / 2


def _mirrored(box: Box, sideways: bool, axis: float) -> Box:
    return (
        box._replace(x=2 * axis - box.right) if sideways else box._replace(y=2 * axis - box.bottom)
    )


def _behind(front: Placement, sideways: bool, axis: float, shift: Size = (0, 0)) -> Placement:
    """Positions mirror, never the art; it turns so as to be upright once cut."""
    x, y, width, height = _mirrored(front.box, sideways, axis)
    rotation = (-front.rotation if sideways else 180 - front.rotation) % 360
    return Placement(front.item, Box(x + shift[0], y + shift[1], width, height), rotation, "back")


def _reverse(plan: _Plan, backed: list[Placement], settings: Settings) -> Sheet:
    width, height = plan.page
    sideways = (settings.flip == "long") == (height >= width)
    axis = width / 2 if sideways else height / 2
    backs = tuple(_behind(front, sideways, axis, settings.back_offset) for front in backed)
    return Sheet(plan.page, "back", backs, _mirrored(plan.bar, sideways, axis))


def _folded(
    plan: _Plan, at: float, fronts: tuple[Placement, ...], backed: list[Placement]
) -> Sheet:
    upright, area = plan.fold == "upright", plan.area
    line = (at, area.y, at, area.bottom) if upright else (area.x, at, area.right, at)
    backs = (_behind(front, upright, at) for front in backed)
    return Sheet(plan.page, "front", (*fronts, *backs), plan.bar, line)
