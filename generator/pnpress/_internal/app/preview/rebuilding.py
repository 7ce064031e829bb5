"""Compiling a source again, and deciding what to show of the result."""

import time
from collections.abc import Sequence
from dataclasses import replace

from pnpress._internal.app.core.context import Engine
from pnpress._internal.app.core.findings import Shown, explained, shown
from pnpress._internal.app.core.turns import Cancelled
from pnpress._internal.app.preview.listing import listing
from pnpress._internal.app.preview.showing import Showing
from pnpress._internal.app.preview.sources import Followed, Loaded
from pnpress._internal.app.preview.stages import stages
from pnpress._internal.app.preview.state import State, Work
from pnpress._internal.base.diagnostics import Diagnostic, has_errors, in_order
from pnpress._internal.jobs.compiling import EVERYTHING
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.target import Scope

_TELL_EVERY = 0.4  # seconds, of progress
_HEAD_START = 0.15  # seconds for a browser to fetch the first pieces, before the rest are begun


class Preview:
    """One thread at a time may rebuild it."""

    def __init__(self, engine: Engine, followed: Followed) -> None:
        self.followed, self.is_closed = followed, False
        self.state = State(listing(Showing(), [], followed.name, False), followed.is_link)
        self.rebuilt = -1  # the count of saves at which the last rebuild began
        self.engine, self._slot = engine, f"preview {id(self)}"
        self._loaded: Loaded | None = None
        self._kept = self._showing = Showing()  # without and with what saves with errors added
        self._is_good = False  # whether what is kept was wholly compiled without an error
        self._found_late: list[Diagnostic] = []  # last time, by the stages after the first

    def rebuild(self) -> None:
        """Whatever stops it is shown as a finding, over the pieces that there were."""
        try:
            self.rebuild_or_raise()
        except Cancelled:
            pass
        except Exception as error:
            self._publish(explained(error), stale=bool(self._showing.gallery.entries), is_last=True)

    def rebuild_or_raise(self) -> None:
        self.rebuilt = self.state.saves
        loaded = self.followed.load()
        is_as_before = self._take_up(loaded)
        first, *later = stages(loaded.game, self._kept.game if is_as_before else None)
        edition = self._compile(loaded, first, patient=False)
        found_early = set(edition.findings)
        self._show(edition, first)
        time.sleep(_HEAD_START)
        for scope in later:
            self._show(edition := self._compile(loaded, scope, patient=True), scope)
        self._found_late = [found for found in edition.findings if found not in found_early]

    def offer_images(self) -> None:
        self.engine.images.offer(self._slot, self._showing.gallery)

    def forget(self) -> None:
        self.engine.forget(self._slot)

    def _take_up(self, loaded: Loaded) -> bool:
        """Whether it is asked for as it last was. If not, its effect shows even with errors."""
        before, self._loaded = self._loaded, loaded
        if before and (before.source, before.request) == (loaded.source, loaded.request):
            return True
        self._is_good, self._found_late = False, []
        if before and before.source != loaded.source:
            self._kept = self._showing = Showing()
        return False

    def _is_unwanted(self) -> bool:
        return self.is_closed or self.state.saves != self.rebuilt

    def _compile(self, loaded: Loaded, scope: Scope, patient: bool) -> Edition:
        with self.engine.turns.taken(self._is_unwanted, patient) as give_way:
            told = time.monotonic()

            def progress(doing: str, done: int, total: int) -> None:
                nonlocal told
                give_way(doing, done, total)
                if time.monotonic() - told > _TELL_EVERY:
                    told = time.monotonic()
                    self.state.working(Work(doing=doing, done=done, total=total))

            request = replace(loaded.request, progress=progress)
            return self.engine.compile(self._slot, loaded.game, request, scope)

    def _show(self, edition: Edition, scope: Scope) -> None:
        """An edition with errors replaces what is shown only if there has been no better one."""
        failed, is_last = has_errors(edition.findings), scope == EVERYTHING
        had_records = bool(self._kept.game and self._kept.game.records)
        is_worse = self._is_good or (had_records and not edition.game.records)
        if stale := failed and is_worse:
            # Until the last stage, what the save before added has not been looked at again.
            self._showing = (self._kept if is_last else self._showing).with_what_is_new(edition)
        else:
            self._kept = self._showing = self._kept.updated(edition, scope)
            self._is_good = self._is_good or (is_last and not failed)
        findings = edition.findings if is_last else self._with_the_unchecked(edition, scope)
        self._publish(shown(findings), stale, is_last)

    def _with_the_unchecked(self, edition: Edition, scope: Scope) -> Sequence[Diagnostic]:
        """What only a later stage can find stays listed until then, so that it does not flicker."""
        if scope.records is None:
            checked = {piece.record.key for piece in edition.pieces}
        else:
            checked = set(scope.records)
        unchecked = (found for found in self._found_late if found._subject not in checked)
        return in_order([*edition.findings, *unchecked])

    def _publish(self, problems: list[Shown], stale: bool, is_last: bool) -> None:
        self.offer_images()
        listed = listing(self._showing, problems, self.followed.name, stale)
        self.state.show(listed, self.rebuilt if is_last else None)
