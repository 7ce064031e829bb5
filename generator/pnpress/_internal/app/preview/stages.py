"""The steps of a rebuild: first what the user is looking for, then all the rest."""

from collections.abc import Iterable

from pnpress._internal.jobs.compiling import EVERYTHING
from pnpress._internal.model.fields import texts_in
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.targets.target import Scope

SCREENFUL = 16  # records
_PIECES = Scope(sheets=False, documents=False)


def stages(game: Game, before: Game | None) -> list[Scope]:
    """`before` is the game that is being shown, if it was compiled with the same choices."""
    edited = _touched(before, game) if before else []
    # If no record has changed, a design or a picture has, and so may any piece.
    wanted = _as_listed(edited or game.records)
    first = Scope(sheets=False, documents=False, records={r.key for r in wanted[:SCREENFUL]})
    if len(wanted) <= SCREENFUL:
        return [first if edited else _PIECES, EVERYTHING]
    if game.has_booklet or game.is_an_army:
        return [first, _PIECES, EVERYTHING]
    return [first, EVERYTHING]


def _as_listed(records: Iterable[Record]) -> list[Record]:
    """Those that print as pieces, in the order of the screen."""
    order = [kind.name for kind in PIECE_KINDS]
    printed = (record for record in records if RECORD_KINDS[record.kind].piece)
    return sorted(printed, key=lambda record: order.index(RECORD_KINDS[record.kind].piece))


def _touched(before: Game, after: Game) -> list[Record]:
    """The records whose text changed, and then those that refer to them."""
    earlier = {record.key: texts_in(record) for record in before.records}
    edited = {r.key: r for r in after.records if earlier.get(r.key) != texts_in(r)}

    def refers_to_one(record: Record) -> bool:
        named = (after.index.find(use.name, use.kinds) for use in uses_in(record))
        return any(other and other.key in edited for other in named)

    if not edited:
        return []
    others = (record for record in after.records if record.key not in edited)
    return [*edited.values(), *filter(refers_to_one, others)]
