"""A kit's list of what its player has, as a file that any spreadsheet opens."""

import csv
import io
from collections.abc import Iterable

from pnpress._internal.model.belongings import FORMULA_SIGNS, Belonging


def have_file(belongings: Iterable[Belonging]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("Kind", "Name", "Count", "Reminder", "Version"))
    for line in belongings:
        name, reminder, version = map(_as_text, (line.name, line.reminder, line.version))
        writer.writerow((line.kind, name, line.count, reminder, version))
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel misreads accents


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell
