"""Orders as pieces: cards, tokens and templates, each with its faces and its cut line."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Diagnostic, Problem, finding, quoted
from pnpress._internal.base.geometry import path_data
from pnpress._internal.base.lengths import INCH, Size
from pnpress._internal.model.fields import slug
from pnpress._internal.model.records import Card, Profile, Record, Template, Token
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.orders import Order
from pnpress._internal.render import outlines
from pnpress._internal.render.designs import GIVEN
from pnpress._internal.render.outlines import Outline, plain_outline
from pnpress._internal.render.studio import Studio
from pnpress._internal.typeset.layout.fragments import Band, Flaw
from pnpress._internal.typeset.scene import Scene

STANDEE: Size = (INCH, 4.5 * INCH)  # two faces and two feet


@dataclass(eq=False, slots=True)
class Piece:
    kind: str  # card, token or template
    name: str
    record: Record
    outline: Outline
    front: Scene
    back: Scene | None = None
    copies: int = 1
    deck: str = ""  # pieces of a deck share their back, unless `own_back`
    own_back: bool = False
    number: int = 0  # of a numbered token
    stem: str = ""  # its file name, unique within its kind

    @property
    def section(self) -> str:
        return "standees" if self.outline.shape == "standee" else f"{self.kind}s"

    @property
    def title(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    @property
    def look(self) -> str:
        return self.front.digest + (self.back.digest if self.back else "")


class Names:
    """File names that differ from each other."""

    def __init__(self) -> None:
        self.taken: dict[tuple[str, str], int] = {}

    def stem(self, folder: str, name: str) -> str:
        base = stem = slug(name)
        while (folder, stem) in self.taken:
            self.taken[folder, base] += 1
            stem = f"{base}-{self.taken[folder, base]}"
        self.taken[folder, stem] = 1
        return stem


def compose(studio: Studio, orders: Sequence[Order], tick: Callable[[], None]) -> list[Piece]:
    maker, names, pieces = _Maker(studio), Names(), []
    for order, total in zip(orders, accumulate(order.copies for order in orders), strict=True):
        if total > limits.COPIES:
            message = f"by here there are more copies than the limit of {limits.COPIES}"
            hint = "check what the copies column holds"
            studio.diagnostics.append(finding("limit", order.record.place, message, hint))
            return []
    for order in orders:
        for piece in maker.pieces(order):
            piece.stem = names.stem(piece.kind, piece.title)
            pieces.append(piece)
        tick()
    studio.diagnostics += _unused_columns(studio, pieces)
    return pieces


def _unused_columns(studio: Studio, pieces: list[Piece]) -> Iterator[Diagnostic]:
    """A design of the user's own may leave a column out, but not silently."""
    read = studio.sandbox.fields_read
    own = studio.extras.design or (studio.game.folders[0] / "designs").is_dir()
    if not own or not pieces or any(found.severity == "error" for found in studio.diagnostics):
        return
    cards = [piece.record for piece in pieces if isinstance(piece.record, Card)]
    columns = {str(h): h for card in cards for h in card.fields if "fields" not in read}
    for field in ("name", "type", "cost", "text", "flavour", "art"):
        if heading := studio.game.columns.get(field):
            columns[field] = heading
    for field, heading in columns.items():
        if field not in read:
            message = f"the design does not print the column {quoted(heading)}"
            yield finding("unread", heading.place, message, "use it in the design, or remove it")


class _Maker:
    def __init__(self, studio: Studio) -> None:
        self.studio, self.settings = studio, studio.settings
        self.card = plain_outline("card", self.settings.card_size.size)
        self.backs: dict[tuple[str, str], Scene] = {}

    def pieces(self, order: Order) -> Iterator[Piece]:
        record = order.record
        if order.design == "standee":
            front = self.studio.scene("standee.svg.j2", STANDEE, {"profile": record}, record)
            outline = plain_outline("standee", STANDEE)
            yield Piece("token", order.name, record, outline, front, copies=order.copies)
        elif isinstance(record, Token):
            yield from self._tokens(record, order.copies, order.tables)
        elif isinstance(record, Template):
            yield from self._templates(record, order.copies)
        else:
            yield from self._cards(order)

    def _sides(self, design: str, record: Record, given: Mapping[str, Any]) -> list[Scene]:
        """One face, or several where its text runs on."""
        overflow = record.overflow or self.settings.overflow
        may_continue = overflow == "continue" or (isinstance(record, Table) and not overflow)
        sides: list[Scene] = []
        carried: Sequence[Band] = ()
        while True:
            given = {**given, "part": len(sides) + 1}
            side = self.studio.side(design, self.card.size, given, record, may_continue, carried)
            sides.append(side.content)
            if not (carried := side.rest):
                return sides
            if len(sides) == limits.CONTINUED_CARDS:
                message = f"its text runs over the limit of {len(sides)} cards"
                self.studio.report(
                    [Flaw(Problem("text-overflow", message, "shorten it"), 0)], record
                )
                return sides

    def _cards(self, order: Order) -> Iterator[Piece]:
        record, studio = order.record, self.studio
        given = {
            "card": record,
            "record": record,
            record.kind: record,
            "figure": None,
            **order.given,
        }
        usual = f"{order.design}.svg.j2"
        design = usual if order.design == "draw" else record.design or usual
        if studio.extras.design and order.design != "draw":
            design = GIVEN
        front, *more = self._sides(design, record, given)
        own_back = isinstance(record, Profile) or (isinstance(record, Card) and bool(record.back))
        back: Scene | None
        if own_back:
            back, *further = self._sides(f"{order.design}-back.svg.j2", record, given)
            more += further
        elif isinstance(record, Table) and order.design == "table" and more:
            back, own_back = more.pop(0), True  # a long chart goes on overleaf
        else:
            back = self._common_back(order)
        piece = Piece(
            "card", order.name, record, self.card, front, back, order.copies, order.deck, own_back
        )
        yield piece
        if own_back and more:
            pairs = zip(more[::2], [*more[1::2], self._common_back(order)], strict=False)
        else:
            pairs = zip(more, [back] * len(more), strict=True)
        for part, (front, back) in enumerate(pairs, 2):
            yield replace(piece, name=f"{order.name} ({part})", front=front, back=back)

    def _common_back(self, order: Order) -> Scene | None:
        art = getattr(order.record, "back_art", "")
        asked = "layout" in self.settings.model_fields_set and self.settings.layout != "fronts"
        if self.studio.game.loose and not (asked or art or getattr(order.record, "deck", "")):
            return None  # a plain list of cards asks for no backs
        if (order.deck, art) not in self.backs:
            given = {"deck": order.deck, "art": art, "design": order.design}
            back = self.studio.scene("back.svg.j2", self.card.size, given, order.record)
            self.backs[order.deck, art] = back
        return self.backs[order.deck, art]

    def _tokens(self, token: Token, copies: int, tables: int) -> Iterator[Piece]:
        outline = outlines.token_outline(token)

        def face(side: Any, label: str, number: int) -> Scene:
            def edge(inset: float = 0) -> str:
                return path_data(plain_outline(token.shape, outline.size, -inset).path)

            given = {"token": token, "face": side, "label": label, "number": number, "edge": edge}
            return self.studio.scene(token.design or "token.svg.j2", outline.size, given, token)

        label = token.name if token.label is None else token.label
        back = face(token.back, token.back.label, 0) if token.back else None
        # Each table gets its own run of numbers.
        numbers = range(1, copies // tables + 1) if token.numbered else [0]
        for number in numbers:
            count = tables if number else copies
            front = face(token, label, number)
            yield Piece("token", token.name, token, outline, front, back, count, number=number)

    def _templates(self, template: Template, copies: int) -> Iterator[Piece]:
        forms = {str(template.name): outlines.template_outline(template)}
        if template.shape == "circle" and template.reach > outlines.WEDGE_FROM:
            quarter = self.studio.helpers.label("quarter").unescape()
            forms[f"{template.name} ({quarter})"] = outlines.wedge_outline(template)
        for name, outline in forms.items():
            given = {"template": template, "shape": outline.shape, "edge": path_data(outline.path)}
            front = self.studio.scene(
                template.design or "template.svg.j2", outline.size, given, template
            )
            yield Piece("template", name, template, outline, front, copies=copies)
