"""A document's design as finished pages, with true page numbers and running heads."""

from collections.abc import Mapping
from typing import Any

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError
from pnpress._internal.base.lengths import Size
from pnpress._internal.render.designs import parse
from pnpress._internal.render.studio import Studio
from pnpress._internal.typeset.layout.documents import Page, Paginator
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.scene import Anchor, Scene, leaves

_MOST_PASSES = 4


def _folios(pages: list[Page]) -> dict[str, int]:
    folios: dict[str, int] = {}
    for number, page in enumerate(pages, 1):
        for node, _ in leaves(tuple(page.nodes)):
            if isinstance(node, Anchor):
                folios.setdefault(node.name, number)
    return folios


def _padded(pages: list[Page], multiple: int) -> list[Page]:
    """Blank pages go before the back cover."""
    at = len(pages) - (bool(pages) and pages[-1].last)
    return [*pages[:at], *(Page() for _ in range(-len(pages) % multiple)), *pages[at:]]


def document(
    studio: Studio, design: str, size: Size, given: Mapping[str, Any], multiple: int = 1
) -> list[Scene]:
    context, pages = studio.context(), list[Page]()
    context.folios, context.blocks_left = {}, limits.DOCUMENT.steps // 10
    try:
        root = parse(studio.markup(design, size, given, limits.DOCUMENT))
        paginator = Paginator(root, *size, context)
        for _ in range(_MOST_PASSES):
            pages = _padded(paginator.paginate(), multiple)
            folios, context.folios = context.folios, _folios(pages)
            if folios == context.folios or root.find(".//{*}folio") is None:
                break
    except (BuildError, DesignError, RecursionError) as error:
        studio.explain(error, design)
    studio.report(context.flaws, None)
    scenes = []
    for number, page in enumerate(pages, 1):
        nodes = tuple(page.nodes)
        if not page.whole:
            facts = {
                "number": number,
                "heading": page.heading,
                "blank": not nodes,
                "booklet": multiple > 1,
            }
            nodes = (*studio.scene("page.svg.j2", size, facts).nodes, *nodes)
        scenes.append(Scene(*size, nodes))
    return scenes
