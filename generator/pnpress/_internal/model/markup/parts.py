"""An author's text as the parts that print. Whatever is not markup is words."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import unquote

from pnpress._internal.model.markup.spans import as_lines
from pnpress._internal.model.markup.tags import BLOCKS, LISTS, Tag
from pnpress._internal.model.markup.tokens import SIGNED, tokens, with_newlines

# Space above a line, in type sizes.
_PARAGRAPH_GAP = 0.3
_BLANK_LINE_GAP = 0.6
_DEEPEST_ITEM = 3


class Words(NamedTuple):
    """Text that prints as it is."""

    text: str


class Reference(NamedTuple):
    """`[[name]]`, or `[[name|shown]]`."""

    name: str
    shown: str | None


class Address(NamedTuple):
    """`[shown](https://...)`."""

    url: str
    shown: str


class Icon(NamedTuple):
    """`:name:`, or `{name.png}`."""

    name: str


class Break(NamedTuple):
    """The start of a new line."""

    gap: float = 0
    ruled: bool = False


class Item(NamedTuple):
    """The mark of a list item, at the start of its line."""

    mark: str
    level: int = 0  # how many lists hold its own


class Part(NamedTuple):
    """Something that prints, in some of the styles b, i, u, s, sup and sub."""

    content: Words | Reference | Address | Icon | Break | Item
    styles: tuple[str, ...] = ()


def parse(text: str, has_icon: Callable[[str], bool]) -> list[Part]:
    text = with_newlines(text)
    if "\n" in text or text.lstrip().startswith((">", "##")):
        text = as_lines(text)
    parts, bullets = _Parts(), not SIGNED.search(text)
    for token in tokens(text, has_icon):
        match: re.Match[str] = token.meta.get("match")  # type: ignore[assignment]
        if token.nesting:
            parts.styles["b" if token.tag == "strong" else "i"] += token.nesting
        elif token.type == "tag":
            parts.tag(token.meta["tag"])
        elif token.type == "break":
            parts.line_break()
        elif token.type == "line":
            mark = match[1] or match[2] or ""
            line = match[0].rpartition("\n")[2].expandtabs(4)
            parts.indent(len(line) - len(line.lstrip()) if mark else None)
            parts.newlines(match[0].count("\n"), "•" if bullets and mark in ("-", "*") else mark)
        elif token.type == "link":
            shown = html.unescape(match[1])
            link = Address(match[2], shown) if match[2] else Reference(unquote(match[3]), shown)
            parts.add(link)
        elif token.type == "reference":
            parts.add(Reference(match[1].strip(), match[2]))
        elif token.type in ("icon", "file"):
            parts.add(Icon(match[1]))
        else:
            parts.words(match[1] if token.type == "escape" else token.content)
    return parts.found


class _Parts:
    """Gathers parts. Block tags that meet make one break, which waits for something to print."""

    def __init__(self) -> None:
        self.found: list[Part] = []
        self.styles: Counter[str] = Counter()  # how many times over each is in force
        self._open: dict[str, list[frozenset[str]]] = defaultdict(list)  # tags' styles, by name
        self._lists: list[int | None] = []  # the next number of each open list that has numbers
        self._break: Break | None = None
        self._mark = ""
        self._indents: list[int] = []  # of the typed items that the last one is under, and its own

    def indent(self, spaces: int | None) -> None:
        """An item is under the one before if it starts two or more spaces further in."""
        while self._indents and (spaces is None or spaces < self._indents[-1] + 2):
            self._indents.pop()
        if spaces is not None:
            self._indents.append(spaces)

    def words(self, text: str) -> None:
        is_between_blocks = self._break and not text.strip(" \t")
        if text and not is_between_blocks:
            self.add(Words(text))

    def add(self, content: Words | Reference | Address | Icon) -> None:
        self._start_line()
        styles = tuple(sorted(style for style, count in self.styles.items() if count > 0))
        self.found.append(Part(content, styles))

    def line_break(self) -> None:
        self._start_line()
        self.found.append(Part(Break()))

    def newlines(self, count: int, mark: str) -> None:
        if count:
            self._new_paragraph(_BLANK_LINE_GAP if count > 1 else _PARAGRAPH_GAP)
        if mark:
            self._mark = mark
            self._start_line()

    def tag(self, tag: Tag) -> None:
        if tag.name == "br":
            self.line_break()
        elif tag.name == "hr":
            self._break = Break(_BLANK_LINE_GAP, ruled=True)
        elif tag.is_end:
            self._end(tag)
        else:
            self._start(tag)
        if tag.name in BLOCKS:
            self._new_paragraph(_PARAGRAPH_GAP)

    def _start(self, tag: Tag) -> None:
        styles = tag.styles
        self._open[tag.name].append(styles)
        self.styles.update(styles)
        if tag.name in LISTS:
            start = tag.attributes.get("start", "")
            first = int(start) if re.fullmatch("[0-9]{1,4}", start) else 1
            self._lists.append(first if tag.name == "ol" else None)
        elif tag.name == "li":
            self._mark = self._next_mark()

    def _end(self, tag: Tag) -> None:
        if self._open[tag.name]:
            self.styles.subtract(self._open[tag.name].pop())
            if tag.name in LISTS:
                self._lists.pop()
            elif tag.name == "li":
                self._mark = ""

    def _next_mark(self) -> str:
        number = self._lists[-1] if self._lists else None
        if number is None:
            return "–" if len(self._lists) > 1 else "•"
        self._lists[-1] = number + 1
        return f"{number}."

    def _new_paragraph(self, gap: float) -> None:
        if not self._break or self._break.gap < gap:
            self._break = Break(gap)

    def _start_line(self) -> None:
        if self._break and self.found:
            self.found.append(Part(self._break))
        if self._mark:
            level = min(max(len(self._indents) - 1, 0), _DEEPEST_ITEM)
            mark = "–" if level and self._mark == "•" else self._mark
            self.found.append(Part(Item(mark, level)))
        self._break, self._mark = None, ""
