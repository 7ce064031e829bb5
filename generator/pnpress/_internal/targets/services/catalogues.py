"""templates/services.yaml: what each service sells, and what it asks of files."""

from functools import cache
from typing import Any, NamedTuple

from pnpress._internal.base import bundled
from pnpress._internal.base.lengths import INCH, MM, Size, numeral, parse_length, parse_pair
from pnpress._internal.model.formats import Format
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading

DPI = 300
PIXELS_A_POINT = DPI / INCH
TOLERANCE = MM  # by which each side of a piece or page may differ from its product's
SAME_SIZE = 0.1 * MM  # a smaller difference is not worth a word
_ROUNDING = 1e-6
_HUNDREDTHS_AN_INCH = 100


class Product(NamedTuple):
    """Something that is printed from images of one size."""

    name: str
    shape: str  # rectangle, circle or hex
    size: Size  # once it is cut
    pixels: tuple[int, int]
    has_back: bool
    most_pages: int  # of a booklet
    remarks: tuple[str, ...]

    @property
    def shown(self) -> str:
        return shown_size(self.size, self.shape)


class Binding(NamedTuple):
    """A way to hold a book's pages together."""

    name: str
    most_pages: int
    thickness: float  # that each page adds to its spine
    least_spine: float

    def spine(self, pages: int) -> float:
        return self.least_spine + pages * self.thickness


class Service(NamedTuple):
    """One service's catalogue. What it does not sell is empty."""

    title: str
    bleed: float
    safe: float  # how far inside the cut words should stay
    steps: tuple[str, ...]  # of ordering
    cards: tuple[Product, ...]
    flats: tuple[Product, ...]  # chits, tiles, mats and boards
    booklets: tuple[Product, ...]
    book_sizes: tuple[Format, ...]  # of books that are printed from a PDF
    bindings: tuple[Binding, ...]
    gutters: dict[int, float]  # by the most pages that each suits, from the least


@cache
def catalogue(name: str) -> Service:
    [services] = read_tree(bundled.TEMPLATES / "services.yaml", Reading())
    own = services[name]
    bleed = parse_length(own["bleed"])

    def products(field: str) -> tuple[Product, ...]:
        return tuple(_product(str(name), row, bleed) for name, row in own.get(field, {}).items())

    return Service(
        str(own["title"]),
        bleed,
        parse_length(own["safe"]),
        tuple(map(str, own["steps"])),
        products("cards"),
        products("flats"),
        products("booklets"),
        tuple(Format(str(name), *parse_pair(size)) for name, size in own.get("sizes", {}).items()),
        tuple(_binding(str(name), row) for name, row in own.get("bindings", {}).items()),
        {int(pages): parse_length(more) for pages, more in own.get("gutters", {}).items()},
    )


def _product(name: str, row: Any, bleed: float) -> Product:
    across, down = map(int, row["pixels"])
    size = across / PIXELS_A_POINT - 2 * bleed, down / PIXELS_A_POINT - 2 * bleed
    remarks = [str(row["note"])] if "note" in row else []
    if "also" in row:
        remarks.append(f"For thick board, choose the {row['also']}, which takes the same images.")
    return Product(
        name,
        str(row.get("shape", "rectangle")),
        parse_pair(row["size"]) if "size" in row else size,
        (across, down),
        has_back=row.get("sides") != "1",
        most_pages=int(row.get("pages", 0)),
        remarks=tuple(remarks),
    )


def _binding(name: str, row: Any) -> Binding:
    thickness = INCH / int(row["pages_an_inch"]) if "pages_an_inch" in row else 0
    return Binding(name, int(row["pages"]), thickness, parse_length(row.get("plus", "0")))


def difference(first: Size, second: Size) -> float:
    """That of the sides that differ most."""
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def is_near(first: Size, second: Size) -> bool:
    return difference(first, second) <= TOLERANCE + _ROUNDING


def _figures(size: Size, shape: str) -> tuple[list[str], str]:
    """Its lengths and their unit. A circle has one length, and so has a hex: across its flats."""
    sides = size if shape == "rectangle" else size[1:]
    hundredths = [side / INCH * _HUNDREDTHS_AN_INCH for side in sides]
    if all(abs(count - round(count)) < _ROUNDING for count in hundredths):
        return [f"{side / INCH:g}" for side in sides], "in"
    return [numeral(side, "mm") for side in sides], "mm"


def shown_size(size: Size, shape: str = "rectangle") -> str:
    figures, unit = _figures(size, shape)
    return f"{' x '.join(figures)} {unit}" + (" across the flats" if shape == "hex" else "")


def typed_size(size: Size, shape: str = "rectangle") -> str:
    """As a flag or a field takes it."""
    figures, unit = _figures(size, shape)
    return "x".join(figures) + unit
