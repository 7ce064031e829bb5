"""An edition: everything that one request prints, ready to be written."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import Settings
from pnpress._internal.plan.kits import Kit
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.sheets.files import SheetFile
from pnpress._internal.render.sheets.instructions import Instruction
from pnpress._internal.render.sheets.sections import Imposed
from pnpress._internal.typeset.scene import Scene


@dataclass(frozen=True)
class Reprint:
    """The pieces that were picked or have changed, on sheets of their own."""

    pieces: tuple[Piece, ...]
    sheets: SheetFile


@dataclass(frozen=True)
class Edition:
    """Every design has run, so writing it can find no further fault in the content."""

    game: Game
    settings: Settings
    findings: tuple[Diagnostic, ...]
    printable: bool  # it has no error, or is a draft with something to show
    pieces: tuple[Piece, ...]
    imposed: tuple[Imposed, ...]  # where the pieces of each kind lie
    sheets: tuple[SheetFile, ...]  # the same, drawn; only if PDF is asked for
    documents: Mapping[str, tuple[Scene, ...]]  # pages, by the stem of their file
    maps: Mapping[str, Scene]  # by the stem of their file
    instructions: tuple[Instruction, ...]  # for the sheets, then the documents
    spare_pages: range = range(0)  # of the booklet, from 0: they only fill its folded sheets
    reprint: Reprint | None = None
    picked: tuple[str, ...] = ()  # set if it holds only the pieces of these names
    unchanged: bool = False  # --changed found nothing to reprint
    line_art: tuple[Piece, ...] = ()  # the pieces that can be engraved, in low ink
    belongings: tuple[Belonging, ...] = ()  # what a kit's player has, once all of it is printed
    kit: Kit | None = None
    needed: tuple[Piece, ...] = ()  # `pieces`, before what a kit's player has is taken off

    def to_read(self, document: str) -> tuple[Scene, ...]:
        """A document's pages, without any that pad it."""
        spare = self.spare_pages if document == BOOKLET else ()
        pages = self.documents.get(document, ())
        return tuple(page for at, page in enumerate(pages) if at not in spare)
