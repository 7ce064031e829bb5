"""Which product a piece goes on, and how it lies in that product's images."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, Matrix, multiply, placing, rectangle
from pnpress._internal.base.lengths import Size
from pnpress._internal.model.boards import Board
from pnpress._internal.model.pictures import CardSized
from pnpress._internal.model.records import Token
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.demands import is_called
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.services.catalogues import (
    DPI,
    PIXELS_A_POINT,
    SAME_SIZE,
    Product,
    Service,
    difference,
    is_near,
    shown_size,
    typed_size,
)
from pnpress._internal.typeset.scene import Group, Node, Scene, Shape, leaves
from pnpress._internal.typeset.scene.gradients import bounds
from pnpress._internal.write.png import Bitmap

_FLAT_FAMILIES = ("token", "board")
# The shape of product that each shape of outline needs.
_SHAPES = {
    "card": "rectangle",
    "square": "rectangle",
    "rectangle": "rectangle",
    "circle": "circle",
    "hex": "hex",
}


class Fit(NamedTuple):
    """Something of `size`, in the middle of a product."""

    product: Product
    size: Size
    is_turned: bool = False  # by a quarter, since the product lies the other way
    may_shrink: bool = False

    @property
    def room(self) -> Size:
        """The product's size, the way round that the piece is."""
        width, height = self.product.size
        return (height, width) if self.is_turned else (width, height)

    @property
    def difference(self) -> float:
        return difference(self.size, self.room)

    @property
    def scale(self) -> float:
        if not self.may_shrink:
            return 1
        return min(1, self.room[0] / self.size[0], self.room[1] / self.size[1])

    def centring(self, is_back: bool = False) -> Matrix:
        """Takes a side to points from the product's centre.

        A back turns the other way, so that it is upright when the piece is turned over sideways.
        """
        (width, height), scale = self.size, self.scale
        centred = scale, 0, 0, scale, -width * scale / 2, -height * scale / 2
        if not self.is_turned:
            return centred
        return multiply(placing(Box(0, 0, 0, 0), 270 if is_back else 90), centred)

    def image(self, name: str, side: Scene, is_back: bool = False) -> Bitmap:
        across, down = self.product.pixels
        to_pixels = PIXELS_A_POINT, 0, 0, PIXELS_A_POINT, across / 2, down / 2
        art = Group(side.nodes, multiply(to_pixels, self.centring(is_back)))
        ground = () if self.product.shape == "rectangle" else _ground(side, Box(0, 0, across, down))
        return Bitmap(name, Scene(across, down, (*ground, art)), DPI)

    def remarks(self) -> list[str]:
        """How what arrives will differ from what was designed."""
        said = []
        if self.difference > SAME_SIZE:
            drawn, cut = (shown_size(size, self.product.shape) for size in (self.size, self.room))
            is_reduced = (1 - self.scale) * max(self.size) > SAME_SIZE
            art = f"is reduced to {self.scale:.1%}" if is_reduced else "keeps its size"
            said.append(f"Designed at {drawn}, and cut at {cut}; the art {art}.")
        if self.is_turned:
            said.append("The images lie on their sides, as the product does. Do not turn them.")
        return said


def _ground(side: Scene, image: Box) -> tuple[Node, ...]:
    """A round piece's bleed is round too. The colour that it is drawn on fills the corners."""
    for first, matrix in leaves(side.nodes):
        if isinstance(first, Shape) and first.fill and not first.fill.gradient:
            is_behind_all = (
                bounds(first.path).under(matrix).holds(Box(0, 0, side.width, side.height))
            )
            if is_behind_all and first.fill.opacity == 1:
                return (Shape(rectangle(image), first.fill),)
        break
    return ()


def _is_a_card(piece: Piece) -> bool:
    return piece.kind.family == "card"


def _products(piece: Piece, service: Service) -> Sequence[Product]:
    if _is_a_card(piece):
        return service.cards
    return service.flats if piece.kind.family in _FLAT_FAMILIES else ()


def _nearest(piece: Piece, service: Service) -> Fit | None:
    """Of the products of its kind and shape. Nothing is measured with a card, so it may shrink."""
    shape = _SHAPES.get(piece.outline.shape)
    turns = (False, True) if shape == "rectangle" else (False,)
    fits = (
        Fit(product, piece.outline.size, is_turned, may_shrink=_is_a_card(piece))
        for product in _products(piece, service)
        if product.shape == shape
        for is_turned in turns
    )
    return min(fits, key=lambda fit: round(fit.difference, 3), default=None)


def fit_of(piece: Piece, service: Service) -> Fit | None:
    fit = _nearest(piece, service)
    if not fit or not is_near(fit.size, fit.room):
        return None
    return fit if fit.product.has_back or not piece.back else None


def why_not(piece: Piece, service: Service, settings: Settings) -> str:
    """For a piece that has no fit."""
    if not (fit := _nearest(piece, service)):
        if not service.flats:
            return f"this export gives only cards, and no {piece.kind.section}"
        if piece.kind.name == piece.kind.family and _products(piece, service):
            return f"only round, square, oblong and hex {piece.kind.plural} can be ordered"
        return f"no product of {service.title} is cut like our {piece.kind.plural}"
    product = fit.product
    if is_near(fit.size, fit.room):
        return f"the {product.name} is printed on one side only, and this has a back"
    own, sold = (shown_size(size, product.shape) for size in (fit.size, fit.room))
    shape = {"circle": "round ", "hex": "hex "}.get(product.shape, "")
    cause = f"we know of no {shape}{piece.kind.name} of {own} at {service.title}"
    nearest = f"{cause}; the nearest is its {product.name}, {sold}"
    remedy = _card_remedy(piece, fit, settings) if _is_a_card(piece) else _remedy(piece, fit)
    return f"{nearest} ({remedy})" if remedy else nearest


def _card_remedy(piece: Piece, fit: Fit, settings: Settings) -> str:
    """The field or flag that now has the last word on its size."""
    size = typed_size(fit.room)
    if isinstance(piece.record, CardSized) and piece.record.card_size:
        return f"give it card_size: {size}"
    if any(is_called(piece.deck, name) for name in settings.deck_size):
        return f'use --deck-size "{piece.deck}={size}"'
    return f"use --card-size {size}"


def _remedy(piece: Piece, fit: Fit) -> str:
    """Empty for a piece that takes its size from something else, as a mat does from its map."""
    if not isinstance(piece.record, Token | Board) or not piece.record.size:
        return ""
    size = typed_size(fit.room, fit.product.shape)
    if piece.outline.shape == "square" and fit.room[0] != fit.room[1]:
        return f"give it shape: rectangle and size: {size}"
    return f"give it size: {size}"
