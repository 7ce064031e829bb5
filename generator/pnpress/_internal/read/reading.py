"""What the readers share: the user's options, and what they have to say."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base.diagnostics import BuildError, Diagnostic, Place, Problem, Text, finding
from pnpress._internal.read.account import Account
from pnpress._internal.read.files import read_bytes


@dataclass(frozen=True)
class ReadOptions:
    """The flags that change how a source is read."""

    encoding: str | None = None
    sheets: tuple[str, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()  # roles and headings, as typed; the last holds
    theme: str | None = None
    neighbours: tuple[Path, ...] = ()  # other packs that the user named, which one may extend
    hide: tuple[str, ...] = ()  # headings of columns that are not to print
    labelled: tuple[str, ...] = ()  # and of those that are to have no role
    header_row: int | None = None  # from 1; 0 if the sheet has no headings
    hidden: str | None = None  # "print" or "skip", for hidden rows and columns
    rows: str | None = None  # "join" or "separate", for rows that may continue a card
    has_own_design: bool = False  # which takes each row with a title for a card of its own
    pictures: Path | None = None  # a folder that the user named, besides the pack's own
    language: str = ""  # the tag of the edition that is wanted

    def hides(self, heading: str) -> bool:
        """Whether --hide names that column."""
        return heading.casefold() in map(str.casefold, self.hide)

    def labels(self, heading: str) -> bool:
        """Whether --labelled names that column."""
        return heading.casefold() in map(str.casefold, self.labelled)


class TranslatedCell(NamedTuple):
    """What stands under `Text (fr)`, and what stands under `Text`, which may be empty."""

    source: Text
    words: Text
    language: str


@dataclass
class Reading:
    """One pass over a source, which gathers its findings and notes."""

    options: ReadOptions = field(default_factory=ReadOptions)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # how the files were read
    account: Account = field(default_factory=Account)  # the same, for a program
    unread: list[str] = field(default_factory=list)  # text that was lost, and may define names
    card_headings: list[Text] = field(default_factory=list)  # of every file of cards so far
    withheld: dict[Text, Problem] = field(default_factory=dict)  # as in `Game`
    downloads: dict[Path, bytes] = field(default_factory=dict)  # files from a link, on no disk
    # For an edition: its cells, the workbooks that have sheets for it, every language that was met,
    # and by place and filled text, what each text was before its named values were filled in.
    translated_cells: list[TranslatedCell] = field(default_factory=list)
    translated_workbooks: list[Path] = field(default_factory=list)
    languages: dict[str, None] = field(default_factory=dict)
    unfilled: dict[tuple[Place, str], Text] = field(default_factory=dict)

    def bytes_of(self, file: Path) -> bytes:
        return self.downloads[file] if file in self.downloads else read_bytes(file)

    def folder_of(self, file: Path) -> Path | None:
        """Where the files that it names lie. A download has no folder, so it can name none."""
        return None if file in self.downloads else file.parent

    def report(self, code: str, place: Place, message: str, hint: str) -> None:
        self.diagnostics.append(finding(code, place, message, hint))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Carry on after a file that can't be read."""
        try:
            yield
        except BuildError as error:
            self.diagnostics += error.diagnostics
