import random
from fractions import Fraction
from itertools import product

import pytest

from pnpress._internal.base.lengths import parse_length, parse_pair
from pnpress._internal.model.dice import parse_dice, parse_roll
from pnpress._internal.model.fields import slug
from pnpress._internal.model.formulas import parse_formula
from support import MM


@pytest.mark.parametrize(
    ("text", "points"),
    [('6"', 432), ("6in", 432), ("6″", 432), ("4'", 3456), ("25mm", 25 * MM), ("2.5cm", 25 * MM),
     ("2,5 CM", 25 * MM), ("9pt", 9), ('1/8"', 9), ("1 1/2in", 108), ("0", 0)],
)  # fmt: skip
def test_lengths(text, points):
    assert parse_length(text) == pytest.approx(points)


@pytest.mark.parametrize("text", ["6", "", "six", "1,000mm", "1/0in", "9999in", "nanmm", "1e9mm"])
def test_what_is_no_length_gets_a_cause_and_a_hint(text):
    with pytest.raises(ValueError, match="; "):
        parse_length(text)


@pytest.mark.parametrize("text", ["63x88mm", "63mm x 88mm", "63 × 88 mm", "6,3x8,8cm", "63mm,88mm"])
def test_pairs(text):
    assert parse_pair(text) == pytest.approx((63 * MM, 88 * MM))


@pytest.mark.parametrize(("count", "sides"), [(1, 3), (1, 6), (2, 6), (3, 4), (4, 5), (1, 100)])
def test_odds_match_rolling_every_die(count, sides):
    totals = [sum(faces) + 1 for faces in product(range(1, sides + 1), repeat=count)]
    assert parse_dice(f"{count}d{sides}+1").ways == {n: totals.count(n) for n in set(totals)}


def test_d66_is_read_as_digits():
    assert list(parse_dice("D66").ways) == [10 * a + b for a in range(1, 7) for b in range(1, 7)]


@pytest.mark.parametrize(
    ("roll", "ways"),
    [("2-6", 15), ("7+", 21), ("3 or less", 3), ("2, 12", 2), ("7–11", 20), ("7", 6)],
)
def test_rolls(roll, ways):
    assert parse_roll(roll).ways(parse_dice("2D6")) == ways


@pytest.mark.parametrize("text", ["04-Mar", "2024-03-04", "3/4/2024"])
def test_a_roll_saved_as_a_date_says_so(text):
    with pytest.raises(ValueError, match="date"):
        parse_roll(text)


def test_formulas():
    stats = {"str": Fraction(3), "move rate": Fraction(4), "def": None}
    assert parse_formula("max(Str + 2, Move Rate) * 2 - 1").value(stats) == 9
    assert parse_formula("Def + 1").value(stats) is None
    assert parse_formula("Str / 0").value(stats) is None


@pytest.mark.parametrize(
    "text", ["__import__('os')", "Str ** 99", "Str.real", "[1]", "open(1)", "1e999"]
)
def test_a_formula_is_only_arithmetic(text):
    with pytest.raises(ValueError, match="not a formula"):
        parse_formula(text)


@pytest.mark.parametrize("parse", [parse_length, parse_pair, parse_dice, parse_roll, parse_formula])
def test_any_text_gives_a_value_or_a_message(parse):
    rng, parsed = random.Random(1), 0
    parts = [
        *"0126 dD+-x,./\"'()%*–²٣\0",
        "mm",
        "in",
        "Str",
        "min",
        "66",
        "99999999",
        " or less",
        "1x2cm",
    ]
    for _ in range(4000):
        try:
            parse("".join(rng.choices(parts, k=rng.randint(0, 6))))
            parsed += 1
        except ValueError as error:
            assert "; " in str(error)
    assert parsed


def test_file_names_are_portable():
    names = ["CON", "Where-wolf?", "../../x", "Poção", "龍"]
    assert [*map(slug, names)] == ["con-", "where-wolf", "x", "pocao", "piece"]
