"""Taking what a player has from a kit's pieces, and listing all that they will have after it."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnpress._internal.base.diagnostics import Diagnostic, Text
from pnpress._internal.model.belongings import Belonging
from pnpress._internal.model.fields import fold, original
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.model.profiles import Figure
from pnpress._internal.plan.belongings import idle_lines, spellings
from pnpress._internal.plan.kits import Kit
from pnpress._internal.play.pricing import rules_named
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.typeset.scene import words_in


def version_of(piece: Piece) -> str:
    """Changes with its words or its size, but not with its colours or where its lines break."""
    words = "".join(words_in(side) for side in (piece.front, piece.back) if side)
    said = "".join(sign for sign in words.casefold() if sign.isalnum() or sign in "+-−")
    width, height = piece.outline.size
    digest = hashlib.sha1(f"{width:.0f} {height:.0f} {said}".encode(), usedforsecurity=False)
    return f"v{digest.hexdigest()[:8]}"  # with a letter first, no spreadsheet takes it for a number


def still_to_print(pieces: Sequence[Piece], belongings: Sequence[Belonging]) -> tuple[Piece, ...]:
    """The copies that the player lacks."""
    had = copies_had(pieces, belongings)
    return tuple(
        replace(piece, copies=piece.copies - had[piece])
        for piece in pieces
        if had[piece] < piece.copies
    )


def copies_had(pieces: Sequence[Piece], belongings: Sequence[Belonging]) -> Counter[Piece]:
    """Of each piece, how many of its copies the player has."""
    named = _by_name(pieces)
    had: Counter[Piece] = Counter()
    for line in (line for line in belongings if line.is_piece):
        meant = next(filter(None, map(named.get, spellings(line.name))), [])
        runs: dict[str, list[Piece]] = {}
        for piece in meant:
            is_of_kind = line.kind in (None, "piece", piece.kind.family)
            if is_of_kind and (not line.version or fold(line.version) == version_of(piece)):
                runs.setdefault(piece.name, []).append(piece)
        for run in runs.values():
            had.update(dict(zip(run, _shared_out(line.count, run), strict=True)))
    return Counter({piece: min(count, piece.copies) for piece, count in had.items()})


def idle_belongings(kit: Kit, pieces: Sequence[Piece], game: Game) -> Iterator[Diagnostic]:
    names = ((piece.kind.family, name) for piece in pieces for name in _names_of(piece))
    return idle_lines(kit.belongings, (need.record for need in kit.needs), names, game)


def _names_of(piece: Piece) -> list[str]:
    """In an edition, in both languages."""
    return [str(own) for name in (piece.title, piece.name) for own in (name, original(name))]


def _by_name(pieces: Sequence[Piece]) -> dict[str, list[Piece]]:
    """A record's name stands for all its pieces, but not for those of another family: standees."""
    named: dict[str, list[Piece]] = {}
    for piece in pieces:
        record, names = piece.record, _names_of(piece)
        if piece.kind.family == RECORD_KINDS[record.kind].piece:
            names += [record.name, *record.aka]
        for name in dict.fromkeys(map(fold, names)):
            named.setdefault(name, []).append(piece)
    return named


def _shared_out(count: int | None, run: Sequence[Piece]) -> list[int]:
    """Over a run of numbered pieces: three of them are numbers 1 to 3."""
    if count is None:
        return [piece.copies for piece in run]
    each, more = divmod(count, len(run))
    return [each + (at < more) for at in range(len(run))]


def for_next_time(kit: Kit, needed: Sequence[Piece], game: Game) -> tuple[Belonging, ...]:
    """The player's own lines, lines for them to fill in, and what this kit prints."""
    lines = list(kit.belongings)
    listed = {(_kind_of(line), name) for line in lines for name in spellings(line.name)}
    lines += [line for line in _to_fill_in(kit, game) if (line.kind, fold(line.name)) not in listed]
    position = {
        (_kind_of(line), fold(line.name), fold(line.version)): at for at, line in enumerate(lines)
    }
    for piece in still_to_print(needed, kit.belongings):
        kind, version = piece.kind.family, version_of(piece)
        at = position.setdefault((kind, fold(str(piece.title)), version), len(lines))
        if at == len(lines):
            lines.append(_line(kind, piece.title, version))
        lines[at] = lines[at].model_copy(update={"count": (lines[at].count or 0) + piece.copies})
    return tuple(sorted(lines, key=lambda line: (line.is_piece, line.is_rule)))


def _kind_of(line: Belonging) -> str:
    return "rule" if line.is_rule else line.kind or "piece"


def _line(kind: str, name: str, version: str = "") -> Belonging:
    return Belonging.model_construct(kind=kind, name=Text(name), version=Text(version))


def _to_fill_in(kit: Kit, game: Game) -> Iterator[Belonging]:
    """Each miniature, and each rule that a card's back leaves to the base rulebook."""
    figures = [need.record for need in kit.needs if isinstance(need.record, Figure)]
    yield from (_line("miniature", figure.name) for figure in figures)
    rules = (rule for figure in figures for _, rule in rules_named(figure.listed_rules, game))
    yield from (_line("rule", title) for title in sorted({r.title for r in rules if r.core}))
