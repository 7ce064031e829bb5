"""Tabletop Simulator: deck sheets, token tiles and a saved object."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.base.lengths import INCH
from pnpress._internal.render.pieces import Piece
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.write.faces import cut_out
from pnpress._internal.write.png import Shot, at_dpi
from pnpress._internal.write.printing import face

_MOST_PIXELS = 4096
_COLUMNS, _ROWS = 7, 5  # the game allows 10 by 7, but text would blur
_TILE_TYPES = {"hex": 1, "circle": 2}  # 0 is a box


def _transform(x: float, z: float, scale: float = 1, face_down: bool = False) -> dict[str, float]:
    return {
        "posX": round(x, 2),
        "posY": 1,
        "posZ": round(z, 2),
        "rotX": 0,
        "rotY": 180,
        "rotZ": 180 * face_down,
        "scaleX": round(scale, 3),
        "scaleY": 1,
        "scaleZ": round(scale, 3),
    }


class Table:
    """Gathers the objects, and the images that they need. `url` gives a file's address."""

    def __init__(self, pieces: Sequence[Piece], url: Callable[[str], str]) -> None:
        self.url = url
        self.shots: list[Shot] = []
        self.objects: list[dict[str, Any]] = []
        self.sheets = 0
        decks: dict[str, list[Piece]] = {}
        for piece in pieces:
            if piece.kind == "card":
                decks.setdefault(piece.deck, []).append(piece)
        for at, (name, cards) in enumerate(decks.items()):
            self.objects.append(self._deck(name, cards, _transform(4 * at, 0, face_down=True)))
        bags: dict[str, list[dict[str, Any]]] = {}
        for piece in pieces:
            if piece.kind != "card":
                bags.setdefault(f"{piece.kind}:{piece.name}", []).extend(
                    [self._tile(piece)] * piece.copies
                )
        for at, (key, tiles) in enumerate(bags.items()):
            place = _transform(3 * (at % 12), -5 - 3 * (at // 12))
            bag = {"Name": "Bag", "Transform": place, "Nickname": key.partition(":")[2]}
            self.objects.append(bag | {"ContainedObjects": tiles})

    def saved(self, title: str) -> dict[str, Any]:
        blank = dict.fromkeys(
            ("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn"), ""
        )
        return {"SaveName": title, **blank, "ObjectStates": self.objects}

    def _grid(self, file: str, sides: Sequence[Scene], columns: int, rows: int) -> str:
        size = sides[0].width, sides[0].height
        scale = min(_MOST_PIXELS // columns / size[0], _MOST_PIXELS // rows / size[1], 300 / 72)
        width, height = (int(side * scale + 1e-6) for side in size)
        edge = rectangle(Box(0, 0, *size))
        cells = tuple(
            Group(
                side.nodes,
                (
                    width / size[0],
                    0,
                    0,
                    height / size[1],
                    at % columns * width,
                    at // columns * height,
                ),
                edge,
            )
            for at, side in enumerate(sides)
        )
        self.shots.append(Shot(file, Scene(columns * width, rows * height, cells), scale * 72))
        return self.url(file)

    def _deck(self, name: str, cards: list[Piece], place: dict[str, float]) -> dict[str, Any]:
        sheets, contained = {}, []
        for start in range(0, len(cards), _COLUMNS * _ROWS):
            batch = cards[start : start + _COLUMNS * _ROWS]
            self.sheets += 1
            key = self.sheets
            columns = max(2, min(_COLUMNS, math.ceil(math.sqrt(len(batch) * 1.4))))
            rows = max(2, math.ceil(len(batch) / columns))
            backs = [card.back or card.front for card in batch]
            unique = len(set(backs)) > 1
            back_grid = (backs, columns, rows) if unique else (backs[:1], 1, 1)
            sheets[str(key)] = sheet = {
                "FaceURL": self._grid(
                    f"decks/{key}-faces.png", [c.front for c in batch], columns, rows
                ),
                "BackURL": self._grid(f"decks/{key}-backs.png", *back_grid),
                "NumWidth": columns,
                "NumHeight": rows,
                "UniqueBack": unique,
                "BackIsHidden": True,  # otherwise the last slot is taken for the hidden face
            }
            for slot, card in enumerate(batch):
                one = {
                    "Name": "Card",
                    "Transform": place,
                    "Nickname": card.name,
                    "CardID": 100 * key + slot,
                }
                contained += [one | {"CustomDeck": {str(key): sheet}}] * card.copies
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

    def _tile(self, piece: Piece) -> dict[str, Any]:
        width, height = piece.outline.size
        is_token = piece.kind == "token"
        urls = []
        for suffix, side in (("", piece.front), ("-back", piece.back)):
            if side:
                file = f"{piece.kind}s/{piece.stem}{suffix}.png"
                scene = (
                    Scene(width, height, (face(piece, side, 3),))
                    if is_token
                    else cut_out(piece, side)
                )
                dpi = min(300, int(_MOST_PIXELS * 72 / max(width, height)))
                self.shots.append(at_dpi(file, scene, dpi, clear=not is_token))
                urls.append(self.url(file))
        image: dict[str, Any] = {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1]}
        if is_token:
            shape = _TILE_TYPES.get(piece.outline.shape, 0)
            image["CustomTile"] = {
                "Type": shape,
                "Thickness": 0.1,
                "Stackable": False,
                "Stretch": True,
            }
        else:  # a token takes its shape from the image's transparency
            image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
        return {
            "Name": "Custom_Tile" if is_token else "Custom_Token",
            "Nickname": piece.title,
            "Transform": _transform(0, 0, min(width, height) / INCH / 2),
            "CustomImage": image,
        }
