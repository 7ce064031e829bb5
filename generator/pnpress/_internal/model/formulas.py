"""Arithmetic over a profile's stats. Formulas are parsed and walked, never executed."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from pnpress._internal.base.diagnostics import Problem, quoted

_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_FUNCTIONS = {"min": min, "max": max}
_NAME = re.compile(r"(?<!\w)(?!(?:min|max)\s*\()[^\W\d]\w*(?: +[^\W\d]\w*)*")

_COST = re.compile(
    r"(?P<sign>[-+]?)[£$€¥]? ?"
    r"(?:(?P<thousands>[1-9][0-9]{0,2}(?:[,\s][0-9]{3}){1,2})|(?P<plain>[0-9]+(?:[.,][0-9]+)?))"
    r"[^0-9]*"
)


@dataclass(frozen=True)
class Formula:
    """A parsed formula. `names` are the stats that it uses, as written."""

    text: str
    names: tuple[str, ...]
    _tree: ast.expr

    def value(self, stats: Mapping[str, Fraction | None]) -> Fraction | None:
        """None where a stat is missing or no number. `stats` has case-folded names."""
        values = {f"v{at}": stats.get(name.casefold()) for at, name in enumerate(self.names)}
        return _walk(self._tree, values)


def parse_formula(text: str) -> Formula:
    names = tuple(dict.fromkeys(_NAME.findall(text[:200])))
    try:
        if len(text) > 200 or not re.fullmatch(r"(?:[\w\s+\-*/(),.×](?<!\d[^\W\d]))+", text):
            raise ValueError
        # Stats become v0, v1..., so that `Move Rate` or `In` can be one.
        source = _NAME.sub(lambda match: f"v{names.index(match[0])}", text.replace("×", "*"))
        tree = ast.parse(source.strip(), mode="eval").body
        _walk(tree, {})
    except (SyntaxError, ValueError):
        raise Problem(
            "bad-value",
            f"{quoted(text)} is not a formula",
            "use numbers, stats, + - * /, brackets, min and max",
        ) from None
    return Formula(str(text), names, tree)


def _walk(node: ast.expr, values: Mapping[str, Fraction | None]) -> Fraction | None:
    """None where a value is missing. Raises ValueError for anything but arithmetic."""
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.Name(id=name):
            return values.get(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            value = _walk(operand, values)
            return None if value is None else -value
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            a, b = _walk(left, values), _walk(right, values)
            if a is None or b is None or (isinstance(op, ast.Div) and not b):
                return None
            return _OPERATORS[type(op)](a, b)
        case ast.Call(func=ast.Name(id=name), args=[_, *_] as args) if name in _FUNCTIONS:
            found = [value for arg in args if (value := _walk(arg, values)) is not None]
            return _FUNCTIONS[name](found) if len(found) == len(args) else None
    raise ValueError


def number_in(text: str) -> Fraction | None:
    """The number of a printed value such as `6`, `6*`, `4+` or `2,5`; None for `3/0` or `-`."""
    match = re.fullmatch(r"([-+]?[0-9]{1,9}(?:[.,][0-9]{1,9})?)[*+\"″]?", text.strip())
    return Fraction(match[1].replace(",", ".")) if match else None


def cost_in(text: str) -> Fraction | None:
    """As `number_in`, but it may have a unit and thousands: `20gc`, `£5` or `1,000 pts`."""
    if not (match := _COST.fullmatch(text.strip().replace("−", "-"))):
        return None
    if match["thousands"]:
        return Fraction(match["sign"] + re.sub(r"\D", "", match["thousands"]))
    return number_in(match["sign"] + match["plain"])


def show_number(number: Fraction) -> str:
    return str(number.numerator) if number.denominator == 1 else f"{float(number):g}"
