"""Measurements of the finished files."""

import io
from xml.etree.ElementTree import parse

import pytest
import resvg_py
from PIL import Image, ImageDraw, ImageOps

import pnpress
from support import (
    MM,
    difference,
    inked,
    manifest,
    pack,
    page_texts,
    pieces,
    raster,
    raster_svg,
    reader,
    write,
)

PIXELS = 25  # a millimetre
SIZES = {
    "Card": (63.5, 88.9),
    "Round": (25, 25),
    "Square": (25.4, 25.4),
    "Hex": (34.641, 30),
    "Strip": (50.8, 12.7),
    "Blast": (76.2, 76.2),
    "Beam": (203.2, 76.2),
    "Cone": (127, 50.8),
    "Rule": (152.4, 25.4),
}
TOKENS = """\
- {name: Round, size: 25mm}
- {name: Square, shape: square, size: 1in}
- {name: Hex, shape: hex, size: 3cm}
- {name: Strip, shape: rectangle, size: [2in, 0.5in]}
"""
TEMPLATES = """\
- {name: Blast, diameter: 3"}
- {name: Beam, shape: teardrop, length: 8in, width: 3in}
- {name: Cone, shape: cone, length: 5in, width: 2in}
- {name: Rule, shape: ruler, length: 6in}
"""


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_shape_measures_true_in_pdf_and_svg(tmp_path, paper):
    source = pack(
        tmp_path, "theme: late-night", cards="- name: Card", tokens=TOKENS, templates=TEMPLATES
    )
    options = {"paper": paper, "bleed": "0", "gap": "4mm", "marks": "none"}
    out = pnpress.build(source, tmp_path, **options).folder
    assert list(pieces(out)) == list(SIZES)
    for name, piece in pieces(out).items():
        placed = piece["placements"][0]
        if piece["kind"] == "template":  # on a sheet of its own, since boxes may overlap
            pnpress.build(source, tmp_path, pick=name, only="templates", **options)
            placed = manifest(out)["reprint"][0]["placements"][0]
        x, y, width, height = placed["box_pt"]
        around = x - MM / 2, y - MM / 2, width + MM, height + MM
        left, top, right, bottom = inked(
            raster(out / placed["file"], placed["page"], PIXELS / MM, around)
        )
        printed = ((right - left) / PIXELS, (bottom - top) / PIXELS)[
            :: -1 if placed["rotation"] % 180 else 1
        ]
        assert printed == pytest.approx(SIZES[name], abs=0.1), name
        assert (left / PIXELS, top / PIXELS) == pytest.approx((0.5, 0.5), abs=0.1), name
        svg = parse(out / piece["svg"]).getroot()
        declared = [float(svg.get(side).removesuffix("mm")) for side in ("width", "height")]
        assert declared == pytest.approx(SIZES[name], abs=0.01)
        assert [piece["width_mm"], piece["height_mm"]] == declared
        left, top, right, bottom = inked(
            raster_svg(out / piece["svg"], round(declared[0] * PIXELS))
        )
        assert ((right - left) / PIXELS, (bottom - top) / PIXELS) == pytest.approx(
            SIZES[name], abs=0.1
        ), name


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_sheet_has_its_check_bars_and_keeps_its_margin(built, paper):
    out = built("creature-feature", paper=paper)
    for name in ("cards.pdf", "tokens.pdf", "templates.pdf"):
        assert reader(out / name).pdf_header == "%PDF-1.7"
        assert reader(out / name).trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
        for page, text in enumerate(page_texts(out / name), 1):
            assert "1 inch" in text
            assert "50 mm" in text
            image = raster(out / name, page, 1)
            left, top, right, bottom = inked(image)
            assert min(left, top, image.width - right, image.height - bottom) >= 17


def test_the_check_bars_measure_an_inch_and_fifty_millimetres(built):
    strip = raster(
        built("creature-feature", paper="a4") / "cards.pdf", 1, 20, (17, 841.89 - 26.5, 246, 1)
    )
    dark = [x for x in range(strip.width) if strip.getpixel((x, 10))[0] < 128]
    starts = [x / 20 for x in dark if x - 1 not in dark]
    assert (starts[1] - starts[0], starts[3] - starts[2]) == pytest.approx(
        (72, 50 * MM), abs=0.1 * MM
    )


def silhouette(file, size):
    drawn = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_path=str(file), dpi=200))))
    return drawn.getchannel("A").resize(size)


def test_the_svg_of_each_piece_looks_like_its_pdf(built):
    out = built("creature-feature", paper="a4")
    whole = [p for p in manifest(out)["pieces"] if "tile" not in p["placements"][0]]
    for piece in whole[::3]:
        placed = piece["placements"][0]
        printed = raster(
            out / placed["file"], placed["page"], 900 / max(placed["box_pt"][2:]), placed["box_pt"]
        ).rotate(placed["rotation"], expand=True)
        drawn = raster_svg(out / piece["svg"], printed.width)
        if piece["shape"] not in ("card", "square", "rectangle", "ruler"):
            # Beyond its outline, a sheet has spare art or another piece.
            mask = silhouette(out / piece["svg"], printed.size)
            printed = Image.composite(printed, Image.new("RGB", printed.size, "white"), mask)
        assert difference(printed, drawn, 8) < 4, piece["name"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "inches"), [("Stationary Light", 12), ("Torch Light", 8)])
def test_tiles_reassemble_into_the_true_size_template(built, paper, name, inches):
    out, scale = built("creature-feature", paper=paper), 4
    piece, side = pieces(out)[name], inches * 72 * scale
    whole = Image.new("RGB", (side + 40, side + 40), "white")
    for placed in piece["placements"]:
        tile = raster(out / placed["file"], placed["page"], scale, placed["box_pt"])
        tile = tile.rotate(placed["rotation"], expand=True)
        x, y = (round(n * scale) for n in placed["tile"]["window_pt"][:2])
        # Each is cut out roughly, 2 mm wide of its edge, where there must be nothing else.
        rough, wide = Image.new("1", tile.size), 2 * MM * scale
        ImageDraw.Draw(rough).ellipse((-x - wide, -y - wide, side - x + wide, side - y + wide), 1)
        whole.paste(tile, (x + 20, y + 20), rough)
    assert inked(whole) == pytest.approx((20, 20, side + 20, side + 20), abs=1)
    assert (
        difference(
            whole.crop((20, 20, side + 20, side + 20)), raster_svg(out / piece["svg"], side), 8
        )
        < 2
    )
    assert pieces(out)[f"{name} (quarter)"]["width_mm"] == pytest.approx(inches * 12.7)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    "options",
    [{}, {"bleed": "2mm"}, {"bleed": "2mm", "back_offset": "1mm,2mm"}],
    ids=["upright", "landscape", "offset"],
)
def test_turning_the_printed_sheet_over_puts_each_back_behind_its_front(tmp_path, flip, options):
    """Each card has its own shade at the top: on the left of its front, the right of its back."""
    source = pack(tmp_path, cards="".join(f"- {{name: '{n}0', back: b}}\n" for n in range(1, 6)))
    block = '<svg><rect x="{}" width="50%" height="30%" fill="#{{{{ card.name }}}}0000"/></svg>'
    write(
        source,
        {"designs/card.svg.j2": block.format(0), "designs/card-back.svg.j2": block.format("50%")},
    )
    file = pnpress.build(source, tmp_path, flip=flip, marks="none", **options).folder / "cards.pdf"
    width, height = map(float, reader(file).pages[0].mediabox[2:])
    dx, dy = (MM, 2 * MM) if "back_offset" in options else (0, 0)
    front = raster(file, 1, 2, (32, 32, width - 64, height - 64))
    back = raster(file, 2, 2, (32 + dx, 32 + dy, width - 64, height - 64))
    through = ImageOps.mirror(back) if (flip == "long") == (height > width) else ImageOps.flip(back)
    assert (width > height) == (list(options) == ["bleed"])
    assert {(16 * n, 0, 0) for n in range(1, 6)} <= {colour for _, colour in front.getcolors()}
    assert difference(front, through) < 0.5
