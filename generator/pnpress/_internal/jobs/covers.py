"""What a game is known by on a shelf, without the time that compiling all of it takes."""

from itertools import islice

from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.render import documents
from pnpress._internal.render.assets.reducing import reduce_all
from pnpress._internal.render.assets.store import Earlier
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.renderer import Renderer
from pnpress._internal.render.traced import with_outlines
from pnpress._internal.targets.target import Scope
from pnpress._internal.typeset.scene import Scene, pictures_in


def front_cover(game: Game, request: Request) -> Scene | None:
    """None if it has no booklet, or a fault keeps the cover from being drawn."""
    if not game.has_booklet:
        return None
    game = with_outlines(game, request.named.picture_folders)
    renderer = Renderer(game, request.settings(game), request.named, Earlier())
    scenes = documents.front_cover(renderer, lambda: request.progress("Setting pages", 0, 1)).scenes
    pictures = list(pictures_in(scenes))
    for picture in pictures:
        picture.raster.want(picture.pixels, picture.seen)
    damaged = reduce_all({each.raster for each in pictures}, False, lambda done, total: None)
    return scenes[0] if scenes and not damaged else None


def first_cards(game: Game, request: Request, count: int) -> tuple[Piece, ...]:
    cards = (r for r in game.records if RECORD_KINDS[r.kind].piece == "card" and r.copies)
    keys = {record.key for record in islice(cards, count)}
    if not keys:
        return ()
    return compile(game, request, Scope(sheets=False, documents=False, records=keys)).pieces[:count]
