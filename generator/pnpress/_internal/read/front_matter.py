"""A chapter's own fields: YAML between two lines of dashes, at the top of its file."""

import re
from pathlib import Path

from pnpress._internal.base.diagnostics import nearest, quoted
from pnpress._internal.model.fields import Map, field_name, field_names
from pnpress._internal.model.pack import Chapter
from pnpress._internal.read.formats.trees import parse_tree
from pnpress._internal.read.reading import Reading

_FRONT_MATTER = re.compile(r"\A\s*+---[ \t]*\n(?=\s*+[\w -]+:)(?:.*\n)*?---[ \t]*$", re.MULTILINE)


def split(text: str, file: Path, reading: Reading) -> tuple[Map, str]:
    """The fields, and the text with empty lines in their place. Raises BuildError."""
    if not (front := _FRONT_MATTER.match(text)):
        return Map(), text
    fenced = front[0].rstrip()[:-3].replace("---", "", 1)
    given = next(iter(parse_tree(fenced, file, reading)), None)
    fields = Map(given, given.place) if isinstance(given, Map) else Map()
    known = field_names(Chapter)
    # Editors keep their own there, such as tags and dates. A slip in one of ours is reported.
    if others := [k for k in fields if field_name(k) not in known and not nearest(k, known)]:
        names = ", ".join(map(quoted, others))
        reading.notes.append(f"{file.name}: {names}, at the top of the file, is not printed.")
    own = Map({key: value for key, value in fields.items() if key not in others}, fields.place)
    return own, "\n" * front[0].count("\n") + text[front.end() :]
