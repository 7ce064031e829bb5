"""What layout produces and exporters draw: immutable nodes, in points, with y downwards."""

from __future__ import annotations

import hashlib
import marshal
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from pnpress._internal.base.cache import content_digest, key_of
from pnpress._internal.base.framing import CENTRE, Focus
from pnpress._internal.base.geometry import IDENTITY, Box, Matrix, Path, multiply
from pnpress._internal.typeset.scene.gradients import Gradient
from pnpress._internal.typeset.scene.rasters import WHOLE, Raster
from pnpress._internal.typeset.text.shaping import SOFT_HYPHEN, Word

# A power of two, since designs' decimals often lie just halfway between two decimal steps.
_STEPS_A_POINT = 1 << 16
_TEXT = attrgetter("text")


class Paint(NamedTuple):
    """A flat colour; or on a Shape a gradient, which that colour can stand for."""

    colour: str  # #rrggbb
    opacity: float = 1.0
    gradient: Gradient | None = None

    def __repr__(self) -> str:
        """Digests are made of this, so a flat colour's must stay as stored manifests have it."""
        more = f", gradient={self.gradient!r}" if self.gradient else ""
        return f"Paint(colour={self.colour!r}, opacity={self.opacity!r}{more})"


class Stroke(NamedTuple):
    """How a line is drawn."""

    paint: Paint
    width: float = 1.0
    dashes: tuple[float, ...] = ()
    cap: str = "butt"
    join: str = "miter"


@dataclass(frozen=True, eq=False)
class Shape:
    """A path, filled, stroked or both."""

    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    is_lettering: bool = False  # whether it only dresses the letters of a Run

    @property
    def gradients(self) -> list[Gradient]:
        paints = self.fill, self.stroke.paint if self.stroke else None
        return [paint.gradient for paint in paints if paint and paint.gradient]

    @cached_property
    def digest(self) -> str:
        parts = [self.path, repr((self.fill, self.stroke)), self.even_odd]
        return _hash([*parts, "lettering"] if self.is_lettering else parts)

    @cached_property
    def look(self) -> str:
        letters, numbers = _flattened(self.path)
        return _hash([letters, _rounded(numbers), repr((self.fill, self.stroke)), self.even_odd])


class Run(NamedTuple):
    """Words of one font on one baseline."""

    x: float
    y: float
    size: float
    paint: Paint
    spacing: float
    words: tuple[Word, ...]
    width: float  # with any space at its end
    source: int  # the number of the design's element that it was set from

    @property
    def text(self) -> str:
        return "".join(map(_TEXT, self.words))

    @property
    def ink(self) -> Box:
        """From the tops of capitals to the baseline."""
        last = self.words[-1]
        width = self.width - last.width * last.trailing * self.size / 1000 - self.spacing
        height = self.words[0].font.cap_height * self.size / 1000
        return Box(self.x, self.y - height, width, height)


class Picture(NamedTuple):
    """A raster, stretched to a box."""

    raster: Raster
    box: Box
    pixels: float  # across, for it to look sharp here
    seen: Box = WHOLE  # the part that is not clipped off
    aim: Focus = CENTRE  # where in that part a focus would lie; nothing is drawn by it


class Group(NamedTuple):
    """Nodes that are transformed or clipped together. The clip is in their coordinates."""

    nodes: tuple[Node, ...]
    matrix: Matrix | None = None
    clip: Path | None = None


class Link(NamedTuple):
    """An area of a page that leads to the anchor named `target`."""

    box: Box
    target: str


class Anchor(NamedTuple):
    """A place in a document that links and bookmarks lead to."""

    name: str
    bookmark: str = ""
    level: int = 0


@dataclass(frozen=True, eq=False)
class Scene:
    """A drawing of a given size. As a node, it is art that a file needs to hold only once."""

    width: float
    height: float
    nodes: tuple[Node, ...]

    @cached_property
    def digest(self) -> str:
        """Of what it draws, to the last bit. Manifests of format 1 may hold these as looks."""
        parts: list[object] = [self.width, self.height]
        _describe(self.nodes, parts)
        return _hash(parts)

    @cached_property
    def look(self) -> str:
        """A digest that is the same on every system, although their sines differ."""
        names: list[object] = []
        numbers = [self.width, self.height]
        _sort_out(self.nodes, names, numbers)
        return _hash([names, _rounded(numbers)])


Node = Shape | Run | Picture | Group | Link | Anchor | Scene


def _hash(parts: list[object]) -> str:
    # Version 2 of marshal writes equal plain values as equal bytes, and is far quicker than repr.
    return hashlib.sha1(marshal.dumps(parts, 2), usedforsecurity=False).hexdigest()[:16]


def _describe(nodes: tuple[Node, ...], parts: list[object]) -> None:
    """Add to `parts` all that decides how the nodes look."""
    for node in nodes:
        if type(node) is Run:
            x, y, size, (colour, opacity, _), spacing, words, _, _ = node
            parts += x, y, size, colour, opacity, spacing, words[0].font.key, node.text
        elif type(node) is Shape or type(node) is Scene:
            parts.append(node.digest)
        elif type(node) is Group:
            parts += node.matrix, node.clip
            _describe(node.nodes, parts)
            parts.append(None)
        elif type(node) is Picture:
            parts += node.raster.digest, *node.box


def _sort_out(nodes: tuple[Node, ...], names: list[object], numbers: list[float]) -> None:
    """As `_describe`, but with the lengths apart, to be rounded."""
    for node in nodes:
        if type(node) is Run:
            x, y, size, (colour, opacity, _), spacing, words, _, _ = node
            names += colour, opacity, spacing, words[0].font.key, node.text
            numbers += x, y, size
        elif type(node) is Shape or type(node) is Scene:
            names.append(node.look)
        elif type(node) is Group:
            letters, clip = _flattened(node.clip or ())
            names.append([letters])
            numbers += *(node.matrix or IDENTITY), *clip
            _sort_out(node.nodes, names, numbers)
            names.append(None)
        elif type(node) is Picture:
            names.append(node.raster.digest)
            numbers += node.box


def _flattened(path: Path) -> tuple[str, list[float]]:
    return "".join([letter for letter, _ in path]), [n for _, numbers in path for n in numbers]


def _rounded(numbers: list[float]) -> list[int]:
    return [round(number * _STEPS_A_POINT) for number in numbers]


def moved(nodes: tuple[Node, ...], x: float, y: float) -> tuple[Node, ...]:
    return (Group(nodes, (1, 0, 0, 1, x, y)),) if nodes and (x or y) else nodes


def leaves(
    nodes: tuple[Node, ...], matrix: Matrix = IDENTITY
) -> Iterator[tuple[Shape | Run | Picture | Link | Anchor, Matrix]]:
    """Every node that is no container, with the matrix that places it."""
    for node in nodes:
        if isinstance(node, Group):
            yield from leaves(node.nodes, multiply(matrix, node.matrix) if node.matrix else matrix)
        elif isinstance(node, Scene):
            yield from leaves(node.nodes, matrix)
        else:
            yield node, matrix


def pictures_in(scenes: Iterable[Scene]) -> Iterator[Picture]:
    nodes = (node for scene in scenes for node, _ in leaves(scene.nodes))
    return (node for node in nodes if type(node) is Picture)


def fingerprint(scene: Scene) -> str:
    """A digest of all that an image of it depends on, once its pictures have been sized."""
    details: list[object] = []
    for node, _ in leaves(scene.nodes):
        if type(node) is Run:  # a word that was cut up is not kerned
            details.append(len(node.words))
        elif type(node) is Picture:
            details += node.raster.crop, content_digest(node.raster.encoded())
    return key_of(scene.digest, details)


def words_in(scene: Scene) -> str:
    """Its text in drawing order, for searching and for screen readers."""
    runs = (node for node, _ in leaves(scene.nodes) if isinstance(node, Run))
    parts: list[str] = []
    previous: Run | None = None
    for run in runs:
        # A superscript or subscript is a little off its line.
        joined = previous and abs(previous.y - run.y) < run.size / 2 and run.x > previous.x
        parts.append(run.text if joined else f" {run.text}")
        previous = run
    return " ".join("".join(parts).replace(f"{SOFT_HYPHEN} ", "").split())
