"""What to print, on how many sheets, with which printer settings."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.settings import Settings, booklet_paper
from pnpress._internal.render.sheets.sections import Imposed

REPRINT = "reprint.pdf"
IMPOSED_BOOKLET = "booklet-imposed.pdf"
ACTUAL_SIZE = "Print at 100% (actual size), never 'fit to page', and measure the check bar."


class Instruction(NamedTuple):
    """How to print one file."""

    file: str
    sheets: int
    paper: str
    orientation: str
    sides: str

    def __str__(self) -> str:
        sheets = f"{self.sheets} sheet{'' if self.sheets == 1 else 's'}"
        return f"{self.file}: {sheets} of {self.paper}, {self.orientation}, {self.sides}"


def for_sheets(file: str, sections: Sequence[Imposed], settings: Settings) -> Instruction:
    sheets = [sheet for imposed in sections for sheet in imposed.sheets]
    ways = {"landscape" if sheet.size[0] > sheet.size[1] else "portrait" for sheet in sheets}
    if any(imposed.two_sided for imposed in sections):
        sides = f"two-sided, flip on the {settings.flip} edge"
    elif any(sheet.fold for sheet in sheets):
        sides = "one-sided, then fold on the dashed line"
    else:
        sides = "one-sided"
    count = sum(imposed.paper_count for imposed in sections)
    return Instruction(
        file, count, settings.paper.name.capitalize(), " and ".join(sorted(ways)), sides
    )


def for_document(name: str, pages: int, settings: Settings) -> Instruction:
    paper = booklet_paper(settings).name.capitalize()
    if name == BOOKLET:
        sides = "two-sided, flip on the short edge, then fold and staple"
        return Instruction(IMPOSED_BOOKLET, pages // 4, paper, "landscape", sides)
    return Instruction(f"{name}.pdf", pages, paper, "portrait", "one-sided")
