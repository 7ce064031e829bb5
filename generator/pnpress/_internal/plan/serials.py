"""Each card's number within its deck, which is the same whatever else is printed with it."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from pnpress._internal.model.pack import Game
from pnpress._internal.plan.demands import Demand, Serial
from pnpress._internal.play.odds import Outcome


def numbered(demands: Sequence[Demand], whole: Sequence[Demand], game: Game) -> list[Demand]:
    """With the numbers that they have among `whole`, the demands of the whole pack."""
    decks = {_identity(card, game): card.deck for card in whole if card.piece == "card"}
    totals, so_far = Counter(decks.values()), Counter[str]()
    serials = {}
    for identity, deck in decks.items():
        so_far[deck] += 1
        serials[identity] = Serial(so_far[deck], totals[deck])
    return [replace(demand, serial=serials.get(_identity(demand, game))) for demand in demands]


def _identity(demand: Demand, game: Game) -> Hashable:
    """A cast's copy of a profile is that profile, and each result of a draw deck is a card."""
    record = game.published(demand.record)
    outcome = demand.given.get("outcome")
    if not isinstance(outcome, Outcome):
        return record.key, record.place
    return record.key, outcome.row and outcome.row.place, outcome.column, outcome.cell
