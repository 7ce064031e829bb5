import io

import pytest
from PIL import Image

import pnpress
from support import MM, THEMES, codes, found, pack, pieces, raster, raster_svg, text_of, write

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SCALE = 600 / 72


def art(size, bleed=0):
    """Blue, in a red band a tenth of the trim's width, in a green bleed."""
    image, band = Image.new("RGB", size, GREEN), round((size[0] - 2 * bleed) / 10)
    for inset, colour in ((round(bleed), RED), (round(bleed) + band, BLUE)):
        image.paste(colour, (inset, inset, size[0] - inset, size[1] - inset))
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def deck(folder, data, header="", more="", name="a.png"):
    source = pack(folder, header, cards=f"- {{name: A, front_art: {name}, back_art: {name}{more}}}")
    write(source, {name: data})
    return source


def margins(image, scale=SCALE):
    """From each edge to the blue, in mm."""
    red, _, blue = image.split()
    mask = Image.composite(blue, Image.new("L", image.size), red.point(lambda v: 255 * (v < 128)))
    left, top, right, bottom = mask.point(lambda v: 255 * (v > 127)).getbbox()
    return [side / scale / MM for side in (left, top, image.width - right, image.height - bottom)]


def sides(out, bleed=0):
    """Front and back, cut out of the PDF."""
    for placed in pieces(out)["A"]["placements"]:
        x, y, width, height = placed["box_pt"]
        box = x - bleed, y - bleed, width + 2 * bleed, height + 2 * bleed
        yield raster(out / "cards.pdf", placed["page"], SCALE, box)


@pytest.mark.parametrize(
    ("size", "bleed", "card"),
    [
        ((750, 1050), 0, "poker"),
        ((1500, 2100), 0, "poker"),
        ((745, 1040), 0, "poker"),
        ((825, 1125), 37.5, "poker"),
        ((1100, 1500), 50, "poker"),
        ((822, 1122), 36, "poker"),
        ((816, 1110), 36, "poker"),
        ((816, 1110), 36, "standard"),
        ((750, 1050), 0, "standard"),
        ((1125, 825), 37.5, "3.5x2.5in"),
        ((1650, 1650), 75, "2.5x2.5in"),
        ((900, 900), 0, "2.5x2.5in"),
    ],
    ids=str,
)
def test_the_pictures_trim_is_the_cards(tmp_path, size, bleed, card):
    source = deck(tmp_path, art(size, bleed))
    result = pnpress.build(source, tmp_path, card_size=card, layout="duplex", marks="none")
    assert not result.diagnostics
    inset = round(bleed) - bleed + round((size[0] - 2 * bleed) / 10)
    front, back = sides(result.folder)
    across, down = (
        inset / (pixels - 2 * bleed) * side / SCALE / MM
        for pixels, side in zip(size, front.size, strict=True)
    )
    for side in (front, back, raster_svg(result.folder / "svg/cards/a.svg", front.width)):
        assert margins(side) == pytest.approx([across, down] * 2, abs=0.1)


@pytest.mark.parametrize(
    ("size", "own", "colour"), [((750, 1050), 0, RED), ((825, 1125), 37.5, GREEN)]
)
def test_a_wide_bleed_is_filled_from_the_pictures_edge(tmp_path, size, own, colour):
    source = deck(tmp_path, art(size, own))
    out = pnpress.build(source, tmp_path, bleed="5mm", layout="duplex", marks="none").folder
    for side in sides(out, 5 * MM):
        assert margins(side) == pytest.approx([5 + 6.35] * 4, abs=0.1)
        right, bottom = side.width - 3, side.height - 3
        assert {side.getpixel((x, y)) for x in (2, right) for y in (2, 900, bottom)} == {colour}


def test_a_service_gets_the_trim_and_extended_edges(tmp_path):
    out = pnpress.export("gamecrafter", deck(tmp_path, art((750, 1050))), tmp_path).folder
    [front], [back] = out.glob("*/faces/*.png"), out.glob("*/back.png")
    for file in (front, back):
        image = Image.open(io.BytesIO(file.read_bytes())).convert("RGB")
        assert margins(image, 300 / 72) == pytest.approx([3.175 + 6.35] * 4, abs=0.1)
        assert image.getpixel((0, 0)) == image.getpixel((824, 600)) == RED


def test_a_drawing_can_be_a_face(tmp_path):
    drawing = (
        '<svg viewBox="0 0 2.5 3.5"><rect width="2.5" height="3.5" fill="red"/>'
        '<rect x=".25" y=".25" width="2" height="3" fill="blue"/></svg>'
    )
    source = deck(tmp_path, drawing, name="a.svg")
    out = pnpress.build(source, tmp_path, bleed="3mm", layout="duplex", marks="none").folder
    for side in sides(out, 3 * MM):
        assert margins(side) == pytest.approx([3 + 6.35] * 4, abs=0.1)
        assert side.getpixel((2, 2)) == RED


@pytest.mark.parametrize("theme", THEMES)
def test_no_theme_adds_to_a_finished_front(tmp_path, theme):
    out = pnpress.build(deck(tmp_path, art((750, 1050))), tmp_path, theme=theme).folder
    assert "<path" not in (out / "svg/cards/a.svg").read_text("utf-8").partition("<image")[2]
    assert " A " not in text_of(out / "cards.pdf")
    assert margins(raster_svg(out / "svg/cards/a.svg", 1500)) == pytest.approx([6.35] * 4, abs=0.1)


def test_another_shape_covers_the_card_and_is_reported(tmp_path):
    source = deck(tmp_path, art((1050, 1050)))
    problem = pnpress.check(source)[0]
    assert (problem.code, problem.line) == ("cropped", 1)
    assert "12.7 mm is cut from each side" in problem.message
    assert "750 x 1050 pixels" in problem.hint
    assert codes(source, card_size=problem.hint.split()[-1]) == []


def test_what_a_finished_front_hides_is_reported(tmp_path):
    cards = """
        - {name: Drawn, text: Prints., Speed: 1}
        - {name: Quiet, front_art: a.png, copies: 2, back: Prints too.}
        - name: Wordy
          front_art: a.png
          text: Lost.
          Speed: 2
    """
    source = pack(tmp_path, cards=cards)
    write(source, {"a.png": art((750, 1050))})
    assert found(source) == [("unread", "cards.yaml", 6), ("unread", "cards.yaml", 7)]


def test_a_design_that_leaves_the_front_out_is_reported(tmp_path):
    design = write(tmp_path, {"t.j2": "<svg><p>{{ card.name }}</p></svg>"})
    [problem] = pnpress.check(deck(tmp_path, art((750, 1050))), template=design)
    assert (problem.code, "front_art" in problem.message) == ("unread", True)
