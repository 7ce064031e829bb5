"""The latest build of a source, held in memory."""

import json
import threading
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnpress._internal.base.diagnostics import (
    Diagnostic,
    UsageError,
    file_place,
    finding,
    has_errors,
)
from pnpress._internal.base.geometry import path_data
from pnpress._internal.jobs.prepare import Prepared, prepare_documents, prepare_pieces
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.fields import texts_in
from pnpress._internal.model.names import uses_in
from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import PRINTABLE_MARGIN, SAFE_ZONE
from pnpress._internal.read.packs import load_game
from pnpress._internal.render.outlines import Outline, plain_outline
from pnpress._internal.render.studio import Memory
from pnpress._internal.typeset.scene import Group, Paint, Scene, Shape, words_in
from pnpress._internal.write.svg import write_svg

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

    def complete_from(self, earlier: "_Shown", replaced: Collection[str]) -> None:
        """Keep the earlier pieces of other records, and the earlier order."""
        position = {entry["subject"]: at for at, entry in enumerate(earlier.entries)}
        self.entries += [entry for entry in earlier.entries if entry["subject"] not in replaced]
        self.entries.sort(key=lambda entry: position.get(entry["subject"], len(position)))
        self.scenes = earlier.scenes | self.scenes


class _Superseded(Exception):
    """Another save has come in."""


def _touched(before: Game, after: Game) -> set[str]:
    """The records whose text changed, and those that refer to them."""
    earlier = {record.key: texts_in(record) for record in before.records}
    edited = {record.key for record in after.records if earlier.get(record.key) != texts_in(record)}
    return edited | {
        record.key
        for record in (after.records if edited else ())
        if any(
            getattr(after.index.find(use.name, use.kinds), "key", "") in edited
            for use in uses_in(record)
        )
    }


class Preview:
    def __init__(self, path: Path, request: Request, superseded: Callable[[], bool]) -> None:
        def progress(doing: str, done: int, total: int) -> None:
            if self.version and superseded():
                raise _Superseded

        self.path, self.request = path, replace(request, progress=progress)
        self.memory = Memory()
        self.pieces, self.pages = _Shown(), _Shown()
        self.title = path.name
        self.good: Game | None = None  # the last that had no error
        self.version, self.state = 0, b""
        self.changed = threading.Condition()
        self.drawing = threading.Lock()

    def rebuild(self, saved: Sequence[Path] = ()) -> None:
        """Shows first the pieces that the save touched, then all pieces, then the booklet."""
        if any(path.suffix.lower() in _ASSETS for path in saved):
            self.memory = Memory()
        try:
            game = load_game(self.path, self.request.read)
            if self.good and (touched := _touched(self.good, game)):
                self._show(prepare_pieces(game, self.request, None, self.memory, touched), touched)
            prepared = prepare_pieces(game, self.request, None, self.memory)
            self._show(prepared)
            prepare_documents(prepared)
            self._show(prepared)
        except _Superseded:
            return
        except UsageError as error:  # the file, or a column that a flag names, has gone
            if not self.version:
                raise
            self._publish([finding("missing-file", file_place(self.path), error.cause, error.hint)])

    def _show(self, prepared: Prepared, among: Collection[str] | None = None) -> None:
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
            if among is not None:
                shown.complete_from(self.pieces, among)
            self.pieces, self.title = shown, prepared.game.header.title
            self.good = None if has_errors(found) else prepared.game
            if pages := prepared.documents.get("booklet"):
                self.pages = _Shown()
                for number, page in enumerate(pages, 1):
                    self.pages.add(
                        "page",
                        f"Page {number}",
                        [page],
                        plain_outline("page", (page.width, page.height)),
                    )
        self._publish(found)

    def _publish(self, found: list[Diagnostic]) -> None:
        state = {
            "version": self.version + 1,
            "title": self.title,
            "stale": bool(self.good) and has_errors(found),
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
