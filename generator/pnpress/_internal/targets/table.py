"""The one table of the targets that `export` offers."""

from pnpress._internal.targets import cut, services, tts

_TABLE = (
    tts.TTS,
    services.GAME_CRAFTER,
    services.MAKE_PLAYING_CARDS,
    cut.CUT,
)

EXPORTS = {target.name: target for target in _TABLE}
