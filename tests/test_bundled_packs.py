import re

import jinja2.defaults
import pytest

import pnpress
from pnpress._internal.model.formats import CARD_SIZES
from pnpress._internal.model.profiles import Profile
from pnpress._internal.read.loading import load_game
from support import PACKS, ROOT, THEMES, ink, manifest, raster, text_of


@pytest.mark.parametrize("source", PACKS)
@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter", "ink": "low", "standees": True}], ids=["a4", "letter-low"]
)
def test_it_has_no_finding(source, options):
    assert pnpress.check(source, **options) == []


@pytest.mark.parametrize("source", PACKS)
@pytest.mark.parametrize("theme", THEMES)
def test_it_prints_in_every_theme_and_card_size(source, theme):
    loaded = pnpress.load(source, theme=theme)
    assert [found for found in pnpress.check(loaded) if found.severity == "error"] == []
    for size in CARD_SIZES.keys() - {"poker"}:
        assert pnpress.check(loaded, card_size=size, only="cards", format="svg") == [], size


@pytest.mark.parametrize("source", PACKS)
def test_low_ink_uses_a_third_at_most(built, source):
    full, low = (built(source, ink=mode, format="pdf") for mode in ("full", "low"))
    for file in full.glob("*.pdf"):
        assert ink(low / file.name) <= ink(file) / 3, file.name


@pytest.mark.parametrize("source", PACKS)
def test_grey_has_no_colour_and_its_tokens_differ(built, source):
    out = built(source, ink="grey", format="pdf")
    for file in out.glob("*.pdf"):
        assert all(r == g == b for _, (r, g, b) in raster(file, 1, 1).getcolors(1 << 16))
    looks = [
        look
        for piece in manifest(out)["pieces"]
        if piece["kind"] == "token"
        for look in piece["looks"]
    ]
    assert len(looks) == len(set(looks))
    assert "unofficial" in text_of(out / "booklet.pdf").lower()


@pytest.mark.parametrize("source", PACKS)
def test_every_profile_has_its_own_emblem(source):
    icons = [profile.icon for profile in load_game(source).all(Profile)]
    assert all(icons)
    assert len(icons) == len(set(icons))


def test_creature_feature_is_complete():
    pack = pnpress.load("creature-feature")
    kinds = ("profiles", "archetypes", "events", "gadgets", "scenarios")
    assert [len(pack.names(kind)) for kind in kinds] == [29, 3, 12, 13, 6]


def test_acceptances_are_only_for_numbers_kept_as_published():
    accepted = {
        a.code for source in PACKS for record in load_game(source).records for a in record.accept
    }
    assert accepted == {"derived-value", "build-cost", "illegal-build"}


def test_a_profiles_back_quotes_its_rules_and_marks_core_ones(built):
    text = text_of(built("creature-feature", paper="a4") / "cards.pdf")
    assert "Attacks that use Silver gain +3 Str" in text
    assert "† See the 7TV rulebook" in text


@pytest.mark.parametrize("theme", THEMES)
def test_no_design_of_ours_counts_letters(monkeypatch, theme):
    def items_only(value):
        assert not isinstance(value, str), value
        return len(value)

    for name in ("length", "count"):
        monkeypatch.setitem(jinja2.defaults.DEFAULT_FILTERS, name, items_only)
    assert pnpress.check("golden-west", theme=theme, standees=True) == []
    assert pnpress.check(ROOT / "examples/wick-and-wrack", theme=theme, card_size="5x3.5in") == []


def is_dark(tile, x, y):
    return max(tile.getpixel((x, y))) < 128


def doorways(tile):
    """For each edge of a tile at 100 dpi, the gaps in its wall: middle and width, in inches."""
    width, height = tile.size
    edges = [[(x, y) for x in range(width)] for y in (1, height - 2)]
    edges += [[(x, y) for y in range(height)] for x in (1, width - 2)]
    for edge in edges:
        wall = "".join("#" if is_dark(tile, *point) else " " for point in edge)
        for gap in re.finditer(" {20,}", wall):
            yield round((gap.start() + gap.end()) / 200, 1), round(len(gap[0]) / 100, 1)


def test_room_tiles_are_marked_as_ours_and_their_doorways_meet(built):
    out = built("creature-feature", paper="a4")
    rooms = [piece for piece in manifest(out)["pieces"] if piece["kind"] == "board"]
    assert len(rooms) == text_of(out / "boards.pdf").count("Unofficial tile") == 12
    for room in rooms:
        [place] = room["placements"]
        tile = raster(out / "boards.pdf", place["page"], 100 / 72, place["box_pt"])
        gaps = list(doorways(tile))
        assert len(gaps) >= 2, room["name"]
        assert set(gaps) <= {(2, 1.2), (4, 1.2)}, room["name"]
