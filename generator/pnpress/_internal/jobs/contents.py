"""What a game or a kit has to print, and could add, found without laying anything out."""

from typing import NamedTuple

from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs.kits import kit_for
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.fields import plural
from pnpress._internal.model.kinds import BOOKLET, SECTIONS
from pnpress._internal.model.pack import Game
from pnpress._internal.plan.boxes import further_boxes
from pnpress._internal.plan.mats import further_mats
from pnpress._internal.plan.plans import plan
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.render.traced import with_outlines


class Contents(NamedTuple):
    """The choices that would make a difference."""

    sections: list[str]  # those of --only that have something, with no extras
    extras: dict[str, str]  # the flags that would add pieces, and the section that those go in


def contents_of(game: Game, request: Request) -> Contents:
    """Raises UsageError or BuildError, as `compile` does."""
    game = with_outlines(game, request.named.picture_folders)
    game, kit = kit_for(game, request, request.kit) if request.kit else (game, None)
    demands = plan(game, kit, request.decks)
    unboxed = request.settings(game).model_copy(update={"boxes": False})
    own_boxes = further_boxes(demands, game, kit, unboxed)

    present = {plural(demand.piece) for demand in (*demands, *own_boxes) if demand.copies}
    if kit or game.is_an_army or game.has_booklet:
        present.add(BOOKLET)
    extras, section_of = {}, {kind.name: kind.section for kind in PIECE_KINDS}
    if any(demand.miniatures for demand in demands):
        extras["standees"] = section_of["standee"]
    if further_mats(demands, game, kit):
        extras["mats"] = section_of["board"]
    try:
        boxes = further_boxes(demands, game, kit, unboxed.model_copy(update={"boxes": True}))
    except UsageError:  # it has too many decks to give each a box
        boxes = own_boxes
    if len(boxes) > len(own_boxes):
        extras["boxes"] = section_of["box"]
    return Contents([section for section in SECTIONS if section in present], extras)
