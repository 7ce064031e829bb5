"""Our own macros are compiled when they are first called. A deck calls about a third of them.

An author's are compiled with their file, so that a slip in any of them is reported.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from jinja2 import pass_context
from jinja2.runtime import Context

from pnpress._internal.render.jinja.sources import Macro

FILTER = "_deferred"

_MACRO_TAG = re.compile(r"\{% macro (\w+)|\{%-? endmacro %\}")  # as our files write them


class Split(NamedTuple):
    """A file with its macros taken out. Everything is still on the line that it was."""

    rest: str  # with a stand-in for each
    macros: dict[str, str]  # each as a design of its own, by that design's name


def split(source: str, file: int) -> Split:
    """`file` is its number."""
    rest: list[str] = []
    macros, position = {}, 0
    for name, start, end in _outer_macros(source):
        design = f"--{file}:{name}"
        macros[design] = "\n" * source.count("\n", 0, start) + source[start:end]
        lines = "\n" * source.count("\n", start, end)
        rest += source[position:start], f'{{% set {name} = "{design}" | {FILTER} {lines}%}}'
        position = end
    return Split("".join([*rest, source[position:]]), macros)


def _outer_macros(source: str) -> Iterator[tuple[str, int, int]]:
    unclosed = []
    for tag in _MACRO_TAG.finditer(source):
        if tag[1]:
            unclosed.append(tag)
            continue
        opening = unclosed.pop()
        if not unclosed:
            yield opening[1], opening.start(), tag.end()


@pass_context
def stand_in(file: Context, design: str) -> Macro:
    return Macro.deferred(partial(_defined, file, design))


def _defined(file: Context, design: str) -> Macro:
    """In its file's own context, so that it sees all that it would have there."""
    name = design.partition(":")[2]
    known = file.vars[name]
    for _ in file.environment.get_template(design).root_render_func(file):
        pass  # it prints only blank lines
    macro: Macro = file.vars[name]
    file.vars[name] = known  # the sandbox remembers results under the stand-in
    return macro
