"""Tuck boxes, sized from the finished cards that they hold."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnpress._internal.base.diagnostics import BuildError, fault, quoted
from pnpress._internal.base.geometry import path_data
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.items import Room
from pnpress._internal.impose.sheets import largest_room
from pnpress._internal.model.boxes import Box
from pnpress._internal.model.fields import fold
from pnpress._internal.model.settings import SAFE_ZONE, Settings
from pnpress._internal.plan.boxes import Decks, deck_title
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.pieces.items import Face, Piece, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.nets import HALVES, WHOLE, Carton, Net, carton_for, nets_of
from pnpress._internal.render.pieces.outlines import Outline
from pnpress._internal.render.pieces.spacing import apart

_DEEPEST = 500 * MM  # a deeper one is refused before it is drawn


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(box := demand.record, Box) or not (cards := _cards_in(box, setup)):
        return  # a kit may have none of its cards
    decks = {fold(card.deck): card.deck for card in cards}
    copies: Counter[str] = Counter()
    for card in cards:
        copies[fold(card.deck)] += card.copies // demand.tables
    sleeved = setup.settings.sleeved if box.sleeved is None else box.sleeved
    carton = carton_for({card.outline.size for card in cards}, copies.total(), sleeved, box.depth)
    if carton.depth > _DEEPEST:
        message = (
            f"the box {quoted(box.name)} would be over the limit of {_DEEPEST / MM:.0f} mm deep"
        )
        hint = "check its depth" if box.depth else "share its cards among smaller decks"
        raise fault("limit", box.place, message, hint, box.key)
    contents = [
        {"deck": decks[key], "title": deck_title(decks[key], setup.game), "count": count}
        for key, count in copies.items()
    ]
    nets = _nets(carton, setup.settings)
    for number, net in enumerate(nets, 1):
        half = number if len(nets) > 1 else 0
        given = {"box": box, "contents": contents, "half": half, **_given(net)}
        name = f"{demand.name} ({half}/{len(nets)})" if half else demand.name
        outline = Outline("box", net.size, net.edge, slits=net.slits, folds=net.folds)
        front = Face(box.design or f"{demand.design}.svg.j2", given)
        yield PrintItem(BOX, box, name, outline, demand.copies, front)


def _cards_in(box: Box, setup: Setup) -> Sequence[Piece]:
    decks = Decks(setup.game, (card.deck for card in setup.contents))
    if faults := list(decks.faults_of(box)):
        raise BuildError(faults)
    held = decks.held_by(box)
    return [card for card in setup.contents if fold(card.deck) in held]


def _nets(carton: Carton, settings: Settings) -> list[Net]:
    """One, if the paper has room for it, and otherwise two."""
    [whole] = nets_of(carton, WHOLE)
    width, height = (side + 2 * settings.bleed for side in whole.size)
    if any(Room(room).holds((width, height)) for room in largest_room(settings)):
        return [whole]
    return nets_of(carton, HALVES)


def _given(net: Net) -> dict[str, object]:
    """What a design sees of it."""

    def inked(bleed: float = 0) -> str:
        return path_data(net.inked(bleed))

    lines = {"folds": path_data(net.folds), "slits": path_data(net.slits)}
    return {"panels": net.panels, "notch": net.notch, "inked": inked, **lines}


BOX = PieceKind(
    "box",
    family="box",
    items=_items,
    spacing=apart,
    safe_zone=SAFE_ZONE / 2,
    overflow_hint="shorten its name or its text",
    holds="card",
)
