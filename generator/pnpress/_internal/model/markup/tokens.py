"""Cutting an author's text into words and marks."""

import html
import re
from collections.abc import Callable
from functools import cache
from html.entities import html5
from typing import TYPE_CHECKING

from pnpress._internal.model.markup import emphasis
from pnpress._internal.model.markup.tags import find_tags

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

REFERENCE = re.compile(r"(?<!\\)\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")

# To the web, or to a heading: `#moving`, `rules.md#moving`.
LINK = re.compile(
    r"(?<![\\!])\[([^\[\]]+)\]\((?:((?:https?://|mailto:)(?:[^\s()]|\([^\s()]*\))+)"
    r"|(?:[^\s()#]+\.md)?(#[^\s()]+))(?: \"[^\"]*\")?\)"
)
# A line whose mark may be a minus or a times sign.
SIGNED = re.compile(r"(?m)^ *[-*] +(?:<(?:[biu]|su[bp])>)*\d")
_ITEM = r"([-*•]|\d{1,2}[.)]) +(?=\S)"
_MARKS = {
    "reference": REFERENCE,
    "link": LINK,
    "break": re.compile("%[nN]"),
    "icon": re.compile(r":([A-Za-z][\w-]{0,60}):"),
    "file": re.compile(r"(?i)\{([^{}\n]{1,100}\.(?:png|jpe?g|webp|svg))\}"),  # an icon's
    "escape": re.compile(r"\\([*_\[\]<:%])"),
    "line": re.compile(rf"\A *{_ITEM}|\n\s*(?:{_ITEM})?"),
}
_STARTS = re.compile(r"[*_<&\[\\\n%:{]")
_ENTITY = re.compile(r"&(#[0-9]{1,7};|#[xX][0-9a-fA-F]{1,6};|[A-Za-z0-9]{2,32};)")
_NO_CHARACTER = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffd]|\A\Z")
# Markdown leaves the stars in **Flying:**When and **Flying: **When.
_RUN_ON = re.compile(r"(?<!\S)\*\*([^*\s][^*\n]*[^\w*\n])\*\*(?=\w)")
_TYPED_NEWLINE = re.compile(
    r"""
    (?P<path> \b[C-Z]:\\(?!n[^a-z])\S+                       # C:\new, but not Q:\nWhy?
      | (?<![\w\\.-]) [\w.-]*+ (?:\\[\w-]++)++ \.[a-z]{3,4}\b  # art\new.png
    )
    | (?P<escaped> \\\\n )
    | (?:\\r)? \\n (?:ewline\b)?
    """,
    re.VERBOSE,
)


def has_markup(text: str) -> bool:
    """False for text that is sure to print as it is."""
    return bool(_STARTS.search(text) or _MARKS["line"].match(text) or text.startswith((">", "##")))


def with_newlines(text: str) -> str:
    r"""A typed `\n` is a new line, unless it is in a file's path or is written `\\n`."""

    def meant(match: re.Match[str]) -> str:
        return match["path"] or ("\\n" if match["escaped"] else "\n")

    return _TYPED_NEWLINE.sub(meant, text) if "\\n" in text else text


def tokens(text: str, has_icon: Callable[[str], bool]) -> list["Token"]:
    """Markdown's text and emphasis, a "tag" with its `tag`, or one of _MARKS with its `match`."""
    text = _RUN_ON.sub(r"<b>\1</b>", text)
    env = {"has_icon": has_icon, "tags": find_tags(text), "opener": None}
    found: list[Token] = []
    parser = _parser()
    return parser.inline.parse(text, parser, env, found)


@cache
def _parser() -> "MarkdownIt":
    """Markdown's emphasis, and nothing else of it, beside our own marks."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("zero").enable("emphasis")
    rules = parser.inline.ruler
    rules.at("text", _plain)
    rules.at("emphasis", _emphasis)
    for rule in (_mark, _tag, _entity):
        rules.before("text", rule.__name__, rule)
    return parser


# Each rule takes what it can at `state.pos`. Only Markdown's links would call one with `silent`.


def _plain(state: "StateInline", silent: bool) -> bool:
    stop = _STARTS.search(state.src, state.pos)
    end = stop.start() if stop else state.posMax
    state.pending += state.src[state.pos : end]
    moved, state.pos = end > state.pos, end
    return moved


def _mark(state: "StateInline", silent: bool) -> bool:
    for name, pattern in _MARKS.items():
        match = pattern.match(state.src, state.pos)
        if match and (name not in ("icon", "file") or state.env["has_icon"](match[1])):
            state.push(name, "", 0).meta["match"] = match
            state.pos = match.end()
            return True
    return False


def _tag(state: "StateInline", silent: bool) -> bool:
    if tag := state.env["tags"].get(state.pos):
        state.push("tag", "", 0).meta["tag"] = tag
        state.pos = tag.end
    return bool(tag)


def _entity(state: "StateInline", silent: bool) -> bool:
    match = _ENTITY.match(state.src, state.pos)
    if not match:
        return False
    character = html.unescape(match[0]) if match[1][0] == "#" else html5.get(match[1], "")
    if _NO_CHARACTER.search(character):
        return False
    if character == "\n":
        state.push("break", "", 0)
    else:
        state.pending += character
    state.pos = match.end()
    return True


def _emphasis(state: "StateInline", silent: bool) -> bool:
    """Markdown's own rule, held to the runs that an author would mean as emphasis."""
    from markdown_it.rules_inline.emphasis import tokenize

    start, known = state.pos, len(state.delimiters)
    if not tokenize(state, silent):
        return False
    run = emphasis.Run(state.src, start, state.pos)
    first = state.delimiters[known]
    opens = first.open and emphasis.may_open(run)
    closes = first.close and emphasis.may_close(run, state.env["opener"])
    for delimiter in state.delimiters[known:]:
        delimiter.open, delimiter.close = opens, closes
    if opens or closes:
        state.env["opener"] = run if opens else None
    return True
