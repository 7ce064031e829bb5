"""An edition is checked in the original's words, and its translations for their references."""

from collections.abc import Callable, Iterator

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.check.references import references
from pnpress._internal.model.editions import untranslated
from pnpress._internal.model.fields import original, texts_in
from pnpress._internal.model.pack import Game

_ANY_COLUMN = 0


def in_any_language(check: Callable[[Game], list[Diagnostic]], game: Game) -> list[Diagnostic]:
    """So the findings are the same in every edition, and match what the author has accepted."""
    source = untranslated(game)
    found = check(source)
    if source is game:
        return found
    known = {(each._subject, each.message.partition(" (sheet ")[0]) for each in found}
    cells = set(_translated_cells(game))
    return found + [
        each
        for each in references(game)
        if (each.file, each.line, each.column if each._in_cells else _ANY_COLUMN) in cells
        and (each._subject, each.message.partition(" (sheet ")[0]) not in known
    ]


def _translated_cells(game: Game) -> Iterator[tuple[str, int, int]]:
    """The file, line and column of each translation that may hold a reference."""
    for text in texts_in((game.header, *game.records)):
        place = text.place
        if "[" in text and place != original(text).place:
            column = place.column if place.source.cells else _ANY_COLUMN
            for line in range(place.line, max(place.line, place.last) + 1):
                yield place.source.name, line, column
