"""The routes of the Print screen, and of calibration."""

from functools import partial

from starlette.responses import Response
from starlette.routing import Route

from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.app.core.tasks import Report
from pnpress._internal.app.printing import printed, zips
from pnpress._internal.app.printing.downloads import attachment
from pnpress._internal.app.printing.form import Form, form_of
from pnpress._internal.app.printing.pdfs import make_calibration_sheet, make_pdf
from pnpress._internal.app.printing.runs import Run, start_writing
from pnpress._internal.app.printing.sheets import Wanted, look, pickable
from pnpress._internal.base import limits

_PRINT = GAME + "/print/{part}"
_EVERY_PIECE = 16 * limits.MB  # for a request that names each piece of the largest game


def routes(app: App) -> list[Route]:
    return [
        route("GET", _PRINT, partial(_form, app)),
        route("POST", f"{_PRINT}/sheets", partial(_sheets, app), _EVERY_PIECE),
        route("POST", f"{_PRINT}/pieces", partial(_pieces, app)),
        route("POST", f"{_PRINT}/pdf", partial(_pdf, app), _EVERY_PIECE),
        route("POST", f"{_PRINT}/downloaded", partial(_downloaded, app), _EVERY_PIECE),
        route("GET", f"{GAME}/exports", partial(_exports, app)),
        route("POST", _PRINT + "/zip/{target}", partial(_zip, app)),
        route("POST", f"{GAME}/calibration", partial(_calibration, app)),
        route("GET", GAME + "/output/{path:path}", partial(_file, app)),
    ]


def _form(app: App, call: Call) -> Form:
    with app.turns.taken():
        return form_of(Run.of(app, call))


def _sheets(app: App, call: Call) -> Report:
    run = Run.of(app, call)
    return app.tasks.start(run.slot("sheets"), partial(look, run, call.body(Wanted)))


def _pieces(app: App, call: Call) -> Report:
    run = Run.of(app, call)
    return app.tasks.start(run.slot("pieces"), partial(pickable, run))


def _pdf(app: App, call: Call) -> Report:
    run = Run.of(app, call)
    return start_writing(app, run.project, partial(make_pdf, run, call.body(Wanted)))


def _downloaded(app: App, call: Call) -> None:
    printed.remember(Run.of(app, call), call.body(printed.Receipt).root)


def _exports(app: App, call: Call) -> list[zips.Offered]:
    return zips.offered(app.home.project(call.path["game"]))


def _zip(app: App, call: Call) -> Report:
    run = Run.of(app, call)
    work = partial(zips.make_zip, run, call.path["target"], call.body(zips.Asked))
    return start_writing(app, run.project, work)


def _calibration(app: App, call: Call) -> Report:
    project = app.home.project(call.path["game"])
    return start_writing(app, project, partial(make_calibration_sheet, project))


def _file(app: App, call: Call) -> Response:
    project = app.home.project(call.path["game"])
    return attachment(project, call.path["path"], call.query.get("name", ""))
