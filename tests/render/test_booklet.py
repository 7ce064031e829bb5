import re

import pytest

import pnpress
from support import difference, pack, page_texts, raster, reader

SCENARIOS = [
    "cabin in the woods",
    "break down",
    "summoning",
    "innocents lost",
    "none shall survive",
    "resupply drop",
]


def bookmarks(pdf, entries=None):
    for entry in pdf.outline if entries is None else entries:
        yield from (
            bookmarks(pdf, entry)
            if isinstance(entry, list)
            else [(entry.title, pdf.get_destination_page_number(entry))]
        )


@pytest.mark.parametrize(("paper", "size"), [("a4", (420, 595)), ("letter", (396, 612))])
def test_size_bookmarks_and_links(built, paper, size):
    file = built("creature-feature", paper=paper) / "booklet.pdf"
    pdf, texts = reader(file), [text.lower() for text in page_texts(file)]
    assert not any(filler in " ".join(texts) for filler in ("viewing diary", "your own scenario"))
    assert tuple(round(n) for n in pdf.pages[0].mediabox[2:]) == size
    marks = dict(bookmarks(pdf))
    assert {"Contents", "Index", "Credits"} <= marks.keys()
    assert all(title.lower() in texts[page] for title, page in marks.items() if page)
    starts = [
        page for title, page in marks.items() if any(name in title.lower() for name in SCENARIOS)
    ]
    assert len(set(starts)) == 6
    targets = {page.indirect_reference.idnum for page in pdf.pages}
    links = [link.get_object() for page in pdf.pages for link in page.get("/Annots", ())]
    assert len(links) > 500
    assert all(link["/Dest"][0].idnum in targets for link in links)
    for words in ("16.7%", "house ruling", "† see the 7tv rulebook", "carl stoelzel", "unofficial"):
        assert words in " ".join(texts)


def test_a_contents_list_longer_than_a_page_has_true_numbers(tmp_path):
    source = pack(
        tmp_path,
        scenarios="".join(f"- {{name: Raid {n}x, synopsis: Story{n}x.}}\n" for n in range(110)),
    )
    file = pnpress.build(source, tmp_path, format="pdf").folder / "booklet.pdf"
    texts = page_texts(file)
    first = next(at for at, text in enumerate(texts) if "Story0x" in text)
    assert first > 2
    listed = re.findall(
        r"Raid (\d+)x\s+(\d+)", "".join(page.extract_text() for page in reader(file).pages[:first])
    )
    assert len(listed) == 110
    assert all(f"Story{n}x" in texts[int(page) - 1] for n, page in listed)


def test_long_rules_and_tables_run_over_pages_whole(tmp_path):
    words = [f"word{n}" for n in range(2500)]
    rows = ", ".join(f"{{roll: {n}, name: row{n}x}}" for n in range(1, 101))
    source = pack(
        tmp_path,
        rules=f"- {{name: Saga, standalone: true, text: {' '.join(words)}}}",
        tables=f"- {{name: Loot, dice: D100, rows: [{rows}]}}",
    )
    texts = page_texts(pnpress.build(source, tmp_path, format="pdf").folder / "booklet.pdf")
    assert re.findall(r"word\d+", " ".join(texts)) == words
    assert len(re.findall(r"row\d+x", " ".join(texts))) == 100
    assert all("D100" in text for text in texts if re.search(r"row\d+x", text))


def test_folding_the_imposed_booklet_gives_pages_one_to_n(built):
    out = built("headless-one", paper="letter")
    sheets = range(len(reader(out / "booklet-imposed.pdf").pages) // 2)
    inwards = [leaf for n in sheets for leaf in ((2 * n + 1, 396), (2 * n + 2, 0))]
    outwards = [leaf for n in reversed(sheets) for leaf in ((2 * n + 2, 396), (2 * n + 1, 0))]
    leaves, count = inwards + outwards, len(reader(out / "booklet.pdf").pages)
    assert 0 <= len(leaves) - count < 4
    for number, (side, left) in [*enumerate(leaves[: count - 1], 1), (count, leaves[-1])]:
        folded = raster(out / "booklet-imposed.pdf", side, 1, (left + 18, 18, 360, 576))
        assert difference(folded, raster(out / "booklet.pdf", number, 1, (18, 18, 360, 576))) < 0.5
