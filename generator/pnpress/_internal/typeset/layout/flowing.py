"""Sharing a section's bands among the columns of its pages."""

from bisect import bisect_right
from typing import NamedTuple

from pnpress._internal.typeset.layout.bands import WIDE_GAP, height_of, take
from pnpress._internal.typeset.layout.fragments import Bands

_LEANING = 24  # points
_MOST_HELD_BACK = 0.2  # of a column's height, so that the next page does not start lopsided


class Room(NamedTuple):
    """The columns that are free on one page."""

    count_across: int
    height: float
    is_whole_page: bool  # so something must go there


class Flow(NamedTuple):
    """A section's bands, and the numbers of those that must start a column."""

    bands: Bands
    breaks: list[int]

    def on_page(self, start: int, room: Room) -> tuple[list[Bands], int]:
        """The columns from `start` on, as level as may be, and where the rest begin."""
        columns, end = self._fill(start, len(self.bands), room)
        if end < len(self.bands) and (earlier := self._before_lopsided_end(start, end, room)) < end:
            columns, end = self._fill(start, earlier, room)
        if room.count_across > 1:
            columns = self._balanced(start, end, room) or columns
        return columns, end

    def _fill(self, start: int, stop: int, room: Room) -> tuple[list[Bands], int]:
        columns: list[Bands] = []
        while start < stop and len(columns) < room.count_across:
            later = bisect_right(self.breaks, start)
            forced = self.breaks[later] if later < len(self.breaks) else stop
            column, start = take(
                self.bands, start, room.height, room.is_whole_page, min(stop, forced)
            )
            columns.append(column)
        return columns, start

    def _balanced(self, start: int, stop: int, room: Room) -> list[Bands] | None:
        """Those bands in columns as even as their breaks allow."""
        low, high, best = 0.0, room.height, None
        while high - low > 1:
            middle = (low + high) / 2
            columns, end = self._fill(start, stop, Room(room.count_across, middle, False))
            if end == stop:
                best, high = columns, middle
            else:
                low = middle
        # Where it costs little height, the first columns are the longer ones.
        roomier = Room(room.count_across, min(room.height, high + _LEANING), False)
        leaning, _ = self._fill(start, stop, roomier)
        return leaning if best and len(leaning) == len(best) and _leans(best) else best

    def _before_lopsided_end(self, start: int, end: int, room: Room) -> int:
        """If only one block is left for the next page's columns, the one before goes with it."""
        bands = self.bands
        is_last = all(bands[at].keep for at in range(end, len(bands) - 1))
        if room.count_across == 1 or not is_last or end in self.breaks:
            return end
        height = 0.0
        for at in range(end - 1, start, -1):
            height += bands[at].height + bands[at].gap
            if height > room.height * _MOST_HELD_BACK:
                break
            if is_a_joint(bands, at):
                return at
        return end


def _leans(columns: list[Bands]) -> bool:
    """Whether the last is clearly longer than the first."""
    return height_of(columns[-1]) > height_of(columns[0]) + _LEANING


def is_a_joint(bands: Bands, at: int) -> bool:
    """Whether a band starts something new, and does not just follow its heading."""
    return bands[at].gap >= WIDE_GAP and not bands[at - 1].keep
