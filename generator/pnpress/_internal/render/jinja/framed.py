"""A record's focus and zoom, given to each <picture> that shows its art.

They become attributes in what the design printed. So no design has to pass them on, two records
can frame one file differently, and whatever is cached by its markup is cached by its framing too.
"""

import re
from collections.abc import Iterator
from typing import Self

from markupsafe import escape

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.pictures import FRAMING, Pictured
from pnpress._internal.render.jinja.sources import spans, with_insertions

_ATTRIBUTE = re.compile(r"""\s+([^\s=<>]+)\s*=\s*("[^"]*"|'[^']*')""")
_PICTURE = re.compile(rf"<picture(?:{_ATTRIBUTE.pattern})++")


class FramedArt(Text):
    """The name of a picture, which knows what has it."""

    __slots__ = ("holder",)
    holder: Pictured

    @classmethod
    def of(cls, holder: Pictured) -> Self:
        art = cls(holder.art, holder.art.place)
        art.holder = holder
        return art


def with_framing(markup: str) -> tuple[str, list[Pictured]]:
    """The markup, and the records whose pictures it shows. A design's own attributes win."""
    insertions, holders = [], []
    for tag, holder in _framed_pictures(markup):
        own = {name for name, _ in _ATTRIBUTE.findall(tag[0])}
        given = ((name, getattr(holder, name)) for name in FRAMING if name not in own)
        added = (f' {name}="{escape(" ".join(value.split()))}"' for name, value in given if value)
        insertions.append((tag.end(), "".join(added)))
        holders.append(holder)
    return with_insertions(markup, insertions), holders


def _framed_pictures(markup: str) -> Iterator[tuple[re.Match[str], Pictured]]:
    """Each start tag, up to its last attribute, whose `src` was printed from framed art."""
    arts = [
        (start, end, text, str(escape(text)))
        for start, end, text in spans(markup)
        if isinstance(text, FramedArt)
    ]
    first = 0  # of those that end after the tags so far
    for tag in _PICTURE.finditer(markup) if arts else ():
        attributes = _ATTRIBUTE.finditer(markup, tag.start(), tag.end())
        if not (src := next((each for each in attributes if each[1] == "src"), None)):
            continue
        while first < len(arts) and arts[first][1] <= src.start(2):
            first += 1
        for at in range(first, len(arts)):
            start, _, art, name = arts[at]
            if start >= src.end(2):
                break
            if name in src[2]:
                yield tag, art.holder
                break
