"""Reading and filling in a file of translations, as a translator would."""

import csv
import io
import re

from pnpress._internal.jobs.request import make_request
from pnpress._internal.jobs.translating import write_translations

# Every word changes, and keeps about its width. Signs that are markup, or a parameter, do not.
_KEPT = r"\[\[.*?\]\]|:[\w-]+:|\{.*?\}|<.*?>|\]\(.*?\)|&\w+;|%n|\\n|\b[XYZ]\b|\d\w*|\bD\d+"
_SWAPPED = str.maketrans("aenuoBPEF", "eaunoPBFE")


def translate(source, language="fr", out=None):
    return write_translations(str(source), make_request({"language": language}).read, out)


def rows_of(file, delimiter=","):
    text = io.StringIO(file.read_bytes().decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=delimiter))


def save(file, rows, delimiter=",", encoding="utf-8-sig"):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=delimiter)
    writer.writeheader()
    writer.writerows(rows)
    file.write_bytes(text.getvalue().encode(encoding, "replace"))


def fill(file, translation):
    """`translation` is a function of the source, or a mapping that has some sources."""
    given = translation.get if isinstance(translation, dict) else translation
    rows = rows_of(file)
    save(file, [row | {"Translation": given(row["Source"]) or row["Translation"]} for row in rows])


def scrambled(text):
    parts = re.split(f"({_KEPT})", text)
    return "".join(part if at % 2 else part.translate(_SWAPPED) for at, part in enumerate(parts))
