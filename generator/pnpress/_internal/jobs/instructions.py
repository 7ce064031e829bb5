"""What to print, on how many sheets, with which printer settings."""

from typing import NamedTuple

from pnpress._internal.impose.sections import Imposed
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.documents.books import booklet_paper

ACTUAL_SIZE = "Print at 100% (actual size), never 'fit to page', and measure the check bar."


class Instruction(NamedTuple):
    file: str
    sheets: int
    paper: str
    orientation: str
    sides: str

    def __str__(self) -> str:
        sheets = f"{self.sheets} sheet{'s' * (self.sheets != 1)}"
        return f"{self.file}: {sheets} of {self.paper}, {self.orientation}, {self.sides}"


def for_sheets(file: str, sections: list[Imposed], settings: Settings) -> Instruction:
    sheets = [sheet for imposed in sections for sheet in imposed.sheets]
    ways = {"landscape" if sheet.size[0] > sheet.size[1] else "portrait" for sheet in sheets}
    sides = (
        "one-sided, then fold on the dashed line" if any(s.fold for s in sheets) else "one-sided"
    )
    if any(imposed.two_sided for imposed in sections):
        sides = f"two-sided, flip on the {settings.flip} edge"
    count = sum(imposed.paper_count for imposed in sections)
    return Instruction(
        file, count, settings.paper.name.capitalize(), " and ".join(sorted(ways)), sides
    )


def for_document(name: str, pages: int, settings: Settings) -> Instruction:
    paper = booklet_paper(settings).name.capitalize()
    if name == "booklet":
        sides = "two-sided, flip on the short edge, then fold and staple"
        return Instruction("booklet-imposed.pdf", pages // 4, paper, "landscape", sides)
    return Instruction(f"{name}.pdf", pages, paper, "portrait", "one-sided")
