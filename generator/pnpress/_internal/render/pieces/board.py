"""Boards: ground to play on, from a room tile to a scenario's whole table."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import fault, quoted
from pnpress._internal.impose.shelves import by_size
from pnpress._internal.model.boards import MOST_CELLS, Board, Grid
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.plan.demands import Demand
from pnpress._internal.read.terrain import vocabulary
from pnpress._internal.render.pieces.grids import ruling
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import shaped_outline
from pnpress._internal.render.pieces.rooms import shape_helpers
from pnpress._internal.render.pieces.spacing import apart

_MAT = "mat"  # the design of a scenario's map


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(board := demand.record, Board):
        return
    scenario = _scenario(board, setup.game)
    table = scenario.map if scenario else None
    if not (size := table.size if table else board.size):
        return  # its scenario or its outline is reported
    outline = shaped_outline(board.shape, size, board.loops)
    grid = board.grid
    if table and table.grid and "grid" not in board.model_fields_set:
        grid = Grid("square", table.grid)
    if grid and grid.cells_on(size) > MOST_CELLS:
        message = f"the grid of {quoted(board.name)} is over the limit of {MOST_CELLS} cells"
        raise fault("limit", board.place, message, "use larger cells", board.key)
    given = {
        "board": board,
        "scenario": scenario,
        "label": board.name if board.label is None else board.label,
        "grid": ruling(grid, outline.size) if grid else None,
        "ground": vocabulary().kind_named(board.ground) or "",
        **shape_helpers(outline),
    }
    design = board.design or f"{_MAT if table else demand.design}.svg.j2"
    front = Face(design, given, outline)
    yield PrintItem(BOARD, board, demand.name, outline, demand.copies, front)


def _scenario(board: Board, game: Game) -> Scenario | None:
    scenario = game.index.get(Scenario, board.scenario) if board.scenario else None
    if scenario and board.scenario and not scenario.map and scenario.key not in game.damaged:
        message = f"{quoted(scenario.name)} has no map to print as a mat"
        hint = "give it one, or give this board a size in place of a scenario"
        raise fault("missing-field", board.scenario.place, message, hint, board.key)
    return scenario


BOARD = PieceKind(
    "board",
    family="board",
    items=_items,
    spacing=apart,
    packers=lambda settings: (by_size,),
    tiled=True,
    safe_zone=SAFE_ZONE,
    overflow_hint='make it larger, or give it a shorter label, or label: "" for none',
)
