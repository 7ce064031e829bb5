"""Tabletop Simulator: a saved object, with a deck or a bag for each thing, and its images."""

import json
import math
from collections.abc import Iterator, Sequence

from pnpress._internal.base.lengths import INCH
from pnpress._internal.impose.items import Item, Room, Spacing
from pnpress._internal.impose.shelves import on_shelves
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.target import (
    Delivery,
    Destination,
    File,
    LeftOut,
    Scope,
    Target,
    bare_manifest,
)
from pnpress._internal.targets.tts.counters import bags, is_estimated
from pnpress._internal.targets.tts.decks import decks
from pnpress._internal.targets.tts.objects import Images, Json, Thing

_BLANK_FIELDS = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn")
_BETWEEN = Spacing(gap=INCH / 2)
_TABLE_SHAPE = 1.6  # its width over its depth


def _files(edition: Edition, destination: Destination) -> Delivery:
    folder, game, hosted = destination.folder, edition.game, destination.options.get("base_url")
    images = Images(folder.resolve(), hosted)
    cards = [piece for piece in edition.pieces if piece.kind.in_decks]
    boxes = [piece for piece in edition.pieces if piece.kind.holds]
    others = [p for p in edition.pieces if not (p.kind.in_decks or p.kind.holds)]
    objects = [*_spread_out([*decks(cards, images), *bags(others, images)])]
    blanks = dict.fromkeys(_BLANK_FIELDS, "")
    saved = {"SaveName": game.header.title, **blanks, "ObjectStates": objects}
    file = File(f"{game.id}.json", lambda: json.dumps(saved, indent=1).encode())
    notes = [f"Copy {folder / file.name} into Tabletop Simulator's Saves/Saved Objects folder."]
    if not hosted:
        notes.append(
            "Only you will see the images, and only while they stay where they are. "
            "For others, host them and use --base-url."
        )
    if any(map(is_estimated, others)):
        notes.append(
            "The game's own size for cut-out shapes and figures is not published. Measure one "
            "with its line tool: each one's description gives its true size."
        )
    why = "a virtual table has no use for a box"
    left_out = [LeftOut(f"{box.title} ({box.kind.name})", why) for box in boxes]
    return Delivery(bare_manifest(edition), notes, [file], images.bitmaps, left_out=left_out)


def _spread_out(things: Sequence[Thing]) -> Iterator[Json]:
    """In rows around the middle of the table, with none touching another."""
    if not things:
        return
    items = [Item(thing.size, spacing=_BETWEEN) for thing in things]
    cells = [(width + _BETWEEN.gap, depth + _BETWEEN.gap) for (width, depth), *_ in items]
    widths, depths = zip(*cells, strict=True)
    across = max(*widths, math.sqrt(_TABLE_SHAPE * sum(map(math.prod, cells))))
    [table] = on_shelves(items, Room((across, sum(depths)))).sheets
    boxes = {placed.item: placed.box for placed in table.placements}
    right, bottom = max(b.right for b in boxes.values()), max(b.bottom for b in boxes.values())
    for at, thing in enumerate(things):
        x, y, width, depth = boxes[at]
        yield thing.at(x + (width - right) / 2, (bottom - depth) / 2 - y)


TTS = Target(
    "tts",
    _files,
    Scope(sheets=False, documents=False),
    settings={"layout": "duplex", "template_style": "full"},  # it cuts a model from what is opaque
    options=("base_url",),
)
