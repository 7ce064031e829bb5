"""What `only_with` and `for_each` ask of a figure: a rule, a gadget, or what it is."""

from dataclasses import dataclass
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.fields import fold
from pnpress._internal.model.names import given_arguments
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Gadget, Record, Rule
from pnpress._internal.play.pricing import rules_named


@dataclass(frozen=True)
class Models:
    """Like figures on the table, and what each of them carries."""

    figure: Figure
    count: int
    gadgets: tuple[Gadget, ...] = ()


class Condition(NamedTuple):
    """One name under `only_with` or `for_each`."""

    word: str  # folded, as a side, role or rank
    record: Record | None  # that it names
    arguments: dict[str, str]  # that a rule must have been given

    def fits(self, models: Models, game: Game) -> bool:
        figure, record = models.figure, self.record
        if self.word in standings(figure):
            return True
        if isinstance(record, Rule):
            held = rules_named(figure.listed_rules, game)
            return any(rule is record and self._allows(rule, name, game) for name, rule in held)
        if isinstance(record, Figure):
            archetype = game.index.find(getattr(figure, "archetype", None) or "")
            return record is game.published(figure) or record is archetype
        return any(gadget is record for gadget in models.gadgets)

    def _allows(self, rule: Rule, name: str, game: Game) -> bool:
        """A figure's argument may be several choices, with commas."""
        try:
            own = given_arguments(rule, game.index.matches(name)[1] or rule.pattern)
        except Problem:  # reported as bad-parameter
            own = {}
        return all(
            fold(wanted) in map(fold, own.get(letter, "").split(","))
            for letter, wanted in self.arguments.items()
        )


def standings(figure: Figure) -> set[str]:
    """Its side, role and rank, folded."""
    return {fold(word) for word in (figure.side, figure.role, figure.rank) if word}


def read_condition(name: str, game: Game) -> Condition:
    """Raises Problem for an argument that its rule does not take."""
    record, argument = game.index.find(name), game.index.matches(name)[1]
    if record is None or argument is None:
        return Condition(fold(name), record, {})
    if not isinstance(record, Rule) or not record.pattern:
        raise Problem(
            "bad-parameter", f"'{record.name}' takes no parameter", f"remove ({argument})"
        )
    return Condition(fold(name), record, given_arguments(record, argument))
