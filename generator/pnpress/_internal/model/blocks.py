"""The blocks of a chapter's prose, and the headings among them that references can name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import PlainValidator
from pydantic.json_schema import SkipJsonSchema

from pnpress._internal.model.fields import NO_PROSE, NO_WORDS, AnyRef, Model, Rich, Words, fold

BlockKind = Literal[
    "paragraph", "heading", "list", "item", "box", "wide", "table", "row", "cell",
    "picture", "record", "map", "line", "page", "column", "columns",
]  # fmt: skip
HEADING = "heading:"  # starts the key of a heading, and may start a reference to one

_Plain = Annotated[str, PlainValidator(str)]  # not an author's words


class Block(Model):
    # One paragraph, heading, list or the like. Only the reader of Markdown makes these.

    kind: BlockKind
    text: Rich = NO_PROSE  # its words, its title or its caption
    level: int = 0  # of a heading; the count that `columns` sets; a picture's width in percent
    mark: _Plain = ""  # of an item; a cell's alignment; the kind of a box
    anchor: _Plain = ""  # tells a chapter's heading from every other
    source: Words = NO_WORDS  # a picture's file
    record: AnyRef | None = None  # that it places, or whose map it places
    blocks: SkipJsonSchema[tuple["Block", ...]] = ()

    @property
    def key(self) -> str:
        return HEADING + self.anchor if self.anchor else ""


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, and then those within it."""
    for block in blocks:
        yield block
        yield from walk(block.blocks)


def anchor_for(words: str) -> str:
    """As Markdown editors make it for a link: `Line of Sight` is `line-of-sight`."""
    return re.sub(r"[^\w\- ]", "", fold(words)).replace(" ", "-")


class Heading(NamedTuple):
    """A heading of a chapter, as references and the index know it."""

    title: str
    key: str
    level: int
    kind: str = "heading"


class Headings:
    """Headings by their words, and by their anchors, which a translation leaves as they were."""

    def __init__(self, headings: Iterable[Heading]) -> None:
        self.all = list(headings)
        self._by_key = {heading.key: heading for heading in self.all}
        self._by_words: dict[str, list[Heading]] = defaultdict(list)
        for heading in self.all:
            self._by_words[anchor_for(heading.title)].append(heading)

    def matches(self, name: str) -> list[Heading]:
        """`name` is a heading's words, perhaps after `heading:`; or its anchor, after a `#`."""
        _, is_link, words = re.sub(rf"(?i)^\s*{HEADING}", "", name).rpartition("#")
        exact, alike = (
            self._by_key.get(HEADING + anchor_for(words)),
            self._by_words.get(anchor_for(words)),
        )
        return [exact] if exact and (is_link or not alike) else alike or []
