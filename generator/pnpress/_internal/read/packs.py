"""A source as a game: its layers merged, its values filled in, its records validated."""

import os
from dataclasses import replace
from pathlib import Path

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Text,
    UsageError,
    fault,
    quoted,
    suggest,
)
from pnpress._internal.model.fields import Map, field_name, fold, place_of
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import FORMAT, Game, Header, System
from pnpress._internal.model.records import Record
from pnpress._internal.read.arming import with_weapons
from pnpress._internal.read.declared import with_declared_columns
from pnpress._internal.read.files import confine
from pnpress._internal.read.inheritance import field_of, folded_name, inherit, merged
from pnpress._internal.read.layers import Layer, read_layer
from pnpress._internal.read.reading import Reading
from pnpress._internal.read.recognise.roles import chosen_here, chosen_roles, heading_named
from pnpress._internal.read.sources import read_maps
from pnpress._internal.read.units import with_units
from pnpress._internal.read.validation import validate
from pnpress._internal.read.values import Values

_FILE_NOT_READ = (
    "unreadable",
    "syntax",
    "encoding",
    "limit",
    "outside-pack",
    "in-doubt",
)  # codes of findings
_A_PACKS_OWN = ("author", "version")  # a pack that extends it is someone else's work


def read_game(blank: Game, path: Path, reading: Reading) -> Game:
    """`blank` supplies the game's id, and a header to fall back on. Raises BuildError."""
    return _assemble(blank, _layers(path, reading, ()), reading)


def _layers(path: Path, reading: Reading, chain: tuple[Path, ...]) -> list[Layer]:
    """The pack, then those that it extends."""
    layer = read_layer(path, reading)
    _check_format(layer.header)
    name = field_of(layer.header, "extends")
    if not isinstance(name, str):
        return [layer]
    chain = (*chain, path.resolve())
    base = _base(name, layer.folder, chain, reading)
    if base.resolve() in chain or len(chain) > limits.NESTING:
        loop = " -> ".join(folder.name for folder in (*chain, base.resolve()))
        message = f"packs extend each other: {loop}"
        raise fault("cycle", place_of(name), message, "remove one extends")
    return [layer, *_layers(base, reading, chain)]


def _check_format(header: Map) -> None:
    version = field_of(header, "format")
    if version is not None and version not in (str(FORMAT), f"{FORMAT}.0"):
        message = f"this pack has format {quoted(version)}, and this pnpress reads format {FORMAT}"
        hint = "update pnpress, or write format: 1"
        raise fault("bad-value", place_of(version, header.place), message, hint)


def _base(name: str, folder: Path | None, chain: tuple[Path, ...], reading: Reading) -> Path:
    """The pack that `extends` names: a bundled one, one that the user named, or one inside."""
    if name in bundled.pack_ids():
        return bundled.CONTENT / name
    place = place_of(name)
    if not folder:
        hint = f"use {', '.join(bundled.pack_ids())}, or download the sheet and name that file"
        raise fault("outside-pack", place, "a linked sheet can extend only a bundled pack", hint)
    base = folder / name.replace("\\", "/").replace("\0", "")
    for named in (*reading.options.neighbours, *chain):
        if name == named.resolve().name or Path(os.path.realpath(base)) == named.resolve():
            return named
    try:
        confine(base, chain[0] if chain[0].is_dir() else chain[0].parent, place)
    except BuildError:
        hint = "move that pack into this one's folder, or name both packs in the command"
        raise fault("outside-pack", place, f"{quoted(name)} is outside the pack", hint) from None
    if not os.path.isdir(base):  # noqa: PTH112 (Path.is_dir raises on over-long names)
        hint = suggest(name, bundled.pack_ids(), "name a bundled pack, or a folder in this one")
        raise fault("unknown-reference", place, f"there is no pack {quoted(name)}", hint)
    return base


def _with_system(header: Map, reading: Reading) -> Map:
    """The header, with a bundled system's name replaced by that system."""
    name = field_of(header, "system")
    if not isinstance(name, str):
        return header
    ids = bundled.system_ids()
    if fold(name) not in ids:
        hint = suggest(name, ids, f"use {', '.join(ids)}, or write the system out here")
        raise fault("unknown-reference", place_of(name), f"there is no system {quoted(name)}", hint)
    [system] = read_maps(bundled.SYSTEMS / f"{fold(name)}.yaml", reading, "system")
    rest = {key: value for key, value in header.items() if field_name(key) != "system"}
    return Map(rest | {"system": system}, header.place)


def _assemble(blank: Game, layers: list[Layer], reading: Reading) -> Game:
    """One game from a pack's layers."""
    lone_file_columns = layers[0].columns
    loose = lone_file_columns is not None
    raw_header = _merged_header(layers)
    values = Values(field_of(raw_header, "values"), reading, loose)
    raw_header = values.fill(_with_system(raw_header, reading))
    header = _validated_header(raw_header, blank.header, values, reading)
    by_kind = _merged_records(layers, header.system, reading)
    if sum(map(len, by_kind.values())) > limits.RECORDS:
        message = f"this pack is over the limit of {limits.RECORDS} records"
        raise fault("limit", header.place, message, "split it into several packs")
    chosen = _checked_flags(reading, loose)
    columns = chosen if lone_file_columns is None else lone_file_columns
    records: list[Record] = []
    damaged: set[str] = set()
    for kind, raws in by_kind.items():
        if not loose:
            raws = [with_declared_columns(raw, MODELS[kind], header.system) for raw in raws]
            raws = inherit(raws, reading)
        records += validated_records(MODELS[kind], raws, values, damaged, reading)
    game = Game(
        blank.id,
        header,
        tuple(records),
        folders=tuple(layer.folder for layer in layers if layer.folder),
        loose=loose,
        columns=columns,
        withheld=reading.withheld,
        damaged=frozenset(damaged),
        unread=fold(" ".join(reading.unread)),
    )
    return with_units(with_weapons(game))


def _merged_header(layers: list[Layer]) -> Map:
    header = layers[-1].header
    for layer in reversed(layers[:-1]):
        inherited = {k: v for k, v in header.items() if field_name(k) not in _A_PACKS_OWN}
        header = merged(Map(inherited, header.place), layer.header)
    return header


def _validated_header(raw: Map, fallback: Header, values: Values, reading: Reading) -> Header:
    """As much of the header as is sound, so that the records can still be checked."""
    header, faults, _ = validate(Header, raw, raw.place, values.failed)
    reading.diagnostics += faults
    if header is None:  # it may lack only its format
        with_format = Map(raw | {"format": Text(str(FORMAT))}, raw.place)
        header = validate(Header, with_format, raw.place).model or fallback
    if not header.title:
        header = header.model_copy(update={"title": fallback.title})
    if faults and not header.system.model_fields_set:  # a lost system may define core rules
        reading.unread.append(str(field_of(raw, "system")))
    reading.account.theme = header.theme
    if reading.options.theme:
        header = header.model_copy(update={"theme": Text(reading.options.theme)})
    return header


def _merged_records(layers: list[Layer], system: System, reading: Reading) -> dict[str, list[Map]]:
    """The records of every layer, by kind. Each replaces any of its name in a pack it extends."""
    by_kind: dict[str, list[Map]] = {kind: [] for kind in MODELS}
    for layer in reversed(layers):
        for kind, own in layer.records(system, reading).items():
            if inherited := by_kind[kind]:
                replaced = set(map(folded_name, own))
                by_kind[kind] = [raw for raw in inherited if folded_name(raw) not in replaced]
            by_kind[kind] += own
    return by_kind


def _checked_flags(reading: Reading, loose: bool) -> dict[str, Text]:
    """The heading that --column gave to each field. Refuses a flag that no card could take."""
    options = reading.options
    if not loose and (options.header_row is not None or options.rows):
        flag = "--rows" if options.rows else "--header-row"
        hint = "leave it out; it applies to a lone file of cards"
        raise UsageError(f"{flag} does not apply to a pack", hint)
    named = {"--column": options.columns, "--hide": options.hide, "--labelled": options.labelled}
    if not any(named.values()):
        return {}
    if any(found.code in _FILE_NOT_READ for found in reading.diagnostics):
        return {}  # the column may be in that file, whose own fault is the one to show
    if not reading.card_headings:
        flag = next(flag for flag, given in named.items() if given)
        hint = "leave it out; it applies to cards, and not to other kinds of record"
        raise UsageError(f"{flag} does not apply to a pack with no cards", hint)
    headings = list(dict.fromkeys(reading.card_headings))
    for name in (*options.hide, *options.labelled):
        heading_named(name, headings)
    chosen_roles(headings, dict(options.columns).items())  # a role's last column must exist
    chosen = chosen_here(headings, options.columns)
    if "name" in chosen and not chosen["name"] and not loose:
        hint = "name the column that holds it, like --column title=Name"
        raise UsageError("--column can't clear the title of a pack's cards", hint)
    return {role: heading for role, heading in chosen.items() if heading}


def validated_records(
    model: type[Record], raws: list[Map], values: Values, damaged: set[str], reading: Reading
) -> list[Record]:
    """The records that can stand. The keys of those that lost a field are added to `damaged`."""
    records = []
    for raw in raws:
        record, faults, whole = validate(model, values.fill(raw), raw.place, values.failed)
        if record is None:
            reading.unread.append(str(raw))
        else:
            records.append(record)
            if not whole:
                damaged.add(record.key)
                faults = [replace(found, _subject=record.key) for found in faults]
        reading.diagnostics += faults
    return records
