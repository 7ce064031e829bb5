"""Small rasters of each theme, compared with those in looks/."""

import os

import pytest
from PIL import Image

import pnpress
from support import ROOT, difference, pieces, raster


@pytest.mark.parametrize("theme", ["plain", "late-night", "wanted", "gothic", "wasteland"])
def test_a_theme_looks_as_it_did(tmp_path, theme):
    source = ROOT / "tests/released/starter"
    out = pnpress.build(source, tmp_path, theme=theme, format="pdf", bleed="0").folder
    spots = [
        pieces(out)[name]["placements"][side]
        for name, side in (("Explorer", 0), ("Lantern", 0), ("Lantern", -1), ("Relic", 0))
    ]
    views = [raster(out / spot["file"], spot["page"], 1, spot["box_pt"]) for spot in spots]
    views.insert(3, raster(out / "booklet.pdf", 1, 252 / 596))
    strip = Image.new("RGB", (800, 252), "white")
    for at, view in enumerate(views):
        strip.paste(view, (180 * at, 0))
    file = ROOT / f"tests/looks/{theme}.png"
    if os.environ.get("UPDATE_LOOKS"):
        strip.save(file, optimize=True)
    with Image.open(file) as expected:
        for left in range(0, 800, 80):
            part = left, 0, left + 80, 252
            assert difference(strip.crop(part), expected.crop(part)) < 2
