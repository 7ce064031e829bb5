"""A design's markup as elements, and its faults as findings at the design's line."""

import re
import traceback
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import errors

from jinja2 import TemplateNotFound, TemplateSyntaxError, UndefinedError

from pnpress._internal.base.diagnostics import (
    NOWHERE,
    BuildError,
    Diagnostic,
    Place,
    Problem,
    quoted,
)
from pnpress._internal.model.fields import place_of
from pnpress._internal.render.jinja.library import FOLDER, Library
from pnpress._internal.render.jinja.sandbox import OverBudget
from pnpress._internal.typeset.layout.elements import ORIGIN, DesignError, design_error

_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ORIGINS = re.compile(rf' {ORIGIN}="(\d+):(\d+)"')
_MANUAL = "see docs/templates.md for what a design can use"


def parse(markup: str) -> Element:
    """Raises DesignError."""
    markup = str.strip(markup).replace("&shy;", "\u00ad")  # XML itself has no such entity
    if "<!ENTITY" in markup:
        raise design_error(_origin(markup), "designs can't define entities", "remove the DOCTYPE")
    try:
        return fromstring(markup)
    except ParseError as error:
        if _CONTROLS.search(markup):  # they become missing glyphs, reported with their card
            return parse(_CONTROLS.sub("\U0010fffd", markup))
        line, column = error.position
        lines = markup.split("\n")
        before = "\n".join([*lines[: line - 1], "".join(lines[line - 1 : line])[: column + 16]])
        cause = f"this is not well-formed XML: {errors.messages[error.code]}"
        hint = "close every tag, quote every value, and escape each & and <"
        raise design_error(_origin(before), cause, hint) from None


def _origin(markup: str) -> str:
    """Of the place where some markup ends: that of its last element, and the lines since."""
    if not (origins := list(_ORIGINS.finditer(markup))):
        return ""
    last = origins[-1]
    below = markup.count("\n", last.start())
    return f"{last[1]}:{int(last[2]) + below}"


def explain(error: Exception, library: Library, design: str) -> list[Diagnostic]:
    """For anything that running `design`, or laying it out, has raised."""
    if isinstance(error, BuildError) and error.diagnostics[0].file:
        return error.diagnostics
    if isinstance(error, DesignError):
        return [_problem(error.problem).at(library.place(error.origin, design))]
    place = _raised_at(error, library)
    if place is NOWHERE:  # the design was never reached, so whatever named it is at fault
        place = place_of(design, library.place("", design))
    return [_problem(error).at(place)]


def _raised_at(error: Exception, library: Library) -> Place:
    by_name = {source.name: source for source in library.sources.values()}
    if isinstance(error, TemplateSyntaxError) and error.filename in by_name:
        return Place(by_name[error.filename], error.lineno)
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in by_name]
    return Place(by_name[frames[-1].filename], frames[-1].lineno or 1) if frames else NOWHERE


def _problem(error: Exception) -> Problem:
    match error:
        case Problem():  # a bad value, such as a length, is a fault of the design here
            return Problem(
                "limit" if error.code == "limit" else "template", error.cause, error.hint
            )
        case BuildError(diagnostics=[found, *_]):
            return Problem(found.code, found.message, found.hint)
        case TemplateNotFound():
            hint = f"put it in the pack's {FOLDER}/ folder"
            return Problem("missing-file", f"there is no design {quoted(error.name)}", hint)
        case OverBudget():
            return Problem("limit", f"this design was stopped: {error}", "check its loops")
        case RecursionError() | MemoryError():
            cause = "this design was stopped: it is nested deeper than the limit"
            return Problem("limit", cause, "check its loops, and flatten it")
        case TypeError():
            hint = "values from your data are text; for sums, write card.cost | number"
        case UndefinedError():
            hint = f"check the spelling; {_MANUAL}"
        case _:
            hint = _MANUAL
    return Problem("template", str(getattr(error, "message", error))[:300], hint)
