"""Drawing sheets: faces, marks, tiles and the check bar."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from pnpress._internal.base.geometry import (
    Box,
    Path,
    ellipse,
    path_data,
    placing,
    polyline,
    rectangle,
)
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.marks import crop_marks
from pnpress._internal.impose.saddle import saddle_order
from pnpress._internal.impose.sections import Imposed
from pnpress._internal.impose.sheets import Sheet
from pnpress._internal.impose.tiles import CAPTION, OVERLAP, Tile, alignment_marks
from pnpress._internal.model.settings import Format, Settings
from pnpress._internal.render.outlines import plain_outline
from pnpress._internal.render.pieces import Piece
from pnpress._internal.render.studio import Studio
from pnpress._internal.typeset.scene import Group, Node, Paint, Scene, Shape, Stroke, moved

_MARK = Stroke(Paint("#000000"), 0.3)
_CUT = Stroke(Paint("#8c8c8c"), 0.25)  # shows on dark frames and on white
_FOLD = Stroke(Paint("#000000"), 0.4, (5, 2, 1, 2))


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
    bars: dict[Size, Scene] = {}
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
        yield Scene(*sheet.size, (*nodes, *lines, check_bar(studio, sheet.bar, caption, bars)))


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


def check_bar(studio: Studio, box: Box, caption: dict[str, Any], drawn: dict[Size, Scene]) -> Group:
    """`drawn` keeps the bar itself, which is the same on every sheet."""
    level = box.width > box.height
    size = (box.width, box.height) if level else (box.height, box.width)
    if size not in drawn:
        drawn[size] = studio.scene("check-bar.svg.j2", size, {})
    words = studio.scene("sheet.svg.j2", size, caption)
    return Group((drawn[size], *words.nodes), placing(box, 0 if level else 270))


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
