"""What the cast builder asks for."""

from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field
from starlette.responses import Response
from starlette.routing import Route

from pnpress._internal.app.casts import files, photos
from pnpress._internal.app.casts.cards import Drawn, drawn
from pnpress._internal.app.casts.documents import parse_document
from pnpress._internal.app.casts.figures import catalogue
from pnpress._internal.app.casts.night import in_play
from pnpress._internal.app.casts.totals import Worked, worked_out
from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.base import limits
from pnpress._internal.model.pack import Game
from pnpress._internal.read.files import read_bytes

_CASTS = f"{GAME}/casts"
_CAST = f"{_CASTS}/{{stem}}"
_PHOTOS = f"{GAME}/photos"


class _New(BaseModel):
    """An empty cast, a copy of a named one, or one with these fields."""

    copy_of: str = ""
    cast: dict[str, Any] = Field(default_factory=dict)


class _Change(BaseModel):
    """All of a cast, and the revision of the file that it was made from."""

    cast: dict[str, Any]
    revision: str


def routes(app: App) -> list[Route]:
    return [
        route("POST", _CASTS, partial(_create, app)),
        route("GET", _CAST, partial(_open, app)),
        route("PUT", _CAST, partial(_change, app)),
        route("DELETE", _CAST, lambda call: files.delete(app.home, *_named(app, call))),
        route("POST", f"{_CAST}/done", partial(_finish, app)),
        route("GET", f"{_CAST}/figures", lambda call: catalogue(in_play(*_named(app, call)))),
        route("GET", f"{_CAST}/worked", partial(_worked, app)),
        route("GET", f"{_CAST}/cards/{{member:int}}", partial(_card, app)),
        route("POST", _PHOTOS, partial(_keep_photo, app), most=limits.ASSET_BYTES),
        route("GET", _PHOTOS, partial(_photo, app)),
    ]


def _project(app: App, call: Call) -> tuple[Project, Game]:
    project = app.home.project(call.path["game"])
    return project, game_of(project, project.request())


def _named(app: App, call: Call) -> tuple[Project, Path]:
    project = app.home.project(call.path["game"])
    return project, files.cast_file(project, call.path["stem"])


def _create(app: App, call: Call) -> object:
    (project, game), new = _project(app, call), call.body(_New)
    cast = files.copy_of(new.copy_of, project, game) if new.copy_of else new.cast
    return {"id": files.create(app.home, project, game, cast).stem}


def _open(app: App, call: Call) -> object:
    _, file = _named(app, call)
    data = read_bytes(file)
    return {"cast": parse_document(data, file).cast, "revision": files.revision_of(data)}


def _change(app: App, call: Call) -> files.Saved:
    (project, game), change = _project(app, call), call.body(_Change)
    return files.change(app.home, project, game, call.path["stem"], change.cast, change.revision)


def _finish(app: App, call: Call) -> object:
    return {"id": files.finish(app.home, *_named(app, call)).stem}


def _worked(app: App, call: Call) -> Worked:
    project, file = _named(app, call)
    play = in_play(project, file)
    return worked_out(play, files.taken_names(project, play.published, but=file))


def _card(app: App, call: Call) -> Drawn:
    with app.turns.taken() as progress:
        return drawn(app, in_play(*_named(app, call), progress), int(call.path["member"]))


def _keep_photo(app: App, call: Call) -> object:
    folder = files.folder_of(app.home.project(call.path["game"]))
    return {"art": photos.keep(app.home, folder, call.query.get("name", ""), call.data).name}


def _photo(app: App, call: Call) -> Response:
    project, game = _project(app, call)
    return photos.reduced((files.folder_of(project), *game.folders), call.query.get("name", ""))
