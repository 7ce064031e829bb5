import random
from xml.etree.ElementTree import fromstring, tostring

import pytest

from pnpress._internal.base.geometry import Box
from pnpress._internal.typeset.layout.edges import cut_off
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.scene import Group, Run, leaves
from typesetting import boxes, flaws, laid_out, runs, sizes, typesetter, words

RED = 'background="red"'


def test_a_stack_shares_what_is_left_by_weight():
    blocks = f'<box height="10" {RED}/><box grow="1" {RED}/><box grow="3" {RED}/>'
    fragment = laid_out(f'<stack padding="5" gap="4">{blocks}</stack>')
    assert boxes(fragment) == [(5, 5, 90, 10), (5, 19, 90, 18), (5, 41, 90, 54)]


def test_what_one_block_may_not_take_goes_to_the_next():
    blocks = f'<box grow="1" max-height="20" {RED}/><box grow="1" {RED}/>'
    assert boxes(laid_out(f"<stack>{blocks}</stack>")) == [(0, 0, 100, 20), (0, 20, 100, 80)]


def test_a_row_gives_fixed_widths_first_and_shares_the_rest():
    cells = f'<box width="20" {RED}/><box {RED}/><box {RED}/>'
    fragment = laid_out(f'<row gap="5" height="10">{cells}</row>')
    assert boxes(fragment) == [(0, 0, 20, 10), (25, 0, 35, 10), (65, 0, 35, 10)]


def test_a_tables_columns_line_up():
    rows = "<tr><td>a</td><td>b</td></tr><tr><td>longer</td><td>c</td></tr>"
    table = laid_out(f'<table columns="auto fill">{rows}</table>')
    lefts = {text: x for text, x, *_ in runs(table.content.nodes)}
    assert lefts["a"] == lefts["longer"] < lefts["b"] == lefts["c"]


def test_text_shrinks_to_fit_but_not_below_its_floor():
    found = [laid_out(f'<p font-size="12">{"word " * count}</p>') for count in (5, 40, 400)]
    roomy, tight, overfull = (sizes(fragment).pop() for fragment in found)
    assert roomy == 12 > tight > overfull == 7
    assert [flaws(fragment) for fragment in found] == [[], [], ["text-overflow"]]


def test_optional_blocks_go_before_text_shrinks_much():
    body = '<stack><p optional="true" height="60">Extra</p><p>{}</p></stack>'
    assert "Extra" in words(laid_out(body.format("word " * 5)))
    crowded = laid_out(body.format("word " * 30))
    assert "Extra" not in words(crowded)
    assert sizes(crowded) == {9}


def test_a_flaw_is_reported_once_however_often_its_text_was_tried():
    fragment = laid_out(f'<stack><p grow="1">龍 {"word " * 45}</p></stack>')
    assert sizes(fragment) < {*(size / 100 for size in range(700, 900))}
    assert [(flaw.problem.code, flaw.about) for flaw in fragment.flaws] == [("missing-glyph", "龍")]


def test_a_flaw_in_what_was_left_out_is_not_reported():
    body = f'<stack><p optional="true" height="60">龍</p><p>{"word " * 30}</p></stack>'
    assert flaws(laid_out(body)) == []


def test_text_and_flaws_carry_the_number_of_their_element():
    fragment = laid_out('<stack><p>a <b>b</b> c <icon name="nope"/></p></stack>')
    placed = [node for node, _ in leaves(fragment.content.nodes) if isinstance(node, Run)]
    assert [(run.text.strip(), run.source) for run in placed] == [("a", 2), ("b", 3), ("c", 2)]
    assert [flaw.source for flaw in fragment.flaws] == [4]


def test_what_does_not_fit_is_handed_on_and_no_word_is_lost():
    text = [f"w{n}" for n in range(150)]
    flowing = f'<stack grow="1" continues="true"><p>{" ".join(text)}</p></stack>'
    body = f"<stack><p>Title</p>{flowing}</stack>"
    parts = [laid_out(body, may_continue=True)]
    while parts[-1].rest:
        parts.append(laid_out(body, may_continue=True, carried=parts[-1].rest))
    printed = [words(part).split() for part in parts]
    assert len(parts) > 1
    assert all(part[0] == "Title" for part in printed)
    assert [part[-1] == "→" for part in printed] == [True] * (len(parts) - 1) + [False]
    assert [word for part in printed for word in part if word not in ("Title", "→")] == text
    assert not any(part.flaws for part in parts)


@pytest.mark.parametrize("may_continue", [False, True])
def test_continuing_is_suggested_only_where_it_would_help(may_continue):
    body = f'<stack continues="true"><p height="300">Tall</p><p>{"word " * 400}</p></stack>'
    hints = [flaw.problem.hint for flaw in laid_out(body, may_continue=may_continue).flaws]
    assert hints
    assert any("overflow: continue" in hint for hint in hints) != may_continue


def test_a_clip_is_the_last_of_its_name_before_it():
    used = '<clipPath id="c"><rect width="{}" height="1"/></clipPath>'
    used += '<rect clip-path="url(#c)" width="9" height="9"/>'
    nodes = laid_out(used.format(2) + used.format(3)).content.nodes
    assert [node.clip[1][1] for node in nodes if isinstance(node, Group)] == [(2, 0), (3, 0)]
    with pytest.raises(DesignError):
        laid_out('<rect clip-path="url(#c)" width="9" height="9"/>' + used.format(2))


def test_text_beyond_the_edge_is_found():
    assert cut_off(laid_out('<text y="20">Safe</text>').content) == ()
    [flaw] = cut_off(laid_out('<text y="20">Safe</text><text y="120">Lost</text>').content)
    assert (flaw.source, "'Lost'" in flaw.problem.cause) == (2, True)


def random_block(rng, depth=0):
    """Markup in which each word is different."""
    attributes = rng.choice(["", "", 'grow="1"', 'padding="2"', 'font-size="11"', RED])
    if depth == 3 or rng.random() < 0.4:
        text = " ".join(f"w{rng.getrandbits(24):x}" for _ in range(rng.randrange(1, 9)))
        return f"<p {attributes}>{text}</p>"
    tag = rng.choice(["stack", "stack", "row"])
    inner = "".join(random_block(rng, depth + 1) for _ in range(rng.randrange(1, 4)))
    return f"<{tag} {attributes}>{inner}</{tag}>"


def test_any_layout_prints_every_word_in_bounds_or_has_a_flaw():
    shared, clean = typesetter(), 0
    for seed in range(200):
        rng = random.Random(seed)
        root = fromstring(f"<svg>{random_block(rng)}</svg>")
        before, size = tostring(root), (rng.uniform(80, 250), rng.uniform(40, 250))
        fragment = shared.scene(root, size)
        assert tostring(root) == before
        assert typesetter().scene(root, size).content.digest == fragment.content.digest
        assert words(fragment).split() == " ".join(root.itertext()).split()
        if not fragment.flaws:
            clean += 1
            placed = ((n, m) for n, m in leaves(fragment.content.nodes) if isinstance(n, Run))
            assert all(Box(0, 0, *size).holds(run.ink.under(m), 0.5) for run, m in placed), seed
    assert 50 < clean < 200
