"""What is being printed, a whole game or its game night, and where its files go."""

from dataclasses import dataclass
from pathlib import Path

from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.core.routing import Call
from pnpress._internal.app.core.tasks import Report, Work
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.request import Request
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.target import Progress, Scope

_WHOLE, _NIGHT = "all", "night"


@dataclass(frozen=True)
class Run:
    """A print run."""

    app: App
    project: Project
    is_kit: bool

    @classmethod
    def of(cls, app: App, call: Call) -> "Run":
        if (part := call.path["part"]) not in (_WHOLE, _NIGHT):
            raise UsageError(f"there is nothing to print called {quoted(part)}", "go back to Print")
        return cls(app, app.home.project(call.path["game"]), part == _NIGHT)

    @property
    def folder(self) -> Path:
        return self.project.output / ("game-night" if self.is_kit else "whole-game")

    def slot(self, job: str) -> str:
        return f"{job} {self.folder}"

    def request(self, progress: Progress, draft: bool = False) -> Request:
        """As the saved choices and `--combined` make it."""
        return self.project.request(progress, self.is_kit, format="pdf", combined=True, draft=draft)

    def compile(self, request: Request, scope: Scope) -> Edition:
        game = game_of(self.project, request)
        return self.app.compile(self.slot("print"), game, request, scope)

    def file_name(self, title: str, what: str, suffix: str) -> str:
        """For the user's downloads: `The Game - game night - reprint.pdf`."""
        parts = (title, "game night" if self.is_kit else "", what)
        return " - ".join(filter(None, parts)) + suffix


def start_writing(app: App, project: Project, work: Work) -> Report:
    """Whatever writes a game's output takes the place of whatever was writing it."""
    return app.tasks.start(f"write {project.output}", work)
