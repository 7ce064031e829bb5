"""What the readers share: the user's options, and what they have to say."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, Diagnostic, Place, finding


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    sheet: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    theme: str | None = None
    neighbours: tuple[Path, ...] = ()  # other packs that the user named, which one may extend


@dataclass
class Reading:
    options: ReadOptions = field(default_factory=ReadOptions)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    def report(self, code: str, place: Place, message: str, hint: str) -> None:
        self.diagnostics.append(finding(code, place, message, hint))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Carry on after a file that can't be read."""
        try:
            yield
        except BuildError as error:
            self.diagnostics += error.diagnostics
