"""Pieces on paper: imposing them, and drawing each sheet with its marks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pnpress import _limits
from pnpress._compose.outlines import plain_outline
from pnpress._compose.pieces import Piece
from pnpress._compose.studio import Studio
from pnpress._diagnostics import BuildError, fault, quoted
from pnpress._impose.marks import crop_marks
from pnpress._impose.saddle import saddle_order
from pnpress._impose.sheets import DoesNotFit, Item, Sheet, impose, largest_room
from pnpress._impose.tiles import CAPTION, OVERLAP, Tile, alignment_marks, tiles
from pnpress._model.lengths import MM, Size
from pnpress._model.settings import PAPERS, Format, Settings
from pnpress._scene import Group, Node, Paint, Scene, Shape, Stroke, moved
from pnpress._scene.geometry import Box, Path, ellipse, path_data, placing, polyline, rectangle

_MARK = Stroke(Paint("#000000"), 0.3)
_CUT = Stroke(Paint("#8c8c8c"), 0.25)  # shows on dark frames and on white
_FOLD = Stroke(Paint("#000000"), 0.4, (5, 2, 1, 2))


class Copy(NamedTuple):
    """One thing to place: a copy of a piece, or one tile of that copy."""

    piece: Piece
    tile: Tile | None = None


@dataclass(frozen=True)
class Imposed:
    section: str
    copies: list[Copy]
    sheets: list[Sheet]
    bleed: float

    @property
    def two_sided(self) -> bool:
        return any(sheet.side == "back" for sheet in self.sheets)

    @cached_property
    def paper_count(self) -> int:
        return sum(sheet.side == "front" for sheet in self.sheets)

    def with_blank_backs(self) -> "Imposed":
        """For a file that is printed on both sides."""
        if self.two_sided:
            return self
        pairs = ((sheet, replace(sheet, side="back", placements=())) for sheet in self.sheets)
        return replace(self, sheets=[sheet for pair in pairs for sheet in pair])

    def placements(self, file: str, first_page: int = 1) -> Iterator[tuple[Piece, dict[str, Any]]]:
        """As the manifest gives them."""
        for page, sheet in enumerate(self.sheets, first_page):
            for at, box, rotation, side in sheet.placements:
                piece, tile = self.copies[at]
                if tile:
                    box = Box(0, 0, *tile.window[2:]).under(placing(box, rotation))
                entry = {
                    "file": file,
                    "page": page,
                    "side": side,
                    "box_pt": _rounded(box),
                    "rotation": rotation,
                }
                if tile:
                    entry["tile"] = {
                        "row": tile.row + 1,
                        "column": tile.column + 1,
                        "window_pt": _rounded(tile.window),
                    }
                if piece.number:
                    entry["number"] = piece.number
                yield piece, entry


@lru_cache(1024)
def _rounded(box: Box) -> list[float]:
    return [round(number, 3) for number in box]


def _spacing(section: str, settings: Settings) -> tuple[float, float]:
    """The bleed and the gap."""
    if section == "templates":
        return 0, max(settings.gap, 3 * MM)
    if section == "tokens" and settings.token_layout == "punch":
        return max(settings.bleed, MM), max(settings.gap, 3 * MM)
    return settings.bleed, settings.gap


def _imposed(section: str, pieces: Sequence[Piece], settings: Settings) -> Imposed:
    copies: list[Copy] = []
    for piece in pieces:
        parts = tiles(piece.outline.size, largest_room(settings)) if section == "templates" else []
        if len(copies) + len(parts) * piece.copies > _limits.COPIES:
            raise _too_many_pages(piece)
        copies += ([Copy(piece, tile) for tile in parts] or [Copy(piece)]) * piece.copies
    items = [
        Item(tile.size if tile else piece.outline.size, bool(piece.back)) for piece, tile in copies
    ]
    bleed, gap = _spacing(section, settings)
    try:
        return Imposed(section, copies, impose(items, settings, bleed, gap), bleed)
    except DoesNotFit as error:
        raise _Misfit(copies[error.item].piece) from None


class _Misfit(Exception):
    def __init__(self, piece: Piece) -> None:
        self.piece = piece


def _too_many_pages(piece: Piece) -> BuildError:
    message = f"this would print more than the limit of {_limits.PAGES} pages"
    return fault("limit", piece.record.place, message, "check its size and copies")


def impose_section(section: str, pieces: Sequence[Piece], settings: Settings) -> Imposed:
    try:
        imposed = _imposed(section, pieces, settings)
    except _Misfit as misfit:
        piece = misfit.piece
        width, height = (f"{side / MM:.0f}" for side in piece.outline.size)
        message = (
            f"{quoted(piece.name)} is {width} x {height} mm, which does not fit "
            f"{settings.paper.name} with this margin, bleed and layout, and nothing is ever scaled"
        )
        raise fault(
            "does-not-fit", piece.record.place, message, _paper_hint(piece, settings)
        ) from None
    if len(imposed.sheets) > _limits.PAGES:
        raise _too_many_pages(max(pieces, key=lambda piece: piece.copies))
    return imposed


def _paper_hint(piece: Piece, settings: Settings) -> str:
    twice = 2 if settings.layout == "gutterfold" else 1
    spare = 2 * (settings.margin + _spacing(piece.section, settings)[0]) / MM + 12
    sides = sorted(max(120, int(side / MM + spare + 1) * twice) for side in piece.outline.size)
    for name, size in PAPERS.items():
        try:
            _imposed(
                piece.section, [piece], settings.model_copy(update={"paper": Format(name, *size)})
            )
        except _Misfit:
            continue
        return f"it fits with --paper {name} ({name.capitalize()})"
    return f"it needs paper of about --paper {sides[0]}x{sides[1]}mm"


@lru_cache(256)
def _bled(shape: str, size: Size, bleed: float) -> Path:
    return plain_outline(shape, size, bleed).path


def face(piece: Piece, side: Scene, bleed: float = 0, shared: bool = False) -> Group:
    """A side of a piece, cut off at its outline or its bleed."""
    outline = piece.outline
    clip = _bled(outline.shape, outline.size, bleed) if bleed else outline.path
    return Group((side,) if shared else side.nodes, None, clip)


def sheet_scenes(imposed: Imposed, studio: Studio) -> Iterator[Scene]:
    settings, bleed = studio.settings, imposed.bleed
    uses = Counter(side for piece, _ in imposed.copies for side in (piece.front, piece.back))
    marks: dict[tuple[Box, ...], tuple[tuple[Node, ...], bool]] = {}
    cuts: dict[int, Shape] = {}
    number = 0
    for sheet in imposed.sheets:
        number += sheet.side == "front"
        fronts = tuple(placed.box for placed in sheet.placements if placed.side == "front")
        if fronts not in marks:
            marks[fronts] = _marks(fronts, sheet, imposed, settings)
        nodes, outlined = list(marks[fronts][0]), marks[fronts][1]
        lines = []
        for placed in sheet.placements:
            piece, tile = imposed.copies[placed.item]
            side = piece.back if placed.side == "back" and piece.back else piece.front
            matrix = placing(placed.box, placed.rotation)
            if tile:
                nodes.append(Group(_tile(piece, tile, studio), matrix))
                continue
            nodes.append(face(piece, side, bleed, uses[side] > 1)._replace(matrix=matrix))
            if outlined and placed.side == "front":
                path = piece.outline.path
                lines.append(Group((cuts.setdefault(id(path), Shape(path, None, _CUT)),), matrix))
        if sheet.fold:
            lines.append(Group((Shape(polyline([sheet.fold[:2], sheet.fold[2:]]), None, _FOLD),)))
        caption = {
            "section": imposed.section,
            "number": number,
            "count": imposed.paper_count,
            "side": sheet.side,
        }
        yield Scene(*sheet.size, (*nodes, *lines, check_bar(studio, sheet.bar, caption)))


def _marks(
    trims: Sequence[Box], sheet: Sheet, imposed: Imposed, settings: Settings
) -> tuple[tuple[Node, ...], bool]:
    """The crop marks, and whether cut lines are drawn too: on tokens, and where marks lack room."""
    if settings.marks == "none" or imposed.section == "templates" or not trims:
        return (), False
    if (
        len({(round(trim.width, 2), round(trim.height, 2)) for trim in trims}) > 1
    ):  # rows of mixed sizes share no long cuts
        return (), True
    printable = Box(0, 0, *sheet.size).grown(-settings.margin)
    lines, complete = crop_marks(trims, imposed.bleed, printable, sheet.bar)
    path = tuple(segment for line in lines for segment in polyline([line[:2], line[2:]]))
    outlined = settings.marks == "lines" or imposed.section != "cards" or not complete
    return (Shape(path, None, _MARK),) if path else (), outlined


def check_bar(studio: Studio, box: Box, caption: dict[str, Any]) -> Group:
    level = box.width > box.height
    size = (box.width, box.height) if level else (box.height, box.width)
    scene = studio.scene("check-bar.svg.j2", size, caption)
    return Group(scene.nodes, placing(box, 0 if level else 270))


def _tile(piece: Piece, tile: Tile, studio: Studio) -> tuple[Node, ...]:
    window = tile.window
    crosses = tuple(
        segment
        for x, y in alignment_marks(tile)
        for part in (
            polyline([(x - 7, y), (x + 7, y)]),
            polyline([(x, y - 7), (x, y + 7)]),
            ellipse(x, y, 3.5, 3.5),
        )
        for segment in part
    )
    # Trim along these lines, and lay the tile over its left and upper neighbours.
    x, y = window.x + OVERLAP / 2, window.y + OVERLAP / 2
    seams = polyline([(x, window.y), (x, window.bottom)]) * (tile.column > 0)
    seams += polyline([(window.x, y), (window.right, y)]) * (tile.row > 0)
    drawn = [
        Shape(path, None, stroke) for path, stroke in ((crosses, _MARK), (seams, _FOLD)) if path
    ]
    art = Group(
        (face(piece, piece.front, shared=True), *drawn),
        (1, 0, 0, 1, -window.x, -window.y),
        rectangle(window),
    )
    given = {
        "name": piece.name,
        "tile": tile,
        "size": piece.outline.size,
        "edge": path_data(piece.outline.path),
    }
    caption = studio.scene("tile.svg.j2", (tile.size[0], CAPTION), given)
    return art, *moved(caption.nodes, 0, window.height)


def saddle_stitched(pages: Sequence[Scene], paper: Format) -> Iterator[Scene]:
    middle = paper.height / 2
    for left, right in saddle_order(len(pages)):
        first, second = pages[left - 1], pages[right - 1]
        top, clip = (
            (paper.width - first.height) / 2,
            rectangle(Box(0, 0, first.width, first.height)),
        )
        halves = ((first, middle - first.width), (second, middle))
        yield Scene(
            paper.height,
            paper.width,
            tuple(Group(p.nodes, (1, 0, 0, 1, x, top), clip) for p, x in halves),
        )
