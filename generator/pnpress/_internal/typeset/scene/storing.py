"""Nodes as plain values for the cache, and back again, equal to the last bit."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any, Protocol

from pnpress._internal.base.cache import Cache
from pnpress._internal.base.framing import Focus
from pnpress._internal.base.geometry import Box, Path
from pnpress._internal.typeset.scene import (
    Anchor,
    Group,
    Link,
    Node,
    Paint,
    Picture,
    Run,
    Scene,
    Shape,
    Stroke,
)
from pnpress._internal.typeset.scene.gradients import Gradient, Stop
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.text.fonts import Font
from pnpress._internal.typeset.text.shaping import shaped

Stored = list[Any]  # as JSON has it
Drawing = Scene | Raster  # an icon or a picture. Stored nodes give only its number in a list

_NO_SOURCE = -1  # only flaws are traced, and what has any is not stored


class Unstorable(Exception):
    """The nodes hold a drawing that is not in the list."""


class Evicted(Exception):
    """The cache had no room for a shape that some stored nodes hold."""


class Fonts(Protocol):
    """Names for fonts, which hold in any build that has the same font files."""

    def name_of(self, font: Font) -> str: ...

    def named(self, name: str) -> Font: ...


class NodeStore:
    """A shape is an entry of its own in the cache, since cards have most of theirs in common."""

    def __init__(self, shapes: Cache, fonts: Fonts) -> None:
        self._cache = shapes
        self._font_name = cache(fonts.name_of)
        self._shaper = cache(lambda name: cache(partial(shaped, fonts.named(name))))
        self._shape = cache(self._restored_shape)

    def stored(self, nodes: tuple[Node, ...], numbers: Mapping[Drawing, int]) -> Stored:
        """Raises Unstorable."""
        return [self._stored(node, numbers) for node in nodes]

    def _stored(self, node: Node, numbers: Mapping[Drawing, int]) -> Stored:
        if type(node) is Run:
            x, y, size, paint, spacing, words, width, _ = node
            font, texts = self._font_name(words[0].font), [word.text for word in words]
            return ["run", x, y, size, paint, spacing, width, font, texts]
        if type(node) is Shape:
            self._cache.remembered(node.digest, partial(_stored_shape, node))
            return ["shape", node.digest]
        if type(node) is Group:
            return ["group", self.stored(node.nodes, numbers), node.matrix, node.clip]
        if type(node) is Link:
            return ["link", *node]
        if type(node) is Anchor:
            return ["anchor", *node]
        if type(node) is Scene and node in numbers:
            return ["scene", numbers[node]]
        if type(node) is Picture and node.raster in numbers:
            return ["picture", numbers[node.raster], node.box, node.pixels, node.seen, node.aim]
        raise Unstorable

    def restored(self, stored: Stored, drawings: Sequence[Any]) -> tuple[Node, ...]:
        """Raises Evicted."""
        return tuple([self._restored(node, drawings) for node in stored])

    def _restored(self, node: Stored, drawings: Sequence[Any]) -> Node:
        kind = node[0]
        if kind == "run":
            _, x, y, size, paint, spacing, width, font, texts = node
            words = tuple(map(self._shaper(font), texts))
            return Run(x, y, size, Paint(*paint), spacing, words, width, _NO_SOURCE)
        if kind == "shape":
            return self._shape(node[1])
        if kind == "group":
            _, nodes, matrix, clip = node
            inner = self.restored(nodes, drawings)
            return Group(inner, matrix and tuple(matrix), clip and _path(clip))
        if kind == "link":
            return Link(Box(*node[1]), node[2])
        if kind == "anchor":
            return Anchor(*node[1:])
        if kind == "scene":
            scene: Scene = drawings[node[1]]
            return scene
        _, number, box, pixels, seen, aim = node
        return Picture(drawings[number], Box(*box), pixels, Box(*seen), Focus(*aim))

    def _restored_shape(self, digest: str) -> Shape:
        if (data := self._cache.get(digest)) is None:
            raise Evicted
        path, fill, stroke, even_odd, is_lettering = json.loads(data)
        if stroke:
            paint, width, dashes, cap, join = stroke
            stroke = Stroke(_paint(paint), width, tuple(dashes), cap, join)
        return Shape(_path(path), fill and _paint(fill), stroke, even_odd, is_lettering)


def _stored_shape(shape: Shape) -> bytes:
    parts = shape.path, shape.fill, shape.stroke, shape.even_odd, shape.is_lettering
    return json.dumps(parts).encode()


def _paint(stored: Stored) -> Paint:
    colour, opacity, gradient = stored
    if gradient:
        lengths, stops, matrix, boxed, frame = gradient
        stops = tuple(Stop(*stop) for stop in stops)
        lengths = tuple(map(tuple, lengths))
        gradient = Gradient(lengths, stops, tuple(matrix), boxed, frame and Box(*frame))
    return Paint(colour, opacity, gradient)


def _path(stored: Stored) -> Path:
    return tuple([(letter, tuple(numbers)) for letter, numbers in stored])
