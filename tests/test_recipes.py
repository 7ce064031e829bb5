"""Each recipe of the manual is built as it is written, and does what it says."""

import json
import re
import shlex
from contextlib import closing

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image

from pnpress._internal.cli.commands import commands
from support import ROOT, page_texts, picture, pieces, raster, reader, text_of, write
from workbooks import xlsx

INTRODUCTION, *_SECTIONS = re.split(r"\n### ", (ROOT / "docs/recipes.md").read_text("utf-8"))
RECIPES = dict(section.split("\n", 1) for section in _SECTIONS)
MAGENTA = (255, 0, 255)  # which no theme has
# What a recipe tells the reader to bring.
OWN_FILES = {
    "owl.png": picture((900, 900), MAGENTA),
    "back.png": picture((750, 1050), MAGENTA),
    "icons/mana.png": picture((200, 200), MAGENTA),
    "Title.ttf": (ROOT / "fonts/Rye_400Regular.ttf").read_bytes(),
}
LONG_STORY = "The road goes on. " * 120 + "The end."
EFFECTS = {}


def sheets_in(recipe):
    """Each table, under the name of the sheet that the words before it give."""
    sheets = {}
    for before, table in re.findall(r"(.*?)\n((?:\|[^\n]*\n)+)", recipe, re.DOTALL):
        heading, _, *rows = table.replace("A very long story.", LONG_STORY).splitlines()
        name = ["Sheet1", *re.findall(r"sheet called `(\w+)`", before)][-1]
        sheets[name] = [
            [cell.strip().strip("`") or None for cell in row.split("|")[1:-1]]
            for row in (heading, *rows)
        ]
    return sheets


def commands_in(text):
    return re.findall(r"^pnpress (.*)", text, re.MULTILINE)


def effect_of(title):
    """The function is given the folder that was built."""
    return lambda check: EFFECTS.setdefault(title, check)


def magenta_share(file, page=1):
    image = raster(file, page)
    counts = {colour: count for count, colour in image.getcolors(image.width * image.height)}
    card = 2.5 * 3.5 * 144**2
    return counts.get(MAGENTA, 0) / card


def font_of(word, file):
    with closing(pypdfium2.PdfDocument(file)) as document:
        text = document[0].get_textpage()
        at, _ = text.search(word).get_next()
        return text.get_textobj(at).get_font().get_base_name()


def sizes(out):
    return {name: (each["width_mm"], each["height_mm"]) for name, each in pieces(out).items()}


def copies(out):
    return {name: len(each["placements"]) for name, each in pieces(out).items()}


def fills(out, name):
    return set(re.findall(r'fill="(#\w+)"', (out / pieces(out)[name]["svg"]).read_text("utf-8")))


@effect_of("Make a word bold")
def _(out):
    fonts = [font_of(word, out / "cards.pdf") for word in ("Deal", "damage", "rest")]
    assert [("Bold" in font, "It" in font) for font in fonts] == [(0, 0), (1, 0), (0, 1)]


@effect_of("Put an icon in the text")
def _(out):
    text = text_of(out / "cards.pdf")
    assert "Regain 2" in text
    assert not re.search(":heart:|shield", text)  # as they would print if they were not icons


@effect_of("Use an icon of my own")
def _(out):
    assert 0 < magenta_share(out / "cards.pdf") < 0.05


@effect_of("Give a card stats")
def _(out):
    assert re.search("Attack 7 Defence 4", text_of(out / "cards.pdf"))


@effect_of("Deal with text that doesn't fit")
def _(out):
    text = text_of(out / "cards.pdf")
    assert (text.count("road"), text.count("Saga") > 1, "end." in text) == (120, True, True)


@effect_of("Keep a column off the cards")
def _(out):
    text = text_of(out / "cards.pdf")
    assert ("Deal 2" in text, "cheap" in text) == (True, False)


@effect_of("Translate my cards")
def _(out):
    text = text_of(out.with_name("game-fr") / "cards.pdf")
    assert ("Éclair" in text, "Infligez" in text, "Bolt" in text) == (True, True, False)


@effect_of("Add a picture")
def _(out):
    assert 0.2 < magenta_share(out / "cards.pdf") < 0.6


@effect_of("Fill the card with its picture")
def _(out):
    assert magenta_share(out / "cards.pdf") > 0.6
    assert "top card" in text_of(out / "cards.pdf")


@effect_of("Colour cards by faction")
def _(out):
    assert "#2e7d32" in fills(out, "Ranger") - fills(out, "Raider")
    assert "#b3202a" in fills(out, "Raider") - fills(out, "Ranger")


@effect_of("Use my own card back")
def _(out):
    assert [round(magenta_share(out / "cards.pdf", page)) for page in (1, 2)] == [0, 2]


@effect_of("Use my own font")
def _(out):
    assert ["Rye" in font_of(word, out / "cards.pdf") for word in ("Bolt", "Deal")] == [True, False]


@effect_of("Print another size of card")
def _(out):
    assert sizes(out) == {"The Moon": pytest.approx((70, 120), abs=1), "Coin": (44, 44)}


@effect_of("Print several copies of a card")
def _(out):
    assert copies(out) == {"Copper": 7, "Gold": 1}


@effect_of("Make two decks from one workbook")
def _(out):
    assert [each["deck"] for each in pieces(out).values()] == ["Spells", "Loot"]


@effect_of("Number the cards")
def _(out):
    assert re.findall(r"\d/2", text_of(out / "cards.pdf")) == ["1/2", "2/2"]


@effect_of("Make a box for my deck")
def _(out):
    assert "40 cards" in text_of(out / "boxes.pdf").lower()


@effect_of("Make a token")
def _(out):
    assert copies(out) == {"Wound": 12, "Loot": 4}
    assert (sizes(out)["Wound"], min(sizes(out)["Loot"])) == ((20, 20), 25.4)


@effect_of("Make a range template")
def _(out):
    lengths = {name: max(size) for name, size in sizes(out).items()}
    assert lengths == {"Blast": 101.6, "Flame": 203.2, "Ruler": 152.4}


@effect_of("Make a random table")
def _(out):
    assert re.search("1.2 Fog.*3.5 Clear.*6 Storm", text_of(out / "booklet.pdf"))


@effect_of("Draw a scenario's map")
def _(out):
    drawn = (out / "svg/maps/ambush.svg").read_text("utf-8")
    assert all(name in drawn for name in ("Raiders", "Guards", "Woods", "Ruined mill"))


@effect_of("Write a chapter of the rulebook")
def _(out):
    assert "Some models are Tough" in text_of(out / "booklet.pdf")
    assert re.search("How to Play.*Winning", str(reader(out / "booklet.pdf").outline))


@effect_of("Reprint one card")
def _(out):
    assert re.findall("Owl|Fox", text_of(out / "reprint.pdf")) == ["Fox"]


@effect_of("Order from a print service")
def _(out):
    assert "Poker Deck" in (out / "gamecrafter/order.html").read_text("utf-8")
    with Image.open(next(out.glob("gamecrafter/**/*opper*.png"))) as face:
        assert face.size == (825, 1125)


@effect_of("Play it in Tabletop Simulator")
def _(out):
    [saved] = (file for file in out.glob("tts/*.json") if file.name != "manifest.json")
    assert len(json.loads(saved.read_bytes())["ObjectStates"][0]["DeckIDs"]) == 18


@effect_of("Share my game")
def _(out):
    assert "Owl" in page_texts(out / "all.pdf")[0]
    assert magenta_share(out / "all.pdf") > 0.2


@pytest.mark.parametrize("title", RECIPES | EFFECTS)
def test_a_recipe_has_its_effect(tmp_path, monkeypatch, title):
    recipe = RECIPES[title]
    files = {name: data for name, data in OWN_FILES.items() if f"`{name}`" in recipe}
    files |= dict(re.findall(r"`([\w/-]+\.md)`:\n\n```markdown\n(.*?)```", recipe, re.DOTALL))
    write(tmp_path, {"game.xlsx": xlsx(sheets_in(recipe)), **files})
    monkeypatch.chdir(tmp_path)
    for line in commands_in(recipe) or commands_in(INTRODUCTION):
        done = CliRunner().invoke(commands, shlex.split(line), catch_exceptions=False)
        assert (done.exit_code, "warning[" in done.output) == (0, False), done.output
    EFFECTS[title](tmp_path / "output/game")


def test_every_recipe_is_listed_at_the_top():
    anchors = ["#" + re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in RECIPES]
    assert re.findall(r"\]\((#[\w-]+)\)", INTRODUCTION) == anchors
