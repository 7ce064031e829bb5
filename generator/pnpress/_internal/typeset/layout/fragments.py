"""What layout is given, and what it gives back. Trying a layout changes nothing else."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.typeset.scene import Node

T = TypeVar("T")

OVERFLOW = "text-overflow"


class Band(NamedTuple):
    """A strip of laid-out content. Pages and continued cards break between bands."""

    height: float
    nodes: tuple[Node, ...]
    gap: float = 0  # above it, unless it comes first
    keep: bool = False  # with the next
    header: "Band | None" = None  # repeated above it after a break


Bands = list[Band]
Nodes = tuple[Node, ...]


class Flaw(NamedTuple):
    """Content that can't print as it should."""

    problem: Problem
    source: int  # the number of the element that holds it: see Tree
    about: str = ""  # the character or name at fault, if it is less than the element's text


class Region(NamedTuple):
    """The room that an element is offered, and the terms on which it may use it."""

    width: float
    height: float | None = None  # None lets it take what it needs
    scale: float = 1  # of its text
    page_height: float = 0  # set while content may break between pages
    lean: bool = False  # leave out optional blocks
    yielding: bool = False  # a block that continues gives up whatever height is lacking
    trial: bool = False  # within a <first-fit> that has another child to turn to
    give: float = 1  # the share by which this element, and not those in it, may shrink its text

    def for_child(self, width: float, height: float | None = None) -> "Region":
        _, _, scale, page_height, lean, yielding, trial, _ = self
        return Region(width, height, scale, page_height, lean, yielding, trial)

    def inside(self, width: float, height: float | None) -> "Region":
        """For the same element, within its padding."""
        return Region(width, height, *self[2:])


class Fragment(NamedTuple, Generic[T]):
    """One try at laying out an element."""

    content: T
    flaws: tuple[Flaw, ...] = ()
    rest: Sequence[Band] = ()  # what runs on to another card
    can_shrink: bool = False  # whether any of its text is still above its smallest size

    @property
    def overflows(self) -> bool:
        return any(flaw.problem.code == OVERFLOW for flaw in self.flaws)

    def with_flaw(self, flaw: Flaw) -> "Fragment[T]":
        return self._replace(flaws=(*self.flaws, flaw))


def made_of(content: T, parts: Iterable[Fragment[Any]]) -> Fragment[T]:
    """A fragment that answers for all of its parts."""
    flaws: list[Flaw] = []
    rest: Sequence[Band] = ()
    can_shrink = False
    for _, own_flaws, own_rest, shrinks in parts:
        flaws += own_flaws
        rest = own_rest or rest
        can_shrink = can_shrink or shrinks
    return Fragment(content, tuple(flaws), rest, can_shrink)
