"""What an upgrade's change makes of a printed stat."""

import random

import pytest

from pnpress._internal.model.dice import parse_dice
from pnpress._internal.play.pricing import add_to_number
from support import found, pack


@pytest.mark.parametrize(
    ("printed", "amount", "expected"),
    [
        ("D6", 1, "D6+1"),
        ("2D6", 1, "2D6+1"),
        ('1d6"', 3, '1d6+3"'),
        ("2D6 + 1", 1, "2D6+2"),
        ("D6–2", 2, "D6"),
        ("D6", -1, "D6-1"),
        ("2W6", 1, "2W6+1"),
        ("D6+D3", 1, "D6+1+D3"),
        ("1D6/2D6", 1, "1D6+1/2D6"),
        ("5+", -1, "4+"),
        ("3/0", 1, "4/0"),
        ("+1", -2, "-1"),
        ("-1", 1, "0"),
        ("Speed3", 1, "Speed4"),
        ("-", 1, "-"),
    ],
)
def test_a_change_keeps_the_dice(printed, amount, expected):
    assert add_to_number(printed, amount) == expected


def test_changed_dice_roll_that_much_more():
    rng = random.Random(13)
    for _ in range(200):
        dice = f"{rng.choice(['', 1, 3])}D{rng.choice([3, 6, 20])}{rng.choice(['', '+2', '-1'])}"
        amount = rng.randint(-5, 5)
        before, after = parse_dice(dice), parse_dice(add_to_number(dice, amount))
        assert [result + amount for result in before.ways] == list(after.ways)


@pytest.mark.parametrize("stat", ["-", "Normal"])
def test_a_change_to_a_stat_without_a_number_is_reported(tmp_path, stat):
    profiles = f"""\
        - name: Post
          stats: {{Mov: "{stat}"}}
          upgrades: [{{name: Wheels, cost: 5, stats: {{Mov: 1}}}}]
        """
    assert found(pack(tmp_path, profiles=profiles)) == [("unread", "profiles.yaml", 3)]
