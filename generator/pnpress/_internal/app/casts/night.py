"""One cast, worked out among the scenarios and the other casts that are chosen for the night."""

from dataclasses import dataclass
from pathlib import Path

from pnpress._internal.app.casts.documents import Document, parse_document
from pnpress._internal.app.casts.files import revision_of
from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.base.diagnostics import BuildError, Diagnostic, UsageError
from pnpress._internal.jobs.kits import kit_for
from pnpress._internal.jobs.request import Request, several
from pnpress._internal.model.pack import Game
from pnpress._internal.plan.kits import Kit
from pnpress._internal.play.rosters import Roster, RosterEntry
from pnpress._internal.read.files import read_bytes
from pnpress._internal.targets.target import Progress


@dataclass(frozen=True)
class InPlay:
    """A cast's file, and the kit that it would be part of."""

    file: Path
    revision: str
    document: Document
    request: Request  # for the cards of that kit
    published: Game
    game: Game  # with the player's own casts
    kit: Kit
    is_alone: bool  # the night's other choices have a fault, and are left out

    @property
    def roster(self) -> Roster | None:
        """None if a fault in the file keeps its members from being read."""
        name = str(self.file)
        own = (each for each in self.kit.rosters if each.cast.place.source.name == name)
        worked = next(own, None)
        is_whole = worked and len(worked.cast.members) == len(self.document.cast["members"])
        return worked if is_whole else None

    def entry(self, position: int) -> RosterEntry | None:
        """None if that member names nothing that the game has."""
        if not (worked := self.roster) or not 0 <= position < len(worked.cast.members):
            return None
        member = worked.cast.members[position]
        return next((entry for entry in worked.entries if entry.member is member), None)

    def is_about_it(self, found: Diagnostic) -> bool:
        worked = self.roster
        return found.file == str(self.file) or bool(worked and found._subject == worked.cast.key)


def in_play(project: Project, file: Path, progress: Progress = Request.progress) -> InPlay:
    """Whether or not the cast is chosen yet. Raises BuildError if its file can't be read."""
    data = read_bytes(file)
    document = parse_document(data, file)
    published = game_of(project, project.request())

    def among(casts: list[str], is_alone: bool, **options: object) -> InPlay:
        options |= {"cast": casts, "only": "cards", "deck": None}
        request = project.request(progress, True, **options)
        assert request.kit
        game, kit = kit_for(published, request, request.kit)
        return InPlay(file, revision_of(data), document, request, published, game, kit, is_alone)

    words = several(project.options(is_kit=True).get("cast"))
    try:
        return among(list(dict.fromkeys([*words, str(file)])), False)
    except (BuildError, UsageError):
        return among([str(file)], True, scenario=None, have=None)
