"""A kit: the scenarios and casts of one game night, and the pieces that they need."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted
from pnpress._internal.check.casts import limits
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.pictures import FRAMING
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Record, Ruling
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.checklists import Checklist, checklist
from pnpress._internal.plan.needs import Need, deck_cards, merged, needs_of
from pnpress._internal.play.forecasts import Forecast, forecasts
from pnpress._internal.play.rosters import Roster, RosterEntry, roster

_PICTURE = ("art", *FRAMING)  # fields of a profile


@dataclass(frozen=True)
class KitOptions:
    """How much a kit holds."""

    tables: int = 1
    rounds: int | None = None  # to count spawned models over
    full: bool = False  # every gadget, whatever its casts can use, and whole circles too
    whole_circles: bool = False


@dataclass(frozen=True)
class Arrival:
    """A figure that enters play from outside the casts."""

    profile: Figure
    count: int | None  # None where nothing says how many
    is_spawned: bool  # the count is a forecast
    because: list[str]


@dataclass(frozen=True)
class Kit:
    """What some scenarios and casts bring into play."""

    scenarios: Sequence[Scenario]
    rosters: Sequence[Roster]
    options: KitOptions
    is_lean: bool  # it holds only what its casts can use
    needs: list[Need]  # in the pack's order
    forecasts: list[Forecast]
    rulings: list[Ruling]
    checklists: list[Checklist]  # one for each scenario, or one for a game without any
    left_out: list[Record]  # cards of the usual decks that can't arise
    belongings: Sequence[Belonging]

    @property
    def tables(self) -> int:
        return self.options.tables

    @property
    def entries(self) -> list[RosterEntry]:
        return [entry for worked in self.rosters for entry in worked.entries]

    @property
    def arrivals(self) -> list[Arrival]:
        """For one table."""
        hired: Counter[str] = Counter()
        for entry in self.entries:
            hired[entry.profile.key] += entry.member.count
        casts = {worked.cast.name for worked in self.rosters}
        found = []
        for need in self.needs:
            if not isinstance(figure := need.record, Figure):
                continue
            because = [name for name in need.because if name not in casts]
            others = need.count - hired[figure.key] if need.counted else None
            spawned = [each.most for each in self.forecasts if each.profile.key == figure.key]
            if spawned:
                most = None if None in spawned else (others or 0) + max(filter(None, [*spawned, 1]))
                found.append(Arrival(figure, most, True, because))
            elif others != 0:
                found.append(Arrival(figure, others, False, because))
        return found

    def findings(self) -> list[Diagnostic]:
        """Breaches of the scenarios' limits by the casts, and photos that no card shows."""
        breaches = (found for each in self.scenarios for found in limits(each, self.rosters))
        return [*breaches, *self._hidden_pictures()]

    def shows_picture_of(self, entry: RosterEntry) -> bool:
        """One card serves all the members of a name, and it has the first one's picture."""
        printed = (need.record for need in self.needs if need.record.key == entry.profile.key)
        card = next(printed, entry.profile)
        return all(getattr(card, name) == getattr(entry.profile, name) for name in _PICTURE)

    def _hidden_pictures(self) -> Iterator[Diagnostic]:
        for entry in self.entries:
            if entry.member.art and not self.shows_picture_of(entry):
                namesake = quoted(entry.profile.name)
                cause = f"its photo will not print, since it shares the card of another {namesake}"
                yield finding("unread", entry.member.place, cause, "give it a name of its own")


@dataclass(frozen=True)
class PackedLine:
    """One line of a packing list."""

    kind: str  # the family of its pieces
    name: str
    copies: int
    need: Need
    had: int = 0  # of its copies, those that the player has already


def assemble_kit(
    game: Game,
    scenarios: Sequence[Scenario],
    casts: Sequence[Cast],
    options: KitOptions,
    belongings: Sequence[Belonging],
) -> Kit:
    rosters = _named_apart([roster(cast, game) for cast in casts], game)
    # Without any figures to go by, anything may arise.
    lean = not options.full and any(worked.entries for worked in rosters)
    played: Sequence[Scenario | None] = scenarios or [None]
    games = [needs_of(scenario, rosters, game, lean) for scenario in played]
    needs = merged(games)
    kinds = list(RECORD_KINDS)
    position = {record.key: at for at, record in enumerate(game.records)}
    ordered = sorted(
        needs.values(),
        key=lambda n: (kinds.index(n.record.kind), position.get(game.published(n.record).key, -1)),
    )
    in_play = (*(need.record for need in ordered), *scenarios, *casts)
    ruled = {ruling.key for record in in_play for ruling in game.rulings_on(record)}
    return Kit(
        scenarios,
        rosters,
        options,
        lean,
        ordered,
        [found for scenario in scenarios for found in forecasts(scenario, options.rounds, game)],
        [r for r in game.all(Ruling) if r.key in ruled and r.print_on != "booklet"],
        [checklist(scenario, own, game) for scenario, own in zip(played, games, strict=True)],
        [card for card in deck_cards(game) if card.key not in needs and card.copies],
        belongings,
    )


def whole_kit(game: Game) -> Kit:
    """Every cast and every record, for the papers of a pack that has no booklet."""
    kit = assemble_kit(game, [], list(game.all(Cast)), KitOptions(full=True), [])
    needs = {need.record.key: need for need in kit.needs}
    others = [Need(record) for record in game.records if record.key not in needs]
    return replace(kit, needs=[*kit.needs, *others])


def _named_apart(rosters: list[Roster], game: Game) -> list[Roster]:
    """Different characters that share a name each need a card, so the later ones are numbered."""
    variants: dict[str, list[object]] = {}

    def apart(entry: RosterEntry) -> RosterEntry:
        profile = entry.profile
        published = game.index.get(Profile, profile.name)
        namesake = (
            [_numbers_and_rules(published)] if published and published.key == profile.key else []
        )
        seen = variants.setdefault(profile.key, namesake)
        if _numbers_and_rules(profile) not in seen:
            seen.append(_numbers_and_rules(profile))
        if not (count := seen.index(_numbers_and_rules(profile))):
            return entry
        return replace(
            entry, profile=profile.model_copy(update={"name": f"{profile.name} {count + 1}"})
        )

    return [replace(worked, entries=tuple(map(apart, worked.entries))) for worked in rosters]


def _numbers_and_rules(profile: Profile) -> object:
    """What makes two profiles different in play."""
    return (
        profile.stats,
        profile.rules,
        [
            (attack.name, attack.values, attack.rules, attack.notes)
            for attack in profile.every_attack
        ],
    )
