"""Page numbers: what each `<folio>` of a document prints, once its pages are known."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from pnpress._internal.typeset.layout.fragments import Nodes
from pnpress._internal.typeset.scene import Anchor, Link, leaves

Folios = Mapping[str, int | str]
CITED = "cited:"  # before an id: the other pages on which an indexed section links to it


def folios_of(pages: Iterable[tuple[Nodes, Nodes]], asked: Iterable[str]) -> Folios:
    """Each page is given as its nodes, and those of them that are from indexed sections."""
    anchors: dict[str, int] = {}
    citing: dict[str, dict[int, None]] = {}
    for number, (nodes, indexed) in enumerate(pages, 1):
        for node, _ in leaves(nodes):
            if isinstance(node, Anchor):
                anchors.setdefault(node.name, number)
        for node, _ in leaves(indexed):
            if isinstance(node, Link):
                citing.setdefault(node.target, {})[number] = None
    folios: dict[str, int | str] = dict(anchors)
    for name in asked:
        if name.startswith(CITED):
            target = name.removeprefix(CITED)
            others = [page for page in citing.get(target, ()) if page != anchors.get(target)]
            folios[name] = "".join(f", {run}" for run in _runs(others))
    return folios


def _runs(pages: list[int]) -> Iterator[str]:
    """Pages in a row are given as `4–6`."""
    for _, run in groupby(enumerate(pages), lambda pair: pair[1] - pair[0]):
        first, *rest = (page for _, page in run)
        yield f"{first}–{rest[-1]}" if rest else str(first)
