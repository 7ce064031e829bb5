import pytest

from pnpress._internal.typeset.layout.elements import DesignError
from typesetting import boxes, flaws, laid_out, sizes, words

LONG = "The Long Way Round"  # about 78 points wide at size 9


def one_line(text, more=""):
    return f'<p max-lines="1" {more}>{text}</p>'


@pytest.mark.parametrize(("width", "printed"), [(100, LONG), (70, "Long Way"), (20, "Way")])
def test_the_first_child_that_fits_prints_and_no_other(width, printed):
    choices = "".join(map(one_line, (LONG, "Long Way", "Way")))
    fragment = laid_out(f"<first-fit>{choices}</first-fit>", width)
    assert (words(fragment), sizes(fragment), flaws(fragment)) == (printed, {9}, [])


def test_give_lets_a_child_shrink_that_far():
    choices = one_line(LONG, 'give="0.15"') + one_line("Way")
    shrunk = laid_out(f"<first-fit>{choices}</first-fit>", 72)
    assert words(shrunk) == LONG
    assert 9 * 0.85 <= sizes(shrunk).pop() < 9
    assert words(laid_out(f"<first-fit>{choices}</first-fit>", 63)) == "Way"


def test_the_last_child_shrinks_and_overflows_as_usual():
    choices = one_line("Never " + LONG) + one_line(LONG)
    assert flaws(laid_out(f"<first-fit>{choices}</first-fit>", 70)) == []
    assert flaws(laid_out(f"<first-fit>{choices}</first-fit>", 40)) == ["text-overflow"]


@pytest.mark.parametrize(("count", "pictured"), [(5, True), (30, False)])
def test_height_decides_too(count, pictured):
    text = f"<p>{'word ' * count}</p>"
    with_picture = f'<stack><icon name="square" height="60"/>{text}</stack>'
    fragment = laid_out(f"<first-fit>{with_picture}{text}</first-fit>")
    assert (bool(boxes(fragment)), sizes(fragment)) == (pictured, {9})


def test_a_flaw_in_a_child_that_is_passed_over_is_forgotten():
    choices = one_line(f'龍 <icon name="nope"/> {LONG}') + one_line("Way")
    assert flaws(laid_out(f"<first-fit>{choices}</first-fit>", 40)) == []


def test_a_flaw_that_is_not_about_room_does_not_pass_a_child_over():
    choices = one_line("龍") + one_line("Way")
    assert flaws(laid_out(f"<first-fit>{choices}</first-fit>")) == ["missing-glyph"]


@pytest.mark.parametrize(("taken", "size"), [(10, 30), (80, 9)])
def test_one_that_grows_chooses_within_its_share(taken, size):
    choices = '<p font-size="30">Way</p><p>Way</p>'
    body = f'<stack><box height="{taken}"/><first-fit grow="1">{choices}</first-fit></stack>'
    assert sizes(laid_out(body)) == {size}


@pytest.mark.parametrize(("text", "width"), [("3", 12), ("3 gold", 40)])
def test_in_a_row_it_is_as_wide_as_its_choice(text, width):
    tags = "".join(one_line(text, f'width="{each}" background="red"') for each in (12, 40))
    fragment = laid_out(
        f'<row height="12"><p>Title</p><first-fit width="auto">{tags}</first-fit></row>'
    )
    [(x, _, across, _)] = boxes(fragment)
    assert (x, across) == (pytest.approx(100 - width, abs=0.1), width)


def test_drawings_may_be_alternatives_where_the_height_is_known():
    choices = f'<text y="20" max-width="60">{LONG}</text><g><text y="20">Way</text></g>'
    assert words(laid_out(f"<first-fit>{choices}</first-fit>")) == "Way"
    with pytest.raises(DesignError):
        laid_out(f"<stack><first-fit>{choices}</first-fit></stack>")


def test_a_box_may_be_the_last_child_of_one_that_grows():
    body = '<stack><first-fit grow="1"><box background="red"/></first-fit></stack>'
    assert boxes(laid_out(body)) == [(0, 0, 100, 100)]


def test_only_the_last_child_continues():
    text = f'<stack grow="1" continues="true"><p>{"word " * 150}</p></stack>'
    choices = "".join(f"<stack><p>{title}</p>{text}</stack>" for title in ("First", "Last"))
    body = f"<first-fit>{choices}</first-fit>"
    first = laid_out(body, may_continue=True)
    second = laid_out(body, may_continue=True, carried=first.rest)
    assert [words(part).split()[0] for part in (first, second)] == ["Last", "Last"]


def test_loose_text_is_refused():
    with pytest.raises(DesignError):
        laid_out("<first-fit>Lost<p>Way</p></first-fit>")
