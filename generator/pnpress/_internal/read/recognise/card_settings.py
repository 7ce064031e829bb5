"""Whether columns called Focus, Zoom, Layout and Card size are settings, or are a game's own."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from pnpress._internal.base.diagnostics import Problem, Text, nearest, quoted
from pnpress._internal.base.framing import parse_focus, parse_zoom
from pnpress._internal.model.fields import Map, field_name
from pnpress._internal.model.formats import CARD_SIZES, parse_card_size
from pnpress._internal.model.pictures import as_written, is_full_art, is_layout, is_nearly_full_art
from pnpress._internal.read.reading import Reading

Row = Mapping[str, object]

_FULL_HEADING = re.compile(r"(?:art|picture|image|photo)_(focus|zoom)")
_PERCENTAGES = re.compile(r"[\[( ]*-?\d[\d.,]* ?%[ ,;]*-?\d[\d.,]* ?%[\]) ]*")
_SHARES = re.compile(r"\W*(0?[.,]\d+|[01])[ ,;]+(0?[.,]\d+|[01])\W*")
_NO_STAT = re.compile(r"[.,%x×]")  # in a zoom


def card_settings(
    rows: Sequence[Row], headings: Iterable[str], has_pictures: bool, has_stats: bool
) -> dict[str, str]:
    """The field that each of these headings fills, if its cells show that it fills one.

    `has_stats` says whether other columns of numbers print, among which a Zoom of 2 would be one.
    """
    found: dict[str, str] = {}
    named: dict[str, list[str]] = {}  # records in YAML may each spell a key their own way
    for heading in headings:
        if match := _FULL_HEADING.fullmatch(field_name(heading)):
            found[heading] = match[1]
        else:
            named.setdefault(field_name(heading), []).append(heading)

    def offer(field: str, test: Callable[[list[str]], bool]) -> None:
        if field in named and field not in found.values() and test(_cells(rows, named[field])):
            found.update(dict.fromkeys(named[field], field))

    offer("focus", lambda cells: _are_points(cells, has_pictures))
    if "focus" in found.values():
        offer("zoom", lambda cells: True)
    elif has_pictures:
        among_stats = has_stats or bool(_cells(rows, named.get("focus", [])))
        offer("zoom", lambda cells: _are_zooms(cells, among_stats))
    offer("layout", lambda cells: any(map(is_full_art, cells)))
    offer("card_size", lambda cells: any(map(_means_a_size, cells)))
    return found


def is_a_setting(field: str, cell: str) -> bool:
    """Whether a cell would do as a focus, a zoom, a layout or a card size."""
    if field == "layout":
        return is_layout(cell)
    parsers = {"focus": parse_focus, "zoom": parse_zoom, "card_size": parse_card_size}
    return _reads(parsers[field], cell)


def has_numbers(rows: Sequence[Row], headings: Collection[str]) -> bool:
    """Whether any of these columns, other than Zoom, holds a number."""
    cells = (
        cell
        for row in rows
        for heading, cell in row.items()
        if heading in headings and field_name(heading) != "zoom"
    )
    return any(isinstance(cell, str) and cell[:1].isdigit() for cell in cells)


def report_near_layouts(rows: Sequence[Row], reading: Reading) -> None:
    """Once for each spelling."""
    seen = set()
    for row in rows:
        for heading, cell in row.items():
            if field_name(heading) == "layout" and isinstance(cell, Text) and cell not in seen:
                seen.add(cell)
                if is_nearly_full_art(cell):
                    message = f"{quoted(cell)} is not a layout, so it prints as a value"
                    reading.report("near-miss", cell.place, message, "did you mean 'full art'?")


def report_other_sizes(cards: Sequence[Map], reading: Reading) -> None:
    """Once, for a column called Card size that holds no size."""
    for card in cards:
        fields = card.get("fields")
        for heading, cell in fields.items() if isinstance(fields, dict) else ():
            if field_name(heading) == "card_size" and isinstance(cell, Text) and cell:
                message = f"{quoted(cell)} is not a card size, so it prints as a value"
                hint = f"use {', '.join(CARD_SIZES)} or a size like 63x88mm; or rename the column"
                reading.report("near-miss", cell.place, message, hint)
                return


def _means_a_size(cell: str) -> bool:
    return _reads(parse_card_size, cell) or nearest(cell, CARD_SIZES) is not None


def _cells(rows: Sequence[Row], headings: Sequence[str]) -> list[str]:
    def words(cell: object) -> str:
        try:
            return as_written(cell)
        except Problem:  # a table of the game's own
            return ""

    return [words(cell) for row in rows for heading in headings if (cell := row.get(heading))]


def _are_points(cells: list[str], has_pictures: bool) -> bool:
    """No stat is two percentages. Words such as Left may be one, unless there is a picture."""
    if any(map(_PERCENTAGES.fullmatch, cells)):
        return True
    points = [cell for cell in cells if _reads(parse_focus, cell)]
    is_plain = any(_is_two_shares(cell) or cell[0].isalpha() for cell in points)
    return has_pictures and is_plain and 2 * len(points) >= len(cells)


def _is_two_shares(cell: str) -> bool:
    return bool(_SHARES.fullmatch(cell) and re.search(r"[.,]\d", cell))


def _are_zooms(cells: list[str], among_stats: bool) -> bool:
    zooms = [cell for cell in cells if _reads(parse_zoom, cell)]
    if any(map(_NO_STAT.search, zooms)):
        return 2 * len(zooms) >= len(cells)
    return bool(cells) and len(zooms) == len(cells) and not among_stats


def _reads(parse: Callable[[str], object], cell: str) -> bool:
    try:
        parse(cell)
    except Problem:
        return False
    return True
