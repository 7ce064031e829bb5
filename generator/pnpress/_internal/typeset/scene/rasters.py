"""Pictures, reduced once to the most detail that any use of them can show."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(eq=False)
class Raster:
    """A picture made of pixels. It is decoded only when a file needs it."""

    digest: str
    width: float  # in pixels; for a drawing, in its own units
    height: float
    photo: bool  # stored as JPEG
    render: Callable[[int, int], "Image"]  # at a size, as RGB, RGBA, L or LA
    scalable: bool = False
    _wanted: float = 1
    _encoded: bytes = b""

    def want(self, pixels_across: float) -> None:
        if pixels_across > self._wanted:
            self._wanted, self._encoded = pixels_across, b""

    def encoded(self) -> bytes:
        """As a JPEG or PNG file."""
        if not self._encoded:
            scale = self._wanted / self.width
            scale = min(scale, 6000 / max(self.width, self.height) if self.scalable else 1)
            image = self.render(math.ceil(self.width * scale), math.ceil(self.height * scale))
            file = io.BytesIO()
            image.save(file, "JPEG" if self.photo else "PNG", quality=93, subsampling=0)
            self._encoded = file.getvalue()
        return self._encoded
