"""One game's designs, assets and layout, and the findings that come of using them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2.bccache import Bucket, BytecodeCache

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Diagnostic,
    Text,
    finding,
    quoted,
)
from pnpress._internal.base.lengths import Size
from pnpress._internal.check.accept import HEADER
from pnpress._internal.model.fields import field_name, texts_in
from pnpress._internal.model.names import plain_words
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Card, Record
from pnpress._internal.model.settings import SAFE_ZONE, Settings
from pnpress._internal.read.reading import Reading
from pnpress._internal.render import designs
from pnpress._internal.render.assets import Assets
from pnpress._internal.render.helpers import Helpers
from pnpress._internal.render.sandbox import Sandbox
from pnpress._internal.render.themes import load_theme
from pnpress._internal.typeset.layout.edges import cut_off
from pnpress._internal.typeset.layout.elements import DesignError, design_error
from pnpress._internal.typeset.layout.fragments import Band, Flaw, Fragment
from pnpress._internal.typeset.layout.styles import Style
from pnpress._internal.typeset.layout.typesetter import Typesetter
from pnpress._internal.typeset.scene import Picture, Scene, leaves
from pnpress._internal.typeset.text.shaping import is_right_to_left

_OVERFLOW_HINTS = {  # these can't continue on another card
    "token": 'make it larger, or give it a shorter label, or label: "" for none',
    "template": "make it larger, or shorten its name",
    "scenario": "shorten it, or move some of its text into rules",
}
_MOST_TRACED = 200  # flaws traced through the whole pack; each search reads all its text


@dataclass(frozen=True)
class Extras:
    """Files named on the command line, which need not be in the pack."""

    design: Path | None = None
    fonts: Sequence[Path] = ()


class Memory(BytecodeCache):
    """What a preview keeps from one build to the next, while no font or picture changes."""

    def __init__(self) -> None:
        self.compiled: dict[str, bytes] = {}
        self.assets: Assets | None = None
        self.scenes: dict[tuple[str, Size], Scene] = {}  # those laid out whole and without a flaw

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.compiled[bucket.key] = bucket.bytecode_to_string()

    def recall(self, assets: Assets) -> Assets:
        """The earlier assets, if they are made of the same things."""
        if (
            not self.assets
            or self.assets.recipe != assets.recipe
            or len(self.scenes) > limits.RECORDS
        ):
            self.assets, self.scenes = assets, {}
        return self.assets


class Studio:
    def __init__(
        self, game: Game, settings: Settings, extras: Extras, memory: Memory | None = None
    ) -> None:
        self.game, self.settings, self.extras, self.memory = game, settings, extras, memory
        reading = Reading()
        self.theme = load_theme(game, settings.ink, reading)
        folders = [*game.folders, *([extras.design.parent] if extras.design else [])]
        self.assets = Assets(game, self.theme, folders, extras.fonts, settings.dpi)
        self.diagnostics: list[Diagnostic] = reading.diagnostics + self.assets.reading.diagnostics
        if memory:
            self.assets = memory.recall(self.assets)
        self.helpers = Helpers(game, self.theme, self.assets.icons)
        self.library = designs.Library(game.folders, self.theme.name, extras.design)
        self.sandbox = Sandbox(self.library, self.helpers.show)
        self.sandbox.bytecode_cache = memory
        bleed = max(settings.bleed, SAFE_ZONE) + 1
        self.sandbox.provide(self.helpers.functions() | {"ink": settings.ink, "bleed": bleed})
        self.sandbox.filters |= self.helpers.filters()
        self.sandbox.tests["short"] = lambda text: len(text) <= 12
        self.sandbox.columns = {field_name(h): h for card in game.all(Card) for h in card.fields}
        self.sandbox.columns |= {field_name(heading): f for f, heading in game.columns.items()}
        self.tick: Callable[[], None] = lambda: None  # called as a document is being set
        self.typesetter = Typesetter(self.assets, Style(grey=self.theme.grey))
        self._broken: set[str] = set()
        self._traced: dict[Flaw, tuple[Record | None, Text | None]] = {}

    def explain(self, error: BuildError | DesignError | RecursionError, design: str) -> None:
        """Report a design's fault, so that work can go on."""
        if isinstance(error, RecursionError):
            error = design_error("", "this design is nested too deeply", "flatten it")
        found = (
            self.library.explain(error) if isinstance(error, DesignError) else error
        ).diagnostics
        self.diagnostics += found
        if found[0].code == "limit":  # too slow to try again for every card
            self._broken.add(design)

    def markup(
        self, design: str, size: Size, given: Mapping[str, Any], budget: limits.Budget
    ) -> str:
        given = {"width": size[0], "height": size[1], **given}
        return designs.render(self.sandbox, self.library, design, given, budget)

    def scene(
        self, design: str, size: Size, given: Mapping[str, Any], record: Record | None = None
    ) -> Scene:
        return self.side(design, size, given, record).content

    def side(
        self,
        design: str,
        size: Size,
        given: Mapping[str, Any],
        record: Record | None = None,
        may_continue: bool = False,
        carried: Sequence[Band] = (),
    ) -> Fragment[Scene]:
        """A faulty design gives a blank scene, and a diagnostic."""
        try:
            if design in self._broken:
                return Fragment(Scene(*size, ()))
            markup = self.markup(design, size, given, limits.PIECE)
            known = self.memory.scenes if self.memory and not carried else {}
            if (markup, size) in known:
                return Fragment(known[markup, size])
            fragment = self.typesetter.scene(designs.parse(markup), size, may_continue, carried)
        except (BuildError, DesignError, RecursionError) as error:
            self.explain(error, design)
            return Fragment(Scene(*size, ()))
        flaws = fragment.flaws
        is_piece = record and record.kind != "scenario"  # off-table covers a map
        if is_piece and not fragment.overflows:
            flaws += cut_off(fragment.content)
        if flaws:
            self.report(flaws, record)
        elif not fragment.rest:
            known[markup, size] = fragment.content
        self.size_pictures(fragment.content)
        return fragment

    def size_pictures(self, scene: Scene) -> None:
        for node, _ in leaves(scene.nodes):
            if isinstance(node, Picture):
                node.raster.want(node.pixels)

    def report(self, flaws: Sequence[Flaw], record: Record | None) -> None:
        for flaw in {
            (flaw.problem.code, flaw.about): flaw for flaw in flaws
        }.values():  # the last of each
            holder, text = self._trace(flaw, record)
            if flaw.problem.code == "text-overflow":
                holder, text = (
                    (record, text if holder is record else None) if record else (holder, text)
                )
            place = (holder or self.game.header).place
            if text is not None and text.place.source.name:
                place = (
                    text.place
                    if flaw.problem.code == "text-overflow"
                    else text.place.find(flaw.about)
                )
            message = (
                f"{quoted(holder.name)}: {flaw.problem.cause}" if holder else flaw.problem.cause
            )
            hint = flaw.problem.hint
            if flaw.problem.code == "text-overflow" and holder:
                hint = _OVERFLOW_HINTS.get(holder.kind, hint)
            subject = holder.key if holder else HEADER
            self.diagnostics.append(finding(flaw.problem.code, place, message, hint, subject))

    def _trace(self, flaw: Flaw, record: Record | None) -> tuple[Record | None, Text | None]:
        """The record and the text of the author's in which the flaw lies."""
        if record and (text := _culprit(flaw, texts_in(record))):
            return record, text
        if flaw not in self._traced and len(self._traced) < _MOST_TRACED:
            holders = (*self.game.records, None)
            found = ((r, _culprit(flaw, texts_in(r or self.game.header))) for r in holders)
            self._traced[flaw] = next(((r, text) for r, text in found if text), (None, None))
        traced = self._traced.get(flaw, (None, None))
        return traced if traced[1] else (record, None)


def _culprit(flaw: Flaw, texts: list[Text]) -> Text | None:
    if flaw.problem.code == "right-to-left":
        return next((text for text in texts if any(map(is_right_to_left, text))), None)
    if flaw.problem.code == "missing-glyph":
        return next((text for text in texts if flaw.about in text + text.upper()), None)
    if flaw.problem.code == "text-overflow":
        about = flaw.problem.cause.casefold()
        shown = (text for text in texts if text and plain_words(text[:60])[:16].casefold() in about)
        return max((text for text in shown if len(text) > len(about) / 3), key=len, default=None)
    return next((text for text in texts if text == flaw.about or f":{flaw.about}:" in text), None)
