"""A pack: its settings, its system and its records."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from pnpress._internal.base.diagnostics import Diagnostic, Place, Problem, Text
from pnpress._internal.model.armoury import Armoury
from pnpress._internal.model.blocks import Block, Heading, Headings, walk
from pnpress._internal.model.boxes import Box
from pnpress._internal.model.fields import (
    ANY_CASE,
    NO_PROSE,
    NO_WORDS,
    AnyRef,
    Flag,
    FormulaField,
    Many,
    Model,
    Name,
    Rich,
    Words,
    fold,
)
from pnpress._internal.model.grounds import Ground
from pnpress._internal.model.languages import Language
from pnpress._internal.model.names import Index, plain_words
from pnpress._internal.model.pictures import Pictured
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import (
    Acceptance,
    Attack,
    Card,
    CoreRule,
    Record,
    Ruling,
)
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.model.settings import Settings
from pnpress._internal.model.units import UnitsField

R = TypeVar("R", bound=Record)

FORMAT = 1
ALL_UNREAD = "*"  # as `Game.unread`: nothing could be read


class Derived(Model):
    # A formula for one stat, or for one column of an attack.
    stat: Words = NO_WORDS
    attack: Words = NO_WORDS
    column: Words = NO_WORDS
    formula: FormulaField

    @model_validator(mode="after")
    def _has_one_target(self) -> Self:
        if bool(self.stat) == bool(self.attack) or bool(self.attack) != bool(self.column):
            raise Problem(
                "bad-value", "a formula needs one target", "give stat, or attack and column"
            )
        return self


class Phase(Model):
    # One step in the order of play.
    short = "name"
    name: Name
    text: Rich = NO_PROSE
    numbered: Flag = True  # false for one that has no place in the sequence


class System(Model):
    # What a pack takes from its base game: the names of stats, rules and weapons.
    name: Words = NO_WORDS
    rulebook: Words = NO_WORDS
    stats: Many[Name] = ()
    attack: Many[Name] = ()
    fields: Many[Name] = ()
    cost: Words = NO_WORDS
    hits: Words = NO_WORDS
    decks: Many[Words] | None = None
    phases: Many[Phase] = ()
    core_rules: Many[CoreRule] = ()
    derived: Many[Derived] = ()
    weapons: Many[Attack] = ()


class Fonts(Model):
    # A pack's own fonts, by the part that each plays.
    text: Words = NO_WORDS
    bold: Words = NO_WORDS
    italic: Words = NO_WORDS
    bold_italic: Words = NO_WORDS
    display: Words = NO_WORDS
    logo: Words = NO_WORDS
    fallback: Many[Words] = ()


class Chapter(Pictured):
    # A chapter of the booklet, and the kinds and groups of record that it holds.
    title: Name
    text: Rich = NO_PROSE
    include: Many[Words] = ()
    blocks: SkipJsonSchema[tuple[Block, ...]] = ()  # from its file in chapters/


class Header(Pictured):
    """pack.yaml."""

    format: Words
    title: Name = NO_WORDS  # the loader supplies the folder's name
    subtitle: Rich = NO_PROSE
    author: Words = NO_WORDS
    version: Words = NO_WORDS
    language: Language = NO_WORDS
    theme: Words = Text("plain")
    icon: Words = NO_WORDS
    system: System = Field(default_factory=System)
    units: UnitsField | None = None
    extends: Words = NO_WORDS
    intro: Rich = NO_PROSE
    blurb: Rich = NO_PROSE
    credits: Rich = NO_PROSE
    values: dict[Words, Rich] = Field(default_factory=dict)
    essentials: Many[AnyRef] = ()
    papers: Annotated[Literal["booklet", "roster"], ANY_CASE] = "booklet"
    chapters: Many[Chapter] = ()
    illustrations: Many[Words] = ()
    colours: dict[Words, Words] = Field(default_factory=dict)
    fonts: Fonts = Field(default_factory=Fonts)
    icons: Many[Words] = ()
    labels: dict[Words, Words] = Field(default_factory=dict)
    print: Settings = Field(default_factory=Settings)
    accept: Many[Acceptance] = ()


class GuestPicture(NamedTuple):
    """A picture that a player's own file names, and the folder of that file."""

    name: str
    folder: Path


@dataclass(frozen=True)
class Game:
    """Everything that was read from one source."""

    id: str
    header: Header
    records: tuple[Record, ...]
    folders: tuple[Path, ...]  # where its files may come from: its own, then those it extends
    diagnostics: tuple[Diagnostic, ...] = ()
    notes: tuple[str, ...] = ()  # how the files were read
    loose: bool = False  # one file of cards, and no pack around it
    damaged: frozenset[str] = frozenset()  # keys of records that lost a faulty field
    guests: frozenset[str] = frozenset()  # keys of a player's own casts, which nothing can name
    guest_pictures: dict[str, GuestPicture] = field(default_factory=dict)  # as records name them
    reminded: frozenset[str] = frozenset()  # keys of rules whose reminder is a player's own
    unread: str = ""  # folded text of what could not be read, which may define names
    # Card field -> heading: every column of a loose file, and of a pack those that --column set.
    columns: dict[str, Text] = field(default_factory=dict)
    # Why a column is withheld from the cards, to report unless a design prints it after all.
    withheld: dict[Text, Problem] = field(default_factory=dict)

    @property
    def system(self) -> System:
        return self.header.system

    @cached_property
    def index(self) -> Index:
        records = self.records
        if self.guests:
            records = tuple(record for record in records if record.key not in self.guests)
        return Index((*self.system.core_rules, *records))

    @cached_property
    def maps(self) -> list[Ground]:
        return [scenario.map for scenario in self.all(Scenario) if scenario.map]

    @cached_property
    def blocks(self) -> list[Block]:
        """Every block of every chapter, however deep."""
        return [block for chapter in self.header.chapters for block in walk(chapter.blocks)]

    @cached_property
    def headings(self) -> Headings:
        named = (block for block in self.blocks if block.anchor)
        written = [Heading(plain_words(each.text), each.key, each.level) for each in named]
        outlined = [
            Heading(chapter.title, f"chapter-{number}", 1)  # the id that the booklet gives it
            for number, chapter in enumerate(self.header.chapters, 1)
            if not any(block.level == 1 and block.anchor for block in chapter.blocks[:1])
        ]
        return Headings([*written, *outlined])

    @cached_property
    def armoury(self) -> Armoury:
        return Armoury(self.index, self.system.weapons)

    @cached_property
    def _figures(self) -> dict[Place, Figure]:
        return {record.place: record for record in self.records if isinstance(record, Figure)}

    def published(self, record: Record) -> Record:
        """The figure that a cast's copy was made from, whatever it is called now; else itself."""
        return self._figures.get(record.place, record) if isinstance(record, Figure) else record

    @cached_property
    def _rulings(self) -> dict[str, list[Ruling]]:
        about: dict[str, list[Ruling]] = {}
        for ruling in self.all(Ruling):
            for record in filter(None, map(self.index.find, ruling.about)):
                about.setdefault(record.key, []).append(ruling)
        return about

    def ruled_as(self, record: Record) -> Record:
        """A cast's own character takes the rulings on its archetype, and a copy its original's."""
        if isinstance(record, Profile) and record.archetype and record.place not in self._figures:
            return self.index.find(record.archetype) or record
        return self.published(record)

    def rulings_on(self, record: Record) -> list[Ruling]:
        return self._rulings.get(self.ruled_as(record).key, [])

    @property
    def is_an_army(self) -> bool:
        """Whether it prints as an army list does: datacards, a roster and a reference."""
        return self.header.papers == "roster"

    @cached_property
    def has_booklet(self) -> bool:
        """Cards and their boxes need none, and an army list has other papers."""
        if self.is_an_army:
            return False
        has_prose = bool(self.header.intro or self.blocks)
        return has_prose or any(not isinstance(r, Card | Box) for r in self.records)

    def may_be_unread(self, name: str) -> bool:
        """Whether something that could not be read may define this name."""
        return self.unread == ALL_UNREAD or (bool(self.unread) and fold(name) in self.unread)

    def all(self, model: type[R]) -> Iterator[R]:
        return (record for record in self.records if type(record) is model)

    def sound(self, model: type[R]) -> Iterator[R]:
        """The records of a kind that were read whole."""
        return (record for record in self.all(model) if record.key not in self.damaged)
