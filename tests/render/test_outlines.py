"""Tokens and templates of any outline, triangles, turning arcs, and art to a token's edge."""

import math
import random
import re
from xml.etree.ElementTree import parse

import pytest
from PIL import Image

import pnpress
from pnpress._internal.base.geometry import polyline
from pnpress._internal.base.offsets import flattened, offset, subpaths
from pnpress._internal.base.shapes import Shape
from pnpress._internal.render.pieces.outlines import shaped_outline
from pnpress._internal.render.pieces.rooms import shape_helpers
from support import (
    THEMES,
    codes,
    contents,
    found,
    measured,
    pack,
    picture,
    pieces,
    placed_image,
    text_of,
    write,
)

BOOT = "M0 0H20V20H40V40H0Z"  # its top right quarter is missing
DROP = "M0 20C0 0 30 0 60 20C30 40 0 40 0 20z"  # 60 by 30: its handles lie beyond its edge
RED = '<svg><path d="{{ edge(-bleed) }}" fill="#f00"/></svg>'
WHITE = (255, 255, 255)


def svg(body, root='viewBox="0 0 100 100"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def with_token(tmp_path, token, files=()):
    source = pack(tmp_path, "essentials: [A]", tokens=f"# one\n- {{name: A, {token}}}")
    write(source, {"designs/.keep": "", **dict(files)})
    return source


def colour_at(image, x, y, margin=0):
    """In mm from the trim's corner, on an image from `placed_image`."""
    return image.getpixel((round((x + margin) * 25), round((y + margin) * 25)))


def test_each_shape_measures_true(tmp_path):
    source = pack(
        tmp_path,
        "theme: late-night",
        tokens=f"""\
        - {{name: Even, shape: triangle, size: 30mm}}
        - {{name: Tall, shape: triangle, size: 30x45mm}}
        - {{name: Drop, shape: outline, outline: drop.svg, size: 50mm}}
        - {{name: Wide, outline: "{DROP}", size: 50x40mm}}
        - {{name: Own, outline: own.svg}}
        """,
        templates="""\
        - {name: Spill, outline: drop.svg, width: 2in}
        - {name: Turn, shape: arc, radius: 60mm, width: 20mm, angle: 180}
        - {name: Bank, shape: arc, radius: 90mm, width: 20mm, angle: 60}
        """,
    )
    moved = f'<g transform="translate(9 5) scale(2)"><path style="-x:y" d="{DROP}"/></g>'
    own = svg(moved, 'width="10cm" height="5cm" viewBox="0 0 400 200"')
    write(source, {"drop.svg": svg(f'<path d="{DROP}"/>'), "own.svg": own})
    wanted = {
        "Even": (30, 25.981),
        "Tall": (30, 45),
        "Drop": (50, 25),
        "Wide": (50, 40),
        "Own": (30, 15),
        "Spill": (101.6, 50.8),
        "Turn": (140, 70),
        "Bank": (100, 100 - 80 * math.cos(math.pi / 6)),
    }
    out = pnpress.build(source, tmp_path, bleed="0", gap="45mm", marks="none").folder
    for name, piece in pieces(out).items():
        assert (piece["width_mm"], piece["height_mm"]) == pytest.approx(wanted[name], abs=0.001)
        assert measured(out, piece["placements"][0]) == pytest.approx(wanted[name], abs=0.1), name
    assert pieces(out).keys() == wanted.keys()


def test_bleed_follows_the_outline_and_a_back_is_its_mirror_image(tmp_path):
    token = f'outline: "{BOOT}", size: 40mm, back: B'
    source = with_token(tmp_path, token, {"designs/token.svg.j2": RED})
    out = pnpress.build(source, tmp_path, bleed="2mm", marks="none").folder
    front, back = (placed_image(out, each, margin=3) for each in pieces(out)["A"]["placements"])
    for image, across in ((front, lambda x: x), (back, lambda x: 40 - x)):
        inside = [(21.9, 10), (30, 18.1), (-1.9, 20), (41.3, 41.3)]
        outside = [(22.1, 10), (30, 17.9), (-2.1, 20), (41.6, 41.6)]
        assert {colour_at(image, across(x), y, 3) for x, y in inside} == {(255, 0, 0)}
        assert {colour_at(image, across(x), y, 3) for x, y in outside} == {WHITE}


def test_a_hole_is_cut_out_whichever_way_it_was_drawn(tmp_path):
    for at, hole in enumerate(("M5 5h10v10h-10z", "M5 5v10h10v-10z")):
        token = f'outline: "{hole}M0 0H40V40H0Z", size: 40mm'
        out = pnpress.build(with_token(tmp_path / str(at), token), tmp_path, format="png").folder
        with Image.open(out / pieces(out)["A"]["png"]) as image:
            alphas = [image.getpixel((round(n * 300 / 25.4),) * 2)[3] for n in (4.8, 5.2, 30)]
        assert alphas == [255, 0, 255]


def test_the_hollow_of_a_large_arc_takes_no_tile(tmp_path):
    source = pack(tmp_path, templates="- {name: Loop, shape: arc, radius: 16in, angle: 300}")
    out = pnpress.build(source, tmp_path, format="pdf", only="templates").folder
    for placed in pieces(out)["Loop"]["placements"]:
        x, y, width, height = placed["tile"]["window_pt"]
        corners = [(a, b) for a in (x, x + width) for b in (y, y + height)]
        assert max(math.dist(corner, (16.5 * 72, 16.5 * 72)) for corner in corners) > 15.5 * 72


def test_a_curved_template_exports_its_own_cut_line(tmp_path):
    source = pack(tmp_path, templates=f'- {{name: Drop, outline: "{DROP}", length: 120mm}}')
    root = parse(pnpress.export("cut", source, tmp_path).folder / "templates/drop.svg").getroot()
    [path] = root.find("{*}g[@id='cut']")
    assert re.sub(r"[^A-Z]", "", path.get("d")) == "MCCZ"
    numbers = [float(n) for n in re.findall(r"-?[\d.]+", path.get("d"))]
    assert numbers[6] - numbers[0] == pytest.approx(120, abs=0.001)


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('<path d="M0 0H50V50"/>', "bad-value", "open path"),
        ('<polyline points="0 0 50 0 50 50"/>', "bad-value", "open path"),
        ('<path d="M0 0L50 50H0L50 0Z"/>', "bad-value", "crosses itself"),
        ('<path d="M0 0H50Z"/>', "bad-value", "no area"),
        ('<path d="M0 0h9v9h-9zM20 0h8v8h-8z"/>', "bad-value", "separate parts"),
        ('<circle r="9"/><rect width="5" height="5"/>', "bad-value", "holds 2 shapes"),
        ("<text>Hi</text>", "bad-value", "no shape"),
        ('<defs><circle id="c" r="9"/></defs><use href="#c"/>', "bad-value", "can't be followed"),
        ('<path d="M0 0 oops"/>', "bad-value", "not path data"),
        ('<circle r="9" transform="scale(0)"/>', "bad-value", "no edge"),
        ('<path d="M0 0' + "l1 1l1-1" * 600 + 'v9H0z"/>', "limit", "1000 segments"),
        ('<image href="../secret.png"/>', "outside-pack", "refers to"),
    ],
    ids=lambda value: value[:20],
)
def test_an_outline_that_cannot_be_cut_is_reported_at_its_line(tmp_path, body, code, words):
    source = with_token(tmp_path, "outline: a.svg", {"a.svg": svg(body)})
    [finding] = pnpress.check(source)
    assert (finding.code, finding.line, words in finding.message) == (code, 2, True)


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M0 0H50V25H0L0 0.01"/>',
        '<circle r="90"/><rect id="outline" width="50" height="25" rx="3"/>',
        '<g style="display:none"><circle r="9"/></g><ellipse rx="10" ry="5"/><text>x</text>',
        '<polygon transform="rotate(90)" points="0 0 20 0 20 40 0 40"/>',
    ],
)
def test_outlines_as_editors_save_them(tmp_path, body):
    source = with_token(tmp_path, "outline: a.svg, size: 40mm", {"a.svg": svg(body)})
    piece = pieces(pnpress.build(source, tmp_path, only="tokens").folder)["A"]
    assert (piece["shape"], piece["width_mm"], piece["height_mm"]) == ("outline", 40, 20)


@pytest.mark.parametrize(
    ("template", "code"),
    [
        ("shape: outline", "bad-value"),
        ("outline: nowhere.svg", "missing-file"),
        (f'outline: "{DROP}"', "missing-field"),
        (f'shape: cone, length: 3in, outline: "{DROP}"', "bad-value"),
        ("shape: arc, radius: 1in, width: 2in", "bad-value"),
        ("shape: arc, radius: 3in, angle: 360", "bad-value"),
        ("shape: arc, length: 3in", "bad-value"),
        ("radius: 3in, angle: 90", "bad-value"),
    ],
)
def test_a_template_that_cannot_be_made(tmp_path, template, code):
    source = pack(tmp_path, templates=f"- {{name: A, {template}}}")
    assert found(source) == [(code, "templates.yaml", 1)]


def test_words_that_the_outline_would_cut_are_an_error(tmp_path):
    design = '<svg><text x="{}" y="25">Lost</text></svg>'
    token = f'outline: "{BOOT}", size: 40mm, design: own.j2'
    assert codes(with_token(tmp_path, token, {"designs/own.j2": design.format(70)})) == [
        "text-overflow"
    ]
    assert codes(with_token(tmp_path, token, {"designs/own.j2": design.format(5)})) == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ink", ["full", "low", "grey"])
def test_every_shape_prints_its_words_in_every_theme_and_ink(tmp_path, theme, ink):
    source = pack(
        tmp_path,
        "essentials: [Alarm, Boot, Face]",
        tokens=f"""\
        - {{name: Alarm, shape: triangle, icon: sound}}
        - {{name: Boot, outline: "{BOOT}", size: 35mm, numbered: true}}
        - {{name: Face, art: a.png, layout: full art}}
        """,
        templates=f"""\
        - {{name: Lane, shape: triangle, length: 6in}}
        - {{name: Turn, shape: arc, radius: 2in}}
        - {{name: Spill, outline: "{DROP}", length: 4in}}
        """,
    )
    write(source, {"a.png": picture()})
    style = "outline" if ink == "grey" else "full"
    options = {"theme": theme, "ink": ink, "template_style": style, "only": "tokens,templates"}
    result = pnpress.build(source, tmp_path, format="pdf", **options)
    words = " ".join(text_of(result.folder / f) for f in ("tokens.pdf", "templates.pdf")).lower()
    assert result.diagnostics == ()
    assert all(w in words for w in ("alarm", "boot 1", "face", "lane", "90° · 2″ radius", "spill"))


@pytest.mark.parametrize("art", ["a.png", "a.svg"])
def test_full_art_fills_a_token_to_its_edge_and_its_bleed(tmp_path, art):
    files = {"a.png": picture(), "a.svg": svg('<rect width="100" height="100" fill="red"/>')}
    token = f'shape: square, size: 30mm, art: {art}, layout: full art, label: "", colour: blue'
    out = pnpress.build(with_token(tmp_path, token, files), tmp_path, bleed="3mm", marks="none")
    image = placed_image(out.folder, pieces(out.folder)["A"]["placements"][0], margin=2.9)
    assert (image.getextrema(), out.diagnostics) == (((255, 255), (0, 0), (0, 0)), ())


def test_full_art_with_no_picture_is_reported(tmp_path):
    assert found(with_token(tmp_path, "layout: full art")) == [("unread", "tokens.yaml", 2)]


def test_an_edited_outline_is_rebuilt_and_reprinted(tmp_path):
    source = with_token(tmp_path, "outline: a.svg, size: 40mm", {"a.svg": svg('<circle r="9"/>')})
    write(source, {"designs/token.svg.j2": '<svg><rect width="100%" height="100%"/></svg>'})
    pnpress.build(source, tmp_path / "out")
    write(source, {"a.svg": svg(f'<path d="{BOOT}"/>')})
    again = pnpress.build(source, tmp_path / "out", changed=True).folder
    clean = pnpress.build(source, tmp_path / "clean").folder
    assert contents(again)["tokens.pdf"] == contents(clean)["tokens.pdf"]
    assert (again / "reprint.pdf").is_file()


def test_a_diagram_measures_to_the_true_outline(tmp_path):
    diagram = """\
    name: Near
    size: 12in
    markers: [{token: A, at: [3in, 3in]}]
    lines: [{from: A, to: [3.75in, 2in], length: 0.75in}]
    """
    source = with_token(tmp_path, f'outline: "{BOOT}", size: 2in', {"diagrams.yaml": diagram})
    assert codes(source) == []


def star(seed):
    chance = random.Random(seed)
    count = chance.randint(5, 24)
    reaches = (chance.uniform(15, 50) for _ in range(count))
    angles = (math.tau * at / count for at in range(count))
    pairs = zip(reaches, angles, strict=True)
    return tuple((50 + r * math.cos(a), 50 + r * math.sin(a)) for r, a in pairs)


@pytest.mark.parametrize("seed", range(20))
def test_a_grown_edge_keeps_its_distance_all_round(seed):
    points, by = star(seed)[:: 1 if seed % 2 else -1], random.Random(seed).choice([-3, 1, 3, 9])
    loops = subpaths(offset(polyline(points, closed=True), by))
    distances = [Shape(points, True).distance(p) for loop in loops for p in flattened(loop)]
    assert distances == pytest.approx([by] * len(distances), abs=0.05)
    assert len(distances) >= 3


@pytest.mark.parametrize("seed", range(20))
def test_the_room_for_words_lies_inside(seed):
    points = star(seed)
    helpers = shape_helpers(shaped_outline("outline", (100, 100), polyline(points, closed=True)))
    for x, y, width, height in (helpers["room"](2), helpers["foot"](12, 6, 2)):
        assert min(width, height) >= 6
        grid = [(x + width * a / 8, y + height * b / 8) for a in range(9) for b in range(9)]
        assert max(map(Shape(points, True).distance, grid)) < 0
