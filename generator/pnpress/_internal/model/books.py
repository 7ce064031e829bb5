"""The booklet's page, and the sheet that folds to it."""

from pnpress._internal.model.formats import BOOK_SIZES, PAPERS, Format
from pnpress._internal.model.settings import Settings, booklet_paper

PAGES_A_SHEET = 4  # of a folded booklet
_SLACK = 0.01


def book_page(settings: Settings) -> Format:
    """Unless it is set, half of the paper."""
    name = "a5" if booklet_paper(settings).name == "a4" else "half-letter"
    return settings.book_size or Format(name, *BOOK_SIZES[name])


def folded_sheet(settings: Settings) -> Format | None:
    """The paper that holds two pages side by side. None if they are too large for that."""
    page = book_page(settings)
    for paper in (booklet_paper(settings), settings.paper):
        if 2 * page.width <= paper.height + _SLACK and page.height <= paper.width + _SLACK:
            return paper
    return None


def folded_to(page: Format) -> dict[str, object]:
    """The settings for a book that a service folds, and that is thus padded to whole sheets."""
    side = max(2 * page.width, page.height, *PAPERS["a3"])  # the pieces must find room on it too
    return {"book_size": page, "paper": Format("press sheet", side, side)}


def binding_edge(settings: Settings) -> str:
    """The edge on which the pages turn."""
    page = book_page(settings)
    return "long" if page.width <= page.height else "short"
