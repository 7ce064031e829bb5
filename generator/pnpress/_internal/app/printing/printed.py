"""How each piece looked in the last PDF that was downloaded, so that changes can be told."""

from collections import Counter

from pydantic import NonNegativeInt, RootModel

from pnpress._internal.app.core.saving import save
from pnpress._internal.app.printing.runs import Run
from pnpress._internal.jobs.reprints import not_printed, reprint_key
from pnpress._internal.model.kinds import SECTIONS
from pnpress._internal.render.edition import Edition

Looks = dict[str, dict[str, NonNegativeInt]]  # copies, by section and then by look
Receipt = RootModel[Looks]  # a browser hands it back once it has the PDF

_FILE = "last-download.json"


def looks_in(edition: Edition) -> Looks:
    """Sections that were left out are not named, and so stay as they were last printed."""
    looks: Looks = {section: Counter() for section in filter(edition.settings.wants, SECTIONS)}
    for piece in edition.pieces:
        looks[piece.kind.section][piece.look] += piece.copies
    return looks


def remember(run: Run, looks: Looks) -> None:
    with run.app.home.lock:
        kept = (_last_printed(run) or {}) | looks
        save(run.folder / _FILE, Receipt(kept).model_dump_json().encode())


def changed_in(edition: Edition, run: Run) -> dict[str, int] | None:
    """The copies to print again, by their keys. None if nothing has been downloaded."""
    if (last := _last_printed(run)) is None:
        return None
    printed: Counter[str] = Counter()
    for looks in last.values():
        printed.update(looks)
    return {reprint_key(piece): piece.copies for piece in not_printed(edition.pieces, printed)}


def _last_printed(run: Run) -> Looks | None:
    """One that is damaged claims nothing."""
    try:
        return Receipt.model_validate_json((run.folder / _FILE).read_bytes()).root
    except (OSError, ValueError):
        return None
