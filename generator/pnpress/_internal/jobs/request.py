"""What the user asked for, from flags or API options."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pnpress._internal.base.diagnostics import UsageError, quoted, suggest
from pnpress._internal.model.fields import field_names
from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import CARD_SIZES, Settings
from pnpress._internal.read.reading import ReadOptions
from pnpress._internal.read.validation import cause_and_hint
from pnpress._internal.render.studio import Extras

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is, out of how much
_OTHERS = (
    "template",
    "font",
    "theme",
    "encoding",
    "sheet",
    "column",
    "deck",
    "pick",
    "changed",
    "draft",
)


@dataclass(frozen=True)
class Request:
    flags: Settings = field(default_factory=Settings)
    read: ReadOptions = field(default_factory=ReadOptions)
    extras: Extras = field(default_factory=Extras)
    decks: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    changed: bool = False
    draft: bool = False
    progress: Progress = lambda doing, done, total: None

    def settings(self, game: Game) -> Settings:
        """Flags over the pack's own print settings."""
        own = game.header.print
        given = {name: getattr(self.flags, name) for name in self.flags.model_fields_set}
        settings = own.model_copy(update=given)
        # A pack's text was written for its own card size; on a smaller one it may run on.
        written_for = min(own.card_size.size, CARD_SIZES["poker"])
        card = settings.card_size
        smaller = card.width < written_for[0] * 0.98 or card.height < written_for[1] * 0.98
        if smaller and not game.loose and not settings.overflow:
            return settings.model_copy(update={"overflow": "continue"})
        return settings


def several(value: Any) -> tuple[Any, ...]:
    return () if not value else (value,) if isinstance(value, str | os.PathLike) else tuple(value)


def _file(name: str | os.PathLike[str]) -> Path:
    if not os.path.isfile(name):  # noqa: PTH113 (Path.is_file raises on over-long names)
        raise UsageError(f"there is no file {quoted(name)}", "check the spelling")
    return Path(name)


def _columns(given: Any) -> dict[str, str]:
    if isinstance(given, Mapping):
        return dict(given)
    if wrong := [pair for pair in several(given) if "=" not in pair]:
        raise UsageError(f"--column {wrong[0]} lacks '='", "write it like --column text=Effect")
    return {
        role.strip(): name.strip() for role, _, name in (p.partition("=") for p in several(given))
    }


def make_request(
    options: Mapping[str, Any], neighbours: Iterable[Path] = (), progress: Progress | None = None
) -> Request:
    """Options that are None or empty are not given."""
    given = {key: value for key, value in options.items() if value is not None and value != ()}
    known = (*sorted(field_names(Settings)), *_OTHERS)
    for name in given.keys() - known:
        raise UsageError(
            f"there is no option {quoted(name)}", suggest(name, known, "see the manual")
        )
    try:
        flags = Settings.model_validate({k: v for k, v in given.items() if k not in _OTHERS})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(
            f"--{str(first['loc'][0]).replace('_', '-')}: {'; '.join(cause_and_hint(first))}"
        ) from None
    if not flags.format:
        raise UsageError("--format is empty", "use pdf, svg or png")
    get = given.get
    return Request(
        flags,
        ReadOptions(
            get("encoding"), get("sheet"), _columns(get("column")), get("theme"), tuple(neighbours)
        ),
        Extras(
            _file(given["template"]) if get("template") else None,
            [*map(_file, several(get("font")))],
        ),
        several(get("deck")),
        several(get("pick")),
        bool(get("changed")),
        bool(get("draft")),
        progress or Request().progress,
    )
