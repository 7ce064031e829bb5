"""Archetypes, and the casts that are built from them and from profiles."""

from typing import Self

from pydantic import Field, model_validator

from pnpress._internal.base.diagnostics import Problem
from pnpress._internal.model.fields import (
    NO_PROSE,
    NO_WORDS,
    ArchetypeMention,
    Changes,
    Count,
    Counts,
    Few,
    Flag,
    GadgetRef,
    Many,
    Model,
    Name,
    ProfileRef,
    Rich,
    RuleMention,
    RuleRef,
    ScenarioMention,
    Words,
)
from pnpress._internal.model.pictures import CardSized, LaidOut, Pictured
from pnpress._internal.model.profiles import Figure
from pnpress._internal.model.records import Attack, Record


class Adds(Model):
    # An add is one point on a stat. `extra` more than the free ones may be bought, at `cost` each.
    free: Few = 0
    extra: Few = 0
    cost: Count = 0
    trade: Changes = Field(default_factory=dict)


class Effects(Model):
    # Which rules a character may take beyond its archetype's, and how many.
    free: Few = 0
    groups: Many[Words] = Field(default=(), alias="from")
    choose: Many[RuleMention] = ()
    disadvantages: Few = 0
    disadvantages_from: Many[Words] = ()
    keep: Many[RuleMention] = ()


class NewAttack(Model):
    # The weapon lists that a character may buy from, and the roll to hit that each starts at.
    groups: Many[Words] = Field(default=(), alias="from")
    hit: Words = NO_WORDS
    cost: Count = 0


class Improve(Model):
    # The cost of lowering an attack's `column` by one, and how low it may go.
    column: Words
    cost: Count = 0
    best: Words = NO_WORDS


class Archetype(Figure):
    # The starting point of a character, and the terms on which it may be changed.
    kind = "archetype"
    adds: Adds = Field(default_factory=Adds)
    effects: Effects = Field(default_factory=Effects)
    new_attack: NewAttack | None = None
    improve: Improve | None = None


class Member(CardSized, LaidOut, Pictured):
    # One entry of a cast: a profile with upgrades, or a new character built on an archetype.
    short = "profile"
    profile: ProfileRef | None = None
    archetype: ArchetypeMention | None = None
    name: Name | None = None
    count: Count = 1
    together: Flag = False
    section: Words = NO_WORDS  # its heading on the roster
    upgrades: Many[Words] = ()
    gadgets: Many[GadgetRef] = ()
    icon: Words = NO_WORDS
    back_art: Words = NO_WORDS
    text: Rich = NO_PROSE
    flavour: Rich = NO_PROSE
    adds: Changes = Field(default_factory=dict)
    rules: Many[RuleRef] = ()
    remove: Many[RuleMention] = ()
    attacks: Many[Attack] = ()
    replaces: Many[Name] = ()
    improve: Counts[Words] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_a_profile_or_built(self) -> Self:
        built = self.adds or self.rules or self.remove or self.improve
        if bool(self.profile) == bool(self.archetype):
            raise Problem(
                "bad-value", "a member is a profile or is built on an archetype", "give one of them"
            )
        if self.archetype and not self.name:
            raise Problem("bad-value", "a new character needs a name", "add name")
        if self.profile and built:
            cause = "a profile can only take upgrades, weapons and gadgets"
            raise Problem("bad-value", cause, "build on an archetype")
        if self.archetype and self.replaces:
            cause = "a character keeps the attacks of its archetype"
            raise Problem("bad-value", cause, "remove replaces")
        if not self.count:
            raise Problem("bad-value", "the count is 0", "give 1 or more, or remove the member")
        return self


class Cast(Record):
    # The models that one player brings.
    kind = "cast"
    side: Words = NO_WORDS
    rules: Many[RuleRef] = ()
    scenarios: Many[ScenarioMention] = ()
    members: Many[Member] = ()
