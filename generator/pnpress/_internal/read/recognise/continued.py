"""Rows that continue the record above, as a unit's second weapon does.

The title is empty or the same, and the row only adds to the record's lists. A pack's fields say
which columns are lists (`continues_record`); for a lone file the rows must show it (`join_rows`).
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple, TypeVar

from pnpress._internal.base.diagnostics import BuildError, Text, quoted
from pnpress._internal.model.fields import Map, fold, paragraphs
from pnpress._internal.model.pictures import CARD_SETTINGS
from pnpress._internal.read.reading import ReadOptions
from pnpress._internal.read.recognise import cells
from pnpress._internal.read.recognise.doubt import in_doubt
from pnpress._internal.read.recognise.headings import LIST_HEADINGS, mentions
from pnpress._internal.read.recognise.roles import PARAGRAPH_ROLES, PICTURE_ROLES, Roles

K = TypeVar("K")

_OF_THE_CARD = ("copies", "deck", "icon", "colour", "overflow", *PICTURE_ROLES, *CARD_SETTINGS)


def _has_same_title(title: str | None, above: str | None) -> bool:
    return not title or fold(title) == fold(above or "")


def may_be_joined(rows: Sequence[Map], roles: Roles) -> bool:
    """Whether --rows could make any difference."""
    titles = [row.get(roles["name"]) for row in rows] if "name" in roles else []
    return any(_has_same_title(title, above) for above, title in pairwise(titles))


def continues_record(
    name: Text | None, above: Text | None, given: Mapping[K, Text], so_far: Mapping[K, Text]
) -> bool:
    """For a row of a pack that adds to some list. `given` are its values that are in no list.

    Raises BuildError if it has no name, yet can't be part of the record above.
    """
    if not _has_same_title(name, above):
        return False
    changed = next((key for key, value in given.items() if so_far.get(key, value) != value), None)
    if changed is not None and above and not name:
        new, old = given[changed], so_far[changed]
        cause = (
            f"this row has no name, but has {quoted(new)} where {quoted(above)} has {quoted(old)}"
        )
        readings = {
            "empty this cell,": f"if the row adds to {quoted(above)}",
            "give the row a name,": "if it is a record of its own",
        }
        raise in_doubt(new.place, cause, readings)
    return changed is None


class Joined(NamedTuple):
    """A row for each card. The cells of `listed` are now a list, under the first of them."""

    rows: list[Map]
    listed: list[Text]


def join_rows(
    rows: Sequence[Map], headings: Sequence[Text], roles: Roles, options: ReadOptions
) -> Joined:
    """`headings` are those that print. Raises BuildError in doubt."""
    if "name" not in roles or options.rows == "separate":
        return Joined(list(rows), [])
    sheet = _Sheet(rows, headings, roles, options)
    groups: list[list[Map]] = []
    for row in rows:
        if sheet.continues(row, groups[-1] if groups else [Map()]):
            groups[-1].append(row)
        else:
            groups.append([row])
    if len(groups) == len(rows):
        return Joined(list(rows), [])
    listed = sheet.listed(groups)
    return Joined([sheet.joined(group, listed) for group in groups], listed)


class _Sheet:
    """The columns of a lone sheet, as they bear on whether a row continues a card."""

    def __init__(
        self, rows: Sequence[Map], headings: Sequence[Text], roles: Roles, options: ReadOptions
    ) -> None:
        self.title, self.cost = roles["name"], roles.get("cost", "")
        self.forced, self.has_own_design = options.rows == "join", options.has_own_design
        self.headings = [heading for heading in headings if heading != self.title]
        self.prose = {roles[role] for role in PARAGRAPH_ROLES if role in roles}
        self.of_the_card = {roles[role] for role in _OF_THE_CARD if role in roles}
        runs = groupby((row for row in rows if self.title in row), lambda row: row[self.title])
        titled = [next(run) for _, run in runs]  # the first row of each title
        filled = Counter(heading for row in titled for heading in row)
        self.usually_filled = {h for h in self.headings if 2 * filled[h] >= len(titled)}
        self.usually_filled -= self.of_the_card
        steps = [below.place.line - row.place.line for row, below in pairwise(rows)]
        self.spacing = min(steps) if len(steps) > 1 else 1  # 2 if every other row is empty
        self.has_lists = False  # some row so far has added an item

    def added(self, row: Map, first: Map) -> list[Text]:
        """The headings of a row's cells, from the first in which it differs from its card."""
        filled = [heading for heading in self.headings if heading in row]
        differing = (at for at, heading in enumerate(filled) if row[heading] != first.get(heading))
        return filled[next(differing, len(filled)) :]

    def continues(self, row: Map, group: Sequence[Map]) -> bool:
        """`group` holds the rows of the card above."""
        title, first = row.get(self.title), group[0]
        if not _has_same_title(title, first.get(self.title)):
            return False
        added = self.added(row, first)
        changed = [h for h in added if h in self.of_the_card and row[h] != first.get(h)]
        can_join = self.title in first and not changed
        if self.forced:
            return can_join
        if can_join and added and self._only_adds(row, group, added):
            self.has_lists = True
            return True
        if not title:
            raise self._doubt(row, first, added if can_join else [])
        return False

    def _only_adds(self, row: Map, group: Sequence[Map], added: Sequence[Text]) -> bool:
        """It names an item: under a heading like Weapon, or after the card's own empty columns."""
        start, first = added[0], group[0]
        if not cells.has_a_word(row[start]):
            return False
        heads_a_list = mentions(start, LIST_HEADINGS)
        if not heads_a_list and row.place.line - group[-1].place.line > self.spacing:
            return False  # set apart, it may be a note below the cards
        before = self.headings[: self.headings.index(start)]
        own = [heading for heading in before if heading in first and heading in self.usually_filled]
        leaves_own = bool(own) and not any(heading in row for heading in own)
        is_only_text = self.prose.issuperset(added)
        if self.title not in row:
            return heads_a_list or (leaves_own and (self.has_lists or not is_only_text))
        if self.has_own_design or is_only_text:
            return False
        if leaves_own:
            return True
        # It repeats them, as merged cells do. With another text or cost it is a second card.
        differing = {heading for heading in added if row[heading] != first.get(heading)}
        is_item = heads_a_list and bool(own) and len(added) > 1
        return is_item and differing.isdisjoint({*self.prose, self.cost})

    def _doubt(self, row: Map, first: Map, added: Sequence[Text]) -> BuildError:
        """`added` is empty if the row can't be part of the card above."""
        readings = {"type a title in it,": "if it should have one"}
        if added:
            card = quoted(first[self.title])
            readings = {"--rows join": f"adds such a row to the card above, here {card}"}
        readings["--rows separate"] = "prints it as a card with no title"
        if added and cells.are_titles([row[added[0]]]):
            readings[f'--column "title={added[0]}"'] = f"makes {quoted(row[added[0]])} its title"
        return in_doubt(row.place, f"this row has no {self.title}", readings)

    def listed(self, groups: Sequence[Sequence[Map]]) -> list[Text]:
        """From the first column that a further row adds to, to the last. Text is no list."""
        additions = (self.added(row, first) for first, *further in groups for row in further)
        added = {h for each in additions if not self.prose.issuperset(each) for h in each}
        columns = [h for h in self.headings if h not in self.of_the_card]
        names = {h for h in added if h not in self.prose or mentions(h, LIST_HEADINGS)}
        starts = [at for at, heading in enumerate(columns) if heading in names]
        if not starts:
            return []
        end = max(at for at, heading in enumerate(columns) if heading in added)
        listed = [h for h in columns[starts[0] : end + 1] if h in added or h not in self.prose]
        while _only_repeats_the_card(listed[-1], groups, self.title) and len(listed) > 1:
            listed.pop()
        return listed

    def joined(self, group: Sequence[Map], listed: Sequence[Text]) -> Map:
        card, in_list = Map(place=group[0].place), set(listed)
        for heading in dict.fromkeys(heading for row in group for heading in row):
            if heading not in in_list:
                filled = [row[heading] for row in group if heading in row]
                card[heading] = filled[0] if heading == self.title else _once_each(filled)
        items = [item for row in group if (item := _part(row, listed))]
        if items:
            card[listed[0]] = items if len(listed) > 1 else [item[listed[0]] for item in items]
        return card


def _only_repeats_the_card(heading: Text, groups: Sequence[Sequence[Map]], title: Text) -> bool:
    """Where every row repeats its card's title, a last column may just repeat its points too."""
    several = [group for group in groups if len(group) > 1]
    return all(
        title in row and row.get(heading) == group[0].get(heading)
        for group in several
        for row in group
    )


def _once_each(filled: Sequence[Text]) -> Text:
    return paragraphs(list(dict.fromkeys(filled)))


def _part(row: Map, headings: Collection[Text]) -> Map:
    return Map({heading: row[heading] for heading in headings if heading in row}, row.place)
