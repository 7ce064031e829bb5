"""One member's card, laid out just as the night's kit will have it."""

from typing import TypedDict

from pnpress._internal.app.casts import photos
from pnpress._internal.app.casts.night import InPlay
from pnpress._internal.app.casts.windows import Window, window_of
from pnpress._internal.app.core.context import App
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.gallery import Entry, Gallery
from pnpress._internal.base import limits
from pnpress._internal.base.framing import parse_zoom
from pnpress._internal.play.rosters import RosterEntry
from pnpress._internal.read.files import read_bytes
from pnpress._internal.render.assets.pictures import digest_of
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.target import Scope

_SLOT = "cast"


class Framed(TypedDict):
    """A member's own photo, on its card."""

    digest: str  # browsers keep its image by this
    side: int  # 0 is the front
    zoom: float
    window: Window


class Drawn(TypedDict):
    """For casts/card.js."""

    revision: str
    cards: list[Entry]  # several, if its text runs on
    findings: list[Shown]
    framed: Framed | None


def drawn(app: App, play: InPlay, position: int) -> Drawn:
    """Within a turn."""
    if not (entry := play.entry(position)):
        return Drawn(revision=play.revision, cards=[], findings=[], framed=None)
    key = entry.profile.key
    scope = Scope(sheets=False, documents=False, records={key})
    edition = app.compile(_SLOT, play.published, play.request, scope)
    pieces = edition.pieces
    own = (
        found
        for found in edition.findings
        if found._subject == key
        or (found.file == str(play.file) and play.document.member_at(found) == position)
    )
    has_photo = pieces and play.kit.shows_picture_of(entry)
    return Drawn(
        revision=play.revision,
        cards=app.images.offer(_SLOT, Gallery.of_pieces(pieces)).entries,
        findings=shown(own),
        framed=_framed(pieces[0], entry, play) if has_photo else None,
    )


def _framed(piece: Piece, entry: RosterEntry, play: InPlay) -> Framed | None:
    guest = play.game.guest_pictures.get(entry.member.art)
    if not guest or not (file := photos.find((guest.folder, *play.game.folders), guest.name)):
        return None
    digest = digest_of(read_bytes(file, limits.ASSET_BYTES), grey=False)
    for side, scene in enumerate(filter(None, (piece.front, piece.back))):
        if window := window_of(scene, digest):
            zoom = parse_zoom(entry.profile.zoom or "1")
            return Framed(digest=digest, side=side, zoom=zoom, window=window)
    return None
