"""A booklet's pages, two to a side."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.impose.saddle import saddle_order
from pnpress._internal.model.formats import Format
from pnpress._internal.model.settings import PRINTABLE_MARGIN
from pnpress._internal.typeset.scene import Group, Scene


def spreads(pages: Sequence[Scene], paper: Format) -> Iterator[Scene]:
    """In the order that folds and staples."""
    for left, right in saddle_order(len(pages)):
        yield spread(pages[left - 1], pages[right - 1], paper)


def spread(first: Scene, second: Scene, paper: Format) -> Scene:
    fold, top = paper.height / 2, (paper.width - first.height) / 2
    clip = rectangle(Box(0, 0, first.width, first.height))
    halves = (
        Group(first.nodes, (1, 0, 0, 1, fold - first.width, top), clip),
        Group(second.nodes, (1, 0, 0, 1, fold, top), clip),
    )
    return printable(Scene(paper.height, paper.width, halves))


def printable(page: Scene) -> Scene:
    """Without the art at its edge, for which a viewer would shrink every sheet of the file."""
    inside = Box(0, 0, page.width, page.height).grown(-PRINTABLE_MARGIN)
    return Scene(page.width, page.height, (Group(page.nodes, None, rectangle(inside)),))
