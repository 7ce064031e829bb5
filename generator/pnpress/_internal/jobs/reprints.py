"""Choosing the pieces that --pick and --changed print again."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnpress._internal.jobs.request import Request
from pnpress._internal.plan.matching import match_all
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.write.manifest import Manifest


class Chosen(NamedTuple):
    """The pieces to print again."""

    pieces: tuple[Piece, ...] = ()
    alone: bool = False  # there is no full build to add them to, so they are the whole edition


def reprint_key(piece: Piece) -> str:
    """Unlike its name, no other piece of the edition has it."""
    return f"{piece.kind.section}/{piece.stem}"


def choose(pieces: Sequence[Piece], request: Request, earlier: Manifest) -> Chosen:
    if request.exactly is not None:
        return Chosen(tuple(_exactly(pieces, request.exactly)), alone=True)
    picked = _picked(pieces, request.picks) if request.picks else set()
    chosen = tuple(piece for piece in pieces if piece in picked)
    if request.changed:
        return Chosen((*chosen, *_changed([p for p in pieces if p not in picked], earlier)))
    return Chosen(chosen, alone=bool(chosen) and not earlier.is_full_build)


def _exactly(pieces: Sequence[Piece], wanted: Mapping[str, int]) -> Iterator[Piece]:
    for piece in pieces:
        if copies := min(piece.copies, wanted.get(reprint_key(piece), 0)):
            yield replace(piece, copies=copies)


def _picked(pieces: Sequence[Piece], wanted: Sequence[str]) -> set[Piece]:
    named = [
        (name, piece)
        for piece in pieces
        for name in (piece.title, piece.name, piece.record.name, *piece.record.aka)
    ]
    return {piece for name in wanted for piece in match_all(name, named, "piece")}


def _changed(pieces: Sequence[Piece], earlier: Manifest) -> Iterator[Piece]:
    """The copies that the last build did not print just so."""
    printed: Counter[str] = Counter()
    for entry in earlier.pieces:
        printed.update(entry.get("looks", {}))
    return not_printed(pieces, printed)


def not_printed(pieces: Sequence[Piece], looks: Mapping[str, int]) -> Iterator[Piece]:
    """The copies that are not among these, which are counted by their look."""
    printed = Counter(looks)
    for piece in pieces:
        look = piece.look if piece.look in printed else piece.unrounded_look
        have = max(0, min(piece.copies, printed[look]))
        printed[look] -= have
        if have < piece.copies:
            yield replace(piece, copies=piece.copies - have)
