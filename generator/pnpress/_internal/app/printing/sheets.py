"""The sheets of the one PDF, as the screen shows them before it is made."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, TypedDict

from pydantic import BaseModel, PositiveInt

from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.app.printing.printed import changed_in
from pnpress._internal.app.printing.runs import Run
from pnpress._internal.jobs.reprints import reprint_key
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.books import book_page
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.settings import Settings, booklet_paper
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.combined import CARD_STOCK, Combined, Part, combine
from pnpress._internal.targets.target import Progress, Scope
from pnpress._internal.typeset.scene import Scene

_PIECES_ONLY = Scope(sheets=False, documents=False)


class Wanted(BaseModel):
    """What a browser asks for, besides the saved choices."""

    which: Literal["everything", "changed", "chosen"] = "everything"
    chosen: dict[str, PositiveInt] = {}  # copies, by the keys of `Pickable`
    documents: bool = True
    draft: bool = False


class Compiled(NamedTuple):
    """What was asked for, and what the user has once it is printed, unless they chose it."""

    edition: Edition
    whole: Edition | None


class ShownPart(TypedDict):
    """The sheets of one kind of piece, or of one document."""

    name: str
    is_card: bool
    first: int  # page
    last: int
    finishing: str
    sheets: int


class Sheets(TypedDict):
    """The one PDF, and how to print it."""

    sheets: list[Entry]
    parts: list[ShownPart]
    paper: str
    flip: str  # empty if it is one-sided
    has_backs: bool  # on any piece
    left_out: dict[str, str]  # documents that are larger than the paper, and the size of each
    changed: int | None  # pieces, since the last download
    findings: list[Shown]
    printable: bool


class Pickable(TypedDict):
    """A piece that can be printed again."""

    key: str
    changed: int  # copies
    piece: Entry


def compiled(run: Run, wanted: Wanted, request: Request) -> Compiled:
    if wanted.which == "everything":
        edition = run.compile(request, Scope(documents=wanted.documents))
        return Compiled(edition, edition)
    whole, copies = None, wanted.chosen
    if wanted.which == "changed":
        whole = run.compile(request, _PIECES_ONLY)
        copies = changed_in(whole, run) or {}
    return Compiled(run.compile(replace(request, exactly=copies), Scope(documents=False)), whole)


def look(run: Run, wanted: Wanted, progress: Progress) -> Sheets:
    """Always as a draft, so that pieces with errors are seen where they lie."""
    made = compiled(run, wanted, run.request(progress, draft=True))
    return sheets_of(run, made, combine(made.edition))


def sheets_of(run: Run, made: Compiled, combined: Combined) -> Sheets:
    edition, whole = made
    parts = combined.parts if edition.printable else ()
    sides = [each for part in parts for each in _sides(part, combined)]
    gallery = Gallery.of_scenes("sheet", ((f"Sheet {n}", s) for n, s in enumerate(sides, 1)))
    for entry in gallery.entries:
        entry["words"] = ""  # nothing searches them, and they are most of a game's text
    changed = changed_in(whole, run) if whole else None
    return Sheets(
        sheets=run.app.images.offer(run.slot("sheets"), gallery).entries,
        parts=[_shown_part(part, combined) for part in parts],
        paper=edition.settings.paper.name,
        flip=combined.flip,
        has_backs=any(piece.back for piece in edition.pieces),
        left_out={name: _size_of(name, edition.settings) for name in combined.left_out},
        changed=None if changed is None else len(changed),
        findings=shown(edition.findings),
        printable=edition.printable,
    )


def _size_of(document: str, settings: Settings) -> str:
    return (book_page(settings) if document == BOOKLET else booklet_paper(settings)).name


def _sides(part: Part, combined: Combined) -> Iterator[list[Scene]]:
    """Each sheet's front, and its back unless that is blank."""
    pages = combined.pages[part.pages.first - 1 : part.pages.last]
    if not combined.flip:
        return ([page] for page in pages)
    pairs = zip(pages[::2], pages[1::2], strict=True)
    return ([front, back] if back.nodes else [front] for front, back in pairs)


def _shown_part(part: Part, combined: Combined) -> ShownPart:
    name, stock, (first, last), finishing = part
    return ShownPart(
        name=name,
        is_card=stock == CARD_STOCK,
        first=first,
        last=last,
        finishing=finishing,
        sheets=(last - first + 1) // (2 if combined.flip else 1),
    )


def pickable(run: Run, progress: Progress) -> list[Pickable]:
    edition = run.compile(run.request(progress, draft=True), _PIECES_ONLY)
    gallery = run.app.images.offer(run.slot("pieces"), Gallery.of_pieces(edition.pieces))
    changed = changed_in(edition, run) or {}
    return [
        Pickable(key=key, changed=changed.get(key, 0), piece=entry)
        for key, entry in zip(map(reprint_key, edition.pieces), gallery.entries, strict=True)
    ]
