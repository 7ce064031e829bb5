"""Columns that a system declares, which a record may give beside its own fields."""

from collections.abc import Collection

from pnpress._internal.model.fields import Map, field_name, field_names
from pnpress._internal.model.pack import System
from pnpress._internal.model.profiles import Profile
from pnpress._internal.model.records import Attack, Record, Weapon


def with_declared_columns(raw: Map, model: type[Record], system: System) -> Map:
    """With each moved into the mapping that holds them. A profile's own fields stay its own."""
    if model is Profile:
        return _moved(raw, set(map(field_name, system.fields)) - field_names(Profile), "fields")
    if model is Weapon:  # as in any attack, a column may be called Number or Cost
        names = set(map(field_name, system.attack)) - field_names(Attack)
        price = {key: value for key, value in raw.items() if field_name(key) == "cost"}
        return Map(_moved(raw, names, "values") | price, raw.place)
    return raw


def _moved(raw: Map, names: Collection[str], holder: str) -> Map:
    columns = {key: v for key, v in raw.items() if field_name(key) in names and v is not None}
    holder_key = next((key for key in raw if field_name(key) == holder), holder)
    given = raw.get(holder_key) or Map(place=raw.place)
    if not columns or not isinstance(given, Map):
        return raw
    rest = {key: value for key, value in raw.items() if key not in columns}
    return Map(rest | {holder_key: Map(given | columns, given.place)}, raw.place)
