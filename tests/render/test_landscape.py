"""Cards that are wider than they are tall, measured in the finished PDF."""

import json
from contextlib import closing
from typing import NamedTuple

import pypdfium2
import pytest

import pnpress
from support import THEMES, ink, manifest, pack, picture, raster, write

every_theme = pytest.mark.parametrize("theme", THEMES)
SAFE_ZONE = 9
MAGENTA = (255, 0, 255)
LONG_TITLE = (
    "Ûthar the Destined, Kâhl of the Greater Thurian League & his Einhyr Hearthguard (Warlord) ★"
    " [Legend]"
)
LONG_KICKER = (
    "Character, Epic Hero, Infantry, Grenades, Imperium, Tacticus, Captain, Leagues of Votann"
)
DATACARD = """
    {% import "frames.j2" as frames %}
    {% call frames.front(width, height, {
      "title": card.name, "kicker": card.type, "cost": card.cost, "colour": c.red, "icon": "skull",
      "art": card.art, "kind": "datacard", "part": part, "picture": "large", "footer": "Footer",
    }) %}<p font-size="8">{{ card.text }}</p>{% endcall %}"""


class Box(NamedTuple):
    """In points from the top left of a card."""

    left: float
    top: float
    right: float
    bottom: float


def around(boxes):
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Side:
    """One side of a card, upright on its sheet."""

    def __init__(self, folder, spot):
        self.place = folder / spot["file"], spot["page"], 1, spot["box_pt"]
        left, top, self.width, self.height = spot["box_pt"]
        assert self.width > self.height
        self.text, self.letters = "", []
        with closing(pypdfium2.PdfDocument(folder / spot["file"])) as document:
            page = document[spot["page"] - 1]
            text, base = page.get_textpage(), page.get_height() - top
            for at in range(text.count_chars()):
                x0, y0, x1, y1 = text.get_charbox(at)
                box = Box(x0 - left, base - y1, x1 - left, base - y0)
                letter = text.get_text_range(at, 1).strip()
                if letter and 0 < box.left < self.width and 0 < box.top < self.height:
                    self.text += letter.lower()
                    self.letters.append(box)

    def has(self, words):
        return words.replace(" ", "").lower() in self.text

    def box_of(self, words):
        start = self.text.index(words := words.replace(" ", "").lower())
        return around(self.letters[start : start + len(words)])

    @property
    def art(self):
        image = raster(*self.place)
        points = [(x, y) for x in range(image.width) for y in range(image.height)]
        return around((*at, *at) for at in points if image.getpixel(at) == MAGENTA)

    @property
    def clearance(self):
        """From the trim to the nearest letter."""
        left, top, right, bottom = around(self.letters)
        return min(left, top, self.width - right, self.height - bottom)


def sides(source, out, side="front", **options):
    """Each front, or each back, in order."""
    folder = pnpress.build(source, out, format="pdf", only="cards", **options).folder
    spots = (spot for piece in manifest(folder)["pieces"] for spot in piece["placements"])
    return [Side(folder, spot) for spot in spots if spot["side"] == side]


def printed(folder, cards, size="3.5x2.5in", **options):
    art = picture((1300, 1300), MAGENTA)
    deck = write(folder, {"deck.json": json.dumps(cards), "a.png": art})
    return sides(deck, folder / "out", card_size=size, paper=paper_for(size), **options)


def paper_for(size):
    """Too low for a card to be turned on it."""
    return {
        "68x44mm": "180x70mm",
        "3.5x2.5in": "220x90mm",
        "5x3.5in": "290x115mm",
        "210x148mm": "250x180mm",
    }[size]


def datacards(folder, cards, size, theme):
    design = write(folder, {"own.svg.j2": DATACARD})
    return printed(folder, cards, size, theme=theme, template=design, overflow="continue")


@every_theme
@pytest.mark.parametrize("size", ["68x44mm", "3.5x2.5in", "210x148mm"])
def test_the_picture_stands_beside_the_text(tmp_path, theme, size):
    card = {"name": "Marsh", "type": "Place", "cost": 37, "art": "a.png", "text": "Draw two cards."}
    [side] = printed(tmp_path, [card], size, theme=theme)
    art, text = side.art, side.box_of("Draw two cards.")
    assert art.right < text.left
    assert art.top < text.top < text.bottom < art.bottom
    assert art.bottom - art.top > side.height / 2
    assert max(side.box_of(words).bottom for words in ("Marsh", "Place", "37")) < art.top
    assert side.clearance >= SAFE_ZONE


@every_theme
def test_art_narrows_for_the_text_and_is_never_left_out(tmp_path, theme):
    counts = {"Brief": 5, "Full": 110, "Endless": 400}
    cards = [{"name": name, "art": "a.png", "text": "word " * n} for name, n in counts.items()]
    [brief], [full], parts = (
        printed(tmp_path / card["name"], [card], theme=theme, overflow="continue") for card in cards
    )
    assert brief.art.right > full.art.right > parts[0].art.right
    assert sum(part.text.count("word") for part in parts) == counts["Endless"]
    assert all(part.art.right < part.box_of("word").left for part in parts)


@every_theme
def test_a_datacard_has_a_compact_heading_and_a_quarter_for_its_picture(tmp_path, theme):
    card = {"name": "Ghoul", "type": "Monster", "cost": 1250, "art": "a.png", "text": "Bites."}
    [side] = datacards(tmp_path, [card], "5x3.5in", theme)
    assert side.art.right == pytest.approx(side.width / 4, abs=8)
    assert side.box_of("Bites").top < 56
    cost = side.box_of("1250")
    assert cost.bottom - cost.top > 6


@every_theme
@pytest.mark.parametrize("size", ["68x44mm", "3.5x2.5in", "5x3.5in"])
def test_a_datacard_loses_nothing_under_a_long_heading(tmp_path, theme, size):
    card = {"name": LONG_TITLE, "type": LONG_KICKER, "cost": "12.5", "text": "word " * 700}
    first, *rest = parts = datacards(tmp_path, [card], size, theme)
    assert first.has(LONG_KICKER) and first.has("12.5")
    assert all(part.has(LONG_TITLE) and part.has("Footer") for part in parts)
    assert sum(part.text.count("word") for part in parts) == 700
    assert rest[0].has("Part 2")
    assert rest[0].box_of("word").top < first.box_of("word").top
    assert min(part.clearance for part in parts) >= SAFE_ZONE - 0.5  # an accent may rise into it


@every_theme
def test_a_title_without_spaces_wraps(tmp_path, theme):
    [side] = datacards(tmp_path, [{"name": "W" * 100, "text": "Bites."}], "3.5x2.5in", theme)
    assert side.text.count("w") == 100
    assert side.clearance >= SAFE_ZONE


@every_theme
def test_columns_print_beside_the_picture(tmp_path, theme):
    card = {"name": "Ox", "art": "a.png", "text": "Pulls.", "Speed": 41, "Load": 73}
    [side] = printed(tmp_path, [card], theme=theme)
    speed, load = side.box_of("41"), side.box_of("73")
    assert side.art.right < speed.left < load.left
    assert speed.top == pytest.approx(load.top, abs=1)


def test_many_columns_keep_their_places_on_a_small_card(tmp_path):
    shared = {"Zone": "G", "Balls": 3, "Forest": True, "Wetlands": False}
    shared |= {"Energy": "grass and water", "Effect": "when it is played", "Class": "once a round"}
    cards = [{"name": name, "type": "Bug", "text": f"Gain {name}.", **shared} for name in "AB"]
    cards[1]["Energy"] = ""
    first, second = printed(tmp_path, cards, "68x44mm")
    assert first.box_of("once a round") == pytest.approx(second.box_of("once a round"), abs=0.1)


@every_theme
def test_a_card_with_only_a_title_shows_it_large(tmp_path, theme):
    bare, worded = printed(tmp_path, [{"name": "Ox"}, {"name": "Ox ", "text": "Hi"}], theme=theme)
    assert bare.box_of("Ox").top > bare.height / 3 > worded.box_of("Ox").bottom


@every_theme
def test_a_back_has_its_words_beside_its_emblem(tmp_path, theme):
    source = pack(tmp_path, events="- {name: A, text: B}")
    options = {"card_size": "3.5x2.5in", "paper": paper_for("3.5x2.5in"), "flip": "short"}
    [back] = sides(source, tmp_path / "out", "back", theme=theme, **options)
    assert min(back.box_of(words).left for words in ("Test", "Event")) > back.width / 2
    assert back.clearance >= SAFE_ZONE


@every_theme
def test_low_ink_saves_ink(tmp_path, theme):
    source = pack(tmp_path, events="- {name: A, text: B}")
    options = {"card_size": "5x3.5in", "theme": theme, "only": "cards", "format": "pdf"}
    full, low = (
        ink(pnpress.build(source, tmp_path / each, ink=each, **options).folder / "cards.pdf")
        for each in ("full", "low")
    )
    assert low < full / 4
