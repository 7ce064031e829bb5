"""What designs are given of maps and diagrams. docs/maps.md describes it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.grounds import Ground
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.read.formats.grids import column_letters
from pnpress._internal.render.jinja.maps import patches, textures
from pnpress._internal.render.jinja.maps.drawings import (
    Drawing,
    bare_ground,
    drawing_of,
    icon_size,
    key_of,
)
from pnpress._internal.render.jinja.maps.features import Feature, Plot
from pnpress._internal.render.jinja.maps.labels import Label
from pnpress._internal.render.jinja.maps.props import Prop, Span

# What designs may see of each.
SEEN: dict[type, str] = {
    Drawing: "width height across down columns rows step features lefts tops whole ground zones "
    "flat standing templates tokens figures spans labels",
    Feature: "kind letter name area token patches measure example rings_markers spots look number "
    "emblem swatch",
    patches.Patch: patches.SEEN,
    Label: "owner lines x y width height leader tip is_lit",
    Prop: "given record patch words angle rings",
    Span: "given kind line ends ties words",
}


def map_functions(game: Game) -> dict[str, Callable[..., Any]]:
    """For designs, by name."""
    tables: dict[int, Ground] = {}

    @lru_cache(32)  # a design may try one plan in several layouts
    def drawn(table: int, side: float, has_key: bool) -> Drawing:
        return drawing_of(tables[table], side, game, has_key)

    def drawing(record: Scenario | Diagram, side: float, has_key: bool = True) -> Drawing:
        table = record if isinstance(record, Diagram) else record.map
        if table is None:
            raise ValueError("this scenario has no map")
        tables[id(table)] = table
        return drawn(id(table), side, bool(has_key))

    @cache
    def by_subject() -> dict[str, list[Diagram]]:
        found: dict[str, list[Diagram]] = {}
        for diagram in game.all(Diagram):
            if diagram.about and (subject := game.index.find(diagram.about[0])):
                found.setdefault(subject.key, []).append(diagram)
        return found

    def diagrams_of(record: Record) -> list[Diagram]:
        return by_subject().get(record.key, [])

    return {
        "map_view": lambda scenario, side: lettered(drawing(scenario, side)),
        "drawing_of": drawing,
        "bare_ground": bare_ground,
        "key_of": lambda scenario: key_of(scenario.map, game),
        "diagrams_of": diagrams_of,
        "icon_size": icon_size,
        "scatter": textures.scatter,
        "dotted": textures.dotted,
        "lumps": textures.lumps,
        "strokes": textures.strokes,
    }


def lettered(drawing: Drawing) -> Drawing:
    """For designs that know no kinds of terrain: a letter for all that has no icon."""
    placed = {
        id(label.owner.patch): (label.x, label.y)
        for label in drawing.labels
        if isinstance(label.owner, Plot)
    }
    features = []
    for at, feature in enumerate(drawing.features):
        has_letter = feature.kind == "zone" or (feature.area and not feature.area.icon)
        spots = [placed.get(id(patch), (patch.cx, patch.cy)) for patch in feature.patches]
        letter = column_letters(at) if has_letter else ""
        features.append(replace(feature, letter=letter, spots=spots))
    return replace(drawing, features=features)
