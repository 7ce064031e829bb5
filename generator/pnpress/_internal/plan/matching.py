"""Names typed at the command line, matched loosely."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from pnpress._internal.base.diagnostics import UsageError, quoted, suggest
from pnpress._internal.model.fields import EMPTY_SLUG, fold, original, slug
from pnpress._internal.model.names import split_kind
from pnpress._internal.model.pack import Game, R

T = TypeVar("T")


class Ambiguous(UsageError):
    """A name fits several things."""


def _words(name: str) -> list[str]:
    """Without articles, case or accents. A name with no Latin letters keeps its own."""
    plain = slug(name)
    if plain == EMPTY_SLUG and not name.isascii():
        plain = fold(name)
    return [word for word in re.split(r"[\W_]+", plain) if word not in ("", "the", "a", "an")]


def match_record(wanted: str, model: type[R], game: Game) -> R:
    """The record of one kind that `wanted` names, by its name or an `aka`."""
    named = [(name, record) for record in game.all(model) for name in (record.name, *record.aka)]
    return match_all(wanted, named, model.kind)[0]


def match_all(wanted: str, named: Iterable[tuple[str, T]], what: str) -> list[T]:
    """Everything under the one name that `wanted` is, or else is a part of."""
    # In an edition, either language will do.
    pairs = [(str(own), thing) for name, thing in named for own in (name, original(name))]
    for test in _tests(wanted, [name for name, _ in pairs]):
        found = [(name, thing) for name, thing in pairs if test(name)]
        names = list(dict.fromkeys(name for name, _ in found))
        if len({fold(name) for name in names}) > 1 and len({id(thing) for _, thing in found}) > 1:
            raise Ambiguous(
                f"{quoted(wanted)} could be {' or '.join(map(quoted, names[:6]))}", "say which"
            )
        if found:
            return list({id(thing): thing for _, thing in found}.values())
    names = list(dict.fromkeys(name for name, _ in pairs))
    listing = f"there are: {', '.join(names[:20])}" if names else "this pack has none"
    raise UsageError(f"there is no {what} {quoted(wanted)}", suggest(wanted, names, listing))


def _tests(wanted: str, names: list[str]) -> list[Callable[[str], bool]]:
    """The ways in which a name may match `wanted`, strictest first."""

    def is_same(name: str) -> bool:
        return fold(name) == fold(wanted)

    def has_same_letters(name: str) -> bool:
        return "".join(_words(name)) == "".join(words)

    def has_words_starting_so(name: str) -> bool:
        return all(any(own.startswith(word) for own in _words(name)) for word in words)

    # `card: Fox` means the card Fox, unless something has just that name.
    words = _words(wanted if any(map(is_same, names)) else split_kind(wanted)[1])
    return [is_same, has_same_letters, has_words_starting_so] if words else [is_same]
