"""Gradients and outlined text, as the PDF and SVG files show them."""

import io
import random

import pytest
import resvg_py
from PIL import Image

import pnpress
from pnpress._internal.base.geometry import Box, along, rectangle
from pnpress._internal.targets.engraving import engraved
from pnpress._internal.typeset.layout.elements import DesignError
from pnpress._internal.typeset.scene import Paint, Run, Shape, Stroke, leaves
from pnpress._internal.typeset.scene.gradients import bounds
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.pdf_objects import About
from pnpress._internal.write.svg import write_svg
from support import contents, difference, pack, raster, raster_svg, text_of, write
from typesetting import laid_out

STOPS = '<stop stop-color="red"/><stop offset="100%" style="stop-color: blue"/>'
FADE = '<stop stop-opacity="0"/><stop offset="1" stop-color="#080" stop-opacity=".8"/>'
HARD = '<stop offset=".5" stop-color="gold"/><stop offset=".2" stop-color="navy"/>'
BOX = '<rect x="10" y="20" width="80" height="50" fill="url(#g)"/>'
TITLE = '<text x="5" y="60" font-size="60" {}>III</text>'


def linear(given="", stops=STOPS):
    return f'<linearGradient id="g" {given}>{stops}</linearGradient>'


def radial(given="", stops=STOPS):
    return f'<radialGradient id="g" {given}>{stops}</radialGradient>'


def printed(body, folder):
    """From the PDF and from the SVG, at 4 pixels to a point."""
    scene = laid_out(body).content
    write(folder, {"a.pdf": write_pdf([scene], About("")), "a.svg": write_svg(scene, "")})
    return raster(folder / "a.pdf", scale=4), raster_svg(folder / "a.svg", 400)


def colours(image):
    return {colour for count, colour in image.getcolors(1 << 20) if count > 200}


@pytest.mark.parametrize(
    "body",
    [
        linear() + BOX,
        BOX + "<defs>" + linear('y2="1"') + "</defs>",
        linear('gradientUnits="userSpaceOnUse" x1="30" y2="50%"') + BOX,
        linear('gradientTransform="rotate(60) scale(.7)"', HARD) + BOX,
        linear("", FADE) + '<rect width="50" height="99" fill="pink"/>' + BOX,
        linear('x2="0"') + BOX,
        radial() + BOX,
        radial('cx=".4" fx=".2" fy="30%" r=".6"', FADE) + BOX,
        radial('gradientUnits="userSpaceOnUse" r="30"') + BOX,
        radial('href="#h"', "") + linear().replace('"g"', '"h"') + BOX,
        linear() + '<path d="M9 50C9-20 90 0 90 90z" style="fill:url(#g)" fill-opacity=".5"/>',
        linear("", FADE) + '<g transform="rotate(20 50 50)" stroke="url(#g)" stroke-width="12">'
        '<circle cx="50" cy="50" r="30" fill="gold"/></g>',
        '<circle cx="50" cy="50" r="30" stroke="red" stroke-width="20" paint-order="stroke"/>',
    ],
)
def test_both_files_look_as_resvg_draws_the_design(tmp_path, body):
    design = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'
    data = resvg_py.svg_to_bytes(svg_string=design, background="#ffffff", width=400)
    expected = Image.open(io.BytesIO(bytes(data))).convert("RGB")
    for image in printed(body, tmp_path):
        assert difference(image, expected) < 1.5
    assert b"/Image" not in (tmp_path / "a.pdf").read_bytes()


def test_a_gradient_inherits_attributes_as_well_as_stops():
    given = 'gradientTransform="skewX(9)" y2="1"'
    inherited = linear(given).replace('"g"', '"h"') + linear('href="#h"', "")
    assert laid_out(inherited + BOX).content.look == laid_out(linear(given) + BOX).content.look


def test_a_background_spans_its_block(tmp_path):
    body = linear() + '<stack x="20" width="60" background="url(#g)"/>'
    for image in printed(body, tmp_path):
        assert image.getpixel((82, 99)) == pytest.approx((255, 0, 0), abs=6)
        assert image.getpixel((317, 99)) == pytest.approx((0, 0, 255), abs=6)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (BOX, "names no gradient"),
        ('<stack background="url(#h)"/>' + linear(), "names no gradient"),
        (linear('spreadMethod="repeat"'), "spreadMethod"),
        (linear('href="#g"'), "inherits from itself"),
        (linear('href="other.svg#g"'), "there is no gradient"),
        (linear('cx="1"'), "has no attribute"),
        (linear('gradientTransform="scale(0)"'), "out of sight"),
        (linear("", '<stop opacity=".5"/>'), "has no attribute"),
        (linear("", '<stop stop-color="redd"/>'), "is not a colour"),
        (linear("", "<rect/>"), "holds only"),
        (linear("", "") + BOX, "has no stops"),
        (linear("", "<stop/>" * 65), "over 64 stops"),
        (radial('r="-1"'), "radius below 0"),
        (linear('gradientUnits="userSpaceOnUse"') + TITLE.format('fill="url(#g)"'), "percentages"),
    ],
)
def test_what_cannot_be_drawn_is_reported(body, cause):
    with pytest.raises(DesignError) as caught:
        laid_out(body)
    assert cause in caught.value.problem.cause


@pytest.mark.parametrize("ink", ["full", "grey"])
def test_each_card_has_its_own_gradient_and_a_rebuild_keeps_it(tmp_path, ink):
    stops = '<stop stop-color="{{ card.name }}"/><stop offset="1" stop-color="white"/>'
    blocks = '<p fill="url(#g)" stroke="#000">Words</p>' * 9  # enough to be worth storing
    design = f'<svg>{linear("", stops)}<stack background="url(#g)">{blocks}</stack></svg>'
    folder = pack(tmp_path, cards="- {name: red}\n- {name: blue}\n")
    write(folder, {"designs/card.svg.j2": design})
    options = {"format": "pdf,svg", "only": "cards", "ink": ink}
    first = contents(pnpress.build(folder, tmp_path / "out", **options).folder)
    out = pnpress.build(folder, tmp_path / "out", **options).folder
    assert contents(out) == first
    for name, grey in (("red", 76), ("blue", 29)):
        [file] = out.rglob(f"{name}.svg")
        expected = Image.new("RGB", (1, 1), name if ink == "full" else (grey,) * 3).getpixel((0, 0))
        assert raster_svg(file, 400).getpixel((3, 400)) == pytest.approx(expected, abs=8)


def test_the_digest_of_a_flat_colour_is_the_one_in_stored_manifests():
    assert repr(Stroke(Paint("#102030")).paint) == "Paint(colour='#102030', opacity=1.0)"


@pytest.mark.parametrize("seed", range(10))
def test_bounds_touch_a_curve_on_every_side(seed):
    dice = random.Random(seed)
    controls = [(dice.uniform(0, 99), dice.uniform(0, 99)) for _ in range(4)]
    xs, ys = zip(*(along(controls, step / 500) for step in range(501)), strict=True)
    box = bounds((("M", controls[0]), ("C", sum(controls[1:], ()))))
    edges = min(xs), min(ys), max(xs), max(ys)
    assert (box.x, box.y, box.right, box.bottom) == pytest.approx(edges, abs=0.01)


@pytest.mark.parametrize(
    ("given", "seen"),
    [
        ('fill="blue" stroke="red" stroke-width="2"', {"blue", "red"}),
        ('fill="blue" stroke="red" stroke-width="9"', {"red"}),
        ('fill="blue" stroke="red" stroke-width="9" paint-order="stroke"', {"blue", "red"}),
        ('fill="none" stroke="red" stroke-width="2"', {"red"}),
        ('fill="url(#g)"', {"gold", "navy"}),
    ],
)
def test_lettering_is_drawn_and_its_words_are_extracted_once(tmp_path, given, seen):
    pdf, svg = printed(linear("", HARD) + TITLE.format(given), tmp_path)
    expected = {Image.new("RGB", (1, 1), name).getpixel((0, 0)) for name in {*seen, "white"}}
    for image in (pdf, svg):
        assert {colour for colour in colours(image) if colour in expected} == expected
        assert ((0, 0, 255) in colours(image)) == ("blue" in seen)
    assert difference(pdf, svg) < 1
    assert text_of(tmp_path / "a.pdf") == "III"


def test_a_group_outlines_its_text_only_if_it_has_a_paint_order():
    def look(given):
        return laid_out(f"<g {given}>{TITLE.format('')}</g>").content.look

    assert look('stroke="red"') == look("") != look('stroke="red" paint-order="normal"')


def test_a_laser_engraves_outlined_words_once_and_no_faint_gradient():
    body = linear("", FADE) + BOX + TITLE.format('stroke="#fff" paint-order="stroke"')
    nodes = engraved(laid_out(body).content, rectangle(Box(0, 0, 100, 100)), Paint("#000000"))
    assert [type(node) for node, _ in leaves(nodes)] == [Run]
    dark = engraved(
        laid_out(linear() + BOX).content, rectangle(Box(0, 0, 99, 99)), Paint("#000000")
    )
    assert [(type(node), node.fill) for node in dark] == [(Shape, Paint("#000000"))]
