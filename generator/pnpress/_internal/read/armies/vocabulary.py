"""The words of content/army-lists.yaml."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import yaml

from pnpress._internal.base import bundled
from pnpress._internal.model.fields import fold


class Vocabulary(NamedTuple):
    """That file says what each is for."""

    weapons: frozenset[str]
    ranges: frozenset[str]
    hits: list[str]
    icons: list[tuple[str, frozenset[str]]]
    colours: list[str]


@cache
def vocabulary() -> Vocabulary:
    given = yaml.safe_load((bundled.CONTENT / "army-lists.yaml").read_bytes())
    icons = [(each["icon"], frozenset(each["for"])) for each in given["icons"]]
    weapons, ranges = frozenset(given["weapons"]), frozenset(given["ranges"])
    return Vocabulary(weapons, ranges, given["hits"], icons, given["colours"])


def words_in(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in re.findall(r"[^\W\d_]+", fold(name))}
