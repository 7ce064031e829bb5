"""The labels that designs print, which a pack can translate."""

import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted, suggest
from pnpress._internal.model.fields import fold
from pnpress._internal.model.kinds import RECORD_KINDS
from pnpress._internal.model.pack import Game
from pnpress._internal.read.labels import is_ours

_CALL = re.compile(r"""\b_\(\s*(?:"([^"]+)"|'([^']+)')""")

# Those that no design asks for: they are in all.pdf's bookmarks, and in the names of pieces.
_IN_PYTHON = ("Booklet", "Brief", "card stock", "plain paper", "standee", "face", "wheel")


def translated(label: str, game: Game) -> str:
    wanted = fold(label)
    return next((own for key, own in game.header.labels.items() if fold(key) == wanted), label)


def labels_in(sources: Iterable[str]) -> list[str]:
    return sorted({double or single for text in sources for double, single in _CALL.findall(text)})


def shipped_labels() -> list[str]:
    designs: Iterable[Path] = bundled.TEMPLATES.rglob("*.j2")
    asked = labels_in(path.read_text("utf-8") for path in designs)
    of_kinds = (label for kind in RECORD_KINDS.values() for label in (kind.name, kind.chapter))
    return sorted({*asked, *of_kinds, *_IN_PYTHON})


def unknown_labels(
    game: Game, sources: Iterable[str], used: Container[object]
) -> Iterator[Diagnostic]:
    """Translations of labels that no design has. `used` holds those that were asked for."""
    own = (label for label in game.header.labels if not is_ours(label))
    if not (doubtful := [label for label in own if fold(label) not in used]):
        return
    known = [*shipped_labels(), *labels_in(sources)]
    for label in doubtful:
        if fold(label) not in map(fold, known):
            hint = suggest(label, known, "'pnpress schema' lists the labels, in labels.yaml")
            yield finding(
                "unused", label.place, f"no design prints the label {quoted(label)}", hint
            )
