"""YAML and JSON as located values. Every scalar stays the text that was typed."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Diagnostic,
    Place,
    Source,
    Text,
    fault,
    finding,
    quoted,
)
from pnpress._internal.model.fields import Map, place_of
from pnpress._internal.read.decoding import NOT_TEXT, read_text, unfenced, with_plain_newlines
from pnpress._internal.read.formats import comments
from pnpress._internal.read.reading import Reading

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FIELD = re.compile(r"(\s*(?:- +)*[\w][\w '()-]*: +|\s*(?:- +)+)(\S.*)")
# Text that YAML takes for syntax: by its first character, by words after a quote, or by a colon.
_NEEDS_QUOTES = re.compile(r"""\[\[|\{\{|[*%@`]|(["']).*\1\s*[^\s#]|[^\[{"'].*:( |$)""")
_TAKEN_FOR_COMMENT = "YAML takes the rest of this line, from #, for a comment"
_MOST_REPAIRS = 25
_LONGEST_MENDED = 2000  # of lines that a hint shows with their quotes
_UNICODE_NEWLINE = re.compile("[\x85\u2028\u2029]")  # YAML would count lines that editors don't
_JSON_COMMENT = re.compile(r"(?m)^[ \t]*//.*")
_COLON = re.compile(r"\s*:")
_CHARACTERS_PER_VALUE = 50  # long text counts as several values towards the limit


def read_tree(path: Path, reading: Reading) -> list[Any]:
    return parse_tree(unfenced(read_text(path, reading)), path, reading)


def parse_tree(text: str, path: Path, reading: Reading) -> list[Any]:
    """A file's documents. Unquoted text is reported, then read as meant, so the rest is seen."""
    text = _UNICODE_NEWLINE.sub(" ", text)
    source = Source(str(path), text.split("\n"))
    is_json = path.suffix.lower() == ".json"
    lines = (_json_as_yaml(text) if is_json else text).split("\n")
    repairs: list[Diagnostic] = []
    while True:
        builder = _Builder(source, lines, is_json)
        try:
            documents = builder.documents()
        except yaml.YAMLError as error:
            repair = None if is_json else _quote_a_line(error, source, lines)
            if repair and len(repairs) < _MOST_REPAIRS:
                repairs.append(repair)
                continue
            reading.diagnostics += repairs
            reading.unread.append(text)
            raise _syntax_error(error, source, is_json) from None
        reading.diagnostics += repairs + builder.findings
        return documents


def _syntax_error(error: yaml.YAMLError, source: Source, is_json: bool) -> BuildError:
    place = _error_places(error, source)[0]
    problem = getattr(error, "problem", None) or getattr(error, "reason", "")
    if "nesting depth" in str(problem):  # libyaml's own bound, met as it looks ahead
        return _too_deep(place)
    message = f"this is not valid {'JSON' if is_json else 'YAML'}: {problem}"
    return fault("syntax", place, message, _syntax_hint(place, is_json))


def _syntax_hint(place: Place, is_json: bool) -> str:
    if is_json:
        return "check commas, brackets and quotes here and just before"
    for number in range(max(1, place.line - 2), place.line + 1):
        if re.search(r"^[ -]*\xa0|:\xa0", place.source.lines[number - 1]):
            return f"line {number} has a no-break space, as from a web page: retype its spaces"
    return "check indents (spaces, not tabs), brackets and quotes here and just above"


def _too_deep(place: Place) -> BuildError:
    message = f"this is nested deeper than the limit of {limits.NESTING} levels"
    return fault("limit", place, message, "check for unclosed brackets")


def _json_as_yaml(text: str) -> str:
    """YAML reads JSON, but for escaped surrogate pairs, leading tabs and lines of // comment."""
    pair = r"(?i)\\ud[89ab]\w\w\\ud[c-f]\w\w|\\\\"

    def joined(match: re.Match[str]) -> str:
        try:
            return match[0] if len(match[0]) == 2 else str(json.loads(f'"{match[0]}"'))
        except ValueError:
            return match[0]

    return re.sub(pair, joined, _JSON_COMMENT.sub("", text)).replace("\t", " ")


def _error_places(error: yaml.YAMLError, source: Source) -> list[Place]:
    """Where the parser stopped, then where it began what it was reading."""
    marks = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
    last = len(source.lines)
    places = [Place(source, min(mark.line + 1, last), mark.column + 1) for mark in marks if mark]
    return places or [Place(source)]


def _in_quotes(start: str, value: str) -> str:
    return start + json.dumps(value.strip(), ensure_ascii=False)


def _needs_quotes(place: Place, why: str, mended: str) -> Diagnostic:
    return finding("needs-quotes", place, why, f"quote it: {mended.strip()[:200]}")


def _quote_a_line(error: yaml.YAMLError, source: Source, lines: list[str]) -> Diagnostic | None:
    """Mend `lines` by quoting the text that stopped the parser. None if that is not the cause."""
    for place in _error_places(error, source):
        match = _FIELD.fullmatch(lines[place.line - 1])
        if not match or lines[place.line - 1] != source.lines[place.line - 1]:
            continue
        value = match[2].rstrip()
        if not _NEEDS_QUOTES.match(value):
            continue
        lines[place.line - 1] = _in_quotes(match[1], value)
        at = Place(source, place.line, len(match[1]) + 1)
        return _needs_quotes(at, "YAML can't read this text unquoted", lines[place.line - 1])
    return None


class _Anchored(NamedTuple):
    """A value that aliases may repeat, and what each of them counts towards the limits."""

    value: Any
    size: int
    height: int  # its levels of nesting


class _Builder:
    """Builds values from parser events, so that nesting and aliases can be bounded."""

    def __init__(self, source: Source, lines: list[str], is_json: bool) -> None:
        self.source, self.lines, self.is_json = source, lines, is_json
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), _LOADER)
        self.anchors: dict[str, _Anchored] = {}
        self.findings: list[Diagnostic] = []
        self.size = 0  # the values so far, with aliases written out
        self.field = ""  # the last key read
        self.deepest = 0  # the deepest level within the value being built

    def documents(self) -> list[Any]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        found = [self.value(next(self.events), 0) for _ in starts]
        return [document for document in found if document is not None]

    def value(self, event: Any, depth: int) -> Any:
        """The value that starts with `event`, counted towards the limits."""
        start, end = event.start_mark, event.end_mark
        last_column = end.column if isinstance(event, yaml.ScalarEvent) else None
        place = Place(self.source, start.line + 1, start.column + 1, end.line + 1, last_column)
        size_before, deepest_before = self.size, self.deepest
        self.deepest = depth
        if isinstance(event, yaml.AliasEvent):
            value = self.alias(event, place)
        else:
            self.count(1 + len(getattr(event, "value", "")) // _CHARACTERS_PER_VALUE, place)
            value = self.node(event, place, depth)
            if event.anchor:
                size, height = self.size - size_before, self.deepest - depth
                self.anchors[event.anchor] = _Anchored(value, size, height)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def alias(self, event: Any, place: Place) -> Any:
        if event.anchor not in self.anchors:
            raise yaml.MarkedYAMLError(problem="unknown alias", problem_mark=event.start_mark)
        anchored = self.anchors[event.anchor]
        self.deepest += anchored.height
        self.count(anchored.size, place)
        return anchored.value

    def count(self, size: int, place: Place) -> None:
        self.size += size
        if self.deepest > limits.NESTING:
            raise _too_deep(place)
        if self.size > limits.VALUES:
            message = f"with its aliases, this file is over the limit of {limits.VALUES} values"
            raise fault("limit", place, message, "use fewer aliases, or split the file")

    def node(self, event: Any, place: Place, depth: int) -> Any:
        if event.tag and not event.tag.endswith(":str"):
            line = self.lines[place.line - 1]
            self.report_unquoted(place, "YAML takes text that starts with ! for a tag", line)
        if isinstance(event, yaml.ScalarEvent):
            return self.scalar(event, place)
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(place, depth, bool(event.flow_style))
        items = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            item = self.value(event, depth + 1)
            items.append(Text("", place) if item is None else item)
        return items

    def report_unquoted(self, place: Place, why: str, line: str) -> None:
        match = _FIELD.fullmatch(line) if len(line) <= _LONGEST_MENDED else None
        mended = _in_quotes(match[1], match[2]) if match else '"like this"'
        self.findings.append(_needs_quotes(place, why, mended))

    def scalar(self, event: Any, place: Place) -> Text | None:
        value = event.value
        if not event.style and not self.is_json and event.end_mark.line < len(self.lines):
            value = self.unquoted_text(event, place)
        if not event.style and value in ("", "~", "null"):
            return None
        if len(value) > limits.TEXT_LENGTH:
            message = f"this text is over the limit of {limits.TEXT_LENGTH} characters"
            raise fault("limit", place, message, "split it among several records")
        if event.style == '"' and not value.isprintable():
            value = self.without_controls(value, place)
        return Text(value.strip(), place)

    def without_controls(self, value: str, place: Place) -> str:
        """Escapes can write what decoding refuses. `"C:\\art"` is one, by a slip."""
        value = with_plain_newlines(value)
        if control := NOT_TEXT.search(value):
            message = (
                f"a backslash in this text makes the control character U+{ord(control[0]):04X}"
            )
            hint = "delete that code, or type two backslashes for one that should print"
            self.findings.append(finding("encoding", place, message, hint))
        return NOT_TEXT.sub("", value)

    def unquoted_text(self, event: Any, place: Place) -> str:
        """A plain scalar as it was meant. Reports what YAML took for a comment or an anchor."""
        text: str = event.value
        line, end = self.lines[event.end_mark.line], event.end_mark.column
        comment = comments.after(line, end)
        if colour := comments.colour(text, comment):
            return text + colour
        if comments.is_part_of_text(comment):
            self.report_unquoted(place, _TAKEN_FOR_COMMENT, line)
            return text + comment
        if comments.may_be_part_of_text(comment, text, self.field):
            hint = "if it should print, quote the whole text; if not, put two spaces before #"
            self.findings.append(finding("unread", place, _TAKEN_FOR_COMMENT, hint))
        elif event.anchor and not re.fullmatch(r"[\w-]+", event.anchor):
            self.report_unquoted(place, "YAML takes text that starts with & for an anchor", line)
        return text

    def mapping(self, place: Place, depth: int, flow: bool) -> Map:
        """`flow` is true of one in braces. Its own fields win over those that `<<` merges in."""
        fields, merged = Map(place=place), []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.value(event, depth + 1)
            self.field = key if isinstance(key, str) else ""
            value = self.value(next(self.events), depth + 1)
            at = place_of(key, place)
            if not isinstance(key, str):
                self.report_unquoted(at, "YAML takes this text for fields", self.lines[at.line - 1])
            elif key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif key in fields:
                message = f"{quoted(key)} is given twice"
                hint = "keep one; if a new record starts here, begin it with '- '"
                self.findings.append(finding("bad-value", at, message, hint))
            elif value is None and flow and not self.has_colon(event):
                why = f"inside braces a comma ends the text, so {quoted(key)} is cut off"
                self.findings.append(_needs_quotes(at, why, '{text: "one, two"}'))
            else:
                fields[key] = value
        for other in merged:
            if not isinstance(other, dict):  # kept, so that validation reports it
                other = {"<<": other}
            for key, value in other.items():
                fields.setdefault(key, value)
        return fields

    def has_colon(self, key: Any) -> bool:
        return bool(_COLON.match(self.lines[key.end_mark.line], key.end_mark.column))
