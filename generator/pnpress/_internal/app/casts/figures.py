"""The profiles and archetypes that a cast may be made of."""

from typing import TypedDict

from pnpress._internal.app.casts.night import InPlay
from pnpress._internal.check.casts import applies_to, excludes
from pnpress._internal.model.fields import original, same_side
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Card


class Listed(TypedDict):
    """One line of the picker."""

    kind: str  # the member's field that names it
    value: str
    name: str
    side: str  # one of the catalogue's, or empty
    role: str
    cost: str
    stats: list[tuple[str, str]]
    rules: list[str]
    least: int
    most: int | None
    barred_by: list[str]  # tonight's scenarios


class Catalogue(TypedDict):
    """What the game offers to any cast."""

    cost_word: str
    sides: list[str]
    own_side: str  # which of those the cast is on
    figures: list[Listed]
    has_groups: bool  # whether it matters that models act together


def catalogue(play: InPlay) -> Catalogue:
    game = play.game
    figures = [record for record in game.records if isinstance(record, Figure)]
    sides = _sides(figures)

    def among_sides(side: str) -> str:
        return next((each for each in sides if same_side(each, side)), "")

    return Catalogue(
        cost_word=game.system.cost,
        sides=sides,
        own_side=among_sides(play.roster.side if play.roster else ""),
        figures=[_listed(each, among_sides(each.side or each.role), play) for each in figures],
        has_groups=any(card.each for card in game.all(Card)),
    )


def _sides(figures: list[Figure]) -> list[str]:
    """Roles stand in where no figure has a side. `Hero` and `Heroes` are listed once."""
    named = [each.side for each in figures if each.side] or [each.role for each in figures]
    sides: list[str] = []
    for side in filter(None, named):
        if not any(same_side(side, other) for other in sides):
            sides.append(side)
    return sides


def _listed(figure: Figure, side: str, play: InPlay) -> Listed:
    roster = play.roster
    barred_by: list[str] = [
        scenario.name
        for scenario in play.kit.scenarios
        if roster
        and any(applies_to(each, roster) and excludes(each, figure) for each in scenario.limits)
    ]
    columns = play.game.system.stats or figure.stats
    return Listed(
        kind=figure.kind,
        value=original(figure.name),
        name=figure.name,
        side=side,
        role=", ".join(filter(None, (figure.rank, figure.role))),
        cost=figure.cost,
        stats=[(name, figure.stat(name)) for name in columns if figure.stat(name)],
        rules=list(figure.rules),
        least=figure.min if isinstance(figure, Profile) else 0,
        most=figure.max if isinstance(figure, Profile) else None,
        barred_by=barred_by,
    )
