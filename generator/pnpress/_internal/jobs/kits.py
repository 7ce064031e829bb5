"""From the names that a player typed to a planned kit."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, UsageError, has_errors, quoted
from pnpress._internal.jobs.request import KitRequest, Request, existing_file
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.editions import TranslatedGame
from pnpress._internal.model.pack import ALL_UNREAD, Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.belongings import with_reminders
from pnpress._internal.plan.kits import Kit, assemble_kit
from pnpress._internal.plan.matching import Ambiguous, match_record
from pnpress._internal.plan.typed_casts import typed_casts
from pnpress._internal.read.cast_files import after_reading, with_cast_file, with_own_casts
from pnpress._internal.read.have_files import read_belongings
from pnpress._internal.read.reading import Reading, ReadOptions
from pnpress._internal.read.sources import SUFFIXES
from pnpress._internal.read.translations.guests import in_edition


def kit_for(game: Game, request: Request, wanted: KitRequest) -> tuple[Game, Kit]:
    """The game, with the player's own casts and reminders, and their kit."""
    if not wanted.scenarios and not wanted.casts:
        if game.unread == ALL_UNREAD:  # its scenarios are not known
            raise BuildError(game.diagnostics)
        names = ", ".join(scenario.name for scenario in game.all(Scenario)) or "none"
        raise UsageError("name a scenario with --scenario", f"this pack has: {names}")
    game, casts = with_casts(game, wanted.casts, request.read)
    with _naming(game):
        named = [match_record(name, Scenario, game) for name in wanted.scenarios]
    scenarios = list({scenario.key: scenario for scenario in named}.values())
    game, belongings = _with_have_file(game, wanted.have, request.read)
    return game, assemble_kit(game, scenarios, casts, wanted.options, belongings)


@contextmanager
def _naming(game: Game) -> Iterator[None]:
    """A name that is not found may be among what could not be read."""
    try:
        yield
    except UsageError:
        if has_errors(game.diagnostics):
            raise BuildError(game.diagnostics) from None
        raise


def with_casts(game: Game, words: Sequence[str], options: ReadOptions) -> tuple[Game, list[Cast]]:
    """Each word is a file, or else a cast, or else profiles."""
    chosen: list[Cast] = []
    profiles: list[str] = []
    for word in words:
        # Path.is_file raises on over-long names.
        if word.lower().endswith(SUFFIXES) or os.path.isfile(word):  # noqa: PTH113
            game, found = with_cast_file(game, existing_file(word), options)
            game, found = _in_edition(game, found)
            chosen += found
            continue
        with _naming(game):
            cast = _cast_named(word, game)
        if cast is None:
            profiles.append(word)
            continue
        chosen.append(cast)
        if game.index.get(Profile, word):
            note = f"{quoted(word)} is read as the cast {cast.name}. "
            note += f'For the profile, write "1 {word}".'
            game = replace(game, notes=(*game.notes, note))
    if not profiles:
        return game, chosen
    typed = typed_casts(profiles, game)
    game, typed = _in_edition(with_own_casts(game, typed), typed)
    return game, [*chosen, *typed]


def _in_edition(game: Game, casts: list[Cast]) -> tuple[Game, list[Cast]]:
    """A player's casts, which the game now has, with what they name in its language."""
    if not isinstance(game, TranslatedGame):
        return game, casts
    new = {id(cast): in_edition(cast, game) for cast in casts}
    records = tuple(new.get(id(record), record) for record in game.records)
    return replace(game, records=records), list(new.values())


def _cast_named(word: str, game: Game) -> Cast | None:
    """None if the word names profiles instead. Raises UsageError if it names neither."""
    try:
        return match_record(word, Cast, game)
    except UsageError as as_cast:
        try:
            typed_casts([word], game)
        except UsageError as as_profiles:
            raise _likelier(as_cast, as_profiles) from None
    return None


def _likelier(as_cast: UsageError, as_profiles: UsageError) -> UsageError:
    """Of two complaints about one word, that which comes nearer to finding it."""
    for error in (as_cast, as_profiles):
        if isinstance(error, Ambiguous):
            return error
    if as_cast.hint.startswith("did you mean"):
        return as_cast
    cause = as_profiles.cause.replace("no profile", "no cast or profile")
    is_near = as_profiles.hint.startswith("did you mean") or cause == as_profiles.cause
    listing = f"{as_cast.hint}; 'pnpress list PACK' shows the profiles"
    return UsageError(cause, as_profiles.hint if is_near else listing)


def _with_have_file(
    game: Game, path: Path | None, options: ReadOptions
) -> tuple[Game, list[Belonging]]:
    if path is None:
        return game, []
    belongings, reading = read_have_file(path, options)
    return with_reminders(after_reading(game, path, reading), belongings), belongings


def read_have_file(path: Path, options: ReadOptions) -> tuple[list[Belonging], Reading]:
    """Its lines, and what was found in reading them."""
    reading = Reading(ReadOptions(encoding=options.encoding, hidden=options.hidden))
    return read_belongings(path, reading), reading
