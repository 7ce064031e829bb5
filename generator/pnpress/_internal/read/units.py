"""What a pack measures in, where it does not say."""

from dataclasses import replace

from pnpress._internal.base.lengths import is_in_centimetres
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Template


def with_units(game: Game) -> Game:
    """Centimetres, if every template and table is in them. A ruler alone needs no help."""
    templates = [each for each in game.all(Template) if each.reach]  # an outline may have none yet
    if game.header.units or all(template.shape == "ruler" for template in templates):
        return game
    lengths = [template.reach for template in templates]
    lengths += [side for table in game.maps for side in table.size]
    if not all(map(is_in_centimetres, lengths)):
        return game
    return replace(game, header=game.header.model_copy(update={"units": "cm"}))
