"""The workbook that `pnpress new` writes, and the example game that is kept in one."""

import io
import re
import sys
import zipfile

import openpyxl
import pytest

import pnpress
from pnpress._internal.base.diagnostics import BuildError, UsageError
from pnpress._internal.jobs.starter import new_workbook, starter_sheets
from pnpress._internal.jobs.workbooks import workbook_bytes
from pnpress._internal.model.kinds import MODELS
from support import ROOT, codes, contents, pieces, run, text_of, write
from workbooks import xlsx

EXAMPLE = ROOT / "examples/wick-and-wrack"
SHEETS = ROOT / "templates/starter-workbook"


@pytest.fixture
def starter(tmp_path):
    return new_workbook(tmp_path / "raid", "plain", designs=False)


def kit_texts(source, out, **options):
    folder = pnpress.kit(source, out, format="pdf", **options).folder
    return folder, {path.stem: text_of(path) for path in folder.glob("*.pdf")}


def test_a_folder_stands_for_its_workbook(tmp_path):
    assert run("new", "raid", "--workbook", cwd=tmp_path).returncode == 0
    assert list(contents(tmp_path)) == ["raid/raid.xlsx"]
    write(tmp_path, {"raid/~$raid.xlsx": b"Excel's lock", "raid/.~lock.raid.xlsx#": b"Calc's"})
    done = run("check", "--strict", cwd=tmp_path / "raid")
    assert (done.returncode, done.stdout.strip()) == (0, ".: 0 errors, 0 warnings")


def test_a_name_that_ends_in_xlsx_needs_no_flag_and_no_folder(tmp_path):
    write(tmp_path, {"notes.txt": "mine"})
    assert run("new", "Raid.XLSX", "--theme", "wanted", "--designs", cwd=tmp_path).returncode == 0
    assert pnpress.load(tmp_path / "Raid.XLSX")._game.header.theme == "wanted"
    write(tmp_path, {"designs/token.svg.j2": "<svg>{{ token.nonsense }}</svg>"})
    [fault] = pnpress.check(tmp_path / "Raid.XLSX", only="tokens")
    assert fault.file.endswith("token.svg.j2")


@pytest.mark.parametrize(
    ("there", "name"),
    [("raid.xlsx", "raid.xlsx"), ("raid/notes.txt", "raid"), ("designs/a.j2", "raid.xlsx")],
)
def test_nothing_is_overwritten(tmp_path, there, name):
    write(tmp_path, {there: b"mine"})
    with pytest.raises(BuildError) as error:
        new_workbook(tmp_path / name, "plain", designs=True)
    assert "nothing is overwritten" in str(error.value.diagnostics[0])
    assert contents(tmp_path) == {there: b"mine"}


def test_another_kind_of_workbook_is_refused(tmp_path):
    with pytest.raises(UsageError, match=r"raid\.xlsx"):
        new_workbook(tmp_path / "raid.ods", "plain", designs=False)


def test_every_kind_has_a_sheet_with_rows_and_help(starter):
    assert {path.stem for path in SHEETS.iterdir()} == {"pack", "help", *MODELS}
    book = openpyxl.load_workbook(starter)
    assert book.sheetnames == ["pack", *MODELS]
    for sheet in book:
        assert sheet.freeze_panes == "B2"
        assert all(cell.font.b and cell.comment for cell in sheet[1]), sheet.title
        filled = (cell for row in sheet.iter_rows() for cell in row if cell.value)
        styles = [*filled, *sheet.column_dimensions.values()]
        assert all(each.number_format == "@" and each.alignment.wrap_text for each in styles)
    assert all(cell.comment for cell in book["pack"]["A"][:5])
    pack = pnpress.load(starter)
    assert all(pack.names(kind) for kind in MODELS)


def test_the_bytes_do_not_depend_on_the_clock_or_the_system(starter, monkeypatch):
    with zipfile.ZipFile(starter) as archive:
        assert {(e.date_time[0], e.compress_type) for e in archive.infolist()} == {(1980, 0)}
        assert re.findall(rb">(\d{4})-", archive.read("docProps/core.xml")) == [b"2000"] * 2
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        again = workbook_bytes(starter_sheets("plain"))
    assert again == starter.read_bytes()


def test_the_starter_gives_a_kit(starter, tmp_path):
    _, texts = kit_texts(starter, tmp_path / "kit", scenario="toll", cast=["bridge", "ditch"])
    for words in ("Watchman (Halberdier)", "Halberd melee 4+ 3", "On foot 12cm", "Human, Officer"):
        assert words in texts["cards"]
    assert "24 + 22 + 14 = 60 Points" in texts["roster"]
    assert "Take turns to attack" in texts["reference"]


@pytest.mark.parametrize(
    "unused",
    [["archetypes", "casts", "events", "gadgets", "cards", "templates", "rulings"], list(MODELS)],
)
@pytest.mark.parametrize("keep_headings", [True, False])
def test_sheets_may_be_emptied_or_deleted(starter, unused, keep_headings):
    book = openpyxl.load_workbook(starter)
    for name in unused:
        if keep_headings:
            book[name].delete_rows(2, 100)
        else:
            del book[name]
    book.save(file := io.BytesIO())
    starter.write_bytes(file.getvalue())
    game = pnpress.load(starter.parent)
    assert (codes(game), game._game.notes) == ([], ())


def test_a_folder_of_two_workbooks_or_of_a_deck_is_no_pack(starter, tmp_path):
    write(starter.parent, {"raid - Copy.xlsx": starter.read_bytes()})
    [fault] = pnpress.check(starter.parent)
    assert "2 workbooks" in fault.message
    deck = write(tmp_path, {"deck/deck.xlsx": xlsx({"Deck": [["Name", "Text"], ["Imp", "Hi"]]})})
    assert codes(deck.parent) == ["missing-file"]


def test_records_beside_the_workbook_are_not_lost_in_silence(starter):
    write(starter.parent, {"weapons.csv": "name\nPike\n", "have.csv": "kind,name\n"})
    [fault] = pnpress.load(starter.parent)._game.diagnostics
    assert (fault.code, "raid.xlsx" in fault.hint) == ("unread", True)


def test_the_example_is_strict_and_has_none_of_7tvs_words(tmp_path):
    result = pnpress.build(EXAMPLE, tmp_path, format="pdf")
    assert not result.diagnostics
    cards, booklet = (text_of(result.folder / name) for name in ("cards.pdf", "booklet.pdf"))
    for words in ("Crumbling 6 10", "Horse 20 9", "Undertow, Grasping Silt", "Salt Lung"):
        assert words in cards
    assert "Crossbow 50cm +2 3 Reload, Pierce (2) 6" in booklet
    assert not re.search(r"(?i:effects|gadget|archetype|star quality)|\bCasts?\b", cards + booklet)


def test_the_example_can_be_played_from_its_kit(tmp_path):
    folder, texts = kit_texts(EXAMPLE, tmp_path, scenario="bells", cast=["evening", "parish"])
    for action in ("test a stat", "move", "shoot", "fight", "cast", "hit a model"):
        assert f"When you {action}," in texts["reference"]
    assert "Bell Hammer melee" in texts["cards"]
    assert "150 Shillings" in texts["roster"]
    assert {"Undertow", "Halo", "The Tide", "Blast Circle", "Measuring Rod"} <= {*pieces(folder)}
    assert not re.search(r"(?i:effects|gadget)|\b[Cc]asts\b|\bCast\b", " ".join(texts.values()))
