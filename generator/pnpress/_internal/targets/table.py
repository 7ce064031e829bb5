"""The one table of the targets that `export` offers."""

from pnpress._internal.targets import cricut, cut, tts
from pnpress._internal.targets.services import components, lulu

_TABLE = (
    tts.TTS,
    components.GAME_CRAFTER,
    components.MAKE_PLAYING_CARDS,
    cut.CUT,
    cricut.CRICUT,
    lulu.LULU,
)

EXPORTS = {target.name: target for target in _TABLE}
