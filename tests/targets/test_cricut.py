import re

import pytest
from PIL import Image, ImageChops, ImageDraw

import pnpress
from exports import FLAG
from support import MM, manifest, pack, pieces, write

PIXELS_A_POINT = 300 / 72


def opacity(file):
    with Image.open(file) as image:
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        return image.getchannel("A")


@pytest.mark.parametrize(("paper", "most"), [("letter", (6.75, 9.25)), ("a4", (6.51, 9.94))])
def test_every_copy_is_an_opaque_island_in_an_image_that_says_its_size(tmp_path, paper, most):
    source = write(tmp_path, {"deck.csv": "name,copies\nAxe,11\nBow,2\n", "white.j2": "<svg/>"})
    result = pnpress.export("cricut", source, tmp_path, paper=paper, template=tmp_path / "white.j2")
    out, listed = result.folder, pieces(result.folder)
    assert not any("does not apply" in note for note in result.notes)
    assert [len(listed[name]["placements"]) for name in ("Axe", "Bow")] == [11, 2]
    placements = [placed for piece in listed.values() for placed in piece["placements"]]
    for entry in manifest(out)["print"]:
        name, alpha = entry["file"], opacity(out / entry["file"])
        said = [float(n) for n in re.search(r"_([\d.]+)x([\d.]+)in", name).groups()]
        assert alpha.getbbox() == (0, 0, *alpha.size)
        assert [side / 300 for side in alpha.size] == pytest.approx(said, abs=0.002)
        assert said[0] <= most[0]
        assert said[1] <= most[1]
        assert (f"print-{entry['sheets']}-times" in name) == (entry["sheets"] > 1)
        boxes = [tuple(placed["box_pt"]) for placed in placements if placed["file"] == name]
        assert len(boxes) == entry["sheets"] * len(set(boxes))
        inner, outer = (Image.new("L", alpha.size) for _ in range(2))
        for x, y, width, height in set(boxes):
            assert sorted((width, height)) == pytest.approx([180, 252])
            around = [n * PIXELS_A_POINT for n in (x - 8, y - 8, x + width + 8, y + height + 8)]
            assert not outer.crop([round(n) for n in around]).getbbox()  # no other card is near
            for mask, by in ((inner, -0.1 * MM), (outer, 0.1 * MM)):
                edges = x - by, y - by, x + width + by, y + height + by
                ImageDraw.Draw(mask).rectangle([round(n * PIXELS_A_POINT) for n in edges], 255)
        assert not ImageChops.subtract(inner, alpha).getbbox()
        assert not ImageChops.subtract(alpha, outer).getbbox()


def test_an_outline_keeps_its_hole_and_its_back_is_its_mirror_image(tmp_path):
    source = pack(tmp_path, tokens=f"- {{name: Flag, label: '', back: {{label: ''}}, {FLAG}}}")
    out = pnpress.export("cricut", source, tmp_path).folder
    front, back = (
        opacity(out / placed["file"]).rotate(placed["rotation"], expand=True)
        for placed in pieces(out)["Flag"]["placements"]
    )
    for (x, y), wanted in {(7, 7): 0, (2, 7): 255, (5, 28): 255, (30, 25): 0}.items():
        across, down = round(x * 300 / 25.4), round(y * 300 / 25.4)
        assert front.getpixel((across, down)) == wanted
        assert back.getpixel((back.width - across, down)) == wanted
    out = pnpress.export("cricut", source, tmp_path, layout="fronts").folder
    assert [file.name.partition("_")[0] for file in out.glob("*.png")] == ["tokens-1"]


def test_what_is_too_large_is_named_and_so_is_unknown_paper(tmp_path):
    source = pack(tmp_path, boards="- {name: Moor, size: 7x8in}\n- {name: Hall, size: 9x6in}")
    out = pnpress.export("cricut", source, tmp_path).folder
    assert [*pieces(out)] == ["Hall"]
    assert [each["name"] for each in manifest(out)["left_out"]] == ["Moor"]
    with pytest.raises(pnpress.UsageError, match="what a Cricut cuts on a5"):
        pnpress.export("cricut", source, tmp_path, paper="a5")


def test_a_box_comes_in_two_parts_where_one_would_not_fit(tmp_path):
    source = pack(tmp_path, events="- {name: Fog, copies: 90}")
    result = pnpress.export("cricut", source, tmp_path, boxes=True, only="boxes", paper="letter")
    assert [*pieces(result.folder)] == ["Events (1/2)", "Events (2/2)"]
    assert "left_out" not in manifest(result.folder)
    assert any("folds or slits" in note for note in result.notes)
