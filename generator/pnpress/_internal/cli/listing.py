"""`pnpress list`: the names that a kit takes."""

from collections.abc import Iterator, Sequence

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError, has_errors
from pnpress._internal.cli import console
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.formulas import show_number
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Card, Gadget, Weapon
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.play.rosters import roster
from pnpress._internal.read.loading import load_game
from pnpress._internal.read.reading import ReadOptions


def list_bundled(options: ReadOptions) -> None:
    for pack in bundled.pack_ids():
        game = load_game(bundled.CONTENT / pack, options)
        console.say(f"{pack}: {game.header.title}")
        for kind in ("scenario", "cast"):
            if names := [record.name for record in game.records if record.kind == kind]:
                console.say(f"  {kind}s: {'; '.join(names)}")


def list_contents(sources: Sequence[str], options: ReadOptions) -> None:
    """Raises BuildError, after listing what could be read, if a pack has faults."""
    games = [load_game(source, options) for source in sources]
    for game in games:
        console.say(f"{game.id}: {game.header.title}")
        for heading, rows in _tables(game):
            if rows:
                console.say(f"  {heading}:")
                for line in _aligned(rows):
                    console.say(f"    {line}")
    if has_errors(found := [each for game in games for each in game.diagnostics]):
        raise BuildError(found)


def _tables(game: Game) -> Iterator[tuple[str, list[list[str]]]]:
    def priced(cost: str) -> str:
        return f"{cost} {game.system.cost}".strip() if cost else ""

    def upgrades(profile: Profile) -> str:
        return " ".join(f"+ {upgrade.name}" for upgrade in profile.upgrades)

    rosters = [roster(cast, game) for cast in game.all(Cast)]
    yield "scenarios", [[scenario.name] for scenario in game.all(Scenario)]
    yield (
        "casts",
        [[r.cast.name, r.side, priced(show_number(r.total) if r.total else "")] for r in rosters],
    )
    yield (
        "profiles",
        [[p.name, p.side or p.role, priced(p.cost), upgrades(p)] for p in game.all(Profile)],
    )
    yield "weapons", [[weapon.name, priced(weapon.cost)] for weapon in game.all(Weapon)]
    yield "gadgets", [[gadget.name, priced(gadget.cost)] for gadget in game.all(Gadget)]
    if not game.has_booklet:  # there is nothing else to list
        yield "cards", [[card.name] for card in game.all(Card)]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
