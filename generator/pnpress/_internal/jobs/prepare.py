"""Checking, composing and imposing: all of a build but the files."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from pnpress._internal.base.diagnostics import (
    BuildError,
    Diagnostic,
    UsageError,
    has_errors,
    in_order,
    quoted,
)
from pnpress._internal.check import check_game
from pnpress._internal.check.accept import apply_acceptances
from pnpress._internal.check.tables import undealt_rows
from pnpress._internal.impose.sections import Imposed, impose_section
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.kits import Kit, kit_orders
from pnpress._internal.plan.matching import match_record
from pnpress._internal.plan.orders import whole_pack
from pnpress._internal.render.documents import books
from pnpress._internal.render.labels import unknown_labels
from pnpress._internal.render.pieces import Piece, compose
from pnpress._internal.render.studio import Memory, Studio
from pnpress._internal.typeset.scene import Scene

SHEET_SECTIONS = ("cards", "tokens", "standees", "templates")


@dataclass
class Prepared:
    game: Game
    request: Request
    studio: Studio
    kit: Kit | None
    checked: list[Diagnostic]  # what the data alone shows
    pieces: list[Piece] = field(default_factory=list)
    imposed: list[Imposed] = field(default_factory=list)
    documents: dict[str, list[Scene]] = field(default_factory=dict)
    maps: dict[str, Scene] = field(default_factory=dict)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return in_order(apply_acceptances(self.game, self.checked + self.studio.diagnostics))

    def stop_on_errors(self) -> None:
        found = self.diagnostics
        hopeless = not self.pieces and not self.documents
        if has_errors(found) and (not self.request.draft or hopeless):
            raise BuildError(found)


def _deck_tables(game: Game, names: Sequence[str]) -> set[str]:
    chosen = [match_record(name, Table, game) for name in names]
    for table in chosen:
        if not table.dice:
            raise UsageError(f"{quoted(table.name)} has no dice, so it has no odds to deal")
    return {table.key for table in chosen}


def prepare_pieces(
    game: Game,
    request: Request,
    kit: Kit | None = None,
    memory: Memory | None = None,
    among: Collection[str] | None = None,
) -> Prepared:
    """`among` limits the work to the records with those keys."""
    settings = request.settings(game)
    checked = check_game(game) + (kit.breaches() if kit else [])
    prepared = Prepared(game, request, Studio(game, settings, request.extras, memory), kit, checked)
    decks = _deck_tables(game, request.decks if game.records else ())
    orders = kit_orders(kit, game, settings, decks) if kit else whole_pack(game, settings, decks)
    orders = [order for order in orders if settings.wants(order.section)]
    orders = orders if among is None else [order for order in orders if order.record.key in among]
    dealt = {order.record.key for order in orders if order.design == "draw"}
    for table in game.all(Table):
        if table.key in dealt:
            prepared.checked += undealt_rows(table)
    done = count(1)
    prepared.pieces = compose(
        prepared.studio, orders, lambda: request.progress("Laying out", next(done), len(orders))
    )
    return prepared


def prepare_documents(prepared: Prepared) -> None:
    game, studio, kit = prepared.game, prepared.studio, prepared.kit
    if not studio.settings.wants("booklet"):
        return
    studio.tick = lambda: prepared.request.progress("Setting pages", 0, 1)
    if kit:
        prepared.documents |= books.kit_papers(studio, kit)
    elif game.has_booklet and (pages := books.booklet(studio)):
        prepared.documents["booklet"] = pages
    prepared.maps = books.maps(studio, kit.scenarios if kit else list(game.all(Scenario)))


def imposed_sections(pieces: Sequence[Piece], studio: Studio) -> list[Imposed]:
    found = []
    for section in SHEET_SECTIONS:
        if own := [piece for piece in pieces if piece.section == section]:
            try:
                found.append(impose_section(section, own, studio.settings))
            except BuildError as error:
                studio.diagnostics += error.diagnostics
    return found


def prepare(game: Game, request: Request, kit: Kit | None = None) -> Prepared:
    prepared = prepare_pieces(game, request, kit)
    prepare_documents(prepared)
    if request.draft:
        _mark_faults(prepared)
    prepared.imposed = imposed_sections(prepared.pieces, prepared.studio)
    studio = prepared.studio
    sources = ("\n".join(source.lines) for source in studio.library.sources)
    prepared.checked += unknown_labels(game, sources, studio.helpers.labels_used)
    return prepared


def _mark_faults(prepared: Prepared) -> None:
    """Stamp each piece that has an error, and the documents if anything has."""
    codes: dict[str, dict[str, None]] = {}
    for found in prepared.diagnostics:
        if found.severity == "error":
            codes.setdefault(found._subject, {})[found.code] = None

    def stamped(scene: Scene, named: list[str]) -> Scene:
        size = scene.width, scene.height
        return Scene(
            *size, scene.nodes + prepared.studio.scene("draft.svg.j2", size, {"codes": named}).nodes
        )

    for at, piece in enumerate(prepared.pieces):
        if piece.record.key in codes:
            prepared.pieces[at] = replace(
                piece, front=stamped(piece.front, [*codes[piece.record.key]])
            )
    for pages in prepared.documents.values() if codes else ():
        pages[0] = stamped(pages[0], sorted({code for each in codes.values() for code in each}))
