"""A document's design as finished pages, with true page numbers and running heads."""

from collections.abc import Mapping
from typing import Any

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError
from pnpress._internal.base.lengths import Size
from pnpress._internal.render.designs import parse
from pnpress._internal.render.studio import Studio
from pnpress._internal.typeset.layout.documents import Page
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.scene import Scene


def document(
    studio: Studio, design: str, size: Size, given: Mapping[str, Any], multiple: int = 1
) -> list[Scene]:
    pages: list[Page] = []
    try:
        root = parse(studio.markup(design, size, given, limits.DOCUMENT))
        pages, flaws, _, _ = studio.typesetter.pages(root, size, multiple, studio.tick)
        studio.report(flaws, None)
    except (BuildError, DesignError, RecursionError) as error:
        studio.explain(error, design)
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
        studio.size_pictures(scenes[-1])
    return scenes
