"""Cards: profiles, events, gadgets, tables, draw decks and any list of cards."""

from collections.abc import Iterator
from dataclasses import replace

from pnpress._internal.base.lengths import Size
from pnpress._internal.impose.shelves import by_size
from pnpress._internal.model.formats import parse_card_size
from pnpress._internal.model.pictures import CardSized, LaidOut
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.demands import DRAW, Demand, is_called
from pnpress._internal.render.jinja.library import GIVEN
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup, SharedBack
from pnpress._internal.render.pieces.numbering import expected_line, serial_of
from pnpress._internal.render.pieces.outlines import plain_outline

_DATACARD = "datacard"  # the design of a profile on a landscape card
_FULL_ART = "full-art"  # the design of any card that asks for that layout
_LANDSCAPE = 1.1  # a card is, if it is wider than so many times its height, as in faces.j2


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if demand.piece != CARD.name:
        return
    record = demand.record
    # `card` is for the author's columns, and `record` has every field whatever they are called.
    given = {"card": record, "record": record, record.kind: record, "figure": None, **demand.given}
    given["serial"] = serial = serial_of(demand, setup)
    overflow = record.overflow or setup.settings.overflow
    size = _size(demand, setup)
    shared_back = _deck_back(demand, size, setup)
    is_full_art = _is_full_art(demand, setup)
    is_datacard = not is_full_art and _is_a_datacard(record, size, setup)
    if is_datacard:
        demand = replace(demand, design=_DATACARD)
    flows = is_datacard or isinstance(record, Table)
    # Nobody wrote these to fit one side, nor a profile's back with a player's reminders.
    is_open_ended = flows or (isinstance(record, Profile) and bool(setup.game.reminded))
    has_backs = setup.settings.layout != "fronts"
    has_own_back = _has_own_back(record) and not is_datacard
    front = f"{_FULL_ART}.svg.j2" if is_full_art else _front_design(demand, setup)
    yield PrintItem(
        CARD,
        record,
        demand.name,
        plain_outline("card", size),
        demand.copies,
        Face(front, given),
        Face(f"{demand.design}-back.svg.j2", given) if has_own_back else None,
        shared_back,
        demand.deck,
        may_continue=overflow == "continue" or (is_open_ended and not overflow),
        continues_overleaf=flows and has_backs and demand.design != DRAW,
        expected=expected_line(serial, setup),
    )


def _size(demand: Demand, setup: Setup) -> Size:
    """Its own, or else its deck's, or else that of all cards."""
    record, settings = demand.record, setup.settings
    if isinstance(record, CardSized) and record.card_size:
        return parse_card_size(record.card_size).size
    own = (size for name, size in settings.deck_size.items() if is_called(demand.deck, name))
    return next(own, settings.card_size).size


def _is_full_art(demand: Demand, setup: Setup) -> bool:
    """Whether it asks to be, and no design of its author's has the last word."""
    record = demand.record
    if not isinstance(record, LaidOut) or not record.is_full_art:
        return False
    if _front_design(demand, setup) != f"{demand.design}.svg.j2":
        return False
    return setup.prefers(_FULL_ART, demand.design)


def _is_a_datacard(record: Record, size: Size, setup: Setup) -> bool:
    """An army's profile is, and a landscape one that may run on.

    It is not if its author has designed only the usual card.
    """
    if not isinstance(record, Profile) or setup.has_own_design or record.design:
        return False
    width, height = size
    may_run_on = (record.overflow or setup.settings.overflow) != "error"
    is_landscape = width > height * _LANDSCAPE
    if not (setup.game.is_an_army or (is_landscape and may_run_on)):
        return False
    return setup.prefers(_DATACARD, "profile", "profile-back")


def _front_design(demand: Demand, setup: Setup) -> str:
    usual = f"{demand.design}.svg.j2"
    if demand.design == DRAW:  # a table's own design is for its reference card
        return usual
    if isinstance(demand.record, Card) and demand.record.front_art:
        usual = "front.svg.j2"
    return GIVEN if setup.has_own_design else demand.record.design or usual


def _has_own_back(record: Record) -> bool:
    return isinstance(record, Profile) or (isinstance(record, Card) and bool(record.back))


def _deck_back(demand: Demand, size: Size, setup: Setup) -> SharedBack | None:
    record, settings = demand.record, setup.settings
    art, deck = (record.back_art, record.deck) if isinstance(record, Card) else ("", "")
    asked = "layout" in settings.model_fields_set and settings.layout != "fronts"
    if setup.game.loose and not (asked or art or deck):
        return None  # a plain list of cards asks for no backs
    given = {"deck": demand.deck, "art": art, "design": demand.design}
    return SharedBack((demand.deck, art, size), Face("back.svg.j2", given))


CARD = PieceKind(
    "card",
    family="card",
    items=_items,
    packers=lambda settings: (by_size,),
    marks="crop",
    safe_zone=SAFE_ZONE,
    transparent=False,
    in_decks=True,
    continues=True,
)
