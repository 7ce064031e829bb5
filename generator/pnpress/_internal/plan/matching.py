"""Names typed at the command line, matched loosely."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from pnpress._internal.base.diagnostics import UsageError, quoted, suggest
from pnpress._internal.model.fields import fold, slug
from pnpress._internal.model.names import split_kind
from pnpress._internal.model.pack import Game, R

T = TypeVar("T")


def _words(name: str) -> list[str]:
    plain = slug(name) if name.isascii() or slug(name) != "piece" else fold(name)
    return [word for word in re.split(r"[\W_]+", plain) if word not in ("", "the", "a", "an")]


def match_record(wanted: str, model: type[R], game: Game) -> R:
    """The record of one kind that `wanted` names, by its name or an `aka`."""
    named = [(name, record) for record in game.all(model) for name in (record.name, *record.aka)]
    return match_all(wanted, named, model.kind)[0]


def match_all(wanted: str, named: Iterable[tuple[str, T]], what: str) -> list[T]:
    """Everything under the one name that `wanted` is, or else is a part of."""
    pairs = list(named)
    words = _words(
        split_kind(wanted)[1] if not any(fold(n) == fold(wanted) for n, _ in pairs) else wanted
    )
    joined = "".join(words)
    tests: tuple[Callable[[str], bool], ...] = (
        lambda name: fold(name) == fold(wanted),
        lambda name: "".join(_words(name)) == joined,
        lambda name: all(any(have.startswith(word) for have in _words(name)) for word in words),
    )
    for test in tests if words else tests[:1]:
        found = [(name, thing) for name, thing in pairs if test(name)]
        names = list(dict.fromkeys(name for name, _ in found))
        if len({fold(name) for name in names}) > 1 and len({id(thing) for _, thing in found}) > 1:
            raise UsageError(
                f"{quoted(wanted)} could be {' or '.join(map(quoted, names[:6]))}", "say which"
            )
        if found:
            return list({id(thing): thing for _, thing in found}.values())
    names = list(dict.fromkeys(name for name, _ in pairs))
    listing = f"there are: {', '.join(names[:20])}" if names else "this pack has none"
    raise UsageError(f"there is no {what} {quoted(wanted)}", suggest(wanted, names, listing))
