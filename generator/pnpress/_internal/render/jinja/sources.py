"""Strings that remember which of the author's texts they were made from.

They are equal to the plain strings, so a design can't tell the difference. What it prints can.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple, TypeVar, cast

import markupsafe
from jinja2 import runtime
from markupsafe import Markup

from pnpress._internal.base.diagnostics import NOWHERE, Text

T = TypeVar("T")


class Derived(str):
    """Text that a design worked out from an author's, as by changing its case."""

    made_from: Sequence[object] = ()


class Printed(Markup):
    """Markup that holds an author's text."""

    parts: Sequence[str] = ()  # the strings that were joined to make it, if it was
    made_from: Sequence[object] = ()  # otherwise, what the whole of it comes from


class Span(NamedTuple):
    """Where in some markup an author's text printed."""

    start: int
    end: int
    text: Text


_TRACED = (Text, Derived, Printed)
# Steps back to sources, for one rendering. Past them, a flaw is reported at its record.
_MOST_FOLLOWED = 5_000_000


def derived(result: T, operands: Sequence[object]) -> T:
    """`result`, with the sources of its operands if it is a new string and they have any."""
    kind = type(result)
    is_new = kind is str or kind is Markup or (kind is Printed and not vars(result))
    if not is_new:
        return result
    for operand in operands:
        if isinstance(operand, _TRACED):
            traced = Derived(result) if kind is str else str.__new__(Printed, result)
            traced.made_from = operands
            return cast("T", traced)
    return result


def joined(parts: list[str]) -> str:
    """The output of a design, or of one of its macros."""
    whole = "".join(parts)
    if Printed not in map(type, parts):
        return whole
    parts = list(filter(None, parts))  # so that parts are never more than characters
    if len(parts) == 1:
        return parts[0]
    printed = str.__new__(Printed, whole)
    printed.parts = parts
    return printed


def spans(markup: str) -> Iterator[Span]:
    """In order. Several texts have the same span where they were worked into one string."""
    waiting, start = [markup], 0
    allowance = repeat(True, _MOST_FOLLOWED)
    while waiting:
        part = waiting.pop()
        if type(part) is Printed and part.parts:
            waiting += reversed(part.parts)
            continue
        end = start + len(part)
        if type(part) is Printed:
            yield from (Span(start, end, text) for text in _texts(part, allowance))
        start = end


def with_insertions(markup: str, insertions: Sequence[tuple[int, str]]) -> str:
    """With more markup at some offsets, which are in order. Every text keeps its source."""
    if not insertions:
        return markup
    parts: list[str] = []
    waiting, due, start = [markup], list(reversed(insertions)), 0
    while waiting:
        part = waiting.pop()
        end = start + len(part)
        if not due or due[-1][0] > end:
            parts.append(part)
        elif type(part) is Printed and part.parts:
            waiting += reversed(part.parts)
            continue
        else:
            whole, cut = str.__str__(part), 0
            pieces: list[str] = []
            while due and due[-1][0] <= end:
                offset, added = due.pop()
                pieces += whole[cut : offset - start], added
                cut = offset - start
            parts.append(derived(Markup("".join([*pieces, whole[cut:]])), (part,)))
        start = end
    return joined(parts)


def _texts(printed: Printed, allowance: Iterator[bool]) -> Iterator[Text]:
    """Not recursive: a loop in a design may derive a string from itself many times over.

    Each step takes one from `allowance`, which all the spans of a rendering share.
    """
    waiting: list[object] = [printed]
    seen = set()
    while len(waiting) > 0 and next(allowance, False):
        value = waiting.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, Text) and value.place is not NOWHERE:
            yield value
        elif isinstance(value, Derived | Printed):
            waiting += reversed([*getattr(value, "parts", ()), *value.made_from])


def escape(value: object) -> str:
    if type(value) is Printed or type(value) is Markup:
        return value
    if type(value) is int or type(value) is float:
        return str(value)
    if not isinstance(value, _TRACED):
        return markupsafe.escape(value)
    printed = str.__new__(Printed, markupsafe.escape(value))
    printed.made_from = (value,)
    return printed


def _as_markup(value: str = "") -> Markup:
    return value if type(value) is Printed else Markup(value)


class Macro(runtime.Macro):
    """Jinja's, but for keeping the sources of what it prints."""

    @classmethod
    def deferred(cls, define: Callable[[], "Macro"]) -> "Macro":
        """One that becomes what `define` gives, as soon as anything about it is asked."""
        macro = cls.__new__(cls)
        vars(macro)["_define"] = define
        return macro

    def __getattr__(self, name: str) -> Any:
        if "_define" not in vars(self):
            raise AttributeError(name)
        self.__dict__ = vars(self._define())
        return getattr(self, name)

    def _invoke(self, arguments: list[Any], autoescape: bool) -> str:
        output: str = self._func(*arguments)
        return _as_markup(output) if autoescape else output


# Compiled designs use these in place of Jinja's own, which give back plain Markup.
RUNTIME = {
    "escape": escape,
    "Markup": _as_markup,
    "Macro": Macro,
    "markup_join": lambda operands: derived(runtime.markup_join(operands), operands),
}
