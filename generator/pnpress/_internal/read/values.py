"""Named values: `[[=lamp-reach]]` is replaced before any field is read."""

import re
from typing import Any

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Text, fault, quoted, suggest
from pnpress._internal.model.fields import Emphasised, Map, fold, place_of
from pnpress._internal.read.reading import Reading

_VALUE = re.compile(r"(?<!\\)\[\[\s*=\s*([^\[\]]*?)\s*\]\]")
_IN_A_PACK = "define it under values in pack.yaml, or on a workbook's pack sheet"
_IN_A_LONE_FILE = "type the value itself there, without the double brackets"


class Values:
    """A pack's named values. One may refer to another, so each is resolved when first used."""

    def __init__(self, given: object, reading: Reading, is_lone: bool = False) -> None:
        pairs = given.items() if isinstance(given, dict) else ()
        self.written = {fold(name): value for name, value in pairs if isinstance(value, str)}
        self.reading = reading
        self.remedy = _IN_A_LONE_FILE if is_lone else _IN_A_PACK
        self.resolved: dict[str, str | None] = {}
        self.open: list[str] = []  # the names being resolved, outermost first
        self.characters = 0  # filled in so far, in the whole pack
        self.failed: set[str] = set()  # texts left unfilled, which need no second message

    def fill(self, node: Any) -> Any:
        """A raw record, or any part of one, with its values filled in."""
        if isinstance(node, Emphasised):
            words, marked = (self.fill(Text(text, node.place)) for text in (node, node.marked))
            return Emphasised.of(words, marked, node.place)
        if isinstance(node, str):
            return self._fill_text(node) if "[[" in node else node
        if isinstance(node, Map):
            return Map({key: self.fill(value) for key, value in node.items()}, node.place)
        return [self.fill(item) for item in node] if isinstance(node, list) else node

    def _fill_text(self, text: str) -> Text:
        place = place_of(text)
        length, whole = len(_VALUE.sub("", text)), True

        def replace(match: re.Match[str]) -> str:
            nonlocal length, whole
            value = self._value(match, text)
            whole = whole and value is not None
            length += len(value or "")
            self.characters += len(value or "")
            if self.characters > limits.EXPANDED_TEXT:
                most = limits.EXPANDED_TEXT
                message = f"by here, named values add up to more than the limit of {most} letters"
                raise fault("limit", place, message, "use shorter values")
            if length > limits.TEXT_LENGTH:
                message = f"with its values, this is over the limit of {limits.TEXT_LENGTH} letters"
                raise fault("limit", place, message, "use shorter values")
            return "?" if value is None else value

        filled = Text(_VALUE.sub(replace, text), place)
        self.reading.unfilled[place, filled] = Text(text, place)
        if not whole:
            self.failed.add(filled)
        return filled

    def _value(self, match: re.Match[str], text: str) -> str | None:
        """What one `[[=name]]` in `text` stands for. None if that is reported as a fault."""
        name, place = fold(match[1]), place_of(text)
        if name not in self.written:
            hint = suggest(name, self.written, self.remedy)
            message = f"there is no value {quoted(match[1])}"
            self.reading.report("unknown-reference", place.find(match[0]), message, hint)
            return None
        if name in self.open or len(self.open) > limits.NESTING:
            start = self.open.index(name) if name in self.open else 0
            message = f"values refer to each other: {' -> '.join([*self.open[start:], name])}"
            self.reading.report("cycle", place.find(match[0]), message, "write one of them out")
            return None
        if name not in self.resolved:
            self.open.append(name)
            value = self._fill_text(self.written[name])
            self.open.pop()
            self.resolved[name] = None if value in self.failed else value
        return self.resolved[name]
