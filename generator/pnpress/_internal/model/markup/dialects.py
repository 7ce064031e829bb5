"""What people write, as the plain Markdown that `blocks.py` parses.

A chapter may come from Obsidian or Homebrewery. In a record's text, each line is a paragraph,
and only a line that is sure to be a block is one.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnpress._internal.model.markup import spans
from pnpress._internal.model.markup.tokens import SIGNED, with_newlines

_BREAK_COMMENT = re.compile(r"(?i)<!--\s*(?:(page|column)[ -]?break|new ?page)\s*-->")
_HIDDEN = re.compile(
    r"""
      (?P<fence> ^[ ]{0,3}(?P<edge>`{3,}+|~{3,}+)(?P<kind>[^`\n]*+)\n
        (?:.*+\n)*? (?:[ ]*+(?P=edge)[`~]*+[ ]*+$ | .*+\Z) )
    | (?<!`)(?P<ticks>`{1,2}+) (?P<code>[^`\n]+) (?P=ticks)
    | (?P<comment> <!-- (?:(?!-->|<!--)[\s\S])*+ --> | %% (?:(?!%%)[\s\S])*+ %% )
    | <style> (?:(?!</?style>)[\s\S])*+ </style>
    """,
    re.VERBOSE | re.MULTILINE,
)
_SETTINGS_FENCES = ("metadata", "css")  # of a Homebrewery source
_GONE = "\ufdd1"  # marks a line that something was cut from
_PAGE_BREAK_TAG = re.compile(r"(?i)<div [^<>]*page-break[^<>]*>(?:</div>)?")
# Lines that only space a Homebrewery page, number it, or wrap its blocks.
_IDLE_LINE = re.compile(r"(?i):{1,2}|</?div\b[^<>]*>|\{\{(?:pageNumber|footnote)\b[^{}]*\}\}")
_LINKED_PICTURE = re.compile(r"\[(!\[[^\[\]]*+\]\([^()]*+\))\]\([^()]*+\)")
_TASK = re.compile(r"^([> \t]*+[-*+] )\[([ xX])\] ")
_ITEM = re.compile(r"\s*+(?:[-*]|\d{1,2}[.)]) +\S")


class Line(NamedTuple):
    """A line of Markdown, and which line of its file it was, from 1."""

    words: str
    number: int


def of_chapter(text: str) -> list[Line]:
    """Without its comments, and with its code disarmed."""
    lines: list[Line] = []
    for number, line in enumerate(_HIDDEN.sub(_shown, text).split("\n"), 1):
        words = line.replace(_GONE, "")
        if _PAGE_BREAK_TAG.fullmatch(words.strip()):
            words = "\\page"
        elif _IDLE_LINE.fullmatch(words.strip()):
            words = ""
        elif words != line and not words.strip():  # it must not end a paragraph or a table
            continue
        words = _TASK.sub(lambda task: task[1] + ("☐ " if task[2] == " " else "☑ "), words)
        lines.append(Line(_LINKED_PICTURE.sub(r"\1", words), number))
    return lines


def _shown(match: re.Match[str]) -> str:
    """What is cut keeps its lines, so that later ones keep their numbers."""
    if match["code"]:
        return spans.as_typed(match["code"])
    if match["fence"] and match["kind"].strip() not in _SETTINGS_FENCES:
        return match[0]
    if mark := _BREAK_COMMENT.fullmatch(match[0]):
        return f"\\{mark[1] or 'page'}" + "\n" * match[0].count("\n")
    return _GONE + f"\n{_GONE}" * match[0].count("\n")


def of_record(text: str) -> list[Line]:
    return [Line(words, 1) for words in _apart(with_newlines(text))]


def _apart(text: str) -> Iterator[str]:
    """With an empty line wherever Markdown would run two together."""
    has_signs = bool(SIGNED.search(text))  # so its dashes may be minuses
    lines, before = text.split("\n"), ""
    for at, line in enumerate(lines):
        following = lines[at + 1] if at + 1 < len(lines) else ""
        if "|" in line and (before == "table" or re.match(spans.TABLE_RULE, following)):
            kind = "table"
        elif re.match(spans.QUOTE, line) or (before == "quote" and line.strip() == ">"):
            kind = "quote"
        elif _ITEM.match(line) and not has_signs:
            kind = "item"
        else:
            kind = ""
        if not kind or kind != before:
            yield ""
        is_heading = re.match(spans.HEADING, line + "\n." * (at + 1 < len(lines)))
        yield line if kind or is_heading else _disarmed(line.strip())
        before = kind


def _disarmed(line: str) -> str:
    return f"&#{ord(line[0])};{line[1:]}" if re.match(r"[#>+`~=-]|[*_] |\*\*\*$", line) else line
