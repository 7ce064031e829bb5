"""The casts of a game and of its player, and how each stands against the chosen limits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.night.picks import name_of, own_cast_files
from pnpress._internal.base.diagnostics import Diagnostic, in_order
from pnpress._internal.check import check_game
from pnpress._internal.check.accept import apply_acceptances
from pnpress._internal.check.casts import limits
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import same_side
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.play.rosters import Roster, RosterEntry, roster
from pnpress._internal.read.cast_files import with_cast_file
from pnpress._internal.read.reading import ReadOptions


@dataclass(frozen=True)
class Offer:
    """What one tick chooses: a cast of the game's, or a file, which may hold none or several."""

    id: str  # the name that chooses it
    rosters: Sequence[Roster]
    file: Path | None = None

    @property
    def entries(self) -> list[RosterEntry]:
        return [entry for worked in self.rosters for entry in worked.entries]


class ShownCast(TypedDict):
    """One cast to choose."""

    id: str
    stem: str  # of its file, if it is the player's own
    name: str
    side: str
    total: str
    members: list[str]
    text: str
    is_empty: bool  # it was read, but has no members
    is_suggested: bool  # it is meant for every chosen scenario
    is_limited: bool  # some chosen scenario has a limit for it
    findings: list[Shown]


def offers(project: Project, game: Game, options: ReadOptions) -> tuple[Game, list[Offer]]:
    """The game's casts and then the player's; and the game, with theirs read into it."""
    found = [Offer(name_of(cast), [roster(cast, game)]) for cast in game.all(Cast)]
    for name, file in own_cast_files(project).items():
        game, casts = with_cast_file(game, file, options)
        found.append(Offer(name, [roster(cast, game) for cast in casts], file))
    return game, found


def shown_casts(
    offered: Sequence[Offer], chosen: Sequence[str], scenarios: Sequence[Scenario], game: Game
) -> list[ShownCast]:
    has_own = any(offer.file for offer in offered)
    checked = apply_acceptances(game, check_game(game)) if has_own else []
    sides = [worked.side for offer in offered for worked in offer.rosters]

    def shown_cast(offer: Offer) -> ShownCast:
        own = offer.rosters
        others = [r for o in offered if o.id in chosen and o is not offer for r in o.rosters]
        in_its_file = [found for found in checked if Path(found.file) == offer.file]
        findings = dict.fromkeys([*in_its_file, *_breaches(own, others, scenarios, game)])
        total, stem = sum(worked.total for worked in own), offer.file.stem if offer.file else ""
        return ShownCast(
            id=offer.id,
            stem=stem,
            name=" and ".join(plain_words(worked.cast.name) for worked in own) or stem,
            side=next((side for side in sides if own and same_side(side, own[0].side)), ""),
            total=f"{show_number(total)} {game.system.cost}".strip() if total else "",
            members=list(map(_member, offer.entries)),
            text=" ".join(plain_words(worked.cast.text) for worked in own),
            is_empty=bool(own) and not any(worked.cast.members for worked in own),
            is_suggested=any(_is_meant_for(worked.cast, scenarios, game) for worked in own),
            is_limited=any(_is_limited(worked, scenarios) for worked in own),
            findings=shown(in_order(list(findings))),
        )

    return list(map(shown_cast, offered))


def _breaches(
    own: Sequence[Roster], others: Sequence[Roster], scenarios: Sequence[Scenario], game: Game
) -> Iterator[Diagnostic]:
    """What the kit would say of these casts, if they were chosen with the others."""
    found = [each for scenario in scenarios for each in limits(scenario, [*own, *others])]
    keys = {worked.cast.key for worked in own}
    standing = apply_acceptances(game, found)
    return (each for each in found if each._subject in keys and each in standing)


def _member(entry: RosterEntry) -> str:
    name, count = plain_words(entry.profile.name), entry.member.count
    return f"{count} × {name}" if count > 1 else name


def _is_meant_for(cast: Cast, scenarios: Sequence[Scenario], game: Game) -> bool:
    named = filter(None, (game.index.get(Scenario, name) for name in cast.scenarios))
    return bool(scenarios) and {s.key for s in scenarios} <= {s.key for s in named}


def _is_limited(worked: Roster, scenarios: Sequence[Scenario]) -> bool:
    sides = (limit.side for scenario in scenarios for limit in scenario.limits)
    return bool(worked.entries) and any(not s or same_side(s, worked.side) for s in sides)
