import json
import re
from xml.etree.ElementTree import parse

import pytest
from PIL import Image

import pnpress
from support import MM, manifest, pack, page_texts, pieces, raster, run, write


def exported(target, source, folder, *flags):
    done = run("export", target, source, "--out", folder / "out", *flags)
    assert done.returncode == 0, done.stderr
    return next((folder / "out").glob(f"*/{target}")), done


@pytest.mark.parametrize(
    ("service", "card", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "standard", (816, 1110)),
    ],
)
def test_service_images_have_exact_pixels_and_real_bleed(tmp_path, service, card, pixels):
    source = pack(tmp_path, "theme: late-night", events="- {name: Fog, text: Hide., copies: 2}")
    out, done = exported(service, source, tmp_path, "--card-size", card)
    [entry] = manifest(out)["pieces"]
    assert entry["copies"] == 2
    assert "safe-zone" not in done.stderr
    for side in ("face", "back"):
        with Image.open(out / entry[side]) as image:
            assert (image.size, image.mode) == (pixels, "RGB")
            assert (255, 255, 255) not in (
                image.getpixel((0, 0)),
                image.getpixel((pixels[0] - 1, pixels[1] - 1)),
            )


def test_text_outside_the_safe_zone_gets_a_warning(tmp_path):
    deck = write(
        tmp_path,
        {"deck.csv": "name\nAxe\n", "t.j2": '<svg><text x="3" y="50">{{ card.name }}</text></svg>'},
    )
    assert (
        "warning[safe-zone]: 'Axe'"
        in exported("gamecrafter", deck, tmp_path, "--template", tmp_path / "t.j2")[1].stderr
    )


def test_tabletop_simulator_loses_no_card(tmp_path):
    cards = "".join(f"- {{name: '{n + 10}', copies: {1 + (n == 3)}}}\n" for n in range(70))
    source = pack(
        tmp_path, cards=cards, events="- name: Lone", tokens="- {name: Egg, shape: hex, copies: 2}"
    )
    write(
        source,
        {
            "designs/card.svg.j2": (
                '<svg><rect width="100%" height="100%" fill="rgb({{ card.name }},0,0)"/></svg>'
            )
        },
    )
    out, _ = exported("tts", source, tmp_path, "--base-url", "https://example.org/art/")
    lone, deck, bag = json.loads((out / "pack.json").read_bytes())["ObjectStates"]
    assert (lone["Name"], deck["Name"], len(deck["DeckIDs"])) == ("CardCustom", "DeckCustom", 71)
    assert not lone["CustomDeck"].keys() & deck["CustomDeck"].keys()
    for key, sheet in deck["CustomDeck"].items():
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert sheet["BackIsHidden"]
        with Image.open(out / sheet["FaceURL"].removeprefix("https://example.org/art/")) as image:
            assert max(image.size) <= 4096
            for card in (c for c in deck["ContainedObjects"] if c["CardID"] // 100 == int(key)):
                row, column = divmod(card["CardID"] % 100, columns)
                middle = (column + 0.5) * image.width // columns, (row + 0.5) * image.height // rows
                assert image.getpixel(middle) == (int(card["Nickname"]), 0, 0)
    assert [tile["CustomImage"]["CustomTile"]["Type"] for tile in bag["ContainedObjects"]] == [1, 1]


def extent(path):
    numbers = [float(n) for n in re.findall(r"-?[\d.]+(?:e-?\d+)?", path.get("d"))]
    xs, ys = numbers[::2], numbers[1::2]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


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


def test_the_calibration_cross_meets_zero_on_both_scales(tmp_path):
    assert run("calibrate", "--out", tmp_path, "--paper", "letter").returncode == 0
    file = tmp_path / "calibration/calibration.pdf"
    assert "--back-offset" in page_texts(file)[1]
    for page in (1, 2):
        for x, y in ((306, 396 - 26 * MM + 10), (306 - 26 * MM + 10, 396)):
            assert raster(file, page, 20, (x - 0.5, y - 0.5, 1, 1)).getpixel((10, 10))[0] < 60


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
