"""Each theme's covers, openers and page borders, at awkward sizes and with awkward words."""

from contextlib import closing

import pypdfium2
import pytest
from PIL import ImageStat

import pnpress
from support import THEMES, inked, pack, page_texts, picture, raster, text_of, write

TITLE = "Les Très Étranges Chroniques du château des créatures nocturnes"
HEADER = """\
subtitle: A game of lanterns and bad decisions, for two to four players
author: Зоя Писарева
version: "2.1"
icon: skull
intro: Come in.
system: {name: Lamps, rulebook: the Lamplighter rulebook, core_rules: [Fear]}
blurb: The tide is out, the lamps are lit, and something is walking up from the wrecks.
"""
MAGENTA = (255, 0, 255)
SAFE = 24  # points inside the trim


def book(tmp_path, header="", title=TITLE, **options):
    source = pack(tmp_path, HEADER + header, rules="- {name: Tough, standalone: true, text: Yes.}")
    lines = (source / "pack.yaml").read_text("utf-8").splitlines()
    kept = [line for line in lines if not line.startswith("title:")]
    files = {"pack.yaml": "\n".join([*kept, f"title: {title}"])}
    write(source, files | {"art.png": picture((1800, 1800), MAGENTA)})
    result = pnpress.build(source, tmp_path / "out", format="pdf", only="booklet", **options)
    assert result.diagnostics == ()
    return result.folder / "booklet.pdf"


def least_margin_of_words(file, index):
    with closing(pypdfium2.PdfDocument(file)) as document:
        page = document[index]
        text, (width, height) = page.get_textpage(), page.get_size()
        letters = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
        boxes = [text.get_charbox(n) for n in letters]
    return min(min(left, foot, width - right, height - top) for left, foot, right, top in boxes)


def share_of_picture(image):
    colours = image.getcolors(image.width * image.height)
    shown = sum(count for count, colour in colours if colour == MAGENTA)
    return shown / (image.width * image.height)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["120x120mm", "210x148mm", "half-letter", "letter"])
@pytest.mark.parametrize("art", ["", "art: art.png"])
def test_the_words_of_a_cover_are_all_there_and_well_inside_the_trim(tmp_path, theme, size, art):
    file = book(tmp_path, art, theme=theme, book_size=size)
    texts = [text.lower() for text in page_texts(file)]
    assert all(words in texts[0] for words in ("château", "nocturnes", "зоя писарева", "2.1"))
    assert "wrecks" in texts[-1]
    assert all(least_margin_of_words(file, index) >= SAFE for index in (0, len(texts) - 1))
    if art:
        assert share_of_picture(raster(file, 1, 0.5)) > 0.2


@pytest.mark.parametrize("theme", THEMES)
def test_a_cover_stays_light_in_low_ink_even_with_a_picture(tmp_path, theme):
    file = book(tmp_path, "art: art.png", theme=theme, ink="low")
    for number in (1, len(page_texts(file))):
        assert ImageStat.Stat(raster(file, number, 1).convert("L")).mean[0] > 215


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ink", ["full", "low"])
def test_an_opener_shows_its_picture_unless_ink_is_low(tmp_path, theme, ink):
    header = f"chapters: [{{title: {TITLE} II, art: art.png, include: [rules]}}]"
    file = book(tmp_path, header, "Raid", theme=theme, ink=ink)
    pages = range(2, len(page_texts(file)))
    shown = max(share_of_picture(raster(file, number, 0.5)) for number in pages)
    assert shown > 0.05 if ink == "full" else shown == 0
    assert "notes" not in text_of(file).lower()


@pytest.mark.parametrize("theme", THEMES)
def test_the_papers_of_a_kit_keep_within_what_a_home_printer_reaches(tmp_path, theme):
    source = pack(tmp_path, f"theme: {theme}", scenarios="- {name: Raid, synopsis: Go.}")
    out = pnpress.kit(source, tmp_path / "out", scenario="Raid", format="pdf").folder
    image = raster(out / "packing-list.pdf", 1, 2)
    left, top, right, bottom = inked(image)
    assert min(left, top, image.width - right, image.height - bottom) >= 2 * 18 - 1


def letter_boxes(file, words):
    """The left, foot, right and top of each letter, where the words first print."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        for page in document:
            text = page.get_textpage()
            if found := text.search(words).get_next():
                start, count = found
                return [text.get_charbox(n) for n in range(start, start + count)]
    raise AssertionError(f"{words} is on no page")


@pytest.mark.parametrize("theme", THEMES)
def test_the_tails_of_a_name_clear_the_line_under_it(tmp_path, theme):
    source = pack(tmp_path, "intro: Come in.", cards="- {name: Jiggy Quip, type: Folk, text: Yes.}")
    write(source, {"chapters/1.md": "# Town\n\n![[Jiggy Quip]]\n"})
    result = pnpress.build(source, tmp_path / "out", format="pdf", only="booklet", theme=theme)
    file = result.folder / "booklet.pdf"
    lowest_of_name = min(foot for _, foot, _, _ in letter_boxes(file, "Jiggy Quip"))
    highest_of_type = max(top for _, _, _, top in letter_boxes(file, "Folk"))
    assert 0.5 < lowest_of_name - highest_of_type < 6
