"""The routes that all screens use. No address is taken for a path, but among our own files."""

import mimetypes
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import RootModel
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.context import App, Engine, game_of
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.app.core.tasks import Report, Task
from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.model.casts import Archetype
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.scenarios import Scenario

_WEB = bundled.TEMPLATES / "web" / "app"
# Windows takes these from its registry, where other programs may have spoiled them.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOR_AN_HOUR = {"Cache-Control": "private, max-age=3600"}

_Changes = RootModel[dict[str, Any]]


def pages(engine: Engine, opened: Callable[[], None] = lambda: None) -> list[BaseRoute]:
    """The page, its files and its images. They come last, since they take any address."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)

    def page(call: Call) -> Response:
        opened()
        return Response((_WEB / "index.html").read_bytes(), media_type="text/html")

    return [
        route("GET", "/", page),
        route("GET", "/cut/{digest}.svg", partial(_image, engine, False)),
        route("GET", "/bled/{digest}.svg", partial(_image, engine, True)),
        Mount("/fonts", StaticFiles(directory=bundled.FONTS)),
        Mount("/", StaticFiles(directory=_WEB)),
    ]


def _image(engine: Engine, with_bleed: bool, call: Call) -> Response:
    try:
        svg = engine.images.svg(call.path["digest"], with_bleed)
    except BuildError:  # a picture has gone; the next build reports it
        svg = None
    if not svg:
        return Response(status_code=404)
    return Response(svg, media_type="image/svg+xml", headers=_FOR_AN_HOUR)


def routes(app: App) -> list[Route]:
    return [
        route("GET", "/api/app", lambda call: {"home": str(app.home.folder)}),
        route("GET", GAME, partial(_game, app)),
        route("GET", f"{GAME}/choices", partial(_choices, app)),
        route("PATCH", f"{GAME}/choices", partial(_choose, app)),
        route("GET", "/api/tasks/{task}", lambda call: _task(app, call).report()),
        route("DELETE", "/api/tasks/{task}", partial(_cancel, app)),
        route("GET", "/api/deleted", lambda call: trash.deleted(app.home)),
        route("POST", "/api/deleted/{id}/restore", partial(_restore, app)),
    ]


def _game(app: App, call: Call) -> object:
    """What the bar above a game's screens shows. One that can't be read still has screens."""
    project = app.home.project(call.path["game"])
    title, has_night = project.id, False
    try:
        game = game_of(project, project.request())
    except (UsageError, BuildError):  # which each of them reports
        pass
    else:
        title = game.header.title
        playable = any(isinstance(r, Scenario | Profile | Archetype) for r in game.records)
        has_night = playable and not game.is_an_army
    return {
        "id": project.id,
        "title": title,
        "bundled": project.is_bundled,
        "source": str(project.source),
        "folder": str(project.folder),
        "link": project.link,
        "has_night": has_night,
    }


def _choices(app: App, call: Call) -> object:
    return app.home.project(call.path["game"]).choices()


def _choose(app: App, call: Call) -> object:
    project = app.home.project(call.path["game"])
    app.home.choose(project, call.body(_Changes).root)
    return project.choices()


def _task(app: App, call: Call) -> Task:
    if task := app.tasks.find(call.path["task"]):
        return task
    raise UsageError("that work was lost when pnpress stopped", "start it again")


def _cancel(app: App, call: Call) -> Report:
    task = _task(app, call)
    task.cancel()
    return task.report()


def _restore(app: App, call: Call) -> object:
    place = trash.restore(app.home, call.path["id"])
    return {"path": place.relative_to(app.home.folder).as_posix()}
