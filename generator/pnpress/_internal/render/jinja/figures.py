"""A profile's attacks and further columns, in the shapes in which designs print them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.cells import Cell, one_line
from pnpress._internal.model.fields import NO_WORDS, Prose, field_name, fold
from pnpress._internal.model.pack import System
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Attack, Rule, Weapon
from pnpress._internal.render.jinja.decks.measures import ems
from pnpress._internal.render.jinja.decks.nesting import Block, block_of, label_of, pruned
from pnpress._internal.render.jinja.views import view

_WIDEST_ENTRY_IN_A_RUN = 25  # ems. A list of longer entries has one to a line


class Reminder(NamedTuple):
    """One rule, as a profile's card gives it."""

    name: str  # as the profile lists it
    rule: Rule
    text: Prose  # empty for a core rule


class AttackTable(NamedTuple):
    """Attacks that share their columns."""

    title: Text  # empty for the only table
    columns: list[Text]
    attacks: list[Attack | Weapon]


def attacks_of(figure: Figure) -> list[Attack]:
    """Its own, and then those of its forms, whose names say which form has them."""
    attacks = list(figure.attacks)
    for form in figure.forms if isinstance(figure, Profile) else ():
        for attack in form.attacks:
            name = Text(f"{attack.name} ({form.name})", attack.name.place)
            attacks.append(attack.model_copy(update={"name": name}) if form.name else attack)
    return attacks


def attack_tables(attacks: Sequence[Attack | Weapon], system: System) -> list[AttackTable]:
    """One; but where the system lists no columns, each group of attacks has its own."""
    groups: dict[Text, list[Attack | Weapon]] = {}
    for attack in attacks:
        groups.setdefault(NO_WORDS if system.attack else attack.group, []).append(attack)
    return [
        AttackTable(title, list(system.attack) or _columns(own), own)
        for title, own in groups.items()
    ]


def _columns(attacks: Sequence[Attack | Weapon]) -> list[Text]:
    spelt: dict[str, Text] = {}
    for attack in attacks:
        for column in attack.values:
            spelt.setdefault(fold(column), column)
    return list(spelt.values())


def field_blocks(fields: Mapping[Text, Cell], width: float, system: System) -> list[Block]:
    """In the system's order, each with its `name` there."""
    given = {field_name(name): pruned(cell) for name, cell in fields.items()}
    return [
        block_of(label_of(name), _run_together(cell), width) | {"name": name}
        for name in system.fields
        if (cell := given.pop(field_name(name), None))
    ]


def headed_abilities(
    blocks: Sequence[Block], rules: Sequence[Reminder], system: System
) -> list[Block]:
    """Each `label` with the `parts` of a field that is a mapping, and the `rules` of that group.

    Last come the other rules, with no label.
    """
    mappings = {b["name"]: b["blocks"] for b in blocks if b["kind"] == "group" and not b["marked"]}
    declared = {field_name(name): name for name in reversed(system.fields)}
    grouped: dict[Text, list[Reminder]] = {}
    for each in rules:
        group = field_name(each.rule.group)
        grouped.setdefault(declared.get(group, NO_WORDS), []).append(each)
    labels = [name for name in dict.fromkeys(system.fields) if name in mappings or name in grouped]
    return [
        {
            "label": label_of(name) if name else name,
            "parts": mappings.get(name, []),
            "rules": view(grouped.get(name, [])),
        }
        for name in (*labels, NO_WORDS)
    ]


def _run_together(cell: Cell) -> Cell:
    """A list of a few words each, such as keywords, as one paragraph."""
    if isinstance(cell, dict):
        return cell
    if isinstance(cell, str):  # each further row of a sheet adds a line
        entries: tuple[Cell, ...] = tuple(Prose(line, cell.place) for line in cell.split("\n"))
    else:
        entries = cell
    is_short = all(isinstance(e, str) and ems(e) <= _WIDEST_ENTRY_IN_A_RUN for e in entries)
    ends_sentences = any(isinstance(e, str) and e.endswith((".", ":")) for e in entries)
    return one_line(entries) if is_short and not ends_sentences else cell
