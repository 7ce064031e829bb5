"""Names that are unique within a kind, as a pack's must be, for things that share one."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, count

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import fold
from pnpress._internal.model.records import PLACEHOLDER, split_pattern
from pnpress._internal.read.armies.datacards import Datacard

_LONGEST_SUFFIX = 32  # characters


class Names:
    """Gives out each name once. `key` is what makes two the same."""

    def __init__(self, key: Callable[[str], str] = fold) -> None:
        self._key = key
        self._taken: set[str] = set()
        self._numbered: Counter[str] = Counter()

    def take(self, name: Text, others: Iterable[str] = ()) -> Text:
        """`name`, or else the first of `others` that is free, or else `name` with a number."""
        numbered = (f"{name} {self._next_number(name)}" for _ in count())
        free = next(n for n in chain([name], others, numbered) if self._key(n) not in self._taken)
        self._taken.add(self._key(free))
        return Text(free, name.place)

    def _next_number(self, name: str) -> int:
        self._numbered[name] += 1
        return self._numbered[name] + 1


def rule_key(name: str) -> str:
    return fold(split_pattern(name)[0])


def as_rule_name(name: Text) -> Text:
    """A pack's rule can't have one parameter twice, so `Burst (X/X)` gets other brackets."""
    letters = PLACEHOLDER.findall(split_pattern(name)[1])
    if len(letters) == len(set(letters)):
        return name
    return Text(name.replace("(", "{").replace(")", "}"), name.place)


def unit_names(cards: Sequence[Datacard]) -> list[Text]:
    """Namesakes are told apart by what only some of them have."""
    namesakes: dict[str, list[Datacard]] = {}
    for card in cards:
        namesakes.setdefault(fold(card.name), []).append(card)
    common = {
        name: set.intersection(*(set(_marks(card)) for card in same))
        for name, same in namesakes.items()
    }
    names = Names()
    found = []
    for card in cards:
        own = [mark for mark in _marks(card) if mark not in common[fold(card.name)]]
        while len(", ".join(own)) > _LONGEST_SUFFIX:
            own.pop()
        name = f"{card.name} ({', '.join(own)})" if own else card.name
        found.append(names.take(Text(name, card.name.place)))
    return found


def _marks(card: Datacard) -> list[str]:
    marks = [*card.choices, f"×{card.models}" if card.models > 1 else "", card.role]
    return list(dict.fromkeys(filter(None, marks)))
