"""Markdown as raw blocks, each with its place. Their words are left for `parts.parse`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

from pnpress._internal.base.diagnostics import BuildError, Place, Text, fault
from pnpress._internal.model.fields import BLOCKS, Map
from pnpress._internal.model.markup import dialects, spans
from pnpress._internal.model.markup.tokens import REFERENCE, with_newlines

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.tree import SyntaxTreeNode

DEEPEST = 8  # lists and boxes within one another

# A line of its own. Those with a backslash or braces are as Homebrewery writes them.
_DIRECTIVES = {
    "page": r"\\(?:page(?:break)?|newpage)",
    "column": r"\\column(?:break)?",
    "columns": r"\\columns\s*([1-3])",
    "wide": r":{3,}\s*wide|\{\{(?:[^\s{},]+,)*wide(?:,[^\s{}]*)?",
    "close": r":{3,}|\}\}",
    "box": r":{3,}+\s*(\S.*)|\{\{[^\s{}]+",
}
_DIRECTIVE = {kind: re.compile(f"(?i){pattern}") for kind, pattern in _DIRECTIVES.items()}
_FIGURE = re.compile(
    r"""(?<!\\)!(?:
        \[\[ (?P<name>[^\[\]|]++) (?:\|(?P<shown>[^\[\]]*+))? \]\]
      | \[ (?P<caption>(?:[^\[\]]|\[\[[^\[\]]*+\]\])*+) \]
        \( <?(?P<file>(?:[^()<>"\n]|\([^()\n]*+\))++)>? (?:[ ]*+"(?P<title>[^"\n]*+)"[ ]*+)? \)
    ) (?:\{ (?:(?P<wide>wide) | width[ ]?[:=][ ]?(?P<share>100|[1-9]\d)[ ]?%) \})?""",
    re.VERBOSE | re.IGNORECASE,
)
_PICTURE_FILE = re.compile(r"(?i)\.(?:png|jpe?g|webp|svg|gif|bmp|tiff?)$")
_PIXELS = re.compile(r"\d+(?:x\d+)?")  # Obsidian's size on a screen
_OF_MAP = re.compile(r"(?i)\s*map\s*:\s*")
_CALLOUT = re.compile(r"\[!(\w+)\][-+]?[ \t]*(.*)\n?")  # as GitHub and Obsidian title a box
_BOX_KINDS = ("example", "note", "tip", "warning", "important")  # which have labels
_BAR = "\ufdd0"  # stands for the bar in [[name|shown]], which would end a table's cell
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_BEFORE_CELLS = re.compile(r"^(?:[>\s]|[-*+] +(?=\|)|\d+[.)] +(?=\|))*+\|?")
# A record's text has blocks only if a line is sure to mean one.
_IS_BLOCKS = re.compile(
    rf"(?m){spans.HEADING}|{spans.QUOTE}|{spans.TABLE_RULE}|^:::"
    rf"|^ *+(?:{_DIRECTIVES['page']}|{_DIRECTIVES['column']}) *+$"
)


def has_blocks(text: str) -> bool:
    """Whether a record's text holds a heading, box, table, picture or break."""
    text = with_newlines(text)
    return bool(_IS_BLOCKS.search(text) or _FIGURE.search(text))


def parse_blocks(text: Text, is_chapter: bool) -> list[Map]:
    """Raises BuildError."""
    from markdown_it.tree import SyntaxTreeNode

    lines = dialects.of_chapter(text) if is_chapter else dialects.of_record(text)
    lines = [line._replace(words=REFERENCE.sub(_without_bar, line.words)) for line in lines]
    reader = _Reader(text.place, lines, is_chapter)
    tokens = _parser().parse("\n".join(line.words for line in lines))
    for token in tokens:
        if token.level > 4 * DEEPEST:  # before the parser's own limit, where it drops the rest
            raise reader.too_deep(token.map or [0, 1])
    return reader.blocks(SyntaxTreeNode(tokens).children, 0)


def _without_bar(reference: re.Match[str]) -> str:
    return re.sub(r"\\?\|", _BAR, reference[0])


@cache
def _parser() -> "MarkdownIt":
    """Markdown's blocks, without those that would hide or misread what an author typed."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": 8 * DEEPEST}).enable("table")
    parser.disable(["code", "html_block", "reference", "inline"])
    ended = ["paragraph", "blockquote", "list"]
    parser.block.ruler.before("table", "directive", _directive, {"alt": ended})
    return parser


def _directive(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]].strip()
    for kind, pattern in _DIRECTIVE.items():
        if match := pattern.fullmatch(line):
            if not silent:
                token = state.push("directive", kind, 0)
                token.content = next(filter(None, match.groups()), "")
                token.map, state.line = [start, start + 1], start + 1
            return True
    return False


class _Reader:
    """Turns the parser's nodes into raw blocks."""

    def __init__(self, start: Place, lines: Sequence[dialects.Line], is_chapter: bool) -> None:
        self._start, self._lines, self._is_chapter = start, lines, is_chapter

    def _place(self, span: Sequence[int]) -> Place:
        """Of some lines, counted from 0. A record's text has only its own place."""
        if not self._is_chapter:
            return self._start
        first, last = self._lines[span[0]], self._lines[min(span[1], len(self._lines)) - 1]
        return Place(self._start.source, first.number, 1, last.number)

    def too_deep(self, span: Sequence[int]) -> BuildError:
        message = f"lists and boxes here are over the limit of {DEEPEST} deep"
        return fault("limit", self._place(span), message, "indent it less, or close a box with :::")

    def _block(self, kind: str, span: Sequence[int], words: str = "", **fields: object) -> Map:
        place = self._place(span)
        words = words.replace(_BAR, "|").strip()
        text = Text(spans.from_markdown(words) if self._is_chapter else words, place)
        inner = {BLOCKS: fields.pop("blocks")} if "blocks" in fields else {}
        return Map({"kind": kind, "text": text, **fields} | inner, place)

    def blocks(self, nodes: Sequence["SyntaxTreeNode"], depth: int) -> list[Map]:
        found: list[Map] = []
        open_boxes: list[Map] = []
        for node in nodes:
            span, within = node.map or (0, 1), depth + len(open_boxes)
            into = open_boxes[-1][BLOCKS] if open_boxes else found
            if within > DEEPEST:
                raise self.too_deep(span)
            if node.type != "directive":
                into.extend(self._read(node, span, within))
            elif node.tag in ("box", "wide"):
                kind, title = _kind_and_title(node.content)
                open_boxes.append(self._block(node.tag, span, title, mark=kind, blocks=[]))
                into.append(open_boxes[-1])
            elif node.tag != "close":
                into.append(self._block(node.tag, span, level=int(node.content or 0)))
            elif open_boxes:
                open_boxes.pop()
            else:
                into.append(self._block("paragraph", span, self._lines[span[0]].words))
        if open_boxes:
            hint = "end it with a line of ::: or }}"
            raise fault("syntax", open_boxes[-1].place, "this box is never closed", hint)
        return found

    def _read(self, node: "SyntaxTreeNode", span: Sequence[int], depth: int) -> Iterator[Map]:
        match node.type:
            case "paragraph":
                yield from self._paragraph(node.children[0].content, span)
            case "heading":
                yield self._block("heading", span, node.children[0].content, level=int(node.tag[1]))
            case "bullet_list" | "ordered_list":
                yield self._block("list", span, blocks=list(self._items(node, depth)))
            case "blockquote":
                yield self._quotation(node, span, depth)
            case "table":
                rows = [self._row(row) for part in node.children for row in part.children]
                yield self._block("table", span, blocks=rows)
            case "fence":
                yield self._fenced(node, span)
            case _:
                yield self._block("line", span)

    def _fenced(self, node: "SyntaxTreeNode", span: Sequence[int]) -> Map:
        """A box of lines as they were typed."""
        typed = self._block("paragraph", span)
        if span[1] - span[0] < 2 or node.markup not in self._lines[span[1] - 1].words:
            hint = f"end it with a line of {node.markup}"
            raise fault("syntax", typed.place, "this block of code is never closed", hint)
        typed["text"] = Text(spans.as_typed(node.content.replace(_BAR, "|")), typed.place)
        return self._block("box", span, blocks=[typed])

    def _paragraph(self, words: str, span: Sequence[int]) -> Iterator[Map]:
        """Each picture or placed record in it stands apart, between the words around it."""
        done, line = 0, span[0]
        for match in _FIGURE.finditer(words):
            if before := words[done : match.start()].strip():
                yield self._block("paragraph", (line, span[1]), before)
            line += words.count("\n", done, match.start())
            figure = self._figure(match, (line, span[1]))
            yield self._block("wide", span, blocks=[figure]) if match["wide"] else figure
            done, line = match.end(), line + match[0].count("\n")
        if rest := words[done:].strip():
            yield self._block("paragraph", (line, span[1]), rest)

    def _figure(self, match: re.Match[str], span: Sequence[int]) -> Map:
        place = self._place(span)
        name, _, shown = (match["name"] or "").partition(_BAR)
        if name and not _PICTURE_FILE.search(name.strip()):
            of_map = _OF_MAP.match(name)
            record = Text(name[of_map.end() if of_map else 0 :].strip(), place)
            return self._block("map" if of_map else "record", span, shown, record=record)
        file = Text(unquote(match["file"] or name).strip(), place)
        caption = match["title"] or match["caption"] or ("" if _PIXELS.fullmatch(shown) else shown)
        return self._block("picture", span, caption, source=file, level=int(match["share"] or 100))

    def _items(self, node: "SyntaxTreeNode", depth: int) -> Iterator[Map]:
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            mark = f"{number}." if node.type == "ordered_list" else ""
            inner = self.blocks(item.children, depth + 1)
            yield self._block("item", item.map or (0, 1), mark=mark, blocks=inner)

    def _quotation(self, node: "SyntaxTreeNode", span: Sequence[int], depth: int) -> Map:
        """A box, whose title is a callout or a heading that it starts with."""
        kind, title, nodes = "", "", node.children
        first = nodes[0].children[0].token if nodes and nodes[0].children else None
        if first and nodes[0].type == "heading":
            title, nodes = first.content, nodes[1:]
        elif first and (callout := _CALLOUT.match(first.content)):
            kind = callout[1].lower() if callout[1].lower() in _BOX_KINDS else "note"
            title, first.content = callout[2], first.content[callout.end() :]
        return self._block("box", span, title, mark=kind, blocks=self.blocks(nodes, depth + 1))

    def _row(self, row: "SyntaxTreeNode") -> Map:
        span = row.map or (0, 1)
        typed = _CELL_EDGE.split(_BEFORE_CELLS.sub("", self._lines[span[0]].words))
        if any(map(str.strip, typed[len(row.children) :])):  # the parser would drop them
            message = "this row has more cells than the table has headings"
            hint = r"add a heading, or write a bar as \|"
            raise fault("table-shape", self._place(span), message, hint)
        cells = [
            self._block("cell", span, cell.children[0].content, mark=_alignment(cell))
            for cell in row.children
        ]
        return self._block("row", span, blocks=cells)


def _kind_and_title(words: str) -> tuple[str, str]:
    """`example Two torches` starts with its kind. `Warning shots` is all title."""
    kind, _, rest = words.strip().partition(" ")
    return (kind, rest) if kind in _BOX_KINDS else ("", words)


def _alignment(cell: "SyntaxTreeNode") -> str:
    return str(cell.attrs.get("style", "left")).removeprefix("text-align:")
