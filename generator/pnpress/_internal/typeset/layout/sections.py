"""The sections of a document, whose layouts outlast a pass through it, and may outlast a build."""

from collections.abc import Callable, Sequence
from xml.etree.ElementTree import Element

from pnpress._internal.base.cache import key_of
from pnpress._internal.typeset.layout.context import DEFINITIONS, Context
from pnpress._internal.typeset.layout.costs import Meter
from pnpress._internal.typeset.layout.fragments import Bands, Fragment

LayOut = Callable[[], Fragment[Bands]]
# Given all that a layout depends on but fonts and art, it may give an earlier one instead.
Reuse = Callable[[str, Meter, LayOut], Fragment[Bands]]


def afresh(inputs: str, meter: Meter, lay_out: LayOut) -> Fragment[Bands]:
    return lay_out()


class Sections:
    """Lays out each part of a document once, or once for each set of page numbers that it shows."""

    def __init__(
        self, root: Element, page: Sequence[float], tick: Callable[[], None], reuse: Reuse
    ) -> None:
        """`page` is its size and scale."""
        self._asks = {section: _asked_by(section) for section in root}
        self.asked = {name for names in self._asks.values() for name in names}
        self._keys = _keys(root, page)
        self._tick, self._reuse = tick, reuse
        self._done: dict[tuple[Element, object], tuple[object, Fragment[Bands]]] = {}

    def once(
        self, section: Element, part: object, context: Context, lay_out: LayOut
    ) -> Fragment[Bands]:
        """`part` tells this layout from any other within the section."""
        folios = [(context.folios or {}).get(name) for name in self._asks[section]]
        done = self._done.get((section, part))
        if not done or done[0] != folios:
            self._tick()
            fragment = self._reuse(
                key_of(self._keys[section], part, folios), context.meter, lay_out
            )
            done = self._done[section, part] = folios, fragment
        return done[1]


def _asked_by(section: Element) -> list[str]:
    """The ids whose page numbers it shows."""
    return [folio.get("of", "") for folio in section.iterfind(".//{*}folio")]


def _keys(root: Element, page: Sequence[float]) -> dict[Element, str]:
    """Each takes its style from the root, and may use what an earlier one defines."""
    keys, before = {}, key_of(root.attrib, page)
    for section in root:
        keys[section] = key_of(before, _listed(section))
        if defined := [_listed(each) for each in section.iter() if each.tag.endswith(DEFINITIONS)]:
            before = key_of(before, defined)
    return keys


def _listed(element: Element) -> list[object]:
    return [(each.tag, each.items(), each.text, each.tail, len(each)) for each in element.iter()]
