"""Scenes as PDF pages. Art that recurs is stored once."""

from collections.abc import Iterable
from functools import cache
from typing import Any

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
    leaves,
)
from pnpress._internal.typeset.text.fonts import Font
from pnpress._internal.write.pdf_fonts import Embedded
from pnpress._internal.write.pdf_objects import Objects

_SEGMENTS = {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_DUPLEX = {"": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}
_OVERHANG = 500.0  # how far art may reach beyond its scene


def write_pdf(pages: Iterable[Scene], title: str, flip: str = "", linked: bool = False) -> bytes:
    """`flip` is the edge to suggest for two-sided printing; `linked` keeps links and bookmarks."""
    writer = _Writer(title)
    entries = [writer.page(page, f"page{at}", linked) for at, page in enumerate(pages)]
    return writer.finished(entries, flip)


@cache
def _rgb(colour: str) -> str:
    return " ".join(figure(part / 255) for part in bytes.fromhex(colour[1:]))


def _path(path: Path) -> str:
    return "".join([_SEGMENTS[letter] % points for letter, points in path])


def _matrix(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {matrix[4]:.3f} {matrix[5]:.3f} cm"
    return " ".join([figure(number, 6) for number in matrix]) + " cm"


class _Writer:
    def __init__(self, title: str) -> None:
        self.objects = Objects(title)
        self.fonts: dict[Font, Embedded] = {}
        self.settings: dict[tuple[Font, float, Paint], tuple[Embedded, str]] = {}
        self.states: dict[tuple[float, float], str] = {}
        self.shapes: dict[Shape, str] = {}
        self.clips: dict[int, tuple[Path, str]] = {}
        self.stored: dict[str, tuple[str, Any]] = {}  # forms and images, by digest
        self.anchors: dict[str, list[Any]] = {}
        self.bookmarks: list[tuple[str, int, Any]] = []

    def page(self, scene: Scene, name: str, linked: bool) -> tuple[str, dict[str, Any], list[Any]]:
        content, resources = self._content(scene.nodes, f"1 0 0 -1 0 {scene.height:.3f} cm 4 M")
        entry = {
            "Type": "/Page",
            "Parent": self.objects.later("pages"),
            "Resources": resources,
            "MediaBox": [0, 0, float(scene.width), float(scene.height)],
            "Contents": self.objects.stream(content),
        }
        links = []
        for node, matrix in leaves(scene.nodes, (1, 0, 0, -1, 0, scene.height)) if linked else ():
            if isinstance(node, Link):
                box = node.box.under(matrix)
                links.append(
                    (node.target, [float(n) for n in (box.x, box.y, box.right, box.bottom)])
                )
            elif isinstance(node, Anchor):
                top = min(scene.height, apply(matrix, 0, -6)[1])
                destination = [self.objects.later(name), "/XYZ", "null", float(top), "null"]
                self.anchors.setdefault(node.name, destination)
                if node.bookmark:
                    self.bookmarks.append((node.bookmark, node.level, destination))
        return name, entry, links

    def finished(self, pages: list[tuple[str, dict[str, Any], list[Any]]], flip: str) -> bytes:
        objects = self.objects
        for name, entry, links in pages:
            annotations = [
                objects.add(
                    {
                        "Type": "/Annot",
                        "Subtype": "/Link",
                        "Rect": box,
                        "Border": [0, 0, 0],
                        "Dest": self.anchors[target],
                    }
                )
                for target, box in links
                if target in self.anchors
            ]
            objects.add(entry | ({"Annots": annotations} if annotations else {}), name)
        objects.add(
            {font.name: font.embed(objects) for font in self.fonts.values() if font.codes}, "fonts"
        )
        objects.add(
            {name: {"ca": float(a), "CA": float(b)} for (a, b), name in self.states.items()},
            "states",
        )
        preferences = {"PrintScaling": "/None", "Duplex": _DUPLEX[flip]}
        return objects.finished((name for name, *_ in pages), preferences, self.bookmarks)

    def _content(self, nodes: tuple[Node, ...], start: str = "") -> tuple[bytes, dict[str, Any]]:
        out, used = [start], dict[str, Any]()
        self._draw(nodes, out, used)
        resources = {"Font": self.objects.later("fonts"), "ExtGState": self.objects.later("states")}
        return "\n".join(out).encode(), resources | ({"XObject": used} if used else {})

    def _draw(self, nodes: tuple[Node, ...], out: list[str], used: dict[str, Any]) -> None:
        for node in nodes:
            if type(node) is Run:
                out.append(self._run(node))
            elif type(node) is Shape:
                out.append(self.shapes.get(node) or self.shapes.setdefault(node, self._shape(node)))
            elif type(node) is Group:
                out.append(f"q {_matrix(node.matrix)}" if node.matrix else "q")
                if node.clip:
                    if id(node.clip) not in self.clips:
                        self.clips[id(node.clip)] = node.clip, f"{_path(node.clip)} W n"
                    out.append(self.clips[id(node.clip)][1])
                self._draw(node.nodes, out, used)
                out.append("Q")
            elif type(node) is Scene:
                name, used[name] = self._form(node)
                out.append(f"/{name} Do")
            elif type(node) is Picture:
                if node.raster.digest not in self.stored:
                    image = self.objects.image(node.raster.encoded())
                    self.stored[node.raster.digest] = f"X{len(self.stored)}", image
                name, used[name] = self.stored[node.raster.digest]
                box = node.box
                out.append(
                    f"q {_matrix((box.width, 0, 0, -box.height, box.x, box.bottom))} /{name} Do Q"
                )

    def _form(self, scene: Scene) -> tuple[str, Any]:
        if scene.digest not in self.stored:
            content, resources = self._content(scene.nodes)
            box = [-_OVERHANG, -_OVERHANG, scene.width + _OVERHANG, scene.height + _OVERHANG]
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Resources": resources}
            self.stored[scene.digest] = (
                f"X{len(self.stored)}",
                self.objects.stream(content, entries),
            )
        return self.stored[scene.digest]

    def _faded(self, operators: str, fill: Paint | None, stroke: Paint | None = None) -> str:
        opacity = fill.opacity if fill else 1, stroke.opacity if stroke else 1
        if opacity == (1, 1):
            return operators
        return f"q /{self.states.setdefault(opacity, f'G{len(self.states)}')} gs {operators} Q"

    def _shape(self, shape: Shape) -> str:
        fill, stroke = shape.fill, shape.stroke
        setup = f"{_rgb(fill.colour)} rg " if fill else ""
        if stroke:
            setup += (
                f"{_rgb(stroke.paint.colour)} RG {figure(stroke.width)} w {_CAPS[stroke.cap]} J "
                f"{_JOINS[stroke.join]} j [{' '.join(map(figure, stroke.dashes))}] 0 d "
            )
        operator = ("B" if stroke else "f") + "*" * shape.even_odd if fill else "S"
        return self._faded(
            f"{setup}{_path(shape.path)} {operator}", fill, stroke.paint if stroke else None
        )

    def _run(self, run: Run) -> str:
        x, y, size, paint, spacing, words, _, _ = run
        if (setting := self.settings.get((words[0].font, size, paint))) is None:
            face = words[0].font
            font = self.fonts.setdefault(face, Embedded(face, f"F{len(self.fonts)}"))
            start = f"BT /{font.name} {size:.2f} Tf {_rgb(paint.colour)} rg 1 0 0 -1"
            setting = self.settings[face, size, paint] = font, start
        font, start = setting
        shown = f"[{''.join(map(font.__getitem__, words))}] TJ"
        if font.raised:
            glyphs = (glyph for word in words for glyph in word.glyphs)
            shown = (
                "".join(f"{g.y * size / 1000:.3f} Ts [{font.shown(g)}] TJ " for g in glyphs)
                + "0 Ts"
            )
        if spacing:
            shown = f"{spacing:.3f} Tc {shown} 0 Tc"
        operators = f"{start} {x:.2f} {y:.2f} Tm {shown} ET"
        return operators if paint.opacity == 1 else self._faded(operators, paint)
