"""A player's own file of casts, added to a game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pnpress._internal.base.diagnostics import Text, fault, file_place, has_errors
from pnpress._internal.model.casts import Cast
from pnpress._internal.model.fields import Map, field_name, place_of
from pnpress._internal.model.pack import Game, System
from pnpress._internal.read.formats.text_files import is_tree_in_txt
from pnpress._internal.read.guest_pictures import with_guest_pictures
from pnpress._internal.read.inheritance import field_of
from pnpress._internal.read.packs import validated_records
from pnpress._internal.read.reading import Reading, ReadOptions
from pnpress._internal.read.sources import SUFFIXES, TREES, file_records, tree_items
from pnpress._internal.read.values import Values

WRAPPERS = ("cast", "casts")


def with_cast_file(game: Game, path: Path, options: ReadOptions) -> tuple[Game, list[Cast]]:
    """The game with the casts of a player's own file added."""
    reading = Reading(options)
    raws = _casts_in(path, game.system, reading)
    damaged = set(game.damaged)
    read = validated_records(Cast, raws, Values(game.header.values, reading), damaged, reading)
    found, pictures = with_guest_pictures(read, path)
    game = replace(
        with_own_casts(after_reading(game, path, reading), found),
        damaged=frozenset(damaged),
        guest_pictures=game.guest_pictures | pictures,
    )
    return game, found


def after_reading(game: Game, path: Path, reading: Reading) -> Game:
    """The game, with what was found in a player's file. One in its folder is now read."""
    real = path.resolve()
    earlier = [d for d in game.diagnostics if d.code != "unread" or Path(d.file).resolve() != real]
    return replace(
        game, diagnostics=(*earlier, *reading.diagnostics), notes=(*game.notes, *reading.notes)
    )


def with_own_casts(game: Game, casts: Sequence[Cast]) -> Game:
    """They replace any of the same name."""
    keys = {cast.key for cast in casts}
    return replace(
        game,
        records=(*(record for record in game.records if record.key not in keys), *casts),
        guests=game.guests | (keys - {record.key for record in game.records}),
    )


def _casts_in(path: Path, system: System, reading: Reading) -> list[Map]:
    """A cast with no name takes the file's."""
    raws: list[Map] = []
    with reading.attempt():
        if path.suffix.lower() in TREES or is_tree_in_txt(path, reading, bare_list=True):
            raws = _casts_in_tree(path, reading)
        else:
            raws = file_records(path, Cast, system, reading)
        has_members = any(field_of(raw, "members") for raw in raws)
        if not has_members and not has_errors(reading.diagnostics):
            place = raws[0].place if raws else file_place(path)
            hint = "list its members, one to a row under the heading Profile, or after 'members:'"
            raise fault("bad-value", place, "this holds no cast", hint)
    bare = Path(path.stem)
    name = bare.stem if bare.suffix.lower() in SUFFIXES else bare.name  # as in friday.yaml.txt
    for raw in raws:
        if not field_of(raw, "name"):
            raw["name"] = Text(name, raw.place)
    return raws


def _casts_in_tree(path: Path, reading: Reading) -> list[Map]:
    """Casts, or just a list of the members of one."""
    items = tree_items(path, reading, lambda key: field_name(key) in WRAPPERS)
    casts = [item for item in items if isinstance(item, Map) and is_a_cast(item)]
    if members := [item for item in items if not (isinstance(item, Map) and is_a_cast(item))]:
        casts.append(Map({"members": members}, place_of(members[0], file_place(path))))
    return casts


def is_a_cast(raw: Map) -> bool:
    fields = set(map(field_name, raw))
    return "members" in fields or not fields & {"profile", "archetype", "count"}
