"""The fonts, icons and pictures of one build, each read once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    NOWHERE,
    BuildError,
    Problem,
    fault,
    quoted,
    suggest,
)
from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.model.pack import Game
from pnpress._internal.read.files import read_bytes, require_file
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.assets import pictures
from pnpress._internal.render.assets.icons import Icons
from pnpress._internal.render.assets.themes import Theme
from pnpress._internal.render.assets.typefaces import Typefaces
from pnpress._internal.typeset.layout.context import Art
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.text.shaping import Typeface

Inks = tuple[str, str, str]  # an icon's fill, ground and accent

_INKS: Inks = ("#000000", "#ffffff", "#ff0000")  # as an icon's file draws them
_LEAST_DPI = 300


def _unusable(error: BuildError) -> Art:
    found = error.diagnostics[0]
    return Art(None, Problem(found.code, found.message, found.hint))


class AssetStore:
    """Finds and reads what designs name. `findings` are about the files that pack.yaml names."""

    def __init__(
        self, game: Game, theme: Theme, folders: Sequence[Path], fonts: Sequence[Path], dpi: int
    ) -> None:
        self.theme, self.folders = theme, folders
        self.dpi = max(dpi, _LEAST_DPI)
        reading = Reading()
        self.icons = Icons(game.folders)
        for name in game.header.icons:
            with reading.attempt():
                self.icons.add_set(require_file(name, game.folders, name.place))
        self._typefaces = Typefaces(game, theme, fonts, reading)
        self.findings = tuple(reading.diagnostics)
        self.has_rasters = False  # whether any art read so far is made of pixels
        own_fonts = [name for role, name in game.header.fonts if role != "origin"]
        # Two stores with the same recipe give the same things, while no file changes.
        self.recipe = theme.name, theme.grey, own_fonts, game.header.icons, folders
        self._icons: dict[tuple[str, Inks], Art] = {}
        self._pictures: dict[str, Art] = {}

    def typeface(self, family: str, bold: bool, italic: bool) -> Typeface:
        return self._typefaces[family, bold, italic]

    def icon(self, name: str, inks: Inks) -> Art:
        if (name, inks) not in self._icons:
            try:
                if name not in self.icons:
                    hint = suggest(name, self.icons.names(), f"add icons/{name}.svg to the pack")
                    raise fault("unknown-icon", NOWHERE, f"there is no icon {quoted(name)}", hint)
                art = Art(self._drawing(pictures.parse_svg(self.icons.svg(name), name), name, inks))
            except BuildError as error:
                art = _unusable(error)
            self._icons[name, inks] = art
        return self._icons[name, inks]

    def picture(self, name: str) -> Art:
        if name not in self._pictures:
            try:
                self._pictures[name] = self._read_picture(name)
            except BuildError as error:
                self._pictures[name] = _unusable(error)
        return self._pictures[name]

    def _read_picture(self, name: str) -> Art:
        path = require_file(name, self.folders, NOWHERE)
        if path.suffix.lower() != ".svg":
            self.has_rasters = True
            return Art(pictures.bitmap(path, self.theme.grey))
        root = pictures.parse_svg(read_bytes(path, limits.DATA_BYTES, NOWHERE), name)
        message = f"{quoted(name)} holds text, which is drawn in pnpress's fonts and not checked"
        problem = Problem("picture-text", message, "convert the text to paths in your editor")
        return Art(
            self._drawing(root, name, _INKS), None if root.find(".//text") is None else problem
        )

    def _drawing(self, root: Element, name: str, inks: Inks) -> Scene | Raster:
        """An SVG file, as vector art where our own layout can draw it."""
        if pictures.is_simple(root):
            style = Style(grey=self.theme.grey)
            if root.get("class") == "inks":
                style = replace(style, swaps=tuple(zip(_INKS, inks, strict=True)))
            else:
                style = replace(style, color=inks[0], fill=inks[0])
            view = pictures.view_of(root)
            size = 100 * view.width / view.height, 100
            try:
                scene = Typesetter(self, style).scene(root, size).content
                return Scene(*size, (Group(scene.nodes, None, rectangle(Box(0, 0, *size))),))
            except DesignError:
                pass  # it uses something that only the full renderer draws
        self.has_rasters = True
        return pictures.rendered(root, name, inks[0], self.theme.grey)
