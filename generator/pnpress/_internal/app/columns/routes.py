"""What the panel beside the pieces asks for."""

from dataclasses import asdict
from functools import partial
from typing import TypedDict

from pydantic import BaseModel, Field
from starlette.routing import Route

from pnpress._internal.app.columns.look import Look, look_of, theme_samples
from pnpress._internal.app.columns.survey import survey
from pnpress._internal.app.columns.ways import Ways, ways_of
from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.jobs.choices import Choices
from pnpress._internal.jobs.columns import columns_read, with_use


class Panel(TypedDict):
    """All that columns/panel.js shows."""

    is_lone: bool  # a file of cards, with no pack around it
    choices: Choices
    mends: Choices  # these and their causes are as in `Survey`
    causes: list[str]
    findings: list[Shown]  # those of reading only
    columns: list[dict[str, object]]  # each a `ColumnRead`
    ways: Ways
    notes: list[str]
    look: Look


class _Use(BaseModel):
    """What a column is to be."""

    heading: str = Field(min_length=1)
    use: str


def routes(app: App) -> list[Route]:
    return [
        route("GET", f"{GAME}/panel", partial(_panel, app)),
        route("GET", f"{GAME}/themes", partial(_themes, app)),
        route("PATCH", f"{GAME}/columns", partial(_change_column, app)),
    ]


def _panel(app: App, call: Call) -> Panel:
    found = survey(app.home.project(call.path["game"]))
    reading = found.reading
    tables = reading.account.tables
    of_columns = {table.note for table in tables}  # the columns themselves say as much
    return Panel(
        is_lone=any(not table.is_of_a_pack for table in tables),
        choices=found.choices,
        mends=found.mends,
        causes=found.causes,
        findings=shown(reading.diagnostics),
        columns=[asdict(column) for column in columns_read(reading)],
        ways=ways_of(found),
        notes=[note for note in reading.notes if note not in of_columns],
        look=look_of(found),
    )


def _themes(app: App, call: Call) -> object:
    return theme_samples(app, survey(app.home.project(call.path["game"])))


def _change_column(app: App, call: Call) -> Choices:
    project, wanted = app.home.project(call.path["game"]), call.body(_Use)
    with app.home.lock:
        app.home.choose(project, with_use(project.choices(), wanted.heading, wanted.use))
    return project.choices()
