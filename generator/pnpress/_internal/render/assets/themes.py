"""A theme's fonts and colours for one ink mode, with a pack's overrides."""

from dataclasses import dataclass

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Problem, Text, nearest, quoted, suggest
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.fields import field_name, fold, place_of, texts_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading
from pnpress._internal.typeset.layout.colours import on_paper, parse_colour

_BASE_THEME = "plain"  # every other starts from its fonts and colours
_MOST_ALIASES = 8


@dataclass(frozen=True)
class Theme:
    """A theme.yaml, worked out for one game and one ink."""

    name: str
    fonts: dict[str, str]  # files, by role
    fallback: list[str]
    colours: dict[str, str]
    grey: bool
    hits: str  # the stat that gets tick boxes, unless a system names its own
    stand_ins: dict[str, str]  # an icon, by a word in a side's name

    def stand_in(self, side: str) -> str:
        """The icon for a profile of that side that has none."""
        return next(icon for word, icon in self.stand_ins.items() if word in fold(side))

    def tint(self, *words: object) -> str:
        """The colour of the first word that has one: `#rrggbb`, `teal`, `Heroes`."""
        for word in filter(None, words):
            name = fold(word if isinstance(word, str) else str(word))
            if colour := self.colours.get(name) or self.colours.get(name.removesuffix("s")):
                return colour
            if name.startswith("#") and _is_colour(name):
                return on_paper(name)
        return self.colours["accent"]


def _is_colour(value: str) -> bool:
    try:
        return bool(parse_colour(value))
    except Problem:
        return False


def load_theme(game: Game, ink: str, reading: Reading) -> Theme:
    name = fold(game.header.theme)
    if name not in bundled.theme_names():  # the check reports it
        name = _BASE_THEME
    [base], [own] = (
        read_tree(bundled.THEMES / each / "theme.yaml", reading) for each in (_BASE_THEME, name)
    )
    given_fonts = base["fonts"] | own.get("fonts", {})
    fonts = {field_name(role): file for role, file in given_fonts.items()}
    colours = base["colours"] | own.get("colours", {}) | (own.get(ink) or {})
    _misspelt(game, colours, reading)
    colours |= {fold(key): value for key, value in game.header.colours.items()}
    return Theme(
        name,
        fonts,
        fonts.pop("fallback"),
        _with_named(_resolved(colours, reading), game, reading),
        ink == "grey",
        own.get("hits", base["hits"]),
        own.get("stand-ins", base["stand-ins"]),
    )


def _resolved(colours: dict[str, str], reading: Reading) -> dict[str, str]:
    """Each as #rrggbb. A colour may be given as another's name."""
    resolved = {}
    for key, value in colours.items():
        for _ in range(_MOST_ALIASES):
            value = colours.get(fold(value), value)
        if _is_colour(value):
            resolved[key] = on_paper(value)
        else:
            _report(colours[key], colours, reading)
            resolved[key] = "#000000"
    return resolved


def _with_named(colours: dict[str, str], game: Game, reading: Reading) -> dict[str, str]:
    """With the CSS colours that records name, such as `navy`."""
    colours = dict(colours)
    for value in _colours_named(game):
        if fold(value) in colours:
            continue
        if _is_colour(value):
            colours[fold(value)] = on_paper(value)
        else:
            _report(value, colours, reading)
    return colours


def _misspelt(game: Game, colours: dict[str, str], reading: Reading) -> None:
    """A pack's colour that is nearly one of the theme's, and that nothing in the pack names."""
    for key in game.header.colours:
        if fold(key) not in colours and (meant := nearest(key, colours)):
            words = (text for record in game.records for text in texts_in(record))
            if not any(fold(text) == fold(key) for text in words):
                message = f"nothing uses the colour {quoted(key)}"
                reading.report("unused", key.place, message, f"did you mean {quoted(meant)}?")


def _colours_named(game: Game) -> list[Text]:
    found = [record.colour for record in game.records]
    found += [token.back.colour for token in game.all(Token) if token.back]
    found += [area.colour for table in game.maps for area in table.areas]
    for diagram in game.all(Diagram):
        found += [
            each.colour for part in (diagram.areas, diagram.figures, diagram.lines) for each in part
        ]
    return [colour for colour in found if colour]


def _report(value: str, known: dict[str, str], reading: Reading) -> None:
    hint = suggest(value, known, 'write it like "#b3202a", in quotes')
    reading.report("bad-value", place_of(value), f"{quoted(value)} is not a colour", hint)
