"""The kinds of terrain, and which one a name, an icon or a colour suggests."""

import re
from functools import cache
from typing import NamedTuple

from pnpress._internal.base import bundled
from pnpress._internal.model.fields import fold
from pnpress._internal.model.grounds import Area
from pnpress._internal.read.formats.trees import read_tree
from pnpress._internal.read.reading import Reading

PLAIN = "plain"  # the kind of terrain that is only an outline, with its icon or letter


class Vocabulary(NamedTuple):
    """templates/terrain.yaml. Each mapping is from a word to its kind."""

    words: dict[str, str]
    always: dict[str, str]
    colours: dict[str, str]
    flat: frozenset[str]

    def kind_named(self, word: str) -> str | None:
        word = fold(word)
        forms = word, word.removesuffix("s"), word.removesuffix("es")
        return next((self.words[form] for form in forms if form in self.words), None)

    def kind_in(self, name: str) -> str | None:
        """`Forest road` is a road, `Road to the mill` too, and `Ruined mill` a ruin."""
        subject = re.split(r" (?:of|to|in|on|by|at|with) ", fold(name))[0]
        words = re.findall(r"\w+", subject)
        kinds = (*map(self.always.get, words), *map(self.kind_named, reversed(words)))
        return next(filter(None, kinds), None)

    def kind_of(self, area: Area) -> str:
        """A piece that has no size, or an icon that we do not know, is left to its icon."""
        if area.kind:
            return self.kind_named(area.kind) or PLAIN
        if area.at and not (area.size or area.radius):
            return PLAIN
        by_colour = None if area.icon else self.colours.get(fold(area.colour))
        return self.kind_in(area.name) or self.kind_in(area.icon) or by_colour or PLAIN


@cache
def vocabulary() -> Vocabulary:
    [kinds] = read_tree(bundled.TEMPLATES / "terrain.yaml", Reading())

    def listed(field: str) -> dict[str, str]:
        return {fold(word): str(kind) for kind, own in kinds.items() for word in own.get(field, ())}

    names = {str(kind): str(kind) for kind in kinds}
    flat = frozenset(str(kind) for kind, own in kinds.items() if "flat" in own)
    always = listed("always")
    return Vocabulary(listed("words") | always | names, always, listed("colours"), flat)
