"""Names and numbers that must be unique, and columns that must be the system's."""

from collections.abc import Iterable, Iterator

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Diagnostic, Place, Text, finding, quoted, suggest
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import fold, place_of
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.names import names_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Attack, Card, Figure, Gadget, Profile, Record, Rule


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
    if isinstance(record, Figure | Gadget):
        return record.attacks
    return record.grants if isinstance(record, Rule) else ()


def columns(game: Game) -> Iterator[Diagnostic]:
    system = game.system
    if game.loose:
        return
    for attack in (*system.weapons, *(a for record in game.records for a in _attacks(record))):
        yield from _unknown(attack.values, system.attack, "an attack column")
    yield from _unknown(filter(None, [system.hits]), system.stats, "a stat")
    for derived in system.derived:
        for name in filter(None, (derived.stat, *derived.formula.names)):
            yield from _unknown([Text(name, derived.place)], system.stats, "a stat")
        yield from _unknown(filter(None, [derived.column]), system.attack, "an attack column")
    for record in game.records:
        if not isinstance(record, Figure):
            continue
        faults = list(_unknown(record.stats, system.stats, "a stat"))
        missing = [stat for stat in system.stats if not record.stat(stat)]
        if missing and record.stats and not faults:
            message = f"{quoted(record.name)} has no {', '.join(missing)}"
            place = place_of(next(iter(record.stats.values())), record.place)
            yield finding("missing-field", place, message, "give a value, or '-'", record.key)
        yield from faults
        for upgrade in record.upgrades if isinstance(record, Profile) else ():
            yield from _unknown(upgrade.stats, system.stats, "a stat")


def outline(game: Game) -> Iterator[Diagnostic]:
    """What pack.yaml names besides records: its theme, chapters' groups and the system's decks."""
    header = game.header
    groups = {str(record.group) for record in game.records}
    decks = {str(card.deck) for card in game.all(Card)}
    wanted = [
        ("theme", [header.theme], bundled.theme_names()),
        ("group", [n for chapter in header.chapters for n in chapter.include], [*MODELS, *groups]),
        ("deck", header.system.decks or (), ["events", "gadgets", "cards", *decks]),
    ]
    for what, names, known in wanted:
        for name in names:
            if fold(name) not in map(fold, known) and not game.unread:
                hint = suggest(name, sorted(known), f"use {', '.join(filter(None, sorted(known)))}")
                yield finding("unknown-reference", name.place, f"no {what} is {quoted(name)}", hint)
