"""What a page of a PDF draws: its lines and its letters, in points from the top left."""

import ctypes
import math
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from pypdf.generic import ContentStream

from support import reader

_CURVE_STEPS = 16
_CUT_WIDTH = 0.25
_UNTURNED = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}


class Line(NamedTuple):
    """One stroked subpath, with its curves as many points."""

    points: list
    width: float
    is_dashed: bool


class Letter(NamedTuple):
    """One printed character."""

    sign: str
    origin: tuple
    up: tuple  # a step of 1 from its foot towards its head
    size: float
    ink: list  # the corners of an upright box around it


class Drawing(NamedTuple):
    """Part of a page."""

    cuts: list  # each is a list of points
    dashes: list
    letters: list


def _times(first, then):
    a, b, c, d, e, f = first
    p, q, r, s, _, _ = then
    return a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, *_moved(then, e, f)


def _moved(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def _curve(controls):
    axes = list(zip(*controls, strict=True))
    for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)):
        weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield tuple(sum(map(math.prod, zip(weights, axis, strict=True))) for axis in axes)


def _lines(stream, resources, matrix):
    saved, paths, width, is_dashed = [], [], 1, False
    for operands, operator in ContentStream(stream, None).operations:
        if operator in (b"m", b"l", b"c"):
            numbers = list(map(float, operands))
            points = [_moved(matrix, *numbers[at : at + 2]) for at in range(0, len(numbers), 2)]
            if operator == b"m":
                paths.append([])
            paths[-1] += _curve([paths[-1][-1], *points]) if operator == b"c" else points
        elif operator in (b"S", b"B", b"B*", b"f", b"f*", b"n"):
            if operator in (b"S", b"B", b"B*"):
                yield from (Line(path, width, is_dashed) for path in paths)
            paths = []
        elif operator == b"q":
            saved.append((matrix, width, is_dashed))
        elif operator == b"Q":
            matrix, width, is_dashed = saved.pop()
        elif operator == b"cm":
            matrix = _times(list(map(float, operands)), matrix)
        elif operator == b"w":
            width = float(operands[0])
        elif operator == b"d":
            is_dashed = bool(operands[0])
        elif operator == b"Do":
            form = resources["/XObject"][operands[0]]
            if form["/Subtype"] == "/Form":
                own = list(map(float, form.get("/Matrix", (1, 0, 0, 1, 0, 0))))
                inner = form.get("/Resources", resources).get_object()
                yield from _lines(form, inner, _times(own, matrix))


def _letters(file, number):
    raw = pypdfium2.raw
    with closing(pypdfium2.PdfDocument(file)) as document:
        page = document[number - 1]
        text, height = page.get_textpage(), page.get_height()
        for at in range(text.count_chars()):
            if (sign := chr(raw.FPDFText_GetUnicode(text, at))).isspace():
                continue
            matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
            raw.FPDFText_GetMatrix(text, at, matrix)
            raw.FPDFText_GetCharOrigin(text, at, x, y)
            scale = math.hypot(matrix.c, matrix.d)
            up = matrix.c / scale, -matrix.d / scale
            left, bottom, right, top = text.get_charbox(at)
            ink = [(across, height - down) for across in (left, right) for down in (bottom, top)]
            size = raw.FPDFText_GetFontSize(text, at) * scale
            yield Letter(sign, (x.value, height - y.value), up, size, ink)


def drawing_of(file, number=1):
    page = reader(file).pages[number - 1]
    downwards = 1, 0, 0, -1, 0, float(page.mediabox.height)
    lines = list(_lines(page.get_contents(), page["/Resources"], downwards))
    cuts = [line.points for line in lines if line.width == _CUT_WIDTH and not line.is_dashed]
    dashes = [line.points for line in lines if line.is_dashed]
    return Drawing(cuts, dashes, list(_letters(file, number)))


def within(page, placed):
    """What lies in the box of a manifest's placement: upright, and from the middle of the box."""
    x, y, width, height = placed["box_pt"]
    cos, sin = _UNTURNED[placed["rotation"]]
    turn = cos, sin, -sin, cos, 0, 0
    matrix = _times((1, 0, 0, 1, -x - width / 2, -y - height / 2), turn)

    def holds(points):
        return all(-0.1 < a - x < width + 0.1 and -0.1 < b - y < height + 0.1 for a, b in points)

    def own(points):
        return [_moved(matrix, *point) for point in points]

    letters = [
        Letter(sign, _moved(matrix, *origin), _moved(turn, *up), size, own(ink))
        for sign, origin, up, size, ink in page.letters
        if holds([origin])
    ]
    cuts, dashes = ([own(line) for line in lines if holds(line)] for lines in page[:2])
    return Drawing(cuts, dashes, letters)


def spelt(letters):
    return "".join(letter.sign for letter in letters)
