"""What to print, on how many sheets, with which printer settings."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from pnpress._internal.impose.sheets import Sheet
from pnpress._internal.model.books import PAGES_A_SHEET, binding_edge, book_page, folded_sheet
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.settings import Settings, booklet_paper

REPRINT = "reprint.pdf"
IMPOSED_BOOKLET = "booklet-imposed.pdf"
ACTUAL_SIZE = "Print at 100% (actual size), never 'fit to page', and measure the check bar."
ONE_SIDED = "one-sided"
_FOLDED = "one-sided, then fold on the dashed line"


class Pages(NamedTuple):
    """A range of a file's pages, from 1."""

    first: int
    last: int

    def worded(self, translate: Callable[[str], str] = str) -> str:
        if self.first == self.last:
            return f"{translate('page')} {self.first}"
        return f"{translate('pages')} {self.first}-{self.last}"


class Instruction(NamedTuple):
    """How to print one file."""

    file: str
    sheets: int
    paper: str
    orientation: str
    sides: str
    ranges: tuple[tuple[Pages, str], ...] = ()  # the parts of `sides`, if its pages differ

    def __str__(self) -> str:
        sheets = f"{self.sheets} sheet{'' if self.sheets == 1 else 's'}"
        return f"{self.file}: {sheets} of {self.paper}, {self.orientation}, {self.sides}"

    def in_words(self, translate: Callable[[str], str]) -> "Instruction":
        """Page numbers are in no label, so `sides` that has them is translated part by part."""
        parts = (f"{pages.worded(translate)} {translate(sides)}" for pages, sides in self.ranges)
        return self._replace(sides="; ".join(parts) or self.sides)


def two_sided(flip: str) -> str:
    return f"two-sided, flip on the {flip} edge"


def for_sheets(file: str, sheets: Sequence[Sheet], settings: Settings) -> Instruction:
    ways = {"landscape" if sheet.size[0] > sheet.size[1] else "portrait" for sheet in sheets}
    ranges, done = [], 0
    for sides, own in groupby(sheets, lambda sheet: _sides(sheet, settings)):
        ranges.append((Pages(done + 1, done := done + len(list(own))), sides))
    count = sum(sheet.side == "front" for sheet in sheets)
    paper, orientation = settings.paper.name.capitalize(), " and ".join(sorted(ways))
    if len(ranges) == 1:
        return Instruction(file, count, paper, orientation, ranges[0][1])
    return Instruction(file, count, paper, orientation, "", tuple(ranges)).in_words(str)


def _sides(sheet: Sheet, settings: Settings) -> str:
    if sheet.two_sided:
        return two_sided(settings.flip)
    return _FOLDED if sheet.fold else ONE_SIDED


def for_document(name: str, pages: int, settings: Settings) -> Instruction:
    if name != BOOKLET:
        paper = booklet_paper(settings).name.capitalize()
        return Instruction(f"{name}.pdf", pages, paper, "portrait", ONE_SIDED)
    if sheet := folded_sheet(settings):
        sides = f"{two_sided('short')}, then fold and staple"
        count = pages // PAGES_A_SHEET
        return Instruction(IMPOSED_BOOKLET, count, sheet.name.capitalize(), "landscape", sides)
    page = book_page(settings)
    orientation = "portrait" if page.width <= page.height else "landscape"
    count, paper = (pages + 1) // 2, page.name.capitalize()
    return Instruction(f"{name}.pdf", count, paper, orientation, two_sided(binding_edge(settings)))
