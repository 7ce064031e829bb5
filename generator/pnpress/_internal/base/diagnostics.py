"""Findings as values, and strings that remember where they were written."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, Self

Severity = Literal["error", "warning"]

ERRORS = (
    "unreadable", "syntax", "needs-quotes", "encoding", "spreadsheet-cell", "limit",
    "outside-pack", "missing-file", "unknown-field", "missing-field", "bad-value", "cycle",
    "unknown-reference", "ambiguous-reference", "bad-parameter", "duplicate-name",
    "duplicate-number", "dice-gap", "dice-overlap", "dice-impossible", "table-shape",
    "derived-value", "piece-count", "off-table", "min-distance", "build-cost", "illegal-build",
    "cast-limit", "text-overflow", "missing-glyph", "right-to-left", "unknown-icon", "template",
    "does-not-fit", "cannot-write", "in-doubt",
)  # fmt: skip
WARNINGS = (
    "near-miss", "typed-number", "unused", "stale-accept", "unread", "low-resolution",
    "cropped", "picture-text", "safe-zone", "hidden-cells", "unknown-weapon",
    "block-markup", "missing-translation", "outdated-translation", "crowded-map",
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Source:
    """A file as its author sees it: lines of text, or rows of cells."""

    name: str
    lines: Sequence[str] = ()
    cells: bool = False
    sheet: str = ""


class Place(NamedTuple):
    """A 1-based position. If known, a value ends on line `last`, after `end` characters of it."""

    source: Source
    line: int = 1
    column: int = 1
    last: int = 0
    end: int | None = None

    def find(self, words: str, skip: int = 0) -> Place:
        """Narrow to where `words` stand within the value, passing over `skip` earlier ones."""
        if self.source.cells or not words.split():
            return self
        found = _occurrences(self, words)
        return found[skip] if skip < len(found) else self


@lru_cache(8)  # a text with many findings asks for each in turn
def _occurrences(place: Place, words: str) -> list[Place]:
    """Only the value is searched: its line may be a whole file of JSON."""
    source, line, column, last, end = place
    lines = list(source.lines[line - 1 : max(line, last)])
    if len(lines) > 1:
        text = "\n".join([lines[0][column - 1 :], *lines[1:-1], lines[-1][:end]])
    else:
        text = lines[0][column - 1 : end] if lines else ""
    found, passed = [], 0
    for match in re.finditer(r"\s+".join(map(re.escape, words.split())), text):
        *ended, begun = text[passed : match.start()].split("\n")
        line, column = line + len(ended), (1 if ended else column) + len(begun)
        found.append(Place(source, line, column))
        passed = match.start()
    return found


NOWHERE = Place(Source(""))


def file_place(name: object, line: int = 1) -> Place:
    return Place(Source(str(name)), line)


class Text(str):
    """A string from a user's file."""

    __slots__ = ("place",)
    place: Place

    def __new__(cls, value: str = "", place: Place = NOWHERE) -> Self:
        text = str.__new__(cls, value)
        text.place = place
        return text


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding. In a spreadsheet, `line` is the row and `column` counts cells."""

    severity: Severity
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str
    _excerpt: str = field(default="", repr=False, compare=False)
    _in_cells: bool = field(default=False, repr=False, compare=False)
    _subject: str = field(default="", repr=False, compare=False)

    def as_dict(self) -> dict[str, str | int]:
        names = ("severity", "code", "file", "line", "column", "message", "hint")
        return {name: getattr(self, name) for name in names}

    def __str__(self) -> str:
        where = f"{self.file}:{self.line}:{self.column}: " if self.file else ""
        lines = [f"{where}{self.severity}[{self.code}]: {self.message}"]
        if self._excerpt and not self._excerpt.isspace():
            start = 0 if self._in_cells else max(0, self.column - 80)
            gutter = f"  {self.line} | "
            lines.append(gutter + self._excerpt[start : start + 140].replace("\t", " "))
            if not self._in_cells:
                lines.append(" " * (len(gutter) + self.column - 1 - start) + "^")
        lines.append(f"  hint: {self.hint}")
        # A stranger's text must not reach the terminal as control codes.
        return "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines)


def finding(code: str, place: Place, message: str, hint: str, subject: str = "") -> Diagnostic:
    """Make a diagnostic. `subject` is the key of the record that it concerns."""
    assert code in ERRORS or code in WARNINGS, code
    source = place.source
    excerpt = source.lines[place.line - 1] if 0 < place.line <= len(source.lines) else ""
    if source.sheet:
        message += f" (sheet {quoted(source.sheet)})"
    severity: Severity = "warning" if code in WARNINGS else "error"
    return Diagnostic(
        severity, code, source.name, place.line, place.column, message, hint,
        excerpt, source.cells, subject,
    )  # fmt: skip


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return sorted(dict.fromkeys(diagnostics), key=lambda d: (d.file, d.line, d.column))


def quoted(value: object) -> str:
    """A user's value for a message, cut if it is long."""
    text = " ".join(str(value).split())
    return f"'{text[:57]}...'" if len(text) > 60 else f"'{text}'"


class Problem(ValueError):
    """What is wrong, from code that does not know where. Whoever knows the place reports it."""

    def __init__(self, code: str, cause: str, hint: str) -> None:
        super().__init__(code, cause, hint)
        self.code, self.cause, self.hint = code, cause, hint

    def __str__(self) -> str:
        return f"{self.cause}; {self.hint}"

    def at(self, place: Place, subject: str = "") -> Diagnostic:
        return finding(self.code, place, self.cause, self.hint, subject)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is a slip away from."""
    from rapidfuzz import fuzz, process

    near = process.extractOne(
        name, list(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=78
    )
    return near[0] if near else None


def suggest(wrong: str, known: Iterable[str], otherwise: str) -> str:
    """A hint that offers the nearest known names, if any is near."""
    from rapidfuzz import fuzz, process, utils

    names, typed = list(dict.fromkeys(known)), utils.default_process(wrong[:200])
    # The scorers are quick, but they also find `at` in `rotation`: they only make a short list.
    for scorer, is_near in ((fuzz.ratio, _is_a_slip), (fuzz.WRatio, _is_short_for)):
        alike = process.extract(
            typed, names, scorer=scorer, processor=utils.default_process, score_cutoff=60, limit=10
        )
        near = [(n, score) for n, score, _ in alike if is_near(typed, utils.default_process(n))]
        if near:
            best = [quoted(name) for name, score in near[:3] if score > near[0][1] - 6]
            return f"did you mean {' or '.join(best)}?"
    return otherwise


def _is_a_slip(typed: str, name: str) -> bool:
    """Whether about one letter in four, at most, is added, lost, changed or swapped."""
    from rapidfuzz.distance import OSA

    return OSA.distance(typed, name) <= (max(len(typed), len(name)) + 1) // 4


def _is_short_for(typed: str, name: str) -> bool:
    """Whether the one is some words of the other, or their starts: `Strength` and `Str`."""
    fewer, more = sorted((typed, name), key=len)
    words, others = _telling_words(fewer), _telling_words(more)
    if fewer == name and len(others) > 2 * len(words):  # any long phrase holds some short name
        return False
    return bool(words) and all(
        any(other.startswith(word) or _is_a_slip(word, other) for other in others) for word in words
    )


def _telling_words(name: str) -> list[str]:
    return [word for word in name.split() if word != "the" and (word[2:] or not word.isascii())]


class BuildError(Exception):
    """Faulty content stopped a job. Earlier output is untouched."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def fault(code: str, place: Place, message: str, hint: str, subject: str = "") -> BuildError:
    """An error to raise where work on one file or piece cannot go on."""
    return BuildError([finding(code, place, message, hint, subject)])


class UsageError(ValueError):
    """A source or option that makes no sense."""

    def __init__(self, cause: object = "", hint: str = "") -> None:
        super().__init__(f"{cause}; {hint}" if hint else cause)
        self.cause, self.hint = str(cause), hint
