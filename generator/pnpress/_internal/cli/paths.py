"""Paths in arguments. Windows shells pass on wildcards, `~` and some variables as they were typed.

Click would expand them in every argument, even in a card's name or in the name of a file that
exists. These callbacks do so only in paths, and only where nothing has the name as typed.
"""

import glob
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from pnpress._internal.base.diagnostics import UsageError, quoted

_SHELL_EXPANDS = sys.platform != "win32"
_HOME = re.compile(r"~(?=[\\/]|$)")
_VARIABLE = re.compile(r"%([^%]+)%|\$(\w+)|\$\{([^}]+)\}")


def several(
    context: click.Context, parameter: click.Parameter, words: Sequence[str]
) -> tuple[str, ...]:
    """Files or folders to read."""
    return tuple(path for word in words for path in _matches(word))


def one(context: click.Context, parameter: click.Parameter, word: str | None) -> str | None:
    """A file or folder to read."""
    if word is None:
        return None
    first, *others = _matches(word)
    if others:
        cause = f"{quoted(word)} could be {quoted(first)} or {quoted(others[0])}"
        raise UsageError(cause, "write the one that you mean in full")
    return first


def destination(context: click.Context, parameter: click.Parameter, word: str) -> str:
    """A folder to write. It need not exist, so it is never a pattern for some other folder."""
    return word if _stands_as_typed(word) else _with_home_and_variables(word)


def optional_destination(
    context: click.Context, parameter: click.Parameter, word: str | None
) -> str | None:
    return word and destination(context, parameter, word)


def _stands_as_typed(word: str) -> bool:
    return _SHELL_EXPANDS or os.path.lexists(word)


def _matches(word: str) -> list[str]:
    """The word itself if nothing matches: it may be a link, a bundled pack or a cast's name."""
    if _stands_as_typed(word):
        return [word]
    pattern = _with_home_and_variables(word)
    # Brackets are more often part of a name, as in `Decks [old]\*.csv`, than a set of characters.
    for reading in (pattern.replace("[", "[[]"), pattern):
        if found := glob.glob(reading, recursive=True):  # noqa: PTH207 (it may be absolute)
            return sorted(found)
    return [word]


def _with_home_and_variables(word: str) -> str:
    """Unlike `expanduser` and `expandvars`, this leaves `~draft`, `$$` and `%%` alone."""

    def value(match: re.Match[str]) -> str:
        return os.environ.get(match[1] or match[2] or match[3], match[0])

    if _HOME.match(word):
        return str(Path.home()) + _VARIABLE.sub(value, word[1:])
    return _VARIABLE.sub(value, word)
