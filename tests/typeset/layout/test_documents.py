from xml.etree.ElementTree import fromstring

import pytest

from typesetting import runs, typesetter


def pages(body):
    """The words of each page, on which eight lines fit."""
    root = fromstring(f'<document margin="10" font-size="10" line-height="1">{body}</document>')
    fragment = typesetter().pages(root, (200, 100))
    assert fragment.flaws == ()
    return [[text for text, *_ in runs(page.nodes)] for page in fragment.content]


def lines(count, name="line"):
    return "".join(f"<p>{name}{n}</p>" for n in range(count))


def test_blocks_flow_from_page_to_page():
    assert [len(page) for page in pages(f"<section>{lines(19)}</section>")] == [8, 8, 3]


def test_a_heading_is_never_left_at_the_foot_of_a_page():
    found = pages(f'<section>{lines(7)}<p keep="next">Heading</p><p>Text</p></section>')
    assert found[1] == ["Heading", "Text"]


def test_keep_under_holds_only_a_short_block_together():
    def last_page(count):
        block = f'<stack keep-under="35">{lines(count, "kept")}</stack>'
        return pages(f"<section>{lines(6)}{block}</section>")[-1]

    assert last_page(3) == ["kept0", "kept1", "kept2"]
    assert last_page(4) == ["kept2", "kept3"]


def test_a_tables_header_is_repeated():
    rows = "".join(f"<tr><td>row{n}</td></tr>" for n in range(12))
    table = f'<table cell-padding="0"><tr header="true"><td>Head</td></tr>{rows}</table>'
    first, second = pages(f"<section>{table}</section>")
    assert first[0] == second[0] == "Head"
    assert first[1:] + second[1:] == [f"row{n}" for n in range(12)]


def test_a_folio_is_the_page_of_its_anchor():
    body = f'<section><folio of="end"/>{lines(17)}<p id="end">End</p></section>'
    found = pages(body)
    assert (found[0][0], found[2][-1]) == ("3", "End")


def test_a_page_that_ends_a_little_short_is_spaced_to_its_foot():
    body = '<p>a</p><p before="8">b</p><p before="8">c</p><p before="8" height="60">d</p>'
    root = fromstring(
        f'<document margin="10" font-size="10" line-height="1"><section>{body}</section></document>'
    )
    first, _ = typesetter().pages(root, (200, 76)).content
    (_, _, a, _), (_, _, b, _), (_, _, c, _) = runs(first.nodes)
    assert (b - a, c - b) == (23, 23)


def test_stock_prints_only_where_it_is_copied():
    body = '<stock id="a"><p>Old</p></stock><stock id="a"><p>New</p></stock><p>Then</p>'
    assert pages(f'<section>{body}<copy of="a"/><copy of="a"/></section>') == [
        ["Then", "New", "New"]
    ]


def test_a_forced_break_starts_a_column_or_else_a_page():
    body = f'{lines(2)}<p break="column">Second</p><p break="column">Third</p>'
    assert pages(f'<section columns="2">{body}</section>') == [
        ["line0", "line1", "Second"],
        ["Third"],
    ]


def test_fillers_take_the_largest_gaps_first_and_change_no_page():
    sections = "".join(
        f'<section start="page" heading="{n}">{lines(n)}</section>' for n in (4, 1, 3, 7)
    )
    fillers = '<filler least="20"><p>Once</p></filler>'
    fillers += '<filler least="20" repeat="true"><p>Again</p></filler>'
    assert [page[-1] for page in pages(sections + fillers)] == ["Again", "Once", "Again", "line6"]


@pytest.mark.parametrize(("before", "length", "used"), [(1, 12, "a0"), (2, 12, "b0"), (2, 8, "a0")])
def test_two_pages_that_would_not_face_give_way_to_the_next_section(before, length, used):
    body = (
        f"<section>{lines(8 * before)}</section>"
        f'<section start="page" unless="overleaf">{lines(length, "a")}</section>'
        f'<section start="page" instead="true">{lines(20, "b")}</section>'
    )
    found = pages(body)
    assert found[before][0] == used
    assert {words[0] for page in found[before:] for words in page} == {used[0]}


def test_the_index_lists_the_other_pages_that_link_to_an_anchor():
    link = '<section start="page" indexed="{}"><p><a href="x">see</a></p></section>'
    body = "".join(map(link.format, ("true", "true", "true", "false", "true")))
    body += '<section start="page" indexed="true"><p id="x"><a href="x">x</a></p>'
    assert pages(f'{body}<folio of="cited:x"/></section>')[-1][-1] == ", 1–3, 5"


def test_a_block_taller_than_a_page_is_a_flaw():
    root = fromstring('<document><section><p height="500">Tall</p></section></document>')
    [flaw] = typesetter().pages(root, (200, 200)).flaws
    assert (flaw.problem.code, flaw.source) == ("text-overflow", 2)
