"""A theme's fonts and colours for one ink mode, with a pack's overrides."""

from dataclasses import dataclass
from typing import Any

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Problem, Text, nearest, quoted, suggest
from pnpress._internal.model.fields import field_name, fold, place_of, texts_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Token
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading
from pnpress._internal.typeset.layout.colours import parse_colour


@dataclass(frozen=True)
class Theme:
    name: str
    fonts: dict[str, str]
    fallback: list[str]
    colours: dict[str, str]
    grey: bool
    hits: str  # the stat that gets tick boxes, unless a system names its own
    stand_ins: dict[str, str]  # an icon, by a word in a side's name

    def stand_in(self, side: str) -> str:
        """The icon for a profile of that side that has none."""
        return next(icon for word, icon in self.stand_ins.items() if word in side.lower())

    def tint(self, *words: object) -> str:
        """The colour of the first word that has one: `#rrggbb`, `teal`, `Heroes`."""
        for word in filter(None, words):
            name = fold(str(word))
            if colour := self.colours.get(name) or self.colours.get(name.removesuffix("s")):
                return colour
            if name.startswith("#") and _is_colour(name):
                return parse_colour(name)[0]
        return self.colours["accent"]


def _is_colour(value: str) -> bool:
    try:
        return bool(parse_colour(value))
    except Problem:
        return False


def load_theme(game: Game, ink: str, reading: Reading) -> Theme:
    name = fold(game.header.theme)
    name = name if name in bundled.theme_names() else "plain"  # the check reports it
    files = dict.fromkeys(bundled.THEMES / each / "theme.yaml" for each in ("plain", name))
    fonts: dict[str, Any] = {}
    colours: dict[str, str] = {}
    others: dict[str, Any] = {}
    for file in files:
        [data] = read_tree(file, reading)
        fonts |= {field_name(role): value for role, value in data.get("fonts", {}).items()}
        colours |= data.get("colours", {})
        others |= data
    colours |= data.get(ink) or {}
    _misspelt(game, colours, reading)
    colours |= {fold(key): value for key, value in game.header.colours.items()}
    resolved = {}
    for key, value in colours.items():
        for _ in range(8):  # a colour may be given as another's name
            value = colours.get(fold(value), value)
        if _is_colour(value):
            resolved[key] = parse_colour(value)[0]
        else:
            _report(colours[key], colours, reading)
            resolved[key] = "#000000"
    for value in _colours_named(game):
        if fold(value) not in resolved:
            if _is_colour(value):
                resolved[fold(value)] = parse_colour(value)[0]
            else:
                _report(value, resolved, reading)
    return Theme(
        name,
        fonts,
        fonts.pop("fallback"),
        resolved,
        ink == "grey",
        others["hits"],
        others["stand-ins"],
    )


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
    maps = filter(None, (scenario.map for scenario in game.all(Scenario)))
    found += [area.colour for table in maps for area in (*table.zones, *table.terrain)]
    return [colour for colour in found if colour]


def _report(value: str, known: dict[str, str], reading: Reading) -> None:
    hint = suggest(value, known, 'write it like "#b3202a", in quotes')
    reading.report("bad-value", place_of(value), f"{quoted(value)} is not a colour", hint)
