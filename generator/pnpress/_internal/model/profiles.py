"""Profiles, with their upgrades and further stat lines."""

from typing import Self

from pydantic import Field, model_validator

from pnpress._internal.base.diagnostics import Problem, Text
from pnpress._internal.model.cells import CellField
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    ArchetypeMention,
    Changes,
    Count,
    Flag,
    Length,
    Many,
    Model,
    Name,
    Ref,
    Rich,
    RuleMention,
    RuleRef,
    Words,
)
from pnpress._internal.model.pictures import CardSized, LaidOut
from pnpress._internal.model.records import Attack, Record, look_up

STANDEE_FIELDS = ("back_art", "standee_height")  # of a profile: nothing else uses them


class Upgrade(Model):
    # A change to a profile that a cast may pay for.
    name: Name
    cost: Words = NO_WORDS
    stats: Changes = Field(default_factory=dict)
    add: Many[RuleRef] = ()
    remove: Many[RuleMention] = ()
    attacks: Many[Attack] = ()
    replaces: Many[Name] = ()
    max: Count | None = None
    per: Count | None = None
    text: Rich = NO_PROSE

    @property
    def most(self) -> int | None:
        """How many models may take it, in a cast or in every `per`. None if any may."""
        return 1 if self.per and self.max is None else self.max

    def allowed(self, models: int) -> int:
        """How many may take it, of so many that are offered it."""
        if self.most is None:
            return models
        return self.most * (models // self.per) if self.per else self.most

    @model_validator(mode="after")
    def _is_per_some_models(self) -> Self:
        if self.per == 0:
            raise Problem("bad-value", "per is 0", "give a number of models, or leave it out")
        return self


class Form(Model):
    # A further stat line of a profile: a mount, a squad's leader, or the same model wounded.
    name: Words = NO_WORDS
    stats: dict[Words, Words] = Field(default_factory=dict)
    rules: Many[RuleRef] = ()
    attacks: Many[Attack] = ()
    text: Rich = NO_PROSE

    def stat(self, name: str) -> Text:
        return look_up(self.stats, name)


class Figure(CardSized, LaidOut, Record):
    """What profiles and archetypes share."""

    side: Words = NO_WORDS
    role: Words = NO_WORDS
    rank: Words = NO_WORDS
    cost: Words = NO_WORDS
    stats: dict[Words, Words] = Field(default_factory=dict)
    rules: Many[RuleRef] = ()
    star_quality: RuleRef | None = None
    attacks: Many[Attack] = ()
    base: Words = NO_WORDS

    @property
    def listed_rules(self) -> list[Ref]:
        """Its star quality, its other rules, and those of its attacks."""
        on_attacks = (rule for attack in self.attacks for rule in attack.rules)
        return [*filter(None, [self.star_quality]), *self.rules, *on_attacks]

    def stat(self, name: str) -> Text:
        return look_up(self.stats, name)


class Profile(Figure):
    # A model that is ready to play.
    kind = "profile"
    archetype: ArchetypeMention | None = None
    upgrades: Many[Upgrade] = ()
    together: Flag = False
    min: Count = 0
    max: Count | None = None
    form: Words = NO_WORDS  # the name of its own stat line, beside those of `forms`
    forms: Many[Form] = ()
    fields: dict[Words, CellField] = Field(default_factory=dict)  # the system's further columns
    back_art: Words = NO_WORDS  # its standee's rear face
    standee_height: Length | None = None

    @property
    def every_attack(self) -> list[Attack]:
        return [*self.attacks, *(attack for form in self.forms for attack in form.attacks)]

    @property
    def listed_rules(self) -> list[Ref]:
        """With those of its forms."""
        rules = super().listed_rules
        for form in self.forms:
            rules += [*form.rules, *(rule for attack in form.attacks for rule in attack.rules)]
        return rules

    def as_chosen(self) -> Self:
        """Without what only bears on choosing it: its upgrades, and its limits."""
        return self.model_copy(update={"upgrades": (), "min": 0, "max": None})

    @model_validator(mode="after")
    def _has_room_between_its_limits(self) -> Self:
        if self.max is not None and self.min > self.max:
            cause = f"its min of {self.min} is above its max of {self.max}"
            raise Problem("bad-value", cause, "correct one of them")
        return self
