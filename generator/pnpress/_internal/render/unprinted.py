"""Fields that an author filled in, and that come to nothing in print."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, Place, Text, finding, quoted
from pnpress._internal.check.accept import HEADER
from pnpress._internal.model.casts import Archetype, Cast
from pnpress._internal.model.fields import Model, Ref, field_name, place_of, texts_in
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import FRAMING
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Card, Record, Rule, Ruling, Weapon
from pnpress._internal.render.jinja.library import GIVEN
from pnpress._internal.render.jinja.maps.findings import map_findings
from pnpress._internal.render.jinja.sandbox import Input
from pnpress._internal.render.jinja.views import FieldRead
from pnpress._internal.render.pieces.items import PrintItem

# These do their work without being read by a design.
_STEERING = ("name", "extends", "group", "deck", "back_art", "label", "across", "around")
_SHAPING = ("outline", "card_size")
# A kit prints a cast's members and set-up steps, and a rule's grants are for whoever has the rule.
_NOT_EXPECTED = frozenset((*_STEERING, *_SHAPING, "design", "accept", "members", "setup", "grants"))
_HEADER_FIELDS = ("subtitle", "intro", "blurb", "credits", "icon", "art")
_PRINTED_ROLES = ("name", "type", "cost", "text", "flavour", "art")
_FRONT_ROLES = (
    "type",
    "cost",
    "text",
    "flavour",
    "art",
    "icon",
    "colour",
    "front_art",
    "focus",
    "zoom",
    "layout",
)


class _Idle(NamedTuple):
    """One field that has no effect."""

    holder: str  # what has it, in the author's terms
    field: str
    place: Place
    subject: str


def unprinted(
    game: Game,
    records: Sequence[Record],
    items: Iterable[PrintItem],
    inputs: Collection[Input],
    saves_ink: bool,
) -> Iterator[Diagnostic]:
    """`records` are those of which everything was rendered, and `inputs` what designs read."""
    yield from map_findings(records, inputs)
    cards = [record for record in records if isinstance(record, Card)]
    yield from _columns(game, [card for card in cards if not card.front_art], inputs)
    yield from _covered(game, [card for card in cards if card.front_art], inputs)
    yield from _withheld(game, cards, inputs)
    if game.loose:
        return
    printed_as: dict[int, list[PrintItem]] = {}
    for item in items:
        printed_as.setdefault(id(item.record), []).append(item)
    idle = list(_idle_in_header(game, inputs)) if len(records) == len(game.records) else []
    borne = _borne(game)
    for record in records:
        is_covered = isinstance(record, Card) and record.front_art
        own = [] if is_covered else list(_idle_texts(record, inputs))
        if record.key in borne or _is_reminded_in_kits(record):
            own = [each for each in own if each.field != "reminder"]
        if saves_ink and record.art:  # a picture that is left out takes its framing with it
            own = [each for each in own if each.field not in FRAMING]
        if isinstance(record, Archetype):  # the characters that a kit builds on it have cards
            own = [each for each in own if each.field != "layout"]
        if isinstance(record, Weapon) and record.key in borne:
            own = [each for each in own if each.field != "notes"]  # they print with its bearer
        if isinstance(record, Rule) and record.grants and record.key not in borne:
            own.append(_Idle(record.kind, "grants", record.grants[0].place, record.key))
        idle += own
        idle += _idle_settings(record, printed_as.get(id(record), []), game)
    yield from _summarised(idle)


def _columns(game: Game, cards: list[Card], inputs: Collection[Input]) -> Iterator[Diagnostic]:
    """A column that no card prints. A design may well print one on only some cards."""
    headings = {f"fields.{field_name(h)}": h for card in cards for h in card.fields}
    headings |= {role: game.columns[role] for role in _PRINTED_ROLES if role in game.columns}
    for name, heading in headings.items():
        # A labelled column is read by its own name, or with all the others as `card.fields`.
        field = "fields" if name.startswith("fields.") else name
        filled = [card for card in cards if getattr(card, field)]
        reads = (FieldRead(card.place, way) for card in filled for way in (name, field))
        if filled and not any(read in inputs for read in reads):
            message = f"the design does not print the column {quoted(heading)}"
            yield finding("unread", heading.place, message, "use it in the design, or remove it")


def _covered(game: Game, cards: list[Card], inputs: Collection[Input]) -> Iterator[Diagnostic]:
    """What else is filled in on cards whose whole front is a picture: a finding for each column."""
    lost: dict[str, list[tuple[Card, object]]] = {}
    for card in cards:
        for role in _FRONT_ROLES:
            if (value := getattr(card, role)) and FieldRead(card.place, role) not in inputs:
                lost.setdefault(game.columns.get(role, role), []).append((card, value))
        for heading, cell in card.fields.items():
            ways = ("fields", f"fields.{field_name(heading)}")
            if cell and not any(FieldRead(card.place, way) in inputs for way in ways):
                lost.setdefault(heading, []).append((card, cell))
    for column, ((card, value), *others) in lost.items():
        which = quoted(card.name) + (f" or {len(others)} more" if others else "")
        message = f"the column {quoted(column)} does not print on {which}"
        if value is card.front_art:
            hint = "use it in the design, or remove it"
        else:
            message += ", since a picture is the whole front"
            hint = "remove it, or move the picture to a column called Art to print both"
            if game.loose:
                hint = (
                    f'leave it out with --hide "{column}", or head the pictures Art to print both'
                )
        yield finding("unread", place_of(value, card.place), message, hint, card.key)


def _withheld(game: Game, cards: list[Card], inputs: Collection[Input]) -> Iterator[Diagnostic]:
    """A column that the reader kept off the cards, unless a design asked for it by name."""
    for heading, why in game.withheld.items():
        reads = (FieldRead(card.place, f"fields.{field_name(heading)}") for card in cards)
        if not any(read in inputs for read in reads):
            message = f"the column {quoted(heading)} is not printed, since {why.cause}"
            yield finding(why.code, heading.place, message, why.hint)


def _borne(game: Game) -> set[str]:
    """The keys of the rules and weapons that a figure has, or that a character could be given."""
    figures = [record for record in game.records if isinstance(record, Figure | Cast)]
    if any(isinstance(figure, Archetype) for figure in figures):
        return {record.key for record in game.records if isinstance(record, Rule | Weapon)}
    uses = (use for figure in [*figures, *game.all(Weapon)] for use in uses_in(figure))
    borne = (use for use in uses if use.listed or use.kinds == (Weapon.kind,))
    return {record.key for use in borne if (record := game.index.find(use.name, use.kinds))}


def _is_reminded_in_kits(record: Record) -> bool:
    if isinstance(record, Ruling):
        return record.print_on != "booklet"
    return isinstance(record, Rule) and bool(record.phase)


def _idle_in_header(game: Game, inputs: Collection[Input]) -> Iterator[_Idle]:
    header = game.header
    for name in _HEADER_FIELDS:
        if (text := getattr(header, name)) and FieldRead(header.place, name) not in inputs:
            yield _Idle("pack", name, text.place, HEADER)
    if header.illustrations and FieldRead(header.place, "illustrations") not in inputs:
        yield _Idle("pack", "illustrations", header.illustrations[0].place, HEADER)
    prose = [block for block in game.blocks if block.kind == "paragraph"]
    if prose and FieldRead(prose[0].place, "text") not in inputs:
        yield _Idle("chapter", "prose", prose[0].place, HEADER)


def _idle_texts(record: Record, inputs: Collection[Input]) -> Iterator[_Idle]:
    """Parts that repeat a value, as the trees of one wood do, need it read only once."""
    texts = list(_texts(record, record.kind))
    read = {(holder, field.name, text) for holder, field, text in texts if field in inputs}
    for holder, field, text in texts:
        if (holder, field.name, text) not in read:
            yield _Idle(holder, field.name, place_of(text, field.holder), record.key)


def _texts(model: Model, holder: str) -> Iterator[tuple[str, FieldRead, Text]]:
    """Those that are meant to print, within a record and within its parts."""
    for name, value in vars(model).items():
        if not value or name in _NOT_EXPECTED:
            continue
        if isinstance(value, Text) and not isinstance(value, Ref):
            yield holder, FieldRead(model.place, name), value
        if isinstance(model, Profile) and name in ("forms", "fields"):
            yield holder, FieldRead(model.place, name), (texts_in(value) or [model.name])[0]
        for part in value if type(value) is tuple else (value,):
            if isinstance(part, Model):
                yield from _texts(part, f"{holder}'s {name}")


def _idle_settings(record: Record, items: list[PrintItem], game: Game) -> Iterator[_Idle]:
    """Settings for a piece that the record does not have, and a group where no booklet is."""
    used = {
        "design": any(item.front.design in (record.design, GIVEN) for item in items),
        "overflow": any(item.kind.continues for item in items),
        "card_size": bool(items),
        "copies": bool(items) or record.copies == 1,
        "group": game.has_booklet or isinstance(record, Rule | Weapon),
    }
    for name, has_effect in used.items():
        if (
            (value := getattr(record, name, None))
            and not has_effect
            and not _may_enter_play(record, game)
        ):
            yield _Idle(record.kind, name, place_of(value, record.place), record.key)


def _may_enter_play(record: Record, game: Game) -> bool:
    """A kit prints an archetype as a profile, if some rule puts a plain one on the table."""
    if not isinstance(record, Archetype):
        return False
    uses = (use for other in game.records for use in uses_in(other) if not use.passing)
    return any(game.index.find(use.name, use.kinds) is record for use in uses)


def _summarised(idle: list[_Idle]) -> Iterator[Diagnostic]:
    """One finding for each field of each kind, at the first record that has it."""
    alike: dict[tuple[str, str], list[_Idle]] = {}
    for each in idle:
        alike.setdefault((each.holder, each.field), []).append(each)
    for (holder, field), (first, *others) in alike.items():
        message = f"nothing that is printed uses the {field} of this {holder}"
        if others:
            message += f", or of {len(others)} more"
        hint = "remove it, or use it in a design of your own"
        yield finding("unread", first.place, message, hint, first.subject)
