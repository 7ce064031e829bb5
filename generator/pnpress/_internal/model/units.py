"""The field in which a pack names what its game measures in."""

from typing import Annotated

from pydantic import WithJsonSchema

from pnpress._internal.base.diagnostics import Problem, quoted
from pnpress._internal.base.lengths import INCH_NAMES, Units
from pnpress._internal.model.fields import fold, parsed

_CM_NAMES = ("cm", "cms", "centimetre", "centimetres", "centimeter", "centimeters", "metric")
_MM_NAMES = ("mm", "millimetre", "millimetres", "millimeter", "millimeters")
_NAMES: dict[Units, tuple[str, ...]] = {
    "cm": _CM_NAMES,
    "mm": _MM_NAMES,
    "in": (*INCH_NAMES, "imperial"),
}
_SPELLINGS = {name: units for units, names in _NAMES.items() for name in names}


def _units(text: str) -> Units:
    if units := _SPELLINGS.get(fold(text)):
        return units
    raise Problem("bad-value", f"a game can't measure in {quoted(text)}", "use cm, mm or in")


UnitsField = Annotated[Units, parsed(_units), WithJsonSchema({"enum": list(_SPELLINGS)})]
