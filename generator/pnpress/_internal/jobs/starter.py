"""A pack for an author to start from: a folder of files, or one workbook."""

import csv
import json
import os
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.new_files import write_new
from pnpress._internal.jobs.workbooks import Sheet, workbook_bytes
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.read.sources import WORKBOOKS
from pnpress._internal.render.jinja.library import FOLDER

STARTER = bundled.TEMPLATES / "starter"
_SHEETS = bundled.TEMPLATES / "starter-workbook"
_PACK_SHEET = "pack"
_XLSX = ".xlsx"


def new_pack(folder: Path, theme: str, designs: bool, title: str = "") -> None:
    """With `designs`, the theme's are copied in, to edit."""
    _check_theme(theme)
    files = {path.relative_to(STARTER): path.read_bytes() for path in STARTER.rglob("*.*")}
    header = Path("pack.yaml")
    files[header] = files[header].replace(b"theme: plain", f"theme: {theme}".encode())
    if title:
        line = f"title: {json.dumps(title, ensure_ascii=False)}"
        files[header] = files[header].replace(b"title: My Game", line.encode(), 1)
    write_new(folder, files | (_designs(theme) if designs else {}))


def names_a_workbook(path: Path) -> bool:
    return path.suffix.lower() in WORKBOOKS


def new_workbook(destination: Path, theme: str, designs: bool, title: str = "") -> Path:
    """Write the workbook that is named, or one named after a folder. Designs go beside it."""
    _check_theme(theme)
    is_own_folder = not names_a_workbook(destination)
    file = destination
    if is_own_folder:
        name = Path(os.path.abspath(destination)).name  # noqa: PTH100 (a link keeps its own name)
        file = destination / f"{name.lstrip('.~') or 'game'}{_XLSX}"  # or it would count as hidden
    elif file.suffix.lower() != _XLSX:
        hint = f"name it {quoted(file.stem + _XLSX)}; your spreadsheet can save it as another kind"
        raise UsageError(f"a new workbook can't be a {file.suffix} file", hint)
    files = {Path(file.name): workbook_bytes(starter_sheets(theme, title))}
    write_new(file.parent, files | (_designs(theme) if designs else {}), is_own_folder)
    return file


def starter_sheets(theme: str, title: str = "") -> list[Sheet]:
    """The `pack` sheet, and one for each kind of record."""
    own = {"theme": theme, "title": title}
    settings = [
        [row[0], own[row[0]]] if own.get(row[0]) else row for row in _rows(f"{_PACK_SHEET}.csv")
    ]
    _, *entries = _rows("help.csv")
    kinds = (_with_help(kind, _rows(f"{kind}.csv"), entries) for kind in MODELS)
    return [_with_help(_PACK_SHEET, settings, entries), *kinds]


def _with_help(name: str, rows: list[list[str]], entries: list[list[str]]) -> Sheet:
    """A sheet with a comment on each heading, and on the first row of each setting."""
    words = {heading: text for sheet, heading, text in entries if not sheet}
    words |= {heading: text for sheet, heading, text in entries if sheet == name}
    cells = {heading: (0, column) for column, heading in enumerate(rows[0])}
    if name == _PACK_SHEET:
        for at, row in enumerate(rows):
            cells.setdefault(row[0], (at, 0))
    return Sheet(name, rows, {cell: words[key] for key, cell in cells.items() if key in words})


def _rows(name: str) -> list[list[str]]:
    with (_SHEETS / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def _check_theme(theme: str) -> None:
    if theme not in (themes := bundled.theme_names()):
        raise UsageError(f"there is no theme {quoted(theme)}", f"use {', '.join(themes)}")


def _designs(theme: str) -> dict[Path, bytes]:
    sources = (bundled.TEMPLATES / "base", bundled.THEMES / theme)
    paths = (path for source in sources for path in source.glob("*.j2"))
    return {Path(FOLDER, path.name): path.read_bytes() for path in paths}
