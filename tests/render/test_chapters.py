"""Books from chapters/*.md, measured in the finished PDF."""

import random
import re
from contextlib import closing

import pypdfium2
import pytest

import pnpress
from support import ROOT, THEMES, codes, found, pack, page_texts, picture, reader, text_of, write

RULES = "- {name: Tough, text: Ignore one hit.}\n"
PROFILES = "- {name: Digger, stats: {Move: 6}, rules: [Tough]}\n"
SCENARIOS = "- {name: Crypt, map: {size: 24in, zones: [{name: Stairs, edge: south, depth: 4in}]}}\n"
CHAPTER = """\
# Playing

First line
runs on. See [[page:Tough]], [the fight](#fighting) and [us](https://example.org/a_b).

## Moving
- outer
  - inner
    1. deepest

> **Example.** Ada walks.

| Height | Harm |
|:--|--:|
| low | none if [[Tough|hardy]] |

![A red square](square.png)

\\page

## Fighting
### Ties
::: example Two on one
Roll `2*D6*3`.
:::

![[Digger]]

![[map:Crypt]]
"""


def book(tmp_path, chapter=CHAPTER, header="", **more):
    source = pack(tmp_path, header, rules=RULES, profiles=PROFILES, scenarios=SCENARIOS)
    write(source, {"chapters/1-play.md": chapter, "chapters/square.png": picture(), **more})
    return source


def built(source, **options):
    result = pnpress.build(source, source.parent / "out", format="pdf", only="booklet", **options)
    assert result.diagnostics == ()
    return result.folder / "booklet.pdf"


def marks(pdf, entries=None, depth=0):
    for entry in pdf.outline if entries is None else entries:
        if isinstance(entry, list):
            yield from marks(pdf, entry, depth + 1)
        else:
            yield entry.title, (depth, pdf.get_destination_page_number(entry) + 1)


def where(file, words):
    """The page, and the left and top edge, of the first of these words."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        for number, page in enumerate(document, 1):
            text = page.get_textpage()
            if match := text.search(words, match_case=True).get_next():
                left, _, _, top = text.get_charbox(match[0])
                return number, left, page.get_height() - top
    raise AssertionError(words)


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("size", ["a5", "letter"])
def test_every_block_prints_and_no_markup_does(tmp_path, theme, size):
    words = text_of(built(book(tmp_path), theme=theme, book_size=size))
    said = ["First line runs on", "Ada walks", "none if hardy", "A red square", "Roll 2*D6*3"]
    assert [each for each in said if each not in words] == []
    assert "us (example.org/a_b)" in words
    assert not re.search(r"[#|`\[\]\\]|:::|\*\*", words)


def test_headings_reach_the_contents_the_bookmarks_and_the_index(tmp_path):
    file = built(book(tmp_path))
    texts, bookmarks = page_texts(file), dict(marks(reader(file)))
    assert [bookmarks[each][0] for each in ("Playing", "Moving", "Ties")] == [0, 1, 2]
    assert bookmarks["Fighting"][1] > bookmarks["Moving"][1]
    for title in ("Moving", "Fighting", "Ties"):
        assert f"{title} {bookmarks[title][1]}" in texts[1]
    defined, cited = where(file, "Ignore one hit")[0], where(file, "First line")[0]
    assert f"Tough (p. {defined})" in texts[cited - 1]
    index = texts[bookmarks["Index"][1] - 1]
    assert f"Tough {defined}, {cited}" in index
    assert f"Fighting {bookmarks['Fighting'][1]}, {cited}" in index


def test_lists_nest_links_lead_on_and_pictures_are_there(tmp_path):
    file = built(book(tmp_path))
    lefts = [where(file, word)[1] for word in ("outer", "inner", "deepest")]
    assert lefts[0] + 5 < lefts[1] < lefts[2] - 5
    page = reader(file).pages[where(file, "First line")[0] - 1]
    links = [link.get_object() for link in page["/Annots"]]
    assert [link["/A"]["/URI"] for link in links if "/A" in link] == ["https://example.org/a_b"]
    assert sum(len(page.images) for page in reader(file).pages) == 1


def test_a_placed_record_is_there_and_nowhere_else_but_a_map_is_a_copy(tmp_path):
    file = built(book(tmp_path))
    bookmarks = dict(marks(reader(file)))
    assert "Profiles" not in bookmarks
    assert f"Digger {bookmarks['Fighting'][1]}" in page_texts(file)[bookmarks["Index"][1] - 1]
    assert text_of(file).count("Stairs") == 2


@pytest.mark.parametrize("mark", ["\\column", "\\columnbreak", "<!-- column break -->"])
def test_a_column_break(tmp_path, mark):
    file = built(book(tmp_path, f"# A\nLeftward [[Tough]].\n{mark}\nRightward.\n\nMore.\n"))
    left, right = where(file, "Leftward"), where(file, "Rightward")
    assert (right[0], right[2]) == (left[0], pytest.approx(left[2], abs=1))
    assert right[1] > 200


def test_files_go_in_counting_order_and_join_the_outline_by_title(tmp_path):
    more = {
        "chapters/10-last_words.md": "No heading.",
        "chapters/2-two.MD": "\ufeff# Second\r\nText.\r\n\r\n# The Crew\r\nMeet them.",
        "chapters/README.md": "Not this.",
    }
    header = "chapters: [{title: the crew, include: profiles}]"
    file = built(book(tmp_path, "# First\nText.", header, **more))
    titles = [title for title, (depth, _) in marks(reader(file)) if not depth]
    assert titles[2:6] == ["First", "Second", "Last words", "the crew"]
    assert re.search("Meet them.*Digger", text_of(file))
    assert "Not this" not in text_of(file)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("more of [[Tuogh]] here", "unknown-reference"),
        ("see [[page:Nothing]]", "unknown-reference"),
        ("see [it](#nowhere)", "unknown-reference"),
        ("see [[Twice]]", "ambiguous-reference"),
        ("![[Nobody]]", "unknown-reference"),
        ("![[map:Digger]]", "unknown-reference"),
        ("![gone](gone.png)", "missing-file"),
        ("![out](../../secret.png)", "outside-pack"),
        ("![web](https://example.org/a.png)", "outside-pack"),
        ("it is [[=far]]", "unknown-reference"),
        ("see page 12", "typed-number"),
        ("the letter \u0f00", "missing-glyph"),
        ("::: example", "syntax"),
        ("```", "syntax"),
        ("a note[^1]", "block-markup"),
        ("## Art ![a](square.png)", "block-markup"),
        ("see [it](other.md)", "block-markup"),
        ("> " * 40 + "deep", "limit"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, line, code):
    write(tmp_path, {"secret.png": picture()})
    source = book(tmp_path, f"# A\n## Twice\n## Twice\n<!-- a\nnote -->\nA line,\n{line}\n")
    assert found(source) == [(code, "1-play.md", 7)]


def test_a_chapter_of_the_outline_can_be_cited(tmp_path):
    header = "chapters: [{title: The Crew, include: profiles}]"
    file = built(book(tmp_path, "# A\nSee [[page:the crew]].", header))
    assert f"See The Crew (p. {dict(marks(reader(file)))['The Crew'][1]})" in text_of(file)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("one\n<!-- a\nb -->\ntwo %%secret%% three", "one two three"),
        ("|a|b|\n|-|-|\n<!-- c -->\n|3|4|", "a b 3 4"),
        ("- | a | b |\n  |-|-|\n  | 1 | 2 |", "a b 1 2"),
        ("`<!-- kept -->` `![[Tough]]` `a|b`", "<!-- kept --> ![[Tough]] a|b"),
        ("::: Warning shots\nBang.\n:::", "Warning shots Bang."),
        ("> [!info]- Folded\n> Inside.", "Folded Inside."),
        ("> [!tip]\n> Inside.", "Tip Inside."),
        ("{{monster,frame\n{{note\nOne.\n}}\n:\nTwo.\n}}\n{{pageNumber,auto}}", "One. Two. Rules"),
        ("![[square.png|300]]\n[![Red](square.png)](https://example.org)", "Only Red Rules"),
        ("\\- 1 to hit, ==always==", "- 1 to hit, always"),
    ],
)
def test_markdown_as_other_programs_write_it(tmp_path, written, printed):
    words = text_of(built(book(tmp_path, f"# Only\n\n{written}\n")))
    assert printed.lower() in words.lower()


def test_front_matter_is_yaml_and_an_editors_own_fields_are_passed_over(tmp_path):
    top = '--- \ntags:\n  - war\n\ninclude: ["rules", profiles]\ntitle: Rules [draft]\n--- \n'
    source = book(tmp_path, f"{top}Words.")
    assert [title for title, (depth, _) in marks(reader(built(source))) if not depth][2:4] == [
        "Rules [draft]",
        "Scenarios",
    ]
    write(source, {"chapters/1-play.md": top.replace("include", "inclde")})
    assert found(source) == [("unknown-field", "1-play.md", 5)]


def test_an_authors_title_is_not_taken_for_a_label(tmp_path):
    titles = dict(marks(reader(built(book(tmp_path, "# Casts\nWorte.", "language: de")))))
    assert {"Casts", "Regeln"} <= titles.keys()


def test_one_block_in_a_record_leaves_its_other_lines_as_they_were(tmp_path):
    lines = ["- 1 to hit", "+ 1 in cover", "> 5 is a hit", "# of dice is 3"]
    text = "\\n".join(["## Mods", *lines, "|a|b|", "|-|-|", "After."])
    source = pack(tmp_path, rules=f'- {{name: R, standalone: true, text: "{text}"}}')
    assert f"Mods {' '.join(lines)} a b After." in text_of(built(source))


def test_a_cell_with_no_heading_is_not_dropped(tmp_path):
    source = book(tmp_path, "# A\n\n| a | b |\n|-|-|\n| 1 | 2 | 3 |\n")
    assert found(source) == [("table-shape", "1-play.md", 5)]


def test_a_chapter_in_another_format_is_reported(tmp_path):
    assert codes(book(tmp_path, **{"chapters/2.docx": b"PK"})) == ["unread"]


def test_a_stored_booklet_design_that_knows_no_chapters_says_so(tmp_path):
    stored = ROOT / "tests/released/designs/plain/designs/booklet.xml.j2"
    source = book(tmp_path, "# A\nWords.", **{"designs/booklet.xml.j2": stored.read_bytes()})
    assert found(source) == [("unread", "1-play.md", 2)]


@pytest.mark.parametrize("seed", range(6))
def test_no_word_of_any_markdown_is_lost(tmp_path, seed):
    choose = random.Random(seed).choice
    starts = ["", "", "- ", "  - ", "1. ", "> ", "> - ", "## ", "#### ", "    ", "\t", "| "]
    others = ["", "", "", "---", "<!-- c -->", "===", "%%c%%", ":"]
    lines = [each for n in range(60) for each in (f"{choose(starts)}w{n}z", choose(others))]
    for at in range(0, 100, 20):
        opening, closing = choose([("::: note", ":::"), ("{{monster", "}}"), ("```", "```")])
        lines[at : at + 10] = [
            f"\n{opening}",
            *lines[at : at + 8],
            f"\n{closing}\n" + "\n".join(lines[at + 8 : at + 10]),
        ]
    source = book(tmp_path, "# A\n" + "\n".join(lines))
    assert len(set(re.findall(r"w\d+z", text_of(built(source)).lower()))) == 60


BLOCKY = """\
- name: Cover
  text: |-
    Look first.
    ## Kinds
    | Cover | Save |
    |---|---|
    | Light | 6+ |
    > Example: a hedge.
    - outer
      - inner
    See [[page:Cover]].
"""


def test_block_markup_in_a_record_is_blocks_in_the_book_and_lines_on_a_card(tmp_path):
    source = pack(tmp_path, rules=BLOCKY, profiles="- {name: Digger, rules: [Cover]}")
    result = pnpress.build(source, tmp_path / "out", format="pdf")
    assert result.diagnostics == ()
    in_book, on_card = (text_of(result.folder / f"{name}.pdf") for name in ("booklet", "cards"))
    assert "Kinds Cover Save Light 6+ Example: a hedge." in in_book
    assert "Kinds Cover · Save Light · 6+ Example: a hedge. • outer – inner See Cover." in on_card


@pytest.mark.parametrize("text", ["# of dice: 3", "> 5: miss", "# 1 fan", "A | B"])
def test_text_that_only_looks_like_markup_prints_as_typed(tmp_path, text):
    source = write(tmp_path, {"deck.csv": f'Name,Text\nA,"{text}\nMore."\n'})
    assert text in text_of(pnpress.build(source, tmp_path / "out").folder / "cards.pdf")


@pytest.mark.parametrize(
    ("kind", "markup", "is_reported"),
    [
        ("rules", "![a](a.png)", False),
        ("rules", "![[Thing]]", True),
        ("rules", "\\page", True),
        ("events", "![a](a.png)", True),
    ],
)
def test_what_needs_a_page_is_reported_elsewhere(tmp_path, kind, markup, is_reported):
    record = f"- name: Thing\n  text: |-\n    Words.\n    {markup}\n"
    source = pack(tmp_path, "essentials: [Thing]", **{kind: record})
    write(source, {"a.png": picture()})
    assert found(source) == [("block-markup", f"{kind}.yaml", 4)] * is_reported
