"""A plan: every demand of a whole pack, or of a kit."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from pnpress._internal.base.diagnostics import Text, UsageError, quoted
from pnpress._internal.model.casts import Archetype
from pnpress._internal.model.fields import fold, place_of
from pnpress._internal.model.names import names_of
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure, Profile
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.tables import Table
from pnpress._internal.plan.belongings import owned_miniatures
from pnpress._internal.plan.demands import CircleForm, Demand, deck_of, demands_for
from pnpress._internal.plan.kits import Kit
from pnpress._internal.plan.matching import match_record
from pnpress._internal.plan.needs import Need
from pnpress._internal.plan.serials import numbered
from pnpress._internal.play.pricing import rules_named


def plan(game: Game, kit: Kit | None, decks: Sequence[str]) -> list[Demand]:
    """`decks` are the names, as a player typed them, of tables to print as draw decks."""
    dealt = _dealt_tables(game, decks) if game.records else set()
    whole = _for_pack(game, dealt)
    return numbered(_for_kit(kit, game, dealt) if kit else whole, whole, game)


def _dealt_tables(game: Game, names: Sequence[str]) -> set[str]:
    chosen = [match_record(name, Table, game) for name in names]
    for table in chosen:
        if not table.dice:
            raise UsageError(f"{quoted(table.name)} has no dice, so it has no odds to deal")
    return {table.key for table in chosen}


def _for_pack(game: Game, dealt: Collection[str]) -> list[Demand]:
    demands: list[Demand] = []
    for record in game.records:
        if record.copies:
            miniatures = record.copies if isinstance(record, Profile) else 0
            demands += demands_for(record, record.copies, miniatures, game, dealt)
    return demands


def _for_kit(kit: Kit, game: Game, dealt: Collection[str]) -> list[Demand]:
    tables = kit.tables
    demands = [
        replace(one, copies=one.copies * tables, miniatures=one.miniatures * tables, tables=tables)
        for need in kit.needs
        for one in _for_one_table(need, kit, game, dealt)
        if one.copies
    ]
    needed = [(d.record, d.miniatures) for d in demands if isinstance(d.record, Figure)]
    owned = owned_miniatures(kit.belongings, needed, game)
    return [
        replace(d, lacking=d.miniatures - owned[d.record.key]) if d.record.key in owned else d
        for d in demands
    ]


def _for_one_table(need: Need, kit: Kit, game: Game, dealt: Collection[str]) -> Iterator[Demand]:
    record = need.record
    if isinstance(record, Archetype):  # some rule puts a plain one in play
        fields = {name: getattr(record, name) for name in Figure.model_fields}
        record = Profile.model_construct(**fields)
    if isinstance(record, Profile):  # one card serves all its miniatures
        miniatures = _miniatures(record, need, kit)
        return demands_for(record, max(1, record.copies), miniatures, game, dealt)
    if isinstance(record, Card) and record.each and kit.entries:
        return _for_each_figure(record, _acting(kit), game)
    demands = demands_for(record, need.count, 0, game, dealt)
    return (replace(demand, forms=_circle_forms(record, kit)) for demand in demands)


def _circle_forms(record: Record, kit: Kit) -> tuple[CircleForm, ...]:
    """A quarter does for measuring, but not for a circle that a map lays on the table."""
    if kit.options.whole_circles:
        return ("whole",)
    if not kit.is_lean:
        return "whole", "quarter"
    maps = (scenario.map for scenario in kit.scenarios if scenario.map)
    areas = {fold(area.name) for each in maps for area in (*each.terrain, *each.zones)}
    is_laid_out = not areas.isdisjoint(map(fold, names_of(record)))
    return ("whole",) if is_laid_out else ("quarter",)


def _miniatures(profile: Profile, need: Need, kit: Kit) -> int:
    """Those that start on the table, and those likely to be spawned."""
    spawned = [each.most or 0 for each in kit.forecasts if each.profile.key == profile.key]
    at_the_start = need.count if need.counted or not spawned else 0
    return at_the_start + max(spawned, default=0)


def _acting(kit: Kit) -> list[Figure]:
    """Each figure or group that acts on its own: the casts', and those that a scenario adds."""
    figures: list[Figure] = []
    for entry in kit.entries:
        together = entry.member.together or entry.profile.together
        figures += [entry.profile] * (1 if together else entry.member.count)
    members = {figure.key for figure in figures}
    for arrival in kit.arrivals:
        profile = arrival.profile
        if not isinstance(profile, Profile) or not arrival.count or arrival.is_spawned:
            continue
        if not profile.together:
            figures += [profile] * arrival.count
        elif profile.key not in members:
            figures.append(profile)
    return figures


def _for_each_figure(card: Card, acting: Sequence[Figure], game: Game) -> Iterator[Demand]:
    """A card under the name of each figure or group that qualifies."""
    wanted = {rule.key for _, rule in rules_named(card.having, game)}

    def qualifies(figure: Figure) -> bool:
        held = [*figure.rules, *filter(None, [figure.star_quality])]
        return not wanted or any(rule.key in wanted for _, rule in rules_named(held, game))

    figures = list(filter(qualifies, acting))
    for at, profile in enumerate(figures):
        namesakes = [n for n, other in enumerate(figures) if other.name == profile.name]
        name = profile.name + (f" {namesakes.index(at) + 1}" if len(namesakes) > 1 else "")
        given = {"figure": profile, "figure_name": Text(name, place_of(profile.name))}
        yield Demand(card, f"{card.name}: {name}", "card", card.per, deck_of(card), given)
