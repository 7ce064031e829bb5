"""Boards, their grids, and scenarios' maps as mats."""

import math
import shutil
from itertools import groupby

import pytest
from PIL import Image

import pnpress
from support import (
    MM,
    ROOT,
    THEMES,
    found,
    manifest,
    measured,
    pack,
    picture,
    pieces,
    placed_image,
    raster,
    text_of,
    write,
)

SCENARIOS = """\
- name: The Ford
  pieces: {Relic: 1}
  map:
    size: [18in, 12in]
    zones: [{name: Muster, edge: south, depth: 3in}]
    terrain: [{name: Pond, at: [4in, 4in], radius: 2in}]
    markers: [{token: Relic, at: [13in, 3in]}]
- {name: The Fog}
"""


def with_scenarios(tmp_path, **more):
    return pack(tmp_path, scenarios=SCENARIOS, tokens="- {name: Relic, size: 30mm}", **more)


def built(source, tmp_path, **options):
    result = pnpress.build(source, tmp_path / "out", **{"only": "boards", **options})
    assert result.diagnostics == ()
    return result.folder


def lines_along(values, pixels_a_mm=25):
    """The middle of each dark stretch, in mm."""
    runs = (list(run) for dark, run in groupby(enumerate(values), lambda v: v[1] < 170) if dark)
    return [(run[0][0] + run[-1][0] + 1) / 2 / pixels_a_mm for run in runs]


def column(image, x):
    return list(image.convert("L").crop((x, 0, x + 1, image.height)).tobytes())


def on_white(tmp_path, board):
    source = pack(tmp_path, boards=f'- {{name: A, art: white.png, label: "", focus: top, {board}}}')
    write(source, {"white.png": picture((3000, 3000), "white")})
    return source


def test_boards_measure_true(tmp_path):
    boards = """\
    - {name: Hall, size: 6x4in}
    - {name: Isle, shape: hex, size: 60mm}
    - {name: Pit, shape: circle, size: 3in}
    """
    out = built(pack(tmp_path, boards=boards), tmp_path, marks="none")
    wanted = {"Hall": (152.4, 101.6), "Isle": (69.282, 60), "Pit": (76.2, 76.2)}
    for name, piece in pieces(out).items():
        assert (piece["kind"], (out / piece["svg"]).is_file()) == ("board", True)
        assert measured(out, piece["placements"][0]) == pytest.approx(wanted[name], abs=0.1)


@pytest.mark.parametrize("grid", ["20mm", "Square 2 cm", "{shape: squares, size: 20mm}"])
def test_squares_measure_true(tmp_path, grid):
    out = built(on_white(tmp_path, f"size: 70x100mm, grid: {grid}"), tmp_path, marks="none")
    image = placed_image(out, pieces(out)["A"]["placements"][0])
    assert lines_along(column(image, 250)) == pytest.approx([20, 40, 60, 80], abs=0.1)
    across = column(image.transpose(Image.Transpose.TRANSPOSE), 250)
    assert lines_along(across) == pytest.approx([20, 40, 60], abs=0.1)


@pytest.mark.parametrize(("grid", "first"), [("hex 20mm", 30), ("2cm pointy hexes", 0)])
def test_every_hexagon_has_six_sides_at_its_true_size(tmp_path, grid, first):
    out = built(on_white(tmp_path, f"size: 170x120mm, grid: {grid}"), tmp_path, marks="none")
    image = placed_image(out, pieces(out)["A"]["placements"][0]).convert("L")
    ways = [(math.cos(a), math.sin(a)) for a in (math.radians(first + 60 * n) for n in range(6))]
    steps = [(a, b) for a in range(-9, 10) for b in range(-9, 10)]
    centres = [
        [m + 20 * (a * ways[0][n] + b * ways[1][n]) for n, m in enumerate((85, 60))]
        for a, b in steps
    ]
    whole = [(x, y) for x, y in centres if 14 < x < 156 and 14 < y < 106]
    assert len(whole) > 30
    for x, y in whole:
        for right, down in ways:
            ray = [
                image.getpixel((int(x * 25 + n * right), int(y * 25 + n * down)))
                for n in range(325)
            ]
            assert lines_along(ray) == pytest.approx([10], abs=0.1)


def test_the_tiles_of_a_mat_join_into_one_true_grid(tmp_path):
    out = built(on_white(tmp_path, "size: 480x500mm, grid: 40mm"), tmp_path, marks="none")
    placements, seen = pieces(out)["A"]["placements"], set()
    assert len(placements) == 6
    for placed in placements:
        left, top, _, height = (side / MM for side in placed["tile"]["window_pt"])
        x = round((40 - left % 40 + 13) * 25)  # between two lines, and clear of the crosses
        for y in lines_along(column(placed_image(out, placed), x)):
            is_a_seam = placed["tile"]["row"] > 1 and abs(y - 6.35) < 0.3
            if not is_a_seam and 0.5 < y < height - 0.5:
                assert top + y == pytest.approx(round((top + y) / 40) * 40, abs=0.1)
                seen.add(round(top + y))
    assert seen == set(range(40, 500, 40))
    assert "tile 6 of 6" in text_of(out / "boards.pdf")


def test_a_board_that_fits_but_for_its_bleed_is_tiled(tmp_path):
    source = pack(tmp_path, boards="- {name: A, size: 195x270mm}")
    assert len(pieces(built(source, tmp_path))["A"]["placements"]) == 1
    assert len(pieces(built(source, tmp_path, bleed="3mm"))["A"]["placements"]) == 2


def test_a_picture_fills_the_trim_exactly_and_goes_on_into_the_bleed(tmp_path):
    halves = '<rect width="3" height="2" fill="#f00"/><rect width="1" height="2" fill="#00f"/>'
    source = pack(tmp_path, boards='- {name: A, size: 90x60mm, art: a.svg, label: ""}')
    write(source, {"a.svg": f'<svg viewBox="0 0 3 2">{halves}</svg>'})
    out = built(source, tmp_path, bleed="3mm", marks="none")
    image = placed_image(out, pieces(out)["A"]["placements"][0], margin=2.9)
    for y in (0, image.height // 2, image.height - 1):
        row = [image.getpixel((round((x + 2.9) * 25), y)) for x in (-2.8, 29.9, 30.1, 92.8)]
        assert row == [(0, 0, 255)] * 2 + [(255, 0, 0)] * 2


def test_a_picture_of_another_shape_is_not_cropped_in_silence(tmp_path):
    source = pack(tmp_path, boards="- {name: A, size: 2x1in, art: a.png}")
    write(source, {"a.png": picture()})
    assert found(source) == [("cropped", "boards.yaml", 1)]


def test_a_mat_has_its_marker_where_the_map_puts_it(tmp_path):
    out = built(with_scenarios(tmp_path), tmp_path, mats=True, paper="400x600mm", marks="none")
    [(name, piece)] = pieces(out).items()
    [placed] = piece["placements"]
    assert name == "The Ford"
    assert measured(out, placed) == pytest.approx((457.2, 304.8), abs=0.1)
    assert placed["rotation"] == 0
    x, y = placed["box_pt"][0] + 13 * 72, placed["box_pt"][1] + 3 * 72
    strip = raster(out / "boards.pdf", 1, 25 / MM, (x - 0.5, y - 20 * MM, 1, 40 * MM))
    edges = lines_along(column(strip, 4))
    assert (edges[0], edges[-1]) == pytest.approx((5, 35), abs=0.1)
    assert all(word in text_of(out / "boards.pdf") for word in ("Muster", "Relic", "The Ford"))


def test_a_kit_prints_the_boards_that_it_lists_and_with_the_flag_its_mat(tmp_path):
    boards = "- {name: Hall, size: 4in}\n- {name: Attic, size: 4in}"
    source = with_scenarios(tmp_path, boards=boards)
    write(source, {"scenarios.yaml": SCENARIOS.replace("Relic: 1", "Relic: 1, Hall: 1")})
    out = pnpress.kit(source, tmp_path / "kit", scenario="ford", mats=True, tables=2).folder
    printed = {p["name"]: p["copies"] for p in manifest(out)["pieces"] if p["kind"] == "board"}
    assert printed == {"Hall": 2, "The Ford": 2}
    assert "Hall" in text_of(out / "packing-list.pdf")
    have = shutil.copy(out / "have.csv", tmp_path / "have.csv")
    again = pnpress.kit(source, tmp_path / "next", scenario="ford", mats=True, have=have)
    assert (pieces(again.folder), again.diagnostics) == ({}, ())


def test_an_inherited_board_gives_way_to_a_packs_own_name(tmp_path):
    source = pack(
        tmp_path,
        "extends: book-of-the-dead",
        tokens="- {name: Graveyard}",
        scenarios="""\
        - {name: Dig, text: "Take the [[Graveyard]].", pieces: {Graveyard: 1}}
        - {name: Walk, pieces: {"board:Graveyard": 1}}
        """,
    )
    for scenario, kind in (("Dig", "token"), ("Walk", "board")):
        out = pnpress.kit(source, tmp_path / scenario, scenario=scenario, format="pdf").folder
        assert [p["kind"] for p in manifest(out)["pieces"] if p["name"] == "Graveyard"] == [kind]


def test_a_packs_own_mat_is_not_printed_twice(tmp_path):
    source = with_scenarios(tmp_path, boards="- {name: Ford mat, scenario: The Ford, grid: hex}")
    assert list(pieces(built(source, tmp_path, mats=True))) == ["Ford mat"]


def test_a_board_is_reprinted_and_outlives_a_build_of_other_sections(tmp_path):
    source = pack(tmp_path, boards="- {name: Hall, size: 4in}\n- {name: Attic, size: 4in}")
    pnpress.build(source, tmp_path / "out")
    out = built(source, tmp_path, only=(), pick="Attic")
    assert ("Attic" in text_of(out / "reprint.pdf"), "Hall" in text_of(out / "reprint.pdf")) == (
        True,
        False,
    )
    assert list(pieces(built(source, tmp_path, only="cards"))) == ["Hall", "Attic"]
    assert (out / "boards.pdf").is_file()


@pytest.mark.parametrize(
    ("board", "code"),
    [
        ("text: No size.", "bad-value"),
        ("scenario: The Fog", "missing-field"),
        ("scenario: The Moon", "unknown-reference"),
        ("scenario: The Ford, size: 9in", "bad-value"),
        ("size: 9in, grid: 1", "bad-value"),
        ("size: 9in, grid: square hex", "bad-value"),
        ("size: 9in, grid: 1mm", "bad-value"),
        ("size: 9in, ground: custard", "bad-value"),
        ("size: 9x4in, shape: hex", "bad-value"),
        ("size: 200in, grid: hex 5mm", "limit"),
    ],
)
def test_a_board_that_cannot_be_made(tmp_path, board, code):
    source = with_scenarios(tmp_path, boards=f"- {{name: A, {board}}}")
    assert found(source) == [(code, "boards.yaml", 1)]


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ink", ["full", "low", "grey"])
def test_boards_and_mats_print_in_every_theme_and_ink(tmp_path, theme, ink):
    boards = "- {name: Hall, size: 4in, grid: hex, ground: floor, icon: door, credit: Ours}"
    options = {"theme": theme, "ink": ink, "mats": True, "format": "pdf"}
    out = built(with_scenarios(tmp_path, boards=boards), tmp_path, **options)
    assert all(word in text_of(out / "boards.pdf").lower() for word in ("hall", "ours", "muster"))


@pytest.mark.parametrize("theme", THEMES)
def test_new_pieces_can_join_a_pack_that_copied_the_released_designs(tmp_path, theme):
    source = shutil.copytree(ROOT / "tests/released/designs" / theme, tmp_path / "pack")
    write(source, {"boards.yaml": "- {name: Hall, size: 4in, text: Echoes.}"})
    result = pnpress.build(source, tmp_path / "out", mats=True, format="pdf")
    assert result.diagnostics == ()
    assert "Echoes" in text_of(result.folder / "booklet.pdf")
    assert sum(piece["kind"] == "board" for piece in pieces(result.folder).values()) == 2
