"""Which of the settings for the look of cards would change those of one game."""

from dataclasses import dataclass, replace

from pnpress._internal.jobs.request import Request
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import LAYOUTS, CardSized
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.card_layouts import with_card_layout
from pnpress._internal.plan.demands import Demand
from pnpress._internal.plan.plans import plan
from pnpress._internal.render.pieces.items import PrintItem, Setup
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.render.pieces.rendering import print_items


@dataclass(frozen=True)
class Effects:
    """What a game's cards leave to the settings."""

    first: Record | None  # its first card, or else its first piece
    has_cards: bool
    decks: list[str]  # those with a card that has no size of its own
    theme: bool
    layout: bool
    overflow: bool
    runs_on: bool  # all their long text does, with no --overflow


def effects_on(game: Game, request: Request) -> Effects:
    cards = _cards(game, request)
    records = [demand.record for demand in cards]
    pieces = [record for record in game.records if RECORD_KINDS[record.kind].piece]
    worded = [record for record in records if not _is_a_picture(record)]
    sized = (d.deck for d in cards if not (isinstance(d.record, CardSized) and d.record.card_size))
    standard, full_art = (_designs(with_card_layout(game, each), request) for each in LAYOUTS)
    return Effects(
        first=next(iter(worded or records or pieces), None),
        has_cards=bool(cards),
        decks=list(dict.fromkeys(sized)),
        theme=bool(worded) or (bool(game.records) and not game.loose),
        layout=standard != full_art,
        overflow=any(not record.overflow for record in worded),
        runs_on=_runs_on(game, request),
    )


def _cards(game: Game, request: Request) -> list[Demand]:
    return [demand for demand in plan(game, None, request.decks) if demand.piece == "card"]


def _is_a_picture(record: Record) -> bool:
    """Whether all of it is the author's finished art."""
    return isinstance(record, Card) and bool(record.front_art) and not record.back


def _designs(game: Game, request: Request) -> list[str]:
    """Those of its cards' fronts."""
    return [item.front.design for item in _card_items(game, request)]


def _runs_on(game: Game, request: Request) -> bool:
    flags = request.flags
    others = {name: getattr(flags, name) for name in flags.model_fields_set - {"overflow"}}
    left_alone = replace(request, flags=Settings.model_construct(**others))
    items = _card_items(with_card_layout(game, request.settings(game).card_layout), left_alone)
    return all(item.may_continue for item in items if not item.record.overflow)


def _card_items(game: Game, request: Request) -> list[PrintItem]:
    setup = Setup(game, request.settings(game), bool(request.named.design))
    items, _ = print_items(_cards(game, request), PIECE_KINDS, setup)
    return [item for item in items if item.kind.in_decks]
