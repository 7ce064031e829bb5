"""A chapter's prose in passages: runs of blocks that share their columns."""

from collections.abc import Sequence
from typing import NamedTuple

from pnpress._internal.base.diagnostics import BuildError, Text
from pnpress._internal.model.blocks import Block, walk
from pnpress._internal.model.fields import place_of
from pnpress._internal.model.markup.blocks import has_blocks, parse_blocks
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.model.tables import Table

_USUAL_COLUMNS = 2
_MOST_CELLS_IN_A_COLUMN = 3  # across a table
_FEWEST_IN_COLUMNS, _LETTERS_A_BLOCK = 500, 20  # letters; what the end of a block is worth
_WIDE_KINDS = ("profile", "archetype", "weapon", "scenario")


class Passage(NamedTuple):
    """Blocks that flow together."""

    columns: int
    starts_page: bool
    blocks: list[Block]


def passages(blocks: Sequence[Block], game: Game) -> list[Passage]:
    """What is too wide for a column runs across the page, and takes its headings with it."""
    found: list[Passage] = []
    headings: list[Block] = []
    columns, starts_page = _USUAL_COLUMNS, False
    for block in blocks:
        if block.kind == "page":
            starts_page = True
        elif block.kind == "columns":
            columns = block.level
        elif block.kind != "heading":
            own = 1 if _is_wide(block, game) else columns
            if starts_page or not found or found[-1].columns != own:
                found.append(Passage(own, starts_page, []))
            found[-1].blocks.extend([*headings, block])
            headings, starts_page = [], False
        elif block.level > 1 or not block.anchor:  # else it is the chapter's title
            headings.append(block)
    if headings:
        found.append(Passage(1, starts_page, headings))
    if any(block.kind == "columns" for block in blocks):
        return found
    return [each._replace(columns=1) if _is_short(each) else each for each in found]


def _is_short(passage: Passage) -> bool:
    """Whether it has too little to fill two columns evenly."""
    blocks = list(walk(passage.blocks))
    if any(block.kind in ("column", "picture", "record") for block in blocks):
        return False
    return sum(len(block.text) + _LETTERS_A_BLOCK for block in blocks) < _FEWEST_IN_COLUMNS


def _is_wide(block: Block, game: Game) -> bool:
    if block.kind == "table":
        return len(block.blocks[0].blocks) > _MOST_CELLS_IN_A_COLUMN
    if block.kind == "record" and block.record:
        return _is_a_wide_record(game.index.find(block.record))
    return block.kind in ("wide", "map")


def _is_a_wide_record(record: Record | None) -> bool:
    if isinstance(record, Table):
        return len(record.columns) >= _MOST_CELLS_IN_A_COLUMN
    return record is not None and record.kind in _WIDE_KINDS


def blocks_in(text: str) -> list[Block]:
    """Those of a record's text. There are none if it is plain, or is reported as faulty."""
    if not has_blocks(text):
        return []
    try:
        raws = parse_blocks(Text(text, place_of(text)), is_chapter=False)
    except BuildError:
        return []
    return [Block.model_validate(raw) for raw in raws]
