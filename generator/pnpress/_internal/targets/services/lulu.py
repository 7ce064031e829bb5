"""The booklet as Lulu takes a book: a PDF of its pages, and another of its cover in one piece.

Our pages have their numbers nearer to the edge than Lulu allows. So the book is set on a smaller
page with a wider bleed, and that is placed within Lulu's: type keeps its size, in any design.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, UsageError
from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.base.lengths import MM
from pnpress._internal.model.books import book_page, folded_to
from pnpress._internal.model.fields import plural
from pnpress._internal.model.formats import Format
from pnpress._internal.model.kinds import BOOKLET, RECORD_KINDS
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.services import safe_zones
from pnpress._internal.targets.services.catalogues import (
    DPI,
    Binding,
    Service,
    catalogue,
    difference,
    is_near,
    shown_size,
    typed_size,
)
from pnpress._internal.targets.services.order_sheet import ORDER_SHEET, OrderSheet
from pnpress._internal.targets.target import (
    Compiler,
    Delivery,
    Destination,
    File,
    LeftOut,
    Scope,
    Target,
)
from pnpress._internal.typeset.scene import Anchor, Group, Scene, leaves, moved
from pnpress._internal.write.manifest import BookEntry, Manifest
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.pdf_objects import About

_NAME = "lulu"
_INTERIOR, _COVER = "interior.pdf", "cover.pdf"
# How far inside Lulu's page ours lies, so that the words of every theme are safe.
_ABOVE, _BESIDE, _BELOW = 12, 14, 20
_COVER_ANCHOR = "cover"
_REMARKS = (
    "The first and last pages are blank, so that pages face each other as they were designed to.",
    "The cover has no room for a barcode, so choose to print the book without an ISBN.",
)


class Book(NamedTuple):
    """Lulu's page, and ours within it."""

    trim: Format
    gutter: float

    @property
    def page(self) -> Format:
        """It keeps the name of its trim size."""
        name, width, height = self.trim
        return Format(name, width - 2 * _BESIDE - self.gutter, height - _ABOVE - _BELOW)

    @classmethod
    def around(cls, page: Format, lulu: Service) -> "Book":
        [trim] = (size for size in lulu.book_sizes if size.name == page.name)
        return cls(trim, trim.width - 2 * _BESIDE - page.width)

    def inner_margin(self, number: int) -> float:
        """What the gutter adds at the left of a page. Odd pages are on the right."""
        return self.gutter if number % 2 else 0

    def placed(self, page: Scene, left: float) -> Scene:
        return Scene(*self.trim.size, moved(page.nodes, _BESIDE + left, _ABOVE))


def _edition(compiler: Compiler) -> Edition:
    """A thicker book needs a wider gutter, and is then set again."""
    lulu = catalogue(_NAME)
    trim = _trim_size(compiler.settings, lulu)
    for most_pages, gutter in lulu.gutters.items():
        spine = lulu.bindings[-1].spine(most_pages)
        to_the_edge = max(_BELOW, _BESIDE + gutter) + lulu.bleed
        to_the_spine = _BESIDE + (gutter + spine) / 2
        settings = folded_to(Book(trim, gutter).page) | {"bleed": max(to_the_edge, to_the_spine)}
        edition = compiler.edition(settings)
        count = len(edition.documents.get(BOOKLET, ()))
        if edition.printable and not count:
            cause = f"{edition.game.id} has no booklet, and {lulu.title} prints only books"
            raise UsageError(cause, "for cards, export gamecrafter or makeplayingcards")
        if count <= most_pages or not edition.printable:
            return edition
    cause = f"the booklet has {count} pages, and {lulu.title} binds at most {most_pages}"
    raise UsageError(cause, "use a larger --book-size, or split the pack")


def _trim_size(settings: Settings, lulu: Service) -> Format:
    asked = book_page(settings).size
    nearest = min(lulu.book_sizes, key=lambda size: difference(size.size, asked))
    if not is_near(nearest.size, asked):
        hint = f"the nearest is its {nearest.name} (use --book-size {typed_size(nearest.size)})"
        raise UsageError(f"we know of no {lulu.title} book of {shown_size(asked)}", hint)
    return nearest


def _files(edition: Edition, destination: Destination) -> Delivery:
    lulu, header = catalogue(_NAME), edition.game.header
    book = Book.around(book_page(edition.settings), lulu)
    front, inside, back = _parted(edition)
    # Blank pages take the covers' places, so every other keeps its number and its side.
    blank = Scene(*book.trim.size, ())
    placed = (book.placed(page, book.inner_margin(n)) for n, page in enumerate(inside, 2))
    pages = [blank, *placed, blank]
    front, back = (book.placed(cover, book.gutter / 2) for cover in (front, back))
    binding = next(each for each in lulu.bindings if len(pages) <= each.most_pages)
    spine = binding.spine(len(pages))
    about = About(header.title, header.author, header.version, header.language)
    left_out = _left_out(edition, lulu)
    choices = _choices(book, binding, len(pages), edition.settings)
    files = [
        File(_INTERIOR, partial(write_pdf, pages, about, "long", bleed=lulu.bleed)),
        File(
            _COVER, partial(write_pdf, [_wrap(back, front, spine, lulu)], about, bleed=lulu.bleed)
        ),
        OrderSheet(header.title, lulu, left_out, choices=choices, remarks=_REMARKS).file(),
    ]
    entry = BookEntry(
        product=book.trim.name,
        pages=len(pages),
        files=[_INTERIOR, _COVER],
        binding=binding.name,
        spine_mm=round(spine / MM, 2),
    )
    notes = [
        f"{_INTERIOR} and {_COVER}: {choices['Book size']}, {len(pages)} pages, {binding.name}.",
        f"Open {destination.folder / ORDER_SHEET} for how to order.",
    ]
    warnings = list(_unsafe_text(edition, book, pages, {"front": front, "back": back}, lulu))
    return Delivery(Manifest(book=entry), notes, files, warnings=warnings, left_out=left_out)


def _parted(edition: Edition) -> tuple[Scene, Sequence[Scene], Scene]:
    """The front cover, the pages within, and the back cover."""
    pages = edition.documents[BOOKLET]
    anchors = (node.name for node, _ in leaves(pages[0].nodes) if isinstance(node, Anchor))
    has_back = edition.spare_pages.stop < len(pages)  # spare pages go before it
    if _COVER_ANCHOR not in anchors or not has_back:
        hint = f'start booklet.xml.j2 with <page id="{_COVER_ANCHOR}">, and end it with'
        raise UsageError("the booklet's design lacks a cover", f'{hint} <page last="true">')
    return pages[0], pages[1:-1], pages[-1]


def _wrap(back: Scene, front: Scene, spine: float, lulu: Service) -> Scene:
    """The art of the two covers meets in the middle of the spine."""
    width, height, bleed = back.width, back.height, lulu.bleed
    half = Box(-bleed, -bleed, bleed + width + spine / 2, height + 2 * bleed)
    right = Group(moved(front.nodes, width + spine, 0), None, rectangle(half.moved(half.width, 0)))
    return Scene(2 * width + spine, height, (Group(back.nodes, None, rectangle(half)), right))


def _unsafe_text(
    edition: Edition, book: Book, pages: Sequence[Scene], covers: dict[str, Scene], lulu: Service
) -> Iterator[Diagnostic]:
    safe = Box(0, 0, *book.trim.size).grown(-lulu.safe)
    clear_of_gutter = safe._replace(width=safe.width - book.gutter)
    named = {f"the {side} cover": (cover, safe) for side, cover in covers.items()}
    for number, page in enumerate(pages, 1):
        named[f"page {number}"] = page, clear_of_gutter.moved(book.inner_margin(number), 0)
    hint = (
        f"in the booklet's designs, keep text {lulu.safe - _BESIDE:g} pt from the sides, "
        f"{lulu.safe - _ABOVE:g} from the top and {lulu.safe - _BELOW:g} from the foot"
    )
    return safe_zones.on_pages(named, edition.game.header.place, hint)


def _choices(book: Book, binding: Binding, pages: int, settings: Settings) -> dict[str, str]:
    return {
        "Book size": f"{book.trim.name} ({shown_size(book.trim.size)})",
        "Page count": str(pages),
        "Binding": binding.name,
        "Interior": "Premium Black & White" if settings.ink == "grey" else "Premium Color",
        "Paper and cover finish": "Any that is offered; the cover fits them all",
    }


def _left_out(edition: Edition, lulu: Service) -> list[LeftOut]:
    pieces = (RECORD_KINDS[record.kind].piece for record in edition.game.records)
    why = f"{lulu.title} prints only the book (see export gamecrafter)"
    return [LeftOut(plural(piece), why) for piece in dict.fromkeys(pieces) if piece]


LULU = Target(
    _NAME,
    _files,
    Scope(sheets=False),
    {"only": (BOOKLET,), "dpi": DPI},
    edition=_edition,
    heeds=("paper",),
)
