"""The labels that designs print, which a pack can translate."""

import re
from collections.abc import Container, Iterable, Iterator
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import Diagnostic, finding, quoted, suggest
from pnpress._internal.model.fields import fold
from pnpress._internal.model.pack import Game

_CALL = re.compile(r"""\b_\(\s*(?:"([^"]+)"|'([^']+)')""")


def translated(label: str, game: Game) -> str:
    wanted = fold(label)
    return next((own for key, own in game.header.labels.items() if fold(key) == wanted), label)


def labels_in(sources: Iterable[str]) -> list[str]:
    return sorted({double or single for text in sources for double, single in _CALL.findall(text)})


def shipped_labels() -> list[str]:
    designs: Iterable[Path] = bundled.TEMPLATES.rglob("*.j2")
    return labels_in(path.read_text("utf-8") for path in designs)


def unknown_labels(
    game: Game, sources: Iterable[str], used: Container[object]
) -> Iterator[Diagnostic]:
    """Translations of labels that no design has. `used` holds those that were asked for."""
    if not (doubtful := [label for label in game.header.labels if fold(label) not in used]):
        return
    known = [*shipped_labels(), *labels_in(sources)]
    for label in doubtful:
        if fold(label) not in map(fold, known):
            hint = suggest(label, known, "'pnpress schema' lists the labels, in labels.yaml")
            yield finding(
                "unused", label.place, f"no design prints the label {quoted(label)}", hint
            )
