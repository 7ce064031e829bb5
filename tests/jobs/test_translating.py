"""The file that `pnpress translate` writes, and what is reported about it."""

import pytest

import pnpress
from editions import fill, rows_of, save, translate
from pnpress._internal.base import bundled
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import ReadOptions
from support import codes, contents, found, link, pack, run, write
from workbooks import xlsx

RULES = """
- {name: Slow, standalone: true, text: "Moves only [[=pace]] in each turn."}
- {name: Keen, standalone: true, text: "+1 to hit → always"}
"""
FRENCH = {
    "Test": "Essai",
    "Slow": "Lent",
    "Moves only [[=pace]] in each turn.": "Avance de [[=pace]].",
    "Keen": "Vif",
    "'+1 to hit → always": "'+1 pour toucher",
}


@pytest.fixture
def source(tmp_path):
    folder = pack(tmp_path, 'values: {pace: 3"}', rules=RULES)
    fill(translate(folder).file, lambda text: FRENCH.get(text, text))
    return folder


def file_of(source):
    return source / "translations/fr.csv"


def texts(source):
    game = load_game(source, ReadOptions(language="fr"))
    return {str(record.name): record.text for record in game.records}


def edit(source, old, new):
    write(source, {"rules.yaml": (source / "rules.yaml").read_text("utf-8").replace(old, new)})


def test_the_file_opens_in_excel_and_holds_no_formula(source):
    assert file_of(source).read_bytes().startswith(b"\xef\xbb\xbfWhere,Source,Translation,Changed")
    rows = {row["Where"]: row["Source"] for row in rows_of(file_of(source))}
    assert rows["rule: Keen: text"] == "'+1 to hit → always"
    assert texts(source) == {"Lent": 'Avance de 3".', "Vif": "+1 pour toucher"}
    assert codes(source) == codes(source, language="fr") == []


def test_a_second_run_changes_nothing(source):
    before = contents(source)
    assert translate(source)[2:] == (0, 0, 0)
    assert contents(source) == before


def test_a_changed_text_is_reported_until_its_mark_is_cleared(source):
    edit(source, "each turn", "each round")
    outdated = [("outdated-translation", "fr.csv", 4)]
    assert found(source, language="fr") == outdated
    assert translate(source).changed == translate(source).changed == 1
    rows = rows_of(file_of(source))
    assert list(rows[2].values())[1:] == [
        "Moves only [[=pace]] in each round.",
        "Avance de [[=pace]].",
        "Moves only [[=pace]] in each turn.",
    ]
    assert found(source, language="fr") == outdated
    save(file_of(source), [row | {"Changed from": ""} for row in rows])
    assert found(source, language="fr") == []


def test_a_changed_value_needs_no_new_translation(source):
    write(source, {"pack.yaml": (source / "pack.yaml").read_text("utf-8").replace('3"', '4"')})
    assert texts(source)["Lent"] == 'Avance de 4".'
    assert codes(source, language="fr") == []


def test_nothing_is_lost_when_a_record_goes_and_comes_back(source):
    rows = [row | {"Note": f"note {at}"} for at, row in enumerate(rows_of(file_of(source)))]
    save(file_of(source), rows, delimiter=";")
    before = file_of(source).read_bytes()
    write(source, {"rules.yaml": "- {name: Bold, standalone: true}"})
    assert sorted(codes(source, language="fr")) == ["missing-translation", "outdated-translation"]
    assert translate(source)[2:] == (1, 0, 4)
    assert rows_of(file_of(source), ";")[-1]["Where"] == "unused: rule: Keen: text"
    write(source, {"rules.yaml": RULES})
    translate(source)
    assert file_of(source).read_bytes() == before


def test_a_wholly_new_text_does_not_print_the_old_translation(source):
    edit(source, "Moves only [[=pace]] in each turn.", "Never runs.")
    assert texts(source)["Lent"] == "Never runs."


def test_excels_plain_csv_is_read(source):
    save(file_of(source), rows_of(file_of(source)), ";", "cp1252")
    assert texts(source)["Vif"] == "+1 pour toucher"
    assert codes(source, language="fr") == []


def test_a_workbook_is_read_and_never_rewritten(source):
    rows = rows_of(file_of(source))
    file_of(source).unlink()
    content = xlsx({"fr": [list(rows[0]), *(list(row.values()) for row in rows)]})
    book = write(source, {"translations/fr.xlsx": content})
    edit(source, "- {name: Keen", "- {name: Bold, standalone: true}\n- {name: Keen")
    assert [row["Source"] for row in rows_of(translate(source).file)] == ["Bold"]
    assert book.read_bytes() == content
    fill(file_of(source), {"Bold": "Hardi"})
    assert list(texts(source)) == ["Lent", "Hardi", "Vif"]


def test_one_place_may_have_its_own_translation(tmp_path):
    source = pack(tmp_path, rules="{name: Light, standalone: true}", gadgets="name: Light")
    rows = "Where,Source,Translation\n,Light,Léger\ngadget: Light: name,Light,Lampe\n"
    write(source, {"translations/fr.csv": rows})
    translate(source)
    assert list(texts(source)) == ["Léger", "Lampe"]


def test_gaps_are_summarised_and_no_translation_at_all_is_one_finding(tmp_path):
    source = pack(tmp_path, gadgets="\n".join(f"- name: Tool no{n}" for n in range(40)))
    [only] = pnpress.check(source, language="it")
    assert "nothing is translated into Italian" in only.message
    fill(translate(source, "it").file, {"Test": "Prova", "Tool no0": "Attrezzo"})
    [only] = pnpress.check(source, language="it")
    assert (only.code, only.line) == ("missing-translation", 2)
    assert "nor have 38 more of the gadgets" in only.message


def test_a_lone_file_has_its_translations_beside_it(tmp_path):
    deck = write(tmp_path, {"deck.csv": "Name,Name (fr),Power\nBolt,Éclair,3\n"})
    done = run("translate", deck, "French")
    assert (done.returncode, "deck.fr.csv" in done.stdout) == (0, True)
    assert "Bolt" not in [row["Source"] for row in rows_of(tmp_path / "deck.fr.csv")]
    fill(tmp_path / "deck.fr.csv", {"Power": "Force"})
    assert load_game(deck, ReadOptions(language="fr")).records[0].fields == {"Force": "3"}


def test_a_bundled_pack_is_never_written_in(tmp_path):
    for source in ("headless-one", bundled.CONTENT / "headless-one"):
        for out in (None, bundled.CONTENT / "mine"):
            with pytest.raises(pnpress.UsageError, match="can't be changed"):
                translate(source, out=out)
    fill(translate("headless-one", out=tmp_path / "mine").file, str.upper)
    assert translate("headless-one", out=tmp_path / "mine").missing == 0


def test_a_link_is_not_followed_out_of_the_pack(tmp_path):
    source = pack(tmp_path, rules=RULES.replace("[[=pace]]", "a bit"))
    (tmp_path / "elsewhere").mkdir()
    link(source / "translations", tmp_path / "elsewhere")
    with pytest.raises(pnpress.BuildError, match="outside-pack"):
        translate(source)
    assert not list((tmp_path / "elsewhere").iterdir())


@pytest.mark.parametrize("content", ["Left,Right\nSlow,Lent\n", 'Source,Translation\nSlow,"Lent\n'])
def test_a_file_that_cannot_be_read_is_not_replaced(source, content):
    write(source, {"translations/fr.csv": content})
    with pytest.raises(pnpress.BuildError):
        translate(source)
    assert file_of(source).read_text("utf-8") == content
