"""Drawing sheets: faces, marks, tiles and the check bar."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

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
from pnpress._internal.impose.sheets import Sheet
from pnpress._internal.impose.tiles import CAPTION, OVERLAP, Tile, alignment_marks
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.pieces.faces import clipped
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Given, Renderer
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.typeset.scene import Group, Node, Paint, Scene, Shape, Stroke, moved

_MARK = Stroke(Paint("#000000"), 0.3)
_CUT = Stroke(Paint("#8c8c8c"), 0.25)  # shows on dark frames and on white
_FOLD = Stroke(Paint("#000000"), 0.4, (5, 2, 1, 2))
_CROSS_ARM = 7


class _Marks(NamedTuple):
    """The cutting guides of one sheet."""

    crop: tuple[Node, ...] = ()
    outlined: bool = False  # each piece's cut line is drawn too


def draw_sheets(imposed: Imposed, renderer: Renderer) -> Rendered:
    """A scene for each side of each sheet."""
    uses = Counter(side for piece, _ in imposed.copies for side in (piece.front, piece.back))
    captions = Captions(renderer)
    marks: dict[tuple[Box, ...], _Marks] = {}  # full sheets are all alike
    cuts: dict[int, Shape] = {}
    pages, number = [], 0
    for sheet in imposed.sheets:
        fronts = tuple(placed.box for placed in sheet.placements if placed.side == "front")
        if fronts not in marks:
            marks[fronts] = _marks(fronts, sheet, imposed, renderer.settings)
        crop, outlined = marks[fronts]
        faces: list[Node] = []
        lines: list[Node] = []
        for placed in sheet.placements:
            piece, tile = imposed.copies[placed.item]
            matrix = placing(placed.box, placed.rotation)
            if tile:
                faces.append(Group((_tile(piece, tile), *captions.under_tile(piece, tile)), matrix))
                continue
            side = piece.back if placed.side == "back" and piece.back else piece.front
            faces.append(
                clipped(piece, side, imposed.bleed, uses[side] > 1)._replace(matrix=matrix)
            )
            if outlined and placed.side == "front":
                path = piece.outline.path
                lines.append(Group((cuts.setdefault(id(path), Shape(path, None, _CUT)),), matrix))
        if sheet.fold:
            lines.append(Group((Shape(polyline([sheet.fold[:2], sheet.fold[2:]]), None, _FOLD),)))
        if sheet.side == "front":
            number += 1
        bar = captions.check_bar(
            sheet.bar, imposed.kind.plural, number, imposed.paper_count, sheet.side
        )
        pages.append(Scene(*sheet.size, (*crop, *faces, *lines, bar)))
    return combined(pages, captions.rendered)


def _marks(trims: Sequence[Box], sheet: Sheet, imposed: Imposed, settings: Settings) -> _Marks:
    if "none" in (settings.marks, imposed.kind.marks) or not trims:
        return _Marks()
    if len({(round(trim.width, 2), round(trim.height, 2)) for trim in trims}) > 1:
        return _Marks(outlined=True)  # rows of mixed sizes share no long cuts
    printable = Box(0, 0, *sheet.size).grown(-settings.margin)
    lines, complete = crop_marks(trims, imposed.bleed, printable, sheet.bar)
    path = tuple(segment for line in lines for segment in polyline([line[:2], line[2:]]))
    outlined = settings.marks == "lines" or imposed.kind.marks == "outline" or not complete
    return _Marks((Shape(path, None, _MARK),) if path else (), outlined)


class Captions:
    """The parts of some sheets that designs draw. `rendered` gathers what came of them."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._bars: dict[Size, Scene] = {}  # the bar itself is the same on every sheet
        self.rendered: list[Rendered] = []

    def _scene(self, design: str, size: Size, given: Given) -> Scene:
        self.rendered.append(rendered := self._renderer.scene(design, size, given))
        return rendered.scenes[0]

    def check_bar(self, box: Box, section: str, number: int, count: int, side: str) -> Group:
        """The lengths to measure, and what the sheet is."""
        level = box.width > box.height
        size = (box.width, box.height) if level else (box.height, box.width)
        if size not in self._bars:
            self._bars[size] = self._scene("check-bar.svg.j2", size, {})
        given = {"section": section, "number": number, "count": count, "side": side}
        words = self._scene("sheet.svg.j2", size, given)
        return Group((self._bars[size], *words.nodes), placing(box, 0 if level else 270))

    def under_tile(self, piece: Piece, tile: Tile) -> tuple[Node, ...]:
        """Its name, and the key for putting the tiles together."""
        size, edge = piece.outline.size, path_data(piece.outline.path)
        given = {"name": piece.name, "tile": tile, "size": size, "edge": edge}
        caption = self._scene("tile.svg.j2", (tile.size[0], CAPTION), given)
        return moved(caption.nodes, 0, tile.window.height)


def _tile(piece: Piece, tile: Tile) -> Group:
    """The part of a piece that a tile shows, with crosses to match and lines to trim along."""
    window = tile.window
    crosses: Path = ()
    for x, y in alignment_marks(tile):
        crosses += polyline([(x - _CROSS_ARM, y), (x + _CROSS_ARM, y)])
        crosses += polyline([(x, y - _CROSS_ARM), (x, y + _CROSS_ARM)])
        crosses += ellipse(x, y, _CROSS_ARM / 2, _CROSS_ARM / 2)
    # A tile is trimmed, and laid over its left and upper neighbours.
    seams: Path = ()
    left, top = window.x + OVERLAP / 2, window.y + OVERLAP / 2
    if tile.column:
        seams += polyline([(left, window.y), (left, window.bottom)])
    if tile.row:
        seams += polyline([(window.x, top), (window.right, top)])
    guides = [Shape(path, None, pen) for path, pen in ((crosses, _MARK), (seams, _FOLD)) if path]
    art = clipped(piece, piece.front, shared=True)
    return Group((art, *guides), (1, 0, 0, 1, -window.x, -window.y), rectangle(window))
