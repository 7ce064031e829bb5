"""Pictures, cut down once to the part and the detail that any use of them can show."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pnpress._internal.base.cache import Cache, content_digest, key_of
from pnpress._internal.base.geometry import Box
from pnpress._internal.typeset.scene.png_files import has_alpha, png_file

if TYPE_CHECKING:
    from PIL.Image import Image

WHOLE = Box(0, 0, 1, 1)  # a part of a picture is in shares of its width and height
STAND_IN = "stand-in"  # in an image's info: the next build may be able to draw it better

_LONGEST_DRAWN = 6000  # pixels
_SPARE_PIXELS = 2  # beyond what shows, for a printer to interpolate from
# Colour is always kept at full resolution. A finished face has small type in it.
_PHOTO_QUALITY, _FACE_QUALITY = 90, 93


class Crop(NamedTuple):
    """The pixels that are saved, out of a picture of `across` by `down`."""

    across: int
    down: int
    left: int
    top: int
    right: int
    bottom: int


@dataclass(eq=False)
class Raster:
    """A picture made of pixels. It is decoded only once its uses are known."""

    digest: str
    width: float  # in pixels; for a drawing, in its own units
    height: float
    photo: bool  # stored as JPEG
    # All of it as RGB, RGBA, L or LA, at whatever size is quickest for one that is asked for.
    decode: Callable[[int, int], "Image"]
    cache: Cache
    # Of a drawing: raises Problem unless `decode` is sure to succeed at a size.
    prove: Callable[[int, int], None] | None = None
    quality: int = _PHOTO_QUALITY
    _wanted: float = field(default=1, init=False)
    _seen: Box | None = field(default=None, init=False)
    _encoded: bytes = field(default=b"", init=False)
    _extended: dict[tuple[float, float], "Raster"] = field(default_factory=dict, init=False)

    @property
    def scalable(self) -> bool:
        return self.prove is not None

    def size(self, pixels_across: float) -> tuple[int, int]:
        """In whole pixels, and with no more detail than it has."""
        most = _LONGEST_DRAWN / max(self.width, self.height) if self.scalable else 1
        scale = min(pixels_across / self.width, most)
        return math.ceil(self.width * scale), math.ceil(self.height * scale)

    def want(self, pixels_across: float, seen: Box) -> None:
        """Note one use of it."""
        self._wanted = max(self._wanted, pixels_across)
        self._seen = seen.joined(self._seen or seen)
        self._encoded = b""

    @property
    def crop(self) -> Crop:
        (across, down), seen = self.size(self._wanted), self._seen or WHOLE
        return Crop(
            across,
            down,
            max(0, round(seen.x * across) - _SPARE_PIXELS),
            max(0, round(seen.y * down) - _SPARE_PIXELS),
            min(across, round(seen.right * across) + _SPARE_PIXELS),
            min(down, round(seen.bottom * down) + _SPARE_PIXELS),
        )

    def saved_part(self, whole: Box) -> Box:
        """Where its saved pixels go, if all of it would fill a box."""
        across, down, left, top, right, bottom = self.crop
        x, y = whole.width / across, whole.height / down
        return Box(whole.x + left * x, whole.y + top * y, (right - left) * x, (bottom - top) * y)

    def render(self, across: int, down: int) -> "Image":
        return self._reduced(Crop(across, down, 0, 0, across, down))

    def _reduced(self, crop: Crop) -> "Image":
        from PIL.Image import Resampling

        across, down, left, top, right, bottom = crop
        image = self.decode(across, down)
        width, height = image.size
        part = (
            left * width / across,
            top * height / down,
            right * width / across,
            bottom * height / down,
        )
        if width <= across and height <= down:  # it is never enlarged
            return image.crop(part)
        return image.resize((right - left, bottom - top), Resampling.BICUBIC, part, reducing_gap=3)

    def encoded(self) -> bytes:
        """Its saved part, as a JPEG or PNG file."""
        key = key_of("picture", self.digest, self.width, self.height, self.crop)
        self._encoded = self._encoded or self.cache.get(key) or self._encode(key)
        return self._encoded

    def _encode(self, key: str) -> bytes:
        image = self._reduced(self.crop)
        if "A" in image.mode and image.getchannel("A").getextrema() == (255, 255):
            image = image.convert(image.mode.removesuffix("A"))
        data = _jpeg(image, self.quality) if self.photo else png_file(image)
        if STAND_IN not in image.info:
            self.cache.put(key, data)
        return data

    def planes(self) -> tuple[bytes, bytes | None]:
        """As PDF wants it: a file of its colours, and one of its opacity if it is not opaque."""
        data = self.encoded()
        if self.photo or not has_alpha(data):
            return data, None
        digest = content_digest(data)
        colours = self.cache.remembered(key_of("colours", digest), partial(_colours, data))
        return colours, self.cache.remembered(key_of("opacity", digest), partial(_opacity, data))

    def extended(self, sideways: float, upwards: float) -> "Raster":
        """With its outermost pixels repeated, this far beyond each edge."""
        width, height = self.width + 2 * sideways, self.height + 2 * upwards

        def inner(across: int, down: int) -> tuple[int, int]:
            sizes = across * self.width / width, down * self.height / height
            return max(1, round(sizes[0])), max(1, round(sizes[1]))

        def decode(across: int, down: int) -> "Image":
            image = self.render(*inner(across, down))
            margins = sideways * image.width / self.width, upwards * image.height / self.height
            return _padded(image, round(margins[0]), round(margins[1]))

        def prove(across: int, down: int) -> None:
            if self.prove:
                self.prove(*inner(across, down))

        digest = f"{self.digest}-{sideways:g}-{upwards:g}"
        proof = self.prove and prove
        larger = Raster(digest, width, height, self.photo, decode, self.cache, proof, _FACE_QUALITY)
        return self._extended.setdefault((sideways, upwards), larger)


def _jpeg(image: "Image", quality: int) -> bytes:
    image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0)
    return file.getvalue()


def _colours(png: bytes) -> bytes:
    from PIL import Image

    image = Image.open(io.BytesIO(png))
    return png_file(image.convert(image.mode.removesuffix("A")))


def _opacity(png: bytes) -> bytes:
    from PIL import Image

    return png_file(Image.open(io.BytesIO(png)).getchannel("A"))


def _padded(image: "Image", x: int, y: int) -> "Image":
    from PIL.Image import Resampling

    right, bottom = x + image.width, y + image.height
    padded = image.crop((-x, -y, right, bottom))
    width, height = padded.size
    for edge, corner, size in (
        ((x, 0, x + 1, height), (0, 0), (x, height)),
        ((right - 1, 0, right, height), (right, 0), (x, height)),
        ((0, y, width, y + 1), (0, 0), (width, y)),
        ((0, bottom - 1, width, bottom), (0, bottom), (width, y)),
    ):
        if min(size):
            padded.paste(padded.crop(edge).resize(size, Resampling.NEAREST), corner)
    return padded
