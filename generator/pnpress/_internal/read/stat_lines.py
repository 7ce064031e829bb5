"""A row of a sheet of profiles that belongs to a further stat line of the profile above it."""

from collections.abc import Mapping

from pnpress._internal.base.diagnostics import Text, quoted
from pnpress._internal.model.fields import Map, fold
from pnpress._internal.read.field_paths import FieldPath
from pnpress._internal.read.reading import Reading

_NAME: FieldPath = ("name",)
_FORM: FieldPath = ("form",)
_OF_A_NAMED_LINE = ("stats", "rules", "attacks", "text")


def as_further_line(
    row: Map, paths: Mapping[str, FieldPath], above: Mapping[FieldPath, Text], reading: Reading
) -> tuple[dict[str, FieldPath], dict[FieldPath, Text]] | None:
    """Where its cells belong, and what to remember of it in `above`. None if it is no such row.

    It is one if it names another form; or if it gives other stats, and no name, cost or the like
    again. `above` holds the values of that profile.
    """
    cells = {paths[heading]: cell for heading, cell in row.items()}
    profile = above.get(_NAME)
    if not profile or fold(cells.get(_NAME, profile)) != fold(profile):
        return None
    if _FORM in cells and fold(cells[_FORM]) != fold(above.get(_FORM, "")):
        known = (
            path for path, name in above.items() if path[0] == "forms" and name == cells[_FORM]
        )
        line = next(known, ("forms", row.place.line))
        within = {heading: _within(line, paths[heading], _OF_A_NAMED_LINE) for heading in row}
        return within, {line: cells[_FORM]}
    again = [path for path in cells if path in above]
    if {path[0] for path in again} != {"stats"} or all(cells[p] == above[p] for p in again):
        return None
    reading.notes.append(
        f"Row {row.place.line} has no name, so it is read as a further stat line of "
        f"{quoted(profile)}. To name the line, add a column called Form."
    )
    line = "forms", row.place.line
    return {heading: _within(line, paths[heading], ("stats",)) for heading in row}, {}


def _within(line: FieldPath, path: FieldPath, fields: tuple[str, ...]) -> FieldPath:
    if path == _FORM:
        return *line, "name"
    return (*line, *path) if path[0] in fields else path
