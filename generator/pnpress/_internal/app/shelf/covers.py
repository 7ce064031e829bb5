"""The games as the shelf shows them: their words at once, and their pictures when asked for."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple, TypedDict

from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.findings import Shown, explained, shown
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.app.core.home import Home
from pnpress._internal.app.preview.saves import Watch
from pnpress._internal.app.preview.sources import OnTheShelf
from pnpress._internal.app.shelf.origins import require_source
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.jobs.covers import first_cards, front_cover
from pnpress._internal.jobs.request import Request, make_request
from pnpress._internal.jobs.starter import STARTER
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.sources import read_maps

_IN_A_FAN = 3
# Choices for one printing, which would make a game hard to know again.
_AS_PUBLISHED = dict.fromkeys(("ink", "only", "deck", "paper", "book_size"))
_SLOT = "shelf"


class Label(TypedDict):
    """The words under a game."""

    id: str
    title: str
    subtitle: str


class Cover(TypedDict):
    """A game's booklet, or else its first cards. A broken one may have neither."""

    title: str
    subtitle: str
    cards: int
    is_booklet: bool
    pictures: list[Entry]
    findings: list[Shown]  # its first error


class _Read(NamedTuple):
    game: Game
    request: Request
    watch: Watch


class _Drawn(NamedTuple):
    cover: Cover
    gallery: Gallery
    watch: Watch  # on all that it was drawn from


@cache
def bundled_labels() -> list[Label]:
    """From pack.yaml alone, since reading a whole pack takes a moment."""
    labels = []
    for pack in bundled.pack_ids():
        [header] = read_maps(bundled.CONTENT / pack / "pack.yaml", Reading(), "pack")
        subtitle = plain_words(header.get("subtitle", ""))
        labels.append(Label(id=pack, title=header.get("title", pack), subtitle=subtitle))
    return labels


class Covers:
    """Each is drawn once, and again when its files or choices have changed."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._drawn: dict[str, _Drawn] = {}
        self._lock = threading.Lock()

    def own_labels(self) -> list[Label]:
        """A game goes by its folder's name until it has been read."""
        labels = []
        for game in self._app.home.own_ids():
            drawn = self._drawn.get(game)
            labels.append(
                Label(id=game, title=drawn.cover["title"] if drawn else game, subtitle="")
            )
        return labels

    def of_game(self, game: str) -> Cover:
        try:
            return self._cover(game, partial(_read_game, self._app.home, game))
        except (UsageError, BuildError, OSError) as error:
            found = explained(error)[:1]
            return Cover(
                title=game, subtitle="", cards=0, is_booklet=False, pictures=[], findings=found
            )

    def of_theme(self, theme: str) -> Cover:
        """That of a new pack."""
        return self._cover(f"themes/{theme}", partial(_read_starter, theme))

    def _cover(self, key: str, read: Callable[[], _Read]) -> Cover:
        drawn = self._drawn.get(key)
        if not drawn or drawn.watch.has_changed():
            with self._lock:
                self._drawn.pop(key, None)
            with self._app.turns.taken(patient=True) as progress:
                game, request, watch = read()
                drawn = _Drawn(*_draw(game, replace(request, progress=progress)), watch)
        # All in one slot, so that a long shelf does not push out the images of other screens.
        with self._lock:
            self._drawn[key] = drawn
            sides = {d: s for each in self._drawn.values() for d, s in each.gallery.sides.items()}
            self._app.images.offer(_SLOT, Gallery(sides=sides))
        return drawn.cover


def _read_game(home: Home, game: str) -> _Read:
    project = home.project(game)
    if project.is_bundled:
        return _Read(game_of(project, Request()), Request(), Watch())
    require_source(project)
    followed = OnTheShelf(home, game)
    loaded = followed.load()
    return _Read(
        loaded.game, project.request(Request.progress, False, **_AS_PUBLISHED), followed.watch
    )


def _read_starter(theme: str) -> _Read:
    request = make_request({"theme": theme})
    return _Read(load_game(STARTER, request.read), request, Watch())


def _draw(game: Game, request: Request) -> tuple[Cover, Gallery]:
    if front := front_cover(game, request):
        gallery = Gallery.of_scenes("cover", [(game.header.title, [front])])
    else:
        gallery = Gallery.of_pieces(first_cards(game, request, _IN_A_FAN))
    cover = Cover(
        title=game.header.title,
        subtitle=plain_words(game.header.subtitle),
        cards=sum(r.copies for r in game.records if RECORD_KINDS[r.kind].piece == "card"),
        is_booklet=bool(front),
        pictures=gallery.entries,
        findings=shown([each for each in game.diagnostics if each.severity == "error"][:1]),
    )
    return cover, gallery
