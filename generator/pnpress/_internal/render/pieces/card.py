"""Cards: profiles, events, gadgets, tables, draw decks and any list of cards."""

from collections.abc import Iterator
from dataclasses import replace

from pnpress._internal.model.pictures import LaidOut
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.demands import DRAW, Demand
from pnpress._internal.render.jinja.library import FOLDER, GIVEN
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
    shared_back = _deck_back(demand, setup)
    is_full_art = _is_full_art(demand, setup)
    is_datacard = not is_full_art and _is_a_datacard(record, setup)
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
        plain_outline("card", setup.settings.card_size.size),
        demand.copies,
        Face(front, given),
        Face(f"{demand.design}-back.svg.j2", given) if has_own_back else None,
        shared_back,
        demand.deck,
        may_continue=overflow == "continue" or (is_open_ended and not overflow),
        continues_overleaf=flows and has_backs and demand.design != DRAW,
        expected=expected_line(serial, setup),
    )


def _is_full_art(demand: Demand, setup: Setup) -> bool:
    """Whether it asks to be, and no design of its author's has the last word."""
    record = demand.record
    if not isinstance(record, LaidOut) or not record.is_full_art:
        return False
    if _front_design(demand, setup) != f"{demand.design}.svg.j2":
        return False
    return _is_designed(_FULL_ART, setup) or not _is_designed(demand.design, setup)


def _is_designed(stem: str, setup: Setup) -> bool:
    """Whether the pack has its own design of that name."""
    return any((folder / FOLDER / f"{stem}.svg.j2").is_file() for folder in setup.game.folders)


def _is_a_datacard(record: Record, setup: Setup) -> bool:
    """An army's profile is, and a landscape one that may run on.

    It is not if its author has designed only the usual card.
    """
    if not isinstance(record, Profile) or setup.has_own_design or record.design:
        return False
    width, height = setup.settings.card_size.size
    may_run_on = (record.overflow or setup.settings.overflow) != "error"
    is_landscape = width > height * _LANDSCAPE
    if not (setup.game.is_an_army or (is_landscape and may_run_on)):
        return False
    has_own_card = _is_designed("profile", setup) or _is_designed("profile-back", setup)
    return _is_designed(_DATACARD, setup) or not has_own_card


def _front_design(demand: Demand, setup: Setup) -> str:
    usual = f"{demand.design}.svg.j2"
    if demand.design == DRAW:  # a table's own design is for its reference card
        return usual
    if isinstance(demand.record, Card) and demand.record.front_art:
        usual = "front.svg.j2"
    return GIVEN if setup.has_own_design else demand.record.design or usual


def _has_own_back(record: Record) -> bool:
    return isinstance(record, Profile) or (isinstance(record, Card) and bool(record.back))


def _deck_back(demand: Demand, setup: Setup) -> SharedBack | None:
    record, settings = demand.record, setup.settings
    art, deck = (record.back_art, record.deck) if isinstance(record, Card) else ("", "")
    asked = "layout" in settings.model_fields_set and settings.layout != "fronts"
    if setup.game.loose and not (asked or art or deck):
        return None  # a plain list of cards asks for no backs
    given = {"deck": demand.deck, "art": art, "design": demand.design}
    return SharedBack((demand.deck, art), Face("back.svg.j2", given))


CARD = PieceKind(
    "card",
    family="card",
    items=_items,
    marks="crop",
    safe_zone=SAFE_ZONE,
    transparent=False,
    on_screen="card",
    continues=True,
)
