"""Dials: a face with a window, and the wheel of values that is pinned behind it."""

from collections.abc import Iterator

from pnpress._internal.base.diagnostics import BuildError, fault, quoted
from pnpress._internal.base.geometry import Path, ellipse, path_data, transformed
from pnpress._internal.base.lengths import show_measure
from pnpress._internal.model.dials import Dial
from pnpress._internal.model.settings import SAFE_ZONE
from pnpress._internal.plan.demands import Demand
from pnpress._internal.render.labels import translated
from pnpress._internal.render.pieces.dial_plans import PIVOT, dial_plan, least_diameter
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import Outline, plain_outline
from pnpress._internal.render.pieces.spacing import AROUND_CURVES, unless_asked


def _items(demand: Demand, setup: Setup) -> Iterator[PrintItem]:
    if not isinstance(dial := demand.record, Dial):
        return
    if not (plan := dial_plan(dial.size, dial.values)):
        raise _too_crowded(dial)
    given = {
        "dial": dial,
        "label": dial.name if dial.label is None else dial.label,
        "radii": plan.radii,
        "slot": plan.slot,
        "type_size": plan.type_size,
        "window": path_data(plan.window),
        "values": plan.values,
    }
    parts = {
        "face": _disc("dial-face", plan.radii.face, plan.window),
        "wheel": _disc("dial-wheel", plan.radii.wheel),
    }
    for part, outline in parts.items():
        name = f"{dial.name} ({translated(part, setup.game)})"
        front = Face(dial.design or f"{demand.design}.svg.j2", given | {"is_face": part == "face"})
        yield PrintItem(DIAL, dial, name, outline, demand.copies, front)


def _disc(shape: str, radius: float, window: Path = ()) -> Outline:
    """With the hole for the pin in its middle. `window` is measured from there."""
    holes = transformed(window + ellipse(0, 0, PIVOT, PIVOT), (1, 0, 0, 1, radius, radius))
    return plain_outline("circle", (2 * radius, 2 * radius))._replace(shape=shape, holes=holes)


def _too_crowded(dial: Dial) -> BuildError:
    message = (
        f"{quoted(dial.name)} is {show_measure(dial.size, 'mm')} across, which is too small "
        f"for each of its {len(dial.values)} values to be read alone in the window"
    )
    hint = "give it fewer or shorter values"
    if least := least_diameter(dial.values):
        hint = f"they fit with size: {least}mm"
    return fault("does-not-fit", dial.place, message, hint, dial.key)


DIAL = PieceKind(
    "dial",
    family="dial",
    items=_items,
    spacing=lambda settings, outline: unless_asked(settings, AROUND_CURVES),
    safe_zone=SAFE_ZONE / 2,
    overflow_hint="make it larger, or shorten its label or its values",
)
