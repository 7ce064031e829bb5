"""What is being shown, as preview.js is told it: in sections, with each finding's pieces."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import TypedDict

from pnpress._internal.app.core.findings import Shown
from pnpress._internal.app.core.gallery import Entry
from pnpress._internal.app.preview.showing import MAP, PAGE, Showing
from pnpress._internal.model.fields import plural
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record
from pnpress._internal.render.pieces.kinds import FAMILIES


class Section(TypedDict):
    """The entries of one kind."""

    kind: str
    title: str
    is_cut_out: bool


class Listing(TypedDict):
    """The part of the state that changes only when something has been compiled."""

    title: str
    stale: bool  # the pieces are from before the errors
    problems: list[Shown]
    pieces: list[Entry]
    sections: list[Section]
    beside: dict[str, list[int]]  # by the subject of a problem, its places in `pieces`


def listing(showing: Showing, problems: list[Shown], name: str, stale: bool) -> Listing:
    """`name` stands for the title of a game that has not been read."""
    entries = showing.gallery.entries
    return Listing(
        title=showing.game.header.title if showing.game else name,
        stale=stale,
        problems=problems,
        pieces=entries,
        sections=_sections(entries),
        beside=_beside({found["subject"] for found in problems} - {""}, entries, showing),
    )


def _sections(entries: Sequence[Entry]) -> list[Section]:
    titles = {kind: plural(kind) for kind in (*FAMILIES, MAP)} | {PAGE: BOOKLET}
    present = dict.fromkeys(entry["kind"] for entry in entries)
    return [
        Section(kind=kind, title=titles.get(kind, kind).capitalize(), is_cut_out=kind in FAMILIES)
        for kind in {**titles, **present}
        if kind in present
    ]


def _beside(
    subjects: Collection[str], entries: Sequence[Entry], showing: Showing
) -> dict[str, list[int]]:
    """A record's own pieces; or else those that print it, as a card does a rule; or its page."""
    own = defaultdict[str, list[int]](list)
    for at, entry in enumerate(entries):
        own[entry["subject"]].append(at)
    places = {subject: own.get(subject, []) for subject in subjects}
    pieceless = {subject for subject in subjects if subject not in own}
    if pieceless and showing.game:
        for record in (each for each in showing.game.records if each.key in own):
            for key in pieceless.intersection(_printed_with(record, showing.game)):
                places[key] += own[record.key]
    first_page = len(entries) - len(showing.pages.entries)
    pages = {page["name"]: at for at, page in enumerate(showing.pages.entries, first_page)}
    for subject in pieceless & showing.page_of.keys():
        places[subject] = places[subject] or [pages[showing.page_of[subject]]]
    return places


def _printed_with(record: Record, game: Game) -> Iterator[str]:
    """The keys of what it lists, and of the rulings on its card. Prose prints only a name."""
    lists = (use for use in uses_in(record) if use.kinds and not use.passing)
    listed = list(filter(None, (game.index.find(use.name, use.kinds) for use in lists)))
    yield from (other.key for other in listed)
    for each in (record, *listed):
        yield from (ruling.key for ruling in game.rulings_on(each) if ruling.print_on == "card")
