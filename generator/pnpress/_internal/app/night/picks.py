"""The scenarios and casts that are chosen, by names that the command line takes too."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, NonNegativeInt

from pnpress._internal.app.casts.files import own_files
from pnpress._internal.app.core.home import Home, Project, saved_in
from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs.request import several
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import original
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.matching import match_record
from pnpress._internal.read.sources import SUFFIXES

Choice = Literal["scenario", "cast"]


class Pick(BaseModel):
    """One name to choose, move or drop. The others stay, whichever tab chose them."""

    choice: Choice
    name: str
    chosen: bool = True
    at: NonNegativeInt | None = None  # its place in the order; else the last


def name_of(record: Record) -> str:
    """As it is saved, which holds in any language."""
    return str(original(record.name))


def is_a_file(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def own_cast_files(project: Project) -> dict[str, Path]:
    """By the name that chooses each."""
    files = own_files(project).values()
    return {file.relative_to(project.folder).as_posix(): file for file in files}


def picked(project: Project, game: Game, choice: Choice) -> list[str]:
    """In order. One that was typed loosely into the file is given in full."""
    saved = saved_in(project.night_file).get(choice) or []
    names = several(saved)
    return list(dict.fromkeys(_in_full(name, choice, game) for name in names))


def _in_full(name: str, choice: Choice, game: Game) -> str:
    with suppress(UsageError):
        if choice == "scenario":
            return name_of(match_record(name, Scenario, game))
        if not is_a_file(name):
            return name_of(match_record(name, Cast, game))
    return name


def save_pick(home: Home, project: Project, game: Game, pick: Pick) -> list[str]:
    with home.lock:
        names = [name for name in picked(project, game, pick.choice) if name != pick.name]
        if pick.chosen:
            names.insert(len(names) if pick.at is None else min(pick.at, len(names)), pick.name)
        home.choose(project, {pick.choice: names or None})
    return names
