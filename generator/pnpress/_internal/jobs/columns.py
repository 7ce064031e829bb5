"""How each column of cards was read, and the choices that would have it read another way."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.choices import Choices
from pnpress._internal.jobs.request import column_pairs, several
from pnpress._internal.model.cells import first_text
from pnpress._internal.model.fields import field_name
from pnpress._internal.read.account import CardTable
from pnpress._internal.read.lone_cards import may_be_a_setting
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.roles import (
    ROLES,
    WORD_FOR_ROLE,
    Column,
    columns_of,
    could_fill,
)

# What may become of a column, besides a role.
LABELLED, HIDDEN = "labelled", "hidden"
LISTED = "listed"  # each row of a card adds an item to it
WITHHELD = "withheld"  # the reader judged that it is not meant to print
FIELD = "field"  # it fills a field of a pack's cards that is no role, such as `extends`

COLUMN_CHOICES = ("column", "hide", "labelled")
_SAMPLES, _SAMPLE_LETTERS = 3, 60


@dataclass(frozen=True)
class ColumnRead:
    """One heading, in all the sheets or files that read it alike."""

    heading: str
    use: str  # a role as --column has it, or one of the above
    why: str  # if it is withheld
    samples: tuple[str, ...]
    uses: tuple[str, ...]  # those that it can be given
    tables: tuple[str, ...]


def columns_read(reading: Reading) -> list[ColumnRead]:
    """In their order, but for those that are empty."""
    found: dict[tuple[str, str], ColumnRead] = {}
    for table in reading.account.tables:
        for column in _in_table(table, reading):
            key = column.heading.casefold(), column.use
            if earlier := found.get(key):
                found[key] = replace(earlier, tables=earlier.tables + column.tables)
            else:
                found[key] = column
    return list(found.values())


def _in_table(table: CardTable, reading: Reading) -> Iterator[ColumnRead]:
    for column in columns_of(table.headings, table.rows, table.picture_folders):
        if column.values:
            use = _use(column, table, reading)
            why = reading.withheld[column.heading].cause if use == WITHHELD else ""
            uses = _uses(column, use, table)
            name = column.heading.place.source.sheet or table.name
            yield ColumnRead(str(column.heading), use, why, _samples(column), uses, (name,))


def _use(column: Column, table: CardTable, reading: Reading) -> str:
    heading = column.heading
    if heading in table.listed:
        return LISTED
    if field := table.fields.get(heading):
        return _word(field) if field in ROLES else FIELD
    if reading.options.hides(heading):
        return HIDDEN
    return WITHHELD if heading in reading.withheld else LABELLED


def _word(role: str) -> str:
    return field_name(WORD_FOR_ROLE.get(role, role))


def _uses(column: Column, use: str, table: CardTable) -> tuple[str, ...]:
    """A pack's cards are referred to by name, so only another title can replace theirs."""
    if use == FIELD or (table.is_of_a_pack and use == _word("name")):
        return ()
    if use == LISTED:  # its rows make it a list, whatever role it is given
        return (HIDDEN,)
    return (*(_word(role) for role in ROLES if could_fill(role, column)), LABELLED, HIDDEN)


def _samples(column: Column) -> tuple[str, ...]:
    def short(words: str) -> str:
        return textwrap.shorten(words, _SAMPLE_LETTERS, placeholder="…")

    distinct = list(dict.fromkeys(map(first_text, column.values)))[:_SAMPLES]
    return tuple(short(words).lstrip("…") or words[:_SAMPLE_LETTERS] for words in distinct)


def with_use(choices: Choices, heading: str, use: str) -> Choices:
    """The choices for columns, with that one changed. One that becomes empty is None.

    A role's earlier column is left in the list: another sheet may have only that one.
    """
    changed = without_columns(choices, [heading])
    if use in map(_word, ROLES):
        additions = {"column": f"{use}={heading}"}
    elif use == LABELLED:
        additions = {"labelled": heading}
    elif use == HIDDEN:
        additions = {"hide": heading} | ({"labelled": heading} if may_be_a_setting(heading) else {})
    else:
        raise UsageError(f"a column can't be read as {quoted(use)}", "reload the page")
    return changed | {name: [*(changed[name] or ()), word] for name, word in additions.items()}


def columns_named(choices: Choices) -> list[str]:
    given = [heading for _, heading in column_pairs(choices.get("column")) if heading]
    return [*given, *several(choices.get("hide")), *several(choices.get("labelled"))]


def without_columns(choices: Choices, headings: Sequence[str]) -> Choices:
    """The choices for columns, with nothing about these. One that becomes empty is None."""
    gone = set(map(str.casefold, headings))
    pairs = column_pairs(choices.get("column"))
    kept = {"column": [f"{role}={name}" for role, name in pairs if name.casefold() not in gone]}
    for flag in ("hide", "labelled"):
        kept[flag] = [name for name in several(choices.get(flag)) if name.casefold() not in gone]
    return {flag: names or None for flag, names in kept.items()}
