"""The functions and filters that designs can use. docs/templates.md describes them."""

import colorsys
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape

from pnpress._internal.base.diagnostics import Problem, Text
from pnpress._internal.base.lengths import INCH, MM, show_length
from pnpress._internal.model.editions import translation_of
from pnpress._internal.model.fields import Model, Prose, Ref, fold, original
from pnpress._internal.model.formulas import number_in, show_number
from pnpress._internal.model.names import arguments, plain_words, split_kind, uses_in, without_page
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import PLACEHOLDER, Attack, Record, Rule, Weapon
from pnpress._internal.plan.chapters import placed_records
from pnpress._internal.plan.passages import blocks_in, passages
from pnpress._internal.play.odds import row_odds
from pnpress._internal.play.pricing import rules_named
from pnpress._internal.play.rosters import roster
from pnpress._internal.read.labels import is_ours
from pnpress._internal.render.assets.icons import Icons
from pnpress._internal.render.assets.themes import Theme
from pnpress._internal.render.jinja.decks.colouring import type_colour
from pnpress._internal.render.jinja.decks.costs import in_symbols
from pnpress._internal.render.jinja.decks.deck import Decks
from pnpress._internal.render.jinja.decks.measures import bold_lines, ems, title_size
from pnpress._internal.render.jinja.figures import (
    Reminder,
    attack_tables,
    attacks_of,
    field_blocks,
    headed_abilities,
)
from pnpress._internal.render.jinja.map_views import map_functions
from pnpress._internal.render.jinja.markup import has_markup, to_inline
from pnpress._internal.render.jinja.sines import cosine, sine
from pnpress._internal.render.jinja.sources import derived
from pnpress._internal.render.jinja.views import subject_of, view
from pnpress._internal.typeset.layout.colours import lightness, mix, parse_colour

CORE_MARK = "†"
_MOST_SATURATION = 0.55  # at full strength, a pale tone glares
_FILLED = re.compile(rf"{PLACEHOLDER.pattern}(?!-[A-Z][a-z])")  # not in a name, like X-Ray


def _filled(text: str, values: dict[str, str]) -> str:
    """A rule's text with its X, Y and Z given."""
    return _FILLED.sub(lambda match: values.get(match[0], match[0]), text)


def _number(text: str) -> float:
    """A whole number is an int, so that `range` takes it."""
    number = number_in(text) or Fraction()
    return number.numerator if number.denominator == 1 else float(number)


def percent(odds: Fraction | None) -> str:
    if not odds:
        return "–"
    return "<0.1%" if odds < 0.001 else f"{float(odds) * 100:.1f}".removesuffix(".0") + "%"


def noise(*seeds: float) -> float:
    """A number from 0 to 1 that is always the same for the same seeds."""
    state = 2166136261
    for seed in seeds:
        state = (state ^ int(seed * 1000) & 0xFFFFFFFF) * 2654435761 % 2**32
        state = (state ^ state >> 15) * 2246822519 % 2**32
    return (state ^ state >> 13) / 2**32


def toned(colour: str, level: float) -> str:
    """Its hue at another lightness, from 0 to 1. Mixing with white or black would dull it."""
    channels = bytes.fromhex(parse_colour(colour)[0][1:])
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in channels))
    shifted = colorsys.hls_to_rgb(hue, min(1, max(0, level)), min(saturation, _MOST_SATURATION))
    return "#" + bytes(round(255 * channel) for channel in shifted).hex()


def _through_views(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function of records, for designs, which have only views of them."""

    def called(*given: Any, **named: Any) -> Any:
        by_name = {name: subject_of(value) for name, value in named.items()}
        return view(function(*map(subject_of, given), **by_name))

    return called


class Helpers:
    """The functions and filters that depend on the game or its theme."""

    def __init__(self, game: Game, theme: Theme, icons: Icons) -> None:
        self.game, self.theme, self.icons = game, theme, icons
        self.decks = Decks(game, theme.colours)
        self.labels = {fold(key): value for key, value in game.header.labels.items()}
        self._placed = placed_records(game)
        self._rich = lru_cache(2048)(self._marked_up)

    def show(self, value: str) -> str:
        """How a string prints: prose with its markup, a name as a link, the rest as it is."""
        if type(value) is Prose:
            return self.rich(value) if has_markup(value) else value
        if type(value) is Ref:
            return derived(Markup(self.reference(value, None, value.kinds)), (value,))
        return value

    def rich(self, text: str) -> Markup:
        return derived(self._rich(str(text)), (text,))

    def _marked_up(self, text: str) -> Markup:
        return Markup(to_inline(str(text), self.reference, self.icons.__contains__))

    def reference(self, name: str, shown: str | None, kinds: tuple[str, ...] = ()) -> str:
        """As a link. One that names nothing has been reported, and prints as plain words."""
        index = self.game.index
        bare = name if fold(name) in index.by_name else without_page(name)
        if record := index.find(bare, kinds):
            key, words = record.key, split_kind(bare)[1]
        elif headings := self.game.headings.matches(bare):
            key, words = headings[0].key, headings[0].title
        else:
            return str(escape(shown or name))
        mark = CORE_MARK if isinstance(record, Rule) and record.core else ""
        link = f'<a href="{escape(key)}">{escape(shown or words)}</a>{mark}'
        return link if bare == name else link + self._page_of(key)

    def _page_of(self, key: str) -> str:
        """It prints only in a document that holds what it names."""
        number = f'{self.label("p.")}&#160;<folio of="{escape(key)}"/>'
        return f'<cite of="{escape(key)}"> ({number})</cite>'

    def label(self, words: str, /, **values: object) -> Markup:
        """A printed label, translated if the pack says how. `{name}` stands for a value."""
        own = self.labels.get(fold(words), words)
        if isinstance(words, Text) and (original(words) is not words or is_ours(own)):
            own = words  # an author's title is no label of ours
        text = escape(own)
        if values:
            shown = {
                k: escape(self.show(v) if isinstance(v, str) else v) for k, v in values.items()
            }
            text = Markup(re.sub(r"\{(\w+)\}", lambda m: shown.get(m[1], m[0]), str(text)))
        return derived(text, (own, *values.values()))

    def reminders(self, figure: Figure) -> list[Reminder]:
        """Each rule of a figure and of its attacks once, with its parameters filled in."""
        found = {}
        for name, rule in rules_named(figure.listed_rules, self.game):
            try:
                values = arguments(rule, self.game.index.matches(name)[1] or rule.pattern)
            except Problem:  # reported as bad-parameter
                values = {}
            written = rule.reminder or rule.text
            text = Prose(_filled(written, values), written.place)
            found[fold(name)] = Reminder(Text(split_kind(name)[1], name.place), rule, text)
        return list(found.values())

    def cites_core(self, *things: Model | str | None) -> bool:
        """Whether any of these records or texts refers to a core rule."""
        if not self.game.system.core_rules:
            return False
        names = [use.name for thing in things if isinstance(thing, Model) for use in uses_in(thing)]
        return any(getattr(self.game.index.find(name), "core", False) for name in names) or any(
            CORE_MARK in self.rich(thing) for thing in things if isinstance(thing, str)
        )

    def attack_columns(self, attacks: Sequence[Attack]) -> list[str]:
        own = dict.fromkeys(column for attack in attacks for column in attack.values)
        return list(self.game.system.attack or own)

    def find(self, name: str, kind: str = "") -> Record | None:
        return self.game.index.find(name, (kind,) if kind else ()) if name else None

    def functions(self) -> dict[str, Any]:
        game = self.game
        of_records: dict[str, Callable[..., Any]] = {
            "find": self.find,
            "deck_of": self.decks.deck_of,
            "card_colour": self.decks.colour,
            "reminders": self.reminders,
            "cites_core": self.cites_core,
            "attack_columns": self.attack_columns,
            "attacks_of": attacks_of,
            "attack_tables": lambda attacks: attack_tables(attacks, game.system),
            "field_blocks": lambda fields, width: field_blocks(fields, width, game.system),
            "abilities": lambda figure, blocks: headed_abilities(
                blocks, self.reminders(figure), game.system
            ),
            "is_reminded": lambda rule: rule.key in game.reminded,
            "rulings_on": game.rulings_on,
            "roster": lambda cast: roster(cast, game),
            **map_functions(game),
            "blocks_in": blocks_in,
            "passages": lambda blocks: passages(blocks, game),
            "in_phase": lambda rule, phase: fold(phase.name) in map(fold, rule.phase),
            "is_placed": lambda record: record.key in self._placed,
            "odds": lambda table, row: percent(row_odds(table, row)),
        }
        system = game.system
        if "hits" not in system.model_fields_set:
            system = system.model_copy(update={"hits": translation_of(self.theme.hits, game)})
        return {name: _through_views(function) for name, function in of_records.items()} | {
            "pack": view(game.header),
            "system": view(system),
            "c": {name.replace("-", "_"): value for name, value in self.theme.colours.items()},
            "tint": self.theme.tint,
            "stand_in": self.theme.stand_in,
            "type_colour": type_colour,
            "title_size": title_size,
            "bold_lines": bold_lines,
            "in_symbols": lambda cost, across: in_symbols(cost, across, self.icons.__contains__),
            "has_armoury": any(game.all(Weapon)),
            "in_booklet": game.has_booklet,
            "inch": INCH,
            "mm": MM,
            "sin": sine,
            "cos": cosine,
            "noise": noise,
        }

    def filters(self) -> dict[str, Callable[..., Any]]:
        return {
            "rich": self.rich,
            "plain": lambda text: derived(plain_words(text), (text,)),
            "distance": lambda points: show_length(points, self.game.header.units),
            "percent": percent,
            "amount": lambda value: show_number(Fraction(value)),
            "ems": ems,
            "number": _number,
            "mix": mix,
            "toned": toned,
            "lightness": lightness,
        }
