"""Columns and keys such as `Text (fr)`, which are taken out of the records as they are read.

`Range (in)`, `Cost (pt)` and `Set-up (French)` look the same, and must go on printing. So a tag is
a language only if, somewhere in its file, it heads words, and the bare heading does too.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, cast

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.cells import first_text
from pnpress._internal.model.fields import Map, field_name, fold, place_of
from pnpress._internal.model.languages import (
    ENGLISH,
    is_well_known,
    language_named,
    serves,
    without_region,
)
from pnpress._internal.read.reading import Reading, TranslatedCell
from pnpress._internal.read.recognise.headings import claims

_BRACKETED = re.compile(r"(.*[^\s(\[]) ?[(\[] ?([^()\[\]]{2,20}?) ?[)\]]")
# After a space, only capitals tell a language from a word: `Text IT`, but not `Use it`.
_SUFFIXED = re.compile(r"(.*?\S)(?:[_.:-]([A-Za-z]{2}(?:[-_][A-Za-z]{2})?)| (?:- )?([A-Z]{2}))")
_WORDS = re.compile(r"(?<![\w.])[^\W\d_]{3}|[\u2e80-\ud7ff]")  # a word may be one ideograph
_PROSE_ROLES = frozenset(("name", "text", "flavour", "type"))
_NEVER_TRUSTED = ("no", "id")  # they head a number far more often
_LONGEST_HEADING = 100


class _Tagged(NamedTuple):
    """A heading that ends in what may be a language."""

    heading: str
    stem: str
    tag: str  # as typed, and folded
    language: str  # empty if the tag could not be one


def split_tag(heading: str) -> _Tagged | None:
    if len(heading) > _LONGEST_HEADING:
        return None
    plain = heading.replace("（", "(").replace("）", ")")  # as a Japanese keyboard types them
    if not (match := _BRACKETED.fullmatch(plain) or _SUFFIXED.fullmatch(plain)):
        return None
    stem, tag = filter(None, match.groups())
    return _Tagged(heading, stem, fold(tag), language_named(tag))


def take_from_tree(tree: object, reading: Reading) -> None:
    """From every mapping of a YAML or JSON file."""
    maps = list(_maps_in(tree))
    take_from_rows([cast(Text, key) for each in maps for key in each], maps, reading)


def _maps_in(node: object) -> Iterator[Map]:
    if isinstance(node, Map):
        yield node
    parts = node.values() if isinstance(node, Map) else node if isinstance(node, list) else ()
    for part in parts:
        if not isinstance(part, str):
            yield from _maps_in(part)


def take_from_rows(headings: Sequence[Text], rows: Sequence[Map], reading: Reading) -> list[Text]:
    """The headings that are left. Cells in the wanted language go to `reading`."""
    tagged = list(filter(None, map(split_tag, dict.fromkeys(headings))))
    if not any(each.language for each in tagged):
        return list(headings)
    sheet = _Sheet(headings, tagged, rows, reading.options.language)
    renamed = sheet.stand_ins()
    taken = {each.heading: each for each in sheet.translations() if each.heading not in renamed}
    reading.languages.update(dict.fromkeys(each.language for each in taken.values()))
    for row in rows:
        if not renamed.keys().isdisjoint(row):
            cells = list(row.items())
            row.clear()
            row.update((renamed.get(key, key), value) for key, value in cells)
        _take(row, taken, reading)
    return [renamed.get(heading, heading) for heading in headings if heading not in taken]


def _take(row: Map, taken: dict[str, _Tagged], reading: Reading) -> None:
    cells = [(taken[key], row.pop(key)) for key in list(row) if key in taken]
    sources = {field_name(key): value for key, value in row.items()} if cells else {}
    for tagged, words in cells:
        add_translation(sources.get(field_name(tagged.stem)), words, tagged.language, reading)


def add_translation(source: object, words: object, language: str, reading: Reading) -> None:
    """Keep it if it is in the wanted language. Lists and mappings are paired part by part."""
    if not serves(language, reading.options.language):
        return
    if isinstance(words, dict):
        given = source if isinstance(source, dict) else {}
        in_order: list[str | None] = [*given]
        for at, (key, value) in enumerate(words.items()):
            own = key if key in given else next(iter(in_order[at:]), None)
            if own != key:
                add_translation(own, key, language, reading)
            add_translation(given.get(own), value, language, reading)
    elif isinstance(words, list):
        items = source if isinstance(source, list) else [source]
        for at, item in enumerate(words):
            add_translation(items[at] if at < len(items) else None, item, language, reading)
    elif isinstance(words, Text) and words:
        text = source if isinstance(source, Text) else Text()
        reading.translated_cells.append(TranslatedCell(text, words, language))


class _Sheet:
    """What one file or sheet shows about its tagged headings."""

    def __init__(
        self, headings: Iterable[str], tagged: list[_Tagged], rows: Sequence[Map], wanted: str
    ) -> None:
        self._tagged, self._wanted = tagged, wanted
        self._bare = set(map(field_name, headings))
        self._siblings: dict[str, list[_Tagged]] = defaultdict(list)
        for each in tagged:
            self._siblings[field_name(each.stem)].append(each)
        self._cells: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            for key, value in row.items():
                self._cells[field_name(key)] += filter(None, [first_text(value)])
        self._is_mixed = {
            stem: not all(is_well_known(each.language) for each in siblings)
            and not any(serves(each.language, wanted) for each in siblings if each.language)
            for stem, siblings in self._siblings.items()
        }

    def stand_ins(self) -> dict[str, Text]:
        """With --language, of `Text (en)` and `Text (fr)` alone, one is read as `Text`."""
        renamed: dict[str, Text] = {}
        for stem, siblings in self._siblings.items():
            known = [each for each in siblings if is_well_known(each.language)]
            has_wanted = any(serves(each.language, self._wanted) for each in known)
            if stem not in self._bare and len(known) > 1 and has_wanted:
                first = next((each for each in known if each.language == ENGLISH), known[0])
                renamed[first.heading] = Text(first.stem, place_of(first.heading))
                self._bare.add(stem)
                self._cells[stem] = self._cells[field_name(first.heading)]
        return renamed

    def translations(self) -> Iterator[_Tagged]:
        proven = {each.tag for each in self._tagged if self._proves_its_tag(each)}
        for each in self._tagged:
            stem = field_name(each.stem)
            has_source = stem in self._bare or any(
                other.language and other.tag not in proven for other in self._siblings[stem]
            )
            if each.tag in proven and has_source:
                yield each

    def _proves_its_tag(self, tagged: _Tagged) -> bool:
        stem = field_name(tagged.stem)
        if not tagged.language or stem not in self._bare:
            return False
        if not (self._holds_words(tagged.heading) and self._holds_words(stem)):
            return False
        if serves(tagged.language, self._wanted):
            return True
        if not is_well_known(tagged.language) or self._is_mixed[stem]:
            return False
        is_a_code = (
            tagged.tag[:2] == without_region(tagged.language) and not tagged.tag[2:3].isalpha()
        )
        if is_a_code and tagged.tag not in _NEVER_TRUSTED:
            return True
        # A language's name is also a side's, so it counts only after the heading of a text.
        roles = _PROSE_ROLES - {"name", "type"} if is_a_code else _PROSE_ROLES
        return not roles.isdisjoint(claims(tagged.stem))

    def _holds_words(self, heading: str) -> bool:
        """A column that is still empty may come to."""
        cells = self._cells[field_name(heading)]
        wordy = (cell for cell in cells if _WORDS.search(cell) and not _is_an_amount(cell))
        return 2 * sum(1 for _ in wordy) >= len(cells)


def _is_an_amount(cell: str) -> bool:
    """Such as `3 pts`."""
    return cell[0].isdigit() and len(cell.split()) <= 2
