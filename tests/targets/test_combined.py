"""all.pdf, measured against the files that it stands for."""

import pytest
from PIL import ImageOps

import pnpress
from support import (
    MM,
    ROOT,
    difference,
    inked,
    manifest,
    pack,
    page_texts,
    raster,
    reader,
    run,
    write,
)

STARTER = ROOT / "tests/released/starter"


def build(out, source=STARTER, **options):
    result = pnpress.build(source, out, **{"format": "pdf", "combined": True, **options})
    return result.folder, " ".join(result.notes)


def parts(out):
    return {part["name"]: part["pages"] for part in manifest(out)["combined"]["parts"]}


def duplex(file):
    return reader(file).trailer["/Root"]["/ViewerPreferences"]["/Duplex"]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("legal", (612, 1008))])
def test_it_has_every_sheet_once_with_card_stock_first_and_bookmarks(tmp_path, paper, size):
    out, notes = build(tmp_path, paper=paper)
    document, entry, listed = reader(out / "all.pdf"), manifest(out)["combined"], manifest(out)
    assert {tuple(round(n) for n in page.mediabox[2:]) for page in document.pages} == {size}
    assert "all.pdf" not in [step["file"] for step in listed["print"]]
    assert entry["sheets"] == sum(step["sheets"] for step in listed["print"])
    assert (len(document.pages), duplex(out / "all.pdf")) == (10, "/DuplexFlipLongEdge")
    assert [(m.title, document.get_destination_page_number(m) + 1) for m in document.outline] == [
        ("Cards: card stock, pages 1-2", 1),
        ("Tokens: card stock, pages 3-4", 3),
        ("Templates: card stock, pages 5-6", 5),
        ("Booklet: plain paper, pages 7-10", 7),
    ]
    assert (entry["card_stock_pages"], entry["plain_paper_pages"]) == ([1, 6], [7, 10])
    for text in (notes, (out / "index.html").read_text("utf-8")):
        assert "card stock for pages 1-6, and plain paper for pages 7-10" in text
    assert [page for page in range(1, 7) if not inked(raster(out / "all.pdf", page, 1))] == [4, 6]
    for name in ("cards", "tokens", "templates"):
        own = raster(out / f"{name}.pdf", 1, 1)
        own = own.rotate(90, expand=True) if own.width > own.height else own
        assert difference(own, raster(out / "all.pdf", parts(out)[name][0], 1)) < 1


@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_of_landscape_sheets_still_register(tmp_path, flip):
    source = pack(tmp_path, cards="".join(f"- {{name: '{n}0', back: b}}\n" for n in range(1, 6)))
    block = '<svg><rect x="{}" width="50%" height="30%" fill="#{{{{ card.name }}}}0000"/></svg>'
    designs = {"card.svg.j2": block.format(0), "card-back.svg.j2": block.format("50%")}
    write(source / "designs", designs)
    out, notes = build(tmp_path, source, flip=flip, bleed="2mm", marks="none")
    assert "cards.pdf: 1 sheet of A4, landscape" in notes
    front, back = (
        raster(out / "all.pdf", page, 2, (32, 32, 210 * MM - 64, 297 * MM - 64)) for page in (1, 2)
    )
    assert inked(front)
    assert difference(front, (ImageOps.mirror if flip == "long" else ImageOps.flip)(back)) < 0.5


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_booklet_comes_out_as_the_same_sheet_of_paper_on_either_flip(tmp_path, flip):
    out, _ = build(tmp_path, flip=flip, paper="letter")
    first, imposed = parts(out)["booklet"][0], out / "booklet-imposed.pdf"
    front, back = (raster(out / "all.pdf", page, 1) for page in (first, first + 1))
    through = (ImageOps.mirror if flip == "long" else ImageOps.flip)(back)
    expected = raster(imposed, 1, 1), ImageOps.mirror(raster(imposed, 2, 1))
    for found, wanted in zip((front, through), expected, strict=True):
        assert difference(found.rotate(-90, expand=True), wanted) < 1
        assert difference(found.rotate(90, expand=True), wanted) > 2


@pytest.mark.parametrize("layout", ["fronts", "gutterfold"])
def test_a_one_sided_layout_has_no_blank_pages_and_the_booklet_in_reading_order(tmp_path, layout):
    out, _ = build(tmp_path, layout=layout)
    entry, texts = manifest(out)["combined"], page_texts(out / "all.pdf")
    assert (entry["sides"], entry["sheets"]) == ("one-sided", len(texts))
    assert duplex(out / "all.pdf") == "/Simplex"
    assert all(texts[: entry["card_stock_pages"][1]])
    booklet = page_texts(out / "booklet.pdf")
    for at, text in enumerate(texts[parts(out)["booklet"][0] - 1 :]):
        pair = booklet[2 * at] + booklet[2 * at + 1]
        assert sorted(text.replace(" ", "")) == sorted(pair.replace(" ", ""))


def test_a_kit_has_its_papers_last_unless_they_are_larger_than_the_paper(tmp_path):
    words = "kit", STARTER, "--scenario", "crypt", "--combined", "--format", "pdf", "-o", tmp_path
    out, papers = tmp_path / "starter", ["brief", "reference", "packing-list"]
    assert run(*words).returncode == 0
    assert list(parts(out))[-3:] == papers
    assert "all.pdf" not in page_texts(out / "packing-list.pdf")[0]
    assert "brief.pdf is larger than A5" in run(*words, "--paper", "a5").stdout
    assert manifest(out)["combined"]["left_out"] == papers
    assert manifest(out)["combined"]["plain_paper_pages"] == []


def test_it_is_never_stale_and_says_when_it_is_partial_or_not_written(tmp_path):
    out, _ = build(tmp_path)
    assert "the pieces to reprint are in reprint.pdf" in build(tmp_path, pick="Relic")[1]
    assert len(parts(out)) == 4
    assert "holds only what --only names: tokens" in build(tmp_path, only="tokens")[1]
    assert (list(parts(out)), duplex(out / "all.pdf")) == (["tokens"], "/Simplex")
    build(tmp_path, only="cards", combined=False)
    assert "combined" not in manifest(out)
    assert not (out / "all.pdf").exists()
    assert "--combined writes no all.pdf" in build(tmp_path, format="svg")[1]


def test_exports_refuse_the_option_and_ignore_the_setting(tmp_path):
    source = pack(tmp_path, "print: {combined: true}", tokens="- name: Egg")
    assert (pnpress.build(source, tmp_path / "out").folder / "all.pdf").is_file()
    assert not (pnpress.export("cut", source, tmp_path / "out").folder / "all.pdf").exists()
    with pytest.raises(pnpress.UsageError, match="--combined is for build"):
        pnpress.export("cut", source, tmp_path / "out", combined=True)
