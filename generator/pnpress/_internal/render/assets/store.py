"""The fonts, icons and pictures of one build, each read once."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.cache import Cache, content_digest, key_of
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, Problem, quoted
from pnpress._internal.model.pack import Game
from pnpress._internal.read.files import read_bytes, require_file
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.assets import drawings, pictures
from pnpress._internal.render.assets.drawings import INKS, Inks
from pnpress._internal.render.assets.icons import Icons
from pnpress._internal.render.assets.locating import PictureFiles
from pnpress._internal.render.assets.resvg import Resvg
from pnpress._internal.render.assets.svg_files import parse_svg
from pnpress._internal.render.assets.themes import Theme
from pnpress._internal.render.assets.typefaces import Typefaces
from pnpress._internal.typeset.layout.context import Art
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.scene.storing import Evicted, NodeStore
from pnpress._internal.typeset.text.shaping import Typeface

_LEAST_DPI = 300


class ArtName(NamedTuple):
    """An icon or a picture, as a layout asks for it."""

    name: str
    use: Literal["icon", "picture", "pixels"]
    inks: Inks = INKS


class Earlier(NamedTuple):
    """What was learned before this compile began."""

    cache: Cache | None = None  # None if nothing will be written, or compiled again
    damaged: frozenset[str] = frozenset()  # the digests of pictures that failed to decode


class AssetStore:
    """Finds and reads what designs name. `findings` are about the files that pack.yaml names.

    `folders` are those that the user named, where pictures and icons may also lie.
    """

    def __init__(
        self,
        game: Game,
        theme: Theme,
        folders: Sequence[Path],
        fonts: Sequence[Path],
        dpi: int,
        earlier: Earlier,
    ) -> None:
        self.theme = theme
        self.dpi = max(dpi, _LEAST_DPI)
        self.language = str(game.header.language)
        reading = Reading()
        self._files = PictureFiles(game, folders)
        self.icons = Icons(game, self._files)
        for name in game.header.icons:
            with reading.attempt():
                self.icons.add_set(require_file(name, game.folders, name.place))
        self._typefaces = Typefaces(game, theme, fonts, reading)
        self.findings = tuple(reading.diagnostics)
        self.has_rasters = False  # whether any art read so far is made of pixels
        self.asked: dict[ArtName, Art] = {}  # since it was last cleared
        # With the art that it asks for, this is all that a layout takes from here.
        self.recipe = key_of(self._typefaces.recipe(), theme.grey, self.dpi, self.language)
        self._cache, self._damaged = earlier.cache or Cache(), earlier.damaged
        self.nodes = NodeStore(self._cache, self._typefaces)
        self._resvg = Resvg(self._cache)
        self._art: dict[ArtName, Art] = {}
        self._bitmaps: dict[Path, Raster] = {}
        self._rasters: dict[str, Raster] = {}  # by digest, as the writers keep them

    def typeface(self, family: str, bold: bool, italic: bool) -> Typeface:
        return self._typefaces[family, bold, italic]

    def icon(self, name: str, inks: Inks) -> Art:
        return self.art(ArtName(name, "icon", inks))

    def picture(self, name: str) -> Art:
        return self.art(ArtName(name, "picture"))

    def pixels(self, name: str) -> Art:
        return self.art(ArtName(name, "pixels"))

    def art(self, wanted: ArtName) -> Art:
        if wanted not in self._art:
            self._art[wanted] = self._read(*wanted)
        self.asked[wanted] = self._art[wanted]
        return self._art[wanted]

    def _read(self, name: str, use: str, inks: Inks) -> Art:
        try:
            if use == "icon":
                art = self._read_icon(name, inks)
            else:
                art = self._read_picture(name, vectors=use == "picture")
        except BuildError as error:
            found = error.diagnostics[0]
            return Art(None, Problem(found.code, found.message, found.hint))
        if isinstance(raster := art.drawing, Raster):
            self.has_rasters = True
            return art._replace(drawing=self._rasters.setdefault(raster.digest, raster))
        return art

    def _read_icon(self, name: str, inks: Inks) -> Art:
        source = self.icons.source(name)
        if isinstance(source, bytes) or _is_svg(source):
            return Art(self._read_svg(source, name, inks, vectors=True).drawing)
        raster = self._bitmap(source)
        return Art(pictures.in_ink(raster, inks[0]) if pictures.is_silhouette(raster) else raster)

    def _read_picture(self, name: str, vectors: bool) -> Art:
        path = self._files.require(name)
        return (
            self._read_svg(path, name, INKS, vectors) if _is_svg(path) else Art(self._bitmap(path))
        )

    def _bitmap(self, path: Path) -> Raster:
        if path not in self._bitmaps:
            self._bitmaps[path] = pictures.bitmap(path, self.theme.grey, self._cache)
        if self._bitmaps[path].digest in self._damaged:
            raise pictures.damaged(path.name)
        return self._bitmaps[path]

    def _read_svg(self, source: Path | bytes, name: str, inks: Inks, vectors: bool) -> Art:
        """With `vectors`, it stays vector art if it can."""
        if isinstance(source, Path):
            source = read_bytes(source, limits.DATA_BYTES, NOWHERE)
        grey = self.theme.grey
        key = key_of("vectors", content_digest(source), inks, grey)
        if vectors and (scene := self._restored(key)):
            return Art(scene)
        root = parse_svg(source, name)
        if vectors and (scene := drawings.as_vectors(root, inks, grey, self)):
            stored = scene.width, scene.height, self.nodes.stored(scene.nodes, {})
            self._cache.put(key, json.dumps(stored).encode())
            return Art(scene)
        raster = drawings.as_pixels(root, name, inks[0], grey, self._resvg)
        if root.find(".//text") is None:
            return Art(raster)
        message = f"{quoted(name)} holds text, which is drawn in pnpress's fonts and not checked"
        hint = "convert the text to paths in your editor"
        return Art(raster, Problem("picture-text", message, hint))

    def _restored(self, key: str) -> Scene | None:
        if data := self._cache.get(key):
            width, height, nodes = json.loads(data)
            with suppress(Evicted):
                return Scene(width, height, self.nodes.restored(nodes, ()))
        return None


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"
