import re
from xml.etree.ElementTree import parse

import pytest

import pnpress
from exports import FLAG, exported, extent, layers
from pnpress._internal.base.geometry import Box
from support import MM, manifest, pack, pieces, run, write


def test_cut_outlines_register_with_the_printed_sheets(tmp_path):
    source = pack(
        tmp_path,
        tokens="- {name: Egg, copies: 3}",
        templates="- {name: Glow, radius: 6in, rings: [3in]}",
    )
    out, _ = exported("cut", source, tmp_path, "--token-layout", "punch", "--paper", "letter")
    printed = pnpress.build(source, tmp_path / "print", token_layout="punch", paper="letter").folder
    svg = parse(out / "sheets/tokens-page-1.svg").getroot()
    assert (svg.get("width"), svg.get("viewBox")) == ("215.9mm", "0 0 215.9 279.4")
    for path, placed in zip(
        svg.find("{*}g[@id='cut']"), pieces(printed)["Egg"]["placements"], strict=True
    ):
        assert (path.get("stroke"), path.get("fill"), path.get("d")[-1]) == ("#ff0000", "none", "Z")
        assert extent(path) == pytest.approx([n / MM for n in placed["box_pt"]], abs=0.01)
    whole = parse(out / "templates/glow.svg").getroot()
    assert extent(whole.find("{*}g[@id='cut']")[0])[2:] == pytest.approx((304.8, 304.8), abs=0.01)
    assert {path.get("fill") for path in whole.findall("{*}g[@id='engrave']//{*}path")} == {
        "none",
        "#000000",
    }


def test_engraved_lines_stop_at_the_outline_and_at_what_covers_them(tmp_path):
    source = pack(tmp_path, templates="- {name: Rule, shape: ruler, length: 100mm}")
    cover = '<rect x="40mm" width="20mm" height="60" fill="#fff"/>'
    design = f'<svg><path d="M-50 30H500" fill="none" stroke="#000"/>{cover}</svg>'
    write(source, {"designs/template.svg.j2": design})
    out, _ = exported("cut", source, tmp_path)
    [line] = parse(out / "templates/rule.svg").findall("{*}g[@id='engrave']//{*}path")
    ends = [
        [float(n) / MM for n in re.findall(r"([\d.e-]+) 30", part)]
        for part in line.get("d").split("M")[1:]
    ]
    assert [n for part in ends for n in (part[0], part[-1])] == pytest.approx(
        [0, 40, 60, 100], abs=0.4
    )


def test_holes_are_cut_before_the_edge_around_them(tmp_path):
    source = pack(tmp_path, tokens=f"- {{name: Flag, label: '', {FLAG}}}")
    out = pnpress.export("cut", source, tmp_path).folder
    hole, edge = map(extent, layers(out / "sheets/tokens-page-1.svg")["cut"])
    [placed] = pieces(pnpress.build(source, tmp_path, format="pdf").folder)["Flag"]["placements"]
    assert edge == pytest.approx([n / MM for n in placed["box_pt"]], abs=0.01)
    assert hole == pytest.approx((edge[0] + 4, edge[1] + 4, 6, 6), abs=0.01)


def test_a_tiled_board_is_named_and_given_whole(tmp_path):
    source = pack(tmp_path, boards="- {name: Moor, size: 400x300mm}\n- {name: Hall, size: 4in}")
    result = pnpress.export("cut", source, tmp_path)
    assert [each["name"] for each in manifest(result.folder)["left_out"]] == ["Moor"]
    assert any(note.startswith("Left out Moor") for note in result.notes)
    [whole] = layers(result.folder / "boards/moor.svg")["cut"]
    assert extent(whole)[2:] == pytest.approx((400, 300), abs=0.01)
    on_sheets = [path for file in result.folder.glob("sheets/*") for path in layers(file)["cut"]]
    assert [extent(path)[2:] for path in on_sheets] == [pytest.approx((101.6, 101.6), abs=0.01)]


def test_a_kit_has_cut_files_of_its_own(tmp_path):
    source = pack(
        tmp_path,
        tokens="- {name: Egg, copies: 9}\n- {name: Wall, shape: square, copies: 9}",
        scenarios="- {name: Night, pieces: {Egg: 2}}",
    )
    flags = "--scenario", "Night", "--tables", "2", "--marks", "silhouette"
    out, _ = exported("cut", source, tmp_path, *flags)
    assert run("kit", source, *flags, "--out", tmp_path / "kit", "--only", "tokens").returncode == 0
    printed = [placed["box_pt"] for placed in pieces(tmp_path / "kit/pack")["Egg"]["placements"]]
    cuts = [
        n * MM for path in layers(out / "sheets/tokens-page-1.svg")["cut"] for n in extent(path)
    ]
    assert len(printed) == 4
    assert cuts == pytest.approx([n for box in printed for n in box], abs=0.03)


def test_a_box_is_scored_in_its_own_colour_and_then_cut(tmp_path):
    source = pack(tmp_path, events="- {name: Fog, copies: 30}")
    options = {"boxes": True, "only": "boxes"}
    out = pnpress.export("cut", source, tmp_path, score_colour="#123456", **options).folder
    drawn = layers(out / "sheets/boxes-page-1.svg")
    assert [*drawn] == ["score", "cut", "reference-5mm"]
    [folds], (*slits, edge) = drawn["score"], drawn["cut"]
    assert (folds.get("stroke"), edge.get("stroke")) == ("#123456", "#ff0000")
    assert [path.get("d").endswith("Z") for path in (*slits, edge)] == [False, False, True]
    [box] = pieces(pnpress.build(source, tmp_path, format="pdf", **options).folder).values()
    assert extent(edge) == pytest.approx([n / MM for n in box["placements"][0]["box_pt"]], abs=0.01)
    assert Box(*extent(edge)).holds(Box(*extent(folds)), slack=0.01)
