"""The fonts, icons and pictures of one build, each read once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from xml.etree.ElementTree import Element

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    NOWHERE,
    BuildError,
    Place,
    Problem,
    fault,
    file_place,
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
from pnpress._internal.typeset.layout.context import Art
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.text.fonts import Font, bundled_font
from pnpress._internal.typeset.text.shaping import Typeface

_TEXT_ROLES = {
    (False, False): "text",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}
_INKS = ("#000000", "#ffffff", "#ff0000")


def _unusable(error: BuildError) -> Art:
    found = error.diagnostics[0]
    return Art(None, Problem(found.code, found.message, found.hint))


class AssetStore:
    """Finds and reads what designs name. `findings` are about the files that pack.yaml names."""

    def __init__(
        self, game: Game, theme: Theme, folders: Sequence[Path], fonts: Sequence[Path], dpi: int
    ) -> None:
        self.game, self.theme, self.folders = game, theme, folders
        self.dpi = max(dpi, 300)
        self.reading = Reading()
        named = [name for role, name in game.header.fonts if role != "origin"]
        self.recipe = theme.name, theme.grey, named, game.header.icons, folders
        self.icons = Icons(game.folders)
        for name in game.header.icons:
            with self.reading.attempt():
                self.icons.add_set(require_file(name, game.folders, name.place))
        self._files: dict[str, tuple[Path, Place]] = {}
        self._fallbacks = [(path, file_place(path)) for path in fonts]
        for role, value in game.header.fonts:
            for name in (
                value if role == "fallback" else [value] if role != "origin" and value else []
            ):
                with self.reading.attempt():
                    file = require_file(name, game.folders, name.place), name.place
                    if role == "fallback":
                        self._fallbacks.append(file)
                    else:
                        self._files[role] = file
        self._font = cache(self._read_font)
        for file in (*self._files.values(), *self._fallbacks):
            self._font(file, False, False)
        self._typefaces: dict[tuple[str, bool, bool], Typeface] = {}
        self._icons: dict[tuple[str, tuple[str, str, str]], Art] = {}
        self._pictures: dict[str, Art] = {}
        self.has_rasters = False  # whether any art read so far is made of pixels
        self.findings = tuple(self.reading.diagnostics)

    def _read_font(self, file: tuple[Path, Place], bold: bool, italic: bool) -> Font | None:
        path, place = file
        with self.reading.attempt():
            try:
                return Font(read_bytes(path, limits.ASSET_BYTES, place), bold, italic)
            except ValueError:
                message = f"{quoted(path.name)} is not a font"
                raise fault("unreadable", place, message, "use a TTF or OTF file") from None
        return None

    def typeface(self, family: str, bold: bool, italic: bool) -> Typeface:
        key = family, bold, italic
        if key not in self._typefaces:
            role = _TEXT_ROLES[bold, italic] if family == "text" else family
            self._typefaces[key] = Typeface(
                self._main_font(role, bold, italic),
                cache(partial(self._fallback_fonts, bold, italic)),
            )
        return self._typefaces[key]

    def _main_font(self, role: str, bold: bool, italic: bool) -> Font:
        if role in self._files and (font := self._font(self._files[role], bold, italic)):
            return font
        if role == "logo" and "display" in self._files:
            return self._main_font("display", bold, italic)
        if role in _TEXT_ROLES.values() and "text" in self._files:
            # A variable text font supplies its own bold or slant; otherwise ours stand in.
            font = self._font(self._files["text"], bold, italic)
            slants = font and (font.axes.get("ital") or font.axes.get("slnt"))
            if font and (not bold or "wght" in font.axes) and (not italic or slants):
                return font
        return bundled_font(self.theme.fonts[role])

    def _fallback_fonts(self, bold: bool, italic: bool) -> list[Font]:
        files = (*filter(None, [self._files.get("text")]), *self._fallbacks)
        own = [font for file in files if (font := self._font(file, bold, italic))]
        shipped = [self.theme.fonts[_TEXT_ROLES[bold, italic]], self.theme.fonts["text"]]
        return [*own, *map(bundled_font, (*shipped, *self.theme.fallback))]

    def icon(self, name: str, inks: tuple[str, str, str]) -> Art:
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

    def _drawing(self, root: Element, name: str, inks: tuple[str, str, str]) -> Scene | Raster:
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
