"""Jinja for designs that may come from a stranger: no methods, and bounded time and memory."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from functools import cache
from typing import Any, NamedTuple

from jinja2 import BaseLoader, StrictUndefined, Undefined, nodes, pass_context
from jinja2.exceptions import SecurityError
from jinja2.runtime import BlockReference, Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import Markup

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Prose, fold, key_in, original
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.pictures import FRAMING
from pnpress._internal.render.jinja import deferred
from pnpress._internal.render.jinja.compiled import COMPILED
from pnpress._internal.render.jinja.framed import FramedArt, with_framing
from pnpress._internal.render.jinja.helpers import Helpers
from pnpress._internal.render.jinja.macros import Design, Macros
from pnpress._internal.render.jinja.metering import Metered
from pnpress._internal.render.jinja.sources import Macro, derived, joined
from pnpress._internal.render.jinja.stopwatch import Stopwatch
from pnpress._internal.render.jinja.views import MISSING, CardFields, FieldRead, View, subject_of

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
}
# Values that can be a key for a macro's result. An author's text can't: it has its own source.
_PLAIN = frozenset((str, Markup, int, float, bool, type(None)))
_STEPS_A_LOOK = 200  # between looks at the budget and the clock
_SHORT = 1000  # characters; printing fewer is charged when the output is joined
_CHARACTERS_A_STEP = 20  # of finished markup, which has yet to be parsed
_LARGEST = 1e15


Input = FieldRead | str  # a field that a design read, or a label that it asked for


class Output(NamedTuple):
    """Of one run of a design."""

    markup: str
    inputs: tuple[Input, ...]


class OverBudget(SecurityError):
    """A design has passed one of the limits."""


def _size(value: Any, limit: int) -> int:
    """Characters and items within a value, counted no further than `limit`."""
    if isinstance(value, str):
        return len(value) + 1
    if isinstance(value, dict):
        return len(value) + _size([*value, *value.values()], limit)
    total = 1
    if isinstance(value, (list, tuple)):
        for item in value:
            total += len(item) + 1 if isinstance(item, str) else _size(item, limit - total)
            if total > limit:
                break
    return total


def _numeric(value: Any) -> Any:
    """Text as the number in it, for comparing. Other words are equal to no number."""
    if not isinstance(value, str):
        return value
    number = number_in(value)
    return math.nan if number is None else float(number)


def _is_number(value: Any) -> bool:
    return type(value) is int or (isinstance(value, Text) and number_in(value) is not None)


def _changed(original: Any, result: Any) -> Any:
    """Text keeps its source, and rule text its markup, when a design changes its words."""
    if type(original) is Prose and type(result) is str:
        return Prose(result, original.place)
    return derived(result, original if type(original) is list else (original,))


def _up_to_cover(parts: Iterable[str]) -> Iterator[str]:
    """A document's markup, closed after its first whole page, so that the rest is never run."""
    for part in parts:
        before, end, _ = part.partition("</page>")
        if end:
            yield f"{before}{end}</document>"
            return
        yield part


class Sandbox(ImmutableSandboxedEnvironment):
    """Runs designs one at a time, each within a budget."""

    intercepted_binops = frozenset(("*", "**", "+", "%"))
    template_class = Design

    def __init__(self, loader: BaseLoader, helpers: Helpers) -> None:
        super().__init__(
            loader=loader, autoescape=True, undefined=StrictUndefined, auto_reload=False,
            trim_blocks=True, lstrip_blocks=True, optimized=False, bytecode_cache=COMPILED,
            finalize=self._shown,
        )  # fmt: skip
        self._show, self._label = helpers.show, helpers.label
        self._decks = helpers.decks
        self._own: set[int] = set()  # the ids of our functions, which need no guarding
        self._imported: set[Macro] = set()
        self._results: dict[tuple[object, ...], Output] = {}  # of macros
        self._remembered = 0
        self._stopwatch = Stopwatch()
        self._design = cache(self.get_template)  # Jinja's own cache takes a lock
        self._start(limits.PIECE)
        metered = {name: self._metered(name, self.filters[name]) for name in _METERED_FILTERS}
        self.filters = {name: self.filters[name] for name in _CHEAP_FILTERS} | metered
        self.filters["_steps"] = pass_context(lambda _, items: self._counted(items))
        self.filters["_sized"] = pass_context(lambda _, value: self._sized(value))
        self.filters["_numeric"] = _numeric
        self.filters["_original"] = original
        self.filters[deferred.FILTER] = deferred.stand_in
        self.globals = {name: self.globals[name] for name in ("range", "namespace", "dict")}
        self.concat = self._joined  # type: ignore[method-assign]
        self.filters |= helpers.filters()
        self.tests["short"] = lambda text: len(text) <= 12
        functions = helpers.functions()
        self._drawing_of = functions["drawing_of"]
        noted = {
            "_": self._noted_label,
            "arranged": self._noted_columns,
            "drawing_of": self._noted_drawing,
        }
        self.provide(functions | noted)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict: Jinja copies it for each rendering, which is slow for its ChainMap."""
        return {**self.globals, **(d or {})}

    def run(
        self,
        design: str,
        given: Mapping[str, Any],
        budget: limits.Budget,
        only_cover: bool = False,
        tick: Callable[[], None] | None = None,
    ) -> Output:
        """`tick` is called now and then, as a sign of life."""
        self._start(budget, tick)
        if only_cover:
            markup = self._joined(_up_to_cover(self._design(design).generate(given)))
        else:
            markup = self._design(design).render(given)
        self._steps += len(markup) // _CHARACTERS_A_STEP
        if markup.count("<") > limits.PARTS:
            raise OverBudget(f"it makes more than the limit of {limits.PARTS:,} tags")
        if self._has_framed_art:
            markup, shown = with_framing(markup)
            self._inputs += [FieldRead(each.place, name) for each in shown for name in FRAMING]
        return Output(markup, tuple(self._inputs))

    @property
    def cost(self) -> limits.Cost:
        """Of the run that has just ended, whether or not it ended well."""
        return limits.Cost(self._steps, 0, round(1000 * self._stopwatch.seconds()))

    def _noted_label(self, words: str, /, **values: object) -> Markup:
        self._inputs.append(fold(words))
        return self._label(words, **values)

    def _noted_columns(self, card: View, *space: float) -> dict[str, Any]:
        """Asking for a card's arrangement is a look at all of its columns."""
        arrangement = self._decks.arranged(subject_of(card), *space)
        self._inputs.append(FieldRead(card.subject.origin, "fields"))
        return arrangement

    def _noted_drawing(self, record: View, side: float, has_key: bool = True) -> Any:
        """Asking for a map's or a diagram's drawing is a look at its fields."""
        drawing = self._drawing_of(record, side, has_key)
        self._inputs += [FieldRead(*read) for read in drawing.subject.reads]
        return drawing

    def _start(self, budget: limits.Budget, tick: Callable[[], None] | None = None) -> None:
        self._tick = tick
        self._inputs: list[Input] = []
        self._has_framed_art = False  # whether the design has looked at any
        self._budget, self._characters = budget, budget.characters
        self._steps, self._next_look = 0, _STEPS_A_LOOK
        self._stopwatch.start()

    def _step(self, steps: int = 1) -> None:
        self._steps += steps
        if self._steps < self._next_look:
            return
        self._next_look = self._steps + _STEPS_A_LOOK
        if self._steps > self._budget.steps:
            raise OverBudget(f"it is over the limit of {self._budget.steps} loop steps")
        if self._stopwatch.seconds() > self._budget.seconds:
            raise OverBudget(f"it is over the limit of {self._budget.seconds} seconds")
        if self._tick:
            self._tick()

    def _need(self, characters: int) -> None:
        """Called before that much text is made."""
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

    @pass_context  # so that Jinja never runs it while compiling, when there is no budget
    def _shown(self, context: Context | None, value: Any) -> Any:
        """What `{{ value }}` prints, before it is escaped."""
        if isinstance(value, str):
            if len(value) > _SHORT:
                self._need(len(value))
                self._step(len(value) >> 10)
            return self._show(value) if isinstance(value, Text) else value
        if isinstance(value, float):
            return round(value, 4) if value % 1 else int(value)
        return value if isinstance(value, int) else "" if value is None else self._sized(value)

    def _joined(self, parts: Iterable[str]) -> str:
        """A macro's parts are already in memory. A whole design's are counted as they come."""
        kept = parts if isinstance(parts, list) else list(self._while_affordable(parts))
        length = sum(map(len, kept))
        self._need(length)
        self._step(length >> 6)
        return joined(kept)

    def _while_affordable(self, parts: Iterable[str]) -> Iterator[str]:
        length = 0
        for part in parts:
            length += len(part)
            if length > self._characters:
                self._need(length)
            yield part

    def _metered(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """One of Jinja's filters, charged to the budget."""
        passed = int(hasattr(function, "jinja_pass_arg"))  # arguments before the value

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
                given[passed] = (
                    [self._shown(None, item) for item in value] if not others[1:] else value
                )
            return self._sized(_changed(given[passed], function(*given, **named)))

        metered.__dict__.update(getattr(function, "__dict__", {}))
        return metered

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        tree: nodes.Template = Metered().visit(super()._parse(source, name, filename))
        return tree

    def call(self, context: Context, function: Any, /, *args: Any, **named: Any) -> Any:
        self._step()
        if type(function) is not Macro and id(function) not in self._own:
            result = super().call(context, function, *args, **named)
            return self._sized(_changed(getattr(function, "__self__", None), result))
        named.pop("_loop_vars", None)
        named.pop("_block_vars", None)
        if type(function) is not Macro:
            return function(*args, **named)
        return self._call_macro(context, function, args, named)

    def _call_macro(
        self, context: Context, function: Macro, args: tuple[Any, ...], named: dict[str, Any]
    ) -> str:
        """Ornament is drawn again for every card; an imported macro need only work it out once."""
        given = (*args, *named.values())
        kinds = tuple(map(type, given))
        if function not in self._imported or not _PLAIN.issuperset(kinds):
            return function(context.eval_ctx, *args, **named)
        key = function, given, kinds, tuple(named)
        if known := self._results.get(key):
            self._inputs += known.inputs
            return known.markup
        before = len(self._inputs)
        markup = function(context.eval_ctx, *args, **named)
        inputs = tuple(dict.fromkeys(self._inputs[before:]))
        self._remembered += len(markup) + 200 + 50 * len(inputs)
        if self._remembered > limits.DOCUMENT.characters:
            self._results, self._remembered = {}, 0
        self._results[key] = Output(markup, inputs)
        return markup

    def provide(self, values: dict[str, Any]) -> None:
        """Add to what every design can use."""
        self.globals |= values
        self._own |= {id(value) for value in values.values() if callable(value)}

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            if abs(left) > _LARGEST or abs(right) > (64 if operator == "**" else _LARGEST):
                raise OverBudget("it works with numbers over the limit")
            return self.binop_table[operator](left, right)
        if operator in ("+", "*") and _is_number(left) and _is_number(right):
            raise TypeError(f"{operator} would join or repeat these as text, not work out a sum")
        if operator == "+":
            self._sized([left, right])
        elif operator == "*" and isinstance(times := right if type(right) is int else left, int):
            each = left if times is right else right
            size = len(each) if isinstance(each, str) else _size(each, self._characters)
            self._need(abs(times) * size)
        elif operator == "%" and isinstance(left, str):
            if re.search(r"%[^a-zA-Z%]*(\d{3}|\*)|%\(", left):
                raise OverBudget("it formats a number wider than the limit")
            self._sized([left, right])
        return derived(self.binop_table[operator](left, right), (left, right))

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if callable(value) and not isinstance(value, Macro | BlockReference | Undefined):
            return any(isinstance(obj, kind) and attr in m.split() for kind, m in _METHODS.items())
        # Text has attributes of ours, which say where it is from.
        return not isinstance(obj, str) and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) in (dict, CardFields) and (key := key_in(obj, attribute)) in obj:
            return obj[key]
        if type(obj) is CardFields:
            obj = obj.holder_of(attribute) or obj
        if isinstance(obj, View):
            return self._field(obj, attribute)
        if type(obj) is Macros and type(macro := getattr(obj, attribute, None)) is Macro:
            exported = vars(obj._definer(attribute)).values()
            if macro not in self._imported and Namespace not in map(type, exported):
                self._imported.update(value for value in exported if type(value) is Macro)
            return macro
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            argument = key_in(obj, argument)
        if type(obj) is CardFields:
            obj = obj.holder_of(argument) or obj
        if isinstance(obj, View):
            return self._field(obj, str(argument))
        return derived(super().getitem(obj, argument), (obj,))

    def _field(self, seen: View, name: str) -> Any:
        value, read = seen.get(name)
        if value is MISSING:
            return self.undefined(seen.lacks(name))
        if read:
            self._inputs.append(read)
        if type(value) is FramedArt:
            self._has_framed_art = True
        return value
