"""The booklet's page, covers, properties and boxes."""

import pytest

import pnpress
from support import MM, THEMES, codes, manifest, pack, page_texts, picture, raster, reader, write

HEADER = """\
author: Zoë Writer
version: "1.20"
language: en_gb
intro: Come in.
system: {phases: [{name: Dawn, text: Roll off.}, Dusk]}
"""
RULES = "- {name: Tough, phase: dusk, standalone: true, text: Ignore one hit.}"
SIZES = {
    "a5": (148 * MM, 210 * MM),
    "A4": (210 * MM, 297 * MM),
    "letter": (612, 792),
    "Half Letter": (396, 612),
    "170x240mm": (170 * MM, 240 * MM),
    "210x148mm": (210 * MM, 148 * MM),
}


def build(tmp_path, **options):
    result = pnpress.build(pack(tmp_path, HEADER, rules=RULES), tmp_path, format="pdf", **options)
    assert result.diagnostics == ()
    return result.folder


@pytest.mark.parametrize("size", SIZES)
def test_each_page_has_the_size_asked_for(tmp_path, size):
    pages = reader(build(tmp_path, book_size=size) / "booklet.pdf").pages
    assert all(page.mediabox[2:] == pytest.approx(SIZES[size], abs=0.01) for page in pages)


@pytest.mark.parametrize(
    ("size", "paper", "printed"),
    [
        ("a5", "a4", ("booklet-imposed.pdf", "A4")),
        ("a4", "a3", ("booklet-imposed.pdf", "A3")),
        ("a4", "a4", ("booklet.pdf", "A4")),
        ("a5", "letter", ("booklet.pdf", "A5")),
    ],
)
def test_it_is_imposed_only_where_two_pages_fit_the_paper(tmp_path, size, paper, printed):
    out = build(tmp_path, book_size=size, paper=paper, combined=True)
    assert [(each["file"], each["paper"]) for each in manifest(out)["print"]] == [printed]
    assert (out / "booklet-imposed.pdf").exists() == (printed[0] != "booklet.pdf")
    assert "Ignore one hit" in " ".join(page_texts(out / "all.pdf"))


def test_only_the_imposed_copy_is_padded(tmp_path):
    out = build(tmp_path)
    assert len(page_texts(out / "booklet.pdf")) == 3
    assert "Games played" not in " ".join(page_texts(out / "booklet.pdf"))
    assert "Games played" in " ".join(page_texts(out / "booklet-imposed.pdf"))


def test_the_file_says_who_wrote_it_and_in_what_language(tmp_path):
    file = build(tmp_path) / "booklet.pdf"
    pdf = reader(file)
    assert (pdf.metadata.author, pdf.metadata.subject) == ("Zoë Writer", "Version 1.20")
    assert (pdf.root_object["/Lang"], pdf.pdf_header) == ("en-GB", "%PDF-1.7")
    assert all(words in page_texts(file)[0] for words in ("Zoë Writer", "1.20"))


def test_the_order_of_play_gives_each_phase_and_its_rules(tmp_path):
    assert (
        "Dawn. Roll off. 2 Dusk. See Tough (2)." in page_texts(build(tmp_path) / "booklet.pdf")[1]
    )


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["a5", "A4"])
def test_covers_reach_the_edge_of_a_true_bleed(tmp_path, theme, size):
    file = build(tmp_path, theme=theme, book_size=size, bleed="5mm") / "booklet.pdf"
    pages, (width, height), bleed = reader(file).pages, SIZES[size], 5 * MM
    for page in pages:
        assert page.trimbox == pytest.approx(
            [bleed, bleed, width + bleed, height + bleed], abs=0.01
        )
        assert page.bleedbox == page.mediabox
        assert page.mediabox[2:] == pytest.approx((width + 2 * bleed, height + 2 * bleed), abs=0.01)
    for number in (1, len(pages)):
        image = raster(file, number, 1)
        right, bottom = image.width - 2, image.height - 2
        corners = [(0, 0), (right, 0), (0, bottom), (right, bottom)]
        assert all(min(image.getpixel(corner)) < 250 for corner in corners)


def test_the_imposed_copy_keeps_off_the_papers_edge(tmp_path):
    image = raster(build(tmp_path, theme="late-night") / "booklet-imposed.pdf", 1, 1)
    assert image.getpixel((16, 300)) == (255, 255, 255) != image.getpixel((20, 300))


def test_a_page_that_ends_early_takes_an_illustration_and_a_missing_one_is_found(tmp_path):
    source = pack(
        tmp_path, "illustrations: [a.png, b.png]", rules=RULES.replace("phase: dusk,", "")
    )
    write(source, {"a.png": picture((1600, 1600), "#00ff00")})
    assert codes(source) == ["missing-file"]
    write(source, {"b.png": picture((1600, 1600))})
    file = pnpress.build(source, tmp_path, format="pdf").folder / "booklet.pdf"
    assert raster(file, 2, 1).getpixel((210, 470)) == (0, 255, 0)
