"""The size of an army's cards, and the rules that they have no room to give in full.

These are estimates, in lines of small text. Layout has the last word: a full card runs on.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from statistics import median
from typing import NamedTuple

from pnpress._internal.read.armies.datacards import Ability, Datacard


class CardSize(NamedTuple):
    """A size as `card_size` takes it, and what one side of it holds."""

    name: str
    characters: int  # in a line
    lines: int
    stats: int  # side by side


_SMALL = CardSize("3.5x2.5in", 64, 15, 6)
_LARGE = CardSize("5x3.5in", 96, 22, 14)
_SIDES = 2
_NEARLY = 1.25  # the fullest unit, as a share of a small side
_MANY_UNITS, _LONG_RULE = 3, 400  # the latter in characters
_STAT_LINE, _ROW, _HEADING = 4, 1.4, 1.5  # their heights, in lines


def card_size(cards: Sequence[Datacard]) -> CardSize:
    """The small one if it holds most units on one side, and nearly holds all."""
    heights = [_height(card, (), _SMALL) for card in cards]
    widest = max((len(line.values) for c in cards for line in (*c.stats, *c.weapons)), default=0)
    is_enough = median(heights) <= _SMALL.lines and max(heights) <= _NEARLY * _SMALL.lines
    return _SMALL if is_enough and widest <= _SMALL.stats else _LARGE


def left_to_the_reference(
    cards: Sequence[Datacard], rules: Collection[Ability], size: CardSize
) -> set[Ability]:
    """Of `rules`, the longest of each unit, until it needs no second card.

    A long rule that much of the army has is soon learnt, so that goes even to spare a card's back.
    """
    bearers = Counter(ability for card in cards for ability in card.abilities)
    common = {
        rule
        for rule in rules
        if bearers[rule] >= max(_MANY_UNITS, len(cards) / 3) and len(rule.text) > _LONG_RULE
    }
    left: set[Ability] = set()
    for spared, sides in ((common, 1), (rules, _SIDES)):
        for card in cards:
            excess = _height(card, left, size) - sides * size.lines
            told = (each for each in card.abilities if each in spared and each not in left)
            for ability in sorted(told, key=lambda each: -len(each.text)):
                if excess > 0 and len(ability.text) > size.characters:
                    left.add(ability)
                    excess -= _lines([f"{ability.name} {ability.text}"], size)
    return left


def _height(card: Datacard, left: Collection[Ability], size: CardSize) -> float:
    rows = [*card.stats[1:], *card.weapons, *(r for rows in card.tables.values() for r in rows)]
    told = [ability for ability in card.abilities if ability not in left]
    headings = {each.type for each in rows} | {each.type for each in told}
    texts = [card.notes, " ".join(f"{label} {text}" for label, text in card.traits.items())]
    texts += (f"{each.name} {each.text}" for each in told)
    texts += (row.notes for row in rows if len(row.notes) > size.characters / 3)
    return _STAT_LINE + _ROW * len(rows) + _HEADING * len(headings) + _lines(texts, size)


def _lines(texts: Iterable[str], size: CardSize) -> int:
    return sum(math.ceil(len(p) / size.characters) for text in texts for p in text.split("\n"))
