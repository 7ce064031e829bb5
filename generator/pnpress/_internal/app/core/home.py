"""The folder that holds all that a user makes in the app, with a folder for each game."""

import json
import threading
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from pnpress._internal.app.core.saving import free_name, save
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import UsageError, fault, file_place, quoted
from pnpress._internal.jobs.choices import (
    Choices,
    as_options,
    choices_text,
    parse_choices,
    read_choices,
)
from pnpress._internal.jobs.request import KIT_OPTIONS, Request, make_request
from pnpress._internal.read.files import read_bytes
from pnpress._internal.targets.target import Progress
from pnpress._internal.write.stand_in import PRIVATE

GAMES = "games"
SOURCE_FILE = "source.json"
# These follow the printer, so they hold for every game.
PRINTER_CHOICES = ("paper", "layout", "flip", "back_offset", "margin")


class Origin(BaseModel):
    """source.json: where a game of the user's own is read from."""

    source: str  # a file or a folder; relative to the game's folder if it lies within
    link: str = ""  # the Google Sheet that `source` was fetched from
    notes: tuple[str, ...] = ()  # what the user should know of how the copy was made

    def save_in(self, folder: Path) -> None:
        written = json.dumps(self.model_dump(exclude_defaults=True), indent=2)
        save(folder / SOURCE_FILE, written.encode() + b"\n")


@dataclass(frozen=True)
class Project:
    """A game on the shelf: its source, and the folder for what the user chooses and prints."""

    id: str  # the name of its folder, which a bundled game has only once something is saved
    folder: Path
    source: Path
    printer_file: Path
    is_bundled: bool = False
    link: str = ""
    notes: tuple[str, ...] = ()

    @property
    def output(self) -> Path:
        return self.folder / "output"

    @property
    def choices_file(self) -> Path:
        return self.folder / "choices.json"

    @property
    def night_file(self) -> Path:
        return self.folder / "game-night.json"

    def file_for(self, choice: str) -> Path:
        """Which file keeps a choice."""
        if choice in PRINTER_CHOICES:
            return self.printer_file
        return self.night_file if choice in KIT_OPTIONS else self.choices_file

    def choices(self, is_kit: bool = True) -> Choices:
        """As they are saved. Raises BuildError."""
        files = [self.printer_file, self.choices_file]
        if is_kit:
            files.append(self.night_file)
        return {name: value for file in files for name, value in saved_in(file).items()}

    def options(self, is_kit: bool = False) -> Choices:
        """As --choices gives them to a job."""
        return as_options(self.choices(is_kit), self.folder)

    def request(
        self, progress: Progress = Request.progress, is_kit: bool = False, **more: object
    ) -> Request:
        """`more` are options over the saved ones; None takes one away."""
        return make_request(self.options(is_kit) | more, is_kit, progress=progress)


def saved_in(file: Path) -> Choices:
    return read_choices(file) if file.exists() else {}


class Home:
    """Nothing of it is kept in memory, so a second tab or a second pnpress sees the same."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.absolute()
        self.games = self.folder / GAMES
        self.printer_file = self.folder / "printer.json"
        self.games.mkdir(parents=True, exist_ok=True)
        # Held from reading a file to saving it, and while a name is chosen.
        self.lock = FileLock(self.folder / f"{PRIVATE}lock")
        # Held to move a folder, and to look through one: Windows can't do both at once.
        self.moving = threading.Lock()

    def own_ids(self) -> list[str]:
        """Of the user's own games."""
        found = (file.parent.name for file in self.games.glob(f"*/{SOURCE_FILE}"))
        ids = {name for name in found if not name.startswith(PRIVATE)} - {*bundled.pack_ids()}
        return sorted(ids, key=str.casefold)

    def project(self, game: str) -> Project:
        """An id is only ever looked up, so it can't lead elsewhere."""
        folder = self.games / game
        if game in bundled.pack_ids():
            return Project(game, folder, bundled.CONTENT / game, self.printer_file, is_bundled=True)
        if game not in self.own_ids():
            hint = "it may have been deleted: look on the shelf"
            raise UsageError(f"there is no game {quoted(game)}", hint)
        file = folder / SOURCE_FILE
        try:
            origin = Origin.model_validate_json(read_bytes(file))
        except ValidationError:
            hint = 'write it like {"source": "files/deck.xlsx"}, or add the game again'
            raise fault("syntax", file_place(file), "this names no source", hint) from None
        source = folder / origin.source
        return Project(
            game, folder, source, self.printer_file, link=origin.link, notes=origin.notes
        )

    def new_folder(self, name: str) -> Path:
        """For a new game, which is on the shelf only once it has a source.json."""
        with self.lock:
            is_taken = name.strip(". ").casefold() in bundled.pack_ids()
            folder = free_name(self.games, f"{name} (mine)" if is_taken else name)
            folder.mkdir(parents=True)
        return folder

    def choose(self, project: Project, changes: Mapping[str, object]) -> None:
        """Only these change, so that two tabs do not undo each other. None forgets a choice."""
        for file in dict.fromkeys(map(project.file_for, changes)):
            own = {name: v for name, v in changes.items() if project.file_for(name) == file}
            self.change(file, own)

    def change(self, file: Path, changes: Mapping[str, object]) -> None:
        """Raises UsageError or BuildError, and saves nothing, if a job would refuse them."""
        given = parse_choices(choices_text(changes), file)
        make_request(as_options(given, file.parent), is_kit=True)
        with self.lock:
            kept = {name: value for name, value in saved_in(file).items() if name not in changes}
            save(file, choices_text(kept | given).encode())
