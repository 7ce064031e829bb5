"""Lulu's interior and cover, measured in the finished PDFs."""

from contextlib import closing

import pypdfium2
import pytest

import pnpress
from support import MM, THEMES, manifest, pack, page_texts, raster, reader, write

BLEED, SAFE = 9, 36
RULES = "".join(
    f"- {{name: Rule {n}, standalone: true, text: {'Run away at once. ' * 30}}}\n"
    for n in range(12)
)
PAINTED = '<rect x="{{ -bleed }}" y="{{ -bleed }}" width="900" height="900" fill="%s"/>'


def exported(source, folder, **options):
    return pnpress.export("lulu", source, folder / "out", **options)


def designed(folder, inside, covers=True):
    """A pack whose book has a red front, a blue back, and these pages between."""
    front = f'<page id="cover">{PAINTED % "red"}</page>' if covers else ""
    back = f'<page last="true">{PAINTED % "blue"}</page>' if covers else ""
    source = pack(folder, rules="- {name: Fear, text: Run.}")
    write(source, {"designs/booklet.xml.j2": f"<document>{front}{inside}{back}</document>"})
    return source


def sizes(file):
    """Of its pages, with their bleed."""
    return [tuple(map(float, page.mediabox[2:])) for page in reader(file).pages]


def margins(file):
    """From the trim to the letters of each page that has any: left, bottom, right and top."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        for number, page in enumerate(document, 1):
            text, (width, height) = page.get_textpage(), page.get_size()
            letters = [n for n in range(text.count_chars()) if text.get_text_range(n, 1).strip()]
            if letters:
                lefts, bottoms, rights, tops = zip(*map(text.get_charbox, letters), strict=True)
                gaps = min(lefts), min(bottoms), width - max(rights), height - max(tops)
                yield number, [gap - BLEED for gap in gaps]


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_keeps_its_words_within_the_margins(tmp_path, theme):
    source = pack(
        tmp_path,
        f"theme: {theme}\nblurb: Dare you?",
        rules=RULES,
        events="- name: Fog",
    )
    result = exported(source, tmp_path)
    interior, cover = result.folder / "interior.pdf", result.folder / "cover.pdf"
    assert result.diagnostics == ()
    first, *inside, last = page_texts(interior)
    assert (first, last, len(inside) % 4) == ("", "", 2)
    assert all(f"rule {n}" in " ".join(inside).lower() for n in range(12))
    assert "Dare you?" in page_texts(cover)[0]
    assert "Dare you?" not in " ".join(inside)
    [size] = set(sizes(interior))
    assert size == pytest.approx((148 * MM + 18, 210 * MM + 18), abs=0.01)
    assert sizes(cover) == [pytest.approx((296 * MM + 18, 210 * MM + 18), abs=0.01)]
    for number, (left, bottom, right, top) in margins(interior):
        assert min(left, bottom, right, top) >= SAFE
        assert (left if number % 2 else right) >= SAFE + 0.2 * 72
    [(_, gaps)] = margins(cover)
    assert min(gaps) >= SAFE
    assert [each["name"] for each in manifest(result.folder)["left_out"]] == ["cards"]


@pytest.mark.parametrize(
    ("inside", "pages", "binding", "spine", "gutter"),
    [
        (46, 48, "Saddle Stitch", 0, 0.2),
        (47, 52, "Perfect Bound", 52 / 444 + 0.06, 0.2),
        (398, 400, "Perfect Bound", 400 / 444 + 0.06, 0.5),
    ],
)
def test_binding_spine_and_gutter_follow_the_pages(tmp_path, inside, pages, binding, spine, gutter):
    page = f'<page>{PAINTED % "lime"}<rect width="100%" height="100%" fill="#000"/></page>'
    result = exported(designed(tmp_path, page * inside), tmp_path, book_size="6x9in")
    interior, cover = result.folder / "interior.pdf", result.folder / "cover.pdf"
    assert sizes(interior) == [(450, 666)] * pages
    assert sizes(cover) == [pytest.approx(((12.25 + spine) * 72, 666), abs=0.01)]
    book = manifest(result.folder)["book"]
    assert (book["product"], book["pages"]) == ("US Trade", pages)
    assert book["spine_mm"] == pytest.approx(spine * 25.4, abs=0.01)
    assert binding in (result.folder / "order.html").read_text(encoding="utf-8")

    wrap = raster(cover, scale=1)
    for y in (0, wrap.height - 1):
        middle, right = wrap.width // 2, wrap.width - 2
        assert {wrap.getpixel((x, y)) for x in range(middle - 1)} == {(0, 0, 255)}
        assert {wrap.getpixel((x, y)) for x in range(middle + 2, right)} == {(255, 0, 0)}
    for number, side in ((2, -1), (3, 1)):
        image = raster(interior, number, scale=1)
        assert {image.getpixel((x, y)) for x in (0, 449) for y in (0, 665)} == {(0, 255, 0)}
        left, _, right, _ = image.getchannel("G").point(lambda v: 255 * (v < 128)).getbbox()
        assert side * (left - (450 - right)) == pytest.approx(gutter * 72, abs=1)


def test_american_paper_chooses_the_digest(tmp_path):
    result = exported(designed(tmp_path, "<page/>"), tmp_path, paper="letter")
    assert set(sizes(result.folder / "interior.pdf")) == {(5.75 * 72, 8.75 * 72)}
    assert not [note for note in result.notes if "not apply" in note]


def test_words_in_the_margin_get_a_warning(tmp_path):
    inside = '<page><text x="30" y="99">Safe</text></page>'
    inside += '<page><text x="10" y="99">Deep</text></page>' * 2 + "<page/>" * 3
    found = exported(designed(tmp_path, inside), tmp_path).diagnostics
    assert [each.message for each in found if each.code == "safe-zone"] == [
        "'Deep' lies outside the safe zone of page 3, as do words of page 4"
    ]


@pytest.mark.parametrize(
    ("pages", "covers", "options", "said"),
    [
        (2, True, {"book_size": "6.1x8.9in"}, r"US Trade \(use --book-size 6x9in\)"),
        (2, False, {}, "lacks a cover"),
        (800, True, {}, "804 pages, and Lulu binds at most 800"),
    ],
)
def test_a_book_that_cannot_be_made_is_refused(tmp_path, pages, covers, options, said):
    with pytest.raises(pnpress.UsageError, match=said):
        exported(designed(tmp_path, "<page/>" * pages, covers), tmp_path, **options)
    assert not (tmp_path / "out").exists()


def test_a_list_of_cards_has_no_book(tmp_path):
    with pytest.raises(pnpress.UsageError, match="deck has no booklet"):
        exported(write(tmp_path, {"deck.csv": "name\nAxe\n"}), tmp_path)
