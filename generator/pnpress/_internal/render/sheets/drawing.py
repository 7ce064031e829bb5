"""Drawing sheets: faces, marks, tiles and the check bar."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Line, path_data, placing, polyline
from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.items import Key
from pnpress._internal.impose.marks import crop_marks
from pnpress._internal.impose.sheets import BAR_LENGTH, Sheet
from pnpress._internal.impose.tiles import Tile
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.pieces.faces import clipped
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Given, Renderer
from pnpress._internal.render.sheets.pens import CUT, FOLD, MARK, REGISTRATION
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.render.sheets.tiling import tile_face
from pnpress._internal.typeset.scene import Group, Node, Scene, Shape, Stroke, moved

_SIDES_WIDTH = 46.0  # at the end of the bar, for "one-sided" or "two-sided"


class _Marks(NamedTuple):
    """The cutting guides of one sheet."""

    beneath: tuple[Node, ...] = ()  # crop marks, lines along straight cuts, or registration marks
    outlined: bool = False  # each piece's cut line is drawn too


def draw_sheets(imposed: Imposed, renderer: Renderer) -> Rendered:
    """A scene for each side of each sheet."""
    settings, kind = renderer.settings, imposed.kind
    uses = Counter(side for piece, _ in imposed.copies for side in (piece.front, piece.back))
    sides_differ = len({sheet.two_sided for sheet in imposed.sheets}) > 1
    captions = Captions(renderer)
    marks: dict[object, _Marks] = {}  # full sheets are all alike
    cuts: dict[int, Shape] = {}
    pages, number = [], 0
    for sheet in imposed.sheets:
        layout = (
            sheet.registration,
            sheet.guides,
            *(p.box for p in sheet.placements if p.side == "front"),
        )
        if layout not in marks:
            marks[layout] = _marks(sheet, imposed, settings)
        beneath, outlined = marks[layout]
        faces: list[Node] = []
        lines: list[Node] = []
        for placed in sheet.placements:
            piece, tile = imposed.copies[placed.item]
            matrix = placing(placed.box, placed.rotation)
            if tile and placed.key:
                faces.append(Group((tile_face(piece, tile),), matrix))
                faces.append(captions.tile_key(piece, tile, placed.key))
                continue
            side = piece.back if placed.side == "back" and piece.back else piece.front
            bleed = kind.spacing(settings, piece.outline).bleed
            faces.append(clipped(piece, side, bleed, uses[side] > 1)._replace(matrix=matrix))
            if outlined and placed.side == "front":
                cut = cuts.setdefault(id(piece.outline), Shape(piece.outline.cuts, None, CUT))
                lines.append(Group((cut,), matrix))
        if sheet.fold:
            lines.append(Group(_drawn([sheet.fold], FOLD)))
        if sheet.side == "front":
            number += 1
        caption = Caption(kind.plural, number, imposed.paper_count, sheet.side)
        bar = captions.check_bar(sheet.bar, caption, sheet.two_sided if sides_differ else None)
        pages.append(Scene(*sheet.size, (*beneath, *faces, *lines, bar)))
    return combined(pages, captions.rendered)


def _marks(sheet: Sheet, imposed: Imposed, settings: Settings) -> _Marks:
    if sheet.registration:  # a machine needs no other guides, and could take one for a mark
        paths = sheet.registration.paths(sheet.size)
        return _Marks(tuple(Shape(path, REGISTRATION) for path in paths))
    fronts = [placed for placed in sheet.placements if placed.side == "front"]
    if "none" in (settings.marks, imposed.kind.marks) or not fronts:
        return _Marks()
    if any(placed.key for placed in fronts):  # a tile is trimmed on its own lines
        return _Marks(outlined=True)
    if sheet.guides is not None:
        return _Marks(_drawn(sheet.guides, CUT), outlined=True)
    trims = [placed.box for placed in fronts]
    if len({(round(trim.width, 2), round(trim.height, 2)) for trim in trims}) > 1:
        return _Marks(outlined=True)  # rows of mixed sizes share no long cuts
    printable = Box(0, 0, *sheet.size).grown(-settings.margin)
    bleed = imposed.kind.spacing(settings, imposed.copies[fronts[0].item].piece.outline).bleed
    lines, complete = crop_marks(trims, bleed, printable, sheet.bar)
    outlined = settings.marks == "lines" or imposed.kind.marks == "outline" or not complete
    return _Marks(_drawn(lines, MARK), outlined)


def _drawn(lines: Iterable[Line], pen: Stroke) -> tuple[Node, ...]:
    path = tuple(segment for line in lines for segment in polyline([line[:2], line[2:]]))
    return (Shape(path, None, pen),) if path else ()


class Caption(NamedTuple):
    """What a sheet is."""

    section: str
    number: int
    total: int
    side: str


class Captions:
    """The parts of some sheets that designs draw. `rendered` gathers what came of them."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._bars: dict[Size, Scene] = {}  # the bar itself is the same on every sheet
        self.rendered: list[Rendered] = []

    def _scene(self, design: str, size: Size, given: Given) -> Scene:
        self.rendered.append(rendered := self._renderer.scene(design, size, given))
        return rendered.scenes[0]

    def check_bar(self, box: Box, caption: Caption, two_sided: bool | None = None) -> Group:
        """The lengths to measure, what the sheet is, and if asked, whether it has a back."""
        level = box.width > box.height
        length, height = size = (box.width, box.height) if level else (box.height, box.width)
        if size not in self._bars:
            self._bars[size] = self._scene("check-bar.svg.j2", size, {})
        sides: tuple[Node, ...] = ()
        # This has a design of its own, so that it shows beside a caption that a pack has stored.
        if two_sided is not None and length >= BAR_LENGTH + _SIDES_WIDTH:
            length -= _SIDES_WIDTH
            note = self._scene("sides.svg.j2", (_SIDES_WIDTH, height), {"two_sided": two_sided})
            sides = moved(note.nodes, length, 0)
        section, number, total, side = caption
        given = {"section": section, "number": number, "count": total, "side": side}
        words = self._scene("sheet.svg.j2", (length, height), given)
        return Group((self._bars[size], *words.nodes, *sides), placing(box, 0 if level else 270))

    def tile_key(self, piece: Piece, tile: Tile, key: Key) -> Group:
        """A tile's name, and how the tiles go together."""
        size, edge = piece.outline.size, path_data(piece.outline.path)
        given = {"name": piece.name, "tile": tile, "size": size, "edge": edge}
        design = "tile-outline.svg.j2" if piece.line_work else "tile.svg.j2"
        width, height = key.box[2:]
        scene = self._scene(
            design, (height, width) if key.rotation % 180 else (width, height), given
        )
        return Group(scene.nodes, placing(*key))
