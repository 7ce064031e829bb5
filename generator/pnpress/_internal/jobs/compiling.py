"""`compile`: all of a job but its files. Checking, building and previewing each go through it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import TypeVar

from pnpress._internal.base.cache import Cache
from pnpress._internal.base.diagnostics import Diagnostic, has_errors, in_order
from pnpress._internal.check import check_game
from pnpress._internal.check.accept import apply_acceptances
from pnpress._internal.check.tables import undealt_rows
from pnpress._internal.jobs import inventory, reprints
from pnpress._internal.jobs.kits import kit_for
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.fields import plural
from pnpress._internal.model.kinds import BOOKLET, RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import Settings
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.boxes import further_boxes
from pnpress._internal.plan.card_layouts import with_card_layout
from pnpress._internal.plan.deck_sizes import unknown_decks
from pnpress._internal.plan.demands import DRAW, Demand
from pnpress._internal.plan.kits import Kit, whole_kit
from pnpress._internal.plan.mats import further_mats
from pnpress._internal.plan.plans import plan
from pnpress._internal.render import documents, drafts
from pnpress._internal.render.assets.reducing import reduce_all
from pnpress._internal.render.assets.store import Earlier
from pnpress._internal.render.edition import Edition, Reprint
from pnpress._internal.render.file_names import FileNames
from pnpress._internal.render.jinja.sandbox import Input
from pnpress._internal.render.labels import translated, unknown_labels
from pnpress._internal.render.pieces.items import Piece, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.render.pieces.rendering import print_items, render_pieces
from pnpress._internal.render.rendered import Rendered
from pnpress._internal.render.renderer import Renderer
from pnpress._internal.render.runaways import ImpatientRenderer
from pnpress._internal.render.sheets.files import SheetFile, sheet_file
from pnpress._internal.render.sheets.instructions import REPRINT, Instruction, for_document
from pnpress._internal.render.sheets.sections import Imposed, impose_all
from pnpress._internal.render.traced import with_outlines
from pnpress._internal.render.unprinted import unprinted
from pnpress._internal.targets.target import Scope
from pnpress._internal.typeset.scene import Scene, pictures_in
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.write.manifest import Manifest

T = TypeVar("T")
Documents = dict[str, tuple[Scene, ...]]
Take = Callable[[Rendered], tuple[Scene, ...]]  # it is shown each rendering, and gives its scenes

EVERYTHING = Scope()
_NO_EARLIER_BUILD = Manifest()


def compile(
    game: Game,
    request: Request,
    scope: Scope = EVERYTHING,
    earlier: Manifest = _NO_EARLIER_BUILD,
    cache: Cache | None = None,
) -> Edition:
    """Faulty content gives an edition that is not printable. Raises UsageError.

    `earlier` is the build that --pick and --changed add to. `cache` changes only the time taken.
    """
    game = with_outlines(game, request.named.picture_folders)
    game = with_card_layout(game, request.settings(game).card_layout)
    game, kit = kit_for(game, request, request.kit) if request.kit else (game, None)
    return _in_steps(game, request, kit, cache, partial(_edition, scope=scope, earlier=earlier))


def drawn(game: Game, request: Request, draw: Callable[[Renderer, Take], T]) -> T:
    """Some designs on their own, for a screen. Nothing is checked, and their flaws go untold."""
    game = with_outlines(game, request.named.picture_folders)
    return _in_steps(game, request, None, None, lambda steps: draw(steps.renderer, steps._take))


def _in_steps(
    game: Game,
    request: Request,
    kit: Kit | None,
    cache: Cache | None,
    make: Callable[["_Steps"], T],
) -> T:
    damaged: frozenset[str] = frozenset()
    while True:
        steps = _Steps(game, request.settings(game), request, kit, Earlier(cache, damaged))
        made = make(steps)
        # Layout reads only the headers of pictures. Told of any damage, it says where they print.
        if not (newly_damaged := steps.reduce_pictures()):
            return made
        damaged |= newly_damaged


def _edition(steps: "_Steps", scope: Scope, earlier: Manifest) -> Edition:
    game, settings, request = steps.game, steps.settings, steps.request
    demands = steps.demands()
    items = steps.items(demands, scope)
    needed = steps.pieces(items)
    containers = steps.containers(demands, needed, scope)
    items, needed = items + containers, needed + steps.pieces(containers)
    pieces = steps.lacking(needed)
    with_documents = scope.documents and settings.wants(BOOKLET)
    papers = steps.documents() if with_documents else {}
    maps = steps.maps() if with_documents else {}
    if request.draft:
        pieces, papers = steps.stamped(pieces, papers)
    imposed = steps.imposed(pieces) if scope.sheets else ()

    chosen = reprints.Chosen()
    if steps.is_printable(steps.findings(), pieces, papers):
        chosen = reprints.choose(pieces, request, earlier)
    if chosen.alone:
        pieces, papers, maps, imposed = chosen.pieces, {}, {}, steps.imposed(chosen.pieces)
    sheets = steps.sheets(imposed) if "pdf" in settings.format else ()
    instructions = [file.instruction for file in sheets]
    if "pdf" in settings.format and papers:
        papers, instructions = steps.with_paperwork(needed, papers, instructions)
    reprint = steps.reprint(chosen.pieces) if chosen.pieces and not chosen.alone else None

    line_art = steps.line_art(items) if scope.line_art else ()

    steps.account_for_input(items, scope)
    findings = steps.findings()
    return Edition(
        game=game,
        settings=settings,
        findings=tuple(findings),
        printable=steps.is_printable(findings, pieces, papers),
        pieces=pieces,
        imposed=imposed,
        sheets=sheets,
        documents=MappingProxyType(papers),
        maps=MappingProxyType(maps),
        instructions=tuple(instructions),
        spare_pages=steps.spare_pages,
        reprint=reprint,
        picked=request.picks if chosen.alone else (),
        unchanged=request.changed and not chosen.pieces,
        line_art=line_art,
        belongings=() if settings.only or chosen.alone else steps.belongings(needed),
        kit=steps.kit,
        needed=needed,
    )


class _Steps:
    """The steps of one compile. They share only what they gather from their renderings."""

    def __init__(
        self, game: Game, settings: Settings, request: Request, kit: Kit | None, earlier: Earlier
    ) -> None:
        self.game, self.settings, self.request, self.kit = game, settings, request, kit
        self.renderer = ImpatientRenderer(game, settings, request.named, earlier)
        self.spare_pages = range(0)  # of the booklet
        self._earlier = earlier
        self._kinds = [kind for kind in PIECE_KINDS if settings.wants(kind.section)]
        self._setup = Setup(game, settings, bool(request.named.design))
        self._found = list(self.renderer.findings)
        self._rasters: dict[Raster, None] = {}  # in the order of their first use
        self._inputs: set[Input] = set()

    def findings(self) -> list[Diagnostic]:
        return in_order(apply_acceptances(self.game, self._found))

    def is_printable(
        self, findings: Sequence[Diagnostic], pieces: Sequence[Piece], papers: Documents
    ) -> bool:
        """A job that was cut short has blank pieces, with no stamp to say so."""
        if self.renderer.overrun:
            return False
        return not has_errors(findings) or (self.request.draft and bool(pieces or papers))

    def _take(self, rendered: Rendered) -> tuple[Scene, ...]:
        self._found += rendered.findings
        self._inputs.update(rendered.inputs)
        if self.renderer.assets.has_rasters:
            for picture in pictures_in(rendered.scenes):
                picture.raster.want(picture.pixels, picture.seen)
                self._rasters[picture.raster] = None
        return rendered.scenes

    def reduce_pictures(self) -> frozenset[str]:
        progress = partial(self.request.progress, "Reading pictures")
        return reduce_all(self._rasters, self._earlier.cache is not None, progress)

    def _tick(self) -> None:
        self.request.progress("Setting pages", 0, 1)

    def demands(self) -> list[Demand]:
        """Check the data, and work out what is wanted."""
        game, kit, settings = self.game, self.kit, self.settings
        self._found[:0] = [*check_game(game), *(kit.findings() if kit else ())]
        demands = plan(game, kit, self.request.decks)
        self._found += unknown_decks(game, settings, self.request.decks)
        if settings.mats:
            demands += further_mats(demands, game, kit)
        return demands + further_boxes(demands, game, kit, settings)

    def items(self, demands: Sequence[Demand], scope: Scope) -> list[PrintItem]:
        """What to print, but for the pieces that hold others."""
        demands = _within(demands, scope)
        self._found += _undealt(demands, self.settings)
        kinds = [kind for kind in self._kinds if not kind.holds]
        items, findings = print_items(demands, kinds, self._setup)
        self._found += findings
        return items

    def containers(
        self, demands: Sequence[Demand], pieces: Sequence[Piece], scope: Scope
    ) -> list[PrintItem]:
        """They are sized from finished pieces, since text that runs on adds a card to its deck."""
        items = []
        for kind in (kind for kind in self._kinds if kind.holds):
            if own := [demand for demand in _within(demands, scope) if demand.piece == kind.name]:
                [held] = (other for other in PIECE_KINDS if other.name == kind.holds)
                if held in self._kinds and scope.records is None:
                    contents = [piece for piece in pieces if piece.kind is held]
                else:
                    contents = self._only_to_count(demands, held)
                made, findings = print_items(own, [kind], self._setup._replace(contents=contents))
                items += made
                self._found += findings
        return items

    def _only_to_count(self, demands: Sequence[Demand], kind: PieceKind) -> list[Piece]:
        """Pieces that this job does not print, and whose faults it leaves to one that does."""
        items, _ = print_items(demands, [kind], self._setup)
        return list(render_pieces(items, self.renderer, lambda rendered: rendered.scenes))

    def pieces(self, items: Sequence[PrintItem]) -> tuple[Piece, ...]:
        def counted() -> Iterator[PrintItem]:
            for done, item in enumerate(items):
                self.request.progress("Laying out", done, len(items))
                yield item

        return tuple(render_pieces(counted(), self.renderer, self._take))

    def lacking(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        """Without the copies that a kit's player already has."""
        if not self.kit or not self.kit.belongings:
            return pieces
        self._found += inventory.idle_belongings(self.kit, pieces, self.game)
        return inventory.still_to_print(pieces, self.kit.belongings)

    def belongings(self, needed: Sequence[Piece]) -> tuple[Belonging, ...]:
        return inventory.for_next_time(self.kit, needed, self.game) if self.kit else ()

    def line_art(self, items: Sequence[PrintItem]) -> tuple[Piece, ...]:
        """Low ink engraves best. Its faults are those that the edition already has."""
        if self.renderer.overrun:
            return ()
        settings = self.settings.model_copy(update={"ink": "low"})
        steps = _Steps(self.game, settings, self.request, None, self._earlier)
        pieces = steps.pieces([item for item in items if item.kind.engraved])
        self._rasters |= steps._rasters
        if overrun := steps.renderer.overrun:
            self._found.append(overrun)
            self.renderer.overrun = overrun
        return pieces

    def documents(self) -> Documents:
        rendered: Mapping[str, Rendered] = {}
        if self.kit:
            rendered = documents.kit_papers(self.kit, self.renderer, self._tick)
        elif self.game.is_an_army:
            rendered = documents.kit_papers(whole_kit(self.game), self.renderer, self._tick)
        elif self.game.has_booklet:
            booklet, self.spare_pages = documents.booklet(self.renderer, self._tick)
            rendered = {BOOKLET: booklet}
        return {name: pages for name, each in rendered.items() if (pages := self._take(each))}

    def maps(self) -> dict[str, Scene]:
        names, maps = FileNames(), {}
        for scenario in self.kit.scenarios if self.kit else self.game.all(Scenario):
            if scenario.map:
                self._tick()
                stem = names.stem("maps", scenario.name)
                [maps[stem]] = self._take(documents.scenario_map(scenario, self.renderer))
        return maps

    def stamped(
        self, pieces: tuple[Piece, ...], papers: Documents
    ) -> tuple[tuple[Piece, ...], Documents]:
        """Mark each piece that has an error, and the documents if anything has."""
        if not (codes := drafts.error_codes(self.findings())):
            return pieces, papers

        def stamp(scene: Scene, named: list[str]) -> Scene:
            return self._take(drafts.stamped(scene, named, self.renderer))[0]

        marked = tuple(
            replace(piece, front=stamp(piece.front, codes[piece.record.key]))
            if piece.record.key in codes
            else piece
            for piece in pieces
        )
        every = sorted({code for own in codes.values() for code in own})
        return marked, {
            name: (stamp(first, every), *rest) for name, (first, *rest) in papers.items()
        }

    def imposed(self, pieces: Sequence[Piece]) -> tuple[Imposed, ...]:
        self.request.progress("Filling sheets", 0, 1)
        imposed, findings = impose_all(pieces, self.settings, self.game.header.units)
        self._found += findings
        return imposed

    def _sheet_file(self, name: str, sections: Sequence[Imposed]) -> SheetFile:
        self.request.progress(f"Drawing {name}", 0, 1)
        file, rendered = sheet_file(name, sections, self.renderer)
        self._take(rendered)
        return file

    def sheets(self, imposed: Sequence[Imposed]) -> tuple[SheetFile, ...]:
        return tuple(self._sheet_file(f"{each.kind.plural}.pdf", [each]) for each in imposed)

    def with_paperwork(
        self, pieces: Sequence[Piece], papers: Documents, instructions: list[Instruction]
    ) -> tuple[Documents, list[Instruction]]:
        """Add how to print the documents, and a kit's packing list, which lists all of that."""
        own = [for_document(name, len(pages), self.settings) for name, pages in papers.items()]
        instructions = instructions + own
        if not self.kit:
            return papers, instructions
        listed = [step.in_words(partial(translated, game=self.game)) for step in instructions]
        had = inventory.copies_had(pieces, self.kit.belongings)
        rendered = documents.packing_list(self.kit, pieces, had, listed, self.renderer, self._tick)
        if not (pages := self._take(rendered)):
            return papers, instructions
        last = for_document("packing-list", len(pages), self.settings)
        return papers | {"packing-list": pages}, [*instructions, last]

    def reprint(self, pieces: tuple[Piece, ...]) -> Reprint | None:
        sections = self.imposed(pieces)
        return Reprint(pieces, self._sheet_file(REPRINT, sections)) if sections else None

    def account_for_input(self, items: Sequence[PrintItem], scope: Scope) -> None:
        """Report labels and fields that came to nothing. After an error, that may be why."""
        game, sources = self.game, self.renderer.library.sources.values()
        if scope.documents:
            texts = ("\n".join(source.lines) for source in sources)
            self._found += unknown_labels(game, texts, self._inputs)
        has_papers = game.has_booklet or game.is_an_army
        papers_are_set = not has_papers or (scope.documents and self.settings.wants(BOOKLET))
        is_whole = papers_are_set and not self.kit and scope.records is None
        if is_whole and not has_errors(self.findings()):
            abridged = {id(item.record) for item in items if item.line_work}
            records = [
                r for r in game.records if self._is_printed_whole(r) and id(r) not in abridged
            ]
            saves_ink = self.settings.ink == "low"
            self._found += unprinted(game, records, items, self._inputs, saves_ink)

    def _is_printed_whole(self, record: Record) -> bool:
        piece = RECORD_KINDS[record.kind].piece
        return not piece or (bool(record.copies) and self.settings.wants(plural(piece)))


def _within(demands: Sequence[Demand], scope: Scope) -> list[Demand]:
    return [d for d in demands if scope.records is None or d.record.key in scope.records]


def _undealt(demands: Sequence[Demand], settings: Settings) -> list[Diagnostic]:
    """Rows that the draw decks leave out."""
    tables = {
        id(demand.record): demand.record
        for demand in demands
        if demand.design == DRAW
        and isinstance(demand.record, Table)
        and settings.wants(plural(demand.piece))
    }
    return [found for table in tables.values() for found in undealt_rows(table)]
