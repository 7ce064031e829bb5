"""Dials: a wheel of values that turns behind a window."""

import re
from typing import Annotated

from pydantic import BeforeValidator

from pnpress._internal.base.diagnostics import Problem, Text, quoted
from pnpress._internal.base.lengths import MM
from pnpress._internal.model.fields import Length, Rich, Words, items_of, place_of
from pnpress._internal.model.records import Counted

MOST_VALUES = 200  # more than a dial on A3 holds

_MINUS = "−"
_NUMBER = r"([-+−–]?)([0-9]{1,9})"
_RANGE = re.compile(
    rf"{_NUMBER} ?(?:[-‐‑–—−…]|\.\.\.?|to) ?{_NUMBER}(?: (?:by|step|in steps of) ([0-9]{{1,9}}))?"
)
# What a spreadsheet makes of 1-10: 10-Jan, Jan-10, 01/10/2026, or January 10, 2026.
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = re.compile(
    rf"(?:[a-z]+day, )?(?:\d+[-/. ]+{_MONTH}|{_MONTH}[-/. ]\d+|\d+[-/.]\d+(?=[-/.]))"
    r"(?:[-/., ]+\d+)?(?:[ t][\d:]+)?"
)


def _plain(value: object) -> str:
    return " ".join(value.lower().split()) if isinstance(value, str) else ""


def _require_few_enough(count: int) -> None:
    if count > MOST_VALUES:
        cause = f"{count} are more than the limit of {MOST_VALUES}"
        raise Problem("bad-value", cause, "use one dial for the tens and another for the units")


def _signed(sign: str, digits: str) -> int:
    return int(digits) if sign in ("", "+") else -int(digits)


def _counted_out(written: object, match: re.Match[str]) -> list[Text]:
    """Each number of a range, up or down. They have plus signs if either end has one."""
    first, last = _signed(match[1], match[2]), _signed(match[3], match[4])
    step = int(match[5] or 1)
    if not step or (last - first) % step:
        cause = f"{quoted(written)} never reaches {last}"
        raise Problem("bad-value", cause, "change its step, or its end")
    numbers = range(first, last + 1, step) if first <= last else range(first, last - 1, -step)
    _require_few_enough(len(numbers))
    plus = "+" if "+" in (match[1], match[3]) else ""
    words = (f"{plus}{n}" if n > 0 else str(n).replace("-", _MINUS) for n in numbers)
    return [Text(word, place_of(written)) for word in words]


def _values(given: object) -> object:
    """A list, in which a lone range is counted out. Several, as in `1-2, 3-4`, are values."""
    if _DATE.fullmatch(_plain(given)):
        cause = f"{quoted(given)} looks like a range that a spreadsheet turned into a date"
        raise Problem("bad-value", cause, "write it like 1 to 10")
    items = items_of(given)
    values = list(items) if isinstance(items, list | tuple) else [items]
    matches = (_RANGE.fullmatch(_plain(value)) for value in values)
    ranges = [(at, match) for at, match in enumerate(matches) if match]
    if len(ranges) == 1:
        [(at, match)] = ranges
        values[at : at + 1] = _counted_out(values[at], match)
    if len(values) < 2:
        cause = "a dial needs two or more"
        raise Problem("bad-value", cause, "give a range, like 0 to 10, or a list with commas")
    _require_few_enough(len(values))
    return values


class Dial(Counted):
    # A counter in two parts, for wounds or rounds. Its size is the diameter of the larger.
    kind = "dial"
    gives_way = True
    values: Annotated[tuple[Rich, ...], BeforeValidator(_values)]
    size: Length = 50 * MM
    label: Words | None = None
