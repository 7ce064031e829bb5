"""Files of macros: one that replaces another takes from it whatever it does not define."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from jinja2 import Template
from jinja2.environment import TemplateModule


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
    replaces: str | None = None  # the name that loads the design which this one hides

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
