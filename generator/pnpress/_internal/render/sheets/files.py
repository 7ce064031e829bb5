"""A file of sheets: one or more kinds of piece, for one printer setting."""

from collections.abc import Sequence
from dataclasses import dataclass

from pnpress._internal.impose.registration import idle_mark_settings
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Renderer
from pnpress._internal.render.sheets.drawing import draw_sheets
from pnpress._internal.render.sheets.instructions import Instruction, for_sheets
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.typeset.scene import Scene


@dataclass(frozen=True)
class SheetFile:
    """The pages of one PDF file, and where the pieces lie on them."""

    name: str
    sections: tuple[Imposed, ...]  # their sheets, in turn, are its pages
    pages: tuple[Scene, ...]
    flip: str  # the edge that it is turned on; empty unless every sheet is two-sided
    instruction: Instruction


def sheet_file(
    name: str, sections: Sequence[Imposed], renderer: Renderer
) -> tuple[SheetFile, Rendered]:
    # Only one range of a file can have backs, so a file of several kinds has them throughout.
    if len(sections) > 1 and any(imposed.two_sided for imposed in sections):
        sections = [imposed.with_blank_backs() for imposed in sections]
    parts = [draw_sheets(imposed, renderer) for imposed in sections]
    drawn = combined((page for part in parts for page in part.scenes), parts)
    sheets = [sheet for imposed in sections for sheet in imposed.sheets]
    flip = renderer.settings.flip if all(sheet.two_sided for sheet in sheets) else ""
    instruction = for_sheets(name, sheets, renderer.settings)
    findings = (*drawn.findings, *idle_mark_settings(renderer.settings))
    file = SheetFile(name, tuple(sections), drawn.scenes, flip, instruction)
    return file, drawn._replace(findings=findings)
