"""What a packer is given, and what it gives back."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from pnpress._internal.base.geometry import Box, Line, Matrix, Polygon, placing
from pnpress._internal.base.lengths import Size

SLACK = 1e-6  # Letter holds three rows of poker cards exactly
_SPARE_HEIGHT = 24.0  # mixed sizes start half of this below the top, not in the middle of the page


class Spacing(NamedTuple):
    """Around a piece on a sheet."""

    bleed: float = 0
    gap: float = 0  # from its bleed to the next


class Key(NamedTuple):
    """The place beside a tile that says how it joins the others. Its top faces the tile."""

    box: Box
    rotation: int = 0

    def under(self, matrix: Matrix, rotation: int) -> "Key":
        """Once its tile is placed by a matrix that turns it by `rotation`."""
        return Key(self.box.under(matrix), (self.rotation + rotation) % 360)


class Item(NamedTuple):
    """One copy of a piece, as far as its place on a sheet depends on it."""

    size: Size  # trimmed
    two_sided: bool = False
    spacing: Spacing = Spacing()
    shape: str = "rectangle"  # blocks know "hex" and "circle", and take any other as its box
    hull: Polygon = ()  # around its outline, for nesting; empty if it fills its box
    keys: tuple[Key, ...] = ()  # where its key may go, if it has one; first, below it

    @property
    def footprint(self) -> Box:
        """With its bleed and its key, from the corner of its trim."""
        if self.keys:
            return Box(0, 0, *self.size).joined(self.keys[0].box)
        across, down = self.spare
        return Box(-across, -down, self.size[0] + 2 * across, self.size[1] + 2 * down)

    @property
    def spare(self) -> Size:
        """How far its bleed reaches beyond its box: further at a hexagon's points."""
        bleed = self.spacing.bleed
        return bleed * self.size[0] / self.size[1] if self.shape == "hex" else bleed, bleed


class Placement(NamedTuple):
    """Where one face of an item lies. `item` is an index into the items."""

    item: int
    box: Box  # the trim
    rotation: int  # clockwise
    side: Literal["front", "back"] = "front"
    key: Key | None = None

    def moved(self, x: float, y: float) -> "Placement":
        key = self.key and self.key._replace(box=self.key.box.moved(x, y))
        return Placement(self.item, self.box.moved(x, y), self.rotation, self.side, key)


class Fronts(NamedTuple):
    """What a packer puts on one sheet, from the top left corner of the room."""

    placements: Sequence[Placement]
    guides: Sequence[Line] | None = None  # along its straight cuts; None leaves that to crop marks


class Packing(NamedTuple):
    """Every item, placed once."""

    sheets: Sequence[Fronts]
    extent: Size  # the part of the room to centre on the page
    demerits: tuple[int, ...] = ()  # what tells one packer's results apart, if sheets do not


class Room(NamedTuple):
    """The space for fronts on each sheet."""

    size: Size
    turned: bool = False  # pieces are to lie on their sides

    def holds(self, size: Size) -> bool:
        """Whether there is room for this size, one way round or the other."""
        return fits(size, self.size) or fits(size[::-1], self.size)

    def turns(self, size: Size) -> bool:
        """Whether this size lies on its side: as planned, unless only the other way fits."""
        as_planned = size[::-1] if self.turned else size
        return self.turned if fits(as_planned, self.size) else not self.turned

    def extent_of(self, boxes: Sequence[Box]) -> Size:
        """For mixed sizes, which are centred across the page but start near its top."""
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return right, max(self.size[1] - _SPARE_HEIGHT, bottom)


Packer = Callable[[Sequence[Item], Room], Packing]  # the room holds each item's footprint


def fits(size: Size, room: Size) -> bool:
    return size[0] <= room[0] + SLACK and size[1] <= room[1] + SLACK


def turning(box: Box, rotation: int) -> Matrix:
    """Turns a box by quarter turns, and puts its new top left corner at the origin."""
    size = (box.height, box.width) if rotation % 180 else (box.width, box.height)
    a, b, c, d, e, f = placing(Box(0, 0, *size), rotation)
    return a, b, c, d, e - a * box.x - c * box.y, f - b * box.x - d * box.y


def alike(items: Sequence[Item]) -> dict[Item, list[int]]:
    """The indexes of each distinct item, in the order of their first."""
    groups: dict[Item, list[int]] = {}
    for index, item in enumerate(items):
        groups.setdefault(item, []).append(index)
    return groups
