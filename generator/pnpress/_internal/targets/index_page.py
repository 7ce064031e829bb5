"""The pictures on a build's index.html."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from pnpress._internal.base.lengths import MM
from pnpress._internal.model.fields import plural, slug
from pnpress._internal.model.formats import PAPERS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.render.pieces.kinds import FAMILIES
from pnpress._internal.write.manifest import PieceEntry

_MAP_MM = round(PAPERS["a5"][0] / MM), round(PAPERS["a5"][1] / MM)
_UNKNOWN_MM = 60  # for an entry that was kept from a manifest without sizes


class Figure(NamedTuple):
    """A piece or a map. It has no `front` if the build wrote no images."""

    name: str
    size_mm: tuple[float, float]
    front: str | None
    back: str | None = None
    copies: int = 1


class Section(NamedTuple):
    """The figures of one kind."""

    kind: str
    title: str
    figures: list[Figure]


def index_sections(pieces: Sequence[PieceEntry], files: Sequence[str], game: Game) -> list[Section]:
    figures = {kind: list(_pieces(pieces, kind)) for kind in FAMILIES} | {"map": _maps(files, game)}
    return [Section(kind, plural(kind).capitalize(), own) for kind, own in figures.items() if own]


def _pieces(pieces: Sequence[PieceEntry], kind: str) -> Iterator[Figure]:
    """A back that several share is shown with the first of them."""
    backs = set()
    for piece in (each for each in pieces if each["kind"] == kind):
        back = piece.get("back_svg") or piece.get("back_png")
        yield Figure(
            piece["name"],
            (piece.get("width_mm", _UNKNOWN_MM), piece.get("height_mm", _UNKNOWN_MM)),
            piece.get("svg") or piece.get("png"),
            None if back in backs else back,
            piece.get("copies", 1),
        )
        backs.add(back)


def _maps(files: Sequence[str], game: Game) -> list[Figure]:
    """`files` are in order, so an SVG takes the place of its PNG."""
    names = {slug(scenario.name): scenario.name for scenario in game.all(Scenario)}
    maps = {PurePosixPath(f).stem: f for f in files if f.startswith(("png/maps/", "svg/maps/"))}
    return [Figure(f"Map: {names.get(stem, stem)}", _MAP_MM, f) for stem, f in maps.items()]
