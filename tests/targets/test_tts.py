import json
from itertools import combinations

import pytest
from PIL import Image

import pnpress
from exports import FLAG, exported
from support import manifest, pack, write

CARD_HEIGHT, TILE_SIDE, TOKEN_SIDE = 3.06, 2, 3.7  # inches, at a scale of 1


def table(source, out, **options):
    """The objects on it, by name."""
    folder = pnpress.export("tts", source, out, **options).folder
    objects = json.loads((folder / "pack.json").read_bytes())["ObjectStates"]
    return {each["Nickname"]: each for each in objects}


def image(address):
    with Image.open(address) as opened:
        return opened.copy()


def card_inches(deck):
    [sheet] = deck["CustomDeck"].values()
    across, down = image(sheet["FaceURL"]).size
    height = deck["Transform"]["scaleZ"] * CARD_HEIGHT
    return height * (across / sheet["NumWidth"]) / (down / sheet["NumHeight"]), height


def tile_inches(tile):
    pixels = image(tile["CustomImage"]["ImageURL"]).size
    return tuple(side / min(pixels) * tile["Transform"]["scaleX"] * TILE_SIDE for side in pixels)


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


def test_each_size_of_card_is_a_deck_at_true_scale_and_none_touches_another(tmp_path):
    sizes = {"Tall": (2.75, 4.75), "Wide": (7, 5), "Small": (1.5, 2)}
    cards = "".join(
        f"- {{name: {name}, card_size: {width}x{height}in, deck: Loot, copies: 2}}\n"
        for name, (width, height) in sizes.items()
    )
    tokens = "".join(f"- name: T{n}\n" for n in range(9))
    objects = table(pack(tmp_path, cards=cards, tokens=tokens), tmp_path).values()
    decks = {each["ContainedObjects"][0]["Nickname"]: each for each in objects}
    assert decks["Wide"]["Nickname"] == "Loot (177.8 x 127 mm)"
    for name, size in sizes.items():
        assert card_inches(decks[name]) == pytest.approx(size, abs=0.01)
        scales = {card["Transform"]["scaleX"] for card in decks[name]["ContainedObjects"]}
        assert scales == {decks[name]["Transform"]["scaleZ"]}
    for pair in combinations(decks, 2):
        first, second = (decks[name]["Transform"] for name in pair)
        extents = zip(*(sizes.get(name, (2.5, 2.5)) for name in pair), strict=True)
        apart = (abs(first[axis] - second[axis]) for axis in ("posX", "posZ"))
        assert any(far > sum(both) / 2 for far, both in zip(apart, extents, strict=True))


def test_local_images_are_plain_paths_and_hosted_ones_are_encoded(tmp_path):
    source, out = pack(tmp_path, tokens="- name: Яйцо"), tmp_path / "my game #1 é"
    [local] = table(source, out)["Яйцо"]["ContainedObjects"]
    file = (out / "pack/tts/tokens/яйцо.png").resolve()
    assert (local["CustomImage"]["ImageURL"], file.is_file()) == (str(file), True)
    [hosted] = table(source, out, base_url="https://example.org/a/")["Яйцо"]["ContainedObjects"]
    encoded = "https://example.org/a/tokens/%D1%8F%D0%B9%D1%86%D0%BE.png"
    assert hosted["CustomImage"]["ImageURL"] == encoded


def test_boards_rulers_and_plain_tokens_are_tiles_at_true_scale(tmp_path):
    source = pack(
        tmp_path,
        boards="- {name: Moor, size: 30x6in}",
        templates="- {name: Rule, shape: ruler, length: 6in, width: 1in}",
        tokens="- {name: Coin, size: 1.5in}",
    )
    bags = table(source, tmp_path)
    for name, size in {"Moor": (30, 6), "Rule": (6, 1), "Coin": (1.5, 1.5)}.items():
        [tile] = bags[name]["ContainedObjects"]
        assert tile["Name"] == "Custom_Tile"
        assert tile_inches(tile) == pytest.approx(size, abs=0.01)
        assert max(image(tile["CustomImage"]["ImageURL"]).size) <= 4096


def test_an_outline_is_cut_by_transparency_and_its_back_is_a_state(tmp_path):
    source = pack(tmp_path, tokens=f"- {{name: Flag, label: '', back: {{label: ''}}, {FLAG}}}")
    [token] = table(source, tmp_path)["Flag"]["ContainedObjects"]
    front, back = (
        image(side["CustomImage"]["ImageURL"]).getchannel("A")
        for side in (token, token["States"]["2"])
    )
    left, top, right, bottom = front.getbbox()
    mm = token["Transform"]["scaleX"] * TOKEN_SIDE * 25.4 / front.width
    assert (token["Name"], left > 0, front.width) == ("Custom_Token", True, front.height)
    assert ((right - left) * mm, (bottom - top) * mm) == pytest.approx((40, 30), abs=0.2)
    corners = (left + 9, bottom - 9), (right - 9, bottom - 9)
    assert [side.getpixel(at) for side in (front, back) for at in corners] == [255, 0, 0, 255]


def test_a_dial_has_a_state_that_shows_each_value(tmp_path):
    source = pack(tmp_path, dials="- {name: Round, values: 1 to 5, size: 2in}")
    spots = (
        '<svg>{% if not is_face %}{% for value in values %}<circle r="12" cx="72" '
        'cy="{{ 72 + slot.y + slot.height / 2 }}" transform="rotate({{ value.turn }} 72 72)" '
        'fill="rgb({{ value.text }}0,0,0)"/>{% endfor %}{% endif %}</svg>'
    )
    write(source, {"designs/dial.svg.j2": spots})
    [dial] = table(source, tmp_path)["Round"]["ContainedObjects"]
    assert [*dial["States"]] == ["2", "3", "4", "5"]
    for value, state in enumerate([dial, *dial["States"].values()], 1):
        shown = image(state["CustomImage"]["ImageURL"])
        spots_seen = {red for _, (red, *rest) in shown.getcolors(9999) if rest == [0, 0]}
        assert (state["Nickname"], spots_seen) == (f"Round: {value}", {10 * value})
        assert tile_inches(state) == pytest.approx((2, 2))


def test_a_box_is_named_as_left_out(tmp_path):
    source = pack(tmp_path, events="- name: Fog")
    assert [*table(source, tmp_path, boxes=True)] == ["Fog"]
    assert [each["name"] for each in manifest(tmp_path / "pack/tts")["left_out"]] == [
        "Events (box)"
    ]


def test_a_standee_is_a_figure_with_each_face_upright(tmp_path):
    source = pack(tmp_path, profiles="- {name: Ogre, base: 2in, standee_height: 3in}")
    # The feet are an inch deep. Each face has a band at its head, which is by the middle fold.
    bands = (
        '<svg><rect y="72" width="144" height="432" fill="#0f0"/>'
        '<rect y="268" width="144" height="20" fill="#00f"/>'
        '<rect y="288" width="144" height="20" fill="#f00"/></svg>'
    )
    write(source, {"designs/standee-sized.svg.j2": bands})
    bag = table(source, tmp_path, standees=True, only="tokens")["Ogre (standee)"]
    [figure] = bag["ContainedObjects"]
    assert (figure["Name"], figure["Description"]) == ("Figurine_Custom", "2 x 3 in")
    assert {figure["Transform"][f"scale{axis}"] for axis in "XYZ"} == {2}
    for field, head in (("ImageURL", (255, 0, 0)), ("ImageSecondaryURL", (0, 0, 255))):
        face = image(figure["CustomImage"][field])
        assert face.size == (600, 900)
        assert [face.getpixel((300, y)) for y in (2, 897)] == [head, (0, 255, 0)]
