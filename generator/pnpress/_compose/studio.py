"""One game's designs, assets and layout, and the findings that come of using them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pnpress import _limits
from pnpress._check.accept import HEADER
from pnpress._compose import designs
from pnpress._compose.assets import Assets
from pnpress._compose.helpers import Helpers
from pnpress._compose.sandbox import Sandbox
from pnpress._compose.themes import load_theme
from pnpress._diagnostics import BuildError, Diagnostic, Text, finding, quoted
from pnpress._layout.context import Context, Flaw
from pnpress._layout.drawing import lay_out
from pnpress._layout.elements import DesignError, Spec
from pnpress._layout.styles import Style
from pnpress._load.reading import Reading
from pnpress._model.fields import field_name, texts_in
from pnpress._model.lengths import Size
from pnpress._model.pack import Game
from pnpress._model.records import Card, Record
from pnpress._model.settings import SAFE_ZONE, Settings
from pnpress._scene import Scene
from pnpress._text.markup import plain_words
from pnpress._text.shaping import is_right_to_left

_MOST_TRACED = 200  # flaws traced through the whole pack; each search reads all its text


@dataclass(frozen=True)
class Extras:
    """Files named on the command line, which need not be in the pack."""

    design: Path | None = None
    fonts: Sequence[Path] = ()


class Studio:
    def __init__(self, game: Game, settings: Settings, extras: Extras) -> None:
        self.game, self.settings, self.extras = game, settings, extras
        reading = Reading()
        self.theme = load_theme(game, settings.ink, reading)
        folders = [*game.folders, *([extras.design.parent] if extras.design else [])]
        self.assets = Assets(game, self.theme, folders, extras.fonts, settings.dpi)
        self.diagnostics: list[Diagnostic] = reading.diagnostics + self.assets.reading.diagnostics
        self.helpers = Helpers(game, self.theme, self.assets.icons)
        self.library = designs.Library(game.folders, self.theme.name, extras.design)
        self.sandbox = Sandbox(self.library, self.helpers.show)
        self.sandbox.globals |= self.helpers.functions()
        self.sandbox.globals |= {"ink": settings.ink, "bleed": max(settings.bleed, SAFE_ZONE) + 1}
        self.sandbox.filters |= self.helpers.filters()
        self.sandbox.tests["short"] = lambda text: len(text) <= 12
        self.sandbox.columns = {field_name(h): h for card in game.all(Card) for h in card.fields}
        self.sandbox.columns |= {field_name(heading): f for f, heading in game.columns.items()}
        self._style = Style(grey=self.theme.grey)
        self._specs: dict[tuple[object, ...], Spec] = {}
        self._broken: set[str] = set()
        self._traced: dict[Flaw, tuple[Record | None, Text | None]] = {}

    def context(self) -> Context:
        return Context(self.assets, self._style, self._specs)

    @contextmanager
    def attempt(self, design: str) -> Iterator[None]:
        """Report a design's fault, and carry on."""
        try:
            try:
                yield
            except RecursionError:
                raise DesignError("", "this design is nested too deeply; flatten it") from None
        except DesignError as error:
            self.diagnostics += self.library.explain(error).diagnostics
        except BuildError as error:
            self.diagnostics += error.diagnostics
            if error.diagnostics[0].code == "limit":  # too slow to try again for every card
                self._broken.add(design)

    def markup(self, design: str, size: Size, given: Mapping[str, Any], limit: int) -> Element:
        given = {"width": size[0], "height": size[1], **given}
        return designs.parse(designs.render(self.sandbox, self.library, design, given, limit))

    def scene(
        self,
        design: str,
        size: Size,
        given: Mapping[str, Any],
        record: Record | None = None,
        context: Context | None = None,
    ) -> Scene:
        """A faulty design gives a blank scene, and a diagnostic."""
        context = context or self.context()
        scene = Scene(*size, ())
        if design not in self._broken:
            with self.attempt(design):
                scene = lay_out(
                    self.markup(design, size, given, _limits.PIECE_OUTPUT), *size, context
                )
        if context.flaws:
            self.report(context.flaws, record)
        return scene

    def report(self, flaws: Sequence[Flaw], record: Record | None) -> None:
        for flaw in dict.fromkeys(flaws):
            holder, text = self._trace(flaw, record)
            if flaw.code == "text-overflow":
                holder, text = (
                    (record, text if holder is record else None) if record else (holder, text)
                )
            place = (holder or self.game.header).place
            if text is not None and text.place.source.name:
                place = text.place if flaw.code == "text-overflow" else text.place.find(flaw.about)
            message = f"{quoted(holder.name)}: {flaw.message}" if holder else flaw.message
            subject = holder.key if holder else HEADER
            self.diagnostics.append(finding(flaw.code, place, message, flaw.hint, subject))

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
    if flaw.code == "right-to-left":
        return next((text for text in texts if any(map(is_right_to_left, text))), None)
    if flaw.code == "missing-glyph":
        return next((text for text in texts if flaw.about in text + text.upper()), None)
    if flaw.code == "text-overflow":
        about = flaw.about.casefold()
        shown = (text for text in texts if text and plain_words(text[:60])[:16].casefold() in about)
        return max((text for text in shown if len(text) > len(about) / 3), key=len, default=None)
    return next((text for text in texts if text == flaw.about or f":{flaw.about}:" in text), None)
