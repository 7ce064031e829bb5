"""Which selections of a force are units, each with a card, and which are choices for the army."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pnpress._internal.read.armies.lists import Selection
from pnpress._internal.read.armies.sorting import FIGURES, Sort, Types


class Found(NamedTuple):
    """A selection that stands by itself, and the name of what only gathers it with others."""

    selection: Selection
    is_unit: bool
    band: str = ""


def standing_alone(top: Selection, types: Types, priced_in: str) -> Iterator[Found]:
    """Whatever costs something of `priced_in` is a unit, so that the cards add up to the army."""
    for selection, band in _ungathered(top, types, ""):
        for each in _with_attached(selection, types):
            sorts = {types[entry.type].sort for entry in each.every_entry() if not entry.is_hidden}
            is_unit = bool(sorts & {Sort.STATS, Sort.WEAPON}) or priced_in in each.total()
            is_unit = is_unit or (each.type in FIGURES and Sort.TABLE in sorts)
            yield Found(each, is_unit, band)


def _has_stats(selection: Selection, types: Types) -> bool:
    return any(types[entry.type].sort is Sort.STATS for entry in selection.every_entry())


def _is_bare(selection: Selection) -> bool:
    """An upgrade with no profile or rule of its own may be no more than a folder."""
    return selection.type not in FIGURES and not selection.entries


def _ungathered(selection: Selection, types: Types, band: str) -> Iterator[tuple[Selection, str]]:
    """A hero and his followers may lie in folders. A squad of plain models is no such folder."""
    figures = [part for part in selection.parts if _has_stats(part, types)]
    holds_folders = any(_is_bare(part) or part.type == "unit" for part in figures)
    is_one_unit = not band and not holds_folders  # a squad, or one figure in a wrapper
    if not (_is_bare(selection) and figures) or is_one_unit:
        yield selection, band
        return
    name = selection.own_name or selection.name
    for part in sorted(figures, key=_is_bare):
        if not _is_bare(part) and not part.categories:
            part = replace(part, categories=selection.categories, role=selection.role)
        yield from _ungathered(part, types, band or name)
    others = tuple(part for part in selection.parts if not _has_stats(part, types))
    if others or selection.costs or selection.notes:
        yield replace(selection, parts=others), band or name


def _is_a_unit_too(part: Selection, unit: Selection) -> bool:
    """It has a role of its own, or it is a unit of models."""
    if part.type in FIGURES and part.role not in ("", unit.role):
        return True
    return part.type == "unit" and any(each.type == "model" for each in part.parts)


def _with_attached(unit: Selection, types: Types) -> Iterator[Selection]:
    """A unit within a unit, such as its transport or its retinue, gets its own card."""
    attached: list[Selection] = []

    def without_them(selection: Selection) -> Selection:
        kept = []
        for part in selection.parts:
            if _is_a_unit_too(part, unit) and _has_stats(part, types):
                attached.append(part)
            else:
                kept.append(without_them(part))
        return replace(selection, parts=tuple(kept))

    rest = without_them(unit)
    if not _has_stats(rest, types):
        yield unit
        return
    yield rest
    for each in attached:
        yield from _with_attached(each, types)
