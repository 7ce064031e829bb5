"""The kits of the bundled packs: few sheets, true counts, and papers that agree with the cards."""

import re

import pytest

import pnpress
from kits import counts, paper
from pnpress._internal.read.loading import load_game
from support import PACKS, manifest, page_texts

CABIN = "creature-feature", "cabin", "deadwright", "shuffling"
MERCY_GULCH = "golden-west", "mercy", "night freight", "irregulars"
ITEMS = {"Silver Bullets", "Thermite Rounds", "Holy Relic", "Cryo Can", "Hidden Weapon"}


def kit(folder, source, scenario, *cast, **options):
    result = pnpress.kit(source, folder, scenario=scenario, cast=cast, format="pdf", **options)
    assert result.diagnostics == ()
    return result.folder


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_cabin_takes_twelve_sheets_at_most(tmp_path, size):
    out = kit(tmp_path, *CABIN, paper=size)
    assert sum(file["sheets"] for file in manifest(out)["print"]) <= 12
    assert not [piece for piece in manifest(out)["pieces"] if piece["record"] == "gadget"]
    templates = [p["name"] for p in manifest(out)["pieces"] if p["kind"] == "template"]
    assert templates == ["Stationary Light (quarter)", "Short Ruler", "Long Ruler"]
    assert re.search(r'Fast Zombie: Moves 1D6\+3"', paper(out, "cards"))
    assert paper(out, "cards").count("RULING Never takes a Mor or fear test") == 2


@pytest.mark.parametrize("source", PACKS)
def test_the_order_of_play_and_the_brief_take_a_page_each(tmp_path, source):
    scenario = pnpress.load(source).names("scenarios")[0]
    casts = next((game[2:] for game in (CABIN, MERCY_GULCH) if game[0] == source), ())
    out = kit(tmp_path, source, scenario, *casts, paper="letter")
    first = page_texts(out / "reference.pdf")[0]
    phases = [phase.name for phase in load_game(source).system.phases]
    assert len(phases) > 2
    assert re.search(".*".join(map(re.escape, phases)), first)
    assert "(p." not in first  # as it would be with room for only the rules' names
    assert len(page_texts(out / "brief.pdf")) == 1


def test_otto_gets_the_items_that_these_villains_call_for(tmp_path):
    out = kit(tmp_path, "creature-feature", "none shall", "van beuren", "prop room")
    items = {name: count for name, count in counts(out).items() if name in ITEMS}
    assert items == {"Thermite Rounds": 1, "Hidden Weapon": 1}
    assert "1 × Thermite Rounds, 1 × Hidden Weapon" in paper(out, "brief")
    assert "37 × Un-named Zombie" in paper(out, "roster")


def test_a_built_character_has_its_archetypes_ruling(tmp_path):
    roster = paper(kit(tmp_path, "creature-feature", None, "late risers"), "roster")
    assert "RULING Roll to move" in roster.partition("Frank the Zombie Tank")[0]


def test_the_horror_is_on_the_roster(tmp_path):
    out = kit(tmp_path, "creature-feature", "summoning", "van beuren", "green star")
    assert re.search("Can arrive in play.*The Horror from Hoboken", paper(out, "roster"))
    assert counts(out)["Casting Circle"] == 1


def test_mercy_gulch_counts_for_each_critter_and_has_one_posse_rule(tmp_path):
    out = kit(tmp_path, *MERCY_GULCH)
    assert (counts(out)["Mesmerize Chit"], counts(out)["Wound Record"]) == (6, 7)
    assert "Musket" in counts(out)
    reference = paper(out, "reference")
    assert "IN THIS SCENARIO If the bell rang" in reference
    assert "more than 10" not in reference
    assert not re.search(
        r"Fate Card: Vampire Sheriff", " ".join(paper(out, "packing-list").split())
    )


def boards(out):
    return [piece for piece in manifest(out)["pieces"] if piece["kind"] == "board"]


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_the_haunted_house_brings_its_rooms_whole(tmp_path, size):
    out = kit(tmp_path, "creature-feature", "cabin", "deadwright", "haunted house", paper=size)
    assert [len(room["placements"]) for room in boards(out)] == [1] * 12
    assert len(page_texts(out / "boards.pdf")) == 6
    assert "unless you have a building of your own" in paper(out, "brief")


def test_the_book_of_the_dead_brings_a_map_whose_squares_hold_its_tokens(tmp_path):
    out = kit(tmp_path, "book-of-the-dead", "book")
    square = 38.1
    [graveyard] = boards(out)
    assert (graveyard["width_mm"], graveyard["height_mm"]) == pytest.approx(
        (24 * square, 16 * square)
    )
    tokens = [piece for piece in manifest(out)["pieces"] if piece["kind"] == "token"]
    too_wide = {token["name"] for token in tokens if token["width_mm"] > square}
    assert too_wide == {"Portal"}  # which stays beside the map
