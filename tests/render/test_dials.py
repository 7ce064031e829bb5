"""Dials, measured and turned in the finished PDF."""

import math
import random
import re
import shutil

import pytest

import pnpress
from drawings import drawing_of, spelt, within
from editions import fill, rows_of, translate
from kits import KINDS, counts, graveyard, kit
from outlines import is_inside
from support import (
    MM,
    ROOT,
    THEMES,
    found,
    ink,
    manifest,
    pack,
    picture,
    pieces,
    raster,
    text_of,
    write,
)

TENTH = 0.1 * MM
WORDS = ["Dawn", "Noon", "Dusk", "Midnight", "Last round", "WWW", "Égaré", "gypsy moth", "½", "Out"]


def built(source, out, **options):
    result = pnpress.build(source, out / "out", format="pdf", only="dials", **options)
    assert result.diagnostics == ()
    return result.folder


def parts_of(out, names):
    """For each dial, its face and its wheel as they are printed, about their centres."""
    listed, pages = pieces(out), {}

    def part(name):
        placed = listed[name]["placements"][0]
        if placed["page"] not in pages:
            pages[placed["page"]] = drawing_of(out / placed["file"], placed["page"])
        return within(pages[placed["page"]], placed)

    return [(part(f"{name} (face)"), part(f"{name} (wheel)")) for name in names]


def radius_of(circle):
    reaches = [math.hypot(*point) for point in circle]
    assert max(reaches) - min(reaches) < TENTH / 2
    return reaches[0]


def clockwise(point, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos


def true_ink(letter, shapes):
    """Its own corners. A PDF reader gives an upright box, which is too large if it leans."""
    up, across = letter.up, (-letter.up[1], letter.up[0])
    left, right, foot, head = shapes[letter.sign]
    return [
        tuple(letter.origin[n] + letter.size * (a * across[n] + b * up[n]) for n in (0, 1))
        for a in (left, right)
        for b in (foot, head)
    ]


@pytest.fixture(scope="module")
def shapes(tmp_path_factory):
    """The ink of each sign that a value may have, in ems from its origin, measured upright."""
    folder = tmp_path_factory.mktemp("signs")
    signs = " ".join(sorted(set("".join(WORDS) + "0123456789+−") - {" "}))
    source = pack(folder, cards=f"- name: '{signs}'")
    design = '<svg><p font-size="20" font-weight="bold" padding="9">{{ card.name }}</p></svg>'
    write(source, {"designs/card.svg.j2": design})
    out = pnpress.build(source, folder, format="pdf", only="cards", layout="fronts").folder
    card = within(drawing_of(out / "cards.pdf"), manifest(out)["pieces"][0]["placements"][0])
    measured = {}
    for sign, (x, y), _, size, corners in card.letters:
        across, up = [(a - x) / size for a, _ in corners], [(y - b) / size for _, b in corners]
        measured[sign] = min(across), max(across), min(up), max(up)
    return measured


def turn_through(face, wheel, values, shapes):
    """Each value in turn must be whole, upright and alone in the window. Gives their sizes."""
    _, window, _ = face.cuts
    sill = min(-y for _, y in window)
    # The words at the hub are upright on the sheet, so their boxes are true as they are.
    hidden = [each for each in wheel.letters if math.hypot(*each.origin) < sill]
    assert all(math.hypot(*corner) < sill for letter in hidden for corner in letter.ink)
    assert "splitpin" in spelt(hidden)
    inks = [(each, true_ink(each, shapes)) for each in wheel.letters if each not in hidden]
    assert len(inks) == len("".join(values).replace(" ", ""))
    sizes = []
    for at, value in enumerate(values):
        turn, seen = at * 360 / len(values), []
        for letter, corners in inks:
            corners = [clockwise(corner, turn) for corner in corners]
            shown = [y < 0 and is_inside((x, y), window, 1e-3) for x, y in corners]
            if any(shown):
                assert all(shown), value
                assert clockwise(letter.up, turn) == pytest.approx((0, -1), abs=0.002)
                x, y = clockwise(letter.origin, turn)
                seen.append((round(y / letter.size), x, letter))
        assert spelt(letter for *_, letter in sorted(seen)) == value.replace(" ", "")
        sizes += [letter.size for *_, letter in seen]
    return sizes


def listed(name, values, size):
    return f"- {{name: {name}, size: {size}mm, values: [{', '.join(values)}]}}\n"


def test_each_value_shows_whole_upright_and_alone(tmp_path, shapes):
    rng, dials = random.Random(16), {}
    for number in range(10):
        size = rng.randrange(44, 120)
        count, first = rng.randint(2, size // 2 - 3), rng.choice([0, 1, -3])
        dials[f"N{number}"] = [str(first + n).replace("-", "−") for n in range(count)], size
    for number in range(5):
        size = rng.randrange(70, 130)
        dials[f"W{number}"] = rng.sample([*WORDS, "10", "+2"], rng.randint(2, 8)), size
    source = pack(tmp_path, dials="".join(listed(name, *dial) for name, dial in dials.items()))
    parts = parts_of(built(source, tmp_path, ink="low"), dials)
    for (face, wheel), (values, size) in zip(parts, dials.values(), strict=True):
        assert min(turn_through(face, wheel, values, shapes)) > 6.99
        assert 2 * radius_of(wheel.cuts[0]) == pytest.approx(size * MM, abs=TENTH)
        edge, window, _ = face.cuts
        assert radius_of(wheel.cuts[0]) - radius_of(edge) > 3 * MM - TENTH  # a rim to grip
        assert radius_of(edge) - max(math.hypot(*point) for point in window) > 2 * MM - TENTH


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_both_parts_measure_true(tmp_path, paper):
    source = pack(tmp_path, dials="- {name: Wounds, values: 0-10, copies: 2}")
    out = built(source, tmp_path, paper=paper)
    [(face, wheel)] = parts_of(out, ["Wounds"])
    circles = wheel.cuts[0], face.cuts[0], wheel.cuts[1], face.cuts[2]
    assert [2 * radius_of(each) / MM for each in circles] == pytest.approx([50, 43, 3, 3], abs=0.1)
    said = {name: (p["shape"], p["width_mm"], p["copies"]) for name, p in pieces(out).items()}
    assert said == {"Wounds (face)": ("dial-face", 43, 2), "Wounds (wheel)": ("dial-wheel", 50, 2)}


def test_fewer_values_print_larger(tmp_path, shapes):
    dials = {"Few": list("123456"), "Many": list(map(str, range(21)))}
    source = pack(tmp_path, dials="".join(listed(name, each, 50) for name, each in dials.items()))
    parts = zip(parts_of(built(source, tmp_path), dials), dials.values(), strict=True)
    few, many = (turn_through(*part, values, shapes) for part, values in parts)
    assert min(few) > 18 > 10 > max(many)
    assert len({round(size, 1) for size in many}) == 1


@pytest.mark.parametrize(
    "values", [list(map(str, range(41))), list(map(str, range(71))), WORDS, ["0", "1"]]
)
def test_a_dial_that_is_too_small_is_told_the_least_size_that_would_do(tmp_path, values, shapes):
    def of_size(size):
        return pack(tmp_path, dials="- {name: Fine, values: 1-6}\n" + listed("Full", values, size))

    [fault] = pnpress.check(of_size(30), only="dials")
    assert (fault.code, fault.line) == ("does-not-fit", 2)
    least = int(re.fullmatch(r"they fit with size: (\d+)mm", fault.hint)[1])
    assert found(of_size(least - 1), only="dials") == [("does-not-fit", "dials.yaml", 2)]
    [parts] = parts_of(built(of_size(least), tmp_path, ink="low"), ["Full"])
    assert min(turn_through(*parts, values, shapes)) > 6.99


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0-3", "0 1 2 3"),
        ("1–3", "1 2 3"),
        ("3 to 0", "3 2 1 0"),
        ("1..4", "1 2 3 4"),
        ("-2-1", "−2 −1 0 1"),
        ("-1 TO -3", "−1 −2 −3"),
        ("−1 to +2", "−1 0 +1 +2"),
        ("0-20 by 10", "0 10 20"),
        ("2-1, Out", "2 1 Out"),
        ("1-2; 3-4", "1-2 3-4"),
    ],
)
def test_values_as_people_type_them(tmp_path, typed, meant):
    design = "<svg><p>{% for value in values %}{{ value.text }} {% endfor %}end</p></svg>"
    files = {"dials.csv": f'Name,Values,Design\nA,"{typed}",own.j2\n', "designs/own.j2": design}
    source = pack(tmp_path)
    write(source, files)
    assert text_of(built(source, tmp_path) / "dials.pdf").count(f"{meant} end") == 2


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("10-Jan", "a date"),
        ("Oct-01", "a date"),
        ("01/10/2026", "a date"),
        ("2026-01-10 00:00:00", "a date"),
        ("January 10, 2026", "a date"),
        ("46032", "two or more"),
        ("5-5", "two or more"),
        ("0-999999999", "limit"),
        ("0-10 by 3", "never reaches"),
        ("0-10 by 0", "never reaches"),
    ],
)
def test_values_that_make_no_dial(tmp_path, typed, cause):
    source = pack(tmp_path)
    write(source, {"dials.csv": f'Name,Values\nA,1 to 6\nB,"{typed}"\n'})
    [fault] = pnpress.check(source, only="dials")
    assert (fault.code, fault.line) == ("bad-value", 3)
    assert cause in fault.message


def test_what_cannot_print_is_a_finding(tmp_path):
    dials = f"""\
        - {{name: Vast, values: 1-6, size: 300mm}}
        - {{name: Speck, values: 1-6, size: 1mm}}
        - {{name: Essay, values: [a, {"b" * 900}]}}
        - {{name: Wordy, values: 1-6, label: {"word " * 40}}}
        """
    codes = ["does-not-fit"] * 3 + ["text-overflow"]
    expected = [(code, "dials.yaml", line) for line, code in enumerate(codes, 1)]
    assert found(pack(tmp_path, dials=dials), only="dials") == expected


DRESSED = """\
- {name: Wounds, values: "3-1, :skull:", icon: heart, colour: red}
- {name: Round, values: 1-6, size: 38mm}
- {name: Ogre, values: 1-6, art: art.png, label: ""}
"""


@pytest.mark.parametrize("theme", THEMES)
def test_every_theme_and_ink(tmp_path, theme):
    source = pack(tmp_path, f"theme: {theme}", dials=DRESSED)
    write(source, {"art.png": picture(colour="#eeeeff")})
    used = {}
    for setting in ("low", "grey", "full"):
        out = built(source, tmp_path, ink=setting, bleed="0.125in")
        used[setting] = ink(out / "dials.pdf")
    assert used["low"] < used["full"] / 3
    [(face, _)] = parts_of(out, ["Wounds"])
    assert spelt(face.letters).lower() == "wounds"
    for part in ("face", "wheel"):
        placed = pieces(out)[f"Wounds ({part})"]["placements"][0]
        x, y, size, _ = placed["box_pt"]
        image = raster(out / "dials.pdf", 1, 4, (x - 10, y - 10, size + 20, size + 20))

        def is_blank(point, image=image):
            return image.getpixel([round(image.width / 2 + 4 * n) for n in point]) == (255,) * 3

        assert not any(is_blank(clockwise((size / 2 + 8.4, 0), 10 * n)) for n in range(36))
        assert is_blank((3, 0))
        if part == "face":  # blank just within the window's sill, and inked just without
            sill = max(y for _, y in face.cuts[1])
            assert is_blank((0, sill - 0.8)) and not is_blank((0, sill + 0.8))


@pytest.mark.parametrize("theme", THEMES)
def test_in_a_pack_that_copied_the_released_designs(tmp_path, theme):
    source = shutil.copytree(ROOT / "tests/released/designs" / theme, tmp_path / "pack")
    write(source, {"dials.yaml": DRESSED, "art.png": picture()})
    assert text_of(built(source, tmp_path) / "dials.pdf").count("split pin") == 3


def test_a_kit_counts_dials_and_leaves_out_those_already_made(tmp_path):
    dials = """\
        - {name: Hits, values: 0-4, for_each: [Ghoul]}
        - {name: Doom, values: 0-9}
        - {name: Oil, values: 0-3, only_with: [Lamp]}
        """
    scenarios = KINDS["scenarios"].replace("Wight: 1", "Wight: 1, Doom: 1")
    rules = KINDS["rules"].replace("{Fervour: 3}", "{Fervour: 3, Hits: 1}")
    source = graveyard(tmp_path, dials=dials, scenarios=scenarios, rules=rules)

    def printed(**options):
        out = kit(tmp_path, "Guard", "2 Ghoul", source=source, only="dials", **options)
        return {name: count for name, count in counts(out).items() if "(" in name}

    hits = {"Hits (face)": 2, "Hits (wheel)": 2}
    assert printed() == hits | {"Doom (face)": 1, "Doom (wheel)": 1}
    mine = write(tmp_path, {"mine.csv": "Kind,Name,Count\ndial,Doom,1\ndial,Hits (face),1\n"})
    assert printed(have=mine) == hits | {"Hits (face)": 1}


def test_reprints(tmp_path):
    def reprinted(values, **options):
        dials = f"- {{name: Doom, values: {values}}}\n- {{name: Oil, values: 1-4}}"
        out = built(pack(tmp_path, dials=dials), tmp_path, **options)
        return [piece["name"] for piece in manifest(out).get("reprint", ())]

    assert reprinted("1-6") == []
    assert reprinted("1-6", pick="Oil") == ["Oil (face)", "Oil (wheel)"]
    assert reprinted("6-1", changed=True) == ["Doom (wheel)"]


def test_words_are_translated_and_the_window_suits_them(tmp_path, shapes):
    source = pack(tmp_path, dials="- {name: Time, values: '1-2, Out'}")
    translate(source)
    [file] = (path for path in source.rglob("*.csv"))
    assert {row["Source"] for row in rows_of(file)}.isdisjoint({"1", "2", "1-2"})
    fill(file, {"Out": "Égaré", "Time": "Heure", "Test": "Essai"})
    out = built(source, tmp_path, language="fr")
    page = drawing_of(out / "dials.pdf")
    face, wheel = (within(page, each["placements"][0]) for each in manifest(out)["pieces"])
    _, window, _ = face.cuts
    [first] = (letter for letter in wheel.letters if letter.sign == "É")
    assert all(is_inside(clockwise(each, 240), window, 1e-3) for each in true_ink(first, shapes))
    assert spelt(face.letters) == "Heure"
