"""XLSX, XLS and ODS."""

import datetime
import io
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from python_calamine import CalamineWorkbook, SheetTypeEnum

from pnpress._diagnostics import BuildError, fault, file_place
from pnpress._load.files import read_bytes
from pnpress._load.grids import Grid
from pnpress._load.workbook_survey import Survey, survey


def read_workbook(path: Path) -> list[Grid]:
    """Every sheet that holds something."""
    data = read_bytes(path)
    try:
        surveys = survey(data, file_place(path))
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (BuildError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the Rust reader is no Exception
        message = f"this is not a workbook that can be read ({str(error)[:80]})"
        hint = "open it in your spreadsheet program, remove any password, and save it again"
        raise fault("unreadable", file_place(path), message, hint) from None
    grids = (_grid(path, name, rows, surveys.get(name, Survey())) for name, rows in sheets.items())
    return [grid for grid in grids if any(map(any, grid.rows))]


def _grid(path: Path, name: str, values: Sequence[Sequence[object]], found: Survey) -> Grid:
    grid = Grid(str(path), [], name, found.flaws)
    for row, cells in enumerate(values):
        grid.rows.append([])
        for column, value in enumerate(cells):
            if isinstance(value, datetime.date):
                grid.dates.add((row, column))
            grid.rows[-1].append(_as_shown(value, found.formats.get((row, column), "")))
    return grid


def _as_shown(value: object, number_format: str) -> str:
    if isinstance(value, str):
        lines = re.sub(r"_x000D_\n?|\r\n?|[\x0b\x0c]", "\n", value)
        return unicodedata.normalize("NFC", lines).strip()
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, number_format)
    if isinstance(value, datetime.time):
        value = datetime.timedelta(hours=value.hour, minutes=value.minute, seconds=value.second)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value).removesuffix(" 00:00:00")


def _number(value: float, number_format: str) -> str:
    """Keep what a format adds to the meaning: percent, leading zeros, a sign or a unit."""
    sections = number_format.split(";")
    section = sections[2 if value == 0 and len(sections) > 2 else 0]
    section = re.sub(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].", lambda m: m[1] or "", section)
    literal = r'((?:"[^"]*"|\\.|[^0#?.,"\\])*)'
    match = re.fullmatch(rf"{literal}[#,]*(0*)(?:\.[0#]*)?{literal}", section)
    if not match or not re.search("[0#]", section):
        return f"{value:.15g}"
    before, after = (re.sub(r'"([^"]*)"|\\(.)', r"\1\2", match[n]) for n in (1, 3))
    if "%" in re.sub(r'"[^"]*"|\\.', "", match[3]):
        value *= 100
    whole, point, fraction = f"{abs(value):.15g}".partition(".")
    sign = f"-{before.replace('+', '')}" if value < 0 else before
    return f"{sign}{whole.zfill(len(match[2]))}{point}{fraction}{after}".strip()
