"""References: finding them in a record, and finding what they name."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar
from urllib.parse import unquote

from pnpress._internal.base.diagnostics import Place, Problem, Text, quoted
from pnpress._internal.model.fields import ANY_PIECE, Model, Prose, Ref, fold, original, texts_in
from pnpress._internal.model.formulas import number_in
from pnpress._internal.model.kinds import RECORD_KINDS, SCENARIO_PIECES
from pnpress._internal.model.markup.parts import Address, Item, Part, Reference, Words, parse
from pnpress._internal.model.markup.tokens import LINK, has_markup
from pnpress._internal.model.markup.tokens import REFERENCE as REFERENCE
from pnpress._internal.model.records import (
    BRACKETED,
    PLACEHOLDER,
    Domain,
    Record,
    Rule,
    split_pattern,
)
from pnpress._internal.model.tables import Table

R = TypeVar("R", bound=Record)

_KIND = re.compile(rf"(?i)\s*({'|'.join(RECORD_KINDS)})s?\s*:\s*(?=\S)")
_PAGE = re.compile(r"(?i)^\s*page\s*:\s*(?=\S)")


def split_kind(name: str) -> tuple[str, str]:
    """`token:Lamp` as its kind and its name."""
    match = _KIND.match(name)
    return (match[1].lower(), name[match.end() :].strip()) if match else ("", name.strip())


def without_page(name: str) -> str:
    """`page:Lamp` names what `Lamp` does, and prints its page too."""
    return _PAGE.sub("", name, count=1)


def plain_words(text: str) -> str:
    """Text without its markup, for names and searching. Words that are struck out are left out."""
    if has_markup(text):
        parts = parse(text, lambda name: False)
        live = "".join(_words_of(part) for part in parts if "s" not in part.styles)
        text = live.strip() or "".join(map(_words_of, parts))
    return " ".join(text.split())


def _words_of(part: Part) -> str:
    match part.content:
        case Words(text):
            return text
        case Reference(name, shown):
            return shown or re.sub(r"^\w+:(?=\S)", "", without_page(name))
        case Address(_, shown):
            return shown
        case Item(mark) if mark != "•":
            return f"{mark} "
    return " "


class Use(NamedTuple):
    """One reference, in prose or in a field that holds names."""

    name: str
    kinds: tuple[str, ...]
    listed: bool  # in a list that applies the rule, so any parameter is required
    passing: bool
    within: Place
    written: str
    repeat: int = 0

    @property
    def place(self) -> Place:
        return self.within.find(self.written, self.repeat)


def referring_texts(model: Model) -> list[Text]:
    """The names in a model, and its prose that opens a reference."""
    texts = [
        text
        for text in texts_in(model)
        if type(text) is Ref or "[[" in text or "[[" in original(text) or "](" in text
    ]
    if isinstance(model, Table) and model.across_table:
        texts.append(model.across_table)
    return texts


def uses_in(model: Model) -> Iterator[Use]:
    """Every reference in a model."""
    return uses_among(map(original, referring_texts(model)))


def uses_among(texts: Iterable[Text]) -> Iterator[Use]:
    for text in texts:
        if isinstance(text, Ref):
            listed = text.kinds == ("rule",) and not text.passing
            yield Use(text, text.kinds, listed, text.passing, text.place, text)
        elif isinstance(text, Prose):
            seen: Counter[str] = Counter()
            for match in REFERENCE.finditer(text):
                yield Use(match[1], (), False, False, text.place, match[0], seen[match[0]])
                seen[match[0]] += 1
            for match in LINK.finditer(text):
                if match[3]:
                    yield Use(unquote(match[3]), (), False, True, text.place, match[0])


class Index:
    """Records by name and `aka`."""

    def __init__(self, records: Iterable[Record]) -> None:
        self.by_name: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            for name in {fold(name) for name in names_of(record)}:
                self.by_name[name].append(record)

    def matches(self, name: str, kinds: tuple[str, ...] = ()) -> tuple[list[Record], str | None]:
        """One record for each kind that has the name, and the argument in brackets, if any."""
        if kinds == (ANY_PIECE,):
            kinds = SCENARIO_PIECES
        if fold(name) not in self.by_name:
            kind, name = split_kind(without_page(name))
            if kind and kinds and kind not in kinds:
                return [], None
            kinds = (kind,) if kind else kinds
        if found := self._named(name, kinds):
            return found, None
        if bracketed := BRACKETED.fullmatch(" ".join(name.split())):
            found = self._named(bracketed[1], kinds)
            rules: list[Record] = [rule for rule in found if isinstance(rule, Rule)]
            return rules or found, bracketed[2].strip()
        return [], None

    def _named(self, name: str, kinds: tuple[str, ...]) -> list[Record]:
        first: dict[str, Record] = {}
        for record in self.by_name.get(fold(name), ()):
            if not kinds or record.kind in kinds:
                first.setdefault(record.kind, record)
        found = list(first.values())
        return [record for record in found if not record.gives_way] or found

    def find(self, name: str, kinds: tuple[str, ...] = ()) -> Record | None:
        """The one record that a name means. None if it is unknown or ambiguous."""
        found, _ = self.matches(name, kinds or getattr(name, "kinds", ()))
        return found[0] if len(found) == 1 else None

    def get(self, model: type[R], name: str | None) -> R | None:
        """As `find`, among the records of one kind."""
        record = self.find(name, (model.kind,)) if name else None
        return record if isinstance(record, model) else None

    def names(self, kinds: tuple[str, ...] = ()) -> list[str]:
        if kinds == (ANY_PIECE,):
            kinds = SCENARIO_PIECES
        records = (record for group in self.by_name.values() for record in group)
        return [n for r in records if not kinds or r.kind in kinds for n in names_of(r)]


def names_of(record: Record) -> list[str]:
    """The names that references may use. A rule's are without their parameter."""
    if isinstance(record, Rule):
        return [split_pattern(name)[0] for name in (record.name, *record.aka)]
    return [record.name, *record.aka]


def arguments(rule: Rule, argument: str) -> dict[str, str]:
    """Read `3 to Fire` against `X to Y`. Raises Problem."""
    values = _split_argument(rule, argument)
    for letter, value in values.items():
        _check_argument(value, letter, rule)
    return values


def given_arguments(rule: Rule, argument: str) -> dict[str, str]:
    """As `arguments`, but a letter may stand for itself, and is left out: `X to Fire`."""
    values = {k: value for k, value in _split_argument(rule, argument).items() if value != k}
    for letter, value in values.items():
        _check_argument(value, letter, rule)
    return values


def _split_argument(rule: Rule, argument: str) -> dict[str, str]:
    if fold(argument) == fold(rule.pattern):
        return {}
    letters = PLACEHOLDER.findall(rule.pattern)
    pattern = "(.+?)".join(re.escape(part) for part in PLACEHOLDER.split(rule.pattern))
    match = re.fullmatch(pattern, argument, re.IGNORECASE) if len(argument) < 200 else None
    if not match:
        raise Problem(
            "bad-value", f"{quoted(argument)} does not fit {quoted(rule.name)}", "follow that form"
        )
    return dict(zip(letters, match.groups(), strict=True))


def _check_argument(value: str, letter: str, rule: Rule) -> None:
    """Where the domain is a list, the value is one of its choices, or several with commas."""
    domain: Domain = rule.parameter.get(letter, rule.parameter.get("", "text"))
    if domain == "number" and number_in(value) is None:
        message = f"{quoted(rule.name)} takes a number, not {quoted(value)}"
        raise Problem("bad-value", message, "give one")
    if isinstance(domain, tuple):
        allowed = set(map(fold, domain))
        if fold(value) not in allowed and not allowed.issuperset(map(fold, value.split(","))):
            message = f"{quoted(rule.name)} does not take {quoted(value)}"
            raise Problem("bad-value", message, f"use {', '.join(domain)}")
