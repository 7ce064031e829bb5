"""Pictures to choose by: scenarios and figures, without the rest of their game."""

from collections.abc import Sequence
from typing import Literal

from pnpress._internal.jobs.compiling import Take, drawn
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.scenarios import Scenario
from pnpress._internal.plan.demands import demands_for
from pnpress._internal.render.documents import scenario_banner, scenario_map, scenario_tile
from pnpress._internal.render.pieces.items import Piece, Setup
from pnpress._internal.render.pieces.kinds import PIECE_KINDS
from pnpress._internal.render.pieces.rendering import print_items, render_pieces
from pnpress._internal.render.renderer import Renderer
from pnpress._internal.typeset.scene import Scene

View = Literal["tiles", "maps", "banners"]


def scenario_pictures(game: Game, request: Request, view: View) -> list[tuple[Scenario, Scene]]:
    """Every scenario has a tile. One with a map has its page too, and may have a banner."""

    def draw(renderer: Renderer, take: Take) -> list[tuple[Scenario, Scene]]:
        pictures = []
        for scenario in renderer.game.all(Scenario):
            request.progress("Drawing maps", 0, 1)
            if view == "tiles":
                pictures.append((scenario, take(scenario_tile(scenario, renderer))[0]))
            elif view == "maps" and scenario.map:
                pictures.append((scenario, take(scenario_map(scenario, renderer))[0]))
            elif scenario.map and scenario.art:
                pictures.append((scenario, take(scenario_banner(scenario, renderer))[0]))
        return pictures

    return drawn(game, request, draw)


def profile_cards(profiles: Sequence[Profile], game: Game, request: Request) -> list[Piece | None]:
    """The first card of each, or None for one that can't be made."""

    def draw(renderer: Renderer, take: Take) -> list[Piece | None]:
        setup = Setup(renderer.game, renderer.settings, bool(request.named.design))
        kinds = [kind for kind in PIECE_KINDS if kind.in_decks]
        cards = []
        for profile in profiles:
            request.progress("Laying out", 0, 1)
            items, _ = print_items(demands_for(profile, 1, 0, renderer.game, ()), kinds, setup)
            cards.append(next(render_pieces(items, renderer, take), None))
        return cards

    return drawn(game, request, draw)
