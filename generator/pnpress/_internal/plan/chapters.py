"""The booklet's chapters and index."""

from collections.abc import Iterable
from dataclasses import dataclass

from pnpress._internal.model.fields import NO_PROSE, Prose, fold
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record, Ruling


@dataclass(frozen=True)
class Part:
    """Records of one kind and group."""

    kind: str
    group: str
    records: list[Record]


@dataclass(frozen=True)
class Chapter:
    """One that pack.yaml outlines, or a usual one."""

    title: str
    text: Prose
    parts: list[Part]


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
    own = game.header.chapters
    named = {fold(name) for chapter in own for name in chapter.include}
    homes: dict[str, list[Record]] = {}
    for record in game.records:
        home = fold(record.group) if fold(record.group) in named else f"{record.kind}s"
        homes.setdefault(home, []).append(record)
    found = []
    for chapter in own:
        records = [record for name in chapter.include for record in homes.pop(fold(name), [])]
        found.append(Chapter(chapter.title, chapter.text, parts_of(records)))
    usual: dict[str, list[Record]] = {}
    for kind in RECORD_KINDS.values():
        usual.setdefault(kind.chapter, []).extend(homes.pop(kind.plural, []))
    for title, records in usual.items():
        if records:
            found.append(Chapter(title, NO_PROSE, parts_of(records)))
    return found


def index(game: Game) -> list[Record]:
    """In alphabetical order, without regard to a leading "The"."""
    records = (r for r in (*game.records, *game.system.core_rules) if not isinstance(r, Ruling))
    return sorted(records, key=lambda r: fold(r.title).lstrip(".\"'").removeprefix("the "))
