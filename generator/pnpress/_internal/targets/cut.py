"""Outlines for cutting machines, with their paths in millimetres."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem, UsageError
from pnpress._internal.base.geometry import (
    Box,
    Matrix,
    Path,
    multiply,
    placing,
    rectangle,
    transformed,
)
from pnpress._internal.base.lengths import MM, Size
from pnpress._internal.base.offsets import subpaths
from pnpress._internal.impose.registration import (
    Registration,
    idle_mark_settings,
    in_mm,
    registration,
)
from pnpress._internal.impose.sheets import Sheet
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.render.sheets.pens import REGISTRATION
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.targets.engraving import engraved
from pnpress._internal.targets.target import (
    Delivery,
    Destination,
    File,
    LeftOut,
    Scope,
    Target,
    bare_manifest,
)
from pnpress._internal.typeset.layout.colours import parse_colour
from pnpress._internal.typeset.scene import Group, Node, Paint, Scene, Shape, Stroke
from pnpress._internal.write.svg import write_svg

_TO_MM: Matrix = (1 / MM, 0, 0, 1 / MM, 0, 0)
_HAIRLINE = 0.025  # mm
COLOURS = {"cut_colour": "#ff0000", "score_colour": "#00a000", "engrave_colour": "#000000"}
_REFERENCE = Paint("#0000ff")
_MARKS_LAYER = "Regmarks"  # Inkscape's extension for these cutters never cuts a layer of this name

_Layers = dict[str, tuple[Node, ...]]  # in the order in which a machine should work them


class _Inks(NamedTuple):
    """A cutter's program tells its jobs apart by colour."""

    cut: Paint
    score: Paint
    engrave: Paint


class _Laid(NamedTuple):
    """An outline, and the matrix that takes it to its place in a file."""

    outline: Outline
    matrix: Matrix


def _files(edition: Edition, destination: Destination) -> Delivery:
    inks = _Inks(*(_ink(destination.options.get(*each)) for each in COLOURS.items()))
    files = [file for imposed in edition.imposed for file in _sheet_files(imposed, inks)]
    for piece in _wanted_whole(edition):
        name = f"{piece.kind.plural}/{piece.stem}.svg"
        files.append(File(name, partial(_whole_piece, piece, inks)))
    return Delivery(
        bare_manifest(edition),
        [*_notes(edition, destination)],
        files,
        warnings=idle_mark_settings(edition.settings),
        left_out=[*_tiled(edition.imposed)],
    )


def _ink(colour: str) -> Paint:
    try:
        return Paint(parse_colour(colour)[0])
    except Problem as problem:
        raise UsageError(problem.cause, problem.hint) from None


def _hairline(path: Path, ink: Paint) -> Shape:
    return Shape(path, None, Stroke(ink, _HAIRLINE))


def _square(x: float, y: float, side: float) -> tuple[Node, ...]:
    """Of known size, for checking what scale an importer guessed."""
    return (_hairline(rectangle(Box(x, y, side, side)), _REFERENCE),)


def _lines(laid: Sequence[_Laid], inks: _Inks) -> _Layers:
    """A piece may move once its edge is cut, so its folds, slits and holes come first."""
    folds = tuple(
        _hairline(transformed(outline.folds, matrix), inks.score)
        for outline, matrix in laid
        if outline.folds
    )
    cuts = tuple(
        _hairline(transformed(path, matrix), inks.cut)
        for outline, matrix in laid
        for path in subpaths(outline.slits + outline.holes + outline.path)
    )
    return {"score": folds, "cut": cuts} if folds else {"cut": cuts}


def _sheet_files(imposed: Imposed, inks: _Inks) -> Iterator[File]:
    """A file the size of the paper for each printed front, named for its page in the PDF."""
    for page, sheet in enumerate(imposed.sheets, 1):
        if laid := [*_to_cut(sheet, imposed)]:
            name = f"{imposed.kind.plural}-page-{page}"
            yield File(f"sheets/{name}.svg", partial(_sheet_file, name, sheet, laid, inks))


def _to_cut(sheet: Sheet, imposed: Imposed) -> Iterator[_Laid]:
    """A back is cut with its front, unless it lies beside it on a sheet that is not folded."""
    has_loose_backs = sheet.side == "front" and not sheet.fold
    for at, box, rotation, side, _ in sheet.placements:
        piece, tile = imposed.copies[at]
        if not tile and (side == "front" or has_loose_backs):
            outline = piece.outline if side == "front" else piece.outline.from_behind
            yield _Laid(outline, multiply(_TO_MM, placing(box, rotation)))


def _sheet_file(name: str, sheet: Sheet, laid: Sequence[_Laid], inks: _Inks) -> bytes:
    layers = _lines(laid, inks)
    if sheet.registration:  # the marks show the scale, and a square outside them can't be cut
        marks = (transformed(path, _TO_MM) for path in sheet.registration.paths(sheet.size))
        layers[_MARKS_LAYER] = tuple(Shape(path, REGISTRATION) for path in marks)
    else:
        layers["reference-5mm"] = _square(0.5, 0.5, 5)
    return write_svg(Scene(*sheet.size, ()), name, layers)


def _wanted_whole(edition: Edition) -> list[Piece]:
    """Those to engrave, and those of any other kind that may be larger than the paper."""
    plain = (piece for piece in edition.pieces if piece.kind.tiled and not piece.kind.engraved)
    return [*edition.line_art, *plain]


def _whole_piece(piece: Piece, inks: _Inks) -> bytes:
    """Untiled, a millimetre in from the corner, above the square."""
    width, height = piece.outline.size
    matrix = (*_TO_MM[:4], 1, 1)
    layers: _Layers = {}
    if piece.kind.engraved:
        drawing = engraved(piece.front, piece.outline.area, inks.engrave)
        layers["engrave"] = (Group(drawing, matrix),)
    layers |= _lines([_Laid(piece.outline, matrix)], inks)
    layers["reference-10mm"] = _square(1, height / MM + 4, 10)
    return write_svg(Scene(max(width + 2 * MM, 12 * MM), height + 15 * MM, ()), piece.name, layers)


def _tiled(sections: Sequence[Imposed]) -> Iterator[LeftOut]:
    for imposed in sections:
        why = (
            f"no file in sheets/ cuts a {imposed.kind.name} that is printed in tiles, so trim "
            f"those by hand; {imposed.kind.plural}/ has each outline whole"
        )
        yield from (LeftOut(piece.title, why) for piece, tile in imposed.copies if tile)


def _notes(edition: Edition, destination: Destination) -> Iterator[str]:
    settings = edition.settings
    yield f"The outlines in {destination.folder} match sheets built with the same print flags."
    if any(piece.outline.folds for piece in edition.pieces):
        yield "Set the lines of the layer 'score' to score, not to cut: they are folds."
    if marks := registration(settings):
        yield from _cutter_settings(marks, settings.paper.name.capitalize(), settings.paper.size)
        if settings.layout == "gutterfold" and any(piece.back for piece in edition.pieces):
            yield "Don't fold the sheets. Both faces are cut out, to be glued back to back."


def _cutter_settings(marks: Registration, paper: str, page: Size) -> Iterator[str]:
    form = "four Ls" if marks.four_ls else "a square and two Ls"
    across, down = (in_mm(side - 2 * marks.inset) for side in page)
    yield (
        f"In the cutter's program, set the page to {paper}, portrait, and turn on registration "
        f"marks: {form}, inset {in_mm(marks.inset)} on every side, length {in_mm(marks.length)}, "
        f"thickness {in_mm(marks.thickness)}. They are {across} apart across and {down} down."
    )
    yield (
        f"Each file's layer '{_MARKS_LAYER}' must lie on the program's own marks; don't cut it. "
        "Load each sheet front up, with its check bar on the right."
    )


CUT = Target(
    "cut",
    _files,
    Scope(documents=False, line_art=True),
    settings={"format": ("svg",)},
    options=tuple(COLOURS),
)
