"""Dice, the rolls that a table row covers, and exact odds."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, product

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Problem, quoted

_DICE = re.compile(r"(\d{0,6})d(\d{1,6}|%)(?:([-+])(\d{1,3}))?", re.ASCII)
_DASHES = str.maketrans("–—−‐‑", "-----")
_DATE = re.compile(
    r"\d+[-/. ](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|[a-z]{3}-\d+$|\d+[-/.]\d+[-/.]\d+"
)
_OPEN = 10**9  # the end of a span that has none, as in 7+


@dataclass(frozen=True)
class Dice:
    """Like dice added together, such as 2D6+1."""

    count: int
    sides: int
    bonus: int = 0

    @cached_property
    def ways(self) -> dict[int, int]:
        """Each possible result, in order, with the number of ways to roll it."""
        if self.sides in (66, 666):  # D6s read as digits
            faces = product("123456", repeat=len(str(self.sides)))
            return {int("".join(digits)) + self.bonus: 1 for digits in faces}
        counts = [1]
        for _ in range(self.count):
            sums = [0] * self.sides + list(accumulate(counts + [0] * (self.sides - 1)))
            counts = [high - low for low, high in zip(sums, sums[self.sides :], strict=False)]
        return dict(enumerate(counts, self.count + self.bonus))

    @property
    def total(self) -> int:
        """The number of equally likely throws."""
        return sum(self.ways.values())

    def __str__(self) -> str:
        count = self.count if self.count > 1 else ""
        return f"{count}D{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


def parse_dice(text: str) -> Dice:
    match = _DICE.fullmatch("".join(text.lower().translate(_DASHES).split()))
    if not match:
        raise Problem(
            "bad-value", f"{quoted(text)} is not dice", "write it like D6, 2D6, D66 or D6+1"
        )
    count, sides = int(match[1] or 1), 100 if match[2] == "%" else int(match[2])
    if sides in (66, 666) and count != 1:
        raise Problem(
            "bad-value", f"{quoted(text)} adds dice that are read as digits", f"write D{sides}"
        )
    within = 1 <= count <= limits.DICE and 2 <= sides <= limits.DIE_SIDES
    if not within or count * sides > limits.DICE_TOTAL:
        raise Problem(
            "bad-value",
            f"{quoted(text)} is outside the limit",
            f"use 1 to {limits.DICE} dice of 2 to {limits.DIE_SIDES} sides "
            f"that total at most {limits.DICE_TOTAL}",
        )
    return Dice(count, sides, int(match[3] + match[4]) if match[3] else 0)


@dataclass(frozen=True)
class Roll:
    """The results that one row answers to, as inclusive spans."""

    spans: tuple[tuple[int, int], ...]
    text: str

    def __contains__(self, result: int) -> bool:
        return any(low <= result <= high for low, high in self.spans)

    @property
    def ends(self) -> list[int]:
        """The numbers that were written."""
        return [end for span in self.spans for end in span if abs(end) != _OPEN]

    def ways(self, dice: Dice) -> int:
        """How many throws of the dice give one of its results."""
        return sum(ways for result, ways in dice.ways.items() if result in self)

    def __str__(self) -> str:
        return re.sub(r"(?<=\d)\s*-\s*(?=\d)", "–", self.text)


def parse_roll(text: str) -> Roll:
    plain = " ".join(text.lower().translate(_DASHES).split())
    if _DATE.match(plain):
        raise Problem(
            "bad-value",
            f"{quoted(text)} looks like a roll that a spreadsheet turned into a date",
            "format the column as Text and type the roll again",
        )
    if len(plain) > 200:
        raise Problem(
            "bad-value", f"{quoted(text)} is too long for a roll", "write it like 4, 2-6 or 7+"
        )
    return Roll(tuple(_span(part.strip(), text) for part in plain.split(",")), str(text))


def _span(part: str, text: str) -> tuple[int, int]:
    """One part of a roll, between its commas. `text` is the whole roll, for messages."""

    def number(digits: str) -> int:
        return 100 if digits == "00" else int(digits)  # as percentile dice show it

    figure = r"(-?[0-9]{1,6})"
    if match := re.fullmatch(rf"{figure}(?:\.0)?(?: ?(?:-|to) ?{figure})?", part):
        low, high = number(match[1]), number(match[2] or match[1])
        if low > high:
            raise Problem("bad-value", f"{quoted(text)} runs backwards", f"write {high}-{low}")
        return low, high
    if match := re.fullmatch(rf"{figure} ?(?:\+|or more|or higher)|(?:>=|≥) ?{figure}", part):
        return number(match[1] or match[2]), _OPEN
    if match := re.fullmatch(rf"{figure} (?:or less|or lower)|(?:<=|≤) ?{figure}", part):
        return -_OPEN, number(match[1] or match[2])
    raise Problem(
        "bad-value", f"{quoted(text)} is not a roll", "write it like 4, 2-6, 7+ or 3 or less"
    )


def show_results(results: list[int]) -> str:
    """Sorted results as `2-4, 9`."""
    runs: list[list[int]] = []
    for result in results:
        if runs and runs[-1][1] == result - 1:
            runs[-1][1] = result
        else:
            runs.append([result, result])
    return ", ".join(str(low) if low == high else f"{low}-{high}" for low, high in runs)


def add_ways(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    """The ways to reach each sum of two independent amounts."""
    sums: Counter[int] = Counter()
    for (a, a_ways), (b, b_ways) in product(first.items(), second.items()):
        sums[a + b] += a_ways * b_ways
    return dict(sums)
