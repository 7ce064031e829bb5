"""Where a card shows a photo, so that the browser can move it there as it would print."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from pnpress._internal.base.framing import MOST_ZOOM, Focus
from pnpress._internal.base.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Path,
    multiply,
    path_data,
    transformed,
)
from pnpress._internal.typeset.scene import Group, Node, Picture, Scene, leaves
from pnpress._internal.write.svg import write_svg


class Window(TypedDict):
    """For casts/framing.js. Lengths are in points."""

    matrix: Matrix  # from the photo's own coordinates, those of `box` and `placed`, to the card's
    box: Box  # what the photo must cover
    placed: Box  # where all of it lies now
    aim: Focus
    most_zoom: float
    clips: list[str]  # path data, on the card
    over: str  # an SVG image of the card, with only what is drawn on top of the photo


class _Found(NamedTuple):
    """A picture within a scene."""

    picture: Picture
    matrix: Matrix
    clips: tuple[Path, ...]
    over: tuple[Node, ...]

    @property
    def box(self) -> Box:
        (x, y, width, height), seen = self.picture.box, self.picture.seen
        return Box(
            x + seen.x * width, y + seen.y * height, seen.width * width, seen.height * height
        )


def window_of(scene: Scene, digest: str) -> Window | None:
    """The largest place that the picture with that digest has, in colour or in grey."""
    uses = (use for use in _pictures(scene.nodes, IDENTITY, (), ()) if _is(use.picture, digest))
    if not (found := max(uses, key=lambda use: use.box.width * use.box.height, default=None)):
        return None
    return Window(
        matrix=found.matrix,
        box=found.box,
        placed=found.picture.box,
        aim=found.picture.aim,
        most_zoom=MOST_ZOOM,
        clips=[path_data(clip) for clip in found.clips],
        over=write_svg(Scene(scene.width, scene.height, found.over), "Frame").decode(),
    )


def _is(picture: Picture, digest: str) -> bool:
    return picture.raster.digest.removesuffix("g") == digest


def _pictures(
    nodes: tuple[Node, ...], matrix: Matrix, clips: tuple[Path, ...], over: tuple[Node, ...]
) -> Iterator[_Found]:
    """`matrix` and `clips` hold for these nodes, and `over` is drawn after them all."""
    for at, node in enumerate(nodes):
        if not any(isinstance(leaf, Picture) for leaf, _ in leaves((node,))):
            continue
        later = (Group(nodes[at + 1 :], matrix), *over)
        if isinstance(node, Picture):
            yield _Found(node, matrix, clips, later)
        elif isinstance(node, Group):
            inner = multiply(matrix, node.matrix) if node.matrix else matrix
            own = (transformed(node.clip, inner),) if node.clip else ()
            yield from _pictures(node.nodes, inner, (*clips, *own), later)
