"""How a source was read, as data. It holds as much as was read before any doubt or fault."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Map


@dataclass
class CardTable:
    """The columns of one sheet or file of cards. Those that it does not explain print labelled."""

    name: str
    headings: Sequence[Text]
    rows: Sequence[Map]
    fields: Mapping[str, str]  # by heading, the field of a card that it fills
    picture_folders: Sequence[Path] = ()
    is_of_a_pack: bool = False
    listed: Sequence[Text] = ()  # those to which further rows of a card add
    note: str = ""  # the same, in words


@dataclass
class SheetTop:
    """A lone sheet, and the number of its row of headings: 0 for none, and None while in doubt."""

    rows: Sequence[Sequence[str]]
    is_chosen: bool  # --header-row applies to it
    header_row: int | None = None


@dataclass
class Account:
    """What the readers met that the flags for reading could change."""

    tables: list[CardTable] = field(default_factory=list)
    tops: list[SheetTop] = field(default_factory=list)
    sheets: dict[str, bool] = field(default_factory=dict)  # of a lone file: whether each is hidden
    printed_sheets: Sequence[str] = ()
    has_hidden_cells: bool = False
    may_join_rows: bool = False  # some row has no title, or that of the row above
    legacy_text: bytes = b""  # the last file that is not Unicode
    encoding: str = ""  # what that was read as
    theme: str = ""  # this and `language` are the source's own, whatever the flags say
    language: str = ""
