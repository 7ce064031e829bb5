"""Layouts kept from one build to the next. Designs always run: what they print is the key."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from pnpress._internal.base.cache import Cache, text_digest
from pnpress._internal.render.assets.store import ArtName, AssetStore
from pnpress._internal.typeset.layout.context import Art
from pnpress._internal.typeset.layout.costs import Meter, Spent
from pnpress._internal.typeset.layout.fragments import Band, Bands, Fragment
from pnpress._internal.typeset.scene.rasters import Raster
from pnpress._internal.typeset.scene.storing import Drawing, Evicted, Stored, Unstorable

# A layout with fewer of both is done again about as quickly as it would be stored and restored.
_BLOCKS_WORTH_STORING, _STEPS_WORTH_STORING = 5, 1500


class Layouts:
    """Only flawless ones are kept, so every finding comes from laying out afresh."""

    def __init__(self, cache: Cache | None, assets: AssetStore) -> None:
        self._cache, self._assets = cache, assets

    def reused(
        self, inputs: str, meter: Meter, lay_out: Callable[[], Fragment[Bands]]
    ) -> Fragment[Bands]:
        """`inputs` are all that `lay_out` depends on, but for fonts and art."""
        if not self._cache:
            return lay_out()
        key = text_digest(f"layout {self._assets.recipe} {inputs}")
        if (data := self._cache.get(key)) and (bands := self._restored(data, meter)) is not None:
            return Fragment(bands)
        self._assets.asked.clear()
        before = meter.spent
        fragment = lay_out()
        spent = meter.spent.since(before)
        is_slow = spent.blocks >= _BLOCKS_WORTH_STORING or spent.steps >= _STEPS_WORTH_STORING
        if is_slow and not fragment.flaws and not fragment.rest:
            with suppress(Unstorable):
                self._cache.put(key, self._stored(fragment.content, spent))
        return fragment

    def _stored(self, bands: Bands, spent: Spent) -> bytes:
        """With all the art that it asked for, even in tries that failed."""
        asked = self._assets.asked
        drawings = [art.drawing for art in asked.values()]
        if any(isinstance(drawing, Raster) and drawing.scalable for drawing in drawings):
            raise Unstorable  # laying it out is what proves that it can be drawn
        numbers = {drawing: at for at, drawing in enumerate(drawings) if drawing}
        art = [(wanted, _state(found)) for wanted, found in asked.items()]
        stored = [self._stored_band(band, numbers) for band in bands]
        return json.dumps([art, spent, stored]).encode()

    def _stored_band(self, band: Band, numbers: Mapping[Drawing, int]) -> Stored:
        height, nodes, gap, keep, header = band
        above = header and self._stored_band(header, numbers)
        return [height, self._assets.nodes.stored(nodes, numbers), gap, keep, above]

    def _restored(self, data: bytes, meter: Meter) -> Bands | None:
        """If its art is still the same. It costs what it did, so that limits hold as before."""
        art, spent, stored = json.loads(data)
        drawings = []
        for (name, use, inks), state in art:
            found = self._assets.art(ArtName(name, use, tuple(inks)))
            if _state(found) != state:
                return None
            drawings.append(found.drawing)
        try:
            bands = [self._restored_band(band, drawings) for band in stored]
        except Evicted:
            return None
        return bands if meter.afford(Spent(*spent)) else None

    def _restored_band(self, stored: Stored, drawings: Sequence[Drawing | None]) -> Band:
        height, nodes, gap, keep, header = stored
        above = header and self._restored_band(header, drawings)
        return Band(height, self._assets.nodes.restored(nodes, drawings), gap, keep, above)


def _state(art: Art) -> list[str | None]:
    return [art.drawing.digest if art.drawing else None, art.problem.code if art.problem else None]
