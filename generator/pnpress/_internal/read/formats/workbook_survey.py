"""A pass over a zipped workbook for what the reader hides: size, formats and failed formulas."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, iterparse

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, fault

FAILED = ("holds a formula that failed", "mend the formula, or type the value")
_UNSAVED = (
    "holds a formula with no saved result",
    "open the workbook in a spreadsheet program, and save it again",
)
_BUILT_IN_FORMATS = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%",
    "12": "# ?/?", "13": "# ??/??",
}  # fmt: skip


@dataclass
class Survey:
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    shown: dict[tuple[int, int], str] = field(default_factory=dict)  # ODS saves numbers' text
    flaws: dict[tuple[int, int], tuple[str, str]] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # row, column, rows spanned
    rows: int = 0
    columns: int = 0

    def reach(self, rows: int, columns: int) -> None:
        self.rows, self.columns = max(self.rows, rows), max(self.columns, columns)


Sheet = tuple[str, Sequence[Sequence[object]], Survey]  # its name, values and survey


def survey(data: bytes, place: Place) -> dict[str, Survey]:
    """By sheet name. Refuses a workbook that would not fit in memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > limits.UNPACKED_BYTES:
            message = f"unpacked, it is over the limit of {limits.UNPACKED_BYTES // limits.MB} MB"
            raise fault("limit", place, message, "copy the cells that you need to a new workbook")
        budget = _Budget(archive, place)
        sheets = _ods(budget) if "content.xml" in archive.namelist() else _xlsx(budget)
    budget.check(sum(sheet.rows * sheet.columns for sheet in sheets.values()), limits.CELLS)
    return sheets


def check_size(amount: int, limit: int, place: Place) -> None:
    if amount > limit:
        message = f"this workbook is over the limit of {limits.CELLS} cells, or of their text"
        raise fault("limit", place, message, "delete stray cells far below or beside your data")


@dataclass
class _Budget:
    archive: zipfile.ZipFile
    place: Place
    elements: int = 0

    def check(self, amount: int, limit: int) -> None:
        check_size(amount, limit, self.place)

    def walk(self, name: str, *tags: str) -> Iterator[tuple[str, dict[str, str], Element]]:
        """The named elements of a part as each ends, without namespaces."""
        if name not in self.archive.namelist():
            return
        with self.archive.open(name) as part:
            for _, element in iterparse(part):
                self.elements += 1
                self.check(self.elements, limits.CELLS)
                tag = element.tag.rpartition("}")[2]
                if tag in tags:
                    yield tag, {k.rpartition("}")[2]: v for k, v in element.items()}, element
                    element.clear()


def _position(cell: str) -> tuple[int, int] | None:
    """`B3` as (2, 1)."""
    if not (at := re.fullmatch(r"([A-Z]+)(\d+)", cell.upper())):
        return None
    return int(at[2]) - 1, sum((ord(c) - 64) * 26**n for n, c in enumerate(at[1][::-1])) - 1


def _xlsx(budget: _Budget) -> dict[str, Survey]:
    codes, formats = dict(_BUILT_IN_FORMATS), []
    for tag, given, element in budget.walk("xl/styles.xml", "numFmt", "cellXfs"):
        if tag == "numFmt":
            codes[given["numFmtId"]] = given["formatCode"]
        else:
            formats = [codes.get(style.get("numFmtId", ""), "") for style in element]
    lengths = [len("".join(e.itertext())) for *_, e in budget.walk("xl/sharedStrings.xml", "si")]
    links = budget.walk("xl/_rels/workbook.xml.rels", "Relationship")
    parts = {given["Id"]: re.sub("^/?(xl/)?", "xl/", given["Target"]) for _, given, _ in links}
    sheets, characters = {}, 0
    for _, sheet, _ in list(budget.walk("xl/workbook.xml", "sheet")):
        found = sheets[sheet["name"]] = Survey()
        row, column = 0, -1
        for tag, given, element in budget.walk(parts[sheet["id"]], "c", "row", "mergeCell"):
            if tag == "mergeCell":
                first, _, last = given["ref"].partition(":")
                if (top := _position(first)) and (bottom := _position(last)):
                    found.merged.append((*top, bottom[0] - top[0] + 1))
                continue
            if tag == "row":
                row, column = int(given.get("r", row + 1)), -1
                continue
            row, column = _position(given.get("r", "")) or (row, column + 1)
            if not len(element):
                continue
            found.reach(row + 1, column + 1)
            value, kind = element.findtext("{*}v"), given.get("t")
            if kind == "s" and value:
                characters += lengths[int(value)]
                budget.check(characters, limits.EXPANDED_TEXT)
            elif kind == "e":
                found.flaws[row, column] = FAILED
            elif not value and kind != "str" and element.find("{*}f") is not None:
                found.flaws[row, column] = _UNSAVED
            elif formats and (code := formats[int(given.get("s", 0))]):
                found.formats[row, column] = code
    return sheets


def _ods(budget: _Budget) -> dict[str, Survey]:
    sheets, found = {}, Survey()
    row = column = filled = row_characters = characters = 0
    numbers: dict[int, str] = {}  # of the row so far
    tags = ("table", "table-row", "table-cell", "covered-table-cell")
    for tag, given, element in budget.walk("content.xml", *tags):
        if tag == "table":
            sheets[given["name"]], found, row = found, Survey(), 0
        elif tag == "table-row":
            repeats = int(given.get("number-rows-repeated", 1))
            budget.check(len(found.shown) + len(numbers) * repeats, limits.CELLS)
            for at, shown in numbers.items():
                found.shown.update({(row + n, at): shown for n in range(repeats)})
            numbers.clear()
            row += repeats
            if filled:
                found.reach(row, filled)
            characters += row_characters * repeats
            budget.check(characters, limits.EXPANDED_TEXT)
            column = filled = row_characters = 0
        else:
            shown = "".join(element.itertext()).strip()
            spaces = (n for s in element.iterfind(".//{*}s") for n in s.attrib.values())
            repeats = int(given.get("number-columns-repeated", 1))
            row_characters += (len(shown) + sum(map(int, spaces))) * repeats
            if "formula" in given and re.match(r"#[A-Z/0!?]+$|Err:\d", shown):
                found.flaws[row, column] = FAILED
            elif (
                "value" in given
                and re.search(r"\d", shown)
                and element.find("{*}annotation") is None
            ):
                budget.check(len(numbers) + repeats, limits.CELLS)
                numbers.update(dict.fromkeys(range(column, column + repeats), shown))
            if "number-rows-spanned" in given:
                found.merged.append((row, column, int(given["number-rows-spanned"])))
            column += repeats
            filled = column if shown or "value-type" in given else filled
    return sheets
