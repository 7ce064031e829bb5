"""Printed values agree with the system's formulas, and granted attacks are there."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.model.formulas import number_in, show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.play.pricing import attack_named, granted_attacks, stat_numbers

_ACCEPT = "if it is so as published, accept this finding with a reason"


def derived_values(game: Game) -> Iterator[Diagnostic]:
    for figure in game.records:
        if isinstance(figure, Figure) and figure.key not in game.damaged:
            yield from _formulas(figure, game)
            yield from _missing_attacks(figure, game)


def _missing_attacks(figure: Figure, game: Game) -> Iterator[Diagnostic]:
    for ref, attack in granted_attacks(figure, game):
        if not attack_named(attack.name, figure.attacks):
            message = f"{quoted(ref)} grants {attack.name}, which {quoted(figure.name)} lacks"
            hint = f"add the attack; {_ACCEPT}"
            yield finding("derived-value", ref.place, message, hint, figure.key)


def _formulas(figure: Figure, game: Game) -> Iterator[Diagnostic]:
    numbers = stat_numbers(figure)
    for derived in game.system.derived:
        if derived.stat:
            what, printed = str(derived.stat), figure.stat(derived.stat)
        elif attack := attack_named(derived.attack, figure.attacks):
            what, printed = f"{attack.name} {derived.column}", attack.value(derived.column)
        else:
            continue
        expected, actual = derived.formula.value(numbers), number_in(printed)
        if expected is not None and actual is not None and expected != actual:
            right = show_number(expected)
            message = (
                f"{quoted(figure.name)} has {what} {printed}, "
                f"but {derived.formula.text} gives {right}"
            )
            hint = f"write {right}; {_ACCEPT}"
            yield finding("derived-value", printed.place, message, hint, figure.key)
