"""Following references from a scenario and its casts to everything that play needs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.fields import NO_PROSE, fold
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import (
    Card,
    Conditional,
    Counted,
    Event,
    Gadget,
    Record,
    Rule,
    Ruling,
)
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.demands import deck_of
from pnpress._internal.play.conditions import Condition, Models, read_condition
from pnpress._internal.play.pricing import rules_named
from pnpress._internal.play.rosters import Roster

_NEVER_IN_PLAY = Scenario | Cast | Ruling | Diagram  # whatever refers to them


@dataclass
class Need:
    """One record that a game needs: how many of it, and why."""

    record: Record
    count: int = 0  # for one table; of a profile, its models
    counted: bool = False  # some record gave the number; otherwise it is the pack's supply
    because: list[str] = field(default_factory=list)  # the names of what brings it in
    in_deck: bool = False


def needs_of(
    scenario: Scenario | None, rosters: Sequence[Roster], game: Game, lean: bool
) -> dict[str, Need]:
    """For one game at one table, by record key. A `lean` one has only what can arise."""
    search = _Search(game, scenario, rosters, lean)
    search.run()
    # What is needed for each figure depends on how many figures are needed, so count twice.
    _set_counts(search, search.models())
    _set_counts(search, search.models())
    return search.needs


def _followed(holder: Record, game: Game) -> Iterator[Record]:
    """The records that `holder` puts in play. One that it only mentions is not among them."""
    passed = {record.key for record in filter(None, map(game.index.find, holder.mentions))}
    for use in uses_in(holder):
        record = None if use.passing else game.index.find(use.name, use.kinds)
        if record and not isinstance(record, _NEVER_IN_PLAY) and record.key not in passed:
            yield record


def deck_cards(game: Game) -> list[Record]:
    """The cards of the decks that every game of this system uses."""
    decks = game.system.decks
    wanted = {"events", "gadgets", "cards"} if decks is None else set(map(fold, decks))
    cards = (r for r in game.records if isinstance(r, Event | Gadget | Card))
    return [card for card in cards if {f"{card.kind}s", fold(deck_of(card))} & wanted]


def _conditions(names: Sequence[str], game: Game) -> Iterator[Condition]:
    for name in names:
        with suppress(Problem):  # the check reports it
            yield read_condition(name, game)


class _Search:
    """The needs found so far, in the order in which they were reached."""

    def __init__(
        self, game: Game, scenario: Scenario | None, rosters: Sequence[Roster], lean: bool
    ) -> None:
        self.game, self.scenario, self.rosters, self.lean = game, scenario, rosters, lean
        self.needs: dict[str, Need] = {}
        self.holders: list[Record] = []  # those whose references are followed
        self.in_casts: Counter[str] = Counter()  # models and gadgets, by key
        self._waiting: dict[str, Need] = {}  # reached, but their condition is not yet met
        self.opponents = _possible_opponents(rosters, game)
        overrides = scenario.overrides if scenario else {}
        self._overrides = {rule.key: overrides[name] for name, rule in rules_named(overrides, game)}

    def run(self) -> None:
        for worked in self.rosters:
            self._add_roster(worked)
        if self.scenario:
            self.holders.append(self.scenario)
        for card in deck_cards(self.game):
            if not (self.lean and isinstance(card, Gadget)):  # those come with whoever has them
                self._add(card).in_deck = True
        for essential in filter(None, map(self.game.index.find, self.game.header.essentials)):
            self._add(essential)
        self._follow_references()
        if not self.lean:
            self._add_mentioned_rules()

    def _add(self, record: Record, because: str = "", is_certain: bool = False) -> Need:
        need = self.needs.get(record.key) or self._waiting.get(record.key)
        if need is None:
            need = Need(record)
            if self.lean and not is_certain and _has_condition(record):
                self._waiting[record.key] = need
            else:
                self._admit(need)
        if because and because != record.name and because not in need.because:
            need.because.append(because)
        return need

    def _admit(self, need: Need) -> None:
        if isinstance(need.record, Profile) and self.lean:
            need.record = need.record.as_chosen()  # nobody buys it anything
        record = need.record
        self.needs[record.key] = need
        if record.key in self._overrides:  # the scenario holds the text that counts
            record = record.model_copy(update={"text": NO_PROSE, "reminder": NO_PROSE})
        self.holders.append(record)

    def _add_roster(self, worked: Roster) -> None:
        for entry in worked.entries:
            self._add(entry.profile, worked.cast.name)
            self.in_casts[entry.profile.key] += entry.member.count
            for gadget in entry.gadgets:
                self._add(gadget, entry.profile.name, is_certain=True)
                self.in_casts[gadget.key] += entry.member.count
        # Its members are in as finished profiles, so only the cast's own references are followed.
        self.holders.append(worked.cast.model_copy(update={"members": ()}))

    def _follow_references(self) -> None:
        """Breadth first. Whenever it runs dry, what was found may meet another's condition."""
        for done, holder in enumerate(self.holders, 1):  # the list grows as it is read
            for record in _followed(holder, self.game):
                self._add(record, holder.name)
            if done == len(self.holders):
                self._admit_those_that_can_arise()

    def _admit_those_that_can_arise(self) -> None:
        in_play = {holder.key for holder in self.holders}
        models = [*self.models(), *self.opponents]

        def is_met(condition: Condition) -> bool:
            record = condition.record
            if record and record.key in in_play and not condition.arguments:
                return True
            return any(condition.fits(each, self.game) for each in models)

        for key, need in list(self._waiting.items()):
            record = need.record
            only_with = record.only_with if isinstance(record, Conditional) else ()
            is_allowed = not only_with or any(map(is_met, _conditions(only_with, self.game)))
            if is_allowed and (not _for_each(record) or _fitting(record, models, self.game)):
                self._admit(self._waiting.pop(key))

    def _add_mentioned_rules(self) -> None:
        """A rule that is only mentioned is still explained, but brings nothing with it."""
        for holder in self.holders:
            for name in holder.mentions:
                if isinstance(rule := self.game.index.find(name), Rule):
                    self.needs.setdefault(rule.key, Need(rule, because=[holder.name]))

    def models(self) -> list[Models]:
        """The members of the casts, and then any other figures. Until counted, one of each."""
        entries = (entry for worked in self.rosters for entry in worked.entries)
        found = [Models(entry.profile, entry.member.count, entry.gadgets) for entry in entries]
        for key, need in self.needs.items():
            others = max(1, need.count) - self.in_casts[key]
            if isinstance(need.record, Figure) and others > 0:
                found.append(Models(need.record, others))
        return found


def _possible_opponents(rosters: Sequence[Roster], game: Game) -> list[Models]:
    """A lone cast may meet any figure of another side."""
    if len(rosters) != 1:
        return []
    own = {fold(entry.profile.side) for entry in rosters[0].entries} - {""}
    figures = (record for record in game.records if isinstance(record, Figure))
    return [Models(figure, 1) for figure in figures if fold(figure.side) not in own]


def _for_each(record: Record) -> Sequence[str]:
    return record.for_each if isinstance(record, Counted) else ()


def _has_condition(record: Record) -> bool:
    return isinstance(record, Conditional) and bool(record.only_with or _for_each(record))


def _fitting(record: Record, models: Sequence[Models], game: Game) -> list[Models]:
    """The figures that each need one of it."""
    conditions = list(_conditions(_for_each(record), game))
    return [each for each in models if any(c.fits(each, game) for c in conditions)]


def _listed_pieces(scenario: Scenario, game: Game) -> dict[str, int]:
    return {
        piece.key: count or piece.copies
        for name, count in scenario.pieces.items()
        if (piece := game.index.find(name))
    }


def _set_counts(search: _Search, models: Sequence[Models]) -> None:
    """The larger of what the scenario lists and what the casts and other records ask for."""
    game = search.game
    listed = _listed_pieces(search.scenario, game) if search.scenario else {}
    asked = _asked(search, listed, models)
    for key, need in search.needs.items():
        askers, least = asked.get(key, Counter()), listed.get(key, 0)
        figures = _fitting(need.record, models, game)
        for_figures = sum(each.count for each in figures)
        if figures and search.lean and not _fitting(need.record, search.opponents, game):
            least = for_figures  # all are known, so the scenario's allowance no longer holds
            askers = Counter({each.figure.name: 0 for each in figures} | askers)
        need.count = max(least, search.in_casts[key] + askers.total())
        need.counted = bool(need.count)
        if need.in_deck or not need.counted:
            need.count = max(need.count, need.record.copies)
        need.count = max(need.count, for_figures)
        if key not in listed:
            need.because = list(dict.fromkeys([*askers, *need.because]))


def _asked(
    search: _Search, listed: dict[str, int], models: Sequence[Models]
) -> dict[str, Counter[str]]:
    """By key, how many of it each holder's `needs` come to. They count for each figure."""
    bearers: Counter[str] = Counter()
    for each in models:
        held = {rule.key for _, rule in rules_named(each.figure.listed_rules, search.game)}
        bearers.update(dict.fromkeys(held, each.count))
    asked: dict[str, Counter[str]] = {}
    for holder in search.holders:
        key = holder.key
        times = max(1, search.in_casts[key], listed.get(key, 0), bearers[key])
        for name, count in holder.needs.items():
            if count and (needed := search.game.index.find(name)):
                asked.setdefault(needed.key, Counter())[holder.name] += count * times
    return asked


def merged(games: Sequence[dict[str, Need]]) -> dict[str, Need]:
    """Games played in turn share their pieces, so the largest need stands."""
    needs: dict[str, Need] = {}
    for one_game in games:
        for key, need in one_game.items():
            total = needs.setdefault(key, replace(need))
            total.count = max(total.count, need.count)
            total.counted |= need.counted
            total.because = list(dict.fromkeys(total.because + need.because))
    return needs
