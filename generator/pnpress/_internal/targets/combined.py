"""all.pdf: every sheet of an edition, for one paper, one orientation and one duplex setting."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pnpress._internal.base.geometry import Box, placing, rectangle
from pnpress._internal.impose.items import fits
from pnpress._internal.model.books import binding_edge, folded_sheet
from pnpress._internal.model.formats import Format
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.labels import translated
from pnpress._internal.render.sheets.files import SheetFile
from pnpress._internal.render.sheets.instructions import ONE_SIDED, Instruction, Pages, two_sided
from pnpress._internal.render.sheets.spreads import printable, spread, spreads
from pnpress._internal.typeset.scene import Group, Scene

COMBINED = "all.pdf"
CARD_STOCK, PLAIN_PAPER = "card stock", "plain paper"


class _Leaf(NamedTuple):
    """One sheet of paper."""

    front: Scene
    back: Scene | None = None
    flip: str = ""  # the edge that its back was laid out to turn on


class _Source(NamedTuple):
    """A file's sheets, before they are paged."""

    name: str
    stock: str
    leaves: Sequence[_Leaf]
    finishing: str = ""


class Part(NamedTuple):
    """Where one file's sheets are."""

    name: str
    stock: str
    pages: Pages
    finishing: str  # what to do with them once printed, besides cutting


class Combined(NamedTuple):
    """The pages of all.pdf, and how to print them."""

    pages: Sequence[Scene]
    flip: str  # empty if it is one-sided
    instruction: Instruction
    parts: Sequence[Part]
    left_out: Sequence[str]  # the names of those that are larger than the paper
    bookmarks: dict[int, str]  # by page

    def pages_on(self, stock: str) -> Pages | None:
        own = [part.pages for part in self.parts if part.stock == stock]
        return Pages(own[0].first, own[-1].last) if own else None


def combine(edition: Edition) -> Combined:
    """Card stock comes first, so that the printer's paper is changed only once."""
    settings = edition.settings
    paper = settings.paper
    sources = [*map(_cut_sheets, edition.sheets)]
    sources += (_document(name, edition) for name in edition.documents)
    kept = [each for each in sources if _fits(each.leaves[0].front, paper)]
    has_backs = any(leaf.back for each in kept for leaf in each.leaves)
    flip = settings.flip if has_backs else ""
    pages: list[Scene] = []
    parts = []
    for name, stock, leaves, finishing in kept:
        first = len(pages) + 1
        pages += (page for leaf in leaves for page in _sides(leaf, paper, flip))
        parts.append(Part(name, stock, Pages(first, len(pages)), finishing))
    count = sum(len(each.leaves) for each in kept)
    sides = two_sided(flip) if flip else ONE_SIDED
    instruction = Instruction(COMBINED, count, paper.name.capitalize(), "portrait", sides)
    left_out = [each.name for each in sources if each not in kept]
    bookmarks = {part.pages.first: _bookmark(part, edition) for part in parts}
    return Combined(pages, flip, instruction, parts, left_out, bookmarks)


def _bookmark(part: Part, edition: Edition) -> str:
    label = partial(translated, game=edition.game)
    title = label(part.name.replace("-", " ").capitalize())
    return f"{title}: {label(part.stock)}, {part.pages.worded(label)}"


def _cut_sheets(file: SheetFile) -> _Source:
    sheets = [sheet for imposed in file.sections for sheet in imposed.sheets]
    leaves: list[_Leaf] = []
    for sheet, page in zip(sheets, file.pages, strict=True):
        if sheet.side == "back":
            leaves[-1] = leaves[-1]._replace(back=page)
        else:
            leaves.append(_Leaf(page))
    finishing = "fold on any dashed line" if any(sheet.fold for sheet in sheets) else ""
    return _Source(file.name.removesuffix(".pdf"), CARD_STOCK, leaves, finishing)


def _document(name: str, edition: Edition) -> _Source:
    settings, pages = edition.settings, edition.to_read(name)
    if name != BOOKLET:
        return _Source(name, PLAIN_PAPER, [*map(_Leaf, pages)])
    sheet, is_duplex = folded_sheet(settings), settings.layout == "duplex"
    if sheet and fits(sheet.size, settings.paper.size):
        if is_duplex:
            sides = [*spreads(edition.documents[name], sheet)]
            leaves = [_Leaf(*pair, "short") for pair in _pairs(sides)]
            return _Source(name, PLAIN_PAPER, leaves, "fold and staple")
        leaves = [_Leaf(spread(*pair, sheet)) for pair in _pairs(pages)]
    elif is_duplex:
        leaves = [_Leaf(*pair, binding_edge(settings)) for pair in _pairs([*map(printable, pages)])]
    else:
        leaves = [_Leaf(printable(page)) for page in pages]
    return _Source(name, PLAIN_PAPER, leaves, "in reading order")


def _pairs(pages: Sequence[Scene]) -> Iterator[tuple[Scene, Scene]]:
    """An odd one at the end is paired with a blank."""
    blank = Scene(pages[0].width, pages[0].height, ())
    return zip_longest(pages[::2], pages[1::2], fillvalue=blank)


def _fits(page: Scene, paper: Format) -> bool:
    return fits((min(page.width, page.height), max(page.width, page.height)), paper.size)


def _sides(leaf: _Leaf, paper: Format, flip: str) -> Iterator[Scene]:
    """Turning both sides of a sheet alike keeps them in register, whichever edge it turns on."""
    rotation = 270 if leaf.front.width > leaf.front.height else 0
    yield _centred(leaf.front, paper, rotation)
    if leaf.back:
        other_edge = leaf.flip not in ("", flip)
        yield _centred(leaf.back, paper, (rotation + 180) % 360 if other_edge else rotation)
    elif flip:
        yield Scene(*paper.size, ())


def _centred(page: Scene, paper: Format, rotation: int) -> Scene:
    if not rotation and (page.width, page.height) == paper.size:
        return page
    width, height = (page.height, page.width) if rotation % 180 else (page.width, page.height)
    box = Box((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    clip = rectangle(Box(0, 0, page.width, page.height))
    return Scene(*paper.size, (Group(page.nodes, placing(box, rotation), clip),))
