from xml.etree.ElementTree import fromstring

from typesetting import runs, typesetter


def pages(body, multiple=1):
    """The words of each page, on which eight lines fit."""
    root = fromstring(f'<document margin="10" font-size="10" line-height="1">{body}</document>')
    fragment = typesetter().pages(root, (200, 100), multiple)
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


def test_padding_goes_before_the_back_cover():
    found = pages(f'<section>{lines(1)}</section><page last="true"><p>Back</p></page>', multiple=4)
    assert found == [["line0"], [], [], ["Back"]]


def test_a_block_taller_than_a_page_is_a_flaw():
    root = fromstring('<document><section><p height="500">Tall</p></section></document>')
    [flaw] = typesetter().pages(root, (200, 200)).flaws
    assert (flaw.problem.code, flaw.source) == ("text-overflow", 2)
