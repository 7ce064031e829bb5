"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from itertools import islice
from pathlib import Path

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import fault, file_place
from pnpress._internal.read.decoding import read_text
from pnpress._internal.read.formats.grids import Grid
from pnpress._internal.read.reading import Reading


def read_delimited(path: Path, reading: Reading) -> Grid:
    text = read_text(path, reading)
    if fenced := re.fullmatch(r"(?s)```\w*(\n.*\n)```\s*", text):  # as pasted from a chat
        text = fenced[1]
    if declared := re.match(r'(?i)"?sep=(.)"?\n', text):  # Excel hides this line
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text, "\t,;|" if path.suffix.lower() == ".tsv" else ",;\t|")
    if text.count(separator) + text.count("\n") > limits.CELLS:
        message = f"this file is over the limit of {limits.CELLS} cells"
        raise fault("limit", file_place(path), message, "remove unused rows and columns")
    rows, whole = _split(text, separator)
    if not whole:  # spaces after a closing quote are forgiven only if need be
        unpadded = re.sub(rf'(?m)" +(?={re.escape(separator)}|$)', '"', text)
        rows, whole = _split(unpadded, separator)
    if whole:
        if ".0" in text or ",0" in text:
            _drop_needless_points(rows)
        return Grid(str(path), rows, delimited=True)
    reading.unread.append(text)
    message = "a cell in this row opens a quote that does not close at the end of the cell"
    hint = 'put quotes around the whole cell, and double those inside it: "moves 6"" a turn"'
    raise fault("syntax", file_place(path, len(rows) + 1), message, hint)


def _split(text: str, separator: str) -> tuple[list[list[str]], bool]:
    """The rows before the first faulty quote, and whether that is all of them."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    try:
        for row in reader:
            rows.append([cell.strip() for cell in row])
    except csv.Error:
        return rows, False
    return rows, True


def _drop_needless_points(rows: list[list[str]]) -> None:
    """Some programs save 3 as 3.0. A column that also holds fractions is left as typed."""
    cells = [
        (row, at)
        for row in rows
        for at, cell in enumerate(row)
        if 1 < len(cell) < 20 and cell[-1].isdigit() and not cell[0].isalpha()
    ]
    fractional = {at for row, at in cells if re.fullmatch(r"[-+]?\d*[.,](?!0$)\d+", row[at])}
    for row, at in cells:
        if at not in fractional and re.fullmatch(r"[-+]?\d+[.,]0", row[at]):
            row[at] = row[at][:-2]


def _separator(text: str, candidates: str) -> str:
    """The one that splits the most rows alike, the first of them included."""

    def merit(separator: str) -> tuple[int, int]:
        reader = csv.reader(io.StringIO(text[:100_000]), delimiter=separator, skipinitialspace=True)
        widths = [len(row) for row in islice(reader, 60) if any(map(str.strip, row))]
        split = Counter(width for width in widths if width > 1)
        if not split:
            return 0, 0
        width, rows = split.most_common(1)[0]
        return rows + split.total() - widths.index(width), width

    return max(candidates, key=merit)
