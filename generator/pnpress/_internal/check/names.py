"""Names and numbers that must be unique, and columns that must be the system's."""

from collections.abc import Iterable, Iterator

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Diagnostic, Place, Text, finding, quoted, suggest
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import field_name, fold, place_of
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.names import names_of
from pnpress._internal.model.pack import Game, System
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Attack, Card, Gadget, Record, Rule, Weapon


def _at(place: Place) -> str:
    return f"{place.source.name}:{place.line}"


def duplicate_names(game: Game) -> Iterator[Diagnostic]:
    if game.loose:  # a plain deck may well have several cards of one title
        return
    first: dict[tuple[str, str], Record] = {}
    for record in (*game.system.core_rules, *game.records):
        for written, name in zip((record.name, *record.aka), names_of(record), strict=True):
            earlier = first.setdefault((record.kind, fold(name)), record)
            if earlier is not record:
                message = f"{quoted(name)} already names the {record.kind} at {_at(earlier.place)}"
                hint = "rename one of them, or use copies to print several"
                yield finding("duplicate-name", written.place, message, hint, record.key)


def duplicate_numbers(game: Game) -> Iterator[Diagnostic]:
    """Numbers are unique within a kind and a group or deck. Leading zeros make no difference."""
    first: dict[tuple[str, str, str], Record] = {}
    for record in game.records:
        if record.number:
            group = fold(record.group or getattr(record, "deck", "") or "")
            earlier = first.setdefault(
                (record.kind, group, fold(record.number).lstrip("0")), record
            )
            if earlier is not record:
                message = f"number {record.number} is also given to {quoted(earlier.name)}"
                hint = f"renumber this one, or the one at {_at(earlier.place)}"
                yield finding("duplicate-number", record.number.place, message, hint, record.key)


def _unknown(given: Iterable[Text], known: tuple[Text, ...], what: str) -> Iterator[Diagnostic]:
    """Names that are given twice, or are not `known`. Where none is known, any will do."""
    seen = set()
    for name in given:
        if known and fold(name) not in map(fold, known):
            hint = suggest(name, known, f"the system has {', '.join(known)}")
            yield finding("unknown-field", name.place, f"{quoted(name)} is not {what}", hint)
        elif fold(name) in seen:
            yield finding("bad-value", name.place, f"{quoted(name)} is given twice", "keep one")
        seen.add(fold(name))


def _attacks(record: Record) -> Iterable[Attack]:
    if isinstance(record, Cast):
        return (attack for member in record.members for attack in member.attacks)
    if isinstance(record, Weapon):
        return [record.as_attack()]
    if isinstance(record, Profile):
        return [*record.every_attack, *(a for upgrade in record.upgrades for a in upgrade.attacks)]
    if isinstance(record, Figure | Gadget):
        return record.attacks
    return record.grants if isinstance(record, Rule) else ()


def columns(game: Game) -> Iterator[Diagnostic]:
    """Stats and the columns of attacks are those that the system has."""
    system = game.system
    if game.loose:
        return
    for attack in (*system.weapons, *(a for record in game.records for a in _attacks(record))):
        yield from _unknown(attack.values, system.attack, "an attack column")
    yield from _names_in_system(system)
    for record in game.records:
        if isinstance(record, Figure):
            yield from _stats(record, system)


def _names_in_system(system: System) -> Iterator[Diagnostic]:
    if system.hits:
        yield from _unknown([system.hits], system.stats, "a stat")
    for derived in system.derived:
        for name in filter(None, (derived.stat, *derived.formula.names)):
            yield from _unknown([Text(name, derived.place)], system.stats, "a stat")
        if derived.column:
            yield from _unknown([derived.column], system.attack, "an attack column")


def _stats(figure: Figure, system: System) -> Iterator[Diagnostic]:
    faults = list(_unknown(figure.stats, system.stats, "a stat"))
    missing = [stat for stat in system.stats if not figure.stat(stat)]
    if missing and figure.stats and not faults:  # a misspelt stat is not also reported as missing
        message = f"{quoted(figure.name)} has no {', '.join(missing)}"
        place = place_of(next(iter(figure.stats.values())), figure.place)
        yield finding("missing-field", place, message, "give a value, or '-'", figure.key)
    yield from faults
    if isinstance(figure, Profile):
        for upgrade in figure.upgrades:
            yield from _unknown(upgrade.stats, system.stats, "a stat")
        for form in figure.forms:
            yield from _unknown(form.stats, system.stats, "a stat")
        yield from _undeclared(figure, system)


def _undeclared(profile: Profile, system: System) -> Iterator[Diagnostic]:
    declared = set(map(field_name, system.fields))
    for name in profile.fields:
        if field_name(name) not in declared:
            hint = suggest(name, system.fields, "list it under the system's fields")
            yield finding("unknown-field", name.place, f"{quoted(name)} is not a field here", hint)


def outline(game: Game) -> Iterator[Diagnostic]:
    """What pack.yaml names besides records: its theme, chapters' groups and the system's decks."""
    if game.unread:
        return
    header = game.header
    included = [name for chapter in header.chapters for name in chapter.include]
    groups = {str(record.group) for record in game.records}
    decks = {str(card.deck) for card in game.all(Card)}
    yield from _undefined("theme", [header.theme], bundled.theme_names())
    yield from _undefined("group", included, [*MODELS, *groups])
    yield from _undefined("deck", header.system.decks or (), ["events", "gadgets", "cards", *decks])


def _undefined(what: str, names: Iterable[Text], known: list[str]) -> Iterator[Diagnostic]:
    for name in names:
        if fold(name) not in map(fold, known):
            hint = suggest(name, sorted(known), f"use {', '.join(filter(None, sorted(known)))}")
            yield finding("unknown-reference", name.place, f"no {what} is {quoted(name)}", hint)
