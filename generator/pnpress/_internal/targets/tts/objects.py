"""What all objects of the game's save format share. One of its units is taken as an inch."""

from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.write.png import Bitmap

Json = dict[str, object]  # one object of the save format

DPI = 300
MOST_PIXELS = 4096  # on a side of an image


class Pose(NamedTuple):
    """How an object lies, wherever it is."""

    scale: float = 1
    face_down: bool = False
    stands: bool = False  # it grows taller with its scale, as a flat thing grows no thicker

    def transform(self, x: float = 0, z: float = 0) -> Json:
        """So many points to the right of the table's middle, and beyond it."""
        scale = round(self.scale, 4)
        return {
            "posX": round(x / INCH, 2),
            "posY": 1,
            "posZ": round(z / INCH, 2),
            "rotX": 0,
            "rotY": 180,
            "rotZ": 180 if self.face_down else 0,
            "scaleX": scale,
            "scaleY": scale if self.stands else 1,
            "scaleZ": scale,
        }


class Thing(NamedTuple):
    """An object for the table, before it has a place there."""

    fields: Json
    pose: Pose
    size: Size  # of the table that it covers

    def at(self, x: float, z: float) -> Json:
        return self.fields | {"Transform": self.pose.transform(x, z)}


class Images:
    """Gathers the images that the objects need, and gives their addresses."""

    def __init__(self, folder: Path, base_url: str | None) -> None:
        self._folder, self._base_url = folder, base_url
        self.bitmaps: list[Bitmap] = []

    def add(self, bitmap: Bitmap) -> str:
        """The game's maker shows a local file as a plain path, with nothing encoded."""
        self.bitmaps.append(bitmap)
        if self._base_url:
            return f"{self._base_url.rstrip('/')}/{quote(bitmap.name)}"
        return str(self._folder / bitmap.name)
