"""What the user named as a source, found and read."""

import os
from dataclasses import replace
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import (
    Text,
    UsageError,
    file_place,
    has_errors,
    quoted,
    suggest,
)
from pnpress._internal.model.languages import ENGLISH
from pnpress._internal.model.pack import ALL_UNREAD, Game, Header
from pnpress._internal.read.armies.files import is_battlescribe_file
from pnpress._internal.read.folder_names import folder_name
from pnpress._internal.read.labels import with_our_labels
from pnpress._internal.read.layers import HEADER_FILES, holds_a_pack
from pnpress._internal.read.links import Link, fetch, link_in
from pnpress._internal.read.packs import read_game
from pnpress._internal.read.reading import Reading, ReadOptions
from pnpress._internal.read.sources import TREES, WORKBOOKS

_NO_LANGUAGE = "zxx"  # as BCP 47 has it


def locate(source: str | os.PathLike[str]) -> Path | Link:
    """The folder, file or link that a SOURCE names. A path object is never taken for a link."""
    path, ids = Path(source), bundled.pack_ids()
    if str(source) in ids and not holds_a_pack(path):
        return bundled.CONTENT / path
    if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on over-long names)
        return path.parent if path.name in HEADER_FILES else path
    if isinstance(source, str) and (link := link_in(source)):
        return link
    hint = suggest(str(source), ids, f"the bundled packs are {', '.join(ids)}")
    raise UsageError(f"there is no pack or file {quoted(source)}", hint)


def load_game(source: str | os.PathLike[str] | Link, options: ReadOptions | None = None) -> Game:
    """Read all that can be read. Faults are in the result's diagnostics."""
    found = source if isinstance(source, Link) else locate(source)
    return load_with(found, Reading(options or ReadOptions()))


def load_with(found: Path | Link, reading: Reading) -> Game:
    """As `load_game`, for a caller that wants the account that is left in `reading`."""
    game = read_source(found, reading)
    written_in = reading.account.language = game.header.language
    if reading.options.language not in ("", written_in) and game.unread != ALL_UNREAD:
        with reading.attempt():
            game = _edition(game, found, reading)
    elif game.loose and reading.languages and not reading.options.language:
        flags = " or ".join(f"--language {language}" for language in reading.languages)
        reading.notes.append(f"Columns in other languages print only with {flags}.")
    game = with_our_labels(game, written_in)
    return replace(game, diagnostics=tuple(reading.diagnostics), notes=tuple(reading.notes))


def read_source(source: Path | Link, reading: Reading) -> Game:
    """As it is written, with its faults left in `reading`. Raises UsageError."""
    _check_options(source, reading.options)
    game = _unread_game(source, reading)
    with reading.attempt():
        if isinstance(source, Link):
            source = fetch(source, reading)
            game = _unread_game(source, reading)  # the reply gives it its name
        return read_game(game, source, reading)
    return game


def languages_of(game: Game, source: Path, reading: Reading) -> list[str]:
    """Those that a game has translations into. `reading` is the one that loaded it."""
    from pnpress._internal.read.translations import sheets

    # A search for a language that nothing has meets all the others, and reads none of them.
    options = replace(reading.options, language=_NO_LANGUAGE)
    search = Reading(options, translated_workbooks=reading.translated_workbooks)
    with search.attempt():
        sheets.read_sheets(source, game.folders, search)
    return list(reading.languages | search.languages)


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(bundled.CONTENT)


def _edition(game: Game, source: Path | Link, reading: Reading) -> Game:
    from pnpress._internal.read.translations import edition, matching, reports, sheets

    language = reading.options.language
    path = source if isinstance(source, Path) else None
    matches = matching.match_all(game, sheets.read_sheets(path, game.folders, reading), reading)
    has_any = any(match.words for match in matches.found)
    if not has_any and not game.header.language and language == ENGLISH:
        return game
    command = _translate_command(path, language) if path else ""
    # After an error in reading, a gap may be only what could not be read.
    if not has_errors(reading.diagnostics):
        if has_any:
            reading.diagnostics += reports.gaps(game, matches, command, language)
        elif not reports.is_regional(game, language):
            reading.diagnostics.append(reports.nothing_translated(game, command, reading))
    return edition.edition_of(game, matches, reading)


def _translate_command(path: Path, language: str) -> str:
    if is_bundled(path):
        return f"pnpress translate {path.name} {language} --out DIR"
    return f'pnpress translate "{path}" {language}'


def _unread_game(source: Path | Link, reading: Reading) -> Game:
    """A game with only what its path tells. It is the result if nothing can be read."""
    if isinstance(source, Link):
        name, folder = f"Sheet {source.key} {source.gid}".strip(), None
    else:
        absolute = Path(os.path.abspath(source))  # noqa: PTH100 (a symlink keeps its own name)
        name = absolute.name if source.is_dir() else absolute.stem
        folder = source if source.is_dir() else reading.folder_of(source)
    header = Header.model_construct(format=Text(), title=Text(name), origin=file_place(source))
    return Game(folder_name(name), header, (), (folder,) if folder else (), unread=ALL_UNREAD)


def _check_options(source: Path | Link, options: ReadOptions) -> None:
    try:
        "a".encode(options.encoding or "utf-8")
    except LookupError:
        hint = "try cp1252, cp1250, cp1251, mac-roman or shift-jis"
        raise UsageError(f"there is no encoding {quoted(options.encoding)}", hint) from None
    if options.theme and options.theme not in (themes := bundled.theme_names()):
        raise UsageError(f"there is no theme {quoted(options.theme)}", f"use {', '.join(themes)}")
    if isinstance(source, Path):
        _check_flags_apply(source, options)


def _check_flags_apply(path: Path, options: ReadOptions) -> None:
    """A flag that could have no effect on this kind of source is refused."""
    if options.sheets and path.is_dir():
        hint = "leave it out; to print one sheet of cards, name its workbook instead of the pack"
        raise UsageError("--sheet does not apply to a pack's folder", hint)
    if path.is_dir():
        return
    suffix = path.suffix.lower()
    if options.sheets and (suffix in TREES or is_battlescribe_file(path)):
        raise _does_not_apply("--sheet", path, "picks a sheet of a workbook")
    if options.header_row is not None and suffix in TREES:
        raise _does_not_apply("--header-row", path, "picks a row of a sheet")
    if options.hidden and suffix not in WORKBOOKS:
        raise _does_not_apply("--hidden", path, "is for a workbook's hidden cells")


def _does_not_apply(flag: str, path: Path, purpose: str) -> UsageError:
    return UsageError(
        f"{flag} does not apply to {quoted(path.name)}", f"leave it out; it {purpose}"
    )
