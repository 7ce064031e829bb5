"""Profiles, choices and costs as running text."""

import re
from collections.abc import Collection, Iterable, Sequence

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import fold
from pnpress._internal.model.formulas import show_number
from pnpress._internal.read.armies.lists import Costs, Entry, Selection
from pnpress._internal.read.armies.wording import as_prose, escaped, is_blank

_LONGEST_IN_A_RUN = 45  # characters


def described(entry: Entry, without: Collection[str] = (), is_numbers: bool = False) -> Text:
    """Its short values in a run, and then its long ones. A lone value of words needs no label."""
    values = [(escaped(column), as_prose(v)) for column, v in entry.values if column not in without]
    given = [(column, value) for column, value in values if not is_blank(value)]
    short = [(column, value) for column, value in given if len(value) <= _LONGEST_IN_A_RUN]
    long = [pair for pair in given if pair not in short]
    if len(values) == 1 and given and not is_numbers:
        return Text(given[0][1], entry.name.place)
    run = " · ".join(f"<i>{column}:</i> {value}" if column else value for column, value in short)
    texts = [f"<i>{column}:</i> {value}" if long[1:] else value for column, value in long]
    # The run shares a paragraph with the first text, so that no card ends between the two.
    opening = " · ".join(filter(None, [run, *texts[:1]]))
    return Text("\n".join([opening, *texts[1:]]), entry.name.place)


def priced(costs: Costs) -> str:
    return " · ".join(escaped(f"{show_number(value)}\u00a0{name}") for name, value in costs.items())


def label(selection: Selection) -> str:
    """Its name, with a player's name for it."""
    return f"{selection.own_name} ({selection.name})" if selection.own_name else selection.name


def listed(parts: Sequence[Selection], shown: Collection[frozenset[str]] = ()) -> list[str]:
    """Each with its number and its own parts; those that are alike, together.

    A single one is left out if its words are among `shown`, the names that print anyway.
    """
    alike: dict[tuple[str, str], list[Selection]] = {}
    for part in parts:
        alike.setdefault((label(part), _for_one(part)), []).append(part)
    found = []
    for (name, _), same in alike.items():
        number = sum(part.number for part in same)
        inner = ", ".join(listed([each for part in same for each in part.parts], shown))
        if number > 1 or inner or name_key(name) not in shown:
            counted = escaped(f"{number}×\u00a0{name}" if number > 1 else name)
            found.append(f"{counted} ({inner})" if inner else counted)
    return found


def _for_one(selection: Selection) -> str:
    each = max(1, selection.number)
    return repr([(fold(p.name), p.number / each, _for_one(p)) for p in selection.parts])


def name_key(name: str) -> frozenset[str]:
    """The same for `Sword` and `⚔ Sword`."""
    return frozenset(re.findall(r"\w+", fold(name)))


def in_paragraphs(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))
