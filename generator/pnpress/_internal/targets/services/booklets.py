"""The booklet as an image of each page, for a service that staples them."""

from pnpress._internal.base.geometry import Box
from pnpress._internal.base.lengths import MM
from pnpress._internal.model.books import book_page, folded_to
from pnpress._internal.model.formats import Format
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.services import safe_zones
from pnpress._internal.targets.services.catalogues import (
    Product,
    Service,
    difference,
    is_near,
    shown_size,
    typed_size,
)
from pnpress._internal.targets.services.fitting import Fit
from pnpress._internal.targets.services.folders import Folder
from pnpress._internal.targets.target import Compiler

_ADVICE = "Upload the pages in the order of their numbers. The first and last are the covers."


def with_a_sold_booklet(service: Service, compiler: Compiler) -> Edition:
    """At the size that a flag gives; or else at the first of the service's that holds the book."""
    asked = book_page(compiler.settings)
    sold = [Format(typed_size(each.size), *each.size) for each in service.booklets]
    sizes = [size for size in sold if is_near(size.size, asked.size)]
    if "book_size" not in compiler.flags:
        sizes += [size for size in sold if size not in sizes]
    for size in sizes or [asked]:
        edition = compiler.edition(folded_to(size))
        if BOOKLET not in edition.documents or (
            edition.printable and not why_not(edition, service)
        ):
            break
    return edition


def _nearest(edition: Edition, service: Service) -> Product:
    size = book_page(edition.settings).size
    return min(service.booklets, key=lambda product: difference(product.size, size))


def why_not(edition: Edition, service: Service) -> str:
    """Empty if the booklet can be ordered."""
    product, size = _nearest(edition, service), book_page(edition.settings).size
    if not is_near(product.size, size):
        return (
            f"{service.title} has no booklet of {shown_size(size)}; the nearest is its "
            f"{product.name} (use --book-size {typed_size(product.size)}, or leave that flag out)"
        )
    if (count := len(edition.documents[BOOKLET])) <= product.most_pages:
        return ""
    largest = service.booklets[-1]
    larger = "" if product == largest else f"--book-size {typed_size(largest.size)}, or "
    return (
        f"it has {count} pages, and the {product.name} takes at most {product.most_pages} "
        f"(try {larger}export lulu)"
    )


def folder_of(edition: Edition, service: Service) -> Folder:
    pages, product = edition.documents[BOOKLET], _nearest(edition, service)
    fit = Fit(product, product.size)
    safe = Box(0, 0, *product.size).grown(-service.safe)
    named = {f"page {number}": (page, safe) for number, page in enumerate(pages, 1)}
    hint = f"in the booklet's designs, keep text {service.safe / MM:.1f} mm inside the page"
    return Folder(
        BOOKLET,
        product,
        quantity=f"{len(pages)} pages",
        differences=[],
        advice=[_ADVICE],
        bitmaps=[fit.image(f"{BOOKLET}/page-{n:02}.png", page) for n, page in enumerate(pages, 1)],
        warnings=list(safe_zones.on_pages(named, edition.game.header.place, hint)),
    )
