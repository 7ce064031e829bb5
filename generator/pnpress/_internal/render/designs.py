"""Finding designs, rendering them, and tracing their faults to a line."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import errors

from jinja2 import (
    BaseLoader,
    Environment,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import (
    NOWHERE,
    BuildError,
    Place,
    Source,
    fault,
    quoted,
)
from pnpress._internal.base.limits import Budget
from pnpress._internal.read.decoding import read_text
from pnpress._internal.read.files import confine, find_file
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.macros import Design
from pnpress._internal.render.sandbox import OverBudget, Sandbox
from pnpress._internal.typeset.layout.elements import ORIGIN, DesignError, design_error

FOLDER = "designs"
GIVEN = "--template"  # the name under which a design from the command line is loaded

_TAGS = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->|<[A-Za-z][\w:-]*(?=[\s/>])", re.DOTALL
)
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Library(BaseLoader):
    """A pack's designs, then its theme's, then the base ones. `theme/` and `base/` skip ahead."""

    def __init__(self, folders: Sequence[Path], theme: str, given: Path | None) -> None:
        self.folders, self.given = folders, given
        self.shipped = [bundled.THEMES / theme, bundled.TEMPLATES / "base"]
        self.shipped += [bundled.TEMPLATES / "retired" / each for each in (theme, "base")]
        # The prefix that starts a search at each folder. A pack that is extended has a number.
        self.levels = [
            *(f"--{at}" for at in range(len(folders))),
            "theme",
            "base",
            "--theme",
            "--base",
        ]
        self.sources: list[Source] = []

    def _found(self, name: str) -> Iterator[tuple[str, Path]]:
        """Each file of that name, the one that wins first, with a name that loads just it."""
        level, _, rest = name.partition("/")
        start = 0
        if level in self.levels and rest:
            start, name = self.levels.index(level), rest
        own = [confine(folder / FOLDER, folder, NOWHERE) for folder in self.folders]
        for level, folder in list(zip(self.levels, [*own, *self.shipped], strict=True))[start:]:
            if path := find_file(name, [folder], NOWHERE):
                yield f"{level}/{name}", path

    def path(self, name: str) -> Path | None:
        return self.given if name == GIVEN else next((path for _, path in self._found(name)), None)

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        design = super().load(environment, name, globals)
        assert isinstance(design, Design)
        design.replaces = next((hidden for hidden, _ in islice(self._found(name), 1, None)), None)
        return design

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not (path := self.path(template)):
            raise TemplateNotFound(template)
        text = read_text(path, Reading())
        self.sources.append(Source(str(path), text.split("\n")))
        line, position = 1, 0

        def marked(match: re.Match[str]) -> str:
            nonlocal line, position
            line += text.count("\n", position, match.start())
            position = match.start()
            is_tag = match[0][0] == "<" and match[0][1] != "!"
            return f'{match[0]} {ORIGIN}="{len(self.sources) - 1}:{line}"' if is_tag else match[0]

        return _TAGS.sub(marked, text), str(path), lambda: True

    def place(self, origin: str) -> Place:
        match = re.fullmatch(r"(\d{1,6}):(\d{1,9})", origin)
        if not match or int(match[1]) >= len(self.sources):
            return Place(self.sources[-1]) if self.sources else NOWHERE
        return Place(self.sources[int(match[1])], int(match[2]))

    def explain(self, error: DesignError) -> BuildError:
        problem = error.problem  # a bad value, such as a length, is a fault of the design here
        code = "limit" if problem.code == "limit" else "template"
        return fault(code, self.place(error.origin), problem.cause, problem.hint)


def render(
    sandbox: Sandbox, library: Library, name: str, given: Mapping[str, Any], budget: Budget
) -> str:
    sandbox.allow(budget)
    try:
        return sandbox.get_template(name).render(given)
    except Exception as error:  # a design can raise anything, from ZeroDivisionError on
        raise _explained(error, library, name) from None


def _explained(error: Exception, library: Library, name: str) -> BuildError:
    by_name = {source.name: source for source in library.sources}
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in by_name]
    place = Place(by_name[frames[-1].filename], frames[-1].lineno or 1) if frames else NOWHERE
    if isinstance(error, TemplateSyntaxError) and error.filename in by_name:
        place = Place(by_name[error.filename], error.lineno)
    if place is NOWHERE:
        place = getattr(name, "place", library.place(""))
    if isinstance(error, BuildError):
        [found, *_] = error.diagnostics
        return error if found.file else fault(found.code, place, found.message, found.hint)
    if isinstance(error, TemplateNotFound):
        hint = f"put it in the pack's {FOLDER}/ folder"
        return fault("missing-file", place, f"there is no design {quoted(error.name)}", hint)
    if isinstance(error, OverBudget | RecursionError | MemoryError):
        cause = error if isinstance(error, OverBudget) else "it is nested deeper than the limit"
        return fault("limit", place, f"this design was stopped: {cause}", "check its loops")
    hint = "see docs/templates.md for what a design can use"
    if isinstance(error, TypeError):
        hint = "values from your data are text; for sums, write card.cost | number"
    elif isinstance(error, UndefinedError):
        hint = "check the spelling; " + hint
    return fault("template", place, str(getattr(error, "message", error))[:300], hint)


def parse(markup: str) -> Element:
    """Raises DesignError."""
    if "<!ENTITY" in markup:
        raise design_error(_origin(markup), "designs can't define entities", "remove the DOCTYPE")
    try:
        return fromstring(markup.strip())
    except ParseError as error:
        if _CONTROLS.search(markup):  # they become missing glyphs, reported with their card
            return parse(_CONTROLS.sub("\U0010fffd", markup))
        line, column = error.position
        lines = markup.strip().split("\n")
        before = "\n".join([*lines[: line - 1], lines[line - 1][: column + 16]])
        problem = f"this is not well-formed XML: {errors.messages[error.code]}"
        hint = "close every tag, quote every value, and escape each & and <"
        origin = _origin(before)
        last = list(re.finditer(rf'{ORIGIN}="', before))
        if origin and (below := before.count("\n", last[-1].start())):
            source, _, start = origin.partition(":")
            origin = f"{source}:{int(start) + below}"
        raise design_error(origin, problem, hint) from None


def _origin(markup: str) -> str:
    """That of the last element."""
    origins: list[str] = re.findall(rf' {ORIGIN}="(\d+:\d+)"', markup)
    return origins[-1] if origins else ""
