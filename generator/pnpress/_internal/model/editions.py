"""A game in another language, whose every translated text still knows its original."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, TypeVar

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Model, fold, original, standing_for
from pnpress._internal.model.names import Index
from pnpress._internal.model.pack import Game
from pnpress._internal.model.parameters import reworded_argument
from pnpress._internal.model.records import Record, Rule

T = TypeVar("T")


class Alias(Text):
    """A translation that is listed beside its original, as in `aka`, so that either is found."""

    __slots__ = ()


class _EditionIndex(Index):
    """Finds what the original's index does, and gives a rule's argument in the new language."""

    def __init__(self, records: Iterable[Record], wording: Mapping[str, str]) -> None:
        super().__init__(records)
        self._wording = wording

    def matches(self, name: str, kinds: tuple[str, ...] = ()) -> tuple[list[Record], str | None]:
        found, argument = super().matches(original(name), kinds)
        if argument and isinstance(rule := found[0] if found else None, Rule):
            argument = reworded_argument(argument, rule.name, self._word)
        return found, argument

    def _word(self, word: str) -> str:
        return self._wording.get(fold(word), word)


@dataclass(frozen=True)
class TranslatedGame(Game):
    """What `--language` makes of a game."""

    wording: Mapping[str, Text] = field(default_factory=dict)  # translations, by folded source

    @cached_property
    def index(self) -> Index:
        own = (record for record in self.records if record.key not in self.guests)
        return _EditionIndex((*self.system.core_rules, *own), self.wording)


def translation_of(word: str, game: Game) -> str:
    """A word from outside the pack, such as a theme's name for a stat, as this game prints it."""
    if isinstance(game, TranslatedGame) and fold(word) in game.wording:
        return standing_for(word, game.wording[fold(word)])
    return word


def untranslated(game: Game) -> Game:
    """The game as its author wrote it, with any casts that a player has added since."""
    if not isinstance(game, TranslatedGame):
        return game
    parts = {each.name: getattr(game, each.name) for each in fields(Game)}
    for name in ("header", "records"):
        parts[name] = with_texts(parts[name], original)
    return Game(**parts)


def with_texts(value: T, change: Callable[[Text], Text]) -> T:
    """A model, or several, with each text changed. A record loses its `Alias`."""
    changed: Any = value
    if isinstance(value, Text):
        changed = change(value)
    elif isinstance(value, tuple) and not hasattr(value, "_fields"):  # not a place, or a roll
        changed = tuple(with_texts(item, change) for item in value if type(item) is not Alias)
    elif isinstance(value, dict):
        changed = {with_texts(k, change): with_texts(item, change) for k, item in value.items()}
    elif isinstance(value, Model):
        own = {name: with_texts(getattr(value, name), change) for name in type(value).model_fields}
        changed = with_fields(value, own)
    return changed  # type: ignore[no-any-return]


def with_fields(model: T, values: Mapping[str, object]) -> T:
    """Unlike `model_copy`, it leaves a field that the author did not give marked as such."""
    assert isinstance(model, Model)
    copy = model.model_copy()
    vars(copy).update(values)
    return copy
