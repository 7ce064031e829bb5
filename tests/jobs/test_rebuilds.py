"""A rebuild gives the bytes of a clean build, whatever was edited, and does only what it must."""

import io
import os
import random
import re
import shutil
from collections import Counter

import pytest
from PIL import Image

import pnpress
from pnpress._internal.base import limits
from pnpress._internal.render.assets import pictures, resvg
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.write import png, svg
from support import ROOT, THEMES, contents, write

FONTS = sorted(font for font in (ROOT / "fonts").glob("*.ttf") if not font.name.startswith("Noto"))
DRAWING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><linearGradient id="g">'
    '<stop stop-color="{}"/><stop offset="1"/></linearGradient><rect width="9" height="9" '
    'fill="url(#g)"/></svg>'
)
ICON = '<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="{}"/></svg>'
CARDS = """name,text,art,icon,front_art
Photo,"Draw a card. {own} Then [[Tough (2)]] ★",photo.jpg,,
Twin,The same photo with so much more text under it that it is cropped in another way.,photo.jpg,,
Glass,See through it.,glass.png,,
Drawn,A gradient.,drawn.svg,,
Badge,Its own icon.,,own,
Shadow,A silhouette.,,shadow,
Face,,,,face.jpg
"""
# The second page is clipped by what the first defines.
BOOK = """<document font-size="{size}">
<page><clipPath id="c"><circle cx="99" cy="99" r="{radius}"/></clipPath></page>
<page><g clip-path="url(#c)">
  {{% for n in range(300) %}}<rect y="{{{{ n }}}}" width="300" height="0.5"/>{{% endfor %}}
</g></page>
<section>
  {{% for n in range(40) %}}<row><p>Line {{{{ n }}}}</p><folio of="end"/></row>{{% endfor %}}
</section>
<section>{{% for n in range({lines}) %}}<p>Filler</p>{{% endfor %}}<p id="end">End</p></section>
</document>"""


def noise(dice, kind, size=(700, 900), mode="RGB"):
    small = Image.frombytes(mode, (4, 4), dice.randbytes(16 * len(mode)))
    small.resize(size).save(file := io.BytesIO(), kind)
    return file.getvalue()


def silhouette(dice):
    image = Image.new("RGBA", (400, 400))
    image.paste("black", (0, 0, dice.randrange(50, 350), 300))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def number(dice):
    return dice.randrange(100, 1000)


def another(dice, choices, present):
    return dice.choice([choice for choice in choices if choice != present])


class Project:
    """A pack that has every kind of input, the options to build it with, and ways to edit both."""

    def __init__(self, folder, seed):
        self.folder = shutil.copytree(ROOT / "tests/released/starter", folder / "game")
        self.dice, self.options, self.fonts = random.Random(seed), {"format": "pdf,svg"}, {}
        self.header = (self.folder / "pack.yaml").read_text("utf-8")
        self.header += "fonts: {text: text.ttf, display: display.ttf, fallback: [stars.ttf]}\n"
        self.save("pack.yaml", self.header)
        self.save("cards/art.csv", CARDS)
        self.save("text.ttf", (ROOT / "fonts/SourceSans3_400Regular.ttf").read_bytes())
        self.save("stars.ttf", (ROOT / "fonts/NotoSansSymbols2-Regular.ttf").read_bytes())
        for edit in (self.photo, self.glass, self.drawing, self.face, self.icon, self.shadow):
            edit()
        self.display_font()

    def save(self, name, content):
        """With the time that it had, so that only its content tells."""
        write(self.folder, {name: content if isinstance(content, bytes) else content.encode()})
        os.utime(self.folder / name, (1e9, 1e9))

    def replace(self, name, old, new):
        text = (self.folder / name).read_text("utf-8")
        assert old in text
        self.save(name, text.replace(old, new))

    def option(self, name, *choices):
        self.options[name] = another(self.dice, choices, self.options.get(name, choices[0]))

    def card_text(self):
        self.replace("cards/art.csv", "Draw a card.", f"Draw a card. Gain {number(self.dice)}.")

    def new_card(self):
        self.replace("cards/art.csv", "\nPhoto,", f"\nNew {number(self.dice)},Words.,,,\nPhoto,")

    def cited_rule(self):
        self.replace("rules.yaml", "in a game", f"in a game {number(self.dice)}")

    def longer_booklet(self):
        self.replace("pack.yaml", "lamp oil.", "lamp oil." + " It is dark." * 250)

    def named_value(self):
        self.replace("pack.yaml", 'lantern-reach: 3"', 'lantern-reach: 2"')

    def warning(self):
        self.save("glass.png", noise(self.dice, "PNG", (60, 60), "RGBA"))

    def photo(self):
        self.save("photo.jpg", noise(self.dice, "JPEG", (number(self.dice) + 700, 1500)))

    def glass(self):
        self.save("glass.png", noise(self.dice, "PNG", (500, 500), "RGBA"))

    def drawing(self):
        self.save("drawn.svg", DRAWING.format(f"#{number(self.dice)}"))

    def face(self):
        self.save("face.jpg", noise(self.dice, "JPEG", (750, 1050)))

    def icon(self):
        self.save("icons/own.svg", ICON.format(number(self.dice) / 200))

    def shadow(self):
        self.save("icons/shadow.png", silhouette(self.dice))

    def icon_that_hides_ours(self):
        self.save("icons/treasure.svg", ICON.format(number(self.dice) / 200))

    def display_font(self):
        self.fonts["display"] = another(self.dice, FONTS, self.fonts.get("display"))
        self.save("display.ttf", self.fonts["display"].read_bytes())

    def text_font(self):
        self.save("text.ttf", (ROOT / "fonts/SourceSans3_400Regular_Italic.ttf").read_bytes())

    def design(self):
        design = f'<svg><text y="9">Sheet {number(self.dice)}</text></svg>'
        self.save("designs/sheet.svg.j2", design)

    def macro(self):
        macro = f'<p font-size="20">{{{{ title }}}} {number(self.dice)}</p>'
        self.save("designs/headings.j2", f"{{% macro group(title) %}}{macro}{{% endmacro %}}")

    def theme(self):
        self.option("theme", *THEMES)

    def ink(self):
        self.option("ink", "full", "low", "grey")

    def paper(self):
        self.option("paper", "a4", "letter")

    def card_size(self):
        self.option("card_size", "poker", "tarot")

    def bleed(self):
        self.option("bleed", "0mm", "2mm", "4mm")

    def dpi(self):
        self.option("dpi", 300, 400)

    def edits(self):
        return [
            self.card_text, self.new_card, self.cited_rule, self.longer_booklet, self.named_value,
            self.warning, self.photo, self.glass, self.drawing, self.face, self.icon, self.shadow,
            self.icon_that_hides_ours, self.display_font, self.text_font, self.design, self.macro,
            self.theme, self.ink, self.paper, self.card_size, self.bleed, self.dpi,
        ]  # fmt: skip

    def build(self, out):
        result = pnpress.build(self.folder, self.folder.parent / out, **self.options)
        return contents(result.folder), result.diagnostics

    def rebuilt(self):
        """The files, once they have been seen to be those of a clean build."""
        shutil.rmtree(self.folder.parent / "clean", ignore_errors=True)
        (files, findings), (clean, clean_findings) = self.build("out"), self.build("clean")
        assert [name for name in files | clean if files.get(name) != clean.get(name)] == []
        assert findings == clean_findings
        return files


SHARES = 4


@pytest.mark.parametrize("share", range(SHARES))
def test_each_edit_reaches_the_files_and_they_are_those_of_a_clean_build(tmp_path, share):
    project = Project(tmp_path, share)
    edits = project.edits()[share::SHARES]
    project.dice.shuffle(edits)
    before, _ = project.build("out")
    for edit in edits:
        edit()
        after = project.rebuilt()
        assert after != before, edit.__name__
        before = after


@pytest.mark.parametrize("seed", [11, 12])
def test_several_edits_at_once_and_their_undoing(tmp_path, seed):
    project = Project(tmp_path, seed)
    sources, options, (first, _) = contents(project.folder), project.options, project.build("out")
    project.options = dict(options)
    for edit in project.dice.sample(project.edits(), 3):
        edit()
    project.rebuilt()
    shutil.rmtree(project.folder)
    write(project.folder, sources)
    project.options = options
    assert project.build("out")[0] == first


def test_png_files_too(tmp_path):
    project = Project(tmp_path, 1)
    project.options = {"format": "png", "only": "cards", "dpi": 72}
    before, _ = project.build("out")
    project.photo()
    project.card_text()
    assert project.rebuilt() != before


def test_a_section_depends_on_more_than_its_own_markup(tmp_path):
    source, book = tmp_path / "book", {"size": 9, "radius": 50, "lines": 10}
    seen = set()
    for change in ({}, {"radius": 60}, {"size": 10}, {"lines": 90}):
        book |= change
        header = "format: 1\nintro: Hello"
        write(source, {"pack.yaml": header, "designs/booklet.xml.j2": BOOK.format(**book)})
        rebuilt, clean = (
            (pnpress.build(source, tmp_path / out).folder / "booklet.pdf").read_bytes()
            for out in ("out", f"clean-{len(seen)}")
        )
        assert rebuilt == clean
        seen.add(rebuilt)
    assert len(seen) == 4


@pytest.fixture
def work(monkeypatch):
    """Counts of the slow steps."""
    counts = Counter()

    def count(name, holder, attribute, amount=lambda *given: 1):
        function = getattr(holder, attribute)

        def counted(*given):
            counts[name] += amount(*given)
            return function(*given)

        monkeypatch.setattr(holder, attribute, counted)

    def is_a_card(typesetter, root, size, *rest):
        return int(tuple(size) == (180, 252) and len(root.findall(".//stack")) > 1)

    count("decoded", pictures, "_upright")
    count("drawn", resvg.Resvg, "_ask")
    count("cards laid out", Typesetter, "scene", is_a_card)
    count("svg", svg, "write_svg")
    count("png", png, "_rasterise", lambda files, *rest: len(files))
    return counts


def test_only_the_edited_card_is_made_again(tmp_path, work):
    project = Project(tmp_path, 1)
    project.options = {"format": "pdf,svg,png", "dpi": 72, "only": "cards"}
    project.build("out")
    assert min(work.values()) > 1
    work.clear()
    project.replace("cards/art.csv", "Its own icon.", "Its own badge.")
    project.build("out")
    # The card with a drawing is always laid out, since that is what proves the drawing.
    assert +work == {"cards laid out": 2, "svg": 1, "png": 1}


def test_an_output_file_that_was_altered_is_made_again(tmp_path):
    project = Project(tmp_path, 1)
    project.options = {"format": "svg,png", "dpi": 72, "only": "tokens"}
    before, _ = project.build("out")
    write(tmp_path / "out/game", {"svg/tokens/relic-1.svg": "mine", "png/tokens/relic-2.png": ""})
    assert project.build("out")[0] == before


def test_a_cache_with_no_room_for_some_parts_is_still_right(tmp_path, monkeypatch):
    project = Project(tmp_path, 1)
    monkeypatch.setattr(limits, "CACHE_BYTES", 150_000)
    project.build("out")
    assert 100_000 < (tmp_path / "out/.cache/game.pnpress").stat().st_size <= 150_000
    project.rebuilt()


def test_a_change_of_language_reaches_text_that_was_laid_out_before(tmp_path):
    project = Project(tmp_path, 0)
    words = '<p width="60">Schwarzmarkthändlerin</p>' * 9
    project.save("designs/card.svg.j2", f'<svg><stack padding="9">{words}</stack></svg>')
    project.options["only"] = "cards"
    project.save("pack.yaml", re.sub("(?m)^language:.*", "", project.header))
    before, _ = project.build("out")
    project.replace("pack.yaml", "fonts:", "language: nl\nfonts:")
    assert project.rebuilt()["cards.pdf"] != before["cards.pdf"]
