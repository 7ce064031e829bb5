"""A design that passes a limit may take seconds to do so, too long to repeat for every card."""

from functools import cached_property

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.base.lengths import Size
from pnpress._internal.render.rendered import Rendered
from pnpress._internal.render.renderer import Given, Renderer, Side, Terms
from pnpress._internal.typeset.scene import Scene


class ImpatientRenderer(Renderer):
    """For a whole job: once a design has run away, it is taken to do so every time."""

    @cached_property
    def _runaways(self) -> dict[str, tuple[Diagnostic, ...]]:
        return {}

    def side(self, design: str, size: Size, given: Given, terms: Terms) -> Side:
        if design in self._runaways:
            return Side(Rendered((Scene(*size, ()),), self._runaways[design]))
        side = super().side(design, size, given, terms)
        if limits_passed := tuple(filter(_is_runaway, side.rendered.findings)):
            self._runaways[design] = limits_passed
        return side


def _is_runaway(found: Diagnostic) -> bool:
    """A picture past its limit is a finding about a record. One about a design has no subject."""
    return found.code == "limit" and not found._subject
