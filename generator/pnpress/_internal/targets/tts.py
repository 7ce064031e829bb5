"""Tabletop Simulator: deck sheets, token tiles and a saved object."""

import json
import math
from collections.abc import Sequence
from urllib.parse import quote

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.base.lengths import INCH
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.faces import clipped, cut_out
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.target import (
    Delivery,
    Destination,
    File,
    Scope,
    Target,
    bare_manifest,
)
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.write.png import Bitmap, at_dpi

Json = dict[str, object]  # one object of the game's save format

_DPI = 300
_MOST_PIXELS = 4096
_COLUMNS, _ROWS = 7, 5  # the game allows 10 by 7, but text would blur
_TILE_TYPES = {"hex": 1, "circle": 2}  # 0 is a box
_TILE_BLEED = 3
_BAGS_A_ROW = 12
_BLANK_FIELDS = ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn")


def _files(edition: Edition, destination: Destination) -> Delivery:
    folder, game, hosted = destination.folder, edition.game, destination.options.get("base_url")
    images = _Images((hosted or folder.resolve().as_uri()).rstrip("/"))
    objects = [*_decks(edition.pieces, images), *_bags(edition.pieces, images)]
    blanks = dict.fromkeys(_BLANK_FIELDS, "")
    saved = {"SaveName": game.header.title, **blanks, "ObjectStates": objects}
    file = File(f"{game.id}.json", lambda: json.dumps(saved, indent=1).encode())
    notes = [f"Copy {folder / file.name} into Tabletop Simulator's Saves/Saved Objects folder."]
    if not hosted:
        notes.append("Only you will see the images. For others, host them and use --base-url.")
    return Delivery(bare_manifest(edition), notes, [file], images.bitmaps)


class _Images:
    """Gathers the images that the objects need, and gives their addresses."""

    def __init__(self, base_url: str) -> None:
        self._base_url = base_url
        self.bitmaps: list[Bitmap] = []
        self.deck_sheets = 0

    def add(self, bitmap: Bitmap) -> str:
        self.bitmaps.append(bitmap)
        return f"{self._base_url}/{quote(bitmap.name)}"


def _transform(x: float, z: float, scale: float = 1, face_down: bool = False) -> Json:
    return {
        "posX": round(x, 2),
        "posY": 1,
        "posZ": round(z, 2),
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 if face_down else 0,
        "scaleX": round(scale, 3),
        "scaleY": 1,
        "scaleZ": round(scale, 3),
    }


def _decks(pieces: Sequence[Piece], images: _Images) -> list[Json]:
    decks: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.kind.on_screen == "card":
            decks.setdefault(piece.deck, []).append(piece)
    return [
        _deck(name, cards, _transform(4 * at, 0, face_down=True), images)
        for at, (name, cards) in enumerate(decks.items())
    ]


def _deck(name: str, cards: list[Piece], place: Json, images: _Images) -> Json:
    sheets: dict[str, Json] = {}
    contained: list[Json] = []
    for start in range(0, len(cards), _COLUMNS * _ROWS):
        batch = cards[start : start + _COLUMNS * _ROWS]
        images.deck_sheets += 1
        key = images.deck_sheets
        sheets[str(key)] = sheet = _deck_sheet(key, batch, images)
        for slot, card in enumerate(batch):
            one: Json = {"Name": "Card", "Transform": place, "Nickname": card.name}
            one |= {"CardID": 100 * key + slot, "CustomDeck": {str(key): sheet}}
            contained += [one] * card.copies
    if len(contained) == 1:
        return contained[0] | {"Name": "CardCustom"}
    return {
        "Name": "DeckCustom",
        "Transform": place,
        "Nickname": name,
        "CustomDeck": sheets,
        "DeckIDs": [card["CardID"] for card in contained],
        "ContainedObjects": contained,
    }


def _deck_sheet(key: int, cards: list[Piece], images: _Images) -> Json:
    columns = max(2, min(_COLUMNS, math.ceil(math.sqrt(len(cards) * 1.4))))  # about square
    rows = max(2, math.ceil(len(cards) / columns))
    fronts, backs = [card.front for card in cards], [card.back or card.front for card in cards]
    unique = len(set(backs)) > 1
    back_grid = (backs, columns, rows) if unique else (backs[:1], 1, 1)
    return {
        "FaceURL": images.add(_grid(f"decks/{key}-faces.png", fronts, columns, rows)),
        "BackURL": images.add(_grid(f"decks/{key}-backs.png", *back_grid)),
        "NumWidth": columns,
        "NumHeight": rows,
        "UniqueBack": unique,
        "BackIsHidden": True,  # otherwise the last slot is taken for the hidden face
    }


def _grid(name: str, sides: Sequence[Scene], columns: int, rows: int) -> Bitmap:
    """Each cell is a whole number of pixels."""
    width, height = sides[0].width, sides[0].height
    scale = min(_MOST_PIXELS // columns / width, _MOST_PIXELS // rows / height, _DPI / INCH)
    across, down = (int(side * scale + 1e-6) for side in (width, height))
    edge, cells = rectangle(Box(0, 0, width, height)), []
    for at, side in enumerate(sides):
        row, column = divmod(at, columns)
        matrix = (across / width, 0, 0, down / height, column * across, row * down)
        cells.append(Group(side.nodes, matrix, edge))
    return Bitmap(name, Scene(columns * across, rows * down, tuple(cells)), scale * INCH)


def _bags(pieces: Sequence[Piece], images: _Images) -> list[Json]:
    """One for each piece that is no card, holding its copies."""
    contents: dict[tuple[str, str], list[Json]] = {}
    for piece in pieces:
        if piece.kind.on_screen != "card":
            copies = [_counter(piece, images)] * piece.copies
            contents.setdefault((piece.kind.family, piece.name), []).extend(copies)
    bags: list[Json] = []
    for at, ((_, name), counters) in enumerate(contents.items()):
        row, column = divmod(at, _BAGS_A_ROW)
        place = _transform(3 * column, -5 - 3 * row)
        bags.append(
            {"Name": "Bag", "Transform": place, "Nickname": name, "ContainedObjects": counters}
        )
    return bags


def _counter(piece: Piece, images: _Images) -> Json:
    """The game cuts a tile to one of its own shapes, and a token to its image's transparency."""
    front = images.add(_counter_image(piece, piece.front, ""))
    back = images.add(_counter_image(piece, piece.back, "-back")) if piece.back else front
    image: Json = {"ImageURL": front, "ImageSecondaryURL": back}
    if piece.kind.on_screen == "tile":
        name, shape = "Custom_Tile", _TILE_TYPES.get(piece.outline.shape, 0)
        image["CustomTile"] = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    else:
        name = "Custom_Token"
        image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
    place = _transform(0, 0, min(piece.outline.size) / INCH / 2)
    return {"Name": name, "Nickname": piece.title, "Transform": place, "CustomImage": image}


def _counter_image(piece: Piece, side: Scene, suffix: str) -> Bitmap:
    name, size = f"{piece.kind.section}/{piece.stem}{suffix}.png", piece.outline.size
    dpi = min(_DPI, int(_MOST_PIXELS * INCH / max(size)))
    if piece.kind.on_screen == "tile":
        return at_dpi(name, Scene(*size, (clipped(piece, side, _TILE_BLEED),)), dpi)
    return at_dpi(name, cut_out(piece, side), dpi, transparent=True)


TTS = Target(
    "tts",
    _files,
    Scope(sheets=False, documents=False),
    settings={"layout": "duplex", "template_style": "full"},  # it cuts a model from what is opaque
    options=("base_url",),
)
