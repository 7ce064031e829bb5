"""Picture files. Simple SVG stays vector art; the rest is drawn as a browser would draw it."""

import base64
import hashlib
import io
import re
import warnings
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree.ElementTree import Element, ParseError, fromstring, tostring

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, fault, quoted
from pnpress._internal.base.geometry import Box
from pnpress._internal.read.files import read_bytes
from pnpress._internal.typeset.layout import attributes, shapes
from pnpress._internal.typeset.layout.elements import SHAPES
from pnpress._internal.typeset.scene.rasters import Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_SVG = "{http://www.w3.org/2000/svg}"
_FORMATS = ("PNG", "JPEG", "WEBP")
_EXIF_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_UNDRAWN = ("title", "desc", "metadata")


def _digest(data: bytes, grey: bool) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16] + ("g" if grey else "")


def _unusable(name: str, why: str, hint: str, code: str = "unreadable") -> BuildError:
    return fault(code, NOWHERE, f"{quoted(name)} {why}", hint)


def _opened(data: bytes, name: str) -> "Image":
    from PIL import Image

    too_big = f"is over the limit of {limits.PIXELS} pixels", "scale it down", "limit"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.PIXELS:
                raise _unusable(name, *too_big)
            image.load()
        except Image.DecompressionBombError:
            raise _unusable(name, *too_big) from None
        except (OSError, ValueError, SyntaxError):
            raise _unusable(
                name,
                "is damaged, or is not a kind of picture that can be read",
                "use PNG, JPEG, WebP or SVG",
            ) from None
    return image


def bitmap(path: Path, grey: bool) -> Raster:
    """A PNG, JPEG or WebP file. It is read again when a writer needs it, to save memory."""
    data = read_bytes(path, limits.ASSET_BYTES, NOWHERE)
    image = _opened(data, path.name)
    turned = image.getexif().get(_EXIF_ORIENTATION) in _ON_ITS_SIDE
    width, height = image.size[::-1] if turned else image.size

    def render(across: int, down: int) -> "Image":
        from PIL import Image, ImageOps

        image = _opened(read_bytes(path, limits.ASSET_BYTES), path.name)
        ImageOps.exif_transpose(image, in_place=True)
        return _inked(_in_srgb(image).resize((across, down), Image.Resampling.LANCZOS), grey)

    return Raster(_digest(data, grey), width, height, image.format in ("JPEG", "MPO"), render)


def _in_srgb(image: "Image") -> "Image":
    from PIL import ImageCms

    if image.mode.startswith("I"):  # 16 bits a sample
        image = image.point(lambda value: value * (1 / 257)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
        except (ImageCms.PyCMSError, OSError):
            pass  # without a usable profile, the plain conversion is all there is
    return image if image.mode == mode else image.convert(mode)


def _inked(image: "Image", grey: bool) -> "Image":
    image.info.clear()
    return image.convert("LA" if image.mode == "RGBA" else "L") if grey else image


def parse_svg(data: bytes, name: str) -> Element:
    """The drawing with a viewBox, without its editor's notes. It may refer only to itself."""
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise _unusable(name, "defines XML entities", "save it as plain SVG")
    try:
        root = fromstring(data)
        if root.tag.removeprefix(_SVG) != "svg":
            raise ValueError("it has no <svg>")
        if not root.get("viewBox"):
            sides = [root.get(side, "100") for side in ("width", "height")]
            pixels = (
                attributes.length(s)[1] * (4 / 3 if s[-2:] in ("mm", "cm", "in", "pt") else 1)
                for s in sides
            )
            root.set("viewBox", "0 0 " + " ".join(str(side or 100) for side in pixels))
        shapes.view_box(root.attrib["viewBox"])
    except (ParseError, ValueError, LookupError) as error:
        raise _unusable(name, f"is not valid SVG ({error})", "save it again as plain SVG") from None
    for side in ("width", "height", "x", "y", "preserveAspectRatio"):
        root.attrib.pop(side, None)
    level, count = [root], 0
    for _ in range(limits.NESTING * 2):
        for element in level:
            _tidy(element, name)
        level = [child for element in level for child in element]
        count += len(level)
    if level or count > limits.SVG_ELEMENTS:
        raise _unusable(name, "is more intricate than the limit", "export it as PNG", "limit")
    return root


def _tidy(element: Element, name: str) -> None:
    """Drop its children that draw nothing, and refuse what leads outside the file."""
    element.tag = element.tag.removeprefix(_SVG)
    element[:] = [
        child
        for child in element
        if (tag := child.tag.removeprefix(_SVG))[0] != "{" and tag not in _UNDRAWN
    ]
    if element.tag in ("foreignObject", "flowRoot"):
        raise _unusable(name, f"uses <{element.tag}>, which is not drawn", "convert it to paths")
    for key, value in element.items():
        if (
            key.rpartition("}")[2] != "href"
            or re.fullmatch(r"#[\w.:-]+", value)
            or element.tag == "a"
        ):
            continue
        if not (inline := re.match(r"data:image/(?:png|jpe?g|webp);base64,", value)):
            hint = "embed the picture in the SVG file, as PNG or JPEG"
            raise _unusable(name, f"refers to {quoted(value)}", hint, "outside-pack")
        try:
            _opened(base64.b64decode(value[inline.end() :]), name)
        except ValueError:
            raise _unusable(name, "holds a damaged picture", "save it again") from None


def is_simple(root: Element) -> bool:
    """Whether layout draws it exactly. Layout itself refuses the attributes that it lacks."""
    for element in root.iter():
        values = " ".join(f"{key}:{value}" for key, value in element.items() if "}" not in key)
        if element.tag not in (*SHAPES, "g", "defs") and element is not root:
            return False
        if re.search(r"url\(|%|\d(mm|cm|in|pt|em)\b|(?<![\w-])opacity:\s*0?\.", values):
            return False
    return True


def view_of(root: Element) -> Box:
    return shapes.view_box(root.attrib["viewBox"])


def rendered(root: Element, name: str, ink: str, grey: bool) -> Raster:
    """An SVG file that resvg draws, at whatever size is needed."""
    given = {"xmlns": _SVG[1:-1], "color": ink, "fill": ink, "preserveAspectRatio": "none"}

    def markup(across: int, down: int) -> str:
        # Sized in whole pixels here, since resvg rounds a drawing's own size before it scales.
        framed = Element("svg", given | root.attrib, width=str(across), height=str(down))
        framed.extend(root)
        return tostring(framed, encoding="unicode")

    def render(across: int, down: int) -> "Image":
        return _inked(_drawn(markup(across, down), name), grey)

    render(8, 8)  # so that a fault shows in the check
    view, digest = view_of(root), _digest(markup(1, 1).encode(), grey)
    return Raster(digest, view.width, view.height, False, render, scalable=True)


def _drawn(markup: str, name: str) -> "Image":
    import resvg_py
    from PIL import Image

    fonts = [str(path) for path in sorted(bundled.FONTS.glob("*.ttf"))]
    family = "Source Sans 3"
    try:
        data = resvg_py.svg_to_bytes(
            svg_string=markup, dpi=96, skip_system_fonts=True,
            font_files=fonts if "<text" in markup else [],
            font_family=family, serif_family=family, sans_serif_family=family,
        )  # fmt: skip
    except ValueError as error:
        raise _unusable(name, f"can't be drawn ({error})", "export it as PNG") from None
    return Image.open(io.BytesIO(bytes(data))).convert("RGBA")
