"""One walk over every text of a game. A new field or kind is translated unless it is named here."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.editions import with_fields
from pnpress._internal.model.fields import Model, Ref, StandIn, fold
from pnpress._internal.model.names import REFERENCE, plain_words
from pnpress._internal.model.pack import Header
from pnpress._internal.model.records import Record
from pnpress._internal.read.recognise import cells

M = TypeVar("M", bound=Model)

PACK = "pack"
STEP = ": "  # between the parts of a passage's `where`

# Fields that only steer, or that name things and never print.
_STEERING = (
    "origin", "format", "language", "theme", "extends", "aka", "accept", "design", "print", "fonts",
    "colours", "icons", "derived", "include", "decks", "only_with", "for_each", "focus", "zoom",
    "layout", "illustrations", "kind", "ground", "at", "start", "to", "facing", "toward",
    "card_size", "outline", "holds",
)  # fmt: skip
# Fields that a column such as `Art (fr)` may replace, but that no translator is asked for.
_AS_THEY_ARE = (
    "art", "back_art", "front_art", "picture", "source", "icon", "colour", "number", "author",
    "version",
)  # fmt: skip
_FIXED_KEYS = ("labels", "values")  # of the header's mappings
_LABELS = ("name", "stats", "attack", "fields")  # where a single letter is a word
_KEYWORDS = {"deck": ("true", "false", "yes", "no"), "between": ("edge",)}
_ICON = re.compile(r":[A-Za-z][\w-]*:|\{[^{}]*\.\w+\}|\{[a-z]+\}|</?\w+ ?/?>|%[nN]|\\n")
_WORD = re.compile(r"(?<![^\W_])[^\W\d_]{2}|[\u2e80-\ud7ff]")  # not in `25mm` or `2D6`
_LONGEST_STEP = 40


class Passage(NamedTuple):
    """A text, and where it stands in words that outlast an edit: `rule: Fearsome: text`."""

    where: str
    text: Text
    is_label: bool = False  # a name or a heading
    is_literal: bool = False  # a file's name or the like, whose meaning is in its letters

    def needs_translating(self, written: str) -> bool:
        """`written` is its text before any named values were filled in."""
        if self.is_literal or isinstance(self.text, Ref) or cells.is_picture(written):
            return False
        words = _ICON.sub(" ", REFERENCE.sub(lambda match: match[2] or " ", written))
        is_a_letter = self.is_label and any(map(str.isalpha, words))
        return is_a_letter or bool(_WORD.search(words))


Change = Callable[[Passage], Text]
Clash = Callable[[Text, Text], None]  # is told of a key, and of the changed key that is taken


def reworded(model: M, change: Change, clash: Clash = lambda key, taken: None) -> M:
    """The header or a record, with each passage as `change` gives it."""
    where = f"{model.kind}{STEP}{_step(model.name)}" if isinstance(model, Record) else PACK
    return _Walk(change, clash).model(model, where)


def passages_in(model: Model) -> Iterator[Passage]:
    found: list[Passage] = []

    def note(passage: Passage) -> Text:
        found.append(passage)
        return passage.text

    reworded(model, note)
    return iter(found)


def _step(name: str) -> str:
    return plain_words(name)[:_LONGEST_STEP].strip()


class _Walk(NamedTuple):
    change: Change
    clash: Clash

    def model(self, model: M, where: str) -> M:
        changed = {}
        for name in type(model).model_fields:
            if name in _STEERING or not (value := getattr(model, name)):
                continue
            own = f"{where}{STEP}{name.replace('_', ' ')}"
            if isinstance(model, Header) and name in _FIXED_KEYS:
                changed[name] = {
                    k: self.value(v, f"{own}{STEP}{k}", name) for k, v in value.items()
                }
            else:
                changed[name] = self.value(value, where if name == "blocks" else own, name)
        return with_fields(model, changed)

    def value(self, value: Any, where: str, field: str) -> Any:
        if isinstance(value, Text):
            return self._text(value, where, field, field in _LABELS)
        if isinstance(value, Model):
            return self.model(value, where)
        if isinstance(value, dict):
            return self._mapping(value, where, field)
        if type(value) is tuple:
            return tuple(
                self.value(item, f"{where}{STEP}{_name_of(item) or number}", field)
                for number, item in enumerate(value, 1)
            )
        return value

    def _text(self, text: Text, where: str, field: str, is_label: bool) -> Text:
        if not text or isinstance(text, StandIn) or fold(text) in _KEYWORDS.get(field, ()):
            return text
        # A column that no design of ours prints is translated if it can be, but is not asked for.
        return self.change(Passage(where, text, is_label, field in (*_AS_THEY_ARE, "withheld")))

    def _mapping(self, mapping: dict[Any, Any], where: str, field: str) -> dict[Any, Any]:
        changed: dict[Any, Any] = {}
        for key, value in mapping.items():
            own, new = f"{where}{STEP}{_step(key)}", key
            if isinstance(key, Text) and field != "withheld":
                new = self._text(key, f"{own} (heading)", field, is_label=True)
            if new != key and (new in changed or new in mapping):  # one value would be lost
                self.clash(key, new)
                new = key
            changed[new] = self.value(value, own, field if field == "withheld" else "")
        return changed


def _name_of(item: object) -> str:
    """What tells an item of a list from the others, however they are reordered."""
    if not isinstance(item, Model):
        return ""
    return _step(getattr(item, "name", None) or getattr(item, "title", None) or "")
