"""Following references from a scenario and its casts to everything that play needs."""

from collections import Counter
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
    """One record that a game needs: how many of it, and why."""

    record: Record
    count: int = 0  # for one table; of a profile, its models
    counted: bool = False  # some record gave the number; otherwise it is the pack's supply
    because: list[str] = field(default_factory=list)  # the names of what brings it in
    in_deck: bool = False


def _followed(holder: Record, game: Game) -> Iterator[Record]:
    """The records that `holder` puts in play. One that it only mentions is not among them."""
    passed = {record.key for record in filter(None, map(game.index.find, holder.mentions))}
    for use in uses_in(holder):
        record = None if use.passing else game.index.find(use.name, use.kinds)
        if record and not isinstance(record, Scenario | Cast | Ruling) and record.key not in passed:
            yield record


def _deck_cards(game: Game) -> list[Record]:
    """The cards of the decks that every game of this system uses."""
    decks = game.system.decks
    wanted = {"events", "gadgets", "cards"} if decks is None else set(map(fold, decks))
    cards = (r for r in game.records if isinstance(r, Event | Gadget | Card))
    return [card for card in cards if {f"{card.kind}s", fold(deck_of(card))} & wanted]


def needs_of(scenario: Scenario | None, rosters: Sequence[Roster], game: Game) -> dict[str, Need]:
    """For one game at one table, by record key."""
    search = _Search(game)
    for worked in rosters:
        search.add_roster(worked)
    if scenario:
        search.holders.append(scenario)
    for card in _deck_cards(game):
        search.add(card).in_deck = True
    for essential in filter(None, map(game.index.find, game.header.essentials)):
        search.add(essential)
    search.follow_references()
    search.add_mentioned_rules()
    _set_counts(search, _listed_pieces(scenario, game) if scenario else {})
    return search.needs


@dataclass
class _Search:
    """The needs found so far, in the order in which they were reached."""

    game: Game
    needs: dict[str, Need] = field(default_factory=dict)
    holders: list[Record] = field(default_factory=list)  # those whose references are followed
    in_casts: Counter[str] = field(default_factory=Counter)  # models and gadgets, by key

    def add(self, record: Record, because: str = "") -> Need:
        if record.key not in self.needs:
            self.needs[record.key] = Need(record)
            self.holders.append(record)
        need = self.needs[record.key]
        if because and because != record.name and because not in need.because:
            need.because.append(because)
        return need

    def add_roster(self, worked: Roster) -> None:
        for entry in worked.entries:
            self.add(entry.profile, worked.cast.name)
            self.in_casts[entry.profile.key] += entry.member.count
            for gadget in entry.gadgets:
                self.add(gadget, entry.profile.name)
                self.in_casts[gadget.key] += entry.member.count
        # Its members are in as finished profiles, so only the cast's own references are followed.
        self.holders.append(worked.cast.model_copy(update={"members": ()}))

    def follow_references(self) -> None:
        for holder in self.holders:  # the list grows as it is read: a breadth-first search
            for record in _followed(holder, self.game):
                self.add(record, holder.name)

    def add_mentioned_rules(self) -> None:
        """A rule that is only mentioned is still explained, but brings nothing with it."""
        for holder in self.holders:
            for name in holder.mentions:
                if isinstance(rule := self.game.index.find(name), Rule):
                    self.needs.setdefault(rule.key, Need(rule, because=[holder.name]))


def _listed_pieces(scenario: Scenario, game: Game) -> dict[str, int]:
    return {
        piece.key: count or piece.copies
        for name, count in scenario.pieces.items()
        if (piece := game.index.find(name))
    }


def _set_counts(search: _Search, listed: dict[str, int]) -> None:
    """The larger of what the scenario lists and what the casts and other records ask for."""
    asked: Counter[str] = Counter()
    for holder in search.holders:
        models = max(1, search.in_casts[holder.key], listed.get(holder.key, 0))
        for name, count in holder.needs.items():
            if needed := search.game.index.find(name):
                asked[needed.key] += count * models
    for key, need in search.needs.items():
        need.count = max(listed.get(key, 0), search.in_casts[key] + asked[key])
        need.counted = bool(need.count)
        if need.in_deck or not need.counted:
            need.count = max(need.count, need.record.copies)


def merged(games: Sequence[dict[str, Need]]) -> dict[str, Need]:
    """Games played in turn share their pieces, so the largest need stands."""
    needs: dict[str, Need] = {}
    for one_game in games:
        for key, need in one_game.items():
            total = needs.setdefault(key, need)
            total.count = max(total.count, need.count)
            total.counted |= need.counted
            total.because = list(dict.fromkeys(total.because + need.because))
    return needs
