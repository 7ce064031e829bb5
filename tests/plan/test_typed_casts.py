"""Casts typed as the names of profiles, and the list of those names."""

import re

import pytest

import pnpress
from kits import counts, graveyard, kit, paper
from support import pack, page_texts, run


@pytest.mark.parametrize(
    "words",
    [
        ["3 Ghoul"],
        ["3x ghoul"],
        ["3 × Ghouls"],
        ["Ghoul x3"],
        ["ghoul: 3"],
        ["Ghoul", "2 gho"],
        ["Ghoul,", "Ghoul,", "Ghoul"],
        ["Ghoul, Ghoul; Ghoul"],
    ],
)
def test_counts_as_people_type_them(tmp_path, words):
    roster = paper(kit(tmp_path, *words, scenario=None, only="booklet"), "roster")
    assert "3 × Ghoul" in roster
    assert "Total: 15 Points" in roster


@pytest.mark.parametrize(
    ("words", "totals"),
    [
        (["Sage", "Imp", "Guard + Rope"], [31, 7]),
        (["Sage, Imp, Guard"], [30, 7]),
        (["Sage, Guard", "Guard, Guard"], [30, 20]),
    ],
)
def test_profiles_form_a_cast_for_each_side_or_list(tmp_path, words, totals):
    pages = page_texts(kit(tmp_path, *words, scenario=None) / "roster.pdf")
    assert [int(re.search(r"(\d+) Points", page)[1]) for page in pages] == totals


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("Ghuol", "no cast or profile 'Ghuol'; did you mean 'Ghoul'?"),
        ("g", "could be 'Guard' or 'Ghoul'"),
        ("Guard + Quick", "no upgrade or gadget 'Quick'"),
        ("0 Ghoul", "too many or none"),
        (",", "empty"),
    ],
)
def test_a_wrong_word_is_explained(tmp_path, word, said):
    with pytest.raises(pnpress.UsageError, match=re.escape(said)):
        kit(tmp_path, word)


@pytest.mark.parametrize(("roles", "casts"), [("AB", 2), ("ABC", 1)])
def test_two_roles_stand_for_sides(tmp_path, roles, casts):
    source = pack(tmp_path, profiles="".join(f"- {{name: P{r}, role: {r}}}\n" for r in roles))
    out = kit(tmp_path, "PA", "PB", scenario=None, source=source)
    assert len(page_texts(out / "roster.pdf")) == casts


def test_a_typed_cast_keeps_to_the_limits(tmp_path):
    with pytest.raises(pnpress.BuildError, match=r"--cast:1:1.*costs 300.*allows 200"):
        pnpress.kit("creature-feature", tmp_path, scenario="cabin", cast="60 un-named zombies")


def test_a_name_that_fits_a_cast_still_means_the_cast(tmp_path):
    source = graveyard(tmp_path, casts="- {name: Imp Patrol, members: [Imp, Ghoul]}")
    result = pnpress.kit(source, tmp_path / "out", cast="Imp")
    assert "Ghoul" in counts(result.folder)
    assert any('write "1 Imp"' in note for note in result.notes)
    assert "Ghoul" not in counts(pnpress.kit(source, tmp_path / "out", cast="1 Imp").folder)


def test_list_shows_a_packs_profiles(tmp_path):
    done = run("list", graveyard(tmp_path))
    assert done.returncode == 0
    assert re.search(r"Ghoul +Grave +5 Points +\+ Quick", done.stdout)
    assert all(name in done.stdout for name in ("Vigil", "Wight", "Rope"))
    assert run("list", "creture-feature").returncode == 2
