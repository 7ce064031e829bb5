"""Which translation belongs to each passage of a game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Place, Text
from pnpress._internal.model.fields import Prose, Ref, fold, items_of, paragraphs, prose
from pnpress._internal.model.names import uses_among
from pnpress._internal.model.pack import Game
from pnpress._internal.model.parameters import choices_in
from pnpress._internal.model.records import Rule
from pnpress._internal.read.reading import Reading, TranslatedCell
from pnpress._internal.read.translations.passages import STEP, Passage, passages_in
from pnpress._internal.read.translations.sheets import LABEL, Row, Sheet

# How alike, of 100, a text must be to what a row was made from, to count as an edit of it.
_ALIKE_IN_PLACE, _ALIKE_ELSEWHERE = 50, 80
_MOST_COMPARED = 200  # rows for each text that has none
_MOST_JOINED_LINES = 60


class Match(NamedTuple):
    """A passage, and its translation if it has one."""

    passage: Passage
    written: Text  # its text before any named values were filled in
    words: Text | None = None
    row: Row | None = None  # that gave the words, unless a column did
    is_outdated: bool = False

    @property
    def is_missing(self) -> bool:
        return self.words is None and self.passage.needs_translating(self.written)


@dataclass
class Matches:
    """All that there is to translate, and the translations that belong to none of it."""

    found: list[Match]  # one for each text, though several records may share it
    idle_rows: list[Row] = field(default_factory=list)
    idle_cells: list[TranslatedCell] = field(default_factory=list)
    label_rows: list[Row] = field(default_factory=list)


def match_all(game: Game, sheets: Sequence[Sheet], reading: Reading) -> Matches:
    filled = [row for sheet in sheets for row in sheet.rows if row.words]
    rows = [row for row in filled if fold(row.where) != LABEL]
    cells = sorted(reading.translated_cells, key=lambda cell: -len(cell.language))
    book = _Phrasebook(rows, cells)
    found = []
    for passage in _passages(game):
        text = passage.text
        found.append(book.match(passage, reading.unfilled.get((text.place, text), text)))
    current = {fold(match.written) for match in found}
    edits = _Edits(row for row in rows if fold(row.source) not in current)
    found = [edits.match(match) if match.is_missing else match for match in found]
    own = {row.words.place for sheet in sheets if not sheet.is_inherited for row in sheet.rows}
    places = {match.passage.text.place for match in found}
    return Matches(
        found,
        [row for row in edits.unclaimed() if row.words.place in own],
        [c for c in cells if c.words.place not in book.joined and _is_idle(c, places, current)],
        [row for row in filled if fold(row.where) == LABEL],
    )


def _is_idle(cell: TranslatedCell, places: set[Place], current: set[str]) -> bool:
    is_used = cell.source.place in places or fold(cell.source) in current
    return not is_used and cell.words != cell.source


def _passages(game: Game) -> Iterator[Passage]:
    """With each word that a reference gives a rule as its argument."""
    seen: set[int] = set()
    for model in (game.header, *game.records):
        for passage in passages_in(model):
            if id(passage.text) not in seen:
                seen.add(id(passage.text))
                yield passage
                yield from _arguments(passage.text, game)


def _arguments(text: Text, game: Game) -> Iterator[Passage]:
    if "(" not in text or not isinstance(text, Ref | Prose):
        return
    for use in uses_among([text]):
        records, argument = game.index.matches(use.name, use.kinds)
        if argument and isinstance(rule := records[0] if records else None, Rule):
            where = STEP.join((rule.kind, rule.title, "parameter"))
            for choice in choices_in(argument, rule.pattern):
                yield Passage(where, Text(choice, text.place))


class _Phrasebook:
    """A translation serves its own cell or `where` first, and then the same words anywhere."""

    def __init__(self, rows: Sequence[Row], cells: Sequence[TranslatedCell]) -> None:
        self._beside: dict[tuple[Place, str], Text] = {}
        self._in_place: dict[tuple[str, str], Row] = {}
        self._rows: dict[str, Row] = {}
        self._cells: dict[str, Text] = {}
        self.joined: set[Place] = set()  # of the translations that became part of a longer text
        for row in rows:
            self._in_place.setdefault((fold(row.where), fold(row.source)), row)
            self._rows.setdefault(fold(row.source), row)
        for source, words in (pair for cell in cells for pair in _readings(cell)):
            self._beside.setdefault((source.place, fold(source)), words)
            self._cells.setdefault(fold(source), words)

    def match(self, passage: Passage, written: Text) -> Match:
        key = fold(written)
        if words := self._beside.get((written.place, key)):
            return Match(passage, written, words)
        row = self._in_place.get((fold(passage.where), key))
        if not row and (passage.is_literal or isinstance(passage.text, Ref)):
            return Match(passage, written)
        if row := row or self._rows.get(key):
            return Match(passage, written, row.words, row, is_outdated=bool(row.was))
        return Match(passage, written, self._cells.get(key) or self._joined(written))

    def _joined(self, written: str) -> Text | None:
        """A text that several cells made, as a card's further rows do."""
        lines = written.split("\n")
        if not self._cells or not 1 < len(lines) <= _MOST_JOINED_LINES:
            return None
        parts, start = [], 0
        for end in range(1, len(lines) + 1):
            if words := self._cells.get(fold("\n".join(lines[start:end]))):
                parts.append(words)
                start = end
        if start < len(lines):
            return None
        self.joined.update(words.place for words in parts)
        return paragraphs(parts)


def _readings(cell: TranslatedCell) -> Iterator[tuple[Text, Text]]:
    """The cell may be read as plain words, as prose with its emphasis, or as a list."""
    if not cell.source:
        return
    yield cell.source, cell.words
    yield prose(cell.source), cell.words
    sources, words = items_of(cell.source), items_of(cell.words)
    if isinstance(sources, list) and isinstance(words, list) and len(sources) == len(words) > 1:
        yield from zip(sources, words, strict=True)


class _Edits:
    """Rows whose source is no longer in the game. It may have been edited."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = list(rows)
        self._by_owner: dict[str, list[Row]] = defaultdict(list)
        self._by_where: dict[str, Row] = {}
        self._spoilt: dict[str, Row] = {}
        for row in self._rows:
            self._by_owner[_owner(row.where)].append(row)
            self._by_where.setdefault(fold(row.where), row)
            self._spoilt.setdefault(_as_excel_saves(row.source), row)
        self._claimed: dict[str, Row] = {}  # by the folded text that took it
        self._taken: set[Place] = set()

    def match(self, missing: Match) -> Match:
        if not self._rows:
            return missing
        key = fold(missing.written)
        spoilt = self._spoilt.get(_as_excel_saves(missing.written)) if not key.isascii() else None
        row = spoilt or self._claimed.get(key) or self._edited(missing)
        if not row:
            return missing
        self._claimed[key] = row
        self._taken.add(row.words.place)
        return missing._replace(words=row.words, row=row, is_outdated=not spoilt or bool(row.was))

    def _edited(self, missing: Match) -> Row | None:
        from rapidfuzz import fuzz

        where, key = missing.passage.where, fold(missing.written)
        in_place = self._by_where.get(fold(where))
        best, best_score = None, 0.0
        for row in filter(None, (in_place, *self._by_owner[_owner(where)][:_MOST_COMPARED])):
            least = _ALIKE_IN_PLACE if row is in_place else _ALIKE_ELSEWHERE
            if row.words.place not in self._taken:
                score = fuzz.ratio(key, fold(row.source), score_cutoff=least)
                if score > best_score:
                    best, best_score = row, score
        return best

    def unclaimed(self) -> list[Row]:
        return [row for row in self._rows if row.words.place not in self._taken]


def _owner(where: str) -> str:
    """The record or the chapter."""
    steps = fold(where).split(STEP)
    return STEP.join(steps[: 3 if steps[1:2] == ["chapters"] else 2])


def _as_excel_saves(text: str) -> str:
    """Its plain CSV has a question mark for each sign that cp1252 lacks, such as an arrow."""
    saved = fold(text).encode("cp1252", "replace").decode("cp1252")
    return saved if 4 * saved.count("?") < len(saved) else fold(text)
