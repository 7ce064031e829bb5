"""A booklet's pages, two to a side, in the order that folds and staples."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.impose.saddle import saddle_order
from pnpress._internal.model.settings import Format
from pnpress._internal.typeset.scene import Group, Scene


def spreads(pages: Sequence[Scene], paper: Format) -> Iterator[Scene]:
    fold = paper.height / 2
    for left, right in saddle_order(len(pages)):
        first, second = pages[left - 1], pages[right - 1]
        top = (paper.width - first.height) / 2
        clip = rectangle(Box(0, 0, first.width, first.height))
        halves = (
            Group(first.nodes, (1, 0, 0, 1, fold - first.width, top), clip),
            Group(second.nodes, (1, 0, 0, 1, fold, top), clip),
        )
        yield Scene(paper.height, paper.width, halves)
