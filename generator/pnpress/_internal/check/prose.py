"""Unmarked prose: names that are almost right, and numbers that will go stale."""

import re
from collections.abc import Iterable, Iterator

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.check.accept import subject_of
from pnpress._internal.check.near import NearNames
from pnpress._internal.model.fields import Model, Prose, StandIn, texts_in
from pnpress._internal.model.names import REFERENCE, names_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Ruling
from pnpress._internal.read.formats.grids import cell_name

_TYPED = re.compile(
    r"(?i)\b(?:pages?|pp?\.|pg\.?|tables?) ?\d+\b(?![\"″'′%+]|[dD]\d| ?(?:in|ft|x)\b)"
)
_DIGIT = re.compile("[0-9]")
_OF_ANOTHER_BOOK = re.compile(r"(?i)[^.]{0,40}\b(?:rule ?book|core rules|base game|main rules)")
_AS_TYPED = "otherwise it prints as you typed it"


def unmarked_prose(game: Game) -> Iterator[Diagnostic]:
    if game.is_an_army:  # an army list quotes its publisher's words
        return
    named = [r for r in (*game.system.core_rules, *game.records) if not isinstance(r, Ruling)]
    near = NearNames(
        name for record in named for name in names_of(record) if type(name) is not StandIn
    )
    holders: list[Model] = [game.header, *game.records]
    for holder in holders:
        subject = subject_of(holder)
        # A ruling's account of what is unclear, and the credits, quote other people's words.
        quotation = holder.unclear if type(holder) is Ruling else game.header.credits
        # By identity: a cell that prints may have the same words as one that does not.
        withheld = set(map(id, texts_in(holder.withheld))) if type(holder) is Card else ()
        for text in texts_in(holder):
            if type(text) is not Prose or text is quotation or id(text) in withheld:
                continue
            plain = REFERENCE.sub(".", text) if "[[" in text else text
            yield from _near_misses(text, near.search(plain), game, subject)
            if _DIGIT.search(plain):
                yield from _typed_numbers(text, plain, game, subject)


def _near_misses(
    text: Prose, found: Iterable[tuple[str, str]], game: Game, subject: str
) -> Iterator[Diagnostic]:
    seen: list[str] = []
    for phrase, name in found:
        message = f"{quoted(phrase)} is almost the name {quoted(name)}"
        hint = f"did you mean [[{name}]]? If not, accept this finding"
        if game.loose:
            hint = f"if you mean {quoted(name)}, correct {_where(text)}; {_AS_TYPED}"
        yield finding(
            "near-miss", text.place.find(phrase, seen.count(phrase)), message, hint, subject
        )
        seen.append(phrase)


def _typed_numbers(text: Prose, plain: str, game: Game, subject: str) -> Iterator[Diagnostic]:
    for match in _TYPED.finditer(plain):
        if not _OF_ANOTHER_BOOK.match(plain, match.end()) and not game.index.find(match[0]):
            message = f"{quoted(match[0])} is a typed number, which will go stale"
            hint = "refer to the thing by name, as [[Name]]: the booklet links it"
            if game.loose:
                hint = f"in {_where(text)}, give the name of what is there; {_AS_TYPED}"
            yield finding("typed-number", text.place.find(match[0]), message, hint, subject)


def _where(text: Prose) -> str:
    return cell_name(text.place) or "this text"
