"""A design whose text runs on, from one card or page to the next."""

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.base.lengths import Size
from pnpress._internal.model.fields import texts_in
from pnpress._internal.model.records import Record
from pnpress._internal.read.formats.grids import cell_name
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import Given, Renderer, Terms


def run_on(renderer: Renderer, design: str, size: Size, given: Given, terms: Terms) -> Rendered:
    """One side, or several where `terms` let its text run on."""
    sides: list[Rendered] = []
    while True:
        rendered, rest = renderer.side(design, size, {**given, "part": len(sides) + 1}, terms)
        if not rest and not sides:
            return rendered
        sides.append(rendered)
        if not rest or len(sides) == limits.CONTINUED_CARDS:
            whole = combined((side.scenes[0] for side in sides), sides)
            if rest and terms.record:
                return whole._replace(findings=(*whole.findings, _endless(terms.record)))
            return whole
        terms = terms._replace(carried=rest)


def _endless(record: Record) -> Diagnostic:
    cause = f"{quoted(record.name)}: its text runs over the limit of {limits.CONTINUED_CARDS} cards"
    longest = max(texts_in(record), key=len)
    hint = f"shorten {cell_name(longest.place) or 'it'}"
    return finding("text-overflow", record.place, cause, hint, record.key)
