"""What a player already has: pieces, miniatures, and their own reminders of rules."""

from typing import Annotated, Literal, Self, get_args

from pydantic import model_validator

from pnpress._internal.base.diagnostics import Problem, quoted, suggest
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    Count,
    Model,
    Name,
    Rich,
    Words,
    fold,
    parsed,
    plural,
)

HAVE_FILE = "have.csv"
# A spreadsheet would take a cell that starts so for a formula, so ours get an apostrophe first.
FORMULA_SIGNS = ("=", "+", "-", "@")

Kind = Literal["piece", "card", "token", "template", "board", "dial", "box", "miniature", "rule"]
_SYNONYMS = {
    **dict.fromkeys(("mini", "model", "figure"), "miniature"),
    "standee": "token",
    "mat": "board",
    "reminder": "rule",
}


def kind_named(word: str) -> str:
    """Empty if the word, in the singular or plural, is no kind of belonging."""
    named = {kind: kind for kind in get_args(Kind)} | _SYNONYMS
    return next((kind for name, kind in named.items() if fold(word) in (name, plural(name))), "")


def _kind(word: str) -> str:
    if not (kind := kind_named(word)):
        hint = suggest(word, get_args(Kind), f"use {', '.join(get_args(Kind))}")
        raise Problem("bad-value", f"{quoted(word)} is not one of the choices", hint)
    return kind


class Belonging(Model):
    """One line of a player's file. Without a count, they have all that they need."""

    short = "name"
    kind: Annotated[Kind | None, parsed(_kind)] = None
    name: Name
    count: Count | None = None
    reminder: Rich = NO_PROSE
    version: Words = NO_WORDS  # of a piece as it was printed; without one, any will do

    @property
    def is_piece(self) -> bool:
        return self.kind not in ("miniature", "rule") and not self.reminder

    @property
    def is_rule(self) -> bool:
        return self.kind == "rule" or bool(self.reminder)

    @model_validator(mode="after")
    def _only_rules_have_reminders(self) -> Self:
        if self.reminder and self.kind not in (None, "rule"):
            raise Problem("bad-value", f"a {self.kind} takes no reminder", "put it on a rule's row")
        if self.is_rule and self.count is not None:
            raise Problem("bad-value", "a rule takes no count", "remove it")
        return self
