"""Jinja for designs that may come from a stranger: no methods, and bounded time and memory."""

import math
import re
import time
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from typing import Any

from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import BlockReference, Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Model, Prose, field_name
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.records import Card
from pnpress._internal.render.macros import Design, Macros
from pnpress._internal.render.metering import Metered

_CHEAP_FILTERS = ("abs", "count", "d", "default", "first", "float", "int", "last", "length")
_METERED_FILTERS = (
    "batch", "capitalize", "dictsort", "e", "escape", "groupby", "items", "join", "list", "lower",
    "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round", "select",
    "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper",
)  # fmt: skip
_METHODS = {
    str: "capitalize endswith lower split startswith strip title upper",
    dict: "get items keys values",
    LoopContext: "cycle changed",
    Model: "stat value",
}
_PLAIN = frozenset((str, Text, Markup, int, float, bool, type(None)))
_STEPS_A_LOOK = 200  # between looks at the budget and the clock
_LARGEST = 1e15


class OverBudget(SecurityError):
    pass


def _size(value: Any, limit: int) -> int:
    """Characters and items within a value, counted no further than `limit`."""
    if isinstance(value, str):
        return len(value) + 1
    total = 1
    if isinstance(value, list | tuple | dict):
        for item in value.items() if isinstance(value, dict) else value:
            total += _size(item, limit - total)
            if total > limit:
                break
    return total


def _numeric(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    number = number_in(value)
    return math.nan if number is None else float(number)


def _is_figure(value: Any) -> bool:
    return type(value) is int or (isinstance(value, Text) and number_in(value) is not None)


def _like(original: Any, changed: Any) -> Any:
    """Rule text keeps its markup when a design changes its case or its words."""
    kept = type(original) is Prose and type(changed) is str
    return Prose(changed, original.place) if kept else changed


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("*", "**", "+", "%"))
    template_class = Design

    def __init__(self, loader: BaseLoader, show: Callable[[Any], Any]) -> None:
        super().__init__(
            loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False,
            trim_blocks=True, lstrip_blocks=True, optimized=False,
            finalize=pass_context(lambda _, value: self._shown(value)),
        )  # fmt: skip
        self._show = show
        self._own: set[int] = set()  # the ids of our functions, which need no guarding
        self._imported: set[Macro] = set()
        self._results: dict[tuple[object, ...], str] = {}
        self._remembered = 0
        self.allow(limits.PIECE)
        self.fields_read: set[str] = set()  # of cards, so that unused columns can be reported
        self.columns: dict[str, str] = {}  # a column's name in designs -> its field or heading
        metered = {name: self._metered(name, self.filters[name]) for name in _METERED_FILTERS}
        self.filters = {name: self.filters[name] for name in _CHEAP_FILTERS} | metered
        self.filters["_steps"] = pass_context(lambda _, items: self._counted(items))
        self.filters["_sized"] = pass_context(lambda _, value: self._sized(value))
        self.filters["_numeric"] = _numeric
        self.globals = {name: self.globals[name] for name in ("range", "namespace", "dict")}
        self.concat = self._joined  # type: ignore[method-assign]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja copies it for each rendering, which is slow for its ChainMap."""
        return {**self.globals, **(d or {})}

    def allow(self, budget: limits.Budget) -> None:
        """Start one rendering."""
        self._budget, self._characters = budget, budget.characters
        self._steps, self._next_look, self._deadline = 0, _STEPS_A_LOOK, 0.0

    def _step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps < self._next_look:
            return
        self._next_look = self._steps + _STEPS_A_LOOK
        self._deadline = self._deadline or time.process_time() + self._budget.seconds
        if self._steps > self._budget.steps:
            raise OverBudget(f"it is over the limit of {self._budget.steps} loop steps")
        if time.process_time() > self._deadline:
            raise OverBudget(f"it is over the limit of {self._budget.seconds} seconds")

    def _need(self, characters: int) -> None:
        if characters > self._characters:
            raise OverBudget("it makes more text than the limit")

    def _sized(self, value: Any) -> Any:
        size = _size(value, self._characters)
        self._need(size)
        self._step(1 + size // 100)
        return value

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._step()
            yield item

    def _shown(self, value: Any) -> Any:
        if isinstance(value, str):
            self._need(len(value))
            self._step(len(value) >> 10)
            return self._show(value)
        if isinstance(value, float):
            return round(value, 4) if value % 1 else int(value)
        return value if isinstance(value, int) else "" if value is None else self._sized(value)

    def _joined(self, parts: Iterable[str]) -> str:
        kept, length = [], 0
        for part in parts:
            kept.append(part)
            length += len(part)
            if length > self._characters:
                self._need(length)
        self._step(length >> 6)
        return "".join(kept)

    def _metered(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        passed = hasattr(function, "jinja_pass_arg")

        def metered(*args: Any, **named: Any) -> Any:
            given = list(args)
            if isinstance(value := given[passed], Iterator):
                value = given[passed] = list(value)
            others = [*given[passed + 1 :], *named.values()]
            count = len(value) if isinstance(value, str | list | tuple | dict | range) else 1
            self._step(1 + count // 10)
            if name in ("join", "replace", "sum"):
                self._need(_size(value, self._characters) + count * _size(others, self._characters))
            if name in ("batch", "round") and any(
                isinstance(n, int) and abs(n) > 999 for n in others
            ):
                raise OverBudget(f"{name} is given a number over the limit of 999")
            if name == "join":  # items keep their markup, as they would in a loop
                given[passed] = [self._shown(item) for item in value] if not others[1:] else value
            return self._sized(_like(value, function(*given, **named)))

        metered.__dict__.update(getattr(function, "__dict__", {}))
        return metered

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree: nodes.Template = Metered().visit(super()._parse(source, name, filename))
        tree.set_environment(self)
        return tree

    def call(self, context: Context, function: Any, /, *args: Any, **named: Any) -> Any:
        self._step()
        if type(function) is not Macro and id(function) not in self._own:
            result = super().call(context, function, *args, **named)
            return self._sized(_like(getattr(function, "__self__", None), result))
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        if type(function) is not Macro:
            return function(*args, **named)
        # Ornament is drawn again for every card; an imported macro need only work it out once.
        given = (*args, *named.values())
        kinds = tuple(map(type, given))
        if function not in self._imported or not _PLAIN.issuperset(kinds):
            return function(context.eval_ctx, *args, **named)
        key = function, given, kinds, tuple(named)
        if key not in self._results:
            result = function(context.eval_ctx, *args, **named)
            self._remembered += len(result) + 200
            if self._remembered > limits.DOCUMENT.characters:
                self._results, self._remembered = {}, 0
            self._results[key] = result
        return self._results[key]

    def provide(self, values: dict[str, Any]) -> None:
        """Add to what every design can use."""
        self.globals |= values
        self._own |= {id(value) for value in values.values() if callable(value)}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if abs(left) > _LARGEST or abs(right) > (64 if operator == "**" else _LARGEST):
                raise OverBudget("it works with numbers over the limit")
        elif operator in ("+", "*") and _is_figure(left) and _is_figure(right):
            raise TypeError(f"{operator} would join or repeat these as text, not work out a sum")
        elif operator == "+":
            self._sized([left, right])
        elif operator == "*" and isinstance(times := right if type(right) is int else left, int):
            self._need(abs(times) * _size(left if times is right else right, self._characters))
        elif operator == "%" and isinstance(left, str):
            if re.search(r"%[^a-zA-Z%]*(\d{3}|\*)|%\(", left):
                raise OverBudget("it formats a number wider than the limit")
            self._sized([left, right])
        return self.binop_table[operator](left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if callable(value) and not isinstance(value, Macro | BlockReference | Undefined):
            return any(isinstance(obj, kind) and attr in m.split() for kind, m in _METHODS.items())
        return not attr.startswith("model_") and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        if isinstance(obj, Model) and attribute in obj.__dict__:
            self.fields_read.add(attribute)
            return obj.__dict__[attribute]
        if type(obj) is Macros and type(macro := getattr(obj, attribute, None)) is Macro:
            exported = vars(obj._definer(attribute)).values()
            if macro not in self._imported and Namespace not in map(type, exported):
                self._imported.update(value for value in exported if type(value) is Macro)
            return macro
        if type(obj) is Card and not hasattr(obj, attribute):
            return self._column(obj, attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if type(obj) is Card and isinstance(argument, str):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    def _column(self, card: Card, name: str) -> Any:
        """`card.hit_points` is the column `Hit Points`, and is empty where the cell is."""
        heading = self.columns.get(field_name(name))
        if heading is None:
            return self.undefined(f"no card has a column '{name}'")
        self.fields_read.add(heading)
        return card.fields.get(Text(heading)) or card.__dict__.get(heading, "")
