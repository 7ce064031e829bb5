"""An author's text as inline layout elements. Whatever is not markup is escaped, and prints."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from markupsafe import escape

from pnpress._internal.model.names import LINE_BREAK, REFERENCE

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline

_ITEM = r"([-*•]|\d{1,2}[.)]) +(?=\S)"
_OWN = {
    "reference": REFERENCE,
    "tag": re.compile(r"(?i)<(/?)(b|strong|i|em)>"),
    "break": LINE_BREAK,
    "icon": re.compile(r":([A-Za-z][\w-]{0,60}):"),
    "literal": re.compile(r"(?<=\d)\*+(?=[\d\s/,.)]|$)|(?<=[\dA-Z])\*(?=\w)"),  # 6*, 2*3
    "escape": re.compile(r"\\([*_\[\]<:%])"),
    "line": re.compile(rf"\A *{_ITEM}|\n\s*(?:{_ITEM})?"),
}
_SIGNED = re.compile(r"(?m)^ *[-*] +\d")  # the mark may be a minus or a times sign
# Markdown leaves the stars in **Flying:**When and **Flying: **When.
_RUN_ON = re.compile(r"(?<!\S)\*\*([^*\s][^*\n]*[^\w*\n])\*\*(?=\w)")
_STARTS = re.compile(r"[*_<\[\\\n%:]")


@cache
def _parser() -> "MarkdownIt":
    """Markdown's emphasis, and nothing else of it, beside our own marks."""
    from markdown_it import MarkdownIt

    def own(state: "StateInline", silent: bool) -> bool:
        for name, pattern in _OWN.items():
            match = pattern.match(state.src, state.pos)
            if not match or (name == "icon" and not state.env["has_icon"](match[1])):
                continue
            if name == "literal" and _closes_emphasis(state, match[0]):
                continue
            if not silent:
                state.push(name, "", 0).meta["match"] = match
            state.pos = match.end()
            return True
        return False

    def plain(state: "StateInline", silent: bool) -> bool:
        stop = _STARTS.search(state.src, state.pos)
        end = stop.start() if stop else state.posMax
        state.pending += "" if silent else state.src[state.pos : end]
        moved, state.pos = end > state.pos, end
        return moved

    parser = MarkdownIt("zero").enable("emphasis")
    parser.inline.ruler.at("text", plain)
    parser.inline.ruler.before("text", "own", own)
    return parser


def _closes_emphasis(state: "StateInline", stars: str) -> bool:
    """Stars after a number close emphasis if some is open, as in `**+2**` and `*1*`."""
    following = state.src[state.pos + len(stars) :][:1]
    counted, opened = state.env.get("stars", (0, 0))
    for delimiter in state.delimiters[counted:]:
        if delimiter.marker == ord("*"):
            opened += -1 if delimiter.close and opened else delimiter.open
    state.env["stars"] = len(state.delimiters), opened
    return bool(opened) and not following.isalnum()


def has_markup(text: str) -> bool:
    """False for text that is sure to print as it is."""
    return bool(_STARTS.search(text) or _OWN["line"].match(text))


def to_inline(
    text: str, reference: Callable[[str, str | None], str], has_icon: Callable[[str], bool]
) -> str:
    """`reference` renders a name and the words shown for it."""
    if not has_markup(text):
        return str(escape(text))
    text, bullets = _RUN_ON.sub(r"<b>\1</b>", text), not _SIGNED.search(text)
    tokens = _parser().parseInline(text, {"has_icon": has_icon})[0].children or []
    parts: list[str] = []
    depth = {"b": 0, "i": 0}
    for token in tokens:
        match = token.meta.get("match")
        if token.nesting:
            depth["b" if token.tag == "strong" else "i"] += token.nesting
            continue
        if match is None:
            part = str(escape(token.content))
        elif token.type == "tag":
            style = "b" if match[2].lower() in ("b", "strong") else "i"
            depth[style] = max(0, depth[style] + (-1 if match[1] else 1))
            continue
        elif token.type == "reference":
            part = reference(match[1].strip(), match[2])
        else:
            part = _element(token.type, match, bullets)
        for style, count in depth.items():
            part = f"<{style}>{part}</{style}>" if count > 0 and part else part
        parts.append(part)
    return "".join(parts)


def _element(kind: str, match: re.Match[str], bullets: bool) -> str:
    """For one of our own marks. Without `bullets`, a list's dashes print as typed."""
    if kind == "break":
        return "<br/>"
    if kind == "line":
        breaks, mark = match[0].count("\n"), match[1] or match[2]
        gap = f'<br gap="{0.6 if breaks > 1 else 0.3}"/>' if breaks else ""
        mark = "•" if bullets and mark in ("-", "*") else mark
        return gap + (f'<item mark="{mark}"/>' if mark else "")
    if kind == "icon":
        return f'<icon name="{escape(match[1])}"/>'
    return str(escape(match[1] if kind == "escape" else match[0]))
