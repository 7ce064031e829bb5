import io
import json

import pytest
from PIL import Image

import pnpress
from support import codes, pack, picture, pieces, raster, raster_svg, reader, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="10mm" '
    'height="10mm" viewBox="0 0 10 10">{}</svg>'
)


def face(folder, name, data, fit="contain", **options):
    """Colours at points of a card that shows a picture in its top 180 points. PDF and SVG agree."""
    design = f'<svg><picture height="180" src="{{{{ card.art }}}}" fit="{fit}"/></svg>'
    deck = write(folder, {"deck.csv": f"name,image\nA,{name}\n", name: data, "t.j2": design})
    out = pnpress.build(deck, folder, template=folder / "t.j2", **options).folder
    printed = raster(out / "cards.pdf", 1, 1, pieces(out)["A"]["placements"][0]["box_pt"])
    drawn = raster_svg(out / "svg/cards/a.svg", 180)

    def at(x, y):
        assert printed.getpixel((x, y)) == pytest.approx(drawn.getpixel((x, y)), abs=6)
        return pytest.approx(printed.getpixel((x, y)), abs=16)

    return at


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_contain_and_cover(tmp_path, kind):
    data = picture((900, 300), kind=kind)
    contained, covered = face(tmp_path, "a.img", data), face(tmp_path, "a.img", data, "cover")
    assert [contained(90, 90), contained(90, 20), covered(90, 20), covered(90, 200)] == [
        RED,
        WHITE,
        RED,
        WHITE,
    ]


def test_transparency_cmyk_and_grey(tmp_path):
    assert face(tmp_path, "a.png", picture(colour=(255, 0, 0, 128), mode="RGBA"))(90, 90) == (
        255,
        127,
        127,
    )
    assert (
        face(tmp_path, "a.jpg", picture(colour=(0, 255, 255, 0), kind="JPEG", mode="CMYK"))(90, 90)
        == RED
    )
    assert face(tmp_path, "a.png", picture(), ink="grey")(90, 90) == (76, 76, 76)


def test_exif_rotation(tmp_path):
    image, exif = Image.new("RGB", (800, 400), RED), Image.Exif()
    image.paste(BLUE, (0, 0, 400, 400))
    exif[0x0112] = 6
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    at = face(tmp_path, "a.jpg", file.getvalue())
    assert [at(90, 30), at(90, 150), at(10, 90)] == [BLUE, RED, WHITE]


def test_plain_svg_stays_vector(tmp_path):
    assert (
        face(tmp_path, "a.svg", SVG.format('<circle cx="5" cy="5" r="4" style="fill:red"/>'))(
            90, 90
        )
        == RED
    )
    assert not reader(tmp_path / "deck/cards.pdf").pages[0].images


def test_gradients_and_masks_look_as_in_a_browser(tmp_path):
    art = (
        '<linearGradient id="g"><stop stop-color="red"/>'
        '<stop offset="1" stop-color="blue"/></linearGradient>'
        '<mask id="m"><rect width="10" height="5" fill="#fff"/></mask>'
        '<rect width="10" height="10" fill="url(#g)" mask="url(#m)"/>'
    )
    at = face(tmp_path, "a.svg", SVG.format(art))
    assert [at(4, 40), at(176, 40), at(90, 140)] == [RED, BLUE, WHITE]


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("a.png", picture((40, 40)), "low-resolution"),
        ("a.png", picture()[:200], "unreadable"),
        ("a.png", picture((12000, 12000), 0, mode="1"), "limit"),
        ("a.svg", SVG.format('<image href="../secret.png"/>'), "outside-pack"),
        ("a.svg", SVG.format('<text y="5">Hi</text>'), "picture-text"),
        ("a.svg", '<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "unreadable"),
        ("a.svg", "<svg", "unreadable"),
    ],
    ids=lambda value: value if len(value) < 20 else "",
)
def test_picture_faults(tmp_path, name, data, code):
    assert codes(write(tmp_path, {"deck.csv": f"name,art\nA,{name}\n", name: data})) == [code]


def test_one_large_picture_on_many_cards_is_reduced_and_stored_once(tmp_path):
    rows = "".join(f"C{n},a.png,{'word ' * n}\n" for n in range(0, 40, 2))
    deck = write(tmp_path, {"deck.csv": f"name,art,text\n{rows}", "a.png": picture((3000, 4200))})
    file = pnpress.build(deck, tmp_path, format="pdf").folder / "cards.pdf"
    assert file.read_bytes().count(b"/Subtype /Image") == 1
    assert reader(file).pages[0].images[0].image.width <= 750


def test_an_iconify_set_with_aliases(tmp_path):
    icons = {
        "prefix": "own", "width": 10, "height": 10,
        "icons": {"left": {"body": '<path fill="currentColor" d="M0 0h5v10H0z"/>'}},
        "aliases": {"right": {"parent": "left", "hFlip": True}},
    }  # fmt: skip
    source = pack(tmp_path, "icons: [set.json]", cards="- {name: A, icon: 'own:right'}")
    design = '<svg><icon name="{{ card.icon }}" fill="red"/></svg>'
    write(source, {"set.json": json.dumps(icons), "designs/card.svg.j2": design})
    image = raster_svg(pnpress.build(source, tmp_path).folder / "svg/cards/a.svg", 180)
    assert [image.getpixel((x, 126)) for x in (40, 140)] == [WHITE, RED]
