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
from pnpress._internal.check.accept import HEADER
from pnpress._internal.model.fields import Model, Prose, fold
from pnpress._internal.model.names import (
    REFERENCE,
    Use,
    arguments,
    referring_texts,
    split_kind,
    uses_among,
)
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import BRACKETED, Record, Rule, Ruling, Token

_MOST_SUGGESTIONS = 300  # each searches every name


def references(game: Game) -> Iterator[Diagnostic]:
    used: set[str] = set()
    hints: dict[tuple[str, tuple[str, ...]], str] = {}
    holders: list[Model] = [game.header, *game.records]
    for holder in holders:
        if not (texts := referring_texts(holder)):
            continue
        subject = holder.key if isinstance(holder, Record) else HEADER
        yield from _unclosed(texts, subject)
        for use in uses_among(texts):
            found, argument = game.index.matches(use.name, use.kinds)
            if not isinstance(holder, Ruling):
                used.update(record.key for record in found if record is not holder)
            if problem := _problem(use, found, argument, game, hints):
                yield finding(problem[0], use.place, problem[1], problem[2], subject)
    if not game.unread and not game.damaged:
        yield from _unused(game, used)


def _unclosed(texts: list[Text], subject: str) -> Iterator[Diagnostic]:
    for text in texts:
        if isinstance(text, Prose):
            for opening in re.findall(r"(?<!\\)\[\[.{0,20}", REFERENCE.sub("\n", text))[:1]:
                message = f"the reference {quoted(opening)} is empty or not closed"
                hint = "write it as [[Name]], or put a backslash before brackets that should print"
                yield finding("unknown-reference", text.place.find(opening), message, hint, subject)


def _problem(
    use: Use,
    found: list[Record],
    argument: str | None,
    game: Game,
    hints: dict[tuple[str, tuple[str, ...]], str],
) -> tuple[str, str, str] | None:
    kind, name = split_kind(use.name)
    if not found:
        bare = match[1] if (match := BRACKETED.fullmatch(name)) else name
        if game.unread == "*" or (game.unread and fold(bare) in game.unread):
            return None
        kinds = (kind,) if kind else use.kinds
        if (bare, kinds) not in hints:
            hints[bare, kinds] = _hint(bare, kinds, game, len(hints) < _MOST_SUGGESTIONS)
        what = kinds[0] if len(kinds) == 1 else "record"
        return "unknown-reference", f"there is no {what} {quoted(name)}", hints[bare, kinds]
    if len(found) > 1:
        kinds_found = " and a ".join(record.kind for record in found)
        choices = " or ".join(f"[[{record.kind}:{name}]]" for record in found)
        return "ambiguous-reference", f"{quoted(name)} names a {kinds_found}", f"write {choices}"
    [record] = found
    if not isinstance(record, Rule) or not record.pattern:
        if argument is None:
            return None
        return "bad-parameter", f"{quoted(record.name)} takes no parameter", f"remove ({argument})"
    if argument is None or fold(argument) == fold(record.pattern):
        if not use.listed or record.optional:
            return None
        choices = "; ".join(", ".join(d) for d in record.parameter.values() if isinstance(d, tuple))
        hint = f"write it as {record.name}" + (f", choosing from {choices}" if choices else "")
        return "bad-parameter", f"{quoted(record.title)} needs its parameter", hint
    try:
        arguments(record, argument)
    except Problem as problem:
        return "bad-parameter", problem.cause, problem.hint
    return None


def _hint(name: str, kinds: tuple[str, ...], game: Game, search: bool) -> str:
    if others := game.index.matches(name)[0]:
        return f"{quoted(name)} is a {others[0].kind}, which can't be used here"
    start, _, rest = name.rpartition(" ")
    if (rule := game.index.get(Rule, start)) and rule.pattern:
        return f"did you mean '{rule.title} ({rest})'?"
    otherwise = "define it, or list it in core_rules if the base rulebook does"
    return suggest(name, game.index.names(kinds), otherwise) if search else otherwise


def _unused(game: Game, used: set[str]) -> Iterator[Diagnostic]:
    for record in game.records:
        if isinstance(record, Rule) and not record.standalone:
            hint = "refer to it, remove it, or mark it standalone: true"
        elif isinstance(record, Token):
            hint = "refer to it, remove it, or list it under essentials in pack.yaml"
        else:
            continue
        if record.key not in used:
            message = f"nothing refers to the {record.kind} {quoted(record.name)}"
            yield finding("unused", record.name.place, message, hint, record.key)
