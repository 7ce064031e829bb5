"""Translations that are missing or out of date: a few one by one, and many in summary."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.model.fields import fold, plural
from pnpress._internal.model.languages import name_of, without_region
from pnpress._internal.model.pack import Game
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.translations.matching import Match, Matches
from pnpress._internal.read.translations.passages import PACK, STEP

_MOST_SINGLY = 10


def nothing_translated(game: Game, command: str, reading: Reading) -> Diagnostic:
    """`command` writes the file of translations; it is empty where none can be written."""
    language = reading.options.language
    message = f"nothing is translated into {name_of(language)}, so every text prints as written"
    hint = f"add columns such as 'Text ({language})'"
    if command:
        hint = f"fill in the file that `{command}` writes, or {hint}"
    if others := [each for each in reading.languages if each != language]:
        hint += f"; there are translations for {', '.join(others)}"
    return finding("missing-translation", game.header.place, message, hint)


def is_regional(game: Game, language: str) -> bool:
    """An edition for another region of the pack's own language needs only what differs."""
    return without_region(language) == without_region(game.header.language)


def gaps(game: Game, matches: Matches, command: str, language: str) -> Iterator[Diagnostic]:
    if not is_regional(game, language):
        stand_in = game.header.title if game.loose else None  # it is only the file's name
        missing = [m for m in matches.found if m.is_missing and m.passage.text is not stand_in]
        yield from _missing(_distinct(missing), command, language)
    yield from _outdated(_distinct([m for m in matches.found if m.is_outdated]), command)
    if rows := matches.idle_rows:
        message = f"the text {quoted(rows[0].source)} is no longer in the game"
        message += f", nor are {len(rows) - 1} more" if rows[1:] else ""
        hint = "delete such rows" + (f"; `{command}` moves them to the end" if command else "")
        yield finding("outdated-translation", rows[0].source.place, message, hint)
    if cells := matches.idle_cells:
        message = f"{quoted(cells[0].words)} does not print, as it translates no text that does"
        message += f"; nor do {len(cells) - 1} more" if cells[1:] else ""
        hint = "delete it, or fill in the text that it translates"
        yield finding("outdated-translation", cells[0].words.place, message, hint)


def _distinct(matches: Sequence[Match]) -> list[Match]:
    """One translation serves the same words wherever they stand."""
    first: dict[str, Match] = {}
    for match in matches:
        first.setdefault(fold(match.written), match)
    return list(first.values())


def _missing(missing: Sequence[Match], command: str, language: str) -> Iterator[Diagnostic]:
    hint = "translate it, or copy it if it stays the same"
    if command:
        hint += f"; `{command}` gives each text a row"
    groups: dict[object, list[Match]] = defaultdict(list)
    are_many = len(missing) > _MOST_SINGLY
    for at, match in enumerate(missing):
        groups[match.passage.where.partition(STEP)[0] if are_many else at].append(match)
    for kind, (first, *others) in groups.items():
        message = f"{quoted(first.written)} has no translation into {name_of(language)}"
        if others:
            among = (
                "the pack's settings and chapters" if kind == PACK else f"the {plural(str(kind))}"
            )
            message += f"; nor {'have' if others[1:] else 'has'} {len(others)} more of {among}"
        yield finding("missing-translation", first.written.place, message, hint)


def _outdated(outdated: Sequence[Match], command: str) -> Iterator[Diagnostic]:
    for count, match in enumerate(outdated[:_MOST_SINGLY], 1):
        assert match.row
        message = f"this was translated before its text changed to {quoted(match.written)}"
        if count == _MOST_SINGLY < len(outdated):
            message += f", as were {len(outdated) - count} more"
        if match.row.was and fold(match.row.source) == fold(match.written):
            hint = "bring it up to date, and then clear its cell under 'Changed from'"
        else:
            hint = "bring it and its source up to date"
            hint += f"; `{command}` shows both texts" if command else ""
        yield finding("outdated-translation", match.row.words.place, message, hint)
