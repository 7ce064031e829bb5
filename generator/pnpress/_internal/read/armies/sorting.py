"""What each of an army list's profile types is, judged by its values and by what holds it.

The file does not say. A wrong judgement changes only where on a card a profile prints.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from pnpress._internal.read.armies.lists import Entry, Selection
from pnpress._internal.read.armies.vocabulary import vocabulary, words_in
from pnpress._internal.read.armies.wording import as_words, is_blank

FIGURES = ("model", "unit")  # types of selection

_LONGEST_FIGURE = 8  # characters, as in 12"/6" or 2D6+3
_LONGEST_STAT, _LONGEST_CELL, _LONGEST_PHRASE = 14, 70, 80


class Sort(Enum):
    """Where on a card the profiles of a type go."""

    STATS = auto()
    WEAPON = auto()
    TABLE = auto()  # other numbers, such as a track of wounds
    PROSE = auto()


@dataclass(frozen=True)
class ProfileType:
    """One type, with the columns that are short enough for its table. The others are text."""

    sort: Sort
    columns: tuple[str, ...]
    holders: int = 0  # how many of the forces' own selections have one


Types = dict[str, ProfileType]  # by name


def sorted_types(selections: Sequence[Selection]) -> Types:
    """`selections` are those at the top of the forces. Rules, which have no type, are prose."""
    entries: dict[str, list[Entry]] = {}
    for entry in (entry for selection in selections for entry in selection.every_entry()):
        entries.setdefault(entry.type, []).append(entry)
    held = [pair for top in selections for pair in _held_by_figures(top, set())]
    namesakes = {entry.type for entry, is_namesake in held if is_namesake}
    on_figures = {entry.type for entry, _ in held}
    holders = Counter(name for top in selections for name in {e.type for e in top.every_entry()})
    types = {
        name: ProfileType(*_judged(name, own, name in namesakes, name in on_figures), holders[name])
        for name, own in entries.items()
        if name
    }
    return types | {"": ProfileType(Sort.PROSE, ())}


def _held_by_figures(holder: Selection, names_above: set[str]) -> Iterator[tuple[Entry, bool]]:
    """The profiles of models and units, and whether each is named as one of those is."""
    models = [part.name for part in holder.parts if part.type == "model"]
    names = names_above | _stems([holder.name, *models])
    if holder.type in FIGURES or models or not names_above:
        for entry in holder.entries:
            yield entry, not names.isdisjoint(_stems([entry.name]))
    else:  # an upgrade, such as the size of a squad, may hold the squad's profile
        for entry in holder.entries:
            if not _has_range(dict(entry.values)) and names_above & _stems([entry.name]):
                yield entry, True
        names = names_above
    for part in holder.parts:
        yield from _held_by_figures(part, names)


def _has_range(columns: Iterable[str]) -> bool:
    return not vocabulary().ranges.isdisjoint(words_in(columns))


def _stems(names: Iterable[str]) -> set[str]:
    """Enough of each word that a plural matches."""
    return {word[:4].removesuffix("s") for word in words_in(names) if word[2:]} or {""}


def _judged(
    name: str, entries: Sequence[Entry], is_namesake: bool, is_on_figures: bool
) -> tuple[Sort, tuple[str, ...]]:
    """A type's sort, and its columns."""
    columns: dict[str, list[str]] = {}
    for column, value in (pair for entry in entries for pair in entry.values):
        columns.setdefault(column, []).append(as_words(value))
    longest = {column: max(map(len, values)) for column, values in columns.items()}
    figures = [column for column, values in columns.items() if _are_figures(values)]
    has_range = _has_range(columns)

    def of(sort: Sort, most: int) -> tuple[Sort, tuple[str, ...]]:
        """A column of figures may have the odd longer one. A last, blank one is for notes."""
        used = list(columns)
        if sort is not Sort.STATS and all(map(is_blank, columns[used[-1]])):
            used.pop()
        if sort is Sort.WEAPON:  # a sentence is a note, however short
            used = [c for c in used if not any(value.endswith(".") for value in columns[c])]
        room = {c: max(most, 2 * _LONGEST_STAT) if c in figures else most for c in used}
        return sort, tuple(c for c in used if longest[c] <= room[c])

    if figures and words_in([name]) & vocabulary().weapons:
        return of(Sort.WEAPON, _LONGEST_CELL)
    is_mostly_figures = len(figures) >= 3 or (
        len(figures) == 2 and len(columns) < 4 and not has_range
    )
    if (is_namesake and is_mostly_figures) or (is_on_figures and figures[3:] and not has_range):
        return of(Sort.STATS, _LONGEST_STAT)
    if has_range and len(figures) >= 3:
        return of(Sort.WEAPON, _LONGEST_CELL)
    if figures and max(longest.values()) <= _LONGEST_PHRASE:
        return of(Sort.TABLE, _LONGEST_PHRASE)
    return Sort.PROSE, ()


def _are_figures(values: Sequence[str]) -> bool:
    """Most that are given are short, and some are numbers or signs."""
    given = [value for value in values if not is_blank(value)]
    short = [value for value in given if len(value) <= _LONGEST_FIGURE]
    is_numeric = any(len(value) == 1 or any(map(str.isdigit, value)) for value in short)
    return is_numeric and 2 * len(short) > len(given)
