"""An army list as the raw header and records of a pack."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from pnpress._internal.base.diagnostics import Place, Text, fault
from pnpress._internal.model.fields import Map, field_name, fold, place_of
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.pack import FORMAT
from pnpress._internal.read.armies import describing, fitting, naming
from pnpress._internal.read.armies.datacards import (
    KEYWORDS,
    NONE,
    Ability,
    Datacard,
    Line,
    datacard,
)
from pnpress._internal.read.armies.files import ArmyPack
from pnpress._internal.read.armies.lists import ArmyList, Costs, Selection, added_up, army_list
from pnpress._internal.read.armies.sorting import sorted_types
from pnpress._internal.read.armies.units import standing_alone
from pnpress._internal.read.armies.vocabulary import vocabulary, words_in
from pnpress._internal.read.armies.wording import as_prose, escaped
from pnpress._internal.read.reading import Reading

_HIDDEN = "Hidden in the army list"  # the group of what its builder does not show
_OTHER_COSTS = "Also costs"
_WORTH_A_RULE = 200  # characters: several units' ability is then written once, as a rule is
_LABELS = {"Special effects": "Rules", "Profile": "Unit"}

Raw = dict[str, Any]


class _Army(NamedTuple):
    """A list, sorted into cards and the rest."""

    cards: list[Datacard]
    members: Counter[tuple[str, int]]  # by their section of the roster, and their card's index
    choices: list[str]  # for the whole army, as paragraphs
    abilities: list[Ability]  # that no unit has


def army_pack(root: Map, stand_in_title: Text, reading: Reading) -> ArmyPack:
    """Raises BuildError."""
    listed = army_list(root, reading)
    totals = added_up(top.total() for force in listed.forces for top in force.contents.parts)
    priced_in = max(totals, key=lambda name: abs(totals[name]), default="")
    army = _sorted_out(listed, priced_in)
    if not army.cards:
        hint = "add its units in BattleScribe or New Recruit, and save it again"
        raise fault("bad-value", root.place, "this army list has no units", hint)
    if (stated := listed.costs.get(priced_in)) and stated != totals[priced_in]:
        reading.notes.append(
            f"The list gives its cost as {show_number(stated)} {priced_in}, "
            f"but its units add up to {show_number(totals[priced_in])}."
        )
    size = fitting.card_size(army.cards)
    names = naming.unit_names(army.cards)
    rules = _Rules(army, size)
    armoury = _armoury(army.cards)
    colours = dict(zip(dict.fromkeys(map(_role, army.cards)), cycle(vocabulary().colours)))
    profiles = [
        _profile(card, name, priced_in, rules, armoury) | {"colour": colours[_role(card)]}
        for card, name in zip(army.cards, names, strict=True)
    ]
    title = listed.name or stand_in_title
    header = {
        "format": str(FORMAT),
        "title": title,
        "icon": vocabulary().icons[-1][0],
        "papers": "roster",
        "system": _system(listed, priced_in, profiles, rules),
        "essentials": [f"rule:{rules.names[ability]}" for ability in rules.of_the_army],
        "labels": _LABELS,
        "print": {"card_size": size.name, "overflow": "continue"},
    }
    records = {
        "rules": list(rules.records()),
        "weapons": list(map(_attack, armoury.values())),
        "profiles": profiles,
        "casts": [_cast(listed, title, army, names, listed.costs or totals, priced_in)],
    }
    return ArmyPack(_located(header, root.place), _located(records, root.place))


def _sorted_out(listed: ArmyList, priced_in: str) -> _Army:
    types = sorted_types([top for force in listed.forces for top in force.contents.parts])
    army = _Army([], Counter(), [], [])
    indexes: dict[str, int] = {}
    sections = naming.Names()
    has_allies = len({force.faction for force in listed.forces}) > 1
    for force in listed.forces:
        own = force.contents
        heading = " · ".join(
            filter(None, [describing.label(own), force.faction if has_allies else ""])
        )
        section = sections.take(Text(heading)) if listed.forces[1:] else ""
        choices = [as_prose(own.notes)]
        army.abilities.extend(_loose(own, is_shown_elsewhere=False))
        for found in (each for top in own.parts for each in standing_alone(top, types, priced_in)):
            for part in found.selection.walk():
                army.abilities.extend(_loose(part, is_shown_elsewhere=found.is_unit))
            if not found.is_unit:
                choices.append(_choice(found.selection))
                continue
            card = datacard(found.selection, types)
            if (index := indexes.setdefault(repr(card), len(indexes))) == len(army.cards):
                army.cards.append(card)
            army.members[" · ".join(filter(None, [section, found.band])), index] += 1
        if section and any(choices):
            choices = [f"<b>{escaped(section)}</b> – {' · '.join(filter(None, choices))}"]
        army.choices.extend(choices)
    return army


def _loose(holder: Selection, is_shown_elsewhere: bool) -> Iterator[Ability]:
    """Its profiles and rules that no card will have."""
    for entry in holder.entries:
        if entry.is_hidden or not is_shown_elsewhere:
            group = _HIDDEN if entry.is_hidden else entry.type
            yield Ability(entry.name, group, describing.described(entry))


def _choice(selection: Selection) -> str:
    parts = ", ".join(describing.listed(selection.parts))
    costs = describing.priced(selection.total())
    name = escaped(describing.label(selection))
    times = f"{selection.number}× " if selection.number > 1 else ""
    notes = (as_prose(each.notes) for each in selection.walk())
    parts = parts.removeprefix(f"{name}: ")
    words = [f"<i>{times}{name}{':' if parts else ''}</i>", parts, f"({costs})" if costs else ""]
    return " ".join(filter(None, [*words, *notes]))


class _Rules:
    """The abilities that are records of their own, and their names."""

    def __init__(self, army: _Army, size: fitting.CardSize) -> None:
        bearers: dict[Ability, list[Text]] = {}
        for card in army.cards:
            for ability in card.abilities:
                bearers.setdefault(ability, []).append(card.name)
        shared = {a for a, names in bearers.items() if names[1:] and len(a.text) >= _WORTH_A_RULE}
        on_cards = [ability for ability in bearers if not ability.type or ability in shared]
        self.shared = [ability for ability in on_cards if ability.type]
        shown = {(ability.name, ability.text) for ability in bearers}
        self.of_the_army = [
            ability
            for ability in dict.fromkeys(army.abilities)
            if ability.type != _HIDDEN or (ability.name, ability.text) not in shown
        ]
        names = naming.Names(naming.rule_key)
        self.names: dict[Ability, Text] = {}
        for ability in dict.fromkeys([*on_cards, *self.of_the_army]):
            name = naming.as_rule_name(ability.name)
            for_one = (Text(f"{name} – {unit}") for unit in bearers.get(ability, [])[:1])
            self.names[ability] = names.take(name, map(naming.as_rule_name, for_one))
        self._named_only = fitting.left_to_the_reference(army.cards, self.names, size)

    def records(self) -> Iterator[Raw]:
        for ability, name in self.names.items():
            yield {
                "name": name,
                "group": ability.type,
                "optional": "true" if naming.rule_key(name) != fold(name) else "",
                "print_on": "reference" if ability in self._named_only else "",
                "text": ability.text,
            }


def _armoury(cards: Sequence[Datacard]) -> dict[str, Line]:
    """The weapons that are the same wherever they are carried, by folded name."""
    versions: dict[str, list[Line]] = {}
    for weapon in (weapon for card in cards for weapon in card.weapons):
        versions.setdefault(fold(weapon.name), []).append(weapon)
    return {name: same[0] for name, same in versions.items() if same.count(same[0]) == len(same)}


def _attack(weapon: Line) -> Raw:
    return {
        "name": weapon.name,
        "group": weapon.type,
        "values": weapon.values,
        "notes": weapon.notes,
    }


def _role(card: Datacard) -> str:
    """Without the usual name of a unit that a player has renamed."""
    return card.role.rpartition(" · ")[2]


def _icon(card: Datacard) -> str:
    *special, (usual, _) = vocabulary().icons
    words = words_in([_role(card), card.traits.get(KEYWORDS, ""), *card.choices])
    return next((icon for icon, cues in special if cues & words), usual)


def _profile(
    card: Datacard, name: Text, priced_in: str, rules: _Rules, armoury: dict[str, Line]
) -> Raw:
    first, *forms = card.stats or [Line(name, "", {})]
    return {
        "name": name,
        "role": card.role,
        "rank": f"{card.models} models" if card.models > 1 else "",
        "cost": show_number(card.costs[priced_in]) if priced_in in card.costs else "",
        "copies": "0" if card.is_only_a_cost else "",
        "icon": _icon(card),
        "together": "true" if card.models > 1 else "",
        "form": first.name if forms else "",
        "stats": first.values,
        "forms": [{"name": line.name, "stats": line.values} for line in forms],
        "attacks": [w.name if fold(w.name) in armoury else _attack(w) for w in card.weapons],
        "fields": _fields(card, priced_in, rules),
        "rules": [rules.names[ability] for ability in card.abilities if ability in rules.names],
        "text": card.notes,
    }


def _fields(card: Datacard, priced_in: str, rules: _Rules) -> Raw:
    """Each profile type is a field: a table, or abilities by name."""
    labels = naming.Names(field_name)
    fields: Raw = {}
    for kind, rows in card.tables.items():
        fields[labels.take(Text(kind))] = [_row(line) for line in rows]
    by_type: dict[str, list[Ability]] = {}
    for ability in card.abilities:
        if ability not in rules.names:
            by_type.setdefault(ability.type, []).append(ability)
    for kind, abilities in by_type.items():
        names = naming.Names()
        fields[labels.take(Text(kind))] = {names.take(a.name): a.text or NONE for a in abilities}
    other_costs = describing.priced({k: v for k, v in card.costs.items() if k != priced_in})
    for label, text in (card.traits | {_OTHER_COSTS: other_costs}).items():
        fields[labels.take(Text(label))] = text
    return fields


def _row(line: Line) -> Raw:
    columns = naming.Names()
    cells = [("name", line.name), *line.values.items(), ("Notes", line.notes)]
    return {
        columns.take(Text(column)): value if column == "Notes" else escaped(value)
        for column, value in cells
    }


def _system(listed: ArmyList, priced_in: str, profiles: Sequence[Raw], rules: _Rules) -> Raw:
    """Its fields print in this order. A card gives a rule under the field that its group names."""
    fields: dict[str, str] = {}
    for shape in (list, str, dict):
        for label, value in (pair for profile in profiles for pair in profile["fields"].items()):
            if value and isinstance(value, shape):
                fields.setdefault(field_name(label), label)
    for ability in rules.shared:
        fields.setdefault(field_name(ability.type), ability.type)
    stats = Counter(stat for profile in profiles for stat in profile["stats"])
    ticked = (stat for name in vocabulary().hits for stat in stats if fold(stat) == name)
    hits = max(ticked, key=stats.__getitem__, default="")
    return {"name": listed.game, "cost": priced_in, "hits": hits, "fields": list(fields.values())}


def _cast(
    listed: ArmyList, title: Text, army: _Army, names: Sequence[Text], costs: Costs, priced_in: str
) -> Raw:
    others = describing.priced({name: value for name, value in costs.items() if name != priced_in})
    text = [
        as_prose(listed.notes),
        f"<b>Limit:</b> {describing.priced(listed.limits)}" if listed.limits else "",
        f"<b>{_OTHER_COSTS}:</b> {others}" if others else "",
        *army.choices,
    ]
    members = [
        {"profile": names[index], "count": str(count) if count > 1 else "", "section": section}
        for (section, index), count in army.members.items()
    ]
    factions = dict.fromkeys(force.faction for force in listed.forces if force.faction)
    return {
        "name": title,
        "side": ", ".join(factions),
        "text": "\n".join(filter(None, text)),
        "members": members,
    }


def _located(value: Any, around: Place) -> Any:
    """As a reader of files gives it, and without what is empty. A record is where its name is."""
    if isinstance(value, dict):
        place = place_of(value.get("name") or value.get("profile"), around)
        pairs = ((_located(key, place), _located(item, place)) for key, item in value.items())
        return Map({key: item for key, item in pairs if item}, place)
    if isinstance(value, list):
        return [_located(item, around) for item in value]
    return Text(value, place_of(value, around))
