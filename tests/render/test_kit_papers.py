"""The papers of a kit: its order of play, checklist, rulings and rosters."""

import re

import pytest

import pnpress
from kits import HEADER, KINDS, graveyard, kit, paper
from support import THEMES, page_texts, text_of


def in_order(text, *phrases):
    places = [text.casefold().index(phrase.casefold()) for phrase in phrases]
    return places == sorted(places)


@pytest.mark.parametrize("theme", THEMES)
def test_the_reference_opens_in_the_order_of_play(tmp_path, theme):
    first, *_ = page_texts(kit(tmp_path, "Sage", "Ghoul", theme=theme) / "reference.pdf")
    phrases = "Roll for first move", "rise early", "Moving", "Amble two", "Dusk", "It is dark"
    assert in_order(first, *phrases, "See six inches", "Know your foe")
    assert first.count("Amble two") == 1


@pytest.mark.parametrize(("count", "detail"), [(6, "text"), (24, "reminder"), (150, "name")])
def test_the_order_of_play_keeps_to_one_page_and_loses_nothing(tmp_path, count, detail):
    text = "Words to fill a column. " * 25
    rules = "".join(
        f"- {{name: R{n}, phase: Dusk, reminder: Short{n}., text: {text}End{n}.}}\n"
        for n in range(count)
    )
    listed = ", ".join(f"R{n}" for n in range(count))
    scenarios = f"- {{name: Vigil, rules: [{listed}]}}"
    changed = dict.fromkeys(KINDS, "[]") | {"rules": rules, "scenarios": scenarios}
    pages = page_texts(kit(tmp_path, source=graveyard(tmp_path, **changed)) / "reference.pdf")
    last = count - 1
    shown = {"text": f"End{last}.", "reminder": f"Short{last}.", "name": f"R{last} (p."}
    assert shown[detail] in pages[0]
    assert all(" ".join(pages).count(f"End{n}.") == 1 for n in range(count))
    if detail != "text":
        page = int(re.search(re.escape(shown[detail]) + r"\D*(\d+)", pages[0])[1])
        assert f"R{last} Words" in pages[page - 1]


def test_a_ruling_is_a_marked_line_and_its_argument_stays_in_the_booklet(tmp_path):
    out = kit(tmp_path, "Sage", "Ghoul + Quick")
    reference = paper(out, "reference")
    assert re.search(r"but see Lamps\s?\. RULING See six inches", reference)
    assert "RULING Ghoul: It never runs." in reference
    assert "RULING Play all three rounds." in paper(out, "brief")
    assert paper(out, "cards").count("RULING It never runs.") == 2  # the upgraded, and the spawned
    everything = " ".join(map(text_of, out.glob("*.pdf")))
    assert "quarrel" not in everything
    assert "Pay up" not in everything


def test_the_booklet_names_a_rulings_subjects_and_gives_its_page(tmp_path):
    pages = page_texts(pnpress.build(graveyard(tmp_path), tmp_path).folder / "booklet.pdf")
    for title, subject in (("How dark", "Night"), ("Slow ghouls", "Ghoul"), ("Late", "Vigil")):
        page = int(re.search(rf"{title}, p\.\s(\d+)", " ".join(pages))[1])
        assert f"{title} ({subject})" in pages[page - 1]
    assert "It comes in round two." in " ".join(pages)


def test_an_override_replaces_the_rule_unless_another_scenario_needs_it(tmp_path):
    alone = paper(kit(tmp_path / "a", "Guard"), "reference")
    both = paper(kit(tmp_path / "b", "Guard", scenario=["Vigil", "Rite"]), "reference")
    assert "IN THIS SCENARIO It comes in round two." in alone
    assert "ten losses" not in alone
    assert in_order(both, "ten losses", "VIGIL It comes in round two.")


def test_one_checklist_merges_the_scenario_abilities_and_events(tmp_path):
    brief = paper(kit(tmp_path, "Sage", "2 Imp", "3 Ghoul"), "brief")
    steps = "3 × Crypt, 1 × Wight", "Lay out the graves.", "Deploy the town."
    more = "Hide these in the ruins. Take: 2 × Iron Nail, 3 × Salt Pot", "If you hold Omen: Name a"
    assert in_order(brief, *steps, *more, "The sun rises")
    assert brief.count("Lay out the graves") == 1
    assert "Squall" not in brief


def test_without_a_scenario_the_checklist_is_in_the_reference(tmp_path):
    reference = paper(kit(tmp_path, "Sage", "Imp", scenario=None), "reference")
    assert "Hide these in the ruins. Take: 1 × Iron Nail" in reference


def test_a_table_is_on_its_card_or_in_the_reference(tmp_path):
    assert "Two rise." in paper(kit(tmp_path / "a", "Guard"), "reference")
    tables = KINDS["tables"].replace("dice: D3", "dice: D3, card: true")
    out = kit(tmp_path, "Guard", source=graveyard(tmp_path, tables=tables))
    assert "Two rise." in paper(out, "cards")
    assert "Two rise." not in paper(out, "reference")
    assert "Tables on cards Rising" in paper(out, "reference")


def test_gadgets_and_events_have_steps_of_their_own(tmp_path):
    gadgets = KINDS["gadgets"].replace("name: Rope,", "name: Rope, setup: Tie it on.,")
    events = KINDS["events"].replace("name: Omen,", "name: Omen, setup: Choose.,")
    source = graveyard(tmp_path, gadgets=gadgets, events=events)
    brief = paper(kit(tmp_path, "Guard + Rope", source=source), "brief")
    assert in_order(brief, "Rope. Tie it on.", "If you hold Omen: Choose.")


def test_a_few_lines_too_many_do_not_cost_a_sheet(tmp_path):
    def pages(count):
        tokens = "".join(f"- {{name: T{n}, text: {'Words. ' * 12}}}\n" for n in range(count))
        scenarios = f"- {{name: Vigil, pieces: [{', '.join(f'T{n}' for n in range(count))}]}}"
        changed = dict.fromkeys(KINDS, "[]") | {"tokens": tokens, "scenarios": scenarios}
        source = graveyard(tmp_path / str(count), **changed)
        return page_texts(
            kit(tmp_path / str(count), source=source, only="booklet") / "reference.pdf"
        )

    spilt = next(each for each in map(pages, range(36, 90, 3)) if len(each) > 1)
    assert len(re.findall(r"T\d+", spilt[1])) > 3


def test_a_step_with_nothing_to_place_says_so(tmp_path):
    brief = paper(kit(tmp_path, "Sage", "Wight", scenario="Rite"), "brief")
    assert "Lore. These casts call for nothing." in brief


def test_a_translated_heading_joins_the_checklist(tmp_path):
    scenarios = KINDS["scenarios"].replace("Setup:", "Mise en place:")
    source = graveyard(tmp_path, HEADER + "labels: {Set-up: Mise en place}", scenarios=scenarios)
    assert paper(kit(tmp_path, "Guard", source=source), "brief").count("Mise en place") == 1


def test_a_long_checklist_runs_on_to_another_page(tmp_path):
    steps = "".join(f"\n              {n}. Do thing{n}." for n in range(3, 91))
    scenarios = KINDS["scenarios"].replace("Deploy the town.", f"Deploy the town.{steps}")
    out = kit(tmp_path, "Guard", source=graveyard(tmp_path, scenarios=scenarios))
    pages = page_texts(out / "brief.pdf")
    assert len(pages) == 2
    assert re.findall(r"thing(\d+)", " ".join(pages)) == [str(n) for n in range(3, 91)]


def test_a_roster_has_only_telling_sums_and_lists_arrivals(tmp_path):
    town, grave = page_texts(kit(tmp_path, "Sage", "Guard + Rope", "Imp") / "roster.pdf")
    assert town.count("Sage") == 1
    assert "Guard 10 Rope +1 Points 11" in town
    assert "Can arrive" not in town
    assert in_order(grave, "Imp", "Can arrive in play", "18 × Ghoul", "Wight")


def test_an_upgrade_is_on_its_buyers_card(tmp_path):
    out = kit(tmp_path, "Ghoul + Quick", scenario=None)
    for name in ("cards", "roster"):
        assert "Quick: Never tires." in paper(out, name)
        assert "D6+1" in paper(out, name)
