"""SVG files as art. Plain shapes stay vector art; the rest is drawn as a browser would draw it."""

import io
import math
import re
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, tostring

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.render.assets.pictures import digest_of, inked
from pnpress._internal.render.assets.resvg import Resvg
from pnpress._internal.render.assets.svg_files import NAMESPACE
from pnpress._internal.typeset.layout import shapes
from pnpress._internal.typeset.layout.context import Assets
from pnpress._internal.typeset.layout.elements import SHAPES, DesignError
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Group, Scene, Shape, leaves
from pnpress._internal.typeset.scene.rasters import STAND_IN, Raster

if TYPE_CHECKING:
    from PIL.Image import Image

Inks = tuple[str, str, str]  # an icon's fill, ground and accent

INKS: Inks = ("#000000", "#ffffff", "#ff0000")  # as an icon's file draws them
# Past these, vector art would be slow for us, or for whatever shows the PDF.
_MOST_PATH_DATA = 1_000_000
_LONGEST_VALUE = 2000
_MOST_DASHES = 100_000
_MOST_COATS = 2000
_MOST_CROSSINGS = 5000  # the length of all its outlines, in its own sides
_NOT_PLAIN = re.compile(
    r"url\(|%|\d(mm|cm|in|pt|em)\b|(?<![\w-])opacity:\s*0?\.|\d{100}|paint-order|hyphens"
)
_NEAR_ENOUGH = 0.8  # of the pixels asked for, for a proof not to be drawn again


def _is_plain(root: Element) -> bool:
    """Whether layout draws it exactly. Layout itself refuses the attributes that it lacks."""
    path_data = 0
    for element in root.iter():
        if element.tag not in (*SHAPES, "g", "defs") and element is not root:
            return False
        for key, value in element.items():
            if "}" in key:
                continue
            if key in ("d", "points"):
                path_data += len(value)
            elif len(value) > _LONGEST_VALUE:
                return False
            if path_data > _MOST_PATH_DATA or _NOT_PLAIN.search(f"{key}:{value}"):
                return False
    return True


def _is_laborious(scene: Scene) -> bool:
    """Whether, at a rough count, it has too many dashes or goes over itself too often."""
    dashes = coats = crossings = 0.0
    for node, matrix in leaves(scene.nodes):
        if not isinstance(node, Shape):
            continue
        points = [p for _, n in node.path for p in zip(n[::2], n[1::2], strict=True)]
        xs, ys = zip(*points, strict=True)
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        box = box.grown(node.stroke.width / 2 if node.stroke else 0).under(matrix)
        coats += min(1, box.width / scene.width) * min(1, box.height / scene.height)
        length = sum(math.dist(*ends) for ends in pairwise(points))
        crossings += length * math.hypot(*matrix[:2]) / max(scene.width, scene.height)
        if node.stroke and (pattern := node.stroke.dashes):
            dashes += length * len(pattern) / sum(pattern)
    return dashes > _MOST_DASHES or coats > _MOST_COATS or crossings > _MOST_CROSSINGS


def as_vectors(root: Element, inks: Inks, grey: bool, assets: Assets) -> Scene | None:
    """If our own layout can draw it."""
    if not _is_plain(root):
        return None
    style = Style(grey=grey)
    if root.get("class") == "inks":
        style = replace(style, swaps=tuple(zip(INKS, inks, strict=True)))
    else:
        style = replace(style, color=inks[0], fill=inks[0])
    view = shapes.view_box(root.attrib["viewBox"])
    size = 100 * view.width / view.height, 100
    try:
        scene = Typesetter(assets, style).scene(root, size).content
    except DesignError:
        return None  # it uses something that only resvg draws
    if _is_laborious(scene):
        return None
    return Scene(*size, (Group(scene.nodes, None, rectangle(Box(0, 0, *size))),))


def as_pixels(root: Element, name: str, ink: str, grey: bool, resvg: Resvg) -> Raster:
    """Drawn by resvg, at whatever size is needed."""
    drawing, view = _Drawing(root, name, ink, resvg), shapes.view_box(root.attrib["viewBox"])

    def decode(across: int, down: int) -> "Image":
        from PIL import Image

        drawn = drawing.png(across, down)
        image = inked(Image.open(io.BytesIO(drawn or drawing.proof)).convert("RGBA"), grey)
        if not drawn:
            image.info[STAND_IN] = True
        return image

    digest = digest_of(drawing.markup(1, 1).encode(), grey)
    return Raster(digest, view.width, view.height, False, decode, resvg.cache, drawing.prove)


class _Drawing:
    """One file for resvg. Whether it can be drawn is settled by a proof, at half the resolution.

    A proof is quick, and good enough to print, so a build never fails where its check passed.
    """

    def __init__(self, root: Element, name: str, ink: str, resvg: Resvg) -> None:
        self._root, self._name, self._resvg = root, name, resvg
        self._given = {"xmlns": NAMESPACE, "color": ink, "fill": ink, "preserveAspectRatio": "none"}
        self.proof, self._proved_pixels = b"", 0
        self._problem: Problem | None = None

    def markup(self, across: int, down: int) -> str:
        """Sized in whole pixels, since resvg rounds a drawing's own size before it scales."""
        given = self._given | self._root.attrib
        framed = Element("svg", given, width=str(across), height=str(down))
        framed.extend(self._root)
        return tostring(framed, encoding="unicode")

    def prove(self, across: int, down: int) -> None:
        across, down = math.ceil(across / 2), math.ceil(down / 2)
        if self._proved_pixels >= across * down * _NEAR_ENOUGH:
            return
        if self._problem:
            raise self._problem.with_traceback(None)
        try:
            self.proof = self._resvg.png(self.markup(across, down), across * down, self._name)
        except Problem as problem:
            self._problem = problem
            raise
        self._proved_pixels = across * down

    def png(self, across: int, down: int) -> bytes:
        """Empty if it can't be drawn so large."""
        return self._resvg.optional_png(self.markup(across, down), across * down)
