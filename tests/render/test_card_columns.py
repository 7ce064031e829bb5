"""How a card prints its author's columns, measured in the finished PDF."""

import json
import random
from contextlib import closing

import pypdfium2
import pytest

import pnpress
from pnpress._internal.model.formats import CARD_SIZES
from support import THEMES, codes, manifest, pack, raster, text_of, write

every_theme = pytest.mark.parametrize("theme", THEMES)
WEAPONS = [
    {"Weapon": "Cannon", "Range": "12", "Damage": "41"},
    {"Weapon": "Stomp", "Damage": "23"},
]


class Printed:
    """One card on its sheet."""

    def __init__(self, folder, piece):
        spot = piece["placements"][0]
        self.file, self.page, self.box = folder / spot["file"], spot["page"], spot["box_pt"]
        left, top, width, height = self.box
        self.letters = []
        with closing(pypdfium2.PdfDocument(self.file)) as document:
            page = document[self.page - 1]
            text = page.get_textpage()
            for at in range(text.count_chars()):
                x0, y0, x1, y1 = text.get_charbox(at, loose=True)
                x, y = (x0 + x1) / 2 - left, page.get_height() - (y0 + y1) / 2 - top
                letter = text.get_text_range(at, 1)
                if 0 < x < width and 0 < y < height and letter.strip():
                    self.letters.append((letter, x, y, y1 - y0))
        self.text = "".join(letter for letter, *_ in self.letters)

    def at(self, words):
        """The middle of some words, and the height of their type."""
        start = self.text.index(words := words.replace(" ", ""))
        (_, left, y, size), (_, right, _, _) = (
            self.letters[start],
            self.letters[start + len(words) - 1],
        )
        return (left + right) / 2, y, size

    def x(self, words):
        return self.at(words)[0]

    def y(self, words):
        return self.at(words)[1]

    def size(self, words):
        return self.at(words)[2]

    def image(self, scale=2):
        return raster(self.file, self.page, scale, self.box)


def printed(folder, deck, **options):
    """The cards of some CSV text, or of a list of records."""
    files = {"deck.csv": deck} if isinstance(deck, str) else {"deck.json": json.dumps(deck)}
    out = pnpress.build(write(folder, files), folder / "out", format="pdf", **options).folder
    return [Printed(out, piece) for piece in manifest(out)["pieces"]]


@every_theme
@pytest.mark.parametrize(
    "deck",
    [
        'Name,Step 1,Step 2,Step 3\nRite,"Light every candle in the room, then",7,Now draw two.',
        "Name,Step 1,Step 2,Step 3\nRite,5,Light every candle in the dark room.,wait",
        "Name,Setup,Rounds,Mood,Ending\nRite,Deal all the cards out.,7,grim,Count up your gold.",
    ],
)
def test_columns_print_in_their_order(tmp_path, theme, deck):
    [card] = printed(tmp_path, deck, theme=theme, column={"text": ""})
    heights = [card.y(heading) for heading in deck.split("\n")[0].split(",")[1:]]
    assert heights == sorted(set(heights))


@every_theme
def test_a_column_has_one_treatment_through_its_deck(tmp_path, theme):
    deck = "Name,Reach,Power\nAxe,3,71\nBow,as far as the eye can see on a clear day,92"
    axe, bow = printed(tmp_path, deck, theme=theme)
    assert axe.size("71") == bow.size("92") > axe.size("3")


def test_values_keep_their_places_whatever_else_a_card_has(tmp_path):
    deck = (
        "Name,Type,Cost,Attack,Armour,Health,Text,Rarity,Set\n"
        "Imp,Fiend,8,1,2,3,Fly.,rare,Core\n"
        f"A Very Long Name for Such a Small Beast,,8,,,3,{'Draw a card. ' * 22},,Core\n"
        "Wall,Building,,1,,3,,rare,Core\n"
    )
    imp, beast, wall = printed(tmp_path, deck)
    for other, labels in ((beast, ("Health", "3", "8", "Core")), (wall, ("Attack", "3", "rare"))):
        for label in labels:
            assert other.at(label) == pytest.approx(imp.at(label), abs=0.1), label
    assert "Attack" not in beast.text
    assert imp.size("3") > imp.size("Fly") > imp.size("rare")


def test_columns_that_no_card_has_together_share_a_slot(tmp_path):
    cards = printed(tmp_path, [{"Name": f"Mine {n}", f"Ore {n}": 7} for n in range(40)])
    assert cards[0].at("7") == pytest.approx(cards[39].at("7"), abs=0.1)
    assert cards[0].size("7") > 30


def test_machine_headings_read_as_labels_and_truth_as_ticks(tmp_path):
    deck = "Name,effector_class,TypeDesc,AoE,Flying,Swimming\nAxe,melee,tool,cone,TRUE,false"
    [card] = printed(tmp_path, deck, column={"type": "", "text": ""})
    words = text_of(card.file)
    assert all(label in words for label in ("Effector class", "Type Desc", "AoE"))
    assert card.text.endswith("✓Flying×Swimming")


def test_types_differ_in_colour(tmp_path):
    types = ["Creature", "Spell", "Item", "Land", "Curse", "Omen", "Trap", "Ally"]
    cards = printed(tmp_path, "Name,Type,Text\n" + "\n".join(f"A{t},{t},Go." for t in types))
    tabs = {card.image(1).getpixel((150, int(card.letters[-1][2]))) for card in cards}
    assert len(tabs) == len(types)


def test_a_column_of_colours_tints_the_card_and_prints(tmp_path):
    cards = printed(tmp_path, "Name,Suit\nAxe,Red\nBow,Green")
    for card, word, channel in zip(cards, ("Red", "Green"), (0, 1), strict=True):
        corner = card.image().getpixel((6, 6))
        assert corner.index(max(corner)) == channel
        assert word in card.text


@every_theme
def test_records_are_a_table(tmp_path, theme):
    [card] = printed(tmp_path, [{"Name": "Walker", "Move": 6, "Weapon": WEAPONS}], theme=theme)
    assert card.text.count("Weapon") == 1
    assert card.y("Move") < card.y("Range") < card.y("Cannon") < card.y("Stomp")
    assert card.y("Cannon") == pytest.approx(card.y("41"), abs=1)
    assert card.y("Stomp") == pytest.approx(card.y("23"), abs=1)
    assert [card.x("41"), card.x("23")] == pytest.approx([card.x("Damage")] * 2, abs=1.5)


@every_theme
def test_lists_and_mappings_print_as_such(tmp_path, theme):
    record = {
        "Name": "Orc",
        "Abilities": {"STR": 16, "DEX": 12},
        "Habits": ["Sleeps all through the day", "Eats whatever it finds"],
        "Senses": {"Sight": "poor by day", "Smell": "keen"},
        "Nothing": {"Here": "", "Nor": []},
    }
    [card] = printed(tmp_path, [record], theme=theme)
    assert card.y("STR") == card.y("DEX") < card.y("16") == card.y("12")
    assert card.y("•Sleeps") < card.y("•Eats") < card.y("Sightpoor") < card.y("Smellkeen")
    assert not any(word in card.text for word in ("Nothing", "Here", "Nor"))


def nested(rng, markers, depth):
    """Any value, whose texts are all added to `markers`."""
    shape = rng.choice(["text", "list", "mapping", "records"] if depth else ["text"])
    keys = rng.sample(["name", "Range", "Rules", "Bonus", "Notes", "Kind"], rng.randint(1, 3))
    if shape == "list":
        return [nested(rng, markers, depth - 1) for _ in range(2)]
    if shape == "mapping":
        return {key: nested(rng, markers, depth - 1) for key in keys}
    if shape == "records":
        return [{key: nested(rng, markers, depth // 3) for key in keys[at:]} for at in (0, 1)]
    markers.append(f"{len(markers)}q")
    return "z" + markers[-1] + rng.choice(["", "", " and a few more words" * rng.randint(1, 5)])


@pytest.mark.parametrize("seed", range(10))
def test_no_nested_value_is_lost(tmp_path, seed):
    rng, markers = random.Random(seed), []
    deck = [
        {"Name": f"Unit {n}", "Move": n, **{key: nested(rng, markers, 6) for key in "ABC"}}
        for n in range(3)
    ]
    options = {"theme": THEMES[seed % 5], "card_size": ["poker", "mini-us"][seed % 2]}
    text = "".join(card.text for card in printed(tmp_path, deck, overflow="continue", **options))
    assert [marker for marker in markers if text.count(f"z{marker}") != 1] == []


@every_theme
def test_a_long_table_continues_under_its_headings(tmp_path, theme):
    rows = [{"Weapon": f"Gun{n}x", "Range": n} for n in range(30)]
    cards = printed(tmp_path, [{"Name": "Fort", "Weapon": rows}], theme=theme, overflow="continue")
    assert [card.text.count("Range") for card in cards] == [1] * len(cards) != [1]
    assert all(f"Gun{n}x{n}" in "".join(card.text for card in cards) for n in range(30))


def test_a_table_that_is_too_wide_gives_each_record_some_lines(tmp_path):
    row = {"name": "Gun", **{f"Quality{letter}": f"{letter}9" for letter in "abcdefghijkl"}}
    [card] = printed(tmp_path, [{"Name": "Fort", "Move": 1, "Weapons": [row]}])
    assert all(f"Quality{letter}{letter}9" in card.text for letter in "abcdefghijkl")


def test_the_booklet_has_the_table_and_a_stored_design_one_line(tmp_path):
    source = pack(tmp_path, "intro: Hello.", cards=json.dumps([{"name": "A", "Weapon": WEAPONS}]))
    design = "<svg><p>{{ card.name }} {{ card.weapon }} / {{ card.fields.Weapon }}</p></svg>"
    write(source, {"designs/card.svg.j2": design})
    out = pnpress.build(source, tmp_path / "out", format="pdf").folder
    assert "Weapon Range Damage Cannon 12 41 Stomp – 23" in text_of(out / "booklet.pdf")
    assert text_of(out / "cards.pdf").count("Weapon: Cannon, Range: 12") == 2


def test_a_design_that_arranges_the_columns_has_read_them(tmp_path):
    design = """{% import "values.j2" as values %}<svg><stack><p>{{ card.name }}</p>
      {% call values.all(arranged(card, 160, 200), "#000", 9) %}{% endcall %}</stack></svg>"""
    deck = write(tmp_path, {"deck.csv": "Name,Power\nAxe,3", "own.j2": design})
    assert codes(deck, template=tmp_path / "own.j2") == []


@every_theme
def test_a_card_without_a_title_is_its_sentence_set_large(tmp_path, theme):
    deck = "Question\nWho here would last longest on an island?\nWhat did you last lie about?"
    first, _ = printed(tmp_path, deck, theme=theme)
    assert first.text.removesuffix("deck") == "Whoherewouldlastlongestonanisland?"
    assert first.size("Who") > 18


@every_theme
@pytest.mark.parametrize("size", ["poker", "mini-us"])
@pytest.mark.parametrize("icon", ["", "skull"])
def test_cost_icons_have_one_size(tmp_path, theme, size, icon):
    square = '<svg viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="#00ff00"/></svg>'
    write(tmp_path, {"icons/gem.svg": square})
    costs = {":gem:": 1, ":gem::gem:": 2, "12:gem:": 1, ":gem:" * 11: 11, "2 :gem: or a card": 1}
    rows = [f"Card {n},{cost},{icon},Go." for n, cost in enumerate(costs)]
    cards = printed(
        tmp_path, "\n".join(["Name,Cost,Icon,Text", *rows]), theme=theme, card_size=size
    )
    areas = [
        {colour: n for n, colour in card.image(6).getcolors(1 << 20)}[0, 255, 0] / count / 36
        for card, count in zip(cards, costs.values(), strict=True)
    ]
    assert areas == pytest.approx([areas[0]] * len(costs), rel=0.06)
    assert areas[0] > 80


@every_theme
def test_the_draft_stamp_leaves_the_title_clear(tmp_path, theme):
    [card] = printed(tmp_path, "Name,Text\nHeron," + "word " * 400, theme=theme, draft=True)
    top = card.image(1).crop((5, 5, 175, 240))
    assert "DRAFT:text-overflow" in card.text
    assert (255, 0, 128) not in {colour for _, colour in top.getcolors(1 << 16)}


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("ink", ["full", "low"])
def test_the_plain_card_keeps_its_text_inside_the_safe_zone(tmp_path, size, ink):
    deck = "Name,Type,Cost,Power,Text,Set\nThe Last Watchman,Ally,3,4,Draw two cards.,Core\nGo,Ally"
    for card in printed(tmp_path, deck, card_size=size, ink=ink):
        _, _, width, height = card.box
        assert all(9 < x < width - 9 and 9 < y < height - 9 for _, x, y, _ in card.letters)
