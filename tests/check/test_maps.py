"""Maps and diagrams are checked on their true shapes."""

import re
from random import Random

import pytest

import pnpress
from pnpress._internal.base.outlines import outline
from pnpress._internal.base.shapes import Shape, gap, stepped
from pnpress._internal.check import check_game
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.terrain import vocabulary
from pnpress._internal.render.jinja.maps.drawings import drawing_of
from support import ROOT, pack, page_texts, raster, text_of, write


def faults(source):
    return [(d.code, d.message) for d in check_game(load_game(source)) if d.code != "unused"]


def on_a_map(tmp_path, fields):
    return pack(
        tmp_path, tokens="- name: Vent", scenarios=f"name: S\nmap: {{size: 36in, {fields}}}"
    )


@pytest.mark.parametrize(
    ("area", "code", "words"),
    [
        ("at: 5in 2in, size: [10in, 2in], turn: 45", "off-table", "lies off"),
        ('points: "0 0; 37in 0; 9in 9in"', "off-table", "lies off"),
        ("corner: NW, depth: 40in", "off-table", "lies off"),
        ('path: "0 0; 9in 9in", width: 40in', "off-table", "lies off"),
        ('points: "0 0; 9in 9in; 9in 0; 0 9in"', "bad-value", "crosses itself"),
        ('points: "0 0; 9in 9in"', "bad-value", "too few points"),
        ('points: "0 0; 12 0; 9in 9in"', "bad-value", "in point 2, '12' needs a unit"),
        ('path: "0 0; 9in 9in"', "bad-value", "has no width"),
        ("edge: north, depth: 2in, turn: 5", "bad-value", "can't be turned"),
        ("at: 9in 9in, size: 2in, turn: left", "bad-value", "not an angle"),
        ("at: 9in 9in, size: 2in, kind: wods", "bad-value", "no kind of terrain"),
    ],
)
def test_a_faulty_shape_is_reported(tmp_path, area, code, words):
    [(found, message)] = faults(on_a_map(tmp_path, f"terrain: {{name: T, {area}}}"))
    assert found == code
    assert words in message


@pytest.mark.parametrize(
    "area",
    [
        "at: 2in 18in, size: [10in, 2in], Rotate: 90°",
        'path: "0 0; 36in 36in", width: 4in',
        'points: "0 0; 36in 0; 18in 9in; 0 0", smooth: yes',
        "half: top left",
    ],
)
def test_a_shape_that_is_on_the_table_passes(tmp_path, area):
    assert not faults(on_a_map(tmp_path, f"terrain: {{name: T, {area}}}"))


@pytest.mark.parametrize(
    "typed",
    [
        "0 0; 1in 0; 1in 2in",
        "0 0, 1in 0, 1in 2in",
        "(0,0), (1in, 0), (1, 2in)",
        "0,0\n1in,0\n1x2in",
    ],
)
def test_points_can_be_typed_in_a_spreadsheet(tmp_path, typed):
    sheet = f'Name,Map size,Map terrain,Map terrain points,Map terrain angle\nS,9in,T,"{typed}",0\n'
    game = load_game(write(pack(tmp_path), {"scenarios.csv": sheet}).parent)
    assert game.records[0].map.terrain[0].points == ((0, 0), (72, 0), (72, 144))


@pytest.mark.parametrize(("least", "count"), [("7in", 0), ("7.1in", 1)])
def test_a_distance_is_measured_to_a_diagonal(tmp_path, least, count):
    zones = "[{name: A, half: nw}, {name: B, corner: se, depth: 26in}]"
    source = on_a_map(tmp_path, f"zones: {zones}, distances: {{between: [A, B], min: {least}}}")
    assert faults(source) == [("min-distance", "this B is 7.07″ from the A on line 2")] * count


@pytest.mark.parametrize("seed", range(20))
def test_an_offset_outline_keeps_its_distance(seed):
    random = Random(seed)
    angles = sorted(random.sample(range(0, 360, 15), random.randint(3, 10)))
    spine = tuple(stepped((0, 0), angle, random.uniform(20, 200)) for angle in angles)
    shape = Shape(spine, is_closed=seed % 2 == 0, reach=random.uniform(5, 80))
    points = [point for loop in outline(shape) for point in loop]
    assert max(abs(shape.distance(point)) for point in points) < 0.02 * shape.reach
    assert all(gap(Shape((corner,)), Shape(outline(shape)[0], True)) == 0 for corner in spine[:1])


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("Forest road", "road"),
        ("Road to the mill", "road"),
        ("Ruined house", "ruin"),
        ("Orb", None),
    ],
)
def test_a_name_suggests_a_kind(name, kind):
    assert vocabulary().kind_in(name) == kind


def with_a_diagram(tmp_path, fields):
    diagram = f"""
        name: Picture
        about: Dark
        size: [14in, 8in]
        dark: true
        figures:
          - {{name: A, at: 2in 4in, base: 1in, facing: B}}
          - {{name: B, at: 12in 4in, base: 1in}}
          - {{name: Was, at: 2in 7in, base: 1in, ghost: true}}
        templates: {{template: Beam, at: A}}
        {fields}
    """
    templates = "- {name: Beam, shape: teardrop, length: 6in, width: 2in}"
    rules = "- {name: Dark, standalone: true}"
    return pack(tmp_path, diagrams=diagram, templates=templates, rules=rules)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("from: A, to: b, length: 9in, unlit: 3in, within: 9in, beyond: 8in", None),
        ("from: Was, to: A, kind: move, length: 3in", None),
        ("from: A, to: B, length: 10in", "this line is 9″ long, not 10″"),
        ("from: A, to: B, within: 8in", "this line is 9″ long, not within 8″"),
        ("from: A, to: B, beyond: 9in", "this line is 9″ long, not beyond 9″"),
        ("from: A, to: B, unlit: 2in", "3″ of this line is unlit, not 2″"),
        ("from: A, to: C", "there is no 'C' in this diagram"),
    ],
)
def test_a_diagrams_lines_are_checked(tmp_path, line, expected):
    messages = [message for _, message in faults(with_a_diagram(tmp_path, f"lines: {{{line}}}"))]
    assert messages == ([expected] if expected else [])


def test_a_diagram_prints_its_lengths_in_the_packs_units(tmp_path):
    source = with_a_diagram(tmp_path, "lines: {from: A, to: B}")
    out = pnpress.build(source, tmp_path / "out", format="pdf", only="booklet").folder
    assert "9″" in text_of(out / "booklet.pdf")
    write(source, {"pack.yaml": "format: 1\ntitle: T\nunits: cm\n"})
    game = load_game(source)
    [diagram] = (record for record in game.records if record.kind == "diagram")
    assert [span.words for span in drawing_of(diagram, 200, game).spans] == ["22.9 cm"]


def test_a_figure_shows_its_name_its_letter_and_its_side(tmp_path):
    def booklet(side):
        figure = f"{{name: Scout, letter: Zq, side: {side}, at: 2in 2in}}"
        source = pack(tmp_path / side, diagrams=f"{{name: P, size: 6in, figures: {figure}}}")
        write(source, {"pack.yaml": "format: 1\ncolours: {Us: '#0000c0', Them: '#c00000'}"})
        out = pnpress.build(source, tmp_path / f"{side}-out", format="pdf", only="booklet")
        return out.folder / "booklet.pdf"

    ours, theirs = booklet("Us"), booklet("Them")
    assert "Scout" in text_of(ours)
    assert "Zq" in text_of(ours)
    [page] = (at for at, text in enumerate(page_texts(ours), 1) if "Zq" in text)
    for file, colour in ((ours, (0, 0, 192)), (theirs, (192, 0, 0))):
        assert colour in {each for _, each in raster(file, page, 1).getcolors(1 << 24)}


def test_a_diagram_brings_nothing_into_a_kit(tmp_path):
    source = with_a_diagram(tmp_path, "")
    write(source, {"scenarios.yaml": "name: S\ntext: See [[Picture]].\nrules: Dark"})
    write(source, {"diagrams.yaml": '{name: Picture, size: 9in, text: "A [[Beam]]."}'})
    out = pnpress.kit(source, tmp_path / "out", scenario="S", format="pdf").folder
    assert not (out / "templates.pdf").exists()


def test_the_manuals_examples_are_sound(tmp_path):
    manual = (ROOT / "docs/maps.md").read_text("utf-8")
    scenario, diagram = re.findall(r"(?s)```yaml\n(.*?)```", manual)
    source = pack(
        tmp_path,
        scenarios=scenario,
        diagrams=diagram,
        rules="- name: Darkness",
        tokens="[{name: Relic, copies: 2}, {name: Lamp}]",
        templates="- {name: Lamp Light, radius: 6in}",
    )
    assert not faults(source)


def test_a_marker_may_be_named_for_its_token_and_a_move_is_drawn_beside_its_figure(tmp_path):
    fields = "markers: {name: Bell, at: 7in 1in}\n        lines: {from: Was, to: A, kind: move}"
    source = with_a_diagram(tmp_path, fields)
    write(source, {"tokens.yaml": "name: Bell", "pack.yaml": "format: 1\nessentials: Bell"})
    assert faults(source) == []
    game = load_game(source)
    [diagram] = (record for record in game.records if record.kind == "diagram")
    [move] = drawing_of(diagram, 14 * 72, game).spans
    assert all(abs(x - 2 * 72) > 36 for x, _ in move.points)
