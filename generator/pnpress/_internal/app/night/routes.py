"""What the Game night screen asks for."""

from collections.abc import Callable
from typing import get_args

from starlette.routing import Route

from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.core.routing import GAME, Call, route
from pnpress._internal.app.night import have
from pnpress._internal.app.night.checklist import checklist
from pnpress._internal.app.night.overview import overview
from pnpress._internal.app.night.picks import Pick, save_pick
from pnpress._internal.app.night.pictures import Pictures
from pnpress._internal.jobs.thumbnails import View


def routes(app: App) -> list[Route]:
    pictures = Pictures(app)

    def of_a_game(method: str, path: str, answer: Callable[[Project, Call], object]) -> Route:
        return route(
            method, f"{GAME}/{path}", lambda call: answer(app.home.project(call.path["game"]), call)
        )

    def scenario_pictures(view: View) -> Route:
        return of_a_game(
            "GET", f"night/{view}", lambda project, _: pictures.scenarios(project, view)
        )

    def pick(project: Project, call: Call) -> object:
        return save_pick(app.home, project, game_of(project, project.request()), call.body(Pick))

    def recount(project: Project, call: Call) -> object:
        return have.recount(app, project, call.body(have.Recounts).changes)

    return [
        of_a_game("GET", "night", lambda project, _: overview(project)),
        of_a_game("PATCH", "night", pick),
        *map(scenario_pictures, get_args(View)),
        of_a_game("GET", "night/leaders", lambda project, _: pictures.leaders(project)),
        of_a_game("GET", "night/kit", lambda project, _: checklist(app, project)),
        of_a_game("PATCH", "have", recount),
        of_a_game("POST", "have/all", lambda project, _: have.have_all(app, project)),
        of_a_game("DELETE", "have", lambda project, _: have.start_afresh(app, project)),
    ]
