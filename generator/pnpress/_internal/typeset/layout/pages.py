"""A document's page, while it is being filled and once it is done."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pnpress._internal.typeset.layout.bands import height_of, stacked
from pnpress._internal.typeset.layout.flowing import is_a_joint
from pnpress._internal.typeset.layout.fragments import Bands, Nodes

_MOST_OPENED = 16  # points, for each joint


class Page(NamedTuple):
    """What a document puts on one page."""

    nodes: Nodes = ()
    heading: str = ""  # for its running head
    whole: bool = False  # drawn by a <page>, so it takes no running head or number
    last: bool = False  # stays at the end when the booklet is padded
    margin: float = 0  # at its left


class Strip(NamedTuple):
    """The columns of one section on one page."""

    top: float
    lefts: list[float]
    columns: list[Bands]
    is_indexed: bool = False
    keeps_next: bool = False

    @property
    def height(self) -> float:
        return max(map(height_of, self.columns), default=0)

    def nodes(self) -> Nodes:
        placed = zip(self.lefts, self.columns, strict=False)
        return tuple(node for left, column in placed for node in stacked(column, left, self.top))


@dataclass
class Draft:
    """A page that is still being filled."""

    page: Page
    y: float  # how far down it is filled
    runs_on: bool = False  # to the next page, under the same heading
    strips: list[Strip] = field(default_factory=list)

    def add(self, strip: Strip) -> None:
        self.strips.append(strip)
        self.y = strip.top + strip.height

    def nodes(self, only_indexed: bool = False) -> Nodes:
        wanted = (strip for strip in self.strips if strip.is_indexed or not only_indexed)
        return tuple(node for strip in wanted for node in strip.nodes())

    def finished(self, bottom: float) -> Page:
        """Its joints are opened so that its columns end level, and at the foot if it runs on."""
        within = [len(_joints(max(s.columns, key=height_of, default=[]))) for s in self.strips]
        between = [not strip.keeps_next for strip in self.strips[:-1]]
        count = sum(within) + sum(between)
        spare = max(0, bottom - self.y) if self.runs_on else 0
        extra = min(spare / count, _MOST_OPENED) if count else 0
        nodes: Nodes = ()
        drop = 0.0
        for strip, joints, is_parted in zip(self.strips, within, [*between, False], strict=False):
            height = strip.height + joints * extra
            columns = [_opened(column, height, extra) for column in strip.columns]
            nodes += strip._replace(top=strip.top + drop, columns=columns).nodes()
            drop += (joints + is_parted) * extra
        return self.page._replace(nodes=nodes)


def _joints(column: Bands) -> list[int]:
    return [at for at in range(1, len(column)) if is_a_joint(column, at)]


def _opened(column: Bands, height: float, usual: float) -> Bands:
    """To that height; or, if it is too short to reach it, by as much as the rest of its page."""
    if not (joints := _joints(column)):
        return column
    extra = (height - height_of(column)) / len(joints)
    if extra > _MOST_OPENED + 1e-6:
        extra = usual
    opened = list(column)
    for at in joints:
        opened[at] = column[at]._replace(gap=column[at].gap + extra)
    return opened
