"""Tokens: small counters of any shape, which may be numbered or have two sides."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.blocks import in_blocks
from pnpress._internal.impose.items import Packer, Spacing
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.model.edges import OUTLINE
from pnpress._internal.model.records import Token, TokenBack
from pnpress._internal.model.settings import SAFE_ZONE, Settings
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.pieces.items import (
    Face,
    PieceKind,
    PrintItem,
    Setup,
    SharedBack,
)
from pnpress._internal.render.pieces.outlines import Outline, shaped_outline
from pnpress._internal.render.pieces.rooms import shape_helpers
from pnpress._internal.render.pieces.spacing import AROUND_CURVES, unless_asked

_IRREGULAR = ("triangle", OUTLINE)
_SHAPED, _FULL_ART = "shaped-token", "full-art-token"  # their design, and that of a picture token
# Rectangles share their cuts, so they need neither spare art nor room between.
_FOR_SCISSORS = {
    **dict.fromkeys(("circle", *_IRREGULAR), AROUND_CURVES),
    "hex": Spacing(MM / 2, MM),
}


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(token := demand.record, Token):
        return
    outline = shaped_outline(token.shape, token.size, token.loops)

    def face(side: Token | TokenBack, label: str, number: int) -> Face:
        seen = outline if side is token else outline.from_behind
        given = {"token": token, "face": side, "label": label, "number": number}
        design = token.design or f"{_design(token, side, demand.design, setup)}.svg.j2"
        return Face(
            design, given | shape_helpers(seen), seen if token.shape in _IRREGULAR else None
        )

    label = token.name if token.label is None else token.label
    back = SharedBack(id(token), face(token.back, token.back.label, 0)) if token.back else None
    if token.numbered:  # each table gets its own run of numbers
        numbers, copies = range(1, demand.copies // demand.tables + 1), demand.tables
    else:
        numbers, copies = range(1), demand.copies
    for number in numbers:
        front = face(token, label, number)
        yield PrintItem(
            TOKEN, token, token.name, outline, copies, front, shared_back=back, number=number
        )


def _design(token: Token, side: Token | TokenBack, usual: str, setup: Setup) -> str:
    if token.is_full_art and side.art and setup.prefers(_FULL_ART, usual):
        return _FULL_ART
    return _SHAPED if token.shape in _IRREGULAR and setup.prefers(_SHAPED, usual) else usual


def _spacing(settings: Settings, outline: Outline) -> Spacing:
    if settings.token_layout == "punch":
        return Spacing(max(settings.bleed, MM), max(settings.gap, 3 * MM))
    return unless_asked(settings, _FOR_SCISSORS.get(outline.shape, Spacing()))


def _packers(settings: Settings) -> Sequence[Packer]:
    """A punch needs no straight cuts."""
    return (on_shelves,) if settings.token_layout == "punch" else (in_blocks,)


TOKEN = PieceKind(
    "token",
    family="token",
    items=_items,
    spacing=_spacing,
    packers=_packers,
    safe_zone=SAFE_ZONE / 2,
    overflow_hint='make it larger, or give it a shorter label, or label: "" for none',
)
