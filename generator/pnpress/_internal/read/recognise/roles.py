"""Which column of a lone file is the title, the text, the picture and so on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise, takewhile
from pathlib import Path

from pnpress._internal.base.diagnostics import Problem, Text, UsageError, quoted, suggest
from pnpress._internal.model.fields import Map, field_name, fold
from pnpress._internal.model.pictures import CARD_SETTINGS
from pnpress._internal.model.records import OVERFLOWS
from pnpress._internal.read.picture_names import PictureFinder, find_icon
from pnpress._internal.read.recognise import cells
from pnpress._internal.read.recognise.card_settings import card_settings, has_numbers, is_a_setting
from pnpress._internal.read.recognise.headings import (
    ID_HEADINGS,
    LIST_HEADINGS,
    UNIT_HEADINGS,
    USUAL_HEADINGS,
    claims,
    is_usual,
    mentions,
    mentions_title,
    words_of,
)

Roles = dict[str, Text]  # a card's field, and the heading of the column that fills it
Chosen = Iterable[tuple[str, str]]  # what --column gives: a word for a role, and a heading

ROLES = (*USUAL_HEADINGS, *CARD_SETTINGS)
PICTURE_ROLES = ("art", "back_art", "front_art")
PARAGRAPH_ROLES = ("text", "flavour", "back")
_LIST_ROLES = (*PARAGRAPH_ROLES, "type", "cost")  # these may be given as lists of words
# A role has the name of its field, except that users know some of them by other words.
_ROLE_OF_WORD = {"title": "name", "picture": "art", "image": "art", "front": "front_art"}
WORD_FOR_ROLE = {"name": "title", "art": "picture", "card_size": "card size"}
# Pictures come first, since `Back` may hold pictures or text.
_ORDER = tuple(dict.fromkeys(("name", "front_art", "back_art", *USUAL_HEADINGS)))
_FEWEST_ABSENT = 3  # of pictures, for it to be the folder that is wrong, rather than a name


class Column:
    """The filled cells under one heading, and what finds the pictures that they may name."""

    def __init__(self, heading: Text, rows: Sequence[Map], finder: PictureFinder) -> None:
        """`rows` are those that have a cell here."""
        self.heading, self._rows, self._finder = heading, rows, finder
        self.next: Text | None = None  # the heading of the next column that is in use

    @cached_property
    def values(self) -> list[object]:
        return [value for row in self._rows if (value := row.get(self.heading))]

    @cached_property
    def texts(self) -> list[str]:
        """Empty if any value is a list or a mapping."""
        texts = [value for value in self.values if isinstance(value, str)]
        return texts if len(texts) == len(self.values) else []

    @cached_property
    def holds_titles(self) -> bool:
        """A title that is repeated before an empty cell is on a further row, and counts once."""
        titles: list[str] = []
        has_next = False  # the title's first row fills the next column
        for row in self._rows if self.texts else ():
            title = row[self.heading]
            if title and (titles[-1:] != [title] or not has_next or self.next in row):
                titles.append(title)
                has_next = self.next in row
        return cells.are_titles(titles)

    @property
    def is_flat(self) -> bool:
        return bool(self.texts) or not self.values

    @property
    def holds_lists_of_words(self) -> bool:
        """Or an unquoted [[reference]], which validation explains."""
        lists = [value for value in self.values if not isinstance(value, str)]
        return all(
            isinstance(items, list) and not any(isinstance(item, dict) for item in items)
            for items in lists
        )

    @cached_property
    def names_files(self) -> bool:
        return cells.mostly(cells.is_file, self.texts)

    @cached_property
    def has_pictures_here(self) -> bool:
        place = self.heading.place
        return any(self._finder.find(name, place) for name in dict.fromkeys(self.texts))

    @property
    def names_icons(self) -> bool:
        return all(find_icon(name, self._finder) for name in set(self.texts))

    @property
    def names_an_icon(self) -> bool:
        return any(find_icon(name, self._finder) for name in set(self.texts))

    @property
    def holds_colour_codes(self) -> bool:
        return all(map(cells.is_hex_colour, self.texts))


def columns_of(
    headings: Sequence[Text], rows: Sequence[Map], folders: Sequence[Path]
) -> list[Column]:
    having: dict[str, list[Map]] = {heading: [] for heading in headings}
    for row in rows:
        for heading in row:
            having[heading].append(row)
    finder = PictureFinder(folders)
    columns = [Column(heading, having[heading], finder) for heading in headings]
    for column, following in pairwise(column for column in columns if column.values):
        column.next = following.heading
    return columns


def chosen_roles(headings: Sequence[Text], columns: Chosen) -> dict[str, Text | None]:
    """The heading that --column gives to each role that it names; None where it clears one.

    Raises UsageError for a role or a column that does not exist.
    """
    return {
        _role(word): heading_named(wanted, headings) if wanted else None for word, wanted in columns
    }


def heading_named(wanted: str, headings: Sequence[Text]) -> Text:
    """The one that a flag names. Raises UsageError."""
    for heading in headings:
        if heading.casefold() == wanted.casefold():
            return heading
    hint = suggest(wanted, headings, f"the columns are {', '.join(headings)}")
    raise UsageError(f"there is no column {quoted(wanted)}", hint)


def chosen_here(headings: Sequence[Text], columns: Chosen) -> dict[str, Text | None]:
    """As `chosen_roles`, for one of several files or sheets, which need not have every column."""
    here = {"", *(heading.casefold() for heading in headings)}  # "" clears a role in every file
    return chosen_roles(headings, [(r, name) for r, name in columns if name.casefold() in here])


def _role(word: str) -> str:
    """The role that the left side of a --column names."""
    role = _ROLE_OF_WORD.get(field_name(word), field_name(word))
    if role not in ROLES:
        words = ", ".join(WORD_FOR_ROLE.get(role, role) for role in ROLES)
        raise UsageError(f"--column can't set {quoted(word)}", f"it sets {words}")
    return role


def find_roles(
    columns: Sequence[Column],
    chosen: Mapping[str, Text | None],
    spare: Collection[Text],
    has_header: bool,
) -> Roles:
    """By --column, then by headings, then by cells."""
    roles = {role: heading for role, heading in chosen.items() if heading}

    def free() -> list[Column]:
        return [column for column in columns if column.heading not in roles.values()]

    def give(role: str, column: Column | None) -> None:
        if column and role not in roles and role not in chosen:
            roles[role] = column.heading

    for role in _ORDER:
        give(role, _by_heading(role, free()))
    for role, column in _about_pictures(free(), roles):
        give(role, column)
    give("name", _title_by_cells(free()))
    headed = [column for column in free() if column.heading not in spare]
    give("art", next((c for c in headed if c.names_files and c.has_pictures_here), None))
    if "name" not in roles or not has_header:  # otherwise its heading is worth printing
        give("text", next((c for c in free() if cells.mostly(cells.is_prose, c.texts)), None))
    if not roles.keys() & {"text", *PICTURE_ROLES}:  # then something must tell the cards apart
        give("name", _first_words(free()))
    if not chosen.keys() & {"art", "front_art"}:
        _settle_front(roles, [column for column in free() if column.heading not in spare])
    return roles


def _about_pictures(columns: Sequence[Column], roles: Roles) -> list[tuple[str, Column]]:
    """Those that give a picture's focus or zoom, or a card's layout or size."""
    by_heading: dict[str, Column] = {column.heading: column for column in columns}
    if not any(field_name(heading).endswith(CARD_SETTINGS) for heading in by_heading):
        return []
    rows = [Map({column.heading: value}) for column in columns for value in column.values]
    has_pictures = bool(roles.keys() & {"art", "front_art"}) or any(c.names_files for c in columns)
    found = card_settings(rows, by_heading, has_pictures, has_numbers(rows, by_heading))
    return [(role, by_heading[heading]) for heading, role in found.items()]


def _by_heading(role: str, columns: Sequence[Column]) -> Column | None:
    suited = [c for c in columns if role in claims(c.heading) and _suits(role, c)]
    suited.sort(key=lambda column: claims(column.heading)[role])
    if len(suited) > 1 and role == "name":  # `name` may be an id, beside a `title` for players
        suited.sort(key=lambda column: not cells.are_words(column.texts))
        suited.sort(key=lambda column: not column.holds_titles)
    elif len(suited) > 1:
        first, second = (claims(column.heading)[role] for column in suited[:2])
        if first == second and first.loosely:  # `text_fr` and `text_en` both need their labels
            return None
    return next(iter(suited), None)


def _suits(role: str, column: Column) -> bool:
    """Whether a column holds what its heading suggests."""
    texts, usual = column.texts, is_usual(column.heading, role)
    if not column.is_flat:
        return role in _LIST_ROLES and column.holds_lists_of_words
    if not texts:
        return usual
    if role in PICTURE_ROLES:
        return _suits_pictures(role, column, usual)
    match role:
        case "name" if words_of(column.heading) in (("name",), ("title",)):
            return True
        case "name":
            return cells.are_words(texts) and (usual or not cells.mostly(cells.is_sentence, texts))
        case "copies":
            return usual or all(map(cells.count_in, texts))
        case "icon":
            return column.names_icons
        case "colour":
            return column.holds_colour_codes
        case "flavour" if not usual:
            return cells.mostly(cells.has_letters, texts)
    return not column.names_files


def _suits_pictures(role: str, column: Column, usual: bool) -> bool:
    """One or two that are missing are reported card by card, as are missing fronts."""
    if not column.names_files:  # they may be named without their suffixes
        return usual and column.has_pictures_here
    if role == "front_art" or (usual and len(set(column.texts)) < _FEWEST_ABSENT):
        return True
    return column.has_pictures_here


def _title_by_cells(columns: Sequence[Column]) -> Column | None:
    """The first of distinct words, unless another has a heading like `Spell name`.

    Words after a column of sentences are more likely an answer than a title.
    """
    before_prose = takewhile(
        lambda column: not cells.mostly(cells.is_sentence, column.texts), columns
    )
    named = (column for column in columns if mentions_title(column.heading))
    titles = (
        column
        for column in chain(named, before_prose)
        if not mentions(column.heading, ID_HEADINGS) and column.holds_titles
    )
    first = next(titles, None)
    if first and mentions(first.heading, LIST_HEADINGS):
        return next((column for column in titles if _has_several(column, first)), first)
    return first


def _has_several(units: Column, items: Column) -> bool:
    """As when each `Unit` is named only beside the first of its weapons."""
    return mentions(units.heading, UNIT_HEADINGS) and len(units.values) < len(items.values)


def _first_words(columns: Sequence[Column]) -> Column | None:
    """Or, failing words, the first that holds any text. An id is the title only if it is alone."""
    flat = [column for column in columns if column.texts and not column.names_files]
    if len(columns) > 1:
        flat = [column for column in flat if not mentions(column.heading, ID_HEADINGS)]
    return min(flat, key=lambda column: not cells.are_words(column.texts), default=None)


def _settle_front(roles: Roles, others: Sequence[Column]) -> None:
    """A picture with nothing to print around it is a finished card; with values, it is not."""
    has_values = bool(roles.keys() & {"type", "cost", "text", "flavour", *CARD_SETTINGS}) or any(
        column.values and not column.names_files and not mentions(column.heading, ID_HEADINGS)
        for column in others
    )
    if "front_art" in roles and "art" not in roles and has_values:
        roles["art"] = roles.pop("front_art")
    elif "art" in roles and not roles.keys() & {"name", "front_art"} and not has_values:
        roles["front_art"] = roles.pop("art")


def could_fill(role: str, column: Column) -> bool:
    """Whether --column could sensibly give it that role: at least one of its cells would do."""
    if not column.is_flat:
        return role in _LIST_ROLES and column.holds_lists_of_words
    if role in PICTURE_ROLES:
        return any(map(cells.is_picture, column.texts)) or column.has_pictures_here
    if role in CARD_SETTINGS:
        return any(is_a_setting(role, cell) for cell in column.texts)
    match role:
        case "copies":
            return any(map(cells.count_in, column.texts))
        case "icon":
            return column.names_an_icon
        case "colour":
            return any(map(cells.is_hex_colour, column.texts))
        case "back":  # where a picture's name means that picture
            return not all(map(cells.is_picture, column.texts))
        case "overflow":
            return any(fold(cell) in OVERFLOWS for cell in column.texts)
    return bool(column.texts)


def why_withheld(column: Column) -> Problem | None:
    """For a column with no role whose cells are for a program, and not for a player."""
    heading = column.heading
    if not column.texts:
        return None
    to_hide = f'add --hide "{heading}" to leave it out without this warning'
    if column.holds_colour_codes:
        hint = f'add --column "colour={heading}" to colour the cards by it, or {to_hide}'
        return Problem("unread", "it holds colour codes", hint)
    if not column.names_files:
        return None
    if column.has_pictures_here:
        hint = f'add --column "picture={heading}" to print its pictures, or {to_hide}'
        return Problem("unread", "the cards have another picture", hint)
    if cells.mostly(cells.is_picture, column.texts):
        hint = f"save them beside this file, name their folder with --pictures, or {to_hide}"
        return Problem("unread", "none of its pictures is here", hint)
    return Problem("unread", "it holds the names of files or web pages", to_hide)
