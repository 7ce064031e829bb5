"""The scenarios' maps that --mats prints at true scale."""

from collections.abc import Sequence

from pnpress._internal.model.boards import Board
from pnpress._internal.model.fields import Ref
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.demands import Demand
from pnpress._internal.plan.kits import Kit


def further_mats(demands: Sequence[Demand], game: Game, kit: Kit | None) -> list[Demand]:
    """One for each map that has none among `demands`. A pack's own mat is preferred."""
    own = {
        scenario.key: board
        for board in game.all(Board)
        if board.scenario and (scenario := game.index.get(Scenario, board.scenario))
    }
    printed = {id(demand.record) for demand in demands}
    scenarios, tables = (kit.scenarios, kit.tables) if kit else (list(game.all(Scenario)), 1)
    mats = (own.get(each.key) or _mat(each) for each in scenarios if each.map)
    design = RECORD_KINDS[Board.kind].design
    return [Demand(mat, mat.name, design, tables) for mat in mats if id(mat) not in printed]


def _mat(scenario: Scenario) -> Board:
    return Board.model_construct(
        name=scenario.name,
        icon=scenario.icon,
        scenario=Ref.to(scenario.name, (Scenario.kind,), passing=True),
        origin=scenario.place,
    )
