"""Photos of miniatures, which lie beside the casts' files just as they were given."""

import re
from pathlib import Path, PureWindowsPath

from starlette.responses import Response

from pnpress._internal.app.core.home import Home
from pnpress._internal.app.core.saving import free_name, save
from pnpress._internal.base.cache import Cache
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, UsageError, quoted
from pnpress._internal.read.picture_names import PictureFinder
from pnpress._internal.render.assets import pictures
from pnpress._internal.typeset.scene.rasters import WHOLE

_SUFFIXES = {"JPEG": ".jpg", "MPO": ".jpg", "PNG": ".png", "WEBP": ".webp"}
_HEIC = re.compile(rb"(?s).{4}ftyp(hei[cxms]|hev[cx]|m[is]f1|avif)")
_LONGEST_SHOWN = 1600  # pixels, of the image that is dragged
_FOR_AN_HOUR = {"Cache-Control": "private, max-age=3600"}


def keep(home: Home, folder: Path, name: str, data: bytes) -> Path:
    """Raises BuildError, and saves nothing, unless all of it can be decoded."""
    given = PureWindowsPath(name or "photo")
    suffix = _suffix(data, given.name)
    with home.lock:
        alike = (file for file in folder.glob(f"*{suffix}") if file.stat().st_size == len(data))
        if same := next((file for file in alike if file.read_bytes() == data), None):
            return same
        # Double brackets would be a reference, in the field that names it.
        file = free_name(folder, re.sub(r"[\[\]]", " ", given.stem), suffix)
        save(file, data)
    return file


def _suffix(data: bytes, name: str) -> str:
    """That of what it is, whatever it was called."""
    if _HEIC.match(data):
        hint = "open it in Photos and save a copy as JPEG; an iPhone takes JPEGs if you choose "
        hint += "Most Compatible, in Settings, Camera, Formats"
        raise pictures.unusable(name, "is a HEIC or AVIF photo, which can't be read", hint)
    try:
        return _SUFFIXES[str(pictures.opened(data, name).format)]
    except BuildError as error:
        if error.diagnostics[0].code == "limit":
            raise
        why = "is damaged, or is not a kind of photo that can be read"
        raise pictures.unusable(name, why, "use a JPEG, PNG or WebP file") from None


def find(folders: tuple[Path, ...], name: str) -> Path | None:
    """As a card finds it: in the first of those folders that has it, and nowhere else."""
    found = (PictureFinder([folder]).find(name, NOWHERE) for folder in folders)
    return next(filter(None, found), None)


def reduced(folders: tuple[Path, ...], name: str) -> Response:
    """Upright, and made anew from its pixels, so that nothing else in the file is served."""
    if not (file := find(folders, name)):
        raise UsageError(f"there is no photo {quoted(name)}", "choose it again")
    raster = pictures.bitmap(file, False, Cache())
    raster.want(_LONGEST_SHOWN * raster.width / max(raster.width, raster.height), WHOLE)
    kind = "image/jpeg" if raster.photo else "image/png"
    return Response(raster.encoded(), media_type=kind, headers=_FOR_AN_HOUR)
