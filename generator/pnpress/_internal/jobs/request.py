"""What the user asked for, from flags or API options."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pnpress._internal.base.diagnostics import UsageError, quoted, suggest
from pnpress._internal.model.fields import field_names
from pnpress._internal.model.formats import CARD_SIZES
from pnpress._internal.model.languages import language_named
from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.kits import KitOptions
from pnpress._internal.read.reading import ReadOptions
from pnpress._internal.read.validation import cause_and_hint
from pnpress._internal.render.renderer import NamedFiles
from pnpress._internal.targets.target import Progress

Options = Mapping[str, Any]  # by the name of their flag, with underscores

READ_OPTIONS = (
    "theme",
    "encoding",
    "sheet",
    "column",
    "hide",
    "labelled",
    "header_row",
    "hidden",
    "rows",
    "template",
    "pictures",
    "language",
)
KIT_OPTIONS = ("scenario", "cast", "tables", "rounds", "full", "whole_circles", "have")
_OTHER_OPTIONS = (*READ_OPTIONS, "font", "deck", "pick", "changed", "draft")
_MOST_TABLES_OR_ROUNDS = 100
_SAME_SIZE = 0.98  # poker and standard cards differ by less than this


@dataclass(frozen=True)
class KitRequest:
    """A game night, in the names that a player typed."""

    scenarios: tuple[str, ...]
    casts: tuple[str, ...]  # names of casts or of profiles, or files
    options: KitOptions
    have: Path | None  # the file of what the player already has


@dataclass(frozen=True)
class Request:
    """Checked options, for any source."""

    flags: Settings = field(default_factory=Settings)
    read: ReadOptions = field(default_factory=ReadOptions)
    named: NamedFiles = field(default_factory=NamedFiles)
    decks: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    changed: bool = False
    draft: bool = False
    kit: KitRequest | None = None
    progress: Progress = lambda doing, done, total: None
    exactly: Mapping[str, int] | None = None  # the only pieces to print: copies, by `reprint_key`

    def settings(self, game: Game) -> Settings:
        """Flags over the pack's own print settings."""
        own = game.header.print
        given = {name: getattr(self.flags, name) for name in self.flags.model_fields_set}
        if flagged := self.flags.deck_size:
            others = {d: size for d, size in own.deck_size.items() if d not in flagged}
            given["deck_size"] = flagged | others  # the first that names a deck holds
        settings = own.model_copy(update=given)
        # A pack's text was written for its own card size; on a smaller one it may run on.
        width, height = min(own.card_size.size, CARD_SIZES["poker"])
        smaller = any(
            card.width < width * _SAME_SIZE or card.height < height * _SAME_SIZE
            for card in (settings.card_size, *flagged.values())
        )
        if smaller and not game.loose and not settings.overflow:
            return settings.model_copy(update={"overflow": "continue"})
        return settings


def flag(option: object) -> str:
    return "--" + str(option).replace("_", "-")


def given_options(options: Options) -> dict[str, Any]:
    """Options that are None or empty are not given. The rest hold over those in `choices` files."""
    given = {key: value for key, value in options.items() if value is not None and value != ()}
    saved: dict[str, Any] = {}
    for file in map(existing_file, several(given.pop("choices", None))):
        from pnpress._internal.jobs.choices import as_options, read_choices

        saved |= as_options(read_choices(file), file.parent)
    return saved | given


def make_request(
    options: Options,
    is_kit: bool = False,
    neighbours: Iterable[Path] = (),
    progress: Progress = Request.progress,
) -> Request:
    """Raises UsageError. `neighbours` are the other sources of the same command."""
    given = given_options(options)
    settings = sorted(field_names(Settings))
    known = (*settings, *_OTHER_OPTIONS, *(KIT_OPTIONS if is_kit else ()))
    for name in given:
        if name not in known:
            hint = (
                "it is for a kit" if name in KIT_OPTIONS else suggest(name, known, "see the manual")
            )
            raise UsageError(f"there is no option {quoted(name)}", hint)
    get = given.get
    design = existing_file(given["template"]) if get("template") else None
    read = _read_options(given, neighbours)
    return Request(
        _settings({name: given[name] for name in settings if name in given}),
        read,
        NamedFiles(design, [existing_file(font) for font in several(get("font"))], read.pictures),
        several(get("deck")),
        several(get("pick")),
        bool(get("changed")),
        bool(get("draft")),
        _kit(given) if is_kit else None,
        progress,
    )


def _read_options(given: Options, neighbours: Iterable[Path]) -> ReadOptions:
    header_row = given.get("header_row")
    hidden = given.get("hidden")
    rows = given.get("rows")
    pictures = given.get("pictures")
    if header_row is not None and not (isinstance(header_row, int) and header_row >= 0):
        hint = "give the number of the row that holds the headings, or 0 if none does"
        raise UsageError(f"--header-row can't be {quoted(header_row)}", hint)
    if hidden not in (None, "print", "skip"):
        raise UsageError(f"--hidden can't be {quoted(hidden)}", "use print or skip")
    if rows not in (None, "join", "separate"):
        raise UsageError(f"--rows can't be {quoted(rows)}", "use join or separate")
    if pictures is not None and not os.path.isdir(pictures):  # noqa: PTH112 (as in existing_file)
        raise UsageError(f"there is no folder {quoted(pictures)}", "check the spelling")
    return ReadOptions(
        encoding=given.get("encoding"),
        sheets=several(given.get("sheet")),
        columns=column_pairs(given.get("column")),
        theme=given.get("theme"),
        neighbours=tuple(neighbours),
        hide=several(given.get("hide")),
        labelled=several(given.get("labelled")),
        header_row=header_row,
        hidden=hidden,
        rows=rows,
        has_own_design=bool(given.get("template")),
        pictures=None if pictures is None else Path(pictures),
        language=_language(given.get("language")),
    )


def _language(given: object) -> str:
    if given is None:
        return ""
    if not (language := language_named(str(given))):
        raise UsageError(f"{quoted(given)} is not a language", "write it like fr or pt-BR")
    return str(language)


def _settings(given: Options) -> Settings:
    try:
        flags = Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        cause, hint = cause_and_hint(first)
        raise UsageError(f"{flag(first['loc'][0])}: {cause}", hint) from None
    if not flags.format:
        raise UsageError("--format is empty", "use pdf, svg or png")
    return flags


def _kit(given: Options) -> KitRequest:
    for name in ("tables", "rounds"):
        count = given.get(name, 1)
        if not isinstance(count, int) or not 1 <= count <= _MOST_TABLES_OR_ROUNDS:
            hint = f"give a whole number from 1 to {_MOST_TABLES_OR_ROUNDS}"
            raise UsageError(f"{flag(name)} can't be {quoted(count)}", hint)
    casts = tuple(map(os.fspath, several(given.get("cast"))))
    scenarios = several(given.get("scenario"))
    options = KitOptions(
        given.get("tables", 1),
        given.get("rounds"),
        bool(given.get("full")),
        bool(given.get("whole_circles")),
    )
    have = existing_file(given["have"]) if given.get("have") else None
    return KitRequest(scenarios, casts, options, have)


def several(value: Any) -> tuple[Any, ...]:
    """One value may stand for a list."""
    if not value:
        return ()
    return (value,) if isinstance(value, str | os.PathLike) else tuple(value)


def existing_file(name: str | os.PathLike[str]) -> Path:
    if not os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on over-long names)
        raise UsageError(f"there is no file {quoted(name)}", "check the spelling")
    return Path(name)


def column_pairs(given: Any) -> tuple[tuple[str, str], ...]:
    """Roles with their headings, from a mapping or from `ROLE=NAME` pairs."""
    if isinstance(given, Mapping):
        return tuple(given.items())
    columns = []
    for pair in several(given):
        role, equals, name = pair.partition("=")
        if not equals:
            raise UsageError(f"--column {pair} lacks '='", "write it like --column text=Effect")
        columns.append((role.strip(), name.strip()))
    return tuple(columns)
