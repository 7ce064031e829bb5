"""What the shelf, and the note on a game's source, ask for."""

from functools import partial
from typing import TypedDict

from pydantic import BaseModel
from starlette.routing import Route

from pnpress._internal.app.core import trash
from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.home import Home, Project
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.app.shelf import damage, folders, links, origins, replacing
from pnpress._internal.app.shelf.covers import Covers, Label, bundled_labels
from pnpress._internal.app.shelf.new_packs import NewPack, start_pack
from pnpress._internal.app.shelf.uploads import PIECE_BYTES, Announced, Uploads
from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.model.pack import Header

_UPLOAD = "/api/uploads/{upload}"
_USUAL_THEME = Header.model_fields["theme"].default


class _Shelf(TypedDict):
    bundled: list[Label]
    own: list[Label]
    themes: list[str]  # the usual one first


class _Typed(BaseModel):
    """A link or a path."""

    text: str


class _Drop(BaseModel):
    files: list[Announced]
    game: str | None = None  # that they are to be added to


class _Chosen(BaseModel):
    source: str | None = None  # among several


def routes(app: App) -> list[Route]:
    home, covers, uploads = app.home, Covers(app), Uploads(app.home)
    app.closing.callback(uploads.close)

    def project(call: Call) -> Project:
        return home.project(call.path["game"])

    def shelf(call: Call) -> _Shelf:
        themes = sorted(bundled.theme_names(), key=lambda theme: theme != _USUAL_THEME)
        return _Shelf(bundled=bundled_labels(), own=covers.own_labels(), themes=themes)

    def typed(call: Call) -> str:
        return call.body(_Typed).text

    def add_link(call: Call) -> str:
        return links.add_link(home, typed(call), call.is_abandoned).id

    def fetch_again(call: Call) -> replacing.Replaced:
        return links.fetch_again(home, project(call), call.is_abandoned)

    return [
        route("GET", "/api/shelf", shelf),
        route("POST", "/api/shelf/show", lambda call: origins.show_folder(home.folder)),
        route("GET", "/api/shelf/themes/{name}", lambda call: covers.of_theme(call.path["name"])),
        route("GET", "/api/shelf/folder", lambda call: folders.listing(call.query.get("path", ""))),
        route("POST", "/api/shelf/open", lambda call: folders.open_in_place(home, typed(call)).id),
        route("POST", "/api/shelf/link", add_link),
        route("POST", "/api/shelf/new", lambda call: start_pack(home, call.body(NewPack)).id),
        route("POST", "/api/shelf/put-back/{id}", partial(_put_back, home)),
        route("DELETE", GAME, partial(_delete, app)),
        route("GET", f"{GAME}/damage", lambda call: damage.damage_in(home, call.path["game"])),
        route("DELETE", f"{GAME}/damage/{{name}}", partial(_set_aside, home)),
        route("GET", f"{GAME}/cover", lambda call: covers.of_game(call.path["game"])),
        route("GET", f"{GAME}/source", lambda call: origins.described(project(call))),
        route("POST", f"{GAME}/source/open", lambda call: origins.open_spreadsheet(project(call))),
        route("POST", f"{GAME}/source/show", lambda call: _show(project(call))),
        route("POST", f"{GAME}/source/fetch", fetch_again),
        route("GET", "/api/uploads", lambda call: {"most_files": limits.UPLOAD_FILES}),
        route("POST", "/api/uploads", partial(_begin, home, uploads), most=PIECE_BYTES),
        route("POST", _UPLOAD + "/{file:int}/{at:int}", partial(_receive, uploads), PIECE_BYTES),
        route("POST", _UPLOAD + "/unpack", partial(_unpack, uploads)),
        route("POST", _UPLOAD + "/shelve", partial(_shelve, uploads)),
        route("POST", _UPLOAD + "/add-to/{game}", partial(_add, home, uploads)),
        route("DELETE", _UPLOAD, lambda call: uploads.end(call.path["upload"])),
    ]


def _show(project: Project) -> None:
    origins.show_folder(origins.folder_of(project))


def _delete(app: App, call: Call) -> trash.Deleted:
    """Only its folder in the home, so a source that lies elsewhere is untouched."""
    if (game := call.path["game"]) not in app.home.own_ids():
        raise UsageError(f"{quoted(game)} is not one of your own games", "reload the page")
    return trash.discard(app.home, app.home.games / game)


def _set_aside(home: Home, call: Call) -> trash.Deleted:
    return damage.set_aside(home, call.path["game"], call.path["name"])


def _put_back(home: Home, call: Call) -> str:
    return replacing.put_back(home, call.path["id"]).relative_to(home.folder).as_posix()


def _begin(home: Home, uploads: Uploads, call: Call) -> object:
    drop = call.body(_Drop)
    if drop.game is not None:
        replacing.require_in_home(home.project(drop.game))
    upload = uploads.begin(drop.files)
    return {"id": upload.id, "wanted": list(upload.wanted), "piece_bytes": PIECE_BYTES}


def _receive(uploads: Uploads, call: Call) -> None:
    with uploads.step(call.path["upload"]) as upload:
        upload.receive(int(call.path["file"]), int(call.path["at"]), call.data)


def _unpack(uploads: Uploads, call: Call) -> object:
    with uploads.step(call.path["upload"]) as upload:
        return upload.unpack()


def _shelve(uploads: Uploads, call: Call) -> str:
    with uploads.step(call.path["upload"], is_last=True) as upload:
        return upload.shelve(call.body(_Chosen).source).id


def _add(home: Home, uploads: Uploads, call: Call) -> replacing.Replaced:
    with uploads.step(call.path["upload"], is_last=True) as upload:
        project = home.project(call.path["game"])
        return replacing.add_files(home, project, upload, call.body(_Chosen).source)
