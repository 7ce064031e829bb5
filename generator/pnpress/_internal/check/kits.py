"""What a pack says for its kits: conditions, phases, and where rulings print."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import Diagnostic, Problem, Text, finding, quoted, suggest
from pnpress._internal.model.fields import fold
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Conditional, Counted, Event, Gadget, Rule, Ruling
from pnpress._internal.play.conditions import read_condition, standings


def conditions(game: Game) -> Iterator[Diagnostic]:
    """A slip in one would keep its record out of every lean kit."""
    known = {word for r in game.records if isinstance(r, Figure) for word in standings(r)}
    for record in (*game.system.core_rules, *game.records):
        only_with = record.only_with if isinstance(record, Conditional) else ()
        for_each = record.for_each if isinstance(record, Counted) else ()
        for name in (*only_with, *for_each):
            if fold(name) in known or game.may_be_unread(name):
                continue
            if problem := _condition_problem(name, name in for_each, known, game):
                yield problem.at(name.place, record.key)


def _condition_problem(name: Text, counts: bool, known: set[str], game: Game) -> Problem | None:
    try:
        record = read_condition(name, game).record
    except Problem as problem:
        return Problem("bad-parameter", problem.cause, problem.hint)
    if len(found := game.index.matches(name)[0]) > 1:
        choices = " or ".join(f'"{each.kind}:{name}"' for each in found)
        return Problem("ambiguous-reference", f"{quoted(name)} names several", f"write {choices}")
    if record is None:
        hint = suggest(name, [*game.index.names(), *sorted(known)], "check the spelling")
        cause = f"there is no record, side, role or rank {quoted(name)}"
        return Problem("unknown-reference", cause, hint)
    if counts and not isinstance(record, Rule | Figure | Gadget):
        cause = f"for_each counts figures, and none can have the {record.kind} {quoted(name)}"
        return Problem("bad-value", cause, "name a rule, profile, archetype, gadget or side")
    return None


def phases(game: Game) -> Iterator[Diagnostic]:
    """The system's phases differ, and a rule's are among them."""
    known: dict[str, Text] = {}
    for phase in game.system.phases:
        if known.setdefault(fold(phase.name), phase.name) is not phase.name:
            message = f"there are two phases called {quoted(phase.name)}"
            yield finding("duplicate-name", phase.name.place, message, "rename one of them")
    listing = f"use {', '.join(known.values())}" if known else "list the system's phases first"
    for rule in (*game.system.core_rules, *game.all(Rule)):
        for name in rule.phase:
            if fold(name) not in known and not game.may_be_unread(name):
                message, hint = (
                    f"no phase is {quoted(name)}",
                    suggest(name, known.values(), listing),
                )
                yield finding("unknown-reference", name.place, message, hint, rule.key)


def rulings(game: Game) -> Iterator[Diagnostic]:
    """One that is to print on cards is about some."""
    for ruling in game.sound(Ruling):
        subjects = [game.index.find(name) for name in ruling.about]
        has_card = any(isinstance(subject, Figure | Event | Gadget) for subject in subjects)
        if ruling.print_on == "card" and not has_card and all(subjects):
            message = f"{quoted(ruling.name)} is about no profile, event or gadget to print on"
            hint = "name one under about, or remove print_on"
            yield finding("unread", ruling.place, message, hint, ruling.key)
