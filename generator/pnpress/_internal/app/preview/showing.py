"""The pieces, maps and pages that a preview shows, which may come from several compiles."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.target import Scope
from pnpress._internal.typeset.scene import Anchor, Scene, leaves

MAP, PAGE = "map", "page"  # as kinds of entry. A page of any paper but the booklet has its name


@dataclass(frozen=True)
class Showing:
    """`game` is None until something has been compiled."""

    game: Game | None = None
    pieces: Gallery = field(default_factory=Gallery)
    maps: Gallery = field(default_factory=Gallery)
    pages: Gallery = field(default_factory=Gallery)
    page_of: Mapping[str, str] = field(default_factory=dict)  # its name, by the key of a record

    @property
    def gallery(self) -> Gallery:
        parts = self.pieces, self.maps, self.pages
        return Gallery.of_entries((entry for part in parts for entry in part.entries), *parts)

    def updated(self, edition: Edition, scope: Scope) -> "Showing":
        """With all that an edition has. What lay outside its scope stays as it was."""
        game, pieces = edition.game, Gallery.of_pieces(edition.pieces)
        if scope.records is not None:
            gone = _keys(self.game) - _keys(game)
            pieces = _merged(_without(self.pieces, {*scope.records, *gone}), pieces, game)
        if not scope.documents:
            return replace(self, game=game, pieces=pieces)
        return Showing(game, pieces, _maps(edition), *_pages(edition))

    def with_what_is_new(self, edition: Edition) -> "Showing":
        """From an edition with errors, only the records that have nothing to show yet."""

        def added(old: Gallery, new: Gallery) -> Gallery:
            subjects = {entry["subject"] for entry in old.entries}
            return _merged(old, _without(new, subjects), edition.game)

        pieces = added(self.pieces, Gallery.of_pieces(edition.pieces))
        return replace(self, pieces=pieces, maps=added(self.maps, _maps(edition)))


def _keys(game: Game | None) -> set[str]:
    return {record.key for record in game.records} if game else set()


def _without(gallery: Gallery, subjects: Collection[str]) -> Gallery:
    return replace(gallery, entries=[e for e in gallery.entries if e["subject"] not in subjects])


def _merged(old: Gallery, new: Gallery, game: Game) -> Gallery:
    """In the order of a game's records. One that it lacks stays after its neighbour."""
    position = {record.key: at for at, record in enumerate(game.records)}
    placed: list[tuple[int, Entry]] = []
    at = -1
    for entry in (*old.entries, *new.entries):
        at = position.get(entry["subject"], at)
        placed.append((at, entry))
    placed.sort(key=lambda pair: pair[0])
    return Gallery.of_entries((entry for _, entry in placed), old, new)


def _maps(edition: Edition) -> Gallery:
    scenarios = (scenario for scenario in edition.game.all(Scenario) if scenario.map)
    drawn = list(zip(scenarios, edition.maps.values(), strict=False))
    gallery = Gallery.of_scenes(MAP, ((str(scenario.name), [scene]) for scenario, scene in drawn))
    for entry, (scenario, _) in zip(gallery.entries, drawn, strict=True):
        entry["subject"] = scenario.key
    return gallery


def _pages(edition: Edition) -> tuple[Gallery, dict[str, str]]:
    """Of every document, and the name of the page on which each record starts."""
    galleries, page_of = [], dict[str, str]()
    for document, bound in edition.documents.items():
        pages = edition.to_read(document)
        if document == BOOKLET:
            gallery = Gallery.of_pages(pages)
            # The pages that pad it are not shown, but they decide which of the others face.
            numbers = (at + 1 for at in range(len(bound)) if at not in edition.spare_pages)
            for entry, number in zip(gallery.entries, numbers, strict=True):
                entry["spread"] = number // 2
        else:
            named = ((f"{document.capitalize()}, page {n}", [p]) for n, p in enumerate(pages, 1))
            gallery = Gallery.of_scenes(document, named)
        for entry, page in zip(gallery.entries, pages, strict=True):
            page_of = dict.fromkeys(_anchors(page), entry["name"]) | page_of
        galleries.append(gallery)
    entries = (entry for gallery in galleries for entry in gallery.entries)
    return Gallery.of_entries(entries, *galleries), page_of


def _anchors(page: Scene) -> Iterable[str]:
    return (node.name for node, _ in leaves(page.nodes) if isinstance(node, Anchor))
