"""Demands as print items, and items as pieces. Nothing here knows one kind from another."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import product

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import BuildError, Diagnostic, finding, has_errors, quoted
from pnpress._internal.model.names import plain_words
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.continuing import run_on
from pnpress._internal.render.file_names import FileNames
from pnpress._internal.render.pieces.items import Face, Piece, PieceKind, PrintItem, Setup, title_of
from pnpress._internal.render.pieces.remedies import with_remedies
from pnpress._internal.render.pieces.rooms import words_beyond
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Renderer, Terms
from pnpress._internal.typeset.layout.fragments import OVERFLOW
from pnpress._internal.typeset.scene import Scene


def print_items(
    demands: Iterable[Demand], kinds: Sequence[PieceKind], setup: Setup
) -> tuple[list[PrintItem], list[Diagnostic]]:
    """Those of some kinds, and what stops any from being made. Past the limit there are none."""
    items: list[PrintItem] = []
    findings: list[Diagnostic] = []
    copies = 0
    for demand, kind in product(demands, kinds):
        try:
            for item in kind.items(demand, setup):
                items.append(item)
                if (copies := copies + item.copies) > limits.COPIES:
                    cause = f"by here there are more copies than the limit of {limits.COPIES}"
                    hint = "check what the copies column holds"
                    return [], [finding("limit", item.record.place, cause, hint)]
        except BuildError as error:
            findings += error.diagnostics
    return items, findings


def render(item: PrintItem, renderer: Renderer) -> Rendered:
    """Its front, its own back if it has one, and then whatever runs on from either."""
    front = _sides(item.front, item, renderer)
    if item.expected and not front.findings and item.expected.read not in front.inputs:
        front = front._replace(findings=(item.expected.otherwise,))
    if not item.back:
        return front
    back = _sides(item.back, item, renderer)
    scenes = front.scenes[0], back.scenes[0], *front.scenes[1:], *back.scenes[1:]
    return combined(scenes, (front, back))


def _sides(face: Face, item: PrintItem, renderer: Renderer) -> Rendered:
    """One side, or several where its text runs on."""
    terms = Terms(item.record, True, item.kind.overflow_hint, item.may_continue)
    rendered = run_on(renderer, face.design, item.outline.size, face.given, terms)
    if not face.within or face.within.fills_its_box or has_errors(rendered.findings):
        return rendered
    if not (words := next(words_beyond(rendered.scenes[0], face.within), "")):
        return rendered
    message = f"{quoted(item.name)}: {quoted(words)} would be cut off by its outline"
    hint = f"{item.kind.overflow_hint}; in a design of your own, keep words within room(inset)"
    cut_off = finding(OVERFLOW, item.record.place, message, hint, item.record.key)
    return rendered._replace(findings=(*rendered.findings, cut_off))


def render_pieces(
    items: Iterable[PrintItem], renderer: Renderer, take: Callable[[Rendered], Sequence[Scene]]
) -> Iterator[Piece]:
    """`take` is shown each rendering, and gives back its scenes."""
    names, draw = FileNames(), partial(render, renderer=renderer)
    shared: dict[Hashable, Scene] = {}

    def shared_back(item: PrintItem) -> Scene | None:
        if not item.shared_back:
            return None
        key, face = item.shared_back
        if key not in shared:
            alone = item._replace(front=face, back=None, may_continue=False, expected=None)
            [shared[key]] = take(render(alone, renderer))
        return shared[key]

    for item in items:
        scenes = take(with_remedies(item, draw) if renderer.game.loose else draw(item))
        own_back = bool(item.back) or (item.continues_overleaf and len(scenes) > 1)
        step = 2 if own_back else 1
        words = plain_words(item.name) or item.name
        for part, at in enumerate(range(0, len(scenes), step), 1):
            back = scenes[at + 1] if own_back and at + 1 < len(scenes) else shared_back(item)
            name = words if part == 1 else f"{words} ({part})"
            stem = names.stem(item.kind.family, title_of(name, item.number))
            yield Piece(
                item.kind, name, item.record, item.outline, scenes[at], back, item.copies,
                item.deck, own_back, item.number, stem, item.line_work,
            )  # fmt: skip
