"""What the screens of one running app share."""

from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path

from pnpress._internal.app.core.home import Home, Project
from pnpress._internal.app.core.images import Images
from pnpress._internal.app.core.tasks import Tasks
from pnpress._internal.app.core.turns import Turns
from pnpress._internal.base.cache import Cache
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import ReadOptions
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.target import Scope

_CACHES = 6


class Engine:
    """Compiling and drawing. It writes nothing, and is all that `pnpress preview` needs."""

    def __init__(self) -> None:
        self.turns, self.images = Turns(), Images()
        self.tasks = Tasks(self.turns)
        self.closing = ExitStack()  # for screens that have threads to end
        self._caches: dict[str, Cache] = {}

    def compile(self, slot: str, game: Game, request: Request, scope: Scope) -> Edition:
        """Within a turn. What the last few of this slot laid out is used again."""
        cache = self._caches.pop(slot, Cache())
        try:
            edition = compile(game, request, scope, cache=cache)
            cache = Cache(cache.for_next_build())
            return edition
        finally:
            self._caches[slot] = cache
            for old in list(self._caches)[:-_CACHES]:
                self._caches.pop(old, None)

    def forget(self, slot: str) -> None:
        """Let go of a slot's cache and images."""
        self._caches.pop(slot, None)
        self.images.withdraw(slot)

    def close(self) -> None:
        self.turns.close()
        self.closing.close()
        self.tasks.close()


class App(Engine):
    """With a home for the user's games."""

    def __init__(self, home: Home) -> None:
        super().__init__()
        self.home = home


def game_of(project: Project, request: Request) -> Game:
    """As its files are now. Those of a bundled game never change, so they are read once."""
    read = request.read
    if project.is_bundled and read == ReadOptions(theme=read.theme, language=read.language):
        return _bundled_game(project.source, read.theme, read.language)
    return load_game(project.source, read)


@lru_cache(8)
def _bundled_game(source: Path, theme: str | None, language: str) -> Game:
    return load_game(source, ReadOptions(theme=theme, language=language))
