"""Makes the manual's pictures from what pnpress really prints and shows.

python docs/make_pictures.py                 all of them
python docs/make_pictures.py themes icons    those whose names start so
python docs/make_pictures.py app             the screenshots, which need Playwright and Chromium
"""

import io
import json
import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from PIL.PngImagePlugin import PngInfo

import pnpress
from pnpress._internal.base import bundled
from pnpress._internal.read.terrain import vocabulary
from pnpress._internal.render.pieces.kinds import PIECE_KINDS

DOCS = Path(__file__).resolve().parent
SAMPLER = DOCS / "pictures" / "sampler"

TABLE, INK, SHADOW = "#e8e4da", "#20242a", "#20180c"
DPI = 200  # what is built is then reduced, which smooths it
GAP, MARGIN = 8, 20  # pixels
SHADOW_ROOM, SHADOW_BLUR, SHADOW_DROP, SHADOW_STRENGTH = 8, 3, 2, 0.4
CAPTION_SIZE, ENLARGED = 22, 4

MAKERS = {}  # by file; each is given a scratch folder, and gives an image


def makes(file, of=None):
    """A picture `of` a list of the engine's is given that list too, and its file notes it."""

    def register(maker):
        MAKERS[file] = maker, of
        return maker

    return register


# What the engine has


def theme_names():
    """The default first."""
    return sorted(bundled.theme_names(), key=lambda name: name != "plain")


def icon_names():
    return sorted(file.stem for file in bundled.ICONS.glob("*.svg"))


def kind_names():
    return [kind.name for kind in PIECE_KINDS]


def terrain_names():
    return sorted(set(vocabulary().words.values()))


# Real output, as images


class Printed:
    """The folder of a build that has PNG files."""

    def __init__(self, folder):
        self.folder = folder
        self.pieces = json.loads((folder / "manifest.json").read_bytes())["pieces"]

    def image(self, file):
        with Image.open(self.folder / file) as image:
            return image.convert("RGBA")

    def piece(self, name, side="png"):
        """The first of that name."""
        return self.image(next(piece[side] for piece in self.pieces if piece["name"] == name))

    def of_kind(self, kind):
        """A standee's `kind` is that of a token, so the files of sheets tell them apart."""
        sheets = next(each.plural for each in PIECE_KINDS if each.name == kind) + ".pdf"
        own = (piece for piece in self.pieces if piece["placements"][0]["file"] == sheets)
        return [self.image(piece["png"]) for piece in own]


def printed(source, out, **options):
    return Printed(pnpress.build(source, out, **{"format": "png", "dpi": DPI} | options).folder)


def page_of(file, words=None):
    """The first page of a PDF, or the last that holds those words."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        page = document[0]
        for each in document if words else ():
            if words in " ".join(each.get_textpage().get_text_bounded().split()):
                page = each
        return page.render(scale=DPI / 72).to_pil().convert("RGBA")


def written(folder, files):
    """Records are written as JSON."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content)
        (folder / name).write_text(text, "utf-8")
    return folder


def example(page, language, words):
    """The code block of a page of the manual that holds those words."""
    blocks = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    return next(block for block in blocks if words in block)


def command(line, folder):
    words = [sys.executable, "-m", *shlex.split(line)]
    subprocess.run(words, cwd=folder, check=True, capture_output=True)


# Arranging them


def clear(width, height):
    return Image.new("RGBA", (width, height))


def scaled(image, factor):
    size = round(image.width * factor), round(image.height * factor)
    return image.resize(size, Image.Resampling.LANCZOS)


def laid(image, height=None, dpi=None):
    """As on a table, with a shadow: so many pixels high, or at so many to the inch."""
    image = scaled(image, height / image.height if height else dpi / DPI)
    size = image.width + 2 * SHADOW_ROOM, image.height + 2 * SHADOW_ROOM
    shade = Image.new("L", size)
    shade.paste(image.getchannel("A"), (SHADOW_ROOM, SHADOW_ROOM + SHADOW_DROP))
    shade = shade.filter(ImageFilter.GaussianBlur(SHADOW_BLUR))
    result = Image.new("RGBA", size, SHADOW)
    result.putalpha(shade.point(lambda level: round(level * SHADOW_STRENGTH)))
    result.alpha_composite(image, (SHADOW_ROOM, SHADOW_ROOM))
    return result


def row(images, gap=GAP, align=0.5):
    """`align` runs from 0, for their tops, to 1."""
    images = list(images)
    width = sum(image.width + gap for image in images) - gap
    result, x = clear(width, max(image.height for image in images)), 0
    for image in images:
        result.paste(image, (x, round((result.height - image.height) * align)))
        x += image.width + gap
    return result


def column(images, gap=GAP, align=0.5):
    turned = (image.transpose(Image.Transpose.TRANSPOSE) for image in images)
    return row(turned, gap, align).transpose(Image.Transpose.TRANSPOSE)


def grid(images, across, gap=GAP):
    """Of images that are all one size."""
    images = list(images)
    rows = (row(images[at : at + across], gap) for at in range(0, len(images), across))
    return column(rows, gap, align=0)


def caption(words, size=CAPTION_SIZE, width=0):
    """Set large and reduced, since small letters are spaced unevenly."""
    file = bundled.FONTS / "SourceSans3_700Bold.ttf"
    font = ImageFont.truetype(file, size * ENLARGED, layout_engine=ImageFont.Layout.BASIC)
    length = max(round(font.getlength(words)) + ENLARGED, width * ENLARGED)
    result = clear(length, round(font.size * 1.5))
    ImageDraw.Draw(result).text((length / 2, 0), words, INK, font, anchor="ma")
    return scaled(result, 1 / ENLARGED)


def captioned(image, words, **style):
    return column([image, caption(words, **style)], gap=0)


def on_table(image, colour=TABLE):
    result = Image.new("RGBA", (image.width + 2 * MARGIN, image.height + 2 * MARGIN), colour)
    result.alpha_composite(image, (MARGIN, MARGIN))
    return result


# The pictures


@makes("showcase.png")
def showcase(scratch):
    game = printed("creature-feature", scratch, format="pdf,png", book_size="a4")
    names = "Romantic Vampire", "The Brain", "Loners Must Die", "Silver Ammunition"
    cards = [*map(game.piece, names), game.piece("Loners Must Die", "back_png")]
    tokens = map(game.piece, ("Fire", "Light", "Egg", "Page", "Spawn", "Gas Can", "Stunned"))
    beam, barricade = game.piece("Flashlight Beam"), game.piece("Barricade")
    beam = beam if beam.width > beam.height else beam.rotate(90, expand=True)
    counters = column(
        [
            row(laid(token, height=108) for token in tokens),
            row([laid(beam, dpi=88), laid(barricade, height=116)]),
        ]
    )
    booklet = game.folder / "booklet.pdf"
    pages = page_of(booklet), page_of(booklet, "Keep the circle clear")
    lower = row([counters, *(laid(page, height=414) for page in pages)])
    return on_table(column([row(laid(card, height=408) for card in cards), lower]))


@makes("pictures/themes.png", of=theme_names)
def themes(scratch, names):
    def sample(theme):
        game = printed(SAMPLER, scratch / theme, theme=theme, only="cards,tokens")
        cards = game.piece("Ghoul Hunter"), game.piece("Fireball"), game.piece("Fog", "back_png")
        tokens = (laid(game.piece(name), height=64) for name in ("Wound", "Clue", "Stunned"))
        return column([caption(theme, 28), *(laid(card, dpi=96) for card in cards), row(tokens, 0)])

    return on_table(row(map(sample, names), align=0))


ICON_DESIGN = """<svg><stack>
  <icon grow="1" name="{{ card.name }}" fill="{{ c.ink }}" ground="#fff" accent="{{ c.red }}"/>
</stack></svg>"""


@makes("pictures/icons.png", of=icon_names)
def icons(scratch, names):
    files = {"icons.json": [{"name": name} for name in names], "icon.svg.j2": ICON_DESIGN}
    written(scratch, files)
    deck = printed(
        scratch / "icons.json",
        scratch / "out",
        template=scratch / "icon.svg.j2",
        card_size="square",
    )

    def cell(name):
        image = deck.piece(name)
        return captioned(scaled(image, 72 / image.height), name, size=14, width=144)

    cells = (column([cell(name), clear(1, GAP)], 0) for name in names)
    return (
        on_table(grid(cells, across=9, gap=0), "white")
        .convert("RGB")
        .quantize(16, Image.Quantize.MAXCOVERAGE)
    )


@makes("pictures/pieces.png", of=kind_names)
def pieces(scratch, names):
    game = printed(SAMPLER, scratch, theme="late-night", standees=True, format="pdf,png")
    arrangements = {
        "card": lambda images: row(images[:2], 0),
        "token": lambda images: column([row(images[:3], 0), row(images[3:], 0)], 0),
        "template": lambda images: column(images, 0),
        "dial": lambda images: column(images, 0),
    }

    def sample(kind):
        images = [laid(image, dpi=72) for image in game.of_kind(kind)]
        return captioned(arrangements.get(kind, row)(images), kind)

    samples = [sample(kind) for kind in names]
    rows = (row(part, 3 * GAP, align=1) for part in (samples[:4], samples[4:]))
    return on_table(column(rows, 2 * GAP))


@makes("pictures/maps.png")
def maps(scratch):
    def sample(pack):
        folder = printed(pack, scratch / "maps").folder
        [file] = folder.glob("png/maps/*.png")
        return laid(Printed(folder).image(file), height=610)

    return on_table(row(map(sample, ("golden-west", "headless-one", "the-sickness"))))


@makes("pictures/map-example.png")
def map_example(scratch):
    files = {
        "pack.yaml": "format: 1\ntitle: Map",
        "tokens.yaml": "- {name: Relic, icon: treasure, colour: gold, copies: 2}",
        "scenarios.yaml": example("maps.md", "yaml", "The Crossing"),
    }
    game = printed(written(scratch / "crossing", files), scratch / "out")
    image = game.image("png/maps/the-crossing.png")
    plan = image.crop((0, image.height * 0.22, image.width, image.height * 0.86))  # with its key
    return on_table(laid(plan, height=700))


PLOT = 9  # inches: the side of the square of table that each kind of terrain stands on
PLOTS_ACROSS = 7
PATH_WIDTHS = {"hedge": 1, "wall": 0.7, "fence": 0.5, "road": 2.5, "highway": 3, "rails": 2}
RECTANGLES = {"bridge": (7, 3), "vehicle": (6, 2.8), "wagon": (5.5, 3), "tomb": (5, 3)}
RECTANGLES |= dict.fromkeys(("building", "ruin", "graves", "field", "paving", "floor"), (7, 5.5))
RECTANGLES |= dict.fromkeys(("tent", "crates", "barrels"), (5, 4))
RADII = {"tree": 2.6, "well": 1.8, "crater": 3.2}


def terrain_shape(kind, x, y):
    """One that suits it, around that point; an oval unless it is listed."""
    if kind in PATH_WIDTHS:
        points = [[f"{x + dx}in", f"{y + dy}in"] for dx, dy in ((-2.5, 2), (-0.5, -0.7), (2.5, -2))]
        return {"path": points, "width": f"{PATH_WIDTHS[kind]}in", "smooth": True}
    at = {"at": [f"{x}in", f"{y}in"]}
    if kind in RADII:
        return at | {"radius": f"{RADII[kind]}in"}
    size = [f"{length}in" for length in RECTANGLES.get(kind, (7.5, 6.5))]
    return at | {"size": size, "smooth": kind not in RECTANGLES}


@makes("pictures/terrain.png", of=terrain_names)
def terrain(scratch, names):
    """All on one mat, with a margin of one plot, which is then cut up."""
    plots = {kind: (1 + at % PLOTS_ACROSS, 1 + at // PLOTS_ACROSS) for at, kind in enumerate(names)}
    areas = [
        {"name": kind, "kind": kind, "label": "-"}
        | terrain_shape(kind, (across + 0.5) * PLOT, (down + 0.5) * PLOT)
        for kind, (across, down) in plots.items()
    ]
    size = [f"{(max(each) + 2) * PLOT}in" for each in zip(*plots.values(), strict=True)]
    files = {
        "pack.yaml": "format: 1\ntitle: Terrain",
        "scenarios.json": {"name": "Terrain", "map": {"size": size, "terrain": areas}},
    }
    source = written(scratch / "terrain", files)
    mat = printed(source, scratch / "out", mats=True, only="boards", dpi=36)
    image = mat.image(mat.pieces[0]["png"])
    side = image.width / (PLOTS_ACROSS + 2)

    def cell(kind):
        across, down = plots[kind]
        plot = image.crop([round(side * n) for n in (across, down, across + 1, down + 1)])
        return captioned(laid(plot, height=140), kind, size=20)

    return on_table(grid(map(cell, plots), PLOTS_ACROSS, gap=2), "white")


def tutorial_deck(scratch, label, **options):
    written(scratch, {"deck.csv": example("tutorial.md", "csv", "Ember Imp")})
    deck = printed(scratch / "deck.csv", scratch / label, **options)
    return row(laid(deck.image(piece["png"]), dpi=104) for piece in deck.pieces)


@makes("pictures/tutorial-deck.png")
def first_deck(scratch):
    return on_table(tutorial_deck(scratch, "plain"))


@makes("pictures/tutorial-design.png")
def own_design(scratch):
    written(scratch, {"my-card.svg.j2": example("tutorial.md", "xml", "card.power")})
    return on_table(tutorial_deck(scratch, "own", template=scratch / "my-card.svg.j2"))


@makes("pictures/tutorial-booklet.png")
def first_booklet(scratch):
    command("pnpress new my-game --theme late-night", scratch)
    scenario = example("tutorial.md", "yaml", "Last Light")
    written(scratch, {"my-game/scenarios/last-light.yaml": scenario})
    booklet = printed(scratch / "my-game", scratch / "out", format="pdf").folder / "booklet.pdf"
    pages = page_of(booklet), page_of(booklet, "a long way to the door")
    return on_table(row(laid(page, height=620) for page in pages))


@makes("pictures/kit.png")
def kit_papers(scratch):
    casts = ["van beuren", "late risers"]
    kit = pnpress.kit("creature-feature", scratch, scenario="cabin", cast=casts, format="pdf")
    papers = {
        "brief": "The scenario",
        "reference": "The rules in play",
        "roster": "The casts",
        "packing-list": "What to bring",
    }
    pages = ((page_of(kit.folder / f"{name}.pdf"), words) for name, words in papers.items())
    return on_table(row(captioned(laid(page, height=440), words) for page, words in pages))


# The screenshots

WINDOW = {"width": 1280, "height": 920}
GAME = "creature-feature"
NIGHT = {
    "scenario": ["The Cabin in the Woods"],
    "cast": ["Van Beuren's Irregulars", "The Late Risers"],
}
IS_SETTLED = """() => {
  const isShown = (it) => it.checkVisibility() && it.getBoundingClientRect().top < innerHeight;
  const shown = (what) => [...document.querySelectorAll(what)].filter(isShown);
  return shown("main img").length > 0 && shown("img").every((each) => each.naturalWidth)
    && shown("progress, .is-waiting, [aria-busy=true]").length === 0;
}"""
WORDS_IN_VIEW = """() => [...document.querySelectorAll("body *")]
  .filter((each) => !each.children.length && each.getBoundingClientRect().top < innerHeight)
  .map((each) => each.textContent).join(" ")"""


@contextmanager
def app_in_browser(scratch):
    """A client of an app with an empty home, and a page. The tests' helpers drive them."""
    sys.path.insert(0, str(DOCS.parent / "tests"))
    from playwright.sync_api import sync_playwright

    from browsing import BROWSER, FLAGS, PATIENCE, launched

    with launched("app", home=scratch / "home") as app, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=FLAGS)
        page = browser.new_page(viewport=WINDOW, locale="en-GB", reduced_motion="reduce")
        page.set_default_timeout(PATIENCE)
        yield app, page


def screenshot(page, scratch):
    """Once two in a row are alike, with nothing loading."""
    last, shot = None, b""
    while shot != last:
        page.wait_for_timeout(700)
        page.wait_for_function(IS_SETTLED)
        last, shot = shot, page.screenshot(animations="disabled")
    assert scratch.parent.name not in page.evaluate(WORDS_IN_VIEW), "a path of this computer shows"
    return ImageOps.expand(Image.open(io.BytesIO(shot)).convert("RGB"), 1, "#c3c8ce")


@makes("pictures/app-shelf.png")
def shelf(scratch):
    with app_in_browser(scratch) as (app, page):
        page.set_viewport_size(WINDOW | {"height": 990})  # down to the last way to add a game
        page.goto(app.address)
        return screenshot(page, scratch)


@makes("pictures/app-night.png")
def game_night(scratch):
    with app_in_browser(scratch) as (app, page):
        app.ask("PATCH", f"/api/games/{GAME}/choices", NIGHT)
        page.goto(f"{app.address}#/game/{GAME}/night")
        page.get_by_text("Miniatures to bring").wait_for()
        return screenshot(page, scratch)


@makes("pictures/app-cast.png")
def cast_builder(scratch):
    with app_in_browser(scratch) as (app, page):
        cast = example("kits.md", "yaml", "The Night Watch")
        written(app.home / "games" / GAME, {"casts/The Night Watch.yaml": cast})
        app.ask("PATCH", f"/api/games/{GAME}/choices", {"scenario": NIGHT["scenario"]})
        page.goto(f"{app.address}#/game/{GAME}/cast/The Night Watch")
        page.get_by_role("list", name="Members").get_by_text("Otto").first.click()
        page.get_by_role("region", name="The selected member").get_by_alt_text(
            "Otto"
        ).first.wait_for()
        return screenshot(page, scratch)


@makes("pictures/app-deck.png")
def own_deck(scratch):
    with app_in_browser(scratch) as (app, page):
        written(scratch, {"deck.csv": example("tutorial.md", "csv", "Ember Imp")})
        page.goto(app.address)
        page.get_by_label("Choose files").set_input_files(scratch / "deck.csv")
        page.wait_for_url("**/pieces")
        app.ask("PATCH", "/api/games/deck/choices", {"theme": "gothic"})
        page.reload()
        page.get_by_text("Up to date").wait_for()
        page.locator(".theme-sample img").nth(len(bundled.theme_names()) - 1).wait_for()
        return screenshot(page, scratch)


@makes("pictures/app-print.png")
def printing(scratch):
    with app_in_browser(scratch) as (app, page):
        app.ask("PATCH", f"/api/games/{GAME}/choices", NIGHT)
        page.goto(f"{app.address}#/game/{GAME}/print/night")
        page.locator(".print-count", has_text="of paper").wait_for()
        return screenshot(page, scratch)


def make(file, scratch, target):
    """It is saved with a palette, which makes it a third of the size."""
    (maker, listing), notes = MAKERS[file], PngInfo()
    if listing:
        notes.add_text("Description", ", ".join(listing()))
    image = maker(scratch, listing()) if listing else maker(scratch)
    if image.mode != "P":
        image = image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    image.save(target, optimize=True, pnginfo=notes)


def main(wanted):
    chosen = [file for file in MAKERS if Path(file).name.startswith(tuple(wanted) or "")]
    if not chosen:
        sys.exit("The pictures are: " + ", ".join(Path(file).stem for file in MAKERS))
    with tempfile.TemporaryDirectory() as scratch:
        for file in chosen:
            (folder := Path(scratch, Path(file).stem)).mkdir()
            make(file, folder, DOCS / file)
            print(f"{file}: {(DOCS / file).stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
