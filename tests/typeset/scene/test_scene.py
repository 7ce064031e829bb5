import io

import pytest
from PIL import Image

from pnpress._internal.base.cache import Cache
from pnpress._internal.base.geometry import apply
from pnpress._internal.typeset.scene import (
    Group,
    leaves,
    moved,
    words_in,
)
from pnpress._internal.typeset.scene.rasters import WHOLE, Raster
from typesetting import SQUARE, laid_out

PLAIN = '<rect width="9" height="9" fill="red"/><text y="20">Axe</text>'


@pytest.mark.parametrize(
    ("old", "new"),
    [("red", "blue"), ('width="9"', 'width="8"'), ("Axe", "Awl"), ('y="20"', 'y="21"')],
)
def test_a_digest_changes_with_the_look(old, new):
    before, after = laid_out(PLAIN).content, laid_out(PLAIN.replace(old, new)).content
    assert before.digest != after.digest
    assert before.look != after.look


def test_a_digest_ignores_what_does_not_show():
    hidden = '<desc>Note</desc><rect width="9" height="9" fill="none"/>'
    assert laid_out(hidden + PLAIN).content.digest == laid_out(PLAIN).content.digest


def test_leaves_are_placed_by_every_group_around_them():
    nodes = (Group(moved((SQUARE,), 3, 4), (2, 0, 0, 2, 10, 0)),)
    [(shape, matrix)] = leaves(nodes)
    assert (shape, apply(matrix, 1, 1)) == (SQUARE.nodes[0], (18, 10))


def test_words_are_joined_within_a_line_and_parted_between_lines():
    fragment = laid_out('<p width="40">un<b>broken</b> words wrap</p>')
    assert words_in(fragment.content) == "unbroken words wrap"


@pytest.mark.parametrize(("needs", "saved"), [((100, 250), 250), ((5000,), 1000)])
def test_a_picture_is_saved_for_its_largest_use_and_never_enlarged(needs, saved):
    image = Image.new("RGB", (1000, 500))
    raster = Raster("digest", 1000, 500, False, lambda *size: image, Cache())
    for need in needs:
        raster.want(need, WHOLE)
    assert Image.open(io.BytesIO(raster.encoded())).size == (saved, saved // 2)
