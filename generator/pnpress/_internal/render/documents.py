"""The booklet, the maps, and the papers of a kit."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from pnpress._internal.base import limits
from pnpress._internal.model.formats import PAPERS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Card
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import booklet_paper
from pnpress._internal.model.tables import Table
from pnpress._internal.plan import chapters
from pnpress._internal.plan.demands import deck_of
from pnpress._internal.plan.kits import Kit, PackedLine
from pnpress._internal.plan.needs import Need
from pnpress._internal.plan.references import Reference, quick_reference
from pnpress._internal.render.continuing import run_on
from pnpress._internal.render.jinja.framed import FramedArt
from pnpress._internal.render.page_forms import PageForm
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Given, Pages, Renderer, Terms
from pnpress._internal.render.sheets.instructions import Instruction

Tick = Callable[[], None]  # a sign of life from a long document

_BOOKLET = "booklet.xml.j2"
_SCENARIO_HINT = "shorten it, or move some of its text into rules"
_TILE_DESIGN = "scenario-tile.svg.j2"
_TILE, _BANNER = (280.0, 280.0), (480.0, 240.0)


def booklet(renderer: Renderer, tick: Tick) -> Pages:
    form = PageForm.of_booklet(renderer.settings)
    return renderer.document(_BOOKLET, form, _booklet_contents(renderer.game), tick)


def front_cover(renderer: Renderer, tick: Tick) -> Rendered:
    """The booklet's first page, without setting the rest."""
    form, given = PageForm.of_booklet(renderer.settings), _booklet_contents(renderer.game)
    opening = renderer.document(_BOOKLET, form, given, tick, only_cover=True).rendered
    return combined(opening.scenes[:1], [opening])


def _booklet_contents(game: Game) -> Given:
    outline = chapters.chapters(game)
    for at, own in enumerate(game.header.chapters):  # which come first
        outline[at] = replace(outline[at], art=FramedArt.of(own))
    return {"chapters": outline, "index": chapters.index(game)}


def scenario_map(scenario: Scenario, renderer: Renderer) -> Rendered:
    terms = Terms(scenario, overflow_hint=_SCENARIO_HINT)
    return renderer.scene("map.svg.j2", PAPERS["a5"], {"scenario": scenario}, terms)


def scenario_tile(scenario: Scenario, renderer: Renderer) -> Rendered:
    """What a scenario is chosen by, on a screen."""
    given = {"scenario": scenario, "shows_map": bool(scenario.map)}
    return renderer.scene(_TILE_DESIGN, _TILE, given, Terms(scenario))


def scenario_banner(scenario: Scenario, renderer: Renderer) -> Rendered:
    """Its picture, to go beside its map."""
    given = {"scenario": scenario, "shows_map": False}
    return renderer.scene(_TILE_DESIGN, _BANNER, given, Terms(scenario))


def kit_papers(kit: Kit, renderer: Renderer, tick: Tick) -> dict[str, Rendered]:
    """By file name. The packing list follows later, since it counts these."""
    size = booklet_paper(renderer.settings).size
    reference = quick_reference(kit, renderer.game)
    briefs = [
        run_on(
            renderer,
            "brief.svg.j2",
            size,
            {
                "scenario": scenario,
                "checklist": checklist,
                "kit": kit,
                "rulings": reference.on_briefs[scenario.key],
            },
            # It tries its map at several sizes, as a booklet does.
            Terms(
                scenario, overflow_hint=_SCENARIO_HINT, may_continue=True, budget=limits.DOCUMENT
            ),
        )
        for scenario, checklist in zip(kit.scenarios, kit.checklists, strict=False)
    ]
    is_an_army = renderer.game.is_an_army
    papers = {"brief": combined((page for brief in briefs for page in brief.scenes), briefs)}
    if not is_an_army or reference.entries or reference.phases or reference.rulings:
        papers["reference"] = _reference(kit, reference, renderer, tick)
    if kit.entries:
        design = "army-list.xml.j2" if is_an_army else "roster.xml.j2"
        papers["roster"] = _paper(design, {"kit": kit}, renderer, tick)
    return papers


def _paper(design: str, given: Given, renderer: Renderer, tick: Tick) -> Rendered:
    """One of a kit's papers, in `close` type if that saves a sheet."""
    form = PageForm(booklet_paper(renderer.settings).size)
    usual = renderer.document(design, form, {**given, "close": False}, tick).rendered
    if len(usual.scenes) <= 1:
        return usual
    close = renderer.document(design, form, {**given, "close": True}, tick).rendered
    return close if 0 < len(close.scenes) < len(usual.scenes) else usual


def _reference(kit: Kit, reference: Reference, renderer: Renderer, tick: Tick) -> Rendered:
    """Its order of play says as much of each rule as one page holds."""
    design, form = "reference.xml.j2", PageForm(booklet_paper(renderer.settings).size)
    parts = chapters.parts_of(need.record for need in kit.needs)
    given = {"kit": kit, "parts": parts, "reference": reference}

    def fits_a_page(detail: str) -> bool:
        trial = given | {"detail": detail, "order_only": True, "close": False}
        return (
            not reference.phases
            or len(renderer.document(design, form, trial, tick).rendered.scenes) < 2
        )

    detail = next(filter(fits_a_page, ("text", "reminder")), "name")
    return _paper(design, given | {"detail": detail, "order_only": False}, renderer, tick)


def packing_list(
    kit: Kit,
    pieces: Sequence[Piece],
    had: Counter[Piece],
    instructions: Sequence[Instruction],
    renderer: Renderer,
    tick: Tick,
) -> Rendered:
    given = {"kit": kit, "packed": _packed(kit, pieces, had), "instructions": instructions}
    return _paper("packing-list.xml.j2", given, renderer, tick)


def needs_behind(pieces: Iterable[Piece], kit: Kit) -> Iterator[Need]:
    """For each piece, why it is in the kit."""
    needs = {need.record.key: need for need in kit.needs}
    figures = {need.record.name for need in kit.needs if isinstance(need.record, Figure)}
    for record in (piece.record for piece in pieces):
        # An archetype in play prints as a profile.
        need = needs.get(record.key) or needs.get(record.key.replace("profile:", "archetype:", 1))
        need = need or Need(record)  # nothing in play calls for a box or a mat
        if isinstance(record, Card) and record.each:  # no figure is the reason for another's card
            need = replace(need, because=[name for name in need.because if name not in figures])
        yield need


def _packed(kit: Kit, pieces: Sequence[Piece], had: Counter[Piece]) -> list[PackedLine]:
    """A line for each piece, and one for the whole of a draw deck."""
    lines: dict[tuple[str, str], PackedLine] = {}
    for piece, need in zip(pieces, needs_behind(pieces, kit), strict=True):
        record, family = piece.record, piece.kind.family
        is_drawn = isinstance(record, Table) and piece.deck != deck_of(record)
        name = piece.deck if is_drawn else piece.name
        line = lines.get((family, name)) or PackedLine(family, name, 0, need)
        lines[family, name] = replace(
            line, copies=line.copies + piece.copies, had=line.had + had[piece]
        )
    return list(lines.values())
