"""Following references from a scenario and its casts to everything that play needs."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import fold
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Event, Gadget, Record, Rule, Ruling
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.demands import deck_of
from pnpress._internal.play.rosters import Roster


@dataclass
class Need:
    record: Record
    count: int = 0  # for one table; of a profile, its models
    counted: bool = False  # some record gave the number; otherwise it is the pack's supply
    because: list[str] = field(default_factory=list)  # the names of what brings it in
    in_deck: bool = False


def _followed(holder: Record, game: Game) -> Iterator[Record]:
    passed = {record.key for record in filter(None, map(game.index.find, holder.mentions))}
    for use in uses_in(holder):
        record = None if use.passing else game.index.find(use.name, use.kinds)
        if record and not isinstance(record, Scenario | Cast | Ruling) and record.key not in passed:
            yield record


def _deck_cards(game: Game) -> list[Record]:
    decks = game.system.decks
    wanted = {"events", "gadgets", "cards"} if decks is None else set(map(fold, decks))
    cards = (r for r in game.records if isinstance(r, Event | Gadget | Card))
    return [card for card in cards if {f"{card.kind}s", fold(deck_of(card))} & wanted]


def needs_of(scenario: Scenario | None, rosters: Sequence[Roster], game: Game) -> dict[str, Need]:
    """For one game at one table, by record key."""
    needs: dict[str, Need] = {}
    queue: deque[Record] = deque()
    given: Counter[str] = Counter()

    def bring(record: Record, because: str) -> Need:
        if record.key not in needs:
            needs[record.key] = Need(record)
            queue.append(record)
        need = needs[record.key]
        if because and because != record.name and because not in need.because:
            need.because.append(because)
        return need

    for worked in rosters:
        for hire in worked.hires:
            bring(hire.profile, worked.cast.name)
            given[hire.profile.key] += hire.member.count
            for gadget in hire.gadgets:
                bring(gadget, hire.profile.name)
                given[gadget.key] += hire.member.count
        queue.append(worked.cast.model_copy(update={"members": ()}))
    queue.extend(filter(None, [scenario]))
    listed = {}
    for name, count in scenario.pieces.items() if scenario else ():
        if piece := game.index.find(name):
            listed[piece.key] = count or piece.copies
    for card in _deck_cards(game):
        bring(card, "").in_deck = True
    for essential in filter(None, map(game.index.find, game.header.essentials)):
        bring(essential, "")
    holders = []
    while queue:
        holders.append(holder := queue.popleft())
        for record in _followed(holder, game):
            bring(record, holder.name)
    for holder in holders:  # a rule that is only mentioned is still explained, but brings nothing
        for name in holder.mentions:
            if isinstance(rule := game.index.find(name), Rule):
                needs.setdefault(rule.key, Need(rule, because=[holder.name]))
    asked: Counter[str] = Counter()
    for holder in holders:
        models = max(1, given[holder.key], listed.get(holder.key, 0))
        for name, count in holder.needs.items():
            if needed := game.index.find(name):
                asked[needed.key] += count * models
    for key, need in needs.items():
        explicit = max(listed.get(key, 0), given[key] + asked[key])
        need.counted = bool(explicit)
        need.count = max(explicit, need.record.copies) if need.in_deck or not explicit else explicit
    return needs


def merged(games: Sequence[dict[str, Need]]) -> dict[str, Need]:
    """Games played in turn share their pieces, so the largest need stands."""
    needs: dict[str, Need] = {}
    for key, need in (item for one in games for item in one.items()):
        total = needs.setdefault(key, need)
        total.count, total.counted = max(total.count, need.count), total.counted or need.counted
        total.because = list(dict.fromkeys(total.because + need.because))
    return needs
