"""For a Cricut's Print Then Cut, which prints an image and cuts around all that is opaque."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.base.geometry import Box, figure, placing
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.impose.items import Item, Room, Spacing
from pnpress._internal.impose.nesting import nest
from pnpress._internal.impose.polygons import hull
from pnpress._internal.impose.sheets import best_packing
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.formats import PAPERS, Format
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.faces import cut_out
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.sheets.instructions import ONE_SIDED
from pnpress._internal.targets.target import Delivery, Destination, LeftOut, Scope, Target
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.write.manifest import Manifest, PieceEntry, PlacementEntry, PrintEntry
from pnpress._internal.write.png import Bitmap, at_dpi

_DPI = 300
_PAPERS = ("a4", "letter", "legal", "a3")
# The size that Cricut quotes is 0.53" in from each edge, but its marks take the corners of that.
_MARGIN = 7 / 8 * INCH  # to the rectangle that is clear of them
_LEAST_GAP = INCH / 8  # room for the bleed that Design Space adds

_Side = Literal["front", "back"]


class _Face(NamedTuple):
    """One side of a piece, which is cut out on its own."""

    piece: Piece
    scene: Scene


class _Laid(NamedTuple):
    """A face in an image, from that image's top left corner."""

    scene: Scene
    box: Box
    rotation: int


class _Image(NamedTuple):
    """A sheet's worth of faces, cropped to them, as Design Space would crop it."""

    name: str
    side: _Side
    size: Size
    laid: tuple[_Laid, ...]
    pieces: list[list[Piece]]  # for each time that it is printed, whose each face is


def _files(edition: Edition, destination: Destination) -> Delivery:
    settings = edition.settings
    area, gap = _area(settings.paper), max(settings.gap, _LEAST_GAP)
    fitting = [piece for piece in edition.pieces if Room(area).holds(piece.outline.size)]
    images: list[_Image] = []
    for kind in dict.fromkeys(piece.kind for piece in fitting):
        own = [piece for piece in fitting if piece.kind is kind]
        fronts = [_Face(piece, piece.front) for piece in own]
        images += _images(kind.plural, "front", fronts, area, gap)
        if settings.layout != "fronts":
            backs = [_Face(piece, piece.back) for piece in own if piece.back]
            images += _images(f"{kind.plural}-backs", "back", backs, area, gap)
    paper = settings.paper.name.capitalize()
    limit = (
        f"must fit {_inches(area, ' x ')} inches for a Cricut on {paper}, and nothing is ever "
        "scaled; use larger paper, or print it with build"
    )
    too_large = [p for p in edition.pieces if not Room(area).holds(p.outline.size)]
    return Delivery(
        _manifest(fitting, images, paper),
        [*_notes(fitting, images, paper, destination)] if images else [],
        bitmaps=_bitmaps(images),
        left_out=[LeftOut(piece.title, f"a {piece.kind.name} {limit}") for piece in too_large],
    )


def _area(paper: Format) -> Size:
    """The largest image, to a hundredth of an inch."""
    if not any(math.dist(paper.size, PAPERS[name]) < 1 for name in _PAPERS):
        hint = f"use --paper {', '.join(_PAPERS[:-1])} or {_PAPERS[-1]}"
        raise UsageError(f"it is not known what a Cricut cuts on {paper.name}", hint)
    width, height = (math.floor((side - 2 * _MARGIN) / INCH * 100 + 1e-6) for side in paper.size)
    return width * INCH / 100, height * INCH / 100


def _images(
    stem: str, side: _Side, faces: Sequence[_Face], area: Size, gap: float
) -> Iterator[_Image]:
    """Every copy of these faces. Sheets that come out alike are one image, printed again."""
    if not faces:
        return
    copies = [face for face in faces for _ in range(face.piece.copies)]
    items = {face: _item(face, gap) for face in faces}
    rooms = [Room(area), Room(area, turned=True)]
    _, packing = best_packing([items[face] for face in copies], rooms, (on_shelves, nest))
    alike: dict[tuple[Size, tuple[_Laid, ...]], list[list[Piece]]] = {}
    for placements, _ in packing.sheets:
        x, y, width, height = reduce(Box.joined, (placed.box for placed in placements))
        laid = tuple(
            _Laid(copies[at].scene, box.moved(-x, -y), rotation)
            for at, box, rotation, _, _ in placements
        )
        pieces = [copies[placed.item].piece for placed in placements]
        alike.setdefault(((width, height), laid), []).append(pieces)
    for number, ((size, laid), prints) in enumerate(alike.items(), 1):
        again = f"_print-{len(prints)}-times" if len(prints) > 1 else ""
        yield _Image(f"{stem}-{number}_{_inches(size, 'x')}in{again}.png", side, size, laid, prints)


def _item(face: _Face, gap: float) -> Item:
    outline = face.piece.outline_of(face.scene)
    return Item(outline.size, spacing=Spacing(gap=gap), hull=hull(outline.polygon))


def _inches(size: Size, between: str) -> str:
    return between.join(figure(side / INCH) for side in size)


def _bitmaps(images: Sequence[_Image]) -> list[Bitmap]:
    cut: dict[Scene, Scene] = {}  # so that a file holds a face that recurs only once
    bitmaps = []
    for name, _, size, laid, prints in images:
        nodes = []
        for (scene, box, rotation), piece in zip(laid, prints[0], strict=True):
            if scene not in cut:
                cut[scene] = cut_out(piece, scene)
            nodes.append(Group((cut[scene],), placing(box, rotation)))
        bitmaps.append(at_dpi(name, Scene(*size, tuple(nodes)), _DPI, transparent=True))
    return bitmaps


def _manifest(pieces: Sequence[Piece], images: Sequence[_Image], paper: str) -> Manifest:
    placements: dict[Piece, list[PlacementEntry]] = {piece: [] for piece in pieces}
    for name, side, _, laid, prints in images:
        for owners in prints:
            for (_, box, rotation), piece in zip(laid, owners, strict=True):
                box_pt = [round(number, 3) for number in box]
                entry = PlacementEntry(file=name, side=side, box_pt=box_pt, rotation=rotation)
                placements[piece].append(entry)
    entries = [
        PieceEntry(kind=piece.kind.family, name=piece.title, copies=piece.copies, placements=own)
        for piece, own in placements.items()
    ]
    to_print = [
        PrintEntry(
            file=image.name,
            sheets=len(image.pieces),
            paper=paper,
            orientation="portrait",
            sides=ONE_SIDED,
        )
        for image in images
    ]
    return Manifest(pieces=entries, print=to_print)


def _notes(
    pieces: Sequence[Piece], images: Sequence[_Image], paper: str, destination: Destination
) -> Iterator[str]:
    sheets = Counter(image.side for image in images for _ in image.pieces)
    total, first = sheets.total(), images[0]
    yield (
        f"Upload each image in {destination.folder} to Design Space for Print Then Cut, with its "
        f"page size set to {paper}: {total} sheet{'' if total == 1 else 's'} in all, at {_DPI} dpi."
    )
    yield (
        "It guesses the scale, so set each image's width to the first number in its name, and "
        f"check that its height is then the second: {first.name} is {_inches(first.size, ' x ')} "
        "inches. Leave its bleed on, and print at 100%."
    )
    if sheets["back"]:
        yield (
            f"It prints on one side, so backs are cut on {sheets['back']} of those sheets, to be "
            "glued to their fronts. --layout fronts leaves them out."
        )
    if any(piece.outline.folds or piece.outline.slits for piece in pieces):
        yield "An image can't mark folds or slits for the machine: score and cut those by hand."


CRICUT = Target(
    "cricut",
    _files,
    Scope(sheets=False, documents=False),
    # Line work has no ground to cut around. The margin is for boxes, which are made to fit it.
    settings={"template_style": "full", "margin": _MARGIN, "marks": "none"},
    heeds=("paper", "gap"),
)
