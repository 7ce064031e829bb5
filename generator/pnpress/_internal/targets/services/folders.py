"""A folder of images for each deck, and for each product that other pieces go on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.render.file_names import FileNames
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.services import safe_zones
from pnpress._internal.targets.services.catalogues import Product, Service
from pnpress._internal.targets.services.fitting import Fit
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.write.manifest import PieceEntry
from pnpress._internal.write.png import Bitmap

_BLANK = Scene(0, 0, ())  # behind a piece that has no back, since a service wants an image
_BLANK_REMARK = "A piece with no back of its own has a white one; you may upload its face instead."


class Folder(NamedTuple):
    """The images for one line of an order."""

    name: str
    product: Product
    quantity: str
    differences: Sequence[str]  # from what was designed, and from how it lies
    advice: Sequence[str]
    bitmaps: Sequence[Bitmap]
    warnings: Sequence[Diagnostic]
    entries: Sequence[PieceEntry] = ()

    @property
    def remarks(self) -> tuple[str, ...]:
        return *self.differences, *self.product.remarks, *self.advice


def folders_of(fits: Mapping[Piece, Fit], service: Service) -> Iterator[Folder]:
    groups: dict[tuple[str, Product], dict[Piece, Fit]] = {}
    for piece, fit in fits.items():
        deck = piece.deck if fit.product in service.cards else ""
        groups.setdefault((deck, fit.product), {})[piece] = fit
    products_of_deck = Counter(deck for deck, _ in groups)
    names = FileNames()
    names.stem("", BOOKLET)  # that name is taken
    for (deck, product), own in groups.items():
        title = deck if deck and products_of_deck[deck] == 1 else f"{deck} {product.name}"
        yield _folder(names.stem("", title), product, own, service)


def _folder(name: str, product: Product, fits: Mapping[Piece, Fit], service: Service) -> Folder:
    stems = _stems(fits)
    backs = _back_files(name, stems) if product.has_back else {}
    bitmaps: dict[str, Bitmap] = {}
    warnings: dict[str, Diagnostic] = {}  # the first for each record and name
    entries = []
    for piece, fit in fits.items():
        face, back = f"{name}/faces/{stems[piece]}.png", backs.get(piece.back or _BLANK)
        for file, side in ((face, piece.front), (back, piece.back or _BLANK)):
            if file and file not in bitmaps:
                bitmaps[file] = fit.image(file, side, is_back=file == back)
                for warning in safe_zones.on_piece(piece, side, fit, service.safe):
                    warnings.setdefault(f"{piece.record.key} {piece.name}", warning)
        entries.append(_entry(piece, product, face, back))
    count = sum(piece.copies for piece in fits)
    noun = "card" if product in service.cards else "piece"
    return Folder(
        name,
        product,
        quantity=f"{count} {noun}" if count == 1 else f"{count} {noun}s",
        differences=list(dict.fromkeys(said for fit in fits.values() for said in fit.remarks())),
        advice=[_BLANK_REMARK] if _BLANK in backs else [],
        bitmaps=list(bitmaps.values()),
        warnings=list(warnings.values()),
        entries=entries,
    )


def _stems(pieces: Iterable[Piece]) -> dict[Piece, str]:
    """Each says its quantity, since an upload form shows only the names of files."""
    names = FileNames()
    return {piece: f"{names.stem('', piece.stem)}-x{piece.copies}" for piece in pieces}


def _back_files(folder: str, stems: Mapping[Piece, str]) -> dict[Scene, str]:
    """A back that only one piece has is named as its face is."""
    users: dict[Scene, list[str]] = {}
    for piece, stem in stems.items():
        users.setdefault(piece.back or _BLANK, []).append(stem)
    if len(users) == 1:
        return dict.fromkeys(users, f"{folder}/back.png")
    names, files = FileNames(), {}
    for back, (first, *others) in users.items():
        stem = names.stem("", "blank" if back is _BLANK else "shared") if others else first
        files[back] = f"{folder}/backs/{stem}.png"
    return files


def _entry(piece: Piece, product: Product, face: str, back: str | None) -> PieceEntry:
    return PieceEntry(
        kind=piece.kind.family,
        name=piece.title,
        copies=piece.copies,
        deck=piece.deck,
        face=face,
        back=back,
        product=product.name,
    )
