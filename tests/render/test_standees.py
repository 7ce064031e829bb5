"""Standees, measured and folded in the finished PDF."""

import math
import random
import shutil

import pytest

import pnpress
from drawings import drawing_of, spelt, within
from editions import fill, translate
from kits import graveyard, kit
from support import MM, ROOT, THEMES, found, ink, pack, picture, pieces, raster, text_of, write

TENTH = 0.1 * MM
OPTIONS = {"standees": True, "format": "pdf", "only": "tokens"}


def profiles(*fields):
    return "".join(
        f"- {{name: P{at}, stats: {{Move: 4}}, {own}}}\n" for at, own in enumerate(fields)
    )


def built(source, out, **options):
    result = pnpress.build(source, out / "out", **OPTIONS | options)
    assert result.diagnostics == ()
    return result.folder


def printed(out):
    """Each copy of each standee, by its profile's name, as it is drawn about its middle."""
    pages, standees = {}, {}
    for name, piece in pieces(out).items():
        for placed in piece["placements"] if piece["shape"] == "standee" else ():
            if placed["page"] not in pages:
                pages[placed["page"]] = drawing_of(out / placed["file"], placed["page"])
            standees.setdefault(name.split(" (")[0], []).append(
                within(pages[placed["page"]], placed)
            )
    return standees


def folded(standee):
    """The height of its faces, and the edge of what lies on the table, about the middle of that."""
    rear, top, front = sorted(line[0][1] for line in standee.dashes if len(line) == 2)
    assert (top, rear) == pytest.approx((0, -front), abs=TENTH / 2)  # both feet meet the table
    edge = max(standee.cuts, key=len)
    return front, [(x, y - math.copysign(front, y)) for x, y in edge if abs(y) > front - 0.01]


def spans(points):
    return [max(axis) - min(axis) for axis in zip(*points, strict=True)]


def assert_stands_on(standee, width, depth, is_round):
    _, footprint = folded(standee)
    assert spans(footprint) == pytest.approx([width * MM, depth * MM], abs=TENTH)
    for x, y in footprint:
        across, down = 2 * abs(x) / (width * MM), 2 * abs(y) / (depth * MM)
        reach = math.hypot(across, down) if is_round else min(across, down)
        assert reach == pytest.approx(1, abs=0.2 / width)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folded_it_stands_on_its_base(tmp_path, paper):
    rng, bases = random.Random(paper), [(20, 20, True), (120, 120, True), (120, 120, False)]
    for _ in range(9):
        width = rng.randint(20, 120)
        bases.append((width, rng.choice([width, rng.randint(20, width)]), rng.random() < 0.6))
    words = (f"base: {d}x{w}mm {'oval' if is_round else 'rectangle'}" for w, d, is_round in bases)
    out = built(pack(tmp_path, profiles=profiles(*words)), tmp_path, paper=paper, ink="low")
    standees = printed(out)
    for at, base in enumerate(bases):
        [standee] = standees[f"P{at}"]
        assert_stands_on(standee, *base)
        assert 40 <= folded(standee)[0] / MM <= 2.1 * base[0]


TYPED = {
    "32mm": (32, 32, True),
    "32mm round": (32, 32, True),
    "Round base, 4 cm": (40, 40, True),
    "Ø 28,5 mm": (28.5, 28.5, True),
    "25 mm square": (25, 25, False),
    '1" (Square)': (25.4, 25.4, False),
    "20x20mm": (20, 20, False),
    "60x35mm oval": (60, 35, True),
    "60 × 35 mm": (60, 35, True),
    "25mm x 50mm rectangular": (50, 25, False),
}


def test_bases_as_people_type_them(tmp_path):
    source = pack(tmp_path, profiles=profiles(*(f"base: '{words}'" for words in TYPED)))
    standees = printed(built(source, tmp_path))
    for at, base in enumerate(TYPED.values()):
        assert_stands_on(standees[f"P{at}"][0], *base)


def test_the_plain_strip_and_heights(tmp_path):
    listed = profiles("side: A", "standee_height: 30mm", "base: 32mm, standee_height: 3in")
    [strip], [short], [tall] = printed(built(pack(tmp_path, profiles=listed), tmp_path)).values()
    assert spans(strip.cuts[0]) == pytest.approx([72, 4.5 * 72], abs=TENTH)
    assert_stands_on(short, 25.4, 25.4, False)
    assert_stands_on(tall, 32, 32, True)
    heights = [folded(each)[0] for each in (strip, short, tall)]
    assert heights == pytest.approx([1.75 * 72, 30 * MM, 3 * 72], abs=TENTH)


@pytest.mark.parametrize(
    "words", ["large", "32", "60mm oval", "25mm hex", "2mm", "1in round square"]
)
def test_a_base_that_is_no_size_is_reported_only_with_standees(tmp_path, words):
    source = pack(tmp_path, profiles=profiles("base: 25mm", f"base: {words}, copies: 2"))
    assert found(source, only="tokens") == []
    assert found(source, **OPTIONS) == [("unread", "profiles.yaml", 2)]


def test_what_cannot_print_is_a_finding(tmp_path):
    source = pack(tmp_path, profiles=profiles("base: 200mm", "standee_height: 1mm, copies: 2"))
    assert set(found(source, **OPTIONS)) == {
        ("does-not-fit", "profiles.yaml", 1),
        ("text-overflow", "profiles.yaml", 2),
    }


@pytest.mark.parametrize("theme", THEMES)
def test_both_faces_are_upright_with_their_own_picture_and_a_number(tmp_path, theme):
    listed = """\
        - {name: Imp, base: 32mm, art: red.png, back_art: blue.png, copies: 2, stats: {Move: 4}}
        - {name: Elf, base: 20mm, art: red.png, stats: {Move: 4}}
        - {name: Gila, side: Villains, base: 120mm, stats: {Move: 4}}
        """
    source = pack(tmp_path, f"theme: {theme}", profiles=listed)
    write(source, {"red.png": picture(colour="#ff0000"), "blue.png": picture(colour="#0000ff")})
    used = {}
    for setting in ("low", "grey", "full"):
        out = built(source, tmp_path, ink=setting)
        used[setting] = ink(out / "standees.pdf")
    assert used["low"] < used["full"] / 3
    standees = printed(out)
    for standee, name, number in zip(
        [*standees["Imp"], *standees["Elf"]], ("imp", "imp", "elf"), ("1", "2", ""), strict=True
    ):
        height, _ = folded(standee)
        for way in (1, -1):  # down the front from the fold, and then down the rear
            letters = [each for each in standee.letters if 0 < way * each.origin[1] < height]
            assert all(each.up == pytest.approx((0, -way), abs=1e-3) for each in letters)
            assert name in spelt(letters).lower()
            assert "".join(filter(str.isdigit, spelt(letters))) == number
    for name, rear in (("Imp", (0, 0, 255)), ("Elf", (255, 0, 0))):
        placed = pieces(out)[f"{name} (standee)"]["placements"][0]
        image = raster(out / placed["file"], placed["page"], 1, placed["box_pt"])
        image = image.rotate(placed["rotation"], expand=True)
        seen = [image.getpixel((image.width // 2, image.height // 2 + y)) for y in (45, -45)]
        assert seen == [(255, 0, 0), rear]


def test_each_table_has_its_own_run_of_numbers(tmp_path):
    out = kit(tmp_path, "Guard", "3 Imp", scenario="Rite", tables=2, standees=True, only="tokens")
    digits = {
        name: sorted("".join(filter(str.isdigit, spelt(each.letters))) for each in copies)
        for name, copies in printed(out).items()
    }
    assert digits == {"Guard": ["", ""], "Imp": ["11", "11", "22", "22", "33", "33"]}


def test_a_member_of_a_cast_has_its_own_back(tmp_path):
    casts = """\
        - name: Band
          members:
            - {profile: P0, name: Own, back_art: blue.png}
            - {profile: P0, name: Other, art: red.png}
        """
    source = pack(tmp_path, profiles=profiles("art: red.png, back_art: lime.png"), casts=casts)
    write(source, {f"{name}.png": picture(colour=name) for name in ("red", "blue", "lime")})
    out = pnpress.kit(source, tmp_path, cast="Band", **OPTIONS).folder
    for name, expected in (("Own", {(255, 0, 0), (0, 0, 255)}), ("Other", {(255, 0, 0)})):
        placed = pieces(out)[f"{name} (standee)"]["placements"][0]
        colours = raster(out / placed["file"], 1, 1, placed["box_pt"]).getcolors(1 << 24)
        assert {colour for _, colour in colours if sorted(colour) == [0, 0, 255]} == expected


def test_a_translated_base_keeps_its_size(tmp_path):
    source = pack(tmp_path, profiles=profiles("base: 40mm square"))
    translate(source)
    [file] = source.rglob("*.csv")
    fill(file, lambda words: "socle à quatre coins" if "square" in words else words)
    [standee] = printed(built(source, tmp_path, language="fr"))["P0"]
    assert_stands_on(standee, 40, 40, False)


def test_its_fields_are_not_unread_without_standees_and_take_no_stat(tmp_path):
    source = pack(tmp_path)
    sheet = (
        "Name,Height,Back Arc,Standee Weight,Back Art,Standee Height\nOgre,71,72,73,a.png,60mm\n"
    )
    write(source, {"profiles.csv": sheet, "a.png": picture()})
    result = pnpress.build(source, tmp_path / "cards", format="pdf")
    assert result.diagnostics == ()
    card = text_of(result.folder / "cards.pdf")
    assert [each in card for each in ("71", "72", "73", "a.png", "60")] == [True] * 3 + [False] * 2
    [standee] = printed(built(source, tmp_path))["Ogre"]
    assert folded(standee)[0] == pytest.approx(60 * MM, abs=TENTH)


def test_a_stored_design_keeps_its_strips_and_is_told_what_it_misses(tmp_path):
    source = pack(tmp_path, profiles=profiles("base: 50mm, copies: 2", "base: 40mm"))
    stored = ROOT / "tests/released/designs/plain/designs/standee.svg.j2"
    write(source, {"designs/standee.svg.j2": stored.read_bytes()})
    result = pnpress.build(source, tmp_path / "out", **OPTIONS)
    [told] = result.diagnostics
    assert told.code == "unread" and "base has no effect" in told.message
    for standee in printed(result.folder)["P0"]:
        assert_stands_on(standee, 25.4, 25.4, False)
        assert spelt(standee.letters) == "P0P0"
    write(source, {"designs/standee-sized.svg.j2": '{% include "base/standee-sized.svg.j2" %}'})
    assert_stands_on(printed(built(source, tmp_path))["P0"][0], 50, 50, True)


def test_a_stored_design_numbers_the_miniatures_that_are_lacking(tmp_path):
    source = graveyard(tmp_path)
    write(source, {"designs/standee.svg.j2": '{% include "theme/standee.svg.j2" %}'})
    mine = write(tmp_path, {"mine.csv": "Kind,Name,Count\nminiature,Imp,1\n"})
    out = kit(tmp_path, "3 Imp", scenario="Rite", source=source, have=mine, only="tokens")
    words = text_of(out / "standees.pdf")
    assert [words.count(f"Imp {number}") for number in (1, 2, 3)] == [2, 2, 0]


@pytest.mark.parametrize("theme", THEMES)
def test_with_the_released_macros(tmp_path, theme):
    source = shutil.copytree(ROOT / "tests/released/designs" / theme, tmp_path / "pack")
    (source / "designs/standee.svg.j2").unlink()
    stats = "stats: {Move: 1, Armour: 1, Hits: 1, Might: 1}"
    write(source, {"profiles.yaml": f"- {{name: Gila, base: 100mm, copies: 2, {stats}}}"})
    assert_stands_on(printed(built(source, tmp_path))["Gila"][0], 100, 100, True)


def test_a_players_own_back_lies_beside_their_cast(tmp_path):
    cast = "name: Band\nmembers: [{profile: Imp, back_art: blue.png}]"
    mine = write(tmp_path / "mine", {"band.yaml": cast, "blue.png": picture(colour="blue")})
    out = kit(tmp_path, mine, scenario="Rite", standees=True, only="tokens")
    assert (0, 0, 255) in {each for _, each in raster(out / "standees.pdf").getcolors(1 << 24)}
