"""Pictures are decoded once, cut to what shows and reduced, and nothing that shows is lost."""

import io
import math
import random
import threading

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

import pnpress
from pnpress._internal.render.assets import pictures, reducing
from support import contents, found, picture, pieces, raster, raster_svg, reader, write

COVER = '<svg><picture height="{}" src="{{{{ card.art }}}}" fit="cover"/></svg>'


def scenery(size, seed=1, mode="RGB"):
    """Broad colour, with finer detail in it."""
    dice = random.Random(seed)

    def noise(side):
        data = dice.randbytes(side * side * len(mode))
        return Image.frombytes(mode, (side, side), data).resize(size, Image.Resampling.BICUBIC)

    return Image.blend(noise(6), noise(150), 0.2)


def saved(image, kind="JPEG", **how):
    image.save(file := io.BytesIO(), kind, **how)
    return file.getvalue()


def built(folder, name, data, height=180):
    files = {"deck.csv": f"name,art\nA,{name}\n", name: data, "t.j2": COVER.format(height)}
    return pnpress.build(write(folder, files), folder, template=folder / "t.j2").folder


def decibels(first, second):
    """The peak signal-to-noise ratio. Above 35, a difference is hard to see."""
    squares = [level**2 for level in ImageStat.Stat(ImageChops.difference(first, second)).rms]
    return 10 * math.log10(255**2 / (sum(squares) / len(squares) or 1e-9))


@pytest.mark.parametrize("orientation", [1, 3, 6])
@pytest.mark.parametrize("size", [(3000, 4000), (3301, 1703)])
def test_a_photo_prints_at_300_dpi_as_a_careful_reduction_would(tmp_path, size, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(scenery(size), quality=95, exif=exif)
    out = built(tmp_path, "a.jpg", data)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    keeps_its_head = (0.5, 0.08)
    ideal = ImageOps.fit(upright, (750, 750), Image.Resampling.LANCZOS, centering=keeps_its_head)
    [stored] = reader(out / "cards.pdf").pages[0].images
    assert all(750 <= side <= 756 for side in stored.image.size)
    left, top = ((side - 750) // 2 for side in stored.image.size)
    assert decibels(stored.image.crop((left, top, left + 750, top + 750)), ideal) > 35
    x, y, _, _ = pieces(out)["A"]["placements"][0]["box_pt"]
    inside = (4, 4, 176, 176)
    small = ideal.resize((180, 180), Image.Resampling.BOX).crop(inside)
    printed = raster(out / "cards.pdf", 1, 4, (x, y, 180, 180)).resize((180, 180))
    drawn = raster_svg(out / "svg/cards/a.svg", 720).reduce(4)
    assert decibels(printed.crop(inside), small) > 30
    assert decibels(drawn.crop(inside), small) > 30


def test_each_use_of_a_picture_has_all_of_its_part(tmp_path):
    image = Image.new("RGB", (1500, 1500), "blue")
    image.paste("red", (0, 0, 1500, 200))
    image.paste("lime", (0, 700, 200, 800))
    design = """<svg><picture height="20" src="a.png" fit="cover"/>
        <picture y="40" width="20" height="180" src="a.png" fit="cover"/></svg>"""
    deck = write(tmp_path, {"deck.csv": "name\nA\n", "a.png": saved(image, "PNG"), "t.j2": design})
    out = pnpress.build(deck, tmp_path, template=tmp_path / "t.j2").folder
    card = raster(out / "cards.pdf", 1, 1, pieces(out)["A"]["placements"][0]["box_pt"])
    assert [card.getpixel(at) for at in ((5, 10), (175, 10), (10, 45), (10, 215))] == [
        (0, 255, 0),
        (0, 0, 255),
        (255, 0, 0),
        (0, 0, 255),
    ]


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P"])
def test_a_png_of_the_right_size_is_in_the_pdf_pixel_for_pixel(tmp_path, mode):
    image = scenery((750, 750), mode="RGBA").convert(mode)
    [stored] = reader(built(tmp_path, "a.png", saved(image, "PNG")) / "cards.pdf").pages[0].images
    assert stored.image.convert("RGBA").tobytes() == image.convert("RGBA").tobytes()


def test_a_png_on_its_side_is_turned(tmp_path):
    image, exif = Image.new("RGB", (1500, 750), "red"), Image.Exif()
    image.paste("blue", (0, 0, 750, 750))
    exif[0x0112] = 6
    out = built(tmp_path, "a.png", saved(image, "PNG", exif=exif), height=252)
    card = raster_svg(out / "svg/cards/a.svg", 180)
    assert [card.getpixel((90, y)) for y in (20, 230)] == [(0, 0, 255), (255, 0, 0)]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_damage_after_the_header_is_reported_at_each_use_and_never_cached(tmp_path, kind):
    whole = saved(scenery((900, 900)), kind)
    rows = "name,art\nA,good.png\nB,b.png\nC,b.png\nD,twin.png\n"
    deck = write(tmp_path, {"deck.csv": rows, "good.png": picture()})
    write(tmp_path, {"b.png": whole, "twin.png": whole})
    before = contents(pnpress.build(deck, tmp_path / "out").folder)
    write(tmp_path, dict.fromkeys(["b.png", "twin.png"], whole[: len(whole) * 9 // 10]))
    assert found(deck) == [("unreadable", "deck.csv", line) for line in (3, 4, 5)]
    with pytest.raises(pnpress.BuildError) as stopped:
        pnpress.build(deck, tmp_path / "out")
    assert stopped.value.diagnostics == pnpress.check(deck)
    assert contents(tmp_path / "out/deck") == before


def test_a_picture_that_is_saved_during_a_build_is_read_again(tmp_path, monkeypatch):
    old, new = (saved(scenery((900, 900), seed)) for seed in (1, 2))
    expected = [
        contents(built(tmp_path / str(at), "a.jpg", data)) for at, data in enumerate((old, new))
    ]
    waiting, count = [new], reducing.core_count

    def save_first():
        if waiting:
            write(tmp_path, {"a.jpg": waiting.pop()})
        return count()

    monkeypatch.setattr(reducing, "core_count", save_first)
    assert contents(built(tmp_path, "a.jpg", old)) == expected[1]
    assert contents(built(tmp_path, "a.jpg", old)) == expected[0]


def test_pictures_are_decoded_once_and_at_the_same_time(tmp_path, monkeypatch):
    together, decode, names = threading.Barrier(3, timeout=120), pictures._upright, []

    def meet(data, name, size):
        names.append(name)
        together.wait()
        return decode(data, name, size)

    monkeypatch.setattr(reducing, "core_count", lambda: 3)
    monkeypatch.setattr(pictures, "_upright", meet)
    files = {f"{n}.jpg": picture((900, 900), (n * 99, 0, 0), "JPEG") for n in range(3)}
    rows = "".join(f"Card {n},{n % 3}.jpg\n" for n in range(6))
    pnpress.build(write(tmp_path, {"deck.csv": f"name,art\n{rows}", **files}), tmp_path / "out")
    assert sorted(names) == sorted(files)
