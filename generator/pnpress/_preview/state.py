"""The latest build of a source, held in memory."""

import json
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pnpress._compose.outlines import Outline, plain_outline
from pnpress._compose.studio import Memory
from pnpress._diagnostics import Diagnostic, UsageError, file_place, finding, has_errors
from pnpress._export.svg import write_svg
from pnpress._jobs.prepare import Prepared, prepare_documents, prepare_pieces
from pnpress._jobs.request import Request
from pnpress._load.packs import load_game
from pnpress._model.settings import PRINTABLE_MARGIN, SAFE_ZONE
from pnpress._scene import Group, Paint, Scene, Shape, words_in
from pnpress._scene.geometry import path_data

_ASSETS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".ttf", ".otf", ".json")
_LONGEST_WAIT = 20  # seconds, before a browser is told to ask again


class _Shown:
    """Pieces as the page lists them, and the scenes behind their addresses."""

    def __init__(self) -> None:
        self.entries: list[dict[str, Any]] = []
        self.scenes: dict[str, tuple[Scene, Outline, float]] = {}

    def add(
        self, kind: str, name: str, sides: Sequence[Scene], outline: Outline, **more: Any
    ) -> None:
        bleed = SAFE_ZONE if kind in ("card", "token") else 0
        inset = {"card": SAFE_ZONE, "token": SAFE_ZONE / 2, "page": PRINTABLE_MARGIN}.get(kind)
        self.scenes |= {side.digest: (side, outline, bleed) for side in sides}
        self.entries.append(
            {
                "kind": kind,
                "name": name,
                "width": outline.size[0],
                "height": outline.size[1],
                "sides": [side.digest for side in sides],
                "words": " ".join(map(words_in, sides)),
                "bleed": bleed,
                "trim": path_data(outline.path),
                "safe": path_data(plain_outline(outline.shape, outline.size, -inset).path)
                if inset
                else "",
                **more,
            }
        )


class Preview:
    def __init__(self, path: Path, request: Request) -> None:
        self.path, self.request = path, request
        self.memory = Memory()
        self.pieces, self.pages = _Shown(), _Shown()
        self.title, self.good = path.name, False
        self.unfinished: Prepared | None = None
        self.version, self.state = 0, b""
        self.changed = threading.Condition()
        self.drawing = threading.Lock()

    def rebuild(self, saved: Sequence[Path] = ()) -> None:
        """Shows the pieces at once. `finish` adds the booklet, which takes longer."""
        if any(path.suffix.lower() in _ASSETS for path in saved):
            self.memory = Memory()
        try:
            game = load_game(self.path, self.request.read)
            prepared = prepare_pieces(game, self.request, memory=self.memory)
        except UsageError as error:  # the file, or a column that a flag names, has gone
            if not self.version:
                raise
            cause, _, hint = str(error).partition("; ")
            self._publish([finding("missing-file", file_place(self.path), cause, hint)])
            return
        found = prepared.diagnostics
        if not (self.good and has_errors(found)):
            shown = _Shown()
            for piece in prepared.pieces:
                sides = [piece.front, *filter(None, [piece.back])]
                shown.add(
                    piece.kind,
                    piece.title,
                    sides,
                    piece.outline,
                    copies=piece.copies,
                    subject=piece.record.key,
                )
            self.pieces, self.title = shown, game.header.title
            self.good = not has_errors(found)
        self.unfinished = prepared
        self._publish(found)

    def finish(self) -> None:
        if not (prepared := self.unfinished):
            return
        self.unfinished = None
        prepare_documents(prepared)
        found = prepared.diagnostics
        if not (self.good and has_errors(found)):
            shown = _Shown()
            for number, page in enumerate(prepared.documents.get("booklet", ()), 1):
                shown.add(
                    "page",
                    f"Page {number}",
                    [page],
                    plain_outline("page", (page.width, page.height)),
                )
            self.pages = shown
        self._publish(found)

    def _publish(self, found: list[Diagnostic]) -> None:
        state = {
            "version": self.version + 1,
            "title": self.title,
            "stale": self.good and has_errors(found),
            "problems": [d.as_dict() | {"text": str(d), "subject": d._subject} for d in found],
            "pieces": self.pieces.entries + self.pages.entries,
        }
        with self.changed:
            self.version, self.state = self.version + 1, json.dumps(state).encode()
            self.changed.notify_all()

    def state_after(self, version: int) -> bytes:
        with self.changed:
            self.changed.wait_for(lambda: self.version != version, _LONGEST_WAIT)
            return self.state

    def svg(self, digest: str, with_bleed: bool) -> bytes | None:
        if not (found := self.pieces.scenes.get(digest) or self.pages.scenes.get(digest)):
            return None
        scene, outline, bleed = found
        edge = (
            plain_outline(outline.shape, outline.size, bleed).path if with_bleed else outline.path
        )
        art = Group((Shape(edge, Paint("#ffffff")), *scene.nodes), (1, 0, 0, 1, bleed, bleed), edge)
        with self.drawing:
            return write_svg(
                Scene(scene.width + 2 * bleed, scene.height + 2 * bleed, (art,)), "Preview"
            )
