"""The set-up checklist: a scenario's own steps, then those of rules, gadgets and events."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Prose, fold, slug
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.names import uses_among
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Event, Gadget, Record, Rule
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.needs import Need

_SET_UP = "Set-up"  # a label, which a pack may translate
_BEFORE_PLAY = {"setup", "settingup", "deployment", "prologue", "beforethegame"}
_MARKER = re.compile(r"\d{1,3}\. |- ")


@dataclass(frozen=True)
class Step:
    """One thing to do before play, and the pieces that it takes."""

    source: Record
    text: Prose
    pieces: list[Need]
    is_idle: bool = False  # it is about pieces, and these casts call for none of them


@dataclass(frozen=True)
class Checklist:
    """All that is done before one scenario."""

    pieces: list[Need]  # that the scenario lists, in the numbers that this game takes
    steps: list[Step]
    sections: list[Text]  # the headings of the scenario's sections that became steps


def checklist(scenario: Scenario | None, needs: Mapping[str, Need], game: Game) -> Checklist:
    sections: list[Text] = []
    steps: list[Step] = []
    ready: list[Need] = []
    if scenario:
        sections = [heading for heading in scenario.sections if _is_before_play(heading, game)]
        lines = (line for heading in sections for line in _lines(scenario.sections[heading]))
        steps = [Step(scenario, line, []) for line in lines]
        ready = _in_kit(_pieces(scenario.pieces, game), needs)
    for kind in (Rule, Gadget, Event):
        for record in (*game.system.core_rules, *game.records):
            if isinstance(record, kind) and record.key in needs:
                steps += _step(record, needs, ready, game)
    return Checklist(ready, steps, sections)


def _is_before_play(words: str, game: Game) -> bool:
    translations = (
        own for label, own in game.header.labels.items() if fold(label) == fold(_SET_UP)
    )
    return slug(words).replace("-", "") in _BEFORE_PLAY or fold(words) in map(fold, translations)


def _lines(text: Prose) -> list[Prose]:
    """Each paragraph or list item. A list within a step, or any HTML, is not taken apart."""
    if "</" in text:
        return [text]
    steps: list[str] = []
    has_sublist = False
    for line in filter(None, map(str.strip, text.splitlines())):
        if line.startswith("- ") and has_sublist:
            steps[-1] += f"\n{line}"
        else:
            has_sublist = not line.startswith("- ")
            steps.append(line[marker.end() :] if (marker := _MARKER.match(line)) else line)
    return [Prose(step, text.place) for step in steps]


def _step(
    record: Rule | Gadget | Event, needs: Mapping[str, Need], ready: list[Need], game: Game
) -> Iterator[Step]:
    """Its step, if it has one. Pieces that are `ready` from the start are not counted again."""
    text = record.setup
    if not text and isinstance(record, Event) and _is_before_play(record.timing, game):
        text = record.text
    if not text:
        return
    asked = _pieces(record.needs, game)
    named = _pieces((use.name for use in uses_among([text])), game)
    tokens = [piece for piece in named if RECORD_KINDS[piece.kind].piece != "card"]
    pieces = _in_kit([*asked, *tokens], needs)
    counted = [need for need in pieces if need.counted and need not in ready]
    yield Step(record, text, counted, bool(asked) and not pieces)


def _pieces(names: Iterable[str], game: Game) -> list[Record]:
    records = filter(None, map(game.index.find, names))
    return [record for record in records if RECORD_KINDS[record.kind].piece]


def _in_kit(records: Iterable[Record], needs: Mapping[str, Need]) -> list[Need]:
    return [needs[key] for key in dict.fromkeys(record.key for record in records) if key in needs]
