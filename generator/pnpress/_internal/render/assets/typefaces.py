"""Which font sets each style of text: the pack's own if it has one, or else the theme's."""

import json
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from pnpress._internal.base import limits
from pnpress._internal.base.cache import content_digest
from pnpress._internal.base.diagnostics import Place, Text, file_place, quoted
from pnpress._internal.model.pack import Game
from pnpress._internal.read.files import read_bytes, require_file
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.assets.themes import Theme
from pnpress._internal.typeset.text.fonts import Font, bundled_font
from pnpress._internal.typeset.text.shaping import Typeface

# By whether it is bold, and whether italic.
_TEXT_ROLES = {
    (False, False): "text",
    (True, False): "bold",
    (False, True): "italic",
    (True, True): "bold_italic",
}


class Typefaces(dict[tuple[str, bool, bool], Typeface]):
    """By family, bold and italic. Font files that can't be used are reported to `reading`."""

    def __init__(self, game: Game, theme: Theme, named: Sequence[Path], reading: Reading) -> None:
        super().__init__()
        self._theme, self._reading = theme, reading
        self._font = cache(Font)
        self._own: dict[str, bytes] = {}  # by role
        for role in (*_TEXT_ROLES.values(), "display", "logo"):
            name: Text = getattr(game.header.fonts, role)
            if name and (data := self._from_pack(name, game)):
                self._own[role] = data
        fallbacks = [self._read(path, file_place(path)) for path in named]
        fallbacks += [self._from_pack(name, game) for name in game.header.fonts.fallback]
        self._fallbacks = [data for data in fallbacks if data]

    def recipe(self) -> object:
        """Equal for any two that set text alike."""
        own = {role: content_digest(data) for role, data in self._own.items()}
        fallbacks = [content_digest(data) for data in self._fallbacks]
        return own, fallbacks, dict(self._theme.fonts), self._theme.fallback

    def name_of(self, font: Font) -> str:
        """Of a font that has set some text: its typeface, and its place among their fonts."""
        for key, typeface in self.items():
            fonts = [typeface.font, *(typeface.fallbacks() if typeface.fell_back else ())]
            if font in fonts:
                return json.dumps([*key, fonts.index(font)])
        raise LookupError(font.name)

    def named(self, name: str) -> Font:
        family, bold, italic, place = json.loads(name)
        typeface = self[family, bold, italic]
        return typeface.fallbacks()[place - 1] if place else typeface.font

    def _from_pack(self, name: Text, game: Game) -> bytes | None:
        with self._reading.attempt():
            return self._read(require_file(name, game.folders, name.place), name.place)
        return None

    def _read(self, path: Path, place: Place) -> bytes | None:
        with self._reading.attempt():
            data = read_bytes(path, limits.ASSET_BYTES, place)
            try:
                self._font(data, False, False)
            except ValueError:
                cause = f"{quoted(path.name)} is not a font"
                self._reading.report("unreadable", place, cause, "use a TTF or OTF file")
            else:
                return data
        return None

    def __missing__(self, key: tuple[str, bool, bool]) -> Typeface:
        family, bold, italic = key
        role = _TEXT_ROLES[bold, italic] if family == "text" else family
        fallbacks = cache(partial(self._fallback_fonts, bold, italic))  # few texts need them
        return self.setdefault(key, Typeface(self._main_font(role, bold, italic), fallbacks))

    def _main_font(self, role: str, bold: bool, italic: bool) -> Font:
        if role in self._own:
            return self._font(self._own[role], bold, italic)
        if role == "logo" and "display" in self._own:
            return self._font(self._own["display"], bold, italic)
        if role in _TEXT_ROLES.values() and "text" in self._own:
            # A variable text font supplies its own bold or slant; otherwise ours stand in.
            font = self._font(self._own["text"], bold, italic)
            slants = font.axes.get("ital") or font.axes.get("slnt")
            if (not bold or "wght" in font.axes) and (not italic or slants):
                return font
        return bundled_font(self._theme.fonts[role])

    def _fallback_fonts(self, bold: bool, italic: bool) -> list[Font]:
        theme = self._theme
        own = [*filter(None, [self._own.get("text")]), *self._fallbacks]
        shipped = [theme.fonts[_TEXT_ROLES[bold, italic]], theme.fonts["text"], *theme.fallback]
        return [*(self._font(data, bold, italic) for data in own), *map(bundled_font, shipped)]
