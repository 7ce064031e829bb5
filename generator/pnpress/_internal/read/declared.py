"""Columns that a system declares, which a record may give beside its own fields."""

from collections.abc import Collection

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import Map, field_name, field_names
from pnpress._internal.model.pack import System
from pnpress._internal.model.pictures import CARD_SETTINGS, FRAMING
from pnpress._internal.model.profiles import STANDEE_FIELDS, Profile
from pnpress._internal.model.records import Attack, Record, Weapon
from pnpress._internal.read.recognise.card_settings import card_settings


def with_declared_columns(raw: Map, model: type[Record], system: System) -> Map:
    """With each moved into the mapping that holds them. A profile's own fields stay its own."""
    if model is Profile:
        own = field_names(Profile).difference(CARD_SETTINGS, STANDEE_FIELDS)
        return _moved(raw, set(map(field_name, system.fields)) - own, "fields")
    if model is Weapon:  # as in any attack, a column may be called Number or Cost
        names = set(map(field_name, system.attack)) - field_names(Attack)
        names |= _values_named_like_framing(raw)
        price = {key: value for key, value in raw.items() if field_name(key) == "cost"}
        return Map(_moved(raw, names, "values") | price, raw.place)
    return raw


def _values_named_like_framing(weapon: Map) -> set[str]:
    """A weapon may have any column. A sheet's are settled already, and their keys are no Text."""
    keys = [key for key in weapon if isinstance(key, Text) and field_name(key) in FRAMING]
    framing = card_settings([weapon], keys, "art" in map(field_name, weapon), has_stats=True)
    return {field_name(key) for key in keys if key not in framing}


def _moved(raw: Map, names: Collection[str], holder: str) -> Map:
    columns = {key: v for key, v in raw.items() if field_name(key) in names and v is not None}
    holder_key = next((key for key in raw if field_name(key) == holder), holder)
    given = raw.get(holder_key) or Map(place=raw.place)
    if not columns or not isinstance(given, Map):
        return raw
    rest = {key: value for key, value in raw.items() if key not in columns}
    return Map(rest | {holder_key: Map(given | columns, given.place)}, raw.place)
