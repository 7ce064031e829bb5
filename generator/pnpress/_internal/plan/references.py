"""A kit's quick reference: the order of play, and each ruling beside what it is about."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.model.boards import Board
from pnpress._internal.model.cells import one_line
from pnpress._internal.model.dials import Dial
from pnpress._internal.model.fields import Prose, fold
from pnpress._internal.model.pack import Game, Phase
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Record, Rule, Ruling, Template, Token, Weapon
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.kits import Kit
from pnpress._internal.play.pricing import rules_named


class Override(NamedTuple):
    """A rule as one scenario has it."""

    scenario: str
    text: Prose


@dataclass(frozen=True)
class Entry:
    """One record in the reference."""

    record: Record
    bearers: list[str]  # the names of the figures that have it, if it is a rule
    overrides: list[Override] = field(default_factory=list)
    is_replaced: bool = False  # every scenario overrides it, so its own text does not apply
    rulings: list[Ruling] = field(default_factory=list)


class PhaseEntries(NamedTuple):
    """A phase, with the rules that start in it, and those that an earlier phase has given."""

    phase: Phase
    entries: list[Entry]
    again: list[Entry]


class LooseRuling(NamedTuple):
    """A ruling about things that have no entry, such as cards, and their names."""

    subjects: list[str]
    ruling: Ruling


@dataclass(frozen=True)
class Reference:
    """Each ruling in play stands once: by an entry, among the loose ones, or on a brief."""

    phases: list[PhaseEntries]
    entries: list[Entry]  # rules, weapons, tables, tokens and templates, in the kit's order
    rulings: list[LooseRuling]
    on_briefs: dict[str, list[Ruling]]  # by the key of their scenario


def quick_reference(kit: Kit, game: Game) -> Reference:
    records = [need.record for need in kit.needs]
    bearers = _bearers(records, game)
    entries = {
        r.key: _entry(r, bearers.get(r.key, []), kit, game) for r in records if _has_entry(r, game)
    }
    others = {game.ruled_as(r).key for r in (*records, *(each.cast for each in kit.rosters))}
    on_briefs: dict[str, list[Ruling]] = {scenario.key: [] for scenario in kit.scenarios}
    loose = []
    for ruling in kit.rulings:
        subjects = list(filter(None, map(game.index.find, ruling.about)))
        homes = [s.key for s in subjects if s.key in entries or s.key in on_briefs]
        if homes and homes[0] in entries:
            entries[homes[0]].rulings.append(ruling)
        elif homes:
            for key in on_briefs.keys() & homes:
                on_briefs[key].append(ruling)
        elif names := [str(subject.title) for subject in subjects if subject.key in others]:
            loose.append(LooseRuling(names, ruling))
    listed = list(entries.values())
    if game.is_an_army:
        listed += _abilities(records)
    return Reference(_order_of_play(game.system.phases, listed), listed, loose, on_briefs)


def _abilities(records: Sequence[Record]) -> list[Entry]:
    """The named texts in profiles' fields, as rules in a group for each field."""
    found: dict[tuple[str, str, str], Entry] = {}
    for profile in (record for record in records if isinstance(record, Profile)):
        for label, cell in profile.fields.items():
            for name, value in cell.items() if isinstance(cell, dict) else ():
                text = one_line(value)
                rule = Rule.model_construct(name=name, group=label, text=text, origin=name.place)
                entry = found.setdefault((label, name, text), Entry(rule, []))
                entry.bearers.append(profile.name)
    return list(found.values())


def _has_entry(record: Record, game: Game) -> bool:
    if isinstance(record, Weapon):  # an army list's cards have all that it has, unless it has words
        return game.has_booklet or bool(record.text or record.flavour)
    if isinstance(record, Token | Template | Board | Dial):
        return bool(record.text)
    return isinstance(record, Rule | Table)


def _bearers(records: Sequence[Record], game: Game) -> dict[str, list[str]]:
    """By a rule's key. A figure's variant is named only where the plain one is not."""
    bearers: dict[str, dict[str, str]] = {}
    figures = [record for record in records if isinstance(record, Figure)]
    for figure in sorted(figures, key=lambda figure: game.published(figure).key != figure.key):
        for _, rule in rules_named(figure.listed_rules, game):
            bearers.setdefault(rule.key, {}).setdefault(game.published(figure).key, figure.name)
    return {key: list(names.values()) for key, names in bearers.items()}


def _entry(record: Record, bearers: list[str], kit: Kit, game: Game) -> Entry:
    overrides = [
        Override(scenario.name, scenario.overrides[name])
        for scenario in kit.scenarios
        for name, rule in rules_named(scenario.overrides, game)
        if rule is record
    ]
    return Entry(
        record, bearers, overrides, bool(overrides) and len(overrides) >= len(kit.scenarios)
    )


def _order_of_play(phases: Sequence[Phase], entries: Sequence[Entry]) -> list[PhaseEntries]:
    order: list[PhaseEntries] = []
    given: set[str] = set()
    for phase in phases:
        own = [
            entry
            for entry in entries
            if isinstance(entry.record, Rule) and fold(phase.name) in map(fold, entry.record.phase)
        ]
        new = [entry for entry in own if entry.record.key not in given]
        order.append(PhaseEntries(phase, new, [e for e in own if e.record.key in given]))
        given.update(entry.record.key for entry in own)
    return order
