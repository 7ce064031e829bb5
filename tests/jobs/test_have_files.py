"""--have: what a player already has, and the file that each kit writes for next time."""

import csv
import shutil

import pytest

import pnpress
from kits import KINDS, counts, graveyard, kit, paper
from support import manifest, page_texts, pieces, write

CASTS = "Sage", "Guard", "2 Ghoul"


def having(folder, text, *casts, name="mine.csv", **options):
    return kit(folder, *(casts or CASTS), have=write(folder, {name: text}), **options)


def rows(out):
    with (out / "have.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def saved(out, folder):
    return shutil.copy(out / "have.csv", folder / "mine.csv")


def numbers(out, name):
    return sorted(placed["number"] for placed in pieces(out)[name]["placements"])


def test_a_kits_own_file_leaves_nothing_to_cut_out_again(tmp_path):
    first = kit(tmp_path, *CASTS)
    before = rows(first)
    again = kit(tmp_path, *CASTS, have=saved(first, tmp_path), paper="letter", ink="low")
    assert manifest(again)["pieces"] == []
    assert not (again / "cards.pdf").exists()
    assert rows(again) == before
    assert "6 Fervour already yours" in paper(again, "packing-list")


def test_the_next_kit_prints_only_what_is_new_and_adds_it(tmp_path):
    mine = saved(kit(tmp_path, *CASTS), tmp_path)
    out = kit(tmp_path, "Sage", "3 Ghoul", "Imp", have=mine)
    assert counts(out) == {"Imp": 1, "Fervour": 3, "Iron Nail": 1, "Salt Pot": 1}
    owned = {row["Name"]: row["Count"] for row in rows(out) if row["Version"]}
    assert (owned["Fervour"], owned["Guard"], owned["Imp"]) == ("9", "1", "1")


def test_a_card_that_has_changed_prints_again(tmp_path):
    mine = saved(kit(tmp_path, *CASTS), tmp_path)
    changed = graveyard(tmp_path, profiles=KINDS["profiles"].replace("Mov: 5", "Mov: 7"))
    assert counts(kit(tmp_path, *CASTS, source=changed, have=mine)) == {"Guard": 1}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "Kind,Name,Count\ntoken,Crypt,2\ncard,Guard,\nminiature,Ghoul,15\n"),
        ("b.csv", "My shelf\n\nQTY;type;name\n2;Tokens;crypts\n;Card;GUARD\n\n15;mini;Ghouls\n"),
        ("c.yaml", "pieces: {Crypt: 2}\ncards: [Guard]\nminiatures:\n  Ghoul: 15\n"),
        ("e.yaml", "tokens: Crypt:2\ncards: Guard\nminiatures:\n  Ghoul:\xa015\n"),
        ("f.csv", "Kind,Name,Count,Box\ntoken,Crypt,2,tin\ncard,Guard,,\nmodel,Ghoul,15,tin\n"),
        ("d.json", '[{"name": "Crypt", "count": 2}, {"kind": "card", "name": "Guard"},'
                   ' {"kind": "miniature", "name": "Ghoul", "count": 15}]'),
    ],
)  # fmt: skip
def test_a_typed_file_takes_off_pieces_and_adds_standees(tmp_path, name, text):
    out = having(tmp_path, text, name=name)
    assert "Guard" not in counts(out)
    assert numbers(out, "Crypt") == [3]
    # Two in the cast, and two at each of three crypts in three rounds.
    assert numbers(out, "Ghoul (standee)") == [1, 2, 3, 4, 5]
    assert "Ghoul 5" in paper(out, "standees")
    assert [name for name in counts(out) if "standee" in name] == ["Ghoul (standee)"]


def test_fifteen_zombies_owned_and_thirty_seven_needed(tmp_path):
    mine = write(tmp_path, {"mine.csv": "Kind,Name,Count\nminiature,Un-named Zombie,15\n"})
    options = {"scenario": "none shall", "cast": ["van beuren", "late risers"], "format": "pdf"}
    out = pnpress.kit("creature-feature", tmp_path, have=mine, **options).folder
    assert numbers(out, "Un-named Zombie (standee)") == list(range(1, 23))
    again = pnpress.kit("creature-feature", tmp_path, have=saved(out, tmp_path), **options).folder
    assert manifest(again)["pieces"] == []


def test_an_upgraded_figure_shares_the_plain_ones_miniatures(tmp_path):
    text = "Kind,Name,Count\nminiature,Ghoul,4\n"
    out = having(tmp_path, text, "3 Ghoul", "2 Ghoul + Quick", scenario="Rite")
    assert {n: c for n, c in counts(out).items() if "standee" in n} == {
        "Ghoul (Quick) (standee)": 1
    }


def test_own_reminders_go_on_the_backs_and_in_the_reference(tmp_path):
    out = having(tmp_path, "Name,Reminder\nLuck (X),Roll X dice again.\nbrave†,Never flees.\n")
    _, backs, *_ = page_texts(out / "cards.pdf")
    assert "Luck (2) Roll 2 dice again." in backs
    assert "Brave Never flees." in backs
    assert "Never flees." in paper(out, "reference")
    assert [row["Reminder"] for row in rows(out) if row["Reminder"]] == [
        "Roll X dice again.",
        "Never flees.",
    ]


def test_a_long_reminder_runs_on_and_is_not_lost(tmp_path):
    out = having(tmp_path, f"Name,Reminder\nBrave,{'It never flees. ' * 120}Truly.\n")
    assert "Guard (2)" in counts(out)
    assert "Truly." in paper(out, "cards")


def test_the_written_file_has_rows_to_fill_in(tmp_path):
    blank = [(row["Kind"], row["Name"]) for row in rows(kit(tmp_path, *CASTS)) if not row["Count"]]
    figures = [("miniature", name) for name in ("Sage", "Guard", "Ghoul", "Wight")]
    assert blank == [*figures, ("rule", "Brave"), ("rule", "Luck")]


def test_a_name_is_no_formula_and_comes_back_whole(tmp_path):
    kinds = {name: text.replace("Fervour", '"=1+1"') for name, text in KINDS.items()}
    source = graveyard(tmp_path, **kinds)
    out = kit(tmp_path, *CASTS, source=source)
    assert "'=1+1" in [row["Name"] for row in rows(out)]
    assert counts(kit(tmp_path, *CASTS, source=source, have=saved(out, tmp_path))) == {}


def test_an_edited_file_in_the_output_folder_is_kept(tmp_path):
    out = kit(tmp_path, *CASTS)
    kit(tmp_path, "Imp")
    assert not list(out.glob("*.bak"))
    edited = (out / "have.csv").read_bytes() + b"miniature,Ghoul,15,,\r\n"
    (out / "have.csv").write_bytes(edited)
    kit(tmp_path, *CASTS)
    assert (out / "have.csv.1.bak").read_bytes() == edited


def test_a_file_that_is_read_where_it_lies_is_kept_too(tmp_path):
    out = kit(tmp_path, *CASTS)
    before = (out / "have.csv").read_bytes()
    kit(tmp_path, "Imp", have=out / "have.csv")
    assert (out / "have.csv.1.bak").read_bytes() == before


def test_part_of_a_kit_leaves_the_file_as_it_was(tmp_path):
    before = rows(kit(tmp_path, *CASTS))
    assert rows(kit(tmp_path, *CASTS, only="cards")) == before
    assert rows(kit(tmp_path, *CASTS, only="booklet")) == before


@pytest.mark.parametrize(
    ("row", "severity", "said"),
    [
        ("miniature,Ghuol,3,", "warning", "did you mean 'Ghoul'?"),
        ("token,Crytp,3,", "warning", "did you mean 'Crypt'?"),
        ("token,Guard,3,", "warning", "there is no token 'Guard'"),
        ("rule,Bravve,,Stands.", "warning", "did you mean 'Brave'?"),
        (",Ghoul,3,", "error", "card or miniature"),
        ("miniature,Ghoul,lots,", "error", "not a whole number"),
        ("tokn,Crypt,3,", "error", "did you mean 'token'?"),
        ("card,Guard,,Stands.", "error", "takes no reminder"),
    ],
)
def test_a_faulty_line_is_reported_at_its_row(tmp_path, row, severity, said):
    mine = write(tmp_path, {"mine.csv": f"Kind,Name,Count,Reminder\ncard,Sage,1,\n{row}\n"})
    result = pnpress.kit(graveyard(tmp_path), tmp_path / "out", cast=CASTS, have=mine, draft=True)
    [found] = result.diagnostics
    assert (found.severity, found.file, found.line) == (severity, str(mine), 3)
    assert said in str(found)
