"""The booklet's chapters and index."""

from collections.abc import Iterable
from dataclasses import dataclass

from pnpress._internal.model.blocks import Block, Heading
from pnpress._internal.model.diagrams import Diagram
from pnpress._internal.model.fields import NO_PROSE, NO_WORDS, Prose, alphabetical, fold, plural
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import CoreRule, Record, Ruling


@dataclass(frozen=True)
class Part:
    """Records of one kind and group."""

    kind: str
    group: str
    records: list[Record]


@dataclass(frozen=True)
class Chapter:
    """One that a file holds or that pack.yaml outlines, or a usual one."""

    title: str
    text: Prose
    parts: list[Part]
    blocks: tuple[Block, ...] = ()
    art: str = NO_WORDS


def parts_of(records: Iterable[Record]) -> list[Part]:
    parts: dict[tuple[str, str], Part] = {}
    for record in records:
        part = parts.setdefault(
            (record.kind, fold(record.group)), Part(record.kind, record.group, [])
        )
        part.records.append(record)
    return list(parts.values())


def chapters(game: Game) -> list[Chapter]:
    """A group that a chapter names goes there, even if another chapter names its kind."""
    own, placed = game.header.chapters, placed_records(game)
    named = {fold(name) for chapter in own for name in chapter.include}
    homes: dict[str, list[Record]] = {}
    for record in game.records:
        if record.key not in placed and not _follows_its_subject(record, game):
            home = fold(record.group) if fold(record.group) in named else plural(record.kind)
            homes.setdefault(home, []).append(record)
    found = []
    for each in own:
        records = [record for name in each.include for record in homes.pop(fold(name), [])]
        found.append(Chapter(each.title, each.text, parts_of(records), each.blocks, each.art))
    usual: dict[str, list[Record]] = {}
    for kind in RECORD_KINDS.values():
        usual.setdefault(kind.chapter, []).extend(homes.pop(kind.plural, []))
    for title, records in usual.items():
        if records:
            found.append(Chapter(title, NO_PROSE, parts_of(records)))
    return found


def _follows_its_subject(record: Record, game: Game) -> bool:
    """A diagram stands after what it is first about, unless only the base rulebook has that."""
    subject = (
        game.index.find(record.about[0]) if isinstance(record, Diagram) and record.about else None
    )
    return subject is not None and not isinstance(subject, CoreRule | Diagram)


def placed_records(game: Game) -> set[str]:
    """The keys of those that a chapter's prose places, and that no other chapter then has."""
    names = (block.record for block in game.blocks if block.kind == "record" and block.record)
    return {record.key for name in names if (record := game.index.find(name))}


def index(game: Game) -> list[Record | Heading]:
    """In alphabetical order, without regard to a leading "The"."""
    records = (
        r for r in (*game.records, *game.system.core_rules) if not isinstance(r, Ruling | Diagram)
    )
    headings = (
        heading
        for heading in game.headings.all
        if heading.level > 1
        and fold(heading.title) not in game.index.by_name
        and len(game.headings.matches(heading.title)) == 1  # many a heading is just "Example"
    )
    entries: list[Record | Heading] = [*records, *headings]
    return sorted(entries, key=lambda e: alphabetical(e.title).lstrip(".\"'").removeprefix("the "))
