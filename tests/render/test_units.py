"""A pack's `units`, as measured on what it prints."""

import re
import shutil
from itertools import groupby, pairwise

import pytest

import pnpress
from pnpress._internal.read.loading import load_game
from pnpress._internal.render.jinja.map_views import lettered
from pnpress._internal.render.jinja.maps.drawings import drawing_of
from support import MM, ROOT, codes, inked, pack, pieces, raster, raster_svg, text_of

PIXELS_A_MM = 20
TEMPLATES = """
    - {name: Fog, radius: 5cm}
    - {name: Storm, radius: 15cm, rings: [7.5cm]}
    - {name: Flame, shape: teardrop, length: 20cm, width: 7cm}
    - {name: Spray, shape: cone, length: 12cm, width: 10cm}
    - {name: Range, shape: ruler, length: 30cm}
"""
SCENARIO = """
    name: Raid
    pieces: {Relic: 2, Fog: 1}
    map:
      size: [120cm, 90cm]
      zones:
        - {name: North, edge: north, depth: 15cm}
        - {name: Near, around: Relic, radius: 7.5cm}
      markers: [{token: Relic, at: [30cm, 45cm]}, {token: Relic, at: [90cm, 45cm]}]
      distances: [{between: [Relic, Relic], min: 20cm}]
"""


def game(tmp_path, units, scenario=SCENARIO):
    tokens = "- {name: Relic, copies: 2}"
    header = f"units: {units}" if units else ""
    return pack(tmp_path, header, templates=TEMPLATES, tokens=tokens, scenarios=scenario)


def dark_runs(image, y):
    """The middle of each dark stretch of a level line, all in mm from the top left."""
    grey, row = image.convert("L"), round(y * PIXELS_A_MM)
    runs = groupby(range(grey.width), lambda x: grey.getpixel((x, row)) < 140)
    spans = [list(run) for is_dark, run in runs if is_dark]
    return [(span[0] + span[-1] + 1) / 2 / PIXELS_A_MM for span in spans]


def drawn(tmp_path, units, template, width, **options):
    """The SVG of one template, which is `width` mm wide."""
    source = pack(tmp_path, f"units: {units}" if units else "", templates=template)
    folder = pnpress.build(source, tmp_path / "out", only="templates", **options).folder
    [file] = (folder / "svg").rglob("*.svg")
    return raster_svg(file, round(width * PIXELS_A_MM))


def without_rim(marks, width):
    return [mark for mark in marks if 2 < mark < width - 2]


@pytest.mark.parametrize("units", ["cm", "mm"])
@pytest.mark.parametrize(("style", "aside"), [("full", 2.3), ("outline", 1.5)])
def test_a_metric_circle_has_a_long_tick_every_ten_millimetres(tmp_path, units, style, aside):
    image = drawn(tmp_path, units, "- {name: Fog, radius: 5cm}", 100, template_style=style)
    ticks = without_rim(dark_runs(image, 50 + aside), 100)
    assert [tick for tick in ticks if tick > 51] == pytest.approx([60, 70, 80, 90], abs=0.1)


@pytest.mark.parametrize(("units", "apart"), [("cm", 5), ("in", 6.35), (None, 5)])
def test_a_beam_is_marked_in_the_games_units(tmp_path, units, apart):
    beam = "- {name: Spray, shape: cone, length: 12cm, width: 10cm}"
    image = drawn(tmp_path, units, beam, 120, template_style="outline")
    ticks = without_rim(dark_runs(image, 50.5), 120)
    assert ticks == pytest.approx([apart * (n + 1) for n in range(len(ticks))], abs=0.1)
    assert len(ticks) >= 18


@pytest.mark.parametrize("style", ["full", "outline"])
@pytest.mark.parametrize(
    ("units", "length", "apart"),
    [("cm", 152.4, 1), ("mm", 150, 1), ("in", 150, 3.175), (None, 150, 1), (None, 152.4, 3.175)],
)
def test_a_ruler_goes_by_the_games_units_or_else_its_own(tmp_path, style, units, length, apart):
    ruler = f"- {{name: Move, shape: ruler, length: {length}mm}}"
    image = drawn(tmp_path, units, ruler, length, template_style=style)
    ticks = without_rim(dark_runs(image, 1), length)
    assert len(ticks) > 40
    assert all(b - a == pytest.approx(apart, abs=0.1) for a, b in pairwise(ticks))


@pytest.mark.parametrize("style", ["full", "outline"])
@pytest.mark.parametrize(("units", "per_cm"), [("cm", 1), ("mm", 10)])
def test_a_metric_pack_prints_no_other_unit(tmp_path, units, per_cm, style):
    def shown(centimetres):
        return f"{centimetres * per_cm:g} {units}"

    source = game(tmp_path, units)
    built = pnpress.build(source, tmp_path / "out", template_style=style)
    kit = pnpress.kit(source, tmp_path / "kit", scenario="Raid", template_style=style)
    assert not built.diagnostics
    texts = {f.name: text_of(f) for each in (kit, built) for f in each.folder.glob("*.pdf")}
    [plan] = (built.folder / "svg" / "maps").glob("*.svg")
    texts["map"] = " ".join(re.findall('aria-label="([^"]*)"', plan.read_text("utf-8")))
    other = "mm" if units == "cm" else "cm"
    assert not {name for name, text in texts.items() if re.search(rf"″|inch|\d {other}", text)}
    for name in ("booklet.pdf", "brief.pdf", "map"):
        for words in (shown(120), f"{shown(15)} deep", f"Grid lines are {shown(10)} apart"):
            assert words in texts[name]
    assert shown(2.5) in texts["booklet.pdf"]
    assert f"{shown(120)} × {shown(90)}" in texts["packing-list.pdf"]
    assert f"Quarter of a {shown(15)} radius" in texts["templates.pdf"]
    assert f"{shown(20)} long" in texts["templates.pdf"]


def test_a_game_in_inches_keeps_its_bases_in_millimetres(tmp_path):
    folder = pnpress.build(game(tmp_path, "inches"), tmp_path / "out", format="pdf").folder
    booklet = text_of(folder / "booklet.pdf")
    assert all(words in booklet for words in ("25 mm", "47.24″", "Grid lines are 6″ apart"))
    assert "1.97″ radius" in text_of(folder / "templates.pdf")


def test_units_change_no_size(tmp_path):
    def boxes(units):
        source = game(tmp_path / str(units), units)
        folder = pnpress.build(source, tmp_path / "out", format="pdf").folder
        return {name: piece["placements"] for name, piece in pieces(folder).items()}

    assert boxes("cm") == boxes(None)


def test_a_metric_check_bar_is_as_long_as_it_says(tmp_path):
    source = pack(tmp_path, "units: cm", tokens="- name: Relic")
    file = pnpress.build(source, tmp_path / "out", format="pdf").folder / "tokens.pdf"
    foot = raster(file, scale=PIXELS_A_MM / MM, box=(0, 280 * MM, 100 * MM, 17 * MM))
    ticks = dark_runs(foot, inked(foot)[3] / PIXELS_A_MM - 1)[:9]
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(range(0, 81, 10), abs=0.1)
    assert "8 cm" in text_of(file)


def plan_of(tmp_path, table):
    loaded = load_game(game(tmp_path, "cm", f"{{name: Raid, map: {table}}}"))
    [scenario] = (record for record in loaded.records if record.kind == "scenario")
    return lettered(drawing_of(scenario.map, 240, loaded))


@pytest.mark.parametrize(
    ("size", "step"),
    [("120x90cm", 10), ("60cm", 10), ("48in", 10), ("30cm", 5), ("20cm", 2), ("300cm", 20)],
)
def test_a_metric_grid_suits_its_table(tmp_path, size, step):
    assert plan_of(tmp_path, f"{{size: {size}}}").step == f"{step} cm"


@pytest.mark.parametrize(
    ("second", "figures"), [(90, ["30 cm", "90 cm"]), (37.5, ["30", "37.5"]), (31, ["30"])]
)
def test_crowded_figures_lose_their_unit_first(tmp_path, second, figures):
    markers = ", ".join(f"{{token: Relic, at: [{x}cm, 9cm]}}" for x in (30, second))
    plan = plan_of(tmp_path, f"{{size: 120cm, markers: [{markers}]}}")
    assert [words for _, words in plan.lefts] == figures


@pytest.mark.parametrize("units", ["cm", "mm", "in", None])
def test_a_long_figure_fits_along_a_maps_edge(tmp_path, units):
    assert not codes(game(tmp_path, units, SCENARIO.replace("[90cm, 45cm]", "[112.5cm, 45cm]")))


def test_findings_speak_in_the_games_units(tmp_path):
    scenario = SCENARIO.replace("[90cm, 45cm]", "[42.5cm, 45cm]").replace("15cm", "95cm")
    found = {each.code: each for each in pnpress.check(game(tmp_path, "cm", scenario))}
    assert found["off-table"].message.endswith("120 cm by 90 cm")
    assert "is 12.5 cm from" in found["min-distance"].message
    assert "20 cm" in found["min-distance"].hint


@pytest.mark.parametrize(
    ("units", "spellings"),
    [
        ("cm", ["cm", "CM", "centimetres", "Centimeters", "metric"]),
        ("mm", ["mm", "millimetres", "millimeter"]),
        ("in", ["in", "inch", "Inches", "'\"'", "″", "imperial"]),
    ],
)
def test_units_are_read_as_people_spell_them(tmp_path, units, spellings):
    for spelling in spellings:
        assert load_game(game(tmp_path, spelling)).header.units == units


@pytest.mark.parametrize("wrong", ["feet", "5", "[cm]"])
def test_other_units_are_refused(tmp_path, wrong):
    assert codes(game(tmp_path, wrong)) == ["bad-value"]


def test_released_designs_still_print_a_metric_pack(tmp_path):
    source = game(tmp_path, "cm\ntheme: wasteland")
    shutil.copytree(ROOT / "tests/released/designs/wasteland/designs", source / "designs")
    folder = pnpress.build(source, tmp_path / "out", format="pdf").folder
    assert "5 cm radius" in text_of(folder / "templates.pdf")
    assert "120 cm" in text_of(folder / "booklet.pdf")


@pytest.mark.parametrize(("other", "is_metric"), [("12.5cm", True), ("3in", False)])
def test_a_pack_with_only_metric_templates_needs_no_units(tmp_path, other, is_metric):
    source = pack(tmp_path, templates=f"[{{name: Fog, radius: 5cm}}, {{name: B, radius: {other}}}]")
    words = text_of(pnpress.build(source, tmp_path, format="pdf").folder / "templates.pdf")
    assert ("5 cm radius" in words, "″" in words) == (is_metric, not is_metric)
