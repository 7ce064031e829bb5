"""Every reference names one thing, with a fitting parameter; every rule and token is used."""

import re
from collections.abc import Iterator

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    Problem,
    Text,
    finding,
    quoted,
    suggest,
)
from pnpress._internal.check.accept import subject_of
from pnpress._internal.model.blocks import HEADING, Heading
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.fields import Model, Prose, fold
from pnpress._internal.model.names import (
    REFERENCE,
    Use,
    arguments,
    referring_texts,
    split_kind,
    uses_among,
    without_page,
)
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import BRACKETED, Record, Rule, Ruling, Token, Weapon

_MOST_SUGGESTIONS = 300  # each searches every name
_IN_A_LONE_FILE = "put a card's title between the double brackets, or delete the brackets"
_OPENING = re.compile(r"(?<!\\)\[\[.{0,20}")


class _Hints:
    """Hints for unknown names, each worked out once."""

    def __init__(self, game: Game) -> None:
        self.index, self.is_lone = game.index, game.loose
        self.headings = [heading.title for heading in game.headings.all]
        self.known: dict[tuple[str, tuple[str, ...]], str] = {}

    def for_name(self, name: str, kinds: tuple[str, ...]) -> str:
        if (name, kinds) not in self.known:
            self.known[name, kinds] = self._new(name, kinds)
        return self.known[name, kinds]

    def _new(self, name: str, kinds: tuple[str, ...]) -> str:
        others, _ = self.index.matches(name)
        if others:
            return f"{quoted(name)} is a {others[0].kind}, which can't be used here"
        if any(fold(name) == fold(heading) for heading in self.headings):
            return f"{quoted(name)} is a heading, which only prose can refer to"
        start, _, last_word = name.rpartition(" ")
        if (rule := self.index.get(Rule, start)) and rule.pattern:
            return f"did you mean '{rule.title} ({last_word})'?"
        otherwise = "define it, or list it in core_rules if the base rulebook does"
        if kinds == (Weapon.kind,):
            otherwise = "add it to the pack's weapons"
        if self.is_lone:
            otherwise = _IN_A_LONE_FILE
        if len(self.known) >= _MOST_SUGGESTIONS:
            return otherwise
        return suggest(name, self.index.names(kinds) + ([] if kinds else self.headings), otherwise)


def references(game: Game) -> Iterator[Diagnostic]:
    used: set[str] = set()
    hints = _Hints(game)
    holders: list[Model] = [game.header, *game.records]
    for holder in holders:
        if not (texts := referring_texts(holder)):
            continue
        subject = subject_of(holder)
        yield from _unclosed(texts, subject)
        for use in uses_among(texts):
            found, argument = game.index.matches(use.name, use.kinds)
            if not isinstance(holder, Ruling | Diagram):
                used.update(record.key for record in found if record is not holder)
            if not found and (headings := _headings_named(use, game)):
                problem = _repeated_heading(headings)
            elif not found:
                problem = _unknown(use, game, hints)
            elif len(found) > 1:
                problem = _ambiguous(use, found)
            else:
                problem = _parameter_problem(use, found[0], argument)
            if problem:
                yield problem.at(use.place, subject)
    if not game.unread and not game.damaged:
        yield from _unused(game, used)


def _unclosed(texts: list[Text], subject: str) -> Iterator[Diagnostic]:
    """The first `[[` of each text that opens no reference."""
    for text in texts:
        if isinstance(text, Prose) and (match := _OPENING.search(REFERENCE.sub("\n", text))):
            message = f"the reference {quoted(match[0])} is empty or not closed"
            hint = "write it as [[Name]], or put a backslash before brackets that should print"
            yield finding("unknown-reference", text.place.find(match[0]), message, hint, subject)


def _headings_named(use: Use, game: Game) -> list[Heading]:
    """Only prose can name one."""
    return game.headings.matches(without_page(use.name)) if use.written != use.name else []


def _repeated_heading(headings: list[Heading]) -> Problem | None:
    if len(headings) == 1:
        return None
    first, second = (f"[words](#{each.key.removeprefix(HEADING)})" for each in headings[:2])
    message = f"{len(headings)} headings are {quoted(headings[0].title)}"
    return Problem("ambiguous-reference", message, f"reword one, or write {first} or {second}")


def _unknown(use: Use, game: Game, hints: _Hints) -> Problem | None:
    """None where the name may be in a file or record whose own fault is already reported."""
    kind, name = split_kind(without_page(use.name))
    if name.lower().startswith(("#", HEADING)):
        name = re.sub(f"(?i)^(?:#|{HEADING})", "", name).strip()
        hint = suggest(name, hints.headings, "name a heading of one of the files in chapters/")
        return Problem("unknown-reference", f"there is no heading {quoted(name)}", hint)
    bare = match[1] if (match := BRACKETED.fullmatch(name)) else name
    if game.may_be_unread(bare):
        return None
    kinds = (kind,) if kind else use.kinds
    what = kinds[0] if len(kinds) == 1 else "record"
    message = f"there is no {what} {quoted(name)}"
    return Problem("unknown-reference", message, hints.for_name(bare, kinds))


def _ambiguous(use: Use, found: list[Record]) -> Problem:
    _, name = split_kind(without_page(use.name))
    kinds = " and a ".join(record.kind for record in found)
    choices = " or ".join(f"[[{record.kind}:{name}]]" for record in found)
    return Problem("ambiguous-reference", f"{quoted(name)} names a {kinds}", f"write {choices}")


def _parameter_problem(use: Use, record: Record, argument: str | None) -> Problem | None:
    """What is wrong with what a reference holds in brackets, or with its having none."""
    if not isinstance(record, Rule) or not record.pattern:
        if argument is None:
            return None
        message = f"{quoted(record.name)} takes no parameter"
        return Problem("bad-parameter", message, f"remove ({argument})")
    if argument is None or fold(argument) == fold(record.pattern):
        return _missing_parameter(record) if use.listed and not record.optional else None
    try:
        arguments(record, argument)
    except Problem as problem:
        return Problem("bad-parameter", problem.cause, problem.hint)
    return None


def _missing_parameter(rule: Rule) -> Problem:
    hint = f"write it as {rule.name}"
    lists = (domain for domain in rule.parameter.values() if isinstance(domain, tuple))
    if choices := "; ".join(map(", ".join, lists)):
        hint += f", choosing from {choices}"
    return Problem("bad-parameter", f"{quoted(rule.title)} needs its parameter", hint)


def _unused(game: Game, used: set[str]) -> Iterator[Diagnostic]:
    for record in game.records:
        if isinstance(record, Rule) and not record.standalone:
            hint = "refer to it, remove it, or mark it standalone: true"
        elif isinstance(record, Token):
            hint = "refer to it, remove it, or list it under the pack's essentials"
        else:
            continue
        if record.key not in used:
            message = f"nothing refers to the {record.kind} {quoted(record.name)}"
            yield finding("unused", record.name.place, message, hint, record.key)
