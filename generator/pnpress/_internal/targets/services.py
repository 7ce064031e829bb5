"""Card images for print-on-demand services, at their exact pixel sizes."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import INCH, MM
from pnpress._internal.model.formats import Format
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.faces import SideFile, side_files
from pnpress._internal.targets.target import Delivery, Destination, Scope, Target
from pnpress._internal.typeset.scene import Group, Run, Scene, leaves
from pnpress._internal.write.manifest import Manifest, PieceEntry
from pnpress._internal.write.png import Bitmap

_DPI = 300
_SCALE = _DPI / INCH  # pixels a point


class Service(NamedTuple):
    """What a service asks of card images."""

    bleed: float  # pixels
    safe: float  # pixels inside the trim
    sizes: dict[str, tuple[int, int]]  # where its figure is not the card plus the bleed

    def pixels(self, card: Format) -> tuple[int, int]:
        width, height = (round(side * _SCALE + 2 * self.bleed) for side in card.size)
        return self.sizes.get(card.name, (width, height))


def _files(service: Service, edition: Edition, destination: Destination) -> Delivery:
    card, sides = edition.settings.card_size, side_files(edition.pieces)
    width, height = service.pixels(card)
    left, top = (width - card.width * _SCALE) / 2, (height - card.height * _SCALE) / 2
    centred = (_SCALE, 0, 0, _SCALE, left, top)
    names = {
        side: f"{'backs' if file.is_back else 'faces'}/{file.stem}.png"
        for side, file in sides.items()
    }
    bitmaps = [
        Bitmap(name, Scene(width, height, (Group(side.nodes, centred),)), _DPI)
        for side, name in names.items()
    ]
    entries = [
        PieceEntry(
            kind=piece.kind.family,
            name=piece.name,
            copies=piece.copies,
            deck=piece.deck,
            face=names[piece.front],
            back=names[piece.back] if piece.back else None,
        )
        for piece in edition.pieces
    ]
    note = (
        f"{len(bitmaps)} images of {width} x {height} px are in {destination.folder}. "
        "manifest.json pairs them."
    )
    warnings = list(_unsafe_text(sides, service.safe / _SCALE))
    return Delivery(Manifest(pieces=entries), [note], bitmaps=bitmaps, warnings=warnings)


def _unsafe_text(sides: Mapping[Scene, SideFile], margin: float) -> Iterator[Diagnostic]:
    """The first words on each side that lie where the service may cut."""
    for side, file in sides.items():
        safe, record = Box(0, 0, side.width, side.height).grown(-margin), file.piece.record
        for run, matrix in leaves(side.nodes):
            if (
                isinstance(run, Run)
                and run.text.strip()
                and not safe.holds(run.ink.under(matrix), 0.05)
            ):
                message = (
                    f"{quoted(file.piece.name)}: {quoted(run.text)} lies outside the safe zone"
                )
                hint = f"keep text {margin / MM:.1f} mm inside the card's edge"
                yield finding("safe-zone", record.place, message, hint, record.key)
                break


def _target(name: str, service: Service) -> Target:
    scope = Scope(sheets=False, documents=False)
    settings = {"only": ("cards",), "layout": "duplex", "template_style": "full"}
    return Target(name, partial(_files, service), scope, settings)


GAME_CRAFTER = _target("gamecrafter", Service(37.5, 37.5, {}))
MAKE_PLAYING_CARDS = _target("makeplayingcards", Service(36, 36, {"standard": (816, 1110)}))
