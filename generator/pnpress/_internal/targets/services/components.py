"""The targets for services that print a game's components from images."""

from collections.abc import Iterator, Sequence
from functools import partial

from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.base.lengths import MM
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.services import booklets
from pnpress._internal.targets.services.catalogues import DPI, Service, catalogue
from pnpress._internal.targets.services.fitting import fit_of, why_not
from pnpress._internal.targets.services.folders import Folder, folders_of
from pnpress._internal.targets.services.order_sheet import ORDER_SHEET, OrderSheet
from pnpress._internal.targets.target import (
    Compiler,
    Delivery,
    Destination,
    LeftOut,
    Scope,
    Target,
    by_reason,
)
from pnpress._internal.write.manifest import BookEntry, Manifest

# Art must fill the image of a product that is a little larger than its piece.
_SETTINGS = {"layout": "duplex", "template_style": "full", "bleed": 3.5 * MM, "dpi": DPI}
_MOST_REASONS = 3  # in an error


def _files(name: str, edition: Edition, destination: Destination) -> Delivery:
    service = catalogue(name)
    fits = {piece: fit for piece in edition.pieces if (fit := fit_of(piece, service))}
    left_out = [
        LeftOut(piece.name, why_not(piece, service, edition.settings))
        for piece in edition.pieces
        if piece not in fits
    ]
    left_out += _papers_left_out(edition, service)
    folders, book = list(folders_of(fits, service)), None
    if BOOKLET in edition.documents and not booklets.why_not(edition, service):
        folders.append(pages := booklets.folder_of(edition, service))
        files = [bitmap.name for bitmap in pages.bitmaps]
        book = BookEntry(product=pages.product.name, pages=len(files), files=files)
    if not folders:
        raise _nothing_to_order(edition, service, left_out)
    return Delivery(
        Manifest(pieces=[entry for folder in folders for entry in folder.entries], book=book),
        [*map(_note, folders), f"Open {destination.folder / ORDER_SHEET} for how to order."],
        [OrderSheet(edition.game.header.title, service, left_out, folders).file()],
        [bitmap for folder in folders for bitmap in folder.bitmaps],
        warnings=[warning for folder in folders for warning in folder.warnings],
        left_out=left_out,
    )


def _papers_left_out(edition: Edition, service: Service) -> Iterator[LeftOut]:
    game = edition.game
    if not edition.settings.wants(BOOKLET):
        return
    if game.is_an_army:
        yield LeftOut("the army's papers", "they are loose sheets, to print at home")
    elif game.has_booklet and not service.booklets:
        yield LeftOut(BOOKLET, "this export gives only cards (use export lulu)")
    elif BOOKLET in edition.documents and (why := booklets.why_not(edition, service)):
        yield LeftOut(BOOKLET, why)


def _nothing_to_order(
    edition: Edition, service: Service, left_out: Sequence[LeftOut]
) -> UsageError:
    reasons = [f"{names[0]}: {why}" for why, names in by_reason(left_out).items()]
    cause = f"nothing in {edition.game.id} can be ordered from {service.title}"
    return UsageError(cause, ". ".join(reasons[:_MOST_REASONS]))


def _note(folder: Folder) -> str:
    across, down = folder.product.pixels
    line = f"{folder.name}/: {folder.product.name}, {folder.quantity} at {across} x {down} px."
    return " ".join([line, *folder.differences])


def _edition_with_booklet(name: str, compiler: Compiler) -> Edition:
    return booklets.with_a_sold_booklet(catalogue(name), compiler)


GAME_CRAFTER = Target(
    "gamecrafter",
    partial(_files, "gamecrafter"),
    Scope(sheets=False),
    _SETTINGS,
    edition=partial(_edition_with_booklet, "gamecrafter"),
)
MAKE_PLAYING_CARDS = Target(
    "makeplayingcards",
    partial(_files, "makeplayingcards"),
    Scope(sheets=False, documents=False),
    _SETTINGS,
)
