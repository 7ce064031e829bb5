"""Block markup stands where it can print, and places only what there is."""

import re
from collections.abc import Iterator

from pnpress._internal.base.diagnostics import BuildError, Diagnostic, Text, finding, quoted
from pnpress._internal.check.accept import HEADER, subject_of
from pnpress._internal.model.blocks import Block, walk
from pnpress._internal.model.fields import Model, Prose, texts_in
from pnpress._internal.model.markup.blocks import has_blocks, parse_blocks
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game, Header
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Rule
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.tables import Table

_BREAKS = ("page", "column", "columns")
_ONLY_IN_CHAPTERS = (*_BREAKS, "record", "map")
# What is left in a chapter's words that was surely meant as markup, and what to write instead.
_RAW = {
    r"!\[[^\[\]\n]{0,200}\]\(|!\[\[": "move it out of the heading, cell or caption",
    r"\{\{\w+|\}\}|\{(?:width|height|position)\b": "remove it; docs/books.md lists the marks",
    r"\[\^[\w-]{1,20}\]": "a footnote is not moved: put its words in the text, or in a box",
    r"\|[ :]{0,9}-{3}": "give a table's line of dashes as many cells as its headings have",
    r"\]\((?!https?:|mailto:|[^\s()]{0,200}#)": "link to a heading, like [words](#moving), or to https://",
    r"(?i)<(?:img|table|iframe|style)\b": "write it in Markdown",
}


def record_texts(game: Game) -> Iterator[Diagnostic]:
    """Headings, boxes and tables print anywhere, if only as lines. The rest need a page."""
    holders: list[Model] = [game.header, *game.records]
    own = {id(block.text) for block in game.blocks}
    for holder in holders:
        for text in texts_in(holder):
            if type(text) is Prose and id(text) not in own and has_blocks(text):
                yield from _misplaced(text, holder, game)


def _misplaced(text: Text, holder: Model, game: Game) -> Iterator[Diagnostic]:
    is_on_a_page = any(text is each for each in _set_as_blocks(holder, game))
    try:
        blocks = [Block.model_validate(raw) for raw in parse_blocks(text, is_chapter=False)]
    except BuildError as error:  # it prints as lines
        [found] = error.diagnostics
        yield finding("block-markup", text.place, found.message, found.hint, subject_of(holder))
        return
    for block in walk(blocks):
        if block.kind in _ONLY_IN_CHAPTERS:
            what = "a break" if block.kind in _BREAKS else f"placing {quoted(block.record)}"
            message, hint = f"{what} works only in a chapter", "move it to a file in chapters/"
            place = text.place.find("\\" if block.kind in _BREAKS else "![[")
        elif block.kind == "picture" and not is_on_a_page:
            message = f"the picture {quoted(block.source)} can't print within this text"
            hint = "name it as the art, or move it to a chapter"
            if isinstance(holder, Rule):
                hint = "give the rule a reminder, for the cards that have it"
            place = text.place.find(block.source)
        else:
            continue
        yield finding("block-markup", place, message, hint, subject_of(holder))


def _set_as_blocks(holder: Model, game: Game) -> list[Text]:
    """The texts that print only on pages, and as blocks."""
    if isinstance(holder, Header):
        return [holder.intro, holder.credits, *(chapter.text for chapter in holder.chapters)]
    if isinstance(holder, Scenario):
        return [holder.text, *holder.sections.values(), *holder.overrides.values()]
    if isinstance(holder, Rule):
        return [holder.text] if holder.reminder or not _is_on_cards(holder, game) else []
    if isinstance(holder, Table):
        return [] if holder.card else [holder.text]
    return []


def _is_on_cards(rule: Rule, game: Game) -> bool:
    figures = (record for record in game.records if isinstance(record, Figure))
    uses = (use for figure in figures for use in uses_in(figure) if use.listed)
    return any(game.index.find(use.name, use.kinds) is rule for use in uses)


def placements(game: Game) -> Iterator[Diagnostic]:
    """A chapter places what can stand in it, and breaks only its own flow."""
    for block in game.blocks:
        for inner in block.blocks:
            if inner.kind in _BREAKS:
                message = "a break has no effect within a list or a box"
                yield finding("block-markup", inner.place, message, "close that first", HEADER)
        if not (record := game.index.find(block.record) if block.record else None):
            continue
        if block.kind == "map" and not (isinstance(record, Scenario) and record.map):
            message = f"the {record.kind} {quoted(record.name)} has no map"
            yield finding(
                "unknown-reference", block.place, message, "name a scenario that has", HEADER
            )


def raw_markup(game: Game) -> Iterator[Diagnostic]:
    """The first in each block."""
    for block in game.blocks:
        for pattern, hint in _RAW.items():
            if match := re.search(pattern, block.text):
                message = f"{quoted(block.text[match.start() :][:30])} prints as it was typed"
                yield finding(
                    "block-markup", block.text.place.find(match[0]), message, hint, HEADER
                )
                break
