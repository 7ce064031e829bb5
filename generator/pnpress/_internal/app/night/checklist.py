"""The kit as a list to tick: its pieces and its miniatures, and how many of each the player has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypedDict

from pnpress._internal.app.core.context import App, game_of
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.night.picks import name_of
from pnpress._internal.jobs.inventory import copies_had
from pnpress._internal.jobs.recounting import MINIATURE, Thing, count_of
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.profiles import Figure
from pnpress._internal.plan.demands import is_a_large_circle
from pnpress._internal.plan.kits import Kit
from pnpress._internal.plan.needs import Need
from pnpress._internal.plan.plans import plan
from pnpress._internal.render.documents import needs_behind
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.target import Scope

_PIECES_ONLY = Scope(sheets=False, documents=False)


class ListedPiece(TypedDict):
    """One piece. Its `kind`, `name` and `version` are those of its row in have.csv."""

    kind: str
    name: str
    version: str
    group: str  # its deck, or else its kind
    picture: Entry
    copies: int
    had: int  # of those copies
    owned: int  # which may be more, from a larger game
    has_changed: bool  # they have it only in other words, or at another size
    because: list[str]
    in_deck: bool


class ListedMiniature(TypedDict):
    """The models of one figure."""

    kind: str
    name: str  # for its row, in the game's first language
    title: str
    count: int
    is_spawned: bool  # so the count is what is likely to be enough
    is_unbounded: bool  # there is no saying how many are spawned, and the count has none of them
    owned: int | None  # as the player has said
    standees: int  # that make up for those they lack
    because: list[str]


class Checklist(TypedDict):
    """For night/checklist.js."""

    pieces: list[ListedPiece]
    miniatures: list[ListedMiniature]
    findings: list[Shown]
    has_spawning: bool  # so the number of rounds matters
    has_large_circles: bool  # which may come as quarters


def compiled_kit(app: App, project: Project) -> tuple[Edition, Kit]:
    """The pieces of the game night that is saved, without sheets or papers."""
    with app.turns.taken() as progress:
        request = project.request(progress, is_kit=True, only=None)
        game = game_of(project, request)
        edition = app.compile(f"night {project.id}", game, request, _PIECES_ONLY)
    assert edition.kit
    return edition, edition.kit


def checklist(app: App, project: Project) -> Checklist:
    edition, kit = compiled_kit(app, project)
    gallery = app.images.offer(f"night kit {project.id}", Gallery.of_pieces(edition.needed))
    return Checklist(
        pieces=_pieces(edition.needed, gallery.entries, kit),
        miniatures=list(_miniatures(edition, kit)),
        findings=shown(edition.findings),
        has_spawning=bool(kit.forecasts),
        has_large_circles=any(is_a_large_circle(need.record) for need in kit.needs),
    )


def _pieces(needed: Sequence[Piece], pictures: Sequence[Entry], kit: Kit) -> list[ListedPiece]:
    """Pieces that are alike in name and words share a row of the file, and so a tick."""
    had, things = copies_had(needed, kit.belongings), list(map(Thing.of, needed))
    listed: dict[Thing, ListedPiece] = {}
    needs = needs_behind(needed, kit)
    for piece, thing, picture, need in zip(needed, things, pictures, needs, strict=True):
        if thing not in listed:
            listed[thing] = ListedPiece(
                kind=thing.kind,
                name=thing.name,
                version=thing.version,
                group=piece.deck if piece.kind.in_decks and piece.deck else piece.kind.plural,
                picture=picture,
                copies=0,
                had=0,
                owned=count_of(thing, kit.belongings) or 0,
                has_changed=_has_changed(thing, things, kit),
                because=_reasons(need),
                in_deck=need.in_deck,
            )
        listed[thing]["copies"] += piece.copies
        listed[thing]["had"] += had[piece]
    return list(listed.values())


def _has_changed(thing: Thing, in_the_kit: Sequence[Thing], kit: Kit) -> bool:
    """A version that a namesake in this kit has is not an old one."""
    rows = (row for row in kit.belongings if row.version and row.count != 0)
    return any(
        thing.is_named_by(row) and not any(other.is_on(row) for other in in_the_kit) for row in rows
    )


def _reasons(need: Need) -> list[str]:
    return list(map(plain_words, need.because))


def _miniatures(edition: Edition, kit: Kit) -> Iterator[ListedMiniature]:
    standees: Counter[str] = Counter()
    for piece in edition.needed:
        if piece.kind.family != RECORD_KINDS[piece.record.kind].piece:
            standees[piece.record.key] += piece.copies
    needs = {need.record.name: need for need in kit.needs if isinstance(need.record, Figure)}
    for demand in plan(edition.game, kit, ()):
        figure = demand.record
        spawned = [each.most for each in kit.forecasts if each.profile.key == figure.key]
        if demand.miniatures or spawned:
            yield ListedMiniature(
                kind=MINIATURE,
                name=name_of(figure),
                title=plain_words(figure.name),
                count=demand.miniatures,
                is_spawned=bool(spawned),
                is_unbounded=None in spawned,
                owned=count_of(Thing(MINIATURE, name_of(figure)), kit.belongings),
                standees=standees[figure.key],
                because=_reasons(needs[figure.name]),
            )
