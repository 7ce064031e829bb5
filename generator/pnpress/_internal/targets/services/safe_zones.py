"""Words that lie where a service may cut."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, Place, finding, quoted
from pnpress._internal.base.geometry import IDENTITY, Box, Matrix, Point, apply
from pnpress._internal.base.lengths import MM
from pnpress._internal.impose.polygons import corners
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.services.catalogues import Product
from pnpress._internal.targets.services.fitting import Fit
from pnpress._internal.typeset.scene import Run, Scene, leaves

_SLACK = 0.05
_MOST_PAGES_NAMED = 8


class _Words(NamedTuple):
    """A run of text, and how far inside an edge its nearest corner lies."""

    depth: float
    text: str


def _outermost(side: Scene, placing: Matrix, depth: Callable[[Point], float]) -> _Words:
    words = (
        _Words(min(depth(apply(matrix, *corner)) for corner in corners(run.ink)), run.text)
        for run, matrix in leaves(side.nodes, placing)
        if isinstance(run, Run) and run.text.strip()
    )
    return min(words, default=_Words(math.inf, ""))


def _depth_in_product(product: Product, point: Point) -> float:
    """How far inside the cut a point lies, which is measured from the product's centre."""
    (x, y), (width, height) = map(abs, point), product.size
    if product.shape == "circle":
        return height / 2 - math.hypot(x, y)
    if product.shape == "hex":
        return height / 2 - max(y, (x * math.sqrt(3) + y) / 2)
    return min(width / 2 - x, height / 2 - y)


def _depth_in_box(box: Box, point: Point) -> float:
    x, y = point
    return min(x - box.x, y - box.y, box.right - x, box.bottom - y)


def on_piece(piece: Piece, side: Scene, fit: Fit, margin: float) -> Iterator[Diagnostic]:
    depth, words = _outermost(side, fit.centring(), partial(_depth_in_product, fit.product))
    if depth >= margin - _SLACK:
        return
    where = f"{depth / MM:.1f} mm from the cut" if depth > 0 else "across the cut"
    message = f"{quoted(piece.name)}: {quoted(words)} lies outside the safe zone, {where}"
    hint = (
        f"the cut of a {fit.product.name} may stray by {margin / MM:.1f} mm: "
        "keep text that far inside, or risk losing some"
    )
    yield finding("safe-zone", piece.record.place, message, hint, piece.record.key)


def on_pages(
    pages: Mapping[str, tuple[Scene, Box]], place: Place, hint: str
) -> Iterator[Diagnostic]:
    """One finding for them all. Each page comes by its name, with its safe area."""
    strays = {name: _outside(page, safe) for name, (page, safe) in pages.items()}
    if not (names := [name for name, words in strays.items() if words]):
        return
    message = f"{quoted(strays[names[0]])} lies outside the safe zone of {names[0]}"
    if others := names[1:]:
        rest = len(others) - _MOST_PAGES_NAMED
        message += f", as do words of {', '.join(others[:_MOST_PAGES_NAMED])}"
        message += f" and {rest} more" if rest > 0 else ""
    yield finding("safe-zone", place, message, hint)


def _outside(page: Scene, safe: Box) -> str:
    depth, words = _outermost(page, IDENTITY, partial(_depth_in_box, safe))
    return words if depth < -_SLACK else ""
