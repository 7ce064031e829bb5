"""Card images for print-on-demand services, at their exact pixel sizes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.base.geometry import Box
from pnpress._internal.model.settings import Format
from pnpress._internal.render.pieces import Piece
from pnpress._internal.typeset.scene import Group, Run, Scene, leaves
from pnpress._internal.write.faces import Faces
from pnpress._internal.write.png import Shot

_DPI = 300
_SCALE = _DPI / 72


class Service(NamedTuple):
    bleed: float  # pixels
    safe: float  # pixels inside the trim
    sizes: dict[str, tuple[int, int]]  # where its figure is not the card plus the bleed


SERVICES = {
    "gamecrafter": Service(37.5, 37.5, {}),
    "makeplayingcards": Service(36, 36, {"standard": (816, 1110)}),
}


def card_images(
    cards: Sequence[Piece], service: Service, card: Format
) -> tuple[list[Shot], list[dict[str, Any]]]:
    """The images, and the manifest's entries."""
    usual = (
        round(card.width * _SCALE + 2 * service.bleed),
        round(card.height * _SCALE + 2 * service.bleed),
    )
    width, height = service.sizes.get(card.name, usual)
    matrix = (
        _SCALE,
        0,
        0,
        _SCALE,
        (width - card.width * _SCALE) / 2,
        (height - card.height * _SCALE) / 2,
    )
    files = {
        side: path.replace("cards/", "faces/", 1) + ".png"
        for side, (path, _) in Faces(cards).paths.items()
    }
    shots = [
        Shot(file, Scene(width, height, (Group(side.nodes, matrix),)), _DPI)
        for side, file in files.items()
    ]
    entries = [
        {
            "kind": "card",
            "name": piece.name,
            "copies": piece.copies,
            "deck": piece.deck,
            "face": files[piece.front],
            "back": files[piece.back] if piece.back else None,
        }
        for piece in cards
    ]
    return shots, entries


def unsafe_text(cards: Sequence[Piece], service: Service) -> Iterator[Diagnostic]:
    for side, (_, piece) in Faces(cards).paths.items():
        safe = Box(0, 0, side.width, side.height).grown(-service.safe / _SCALE)
        runs = ((node, matrix) for node, matrix in leaves(side.nodes) if isinstance(node, Run))
        if stray := next(
            (run for run, m in runs if run.text.strip() and not safe.holds(run.ink.under(m), 0.05)),
            None,
        ):
            message = f"{quoted(piece.name)}: {quoted(stray.text)} lies outside the safe zone"
            hint = f"keep text {service.safe / _DPI * 25.4:.1f} mm inside the card's edge"
            yield finding("safe-zone", piece.record.place, message, hint, piece.record.key)
