"""Sizes that are given for decks."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.diagnostics import (
    NOWHERE,
    Diagnostic,
    UsageError,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.model.casts import Archetype
from pnpress._internal.model.fields import plural
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import is_called
from pnpress._internal.plan.plans import plan


def unknown_decks(game: Game, settings: Settings, dealt: Sequence[str]) -> Iterator[Diagnostic]:
    """Raises UsageError for one that a flag names. `dealt` is as for `plan`."""
    if not settings.deck_size or game.unread or not game.records:
        return
    cards = (demand for demand in plan(game, None, dealt) if demand.piece == "card")
    decks = dict.fromkeys(demand.deck for demand in cards)
    if any(game.all(Archetype)):  # a kit has cards for the characters that are built on them
        decks.setdefault(plural(Profile.kind))
    for name in settings.deck_size:
        if not any(is_called(deck, name) for deck in decks):
            message = f"there is no deck {quoted(name)} to give a size to"
            hint = suggest(name, decks, f"the decks are: {', '.join(decks) or 'none'}")
            if name.place is NOWHERE:
                raise UsageError(message, hint)
            yield finding("unknown-reference", name.place, message, hint)
