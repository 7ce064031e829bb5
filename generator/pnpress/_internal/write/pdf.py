"""Scenes as PDF pages. Art that recurs is stored once."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pnpress._internal.base.geometry import Matrix, Path, apply, figure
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
    leaves,
)
from pnpress._internal.typeset.scene.gradients import bounds
from pnpress._internal.typeset.text.fonts import Font
from pnpress._internal.write.pdf_fonts import Embedded
from pnpress._internal.write.pdf_gradients import Shadings
from pnpress._internal.write.pdf_objects import (
    About,
    Bookmark,
    Destination,
    Dictionary,
    Objects,
    Reference,
    text,
)

_SEGMENTS = {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_DUPLEX = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_WEB = ("http://", "https://", "mailto:")  # the only addresses that a link may lead to
_OVERHANG = 500.0  # how far art may reach beyond its scene
_MITRE_REACH = 2  # in line widths: how far a corner may stand out, with our mitre limit of 4
_ABOVE_ANCHOR = 6  # what a viewer shows above the place that a link leads to


def write_pdf(
    pages: Iterable[Scene],
    about: About,
    flip: str = "",
    linked: bool = False,
    bookmarks: Mapping[int, str] | None = None,
    bleed: float = 0,
) -> bytes:
    """`flip` is the edge to suggest for two-sided printing.

    `linked` keeps the pages' own links and bookmarks. `bookmarks` names whole pages, from 1.
    With `bleed`, each page is that much larger all round, and says where it is trimmed.
    """
    writer = _Writer(about, bleed)
    drawn = [writer.page(scene, f"page{at}", linked) for at, scene in enumerate(pages)]
    for number, words in (bookmarks or {}).items():
        page = writer.objects.later(drawn[number - 1].name)
        writer.bookmarks.append(Bookmark(words, 0, [page, "/Fit"]))
    return writer.finished(drawn, flip)


@cache
def _rgb(colour: str) -> str:
    return " ".join(figure(part / 255) for part in bytes.fromhex(colour[1:]))


def _path(path: Path) -> str:
    operators = "".join([_SEGMENTS[letter] % points for letter, points in path])
    return _unsigned_zeros(operators)


def _unsigned_zeros(operators: str) -> str:
    """Where a sine should be 0, systems differ on which side of it they fall."""
    return operators.replace("-0.000 ", "0.000 ")


def _matrix(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return _unsigned_zeros(f"1 0 0 1 {matrix[4]:.3f} {matrix[5]:.3f} cm")
    return " ".join([figure(number, 6) for number in matrix]) + " cm"


def _painting_operator(shape: Shape) -> str:
    if not shape.fill:
        return "S"
    operator = "B" if shape.stroke else "f"
    return f"{operator}*" if shape.even_odd else operator


def _pen(stroke: Stroke) -> str:
    """All of a stroke but its paint."""
    dashes = " ".join(map(figure, stroke.dashes))
    return f"{figure(stroke.width)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j [{dashes}] 0 d "


class _PageLink(NamedTuple):
    """An area of a page that leads to an address, or to an anchor on any page."""

    target: str
    corners: list[float]


class _Page(NamedTuple):
    """A page that is drawn, but is not added to the file until every anchor is known."""

    name: str
    entries: Dictionary
    links: list[_PageLink]


class _Stored(NamedTuple):
    """A form or an image, which is in the file once and is drawn by its name."""

    name: str
    reference: Reference


class _Writer:
    """One file. It keeps the operators for whatever recurs: cards repeat most of their art."""

    def __init__(self, about: About, bleed: float) -> None:
        self.objects = Objects(about)
        self.bleed = bleed
        self.fonts: dict[Font, Embedded] = {}
        # By font, size and paint: the font in this file, and the operators that start a run.
        self.run_starts: dict[tuple[Font, float, Paint], tuple[Embedded, str]] = {}
        self.states: dict[tuple[float, float], str] = {}  # names, by fill and stroke opacity
        self.shadings = Shadings(self.objects)
        self.shapes: dict[Shape, str] = {}
        self.clips: dict[int, tuple[Path, str]] = {}  # by id; holding the path keeps its id taken
        self.stored: dict[str, _Stored] = {}  # by digest
        self.anchors: dict[str, Destination] = {}
        self.bookmarks: list[Bookmark] = []

    def page(self, scene: Scene, name: str, linked: bool) -> _Page:
        bleed, width, height = float(self.bleed), float(scene.width), float(scene.height)
        placing = f"1 0 0 -1 {figure(bleed)} {height + bleed:.3f} cm 4 M"
        content, resources = self._content(scene.nodes, placing)
        whole = [0, 0, width + 2 * bleed, height + 2 * bleed]
        entries = {
            "Type": "/Page",
            "Parent": self.objects.later("pages"),
            "Resources": resources,
            "MediaBox": whole,
            "Contents": self.objects.stream(content),
        }
        if bleed:
            entries |= {"BleedBox": whole, "TrimBox": [bleed, bleed, width + bleed, height + bleed]}
        page = _Page(name, entries, [])
        if linked:
            self._note_links_and_anchors(scene, page)
        return page

    def _note_links_and_anchors(self, scene: Scene, page: _Page) -> None:
        trim_top = scene.height + self.bleed
        for node, matrix in leaves(scene.nodes, (1, 0, 0, -1, self.bleed, trim_top)):
            if isinstance(node, Link):
                box = node.box.under(matrix)
                corners = [float(n) for n in (box.x, box.y, box.right, box.bottom)]
                page.links.append(_PageLink(node.target, corners))
            elif isinstance(node, Anchor):
                top = min(trim_top, apply(matrix, 0, -_ABOVE_ANCHOR)[1])
                destination = [self.objects.later(page.name), "/XYZ", "null", float(top), "null"]
                self.anchors.setdefault(node.name, destination)
                if node.bookmark:
                    self.bookmarks.append(Bookmark(node.bookmark, node.level, destination))

    def finished(self, pages: list[_Page], flip: str) -> bytes:
        objects = self.objects
        for page in pages:
            if links := [self._link(link) for link in page.links if self._leads_on(link)]:
                page.entries["Annots"] = links
            objects.add(page.entries, page.name)
        fonts = {font.name: font.embed(objects) for font in self.fonts.values() if font.codes}
        objects.add(fonts, "fonts")
        states = {
            name: {"ca": float(fill), "CA": float(stroke)}
            for (fill, stroke), name in self.states.items()
        }
        objects.add(states, "states")
        preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[flip]}
        return objects.finished((page.name for page in pages), preferences, self.bookmarks)

    def _leads_on(self, link: _PageLink) -> bool:
        return link.target in self.anchors or link.target.startswith(_WEB)

    def _link(self, link: _PageLink) -> Reference:
        annotation: Dictionary = {
            "Type": "/Annot",
            "Subtype": "/Link",
            "Rect": link.corners,
            "Border": [0, 0, 0],
        }
        if link.target in self.anchors:
            annotation["Dest"] = self.anchors[link.target]
        else:
            annotation["A"] = {"S": "/URI", "URI": text(link.target)}
        return self.objects.add(annotation)

    def _content(self, nodes: tuple[Node, ...], start: str = "") -> tuple[bytes, Dictionary]:
        """The operators that draw some nodes, and the resources that they name."""
        out = [start]
        used: dict[str, Reference] = {}
        self._draw(nodes, out, used)
        resources = {"Font": self.objects.later("fonts"), "ExtGState": self.objects.later("states")}
        if used:
            resources["XObject"] = used
        return "\n".join(out).encode(), resources

    def _draw(self, nodes: tuple[Node, ...], out: list[str], used: dict[str, Reference]) -> None:
        """Add operators to `out`, and the forms and images that they name to `used`."""
        for node in nodes:
            if type(node) is Run:
                out.append(self._run(node))
            elif type(node) is Shape:
                out.append(self.shapes.get(node) or self._painted(node, used))
            elif type(node) is Group:
                out.append(f"q {_matrix(node.matrix)}" if node.matrix else "q")
                if node.clip:
                    out.append(self._clip(node.clip))
                self._draw(node.nodes, out, used)
                out.append("Q")
            elif type(node) is Scene:
                form = self._form(node)
                used[form.name] = form.reference
                out.append(f"/{form.name} Do")
            elif type(node) is Picture:
                image, box = self._image(node), node.raster.saved_part(node.box)
                used[image.name] = image.reference
                placing = _matrix((box.width, 0, 0, -box.height, box.x, box.bottom))
                out.append(f"q {placing} /{image.name} Do Q")

    def _clip(self, path: Path) -> str:
        if id(path) not in self.clips:
            self.clips[id(path)] = path, f"{_path(path)} W n"
        return self.clips[id(path)][1]

    def _form(self, scene: Scene) -> _Stored:
        if scene.digest not in self.stored:
            content, resources = self._content(scene.nodes)
            box = [-_OVERHANG, -_OVERHANG, scene.width + _OVERHANG, scene.height + _OVERHANG]
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}
            self._store(scene.digest, self.objects.stream(content, entries))
        return self.stored[scene.digest]

    def _image(self, picture: Picture) -> _Stored:
        raster = picture.raster
        if raster.digest not in self.stored:
            self._store(raster.digest, self.objects.image(*raster.planes()))
        return self.stored[raster.digest]

    def _store(self, digest: str, reference: Reference) -> None:
        self.stored[digest] = _Stored(f"X{len(self.stored)}", reference)

    def _with_opacity(self, operators: str, fill: Paint | None, stroke: Paint | None = None) -> str:
        opacity = fill.opacity if fill else 1, stroke.opacity if stroke else 1
        if opacity == (1, 1):
            return operators
        return f"q /{self.states.setdefault(opacity, f'G{len(self.states)}')} gs {operators} Q"

    def _painted(self, shape: Shape, used: dict[str, Reference]) -> str:
        """A gradient is a form, which must be among the resources wherever it is drawn."""
        if not shape.gradients:
            return self.shapes.setdefault(shape, self._shape(shape))
        if shape.fill and shape.stroke:
            parts = replace(shape, stroke=None), replace(shape, fill=None)
            return " ".join(self._painted(part, used) for part in parts)
        if shape.digest not in self.stored:
            self._store(shape.digest, self._shaded(shape))
        form = self.stored[shape.digest]
        used[form.name] = form.reference
        return f"/{form.name} Do"

    def _shaded(self, shape: Shape) -> Reference:
        """Of a shape that is only filled, or only stroked."""
        [gradient] = shape.gradients
        placed, path, area = gradient.placed(shape.path), _path(shape.path), bounds(shape.path)
        if stroke := shape.stroke:
            area = area.grown(1 + stroke.width * _MITRE_REACH)
            stroking = f"4 M {_pen(stroke)}{path} S"
            return self.shadings.stroke(placed, stroke.paint.opacity, stroking, area)
        clip = f"{path} {'W*' if shape.even_odd else 'W'} n"
        opacity = shape.fill.opacity if shape.fill else 0
        return self.shadings.fill(placed, opacity, clip, area.grown(1))

    def _shape(self, shape: Shape) -> str:
        fill, stroke = shape.fill, shape.stroke
        setup = f"{_rgb(fill.colour)} rg " if fill else ""
        if stroke:
            setup += f"{_rgb(stroke.paint.colour)} RG {_pen(stroke)}"
        operators = f"{setup}{_path(shape.path)} {_painting_operator(shape)}"
        return self._with_opacity(operators, fill, stroke.paint if stroke else None)

    def _run(self, run: Run) -> str:
        x, y, size, paint, spacing, words, _, _ = run
        if (known := self.run_starts.get((words[0].font, size, paint))) is None:
            face = words[0].font
            font = self.fonts.setdefault(face, Embedded(face, f"F{len(self.fonts)}"))
            start = f"BT /{font.name} {size:.2f} Tf {_rgb(paint.colour)} rg 1 0 0 -1"
            known = self.run_starts[face, size, paint] = font, start
        font, start = known
        shown = f"[{''.join(map(font.__getitem__, words))}] TJ"
        if font.raised:  # a TJ array can only move along the line, so each glyph is set alone
            glyphs = (glyph for word in words for glyph in word.glyphs)
            shown = (
                "".join(f"{g.y * size / 1000:.3f} Ts [{font.shown(g)}] TJ " for g in glyphs)
                + "0 Ts"
            )
        if spacing:
            shown = f"{spacing:.3f} Tc {shown} 0 Tc"
        operators = f"{start} {x:.2f} {y:.2f} Tm {shown} ET"
        return operators if paint.opacity == 1 else self._with_opacity(operators, paint)
