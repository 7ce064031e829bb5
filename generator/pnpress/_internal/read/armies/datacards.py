"""One unit as what its card holds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import field_name, fold
from pnpress._internal.read.armies import describing
from pnpress._internal.read.armies.describing import described, name_key
from pnpress._internal.read.armies.lists import Costs, Entry, Selection
from pnpress._internal.read.armies.sorting import Sort, Types
from pnpress._internal.read.armies.wording import as_prose, as_words, escaped, is_blank

NONE = "–"  # for a value that is not given
KEYWORDS = "Keywords"
_MOST_IN_A_LINE = 4  # values

Values: TypeAlias = dict[str, str]


class Line(NamedTuple):
    """A row of numbers: a model's, a weapon's, or one of a table."""

    name: Text
    type: str
    values: Values
    notes: str = ""


class Ability(NamedTuple):
    """A rule, or a profile of words."""

    name: Text
    type: str  # empty for a rule
    text: Text


@dataclass
class Datacard:
    """Two units that have equal ones share a card."""

    name: Text
    role: str
    costs: Costs
    models: int
    choices: list[str]  # the names of its parts, by which it is told from its namesakes
    notes: str
    stats: list[Line] = field(default_factory=list)
    weapons: list[Line] = field(default_factory=list)
    traits: Values = field(default_factory=dict)  # a paragraph each, under its label
    tables: dict[str, list[Line]] = field(default_factory=dict)  # by type
    abilities: list[Ability] = field(default_factory=list)

    @property
    def is_only_a_cost(self) -> bool:
        return not (self.stats or self.weapons or self.tables or self.abilities or self.notes)

    def add_trait(self, label: str, text: str) -> None:
        label = next((each for each in self.traits if field_name(each) == field_name(label)), label)
        if text:
            self.traits[label] = "; ".join(filter(None, [self.traits.get(label, ""), text]))


def datacard(unit: Selection, types: Types) -> Datacard:
    entries = [entry for entry in _nearest_first(unit) if not entry.is_hidden]
    stat_lines = _stat_lines(entries, types)
    models = sum(_models_in(each) for each in unit.walk() if each.type == "model")
    role = unit.role or (stat_lines[0].type if stat_lines else "")
    card = Datacard(
        Text(unit.own_name or unit.name, unit.name.place),
        " · ".join(dict.fromkeys(filter(None, [unit.name if unit.own_name else "", role]))),
        unit.total(),
        max(models, unit.number) if stat_lines else 0,
        [part.name for part in unit.walk() if part is not unit],
        describing.in_paragraphs(as_prose(each.notes) for each in unit.walk()),
    )
    _add_stats(card, stat_lines, types)
    _add_others(card, [entry for entry in entries if entry not in stat_lines], types)
    _add_choices(card, unit, entries)
    return card


def _models_in(model: Selection) -> int:
    """Some games sell them by the batch, under a name like `5 Spearmen`."""
    batch = re.match(r"(\d{1,2}) [^\W\d]", model.name)
    return model.number * (int(batch[1]) if batch else 1)


def _nearest_first(unit: Selection) -> list[Entry]:
    """Each once. A squad's own profiles come before those of its models' wargear."""
    entries: list[Entry] = []
    level = [unit]
    while level:
        entries += (entry for selection in level for entry in selection.entries)
        level = [part for selection in level for part in selection.parts]
    return list(dict.fromkeys(entries))


def _stat_lines(entries: Sequence[Entry], types: Types) -> list[Entry]:
    """Those of the type that most units have, and of any type that has most of the same."""
    lines = [entry for entry in entries if types[entry.type].sort is Sort.STATS]
    if not lines:
        return []
    rows = Counter(entry.type for entry in lines)
    # A track of wounds may have as many columns as a stat line, but has more rows.
    usual = max(rows, key=lambda name: (types[name].holders, len(types[name].columns) - rows[name]))
    main = set(types[usual].columns)

    def is_alike(name: str) -> bool:
        own = types[name].columns
        return 2 * len(main.intersection(own)) > max(len(main), len(own))

    alike = (entry for entry in lines if is_alike(entry.type))
    return sorted(alike, key=lambda entry: -len(types[entry.type].columns))


def _short_values(entry: Entry, columns: Sequence[str]) -> Values:
    given = dict(entry.values)
    return {column: as_words(given.get(column, "")) or NONE for column in columns}


def _add_stats(card: Datacard, lines: Sequence[Entry], types: Types) -> None:
    """A column of words, such as a model's keywords, becomes a trait."""
    spelt = {fold(c): c for entry in reversed(lines) for c in types[entry.type].columns}
    columns = dict.fromkeys(spelt[fold(c)] for entry in lines for c in types[entry.type].columns)
    wordy: dict[str, dict[str, list[str]]] = {}  # by column, and then by value: who has it
    for entry in lines:
        own = types[entry.type].columns
        values = {spelt[fold(c)]: value for c, value in _short_values(entry, own).items()}
        card.stats.append(Line(entry.name, entry.type, dict.fromkeys(columns, NONE) | values))
        for column, value in entry.values:
            if column not in own and not is_blank(text := as_prose(value)):
                wordy.setdefault(column, {}).setdefault(text, []).append(escaped(entry.name))
    for column, holders in wordy.items():
        for text, names in holders.items():
            text = text if "." in text else text.replace("\n", ", ")
            is_usual = len(names) == len(lines) or names == [escaped(lines[0].name)]
            whose = "" if is_usual else f"<i>{', '.join(names)}:</i> "
            card.add_trait(column, whose + text)


def _add_others(card: Datacard, entries: Sequence[Entry], types: Types) -> None:
    """A small table of one row takes less room as a line of text."""
    by_type: dict[str, list[Entry]] = {}
    for entry in entries:
        by_type.setdefault(entry.type, []).append(entry)
    for name, own in by_type.items():
        sort, columns = types[name].sort, types[name].columns
        if sort is Sort.WEAPON and columns:
            card.weapons += (_line(entry, columns) for entry in own)
        elif sort is not Sort.PROSE and (own[1:] or len(columns) > _MOST_IN_A_LINE):
            card.tables[name] = [_line(entry, columns) for entry in own]
        else:
            is_numbers = sort is not Sort.PROSE
            card.abilities += (Ability(e.name, name, described(e, (), is_numbers)) for e in own)


def _line(entry: Entry, columns: Sequence[str]) -> Line:
    return Line(entry.name, entry.type, _short_values(entry, columns), described(entry, columns))


def _add_choices(card: Datacard, unit: Selection, entries: Sequence[Entry]) -> None:
    """Who carries what matters in a squad. A lone model's list leaves out what has printed."""
    shown = {name_key(name) for name in (unit.name, *(entry.name for entry in entries))}
    if card.models > 1:
        models = [part for part in unit.parts if part.type == "model"]
        others = [part for part in unit.parts if part.type != "model"]
        whole = [f"{unit.number}×\u00a0{escaped(unit.name)}"] if unit.number > 1 else []
        card.add_trait("Models", ", ".join([*whole, *describing.listed(models)]))
    else:  # its one model is the unit itself
        card.add_trait("Number", str(unit.number) if unit.number > 1 else "")
        others = [
            each
            for part in unit.parts
            for each in (part.parts if part.type == "model" and not part.own_name else [part])
        ]
    card.add_trait("Choices", ", ".join(describing.listed(others, shown)))
    categories = (name for each in unit.walk() for name in each.categories if name != unit.role)
    keywords = ", ".join(dict.fromkeys(categories))
    if len(card.stats) == 1 and fold(card.stats[0].name) not in fold(f"{unit.name}, {keywords}"):
        card.add_trait("Profile", escaped(card.stats[0].name))
    card.add_trait(KEYWORDS, escaped(keywords))
