"""All that can be chosen for a game night, and what is."""

from typing import Literal, TypedDict

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.home import Project, saved_in
from pnpress._internal.app.night.casts import ShownCast, offers, shown_casts
from pnpress._internal.app.night.picks import Choice, is_a_file, name_of, picked
from pnpress._internal.app.night.scenarios import ShownScenario, shown_scenarios
from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.jobs.kits import with_casts
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.read.reading import ReadOptions


class Stray(TypedDict):
    """A saved choice that is not among those offered."""

    choice: Choice | Literal["have"]
    name: str
    is_gone: bool  # or else a kit takes it: profiles, or a file elsewhere


class Overview(TypedDict):
    """For night/night.js."""

    scenarios: list[ShownScenario]
    casts: list[ShownCast]
    can_build: bool  # it has figures to make a cast of
    chosen: dict[Choice, list[str]]
    strays: list[Stray]


def overview(project: Project) -> Overview:
    request = project.request()
    game = game_of(project, request)
    scenarios, casts = picked(project, game, "scenario"), picked(project, game, "cast")
    known = {name_of(scenario): scenario for scenario in game.all(Scenario)}
    with_own, offered = offers(project, game, request.read)

    strays = [Stray(choice="scenario", name=n, is_gone=True) for n in scenarios if n not in known]
    for name in casts:
        if not any(offer.id == name for offer in offered):
            is_gone = not _names_a_cast(name, project, game, request.read)
            strays.append(Stray(choice="cast", name=name, is_gone=is_gone))
    have = saved_in(project.night_file).get("have")
    if have and not (project.folder / have).is_file():
        strays.append(Stray(choice="have", name=have, is_gone=True))

    played = [known[name] for name in scenarios if name in known]
    return Overview(
        scenarios=shown_scenarios(game),
        casts=shown_casts(offered, casts, played, with_own),
        can_build=any(isinstance(record, Figure) for record in game.records),
        chosen={"scenario": scenarios, "cast": casts},
        strays=strays,
    )


def _names_a_cast(name: str, project: Project, game: Game, options: ReadOptions) -> bool:
    try:
        with_casts(game, [str(project.folder / name) if is_a_file(name) else name], options)
    except (UsageError, BuildError):
        return False
    return True
