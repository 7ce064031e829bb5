"""Files of macros: one that replaces another takes from it whatever it does not define."""

from collections.abc import Callable, Mapping, MutableMapping
from functools import cache
from types import CodeType
from typing import Any

from jinja2 import Environment, Template
from jinja2.environment import TemplateModule

from pnpress._internal.render.jinja.sources import RUNTIME


class Macros(TemplateModule):
    """So a stored pack's replacement still works when a release adds a macro to the original."""

    _replaced: Callable[[], "Macros | None"]

    def _definer(self, name: str) -> "Macros | None":
        if name in vars(self):
            return self
        return (replaced := self._replaced()) and replaced._definer(name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not (definer := self._definer(name)):
            raise AttributeError(name)
        return vars(definer)[name]


class Design(Template):
    """A compiled design, whose output keeps its sources."""

    replaces: str | None = None  # the name that loads the design which this one hides

    @classmethod
    def from_code(
        cls,
        environment: Environment,
        code: CodeType,
        globals: MutableMapping[str, Any],
        uptodate: Callable[[], bool] | None = None,
    ) -> Template:
        design = super().from_code(environment, code, globals, uptodate)
        design.root_render_func.__globals__.update(RUNTIME)
        return design

    def make_module(
        self,
        vars: dict[str, Any] | None = None,
        shared: bool = False,
        locals: Mapping[str, Any] | None = None,
    ) -> Macros:
        def replaced() -> Any:
            if not self.replaces:
                return None
            design = self.environment.get_template(self.replaces)
            return design.make_module(vars, shared, locals) if vars else design.module

        macros = Macros(self, self.new_context(vars, shared, locals))
        macros._replaced = cache(replaced)  # few are ever needed, and compiling one is slow
        return macros
