"""Text within a paragraph: list items, and type sizes under a zoom."""

import pytest

from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.scene import Run, leaves
from typesetting import laid_out, runs


def test_text_that_was_tried_under_another_zoom_prints_at_its_own_size():
    drawing = '<svg viewBox="0 0 100 100"><text y="50" font-size="8">A</text></svg>'
    dropped = '<box height="90" optional="true"/>'  # so the drawing is first tried at a fifth
    fragment = laid_out(f'<stack>{dropped}<box grow="1" min-height="20">{drawing}</box></stack>')
    [(run, matrix)] = [leaf for leaf in leaves(fragment.content.nodes) if type(leaf[0]) is Run]
    assert run.size * matrix[0] == pytest.approx(8)


def test_a_nested_item_is_indented_with_its_mark_and_its_later_lines():
    items = '<item/>One<br/><item mark="-" level="2"/>Two words and some more'
    bullet, one, dash, two, more = (
        x for _, x, *_ in runs(laid_out(f"<p>{items}</p>").content.nodes)
    )
    assert dash - bullet == pytest.approx(two - one) == pytest.approx(2 * 9.9)
    assert more == two


@pytest.mark.parametrize("level", ["-1", "deep", "1.5"])
def test_a_level_is_a_whole_number(level):
    with pytest.raises(DesignError) as caught:
        laid_out(f'<p><item level="{level}"/>One</p>')
    assert "is not a level" in caught.value.problem.cause
