"""PNG, JPEG and WebP files."""

import hashlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pnpress._internal.base import limits
from pnpress._internal.base.cache import Cache, key_of
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, fault, quoted
from pnpress._internal.read.files import read_bytes
from pnpress._internal.typeset.scene.rasters import Raster

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = ("PNG", "JPEG", "WEBP")
_EXIF_ORIENTATION, _ON_ITS_SIDE = 0x0112, (5, 6, 7, 8)
_PNG_METADATA = (b"eXIf", b"Raw profile type exif", b"XML:com.adobe.xmp")
_FAINT = 32  # of 255: an opacity, or a difference from black, that does not count


def digest_of(data: bytes, grey: bool) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16] + ("g" if grey else "")


def unusable(name: str, why: str, hint: str, code: str = "unreadable") -> BuildError:
    return fault(code, NOWHERE, f"{quoted(name)} {why}", hint)


def opened(data: bytes, name: str, most_pixels: int = limits.PIXELS) -> "Image":
    """With all of its pixels decoded."""
    with _reading(name):
        image = _header(data, name, most_pixels)
        image.load()
    return image


def _header(data: bytes, name: str, most_pixels: int = limits.PIXELS) -> "Image":
    from PIL import Image

    image = Image.open(io.BytesIO(data), formats=_FORMATS)
    if image.width * image.height > most_pixels:
        raise _too_big(name)
    return image


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """Pillow's complaints, as ours."""
    from PIL.Image import DecompressionBombError

    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except DecompressionBombError:
        raise _too_big(name) from None
    except (OSError, ValueError, SyntaxError):
        raise damaged(name) from None


def _too_big(name: str) -> BuildError:
    return unusable(name, f"is over the limit of {limits.PIXELS} pixels", "scale it down", "limit")


def damaged(name: str) -> BuildError:
    why = "is damaged, or is not a kind of picture that can be read"
    return unusable(name, why, "use PNG, JPEG, WebP or SVG")


class Undecodable(BuildError):
    """A picture whose header was sound, but whose pixels are not."""

    def __init__(self, digest: str, error: BuildError) -> None:
        super().__init__(error.diagnostics)
        self.digest = digest


def bitmap(path: Path, grey: bool, cache: Cache) -> Raster:
    """A PNG, JPEG or WebP file. Its pixels are read only when they are needed, if they are."""
    version = _version(path)
    data = read_bytes(path, limits.ASSET_BYTES, NOWHERE)
    with _reading(path.name):
        image = _header(data, path.name)
        turned = _is_on_its_side(image, data)
    width, height = image.size[::-1] if turned else image.size
    digest = digest_of(data, grey)

    def decode(across: int, down: int) -> "Image":
        try:
            data = read_bytes(path, limits.ASSET_BYTES, NOWHERE)
            if _version(path) != version:  # or the cache would hold it under the wrong key
                raise unusable(path.name, "changed while it was being read", "build again")
            image = _upright(data, path.name, (down, across) if turned else (across, down))
        except BuildError as error:
            raise Undecodable(digest, error) from None
        return inked(_in_srgb(image), grey)

    return Raster(digest, width, height, image.format in ("JPEG", "MPO"), decode, cache)


def _version(path: Path) -> tuple[int, int] | None:
    """Enough to notice a save in the moments between two readings."""
    with suppress(OSError):
        status = path.stat()
        return status.st_size, status.st_mtime_ns
    return None


def _is_on_its_side(image: "Image", data: bytes) -> bool:
    """To find a PNG's orientation, Pillow decodes it all. That is spared if it can have none."""
    if image.format == "PNG" and not any(mark in data for mark in _PNG_METADATA):
        return False
    return image.getexif().get(_EXIF_ORIENTATION) in _ON_ITS_SIDE


def _upright(data: bytes, name: str, least_size: tuple[int, int]) -> "Image":
    from PIL import ImageOps

    with _reading(name):
        image = _header(data, name)
        image.draft(None, least_size)  # a JPEG is quicker at a half, a quarter or an eighth
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
    return image


def is_silhouette(raster: Raster) -> bool:
    """Whether it is all black on nothing. Such an icon takes a design's ink."""
    key = key_of("silhouette", raster.digest)
    return any(raster.cache.remembered(key, lambda: bytes([_is_black_on_nothing(raster)])))


def _is_black_on_nothing(raster: Raster) -> bool:
    image = raster.render(*raster.size(256))
    if not image.has_transparency_data or image.getchannel("A").histogram()[0] == 0:
        return False
    seen = image.getchannel("A").point(lambda alpha: 255 * (alpha > _FAINT))
    counts = image.convert("RGB").histogram(seen)
    return all(at % 256 <= _FAINT for at, count in enumerate(counts) if count)


def in_ink(raster: Raster, ink: str) -> Raster:
    """Its shape in one colour."""

    def decode(across: int, down: int) -> "Image":
        from PIL import Image

        shape = raster.render(across, down)
        image = Image.new("RGBA", shape.size, ink).convert(shape.mode)
        image.putalpha(shape.getchannel("A"))
        return image

    digest = f"{raster.digest}-{ink[1:]}"
    return Raster(digest, raster.width, raster.height, False, decode, raster.cache)


def _in_srgb(image: "Image") -> "Image":
    if image.mode.startswith("I"):  # 16 bits a sample
        image = image.point(lambda value: value * (1 / 257)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode)
                or image
            )
        except (ImageCms.PyCMSError, OSError):
            pass  # without a usable profile, the plain conversion is all there is
    return image if image.mode == mode else image.convert(mode)


def inked(image: "Image", grey: bool) -> "Image":
    image.info.clear()
    return image.convert("LA" if image.mode == "RGBA" else "L") if grey else image
