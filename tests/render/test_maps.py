from itertools import combinations
from random import Random

import pytest

import pnpress
from pnpress._internal.base.geometry import Box
from pnpress._internal.base.shapes import Shape, corners_of, gap
from pnpress._internal.model.maps import box_about
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.terrain import vocabulary
from pnpress._internal.render.jinja.map_views import lettered
from pnpress._internal.render.jinja.maps.drawings import drawing_of
from support import ROOT, THEMES, codes, found, pack, pages_as_set, raster_svg, text_of, write

SIDE = 36 * 6  # six points to the inch


def zone(tmp_path, around):
    scenario = f"""
        name: S
        map:
          size: 36in
          zones: {{name: Near, around: {around}, radius: 6in}}
          terrain:
            - {{name: Well, at: [3in, 3in], radius: 3in}}
            - {{name: Barn, at: [18in, 18in], size: [8in, 4in]}}
          markers: {{token: Vent, at: [30in, 0in]}}
    """
    game = load_game(pack(tmp_path, tokens="- name: Vent", scenarios=scenario))
    [table] = (record.map for record in game.records if record.kind == "scenario")
    return lettered(drawing_of(table, SIDE, game)).features[0]


@pytest.mark.parametrize(
    ("around", "inches"),
    [("Well", (-6, -6, 18, 18)), ("Barn", (8, 10, 20, 16)), ("Vent", (24, -6, 12, 12))],
)
def test_a_zone_reaches_from_the_edge_and_its_letter_stays_on_the_table(tmp_path, around, inches):
    near = zone(tmp_path, around)
    [p] = near.patches
    assert [length / 6 for length in (p.x, p.y, p.width, p.height)] == pytest.approx(inches)
    assert all(0 < at < SIDE for at in near.spots[0])


def inches(random, most):
    return f"{random.uniform(3, most - 3):.2f}in"


def random_map(random):
    def point():
        return f"{inches(random, 48)} {inches(random, 36)}"

    terrain = [f'{{name: River {n}, path: "{point()}; {point()}", width: 2in}}' for n in range(2)]
    for n in range(random.randint(2, 9)):
        turn = random.randint(0, 180)
        terrain.append(f"{{name: House {n}, at: {point()}, size: [4in, 3in], turn: {turn}}}")
    markers = [f"{{token: Vent, at: {point()}}}" for _ in range(random.randint(1, 8))]
    zones = "[{name: A, corner: nw, depth: 12in}, {name: B, half: se}, {name: C, around: Vent, radius: 3in}]"  # noqa: E501
    lists = f"terrain: [{', '.join(terrain)}], markers: [{', '.join(markers)}]"
    return f"{{name: S, map: {{size: 48x36in, zones: {zones}, {lists}}}}}"


def drawn(tmp_path, scenario, side):
    game = load_game(pack(tmp_path, tokens="- name: Vent", scenarios=scenario))
    [table] = (record.map for record in game.records if record.kind == "scenario")
    return drawing_of(table, side, game)


@pytest.mark.parametrize("seed", range(12))
def test_labels_are_clear_of_everything_and_lead_to_what_they_name(tmp_path, seed):
    random = Random(seed)
    plan = drawn(tmp_path, random_map(random), random.uniform(190, 400))
    boxes = [box_about((each.x, each.y), (each.width, each.height)) for each in plan.labels]
    assert len(boxes) == sum(len(each.patches) for each in plan.features if each.kind != "marker")
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))
    for label, box in zip(plan.labels, boxes, strict=True):
        assert not label.is_crowded
        assert Box(0, 0, plan.width, plan.height).holds(box.grown(2))
        shape, own = Shape(corners_of(box), True), Shape(label.owner.patch.loops[0], True)
        assert own.distance(label.tip) < 1.5
        assert label.leader or label.tip == (label.x, label.y)
        for feature in plan.features:
            for patch in (each for each in feature.patches if each is not label.owner.patch):
                if feature.kind == "marker":
                    assert shape.distance((patch.x, patch.y)) > 7
                elif feature.kind == "terrain":
                    assert gap(shape, Shape(patch.loops[0], True)) > 0


@pytest.mark.parametrize(("gap_left", "is_crowded"), [(True, False), (False, True)])
def test_a_map_is_crowded_only_if_there_is_no_place(tmp_path, gap_left, is_crowded):
    spots = [(x, y) for x in range(1, 24, 2) for y in range(1, 24, 2)]
    spots = [(x, y) for x, y in spots if not (gap_left and x > 18 and y > 18)]
    markers = ", ".join(f"{{token: Vent, at: {x}in {y}in}}" for x, y in spots)
    scenario = (
        f"{{name: S, map: {{size: 24in, zones: {{name: Z, half: west}}, markers: [{markers}]}}}}"
    )
    assert [label.is_crowded for label in drawn(tmp_path, scenario, 200).labels] == [is_crowded]


def test_a_label_with_no_place_is_reported(tmp_path):
    zone = f"{{name: Z, half: west, label: {'W' * 120}}}"
    source = pack(tmp_path, scenarios=f"name: S\nmap:\n  size: 24in\n  zones: {zone}")
    assert ("crowded-map", "scenarios.yaml", 4) in found(source)


RIVER = 'name: S\nmap: {size: 120cm, terrain: {name: River, path: "0 0; 120cm 120cm", width: 50cm}}'


@pytest.mark.parametrize("theme", THEMES)
def test_water_is_blue_in_every_theme(tmp_path, theme):
    out = pnpress.build(pack(tmp_path, scenarios=RIVER), tmp_path / "out", theme=theme).folder
    image = raster_svg(out / "svg/maps/s.svg", 200).convert("RGB")
    blue = sum(n for n, (r, g, b) in image.getcolors(1 << 24) if b > r + 35 and b > g > r)
    assert blue > image.width * image.height / 8
    assert "120 cm" in text_of(out / "booklet.pdf")


def test_every_kind_of_terrain_is_drawn_in_every_shape(tmp_path):
    shapes = (
        "at: 9in 9in, size: [6in, 3in], turn: 30",
        "at: 20in 9in, radius: 1mm",
        'path: "0 20in; 9in 22in; 36in 20in", width: 1in, smooth: true',
        'points: "20in 25in; 30in 25in; 25in 28in; 30in 33in; 20in 33in"',
    )
    kinds = sorted(set(vocabulary().words.values()))
    scenarios = [
        f"- {{name: S{n}, map: {{size: 36in, terrain: [{terrain}]}}}}"
        for n, shape in enumerate(shapes)
        for terrain in [", ".join(f'{{name: T, label: "-", kind: {k}, {shape}}}' for k in kinds)]
    ]
    assert not found(pack(tmp_path, scenarios="\n".join(scenarios)))


@pytest.mark.parametrize(("kept", "expected"), [("maps.j2", ["unread"]), ("map-style.j2", [])])
def test_a_stored_design_does_not_silently_misdraw_a_path(tmp_path, kept, expected):
    stored = ROOT / "tests/released/designs/gothic/designs" / kept
    source = pack(tmp_path, "theme: gothic", scenarios=RIVER)
    write(source, {f"designs/{kept}": stored.read_bytes()})
    assert codes(source) == expected


@pytest.mark.parametrize(
    ("count", "size"), [(4, "size: 30in"), (60, "radius: 9in"), (490, "radius: 1in")]
)
def test_a_table_full_of_woods_is_within_a_designs_limits(tmp_path, count, size):
    woods = (f"{{name: Wood, at: {15 + n % 18}in {15 + n // 28}in, {size}}}" for n in range(count))
    scenario = f"name: S\nmap: {{size: 48in, ground: pines, terrain: [{', '.join(woods)}]}}"
    assert not found(pack(tmp_path, scenarios=scenario))


def test_a_detailed_map_is_within_the_limits_of_a_kits_brief(tmp_path):
    spots = [(x, y) for x in range(4, 48, 6) for y in range(4, 44, 6)]
    woods = "".join(f"    - {{name: Woods, at: [{x}in, {y}in], radius: 2in}}\n" for x, y in spots)
    source = pack(tmp_path, scenarios=f"name: Wood\nmap:\n  size: 48in\n  terrain:\n{woods}")
    assert "Woods" in text_of(pnpress.kit(source, tmp_path, scenario="Wood").folder / "brief.pdf")


@pytest.mark.parametrize(
    ("shape", "measure"), [("size: [12in, 10in]", "12″ × 10″"), ("radius: 5in", "Ø 10″")]
)
def test_a_zones_measure_stays_on_one_line_of_the_key(tmp_path, shape, measure):
    names = [f"Camp{' a' * words}" for words in range(24)]  # so that some line ends at each space
    scenarios = "\n".join(
        f"- {{name: S{n}, map: {{size: 36in, zones: {{name: {name}, at: [18in, 18in], {shape}}}}}}}"
        for n, name in enumerate(names)
    )
    out = pnpress.build(pack(tmp_path, scenarios=scenarios), tmp_path / "out", format="pdf").folder
    text = "\n".join(pages_as_set(out / "booklet.pdf"))
    assert text.replace("\N{NO-BREAK SPACE}", " ").count(measure) == len(names)
