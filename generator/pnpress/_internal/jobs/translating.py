"""`pnpress translate`: the file that a translator fills in, written or brought up to date."""

import csv
import io
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import (
    BuildError,
    Text,
    UsageError,
    fault,
    file_place,
    has_errors,
    quoted,
)
from pnpress._internal.jobs.new_files import write_new
from pnpress._internal.model.fields import fold, prose
from pnpress._internal.model.languages import ENGLISH, name_of, without_region
from pnpress._internal.model.pack import FORMAT, Game
from pnpress._internal.read.files import confine, read_bytes
from pnpress._internal.read.labels import our_labels
from pnpress._internal.read.layers import header_file, holds_a_pack
from pnpress._internal.read.loading import is_bundled, locate, read_source
from pnpress._internal.read.reading import Reading, ReadOptions
from pnpress._internal.read.sources import TRANSLATIONS
from pnpress._internal.read.translations.matching import Match, Matches, match_all
from pnpress._internal.read.translations.sheets import (
    CHANGED,
    LABEL,
    SOURCE,
    TRANSLATION,
    WHERE,
    Row,
    Sheet,
    guarded,
    read_sheets,
    translation_files,
)
from pnpress._internal.render.labels import labels_in, shipped_labels

_UNUSED = "unused: "  # starts the `where` of a row whose text has gone
_EMPTY = Text()


class Written(NamedTuple):
    """A file of translations, and how many of its rows need work."""

    file: Path
    source: Path  # what to build
    missing: int
    changed: int
    unused: int


def write_translations(name: str, options: ReadOptions, out: Path | None) -> Written:
    """Raises UsageError, or BuildError if the source or the earlier file can't be read whole."""
    source = _writable_source(name, options.language, out)
    reading = Reading(options)
    game = read_source(source, reading)
    if options.language == game.header.language:
        raise UsageError(f"this pack is written in {name_of(options.language)}", "name another")
    sheets = read_sheets(source, game.folders, reading)
    if has_errors(reading.diagnostics):
        raise BuildError(reading.diagnostics)
    file = _file_for(source, game, options.language)
    earlier = next((sheet for sheet in sheets if sheet.file == file), Sheet(file, [], [], []))
    matches = match_all(game, sheets, reading)
    rows = _rows(matches, _labels(game, options.language), earlier)
    _replace(file, _as_csv(rows, earlier))
    unused = [row for row in rows if row.where.startswith(_UNUSED)]
    missing = sum(not row.words for row in rows) - sum(not row.words for row in unused)
    changed = sum(bool(row.was) for row in rows) - sum(bool(row.was) for row in unused)
    return Written(file, source, missing, changed, len(unused))


def _writable_source(name: str, language: str, out: Path | None) -> Path:
    """A bundled pack is translated by a pack in `out` that extends it."""
    source = locate(name)
    if not isinstance(source, Path):
        hint = f"add columns such as 'Text ({language})' to it, or download it and name that file"
        raise UsageError("a linked sheet has no folder for a file of translations", hint)
    if not is_bundled(source):
        if out:
            hint = "leave it out; your own pack or file keeps its translations with it"
            raise UsageError("--out applies only to a bundled pack", hint)
        return source
    pack = source.resolve().name
    if not out or is_bundled(out) or pack not in bundled.pack_ids():
        hint = f"name a folder for your edition, such as --out {pack}-{language}"
        raise UsageError("a bundled pack can't be changed", hint)
    settings = f"format: {FORMAT}\nextends: {pack}\n".encode()
    existing = header_file(out)
    if not existing or pack.encode() not in read_bytes(existing):
        write_new(out, {Path("pack.yaml"): settings})
    return out


def _file_for(source: Path, game: Game, language: str) -> Path:
    """The CSV that is there already, or else the usual one."""
    folder, beside = (source, None) if source.is_dir() else (source.parent, source)
    for own, file in translation_files(folder, beside):
        if own == language and file.suffix.lower() == ".csv":
            return file
    file = folder / TRANSLATIONS / f"{language}.csv"
    # A folder of lone files may hold several games.
    if beside and (game.loose or header_file(folder) or not holds_a_pack(folder)):
        file = folder / f"{source.stem}.{language}.csv"
    return confine(file, folder, file_place(file))


def _labels(game: Game, language: str) -> list[str]:
    """Those of our designs and the pack's that nothing else translates."""
    if without_region(language) == ENGLISH:
        return []
    designs = [
        read_bytes(confine(path, folder, file_place(path))).decode(errors="replace")
        for folder in game.folders
        for path in sorted(folder.glob("designs/*.j2"))
    ]
    known = set(map(fold, (*our_labels(language), *game.header.labels)))
    ours = shipped_labels() if game.has_booklet or game.is_an_army else []
    labels = {fold(label): label for label in reversed([*labels_in(designs), *ours])}
    return sorted((label for key, label in labels.items() if key not in known), key=fold)


def _rows(matches: Matches, labels: Sequence[str], earlier: Sheet) -> list[Row]:
    """A row for each distinct text, in the game's order; then labels; then what is not used."""
    left = _EarlierRows(earlier.rows)
    by_text: dict[str, list[Match]] = defaultdict(list)
    for match in matches.found:
        by_text[fold(match.written)].append(match)
    rows = [row for alike in by_text.values() for row in _rows_for(alike, left)]
    translated = {fold(row.source) for row in matches.label_rows}
    for label in labels:
        if own := left.take(label, are_labels=True):
            rows += own
        elif fold(label) not in translated:
            rows.append(Row(LABEL, Text(label), _EMPTY, _EMPTY))
    for row in left.rest():
        if fold(row.where) == LABEL and row.words:
            rows.append(row)
        elif row.words or any(row.others):
            rows.append(row._replace(where=_UNUSED + row.where.removeprefix(_UNUSED)))
    return rows


def _rows_for(alike: Sequence[Match], left: "_EarlierRows") -> Iterator[Row]:
    """For the same words in several places. A translator may have given one place its own row."""
    wanted = [match for match in alike if match.passage.needs_translating(match.written)]
    first = (wanted or alike)[0]
    where, source = first.passage.where, Text(prose(first.written))
    places = {fold(match.passage.where) for match in alike}
    own = left.take(source)
    edited = next((m for m in alike if m.row and fold(m.row.source) != fold(source)), None)
    if edited and edited.row:
        left.discard(edited.row)
        was = (edited.row.was or edited.row.source) if edited.is_outdated else _EMPTY
        yield edited.row._replace(where=where, source=source, was=was)
        own = [row for row in own if any(row.others)]
    elif not own and any(match.is_missing for match in wanted):
        yield Row(where, source, _EMPTY, _EMPTY)
    for row in own:
        if row.words or any(row.others) or any(match.is_missing for match in wanted):
            yield row._replace(
                where=row.where if fold(row.where) in places else where, source=source
            )


class _EarlierRows:
    """The rows of the file as it was, each to be taken once."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._untaken = {row.source.place for row in rows}
        self._all = rows
        self._by_source: dict[tuple[bool, str], list[Row]] = defaultdict(list)
        for row in rows:
            self._by_source[fold(row.where) == LABEL, fold(row.source)].append(row)

    def take(self, source: str, are_labels: bool = False) -> list[Row]:
        rows = self._by_source.pop((are_labels, fold(source)), [])
        for row in rows:
            self.discard(row)
        return rows

    def discard(self, row: Row) -> None:
        self._untaken.discard(row.source.place)

    def rest(self) -> list[Row]:
        return [row for row in self._all if row.source.place in self._untaken]


def _as_csv(rows: Sequence[Row], earlier: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_separator(earlier.file))
    headings = (WHERE, SOURCE, TRANSLATION, CHANGED, *earlier.other_headings)
    table = [*earlier.above, headings, *((*row[:4], *row.others) for row in rows)]
    for cells in table:
        padding = [""] * (len(headings) - len(cells))
        writer.writerow([*(guarded(prose(cell)) for cell in cells), *padding])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _separator(file: Path) -> str:
    """In much of Europe, Excel saves with semicolons, and opens only such a file into columns."""
    start = read_bytes(file).lower()[:2000] if file.is_file() else b""
    return ";" if b"source;" in start or b'source";' in start else ","


def _replace(file: Path, content: bytes) -> None:
    """In one step, so that a failure leaves the translator's work as it was."""
    aside = file.with_name(f".{file.name}.{os.getpid()}")
    try:
        file.parent.mkdir(exist_ok=True)
        with aside.open("xb") as new:
            new.write(content)
        try:
            aside.replace(file)
        finally:
            aside.unlink(missing_ok=True)
    except OSError as error:
        message = f"{quoted(file.name)} can't be written: {error.strerror}"
        hint = "close any program that has it open"
        raise fault("cannot-write", file_place(file), message, hint) from None
