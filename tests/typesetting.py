"""Laying out markup directly, with one font and no game."""

from xml.etree.ElementTree import fromstring

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.base.geometry import Box, apply, rectangle
from pnpress._internal.typeset.layout.context import Art
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Paint, Run, Scene, Shape, leaves
from pnpress._internal.typeset.text.fonts import bundled_font
from pnpress._internal.typeset.text.shaping import Typeface

SQUARE = Scene(1, 1, (Shape(rectangle(Box(0, 0, 1, 1)), Paint("#123456")),))


class OneFont:
    dpi = 300

    def __init__(self, language=""):
        self.language = language
        self.face = Typeface(bundled_font("SourceSans3_400Regular.ttf"), list)

    def typeface(self, family, bold, italic):
        return self.face

    def icon(self, name, inks):
        known = name == "square"
        return Art(SQUARE) if known else Art(None, Problem("unknown-icon", name, "use square"))

    def picture(self, name):
        return self.icon(name, ())


def typesetter(language=""):
    return Typesetter(OneFont(language), Style())


def laid_out(body, width=100, height=100, language="", **terms):
    return typesetter(language).scene(fromstring(f"<svg>{body}</svg>"), (width, height), **terms)


def runs(nodes):
    """Each as its words, its left end, its baseline and its size."""
    return [
        (node.text.strip(), *apply(matrix, node.x, node.y), node.size)
        for node, matrix in leaves(nodes)
        if isinstance(node, Run)
    ]


def words(fragment):
    return " ".join(text for text, *_ in runs(fragment.content.nodes))


def sizes(fragment):
    return {size for *_, size in runs(fragment.content.nodes)}


def boxes(fragment):
    """The box around each shape."""
    found = []
    for node, matrix in leaves(fragment.content.nodes):
        if isinstance(node, Shape):
            points = [p for _, n in node.path for p in zip(n[::2], n[1::2], strict=True)]
            xs, ys = zip(*(apply(matrix, *point) for point in points), strict=True)
            edges = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
            found.append(tuple(round(edge, 3) for edge in edges))
    return found


def flaws(fragment):
    return [flaw.problem.code for flaw in fragment.flaws]
