"""Changing how many of one thing a player has, and no other line of their file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.jobs.inventory import copies_had, version_of
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.fields import fold
from pnpress._internal.plan.belongings import spellings
from pnpress._internal.render.pieces.items import Piece

MINIATURE = "miniature"


class Thing(NamedTuple):
    """What one line of a kit's own file stands for: a piece as it prints today, or a miniature."""

    kind: str
    name: str
    version: str = ""

    @classmethod
    def of(cls, piece: Piece) -> "Thing":
        return cls(piece.kind.family, str(piece.title), version_of(piece))

    def is_named_by(self, line: Belonging) -> bool:
        """In any version."""
        if self.kind == MINIATURE:
            return line.kind == MINIATURE and fold(self.name) in spellings(line.name)
        is_of_kind = line.is_piece and line.kind in (None, "piece", self.kind)
        return is_of_kind and fold(line.name) == fold(self.name)

    def is_on(self, line: Belonging) -> bool:
        is_this_version = self.kind == MINIATURE or fold(line.version) == self.version
        return is_this_version and self.is_named_by(line)

    def line(self, count: int) -> Belonging:
        name, version = Text(self.name), Text(self.version)
        return Belonging.model_construct(kind=self.kind, name=name, count=count, version=version)


def is_typed(line: Belonging) -> bool:
    """Such a line may mean several pieces, by their record's name or in the plural."""
    return line.is_piece and not line.version


def count_of(thing: Thing, lines: Sequence[Belonging]) -> int | None:
    """On its own lines. None if they give no count."""
    counts = [line.count for line in lines if thing.is_on(line) and line.count is not None]
    return sum(counts) if counts else None


def with_count(
    lines: Sequence[Belonging], thing: Thing, count: int | None, needed: Sequence[Piece]
) -> list[Belonging]:
    """`needed` are the kit's pieces, for typed lines to be matched with. None takes its line away.

    A typed line stays, unless it says that they have more than `count`.
    """
    if thing.kind != MINIATURE:
        count = count or 0
        if _had(thing, list(filter(is_typed, lines)), needed) > count:
            lines = list(_spelt_out(lines, thing, needed))
        count = count - _had(thing, list(filter(is_typed, lines)), needed) or None
    at = next((at for at, line in enumerate(lines) if thing.is_on(line)), len(lines))
    kept = [line for line in lines if not thing.is_on(line)]
    if count is not None:
        kept.insert(at, thing.line(count))
    return kept


def _had(thing: Thing, lines: Sequence[Belonging], needed: Sequence[Piece]) -> int:
    had = copies_had(needed, lines)
    return sum(count for piece, count in had.items() if Thing.of(piece) == thing)


def _spelt_out(
    lines: Sequence[Belonging], thing: Thing, needed: Sequence[Piece]
) -> Iterator[Belonging]:
    """With each typed line that covers this thing as a line for each piece that it covers."""
    for line in lines:
        if is_typed(line) and _had(thing, [line], needed):
            covered = copies_had(needed, [line]).items()
            yield from (Thing.of(piece).line(count) for piece, count in covered if count)
        else:
            yield line
