"""Finding the file behind the name of a design."""

import re
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    Template,
    TemplateNotFound,
)

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import (
    NOWHERE,
    Place,
    Source,
)
from pnpress._internal.read.decoding import read_text
from pnpress._internal.read.files import confine, find_file
from pnpress._internal.read.reading import Reading
from pnpress._internal.render.jinja import deferred
from pnpress._internal.render.jinja.macros import Design
from pnpress._internal.typeset.layout.elements import ORIGIN

FOLDER = "designs"
GIVEN = "--template"  # the name under which a design from the command line is loaded

_NUMBERS: dict[Path, int] = {}  # the same in each build, so that compiled code can be reused
_TAGS = re.compile(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|<!--.*?-->|<[A-Za-z][\w:-]*(?=[\s/>])", re.DOTALL
)


class Library(BaseLoader):
    """A pack's designs, then its theme's, then the base ones. `theme/` and `base/` skip ahead.

    Last come retired macros, which only stored designs call.
    """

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
        self.sources: dict[int, Source] = {}  # the designs read so far
        self._starts: dict[str, Place] = {}
        self._macros: dict[str, tuple[str, Path]] = {}  # those of ours, each as a design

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
        if name not in self._macros:
            hidden = islice(self._found(name), 1, None)
            design.replaces = next((other for other, _ in hidden), None)
        return design

    def get_source(
        self, environment: Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        text, path = self._macros.get(template) or self._file(template)
        return text, str(path), lambda: True

    def _file(self, name: str) -> tuple[str, Path]:
        if not (path := self.path(name)):
            raise TemplateNotFound(name)
        text = read_text(path, Reading())
        number = _NUMBERS.setdefault(path, len(_NUMBERS))
        self.sources[number] = Source(str(path), text.split("\n"))
        self._starts[name] = Place(self.sources[number])
        text = _with_origins(text, number)
        if path.parent in self.shipped and path.suffixes == [".j2"]:
            text, macros = deferred.split(text, number)
            self._macros |= {name: (source, path) for name, source in macros.items()}
        return text, path

    def place(self, origin: str, design: str) -> Place:
        """The line that an element's ORIGIN stands for; failing that, the start of `design`."""
        match = re.fullmatch(r"(\d{1,10}):(\d{1,9})", origin)
        if match and int(match[1]) in self.sources:
            return Place(self.sources[int(match[1])], int(match[2]))
        return self._starts.get(design, NOWHERE)


def _with_origins(text: str, number: int) -> str:
    """A design in which each start tag says which file and line it is from."""
    line, position = 1, 0

    def marked(match: re.Match[str]) -> str:
        nonlocal line, position
        line += text.count("\n", position, match.start())
        position = match.start()
        is_tag = match[0][0] == "<" and match[0][1] != "!"
        return f'{match[0]} {ORIGIN}="{number}:{line}"' if is_tag else match[0]

    return _TAGS.sub(marked, text)
