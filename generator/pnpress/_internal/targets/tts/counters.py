"""Every piece that is no card, as the kind of object that suits it, in a bag of its copies."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pnpress._internal.base.geometry import Box, placing, rectangle
from pnpress._internal.base.lengths import INCH, Size, numeral
from pnpress._internal.base.offsets import subpaths
from pnpress._internal.base.shapes import heading
from pnpress._internal.model.dials import Dial
from pnpress._internal.model.names import plain_words
from pnpress._internal.render.pieces.faces import clipped, cut_out
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.targets.tts.objects import DPI, MOST_PIXELS, Images, Json, Pose, Thing
from pnpress._internal.typeset.scene import Group, Node, Scene, moved
from pnpress._internal.write.png import at_dpi

# Sizes at a scale of 1. The game's maker gives none of them.
_TILE_SIDE = 2 * INCH  # its shorter one, on which players agree
_TOKEN_SIDE = 3.7 * INCH  # of a square image, as one player worked it out
_FIGURE_BASE = INCH  # a guess
_BAG = 2.5 * INCH, 2.5 * INCH

_BOX, _HEX, _CIRCLE = 0, 1, 2  # the types of tile
_THICKNESS = 0.1
_TILE_BLEED = 3
_CLEAR_BORDER = 0.02  # of a token's side; the maker advises one, so that it is cut out well


def bags(pieces: Sequence[Piece], images: Images) -> Iterator[Thing]:
    contents: dict[tuple[str, str], list[Json]] = {}
    for _, group in groupby(pieces, lambda piece: id(piece.record)):
        parts = [*group]
        if isinstance(dial := parts[0].record, Dial) and len(parts) == 2:
            face, wheel = parts
            made = [(str(dial.name), face, _dial(dial, face, wheel, images))]
        else:
            made = [(part.name, part, _counter(part, images)) for part in parts]
        for name, piece, counter in made:
            contents.setdefault((piece.kind.family, name), []).extend([counter] * piece.copies)
    for (_, name), counters in contents.items():
        yield Thing({"Name": "Bag", "Nickname": name, "ContainedObjects": counters}, Pose(), _BAG)


def is_estimated(piece: Piece) -> bool:
    """Whether it becomes an object whose size in the game is in doubt."""
    is_tile = isinstance(piece.record, Dial) or _tile_type(piece.outline) is not None
    return bool(_figure_faces(piece.outline)) or not is_tile


def _counter(piece: Piece, images: Images) -> Json:
    """The game cuts a tile to one of its own shapes, and a token to its image's transparency."""
    if faces := _figure_faces(piece.outline):
        return _figure(piece, *faces, images)
    sides = {"": piece.front, "-back": piece.back} if piece.back else {"": piece.front}
    if (shape := _tile_type(piece.outline)) is None:
        # A token has one image, so its back is a second state.
        return _with_states([_token(piece, side, end, images) for end, side in sides.items()])
    size = piece.outline.size
    frame = size if shape == _BOX else (max(size), max(size))
    faces_shown = (
        _add(images, piece, end, _centred((clipped(piece, side, _TILE_BLEED),), size, frame))
        for end, side in sides.items()
    )
    return _tile(piece.title, shape, frame, [*faces_shown]) | _described(size)


def _tile_type(outline: Outline) -> int | None:
    if outline.fills_its_box:
        return _BOX
    return {"hex": _HEX, "circle": _CIRCLE}.get(outline.shape)


def _tile(name: str, shape: int, size: Size, addresses: Sequence[str]) -> Json:
    """`addresses` are of its top, and of its bottom if that differs."""
    form = {"Type": shape, "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    image = {"ImageURL": addresses[0], "ImageSecondaryURL": addresses[-1], "CustomTile": form}
    return _object("Custom_Tile", name, Pose(min(size) / _TILE_SIDE), image)


def _token(piece: Piece, side: Scene, end: str, images: Images) -> Json:
    """Its image is square, since it is not known how the game sizes any other."""
    size = piece.outline.size
    width = max(size) * (1 + 2 * _CLEAR_BORDER)
    square = _centred(cut_out(piece, side).nodes, size, (width, width))
    form = {"Thickness": _THICKNESS, "MergeDistancePixels": 5, "Stackable": False}
    image = {"ImageURL": _add(images, piece, end, square, transparent=True), "CustomToken": form}
    return _object("Custom_Token", piece.title, Pose(width / _TOKEN_SIDE), image) | _described(size)


def _figure_faces(outline: Outline) -> tuple[Box, Box] | None:
    """A standee's front and back, which lie below and above its middle fold."""
    if outline.shape != "standee" or not outline.folds:
        return None
    width = outline.size[0]
    top, middle, bottom = sorted(fold[0][1][1] for fold in subpaths(outline.folds))
    return Box(0, middle, width, bottom - middle), Box(0, top, width, middle - top)


def _figure(piece: Piece, front: Box, back: Box, images: Images) -> Json:
    def face(box: Box, rotation: int, end: str) -> str:
        upright = Box(0, 0, box.width, box.height)
        nodes = moved(piece.front.nodes, -box.x, -box.y)
        shown = Group(nodes, placing(upright, rotation), rectangle(upright))
        return _add(images, piece, end, Scene(box.width, box.height, (shown,)))

    image = {"ImageURL": face(front, 0, ""), "ImageSecondaryURL": face(back, 180, "-back")}
    pose = Pose(front.width / _FIGURE_BASE, stands=True)
    return _object("Figurine_Custom", piece.title, pose, image) | _described(front[2:])


def _dial(dial: Dial, face: Piece, wheel: Piece, images: Images) -> Json:
    """A round tile with a state for each value: the face, over the wheel turned to show it."""
    size = wheel.outline.size
    middle = size[0] / 2
    under = moved((clipped(wheel, wheel.front, _TILE_BLEED, shared=True),), -middle, -middle)
    over = _centred(cut_out(face, face.front).nodes, face.outline.size, size)
    states = []
    for at, value in enumerate(dial.values):
        cos, sin = heading(360 * at / len(dial.values))
        turned = Group(under, (cos, sin, -sin, cos, middle, middle))
        address = _add(images, face, f"/{at + 1}", Scene(*size, (turned, over)))
        states.append(_tile(f"{dial.name}: {plain_words(value)}", _CIRCLE, size, [address]))
    return _with_states([state | _described(size) for state in states])


def _with_states(states: Sequence[Json]) -> Json:
    """The first, holding the others by their numbers, which count from 1."""
    first, *others = states
    numbered = {str(number): state for number, state in enumerate(others, 2)}
    return first | {"States": numbered} if numbered else first


def _object(kind: str, name: str, pose: Pose, image: object) -> Json:
    return {"Name": kind, "Nickname": name, "Transform": pose.transform(), "CustomImage": image}


def _described(size: Size) -> Json:
    """Its true size, in the units of the game's line tool."""
    return {"Description": " x ".join(numeral(side, "in") for side in size) + " in"}


def _centred(nodes: tuple[Node, ...], size: Size, frame: Size) -> Scene:
    return Scene(*frame, moved(nodes, (frame[0] - size[0]) / 2, (frame[1] - size[1]) / 2))


def _add(images: Images, piece: Piece, end: str, scene: Scene, transparent: bool = False) -> str:
    """An image named for the piece, with this `end` to its name."""
    dpi = min(DPI, int(MOST_PIXELS * INCH / max(scene.width, scene.height)))
    name = f"{piece.kind.section}/{piece.stem}{end}.png"
    return images.add(at_dpi(name, scene, dpi, transparent))
