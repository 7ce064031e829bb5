"""Reading a box's net from a finished PDF, and folding it. It shares no code with the nets.

Lengths are in mm. On a net y runs down; on a box x is to the right, y up and z to the front.
"""

import ctypes
import math
from contextlib import closing
from itertools import combinations, pairwise
from typing import NamedTuple

import pypdf
import pypdfium2

from support import MM, reader

CUT_GREY, FOLD_DASHES = 0x8C / 255, [2, 2.5]
NEAR = 0.02


class Letter(NamedTuple):
    text: str
    at: tuple
    up: tuple  # the direction of its top
    size: float  # in points


class Flat(NamedTuple):
    """One part as it is printed, from the corner of its own bounds."""

    cuts: list  # straight segments
    folds: list
    letters: list


class Frame(NamedTuple):
    """Where a net's origin and axes have gone, and the way that its printed side faces."""

    origin: tuple
    across: tuple
    down: tuple
    out: tuple

    def direction(self, x, y):
        return added(scaled(self.across, x), scaled(self.down, y))

    def point(self, x, y):
        return added(self.origin, self.direction(x, y))


class Panel(NamedTuple):
    """A piece of a net that no line crosses, once it is folded."""

    part: int
    corners: list  # on the net
    frame: Frame
    letters: list

    @property
    def points(self):
        return [self.frame.point(*corner) for corner in self.corners]

    @property
    def words(self):
        return "".join(letter.text for letter in self.letters)

    @property
    def facing(self):
        return tuple(round(n) for n in self.frame.out)


def added(a, b):
    return tuple(p + q for p, q in zip(a, b, strict=True))


def scaled(a, by):
    return tuple(p * by for p in a)


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def bounds(points):
    """The least and the greatest along each axis."""
    return [(min(axis), max(axis)) for axis in zip(*points, strict=True)]


def area(corners):
    return sum(a * d - b * c for (a, b), (c, d) in pairwise([*corners, corners[0]])) / 2


def contains(corners, point):
    x, y = point
    edges = pairwise([*corners, corners[0]])
    crossed = [
        a + (y - b) * (c - a) / (d - b) > x for (a, b), (c, d) in edges if (b > y) != (d > y)
    ]
    return sum(crossed) % 2 == 1


def cross(first, second):
    """Whether two segments pass through one another."""

    def straddles(line, other):
        (a, b), (c, d) = line
        sides = [((x - a) * (d - b) - (y - b) * (c - a)) / math.dist(*line) for x, y in other]
        return min(sides) < -NEAR and max(sides) > NEAR

    return straddles(first, second) and straddles(second, first)


def crossings(segments):
    return [pair for pair in combinations(segments, 2) if cross(*pair)]


def _under(matrix, x, y):
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def _times(outer, inner):
    linear = (*outer[:4], 0, 0)
    return *_under(linear, *inner[:2]), *_under(linear, *inner[2:4]), *_under(outer, *inner[4:])


def _on_curve(controls, t):
    while len(controls) > 1:
        controls = [added(scaled(a, 1 - t), scaled(b, t)) for a, b in pairwise(controls)]
    return controls[0]


def _strokes(stream, resources, matrix):
    """Each stroked path: its pen's settings by operator, and its runs of points."""
    pen, saved, runs = {}, [], []
    for operands, operator in pypdf.generic.ContentStream(stream, None).operations:
        if operator == b"q":
            saved.append((matrix, dict(pen)))
        elif operator == b"Q":
            matrix, pen = saved.pop()
        elif operator == b"cm":
            matrix = _times(matrix, [float(n) for n in operands])
        elif operator in (b"RG", b"w", b"d"):
            pen[operator] = operands[0]
        elif operator in (b"m", b"l", b"c"):
            numbers = [float(n) for n in operands]
            points = [_under(matrix, *numbers[at : at + 2]) for at in range(0, len(numbers), 2)]
            if operator == b"m":
                runs.append([])
            elif operator == b"c":
                points = [_on_curve([runs[-1][-1], *points], n / 4) for n in range(1, 5)]
            runs[-1] += points
        elif operator == b"h" and runs:
            runs[-1].append(runs[-1][0])
        elif operator == b"Do":
            form = resources["/XObject"][operands[0]]
            if form["/Subtype"] == "/Form":
                yield from _strokes(form, form.get("/Resources", resources), matrix)
        elif operator in (b"S", b"f", b"f*", b"B", b"B*", b"n"):
            if operator == b"S":
                yield dict(pen), runs
            runs = []


def _letters(file, page, matrix):
    with closing(pypdfium2.PdfDocument(file)) as document:
        text = document[page - 1].get_textpage()
        for at in range(text.count_chars()):
            if not (sign := chr(pypdfium2.raw.FPDFText_GetUnicode(text, at))).isspace():
                left, bottom, right, top = text.get_charbox(at)
                own = pypdfium2.raw.FS_MATRIX()
                pypdfium2.raw.FPDFText_GetMatrix(text, at, ctypes.byref(own))
                up = _under((*matrix[:4], 0, 0), own.c, own.d)
                size = pypdfium2.raw.FPDFText_GetFontSize(text, at) * math.hypot(own.c, own.d)
                middle = _under(matrix, (left + right) / 2, (bottom + top) / 2)
                yield Letter(sign, middle, scaled(up, 1 / math.hypot(*up)), size)


def flat_of(folder, piece):
    """The lines and letters of a manifest's piece, where its first copy is printed."""
    placed = piece["placements"][0]
    file, (x, y, width, height) = folder / placed["file"], placed["box_pt"]
    page = reader(file).pages[placed["page"] - 1]
    upright = {0: (1, 0, 0, 1, -x, -y), 90: (0, -1, 1, 0, -y, x + width)}[placed["rotation"]]
    from_top = (1, 0, 0, -1, 0, float(page.mediabox.height))
    matrix = _times((1 / MM, 0, 0, 1 / MM, 0, 0), _times(upright, from_top))
    size = (height, width) if placed["rotation"] else (width, height)

    def is_own(point):
        return all(-1 < n < side / MM + 1 for n, side in zip(point, size, strict=True))

    cuts, folds = [], []
    for pen, runs in _strokes(page.get_contents(), page["/Resources"], matrix):
        segments = [s for run in runs for s in pairwise(run) if math.dist(*s) > NEAR]
        segments = [s for s in segments if all(map(is_own, s))]
        if list(pen.get(b"d", ())) == FOLD_DASHES:
            folds += segments
        elif abs(pen.get(b"RG", 0) - CUT_GREY) < 0.005 and pen.get(b"w") == 0.25:
            cuts += segments
    letters = [each for each in _letters(file, placed["page"], matrix) if is_own(each.at)]
    return Flat(cuts, folds, letters)


def _regions(flat):
    """The polygons into which the lines part the net, and the stretches of line that are folds."""
    corners = []
    for point in (point for segment in flat.cuts + flat.folds for point in segment):
        if all(math.dist(point, known) > NEAR for known in corners):
            corners.append(point)

    def stretches(a, b):
        on = [p for p in corners if math.dist(a, p) + math.dist(p, b) - math.dist(a, b) < NEAR / 4]
        return list(pairwise(sorted(on, key=lambda p: math.dist(a, p))))

    def both_ways(segments):
        return {way for s in segments for a, b in stretches(*s) for way in ((a, b), (b, a))}

    hinges = both_ways(flat.folds)
    edges = sorted(hinges | both_ways(flat.cuts))

    def following(a, b):
        def turn(c):
            angle = math.atan2(a[1] - b[1], a[0] - b[0]) - math.atan2(c[1] - b[1], c[0] - b[0])
            return angle % math.tau or math.tau

        return b, min((end for start, end in edges if start == b), key=turn)

    regions, left = [], dict.fromkeys(edges)
    while left:
        edge, region = next(iter(left)), []
        while edge in left:
            del left[edge]
            region.append(edge[0])
            edge = following(*edge)
        regions.append(region)
    assert sum(area(region) < 0 for region in regions) == 1, "the net is not in one piece"
    return [region for region in regions if area(region) > 0], hinges


def _bent(frame, start, end):
    """The frame of what lies beyond this edge of a region, folded away from the printed side."""
    along = scaled(added(end, scaled(start, -1)), 1 / math.dist(start, end))
    beyond = along[1], -along[0]
    hinge, inward = frame.direction(*along), scaled(frame.out, -1)
    across, down = (added(scaled(hinge, along[n]), scaled(inward, beyond[n])) for n in (0, 1))
    bent = Frame((0, 0, 0), across, down, frame.direction(*beyond))
    return _pinned(bent, start, frame.point(*start))


def _pinned(frame, point, to):
    return frame._replace(origin=added(to, scaled(frame.direction(*point), -1)))


def _leftmost_then_top(point):
    return round(point[0], 1), point[1]


def folded(flats):
    """Every fold at a right angle. A second part's free edge is laid along the first one's seam."""
    panels = []
    frame = Frame((0, 0, 0), (0, 0, 1), (0, -1, 0), (-1, 0, 0))  # the first wall is the left side
    joint = (0, 0, 0)
    for part, flat in enumerate(flats):
        regions, hinges = _regions(flat)
        owner = {edge: at for at, r in enumerate(regions) for edge in pairwise([*r, r[0]])}
        start = min((a for a, _ in hinges), key=_leftmost_then_top)
        first = next(at for (a, b), at in owner.items() if a == start and (a, b) in hinges)
        frames, queue = {first: _pinned(frame, start, joint)}, [first]
        for at in queue:
            for a, b in pairwise([*regions[at], regions[at][0]]):
                if (a, b) in hinges and owner[b, a] not in frames:
                    frames[owner[b, a]] = _bent(frames[at], a, b)
                    queue.append(owner[b, a])
        assert len(frames) == len(regions), "a panel hangs on no fold"
        assert len(flat.folds) == len(regions) - 1, "a fold is stuck, or leads nowhere"
        for at, region in enumerate(regions):
            letters = [letter for letter in flat.letters if contains(region, letter.at)]
            panels.append(Panel(part, region, frames[at], letters))
        seam = max(range(len(regions)), key=lambda at: bounds(regions[at])[0][1])
        frame = frames[seam]
        joint = frame.point(*min(regions[seam], key=_leftmost_then_top))
    return panels
