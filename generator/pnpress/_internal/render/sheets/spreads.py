"""A booklet's pages, two to a side."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.impose.saddle import saddle_order
from pnpress._internal.model.settings import PRINTABLE_MARGIN, Format
from pnpress._internal.typeset.scene import Group, Scene


def spreads(pages: Sequence[Scene], paper: Format) -> Iterator[Scene]:
    """In the order that folds and staples."""
    for left, right in saddle_order(len(pages)):
        yield spread(pages[left - 1], pages[right - 1], paper)


def spread(first: Scene, second: Scene, paper: Format) -> Scene:
    """Art stops short of the paper's edge, since viewers shrink a page that has any there."""
    fold, top = paper.height / 2, (paper.width - first.height) / 2
    clip = rectangle(Box(0, 0, first.width, first.height))
    halves = (
        Group(first.nodes, (1, 0, 0, 1, fold - first.width, top), clip),
        Group(second.nodes, (1, 0, 0, 1, fold, top), clip),
    )
    printable = Box(0, 0, paper.height, paper.width).grown(-PRINTABLE_MARGIN)
    return Scene(paper.height, paper.width, (Group(halves, None, rectangle(printable)),))
