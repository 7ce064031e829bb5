"""The booklet, the maps, and the papers of a kit."""

from collections.abc import Sequence
from typing import Any

from pnpress._internal.base.lengths import Size
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import PAPERS, Format, Settings
from pnpress._internal.plan.kits import Kit
from pnpress._internal.render.documents import outline
from pnpress._internal.render.documents.pages import document
from pnpress._internal.render.pieces import Names, Piece
from pnpress._internal.render.studio import Studio
from pnpress._internal.typeset.scene import Scene


def booklet_paper(settings: Settings) -> Format:
    """The sheet that folds to the booklet: Letter for American papers, else A4."""
    name = "letter" if abs(settings.paper.width - PAPERS["letter"][0]) < 1 else "a4"
    return Format(name, *PAPERS[name])


def booklet_page(settings: Settings) -> Size:
    paper = booklet_paper(settings)
    return PAPERS["a5"] if paper.name == "a4" else (paper.height / 2, paper.width)


def booklet(studio: Studio) -> list[Scene]:
    game = studio.game
    given = {"chapters": outline.chapters(game), "index": outline.index(game)}
    return document(studio, "booklet.xml.j2", booklet_page(studio.settings), given, multiple=4)


def maps(studio: Studio, scenarios: Sequence[Scenario]) -> dict[str, Scene]:
    """By file name."""
    names, size = Names(), PAPERS["a5"]
    return {
        names.stem("maps", scenario.name): studio.scene(
            "map.svg.j2", size, {"scenario": scenario}, scenario
        )
        for scenario in scenarios
        if scenario.map
    }


def kit_papers(studio: Studio, kit: Kit) -> dict[str, list[Scene]]:
    size = booklet_paper(studio.settings).size
    parts = outline.parts_of(need.record for need in kit.needs)
    papers = {
        "brief": [
            studio.scene("brief.svg.j2", size, {"scenario": s, "kit": kit}, s)
            for s in kit.scenarios
        ],
        "reference": document(studio, "reference.xml.j2", size, {"kit": kit, "parts": parts}),
        "roster": document(studio, "roster.xml.j2", size, {"kit": kit}) if kit.hires else [],
    }
    return {name: pages for name, pages in papers.items() if pages}


def packing_list(
    studio: Studio, kit: Kit, pieces: Sequence[Piece], instructions: Sequence[object]
) -> list[Scene]:
    needs = {need.record.key: need for need in kit.needs}
    packed: dict[tuple[str, str], dict[str, Any]] = {}
    for piece in pieces:
        record = piece.record
        need = needs.get(record.key) or needs[record.key.replace("profile:", "archetype:", 1)]
        name = piece.deck if record.kind == "table" and piece.deck != "tables" else piece.name
        line = packed.setdefault(
            (piece.kind, name), {"kind": piece.kind, "name": name, "copies": 0, "need": need}
        )
        line["copies"] += piece.copies
    given = {"kit": kit, "packed": list(packed.values()), "instructions": instructions}
    return document(studio, "packing-list.xml.j2", booklet_paper(studio.settings).size, given)
