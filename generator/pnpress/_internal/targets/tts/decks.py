"""Cards as decks, whose faces and backs are cut from sheets of images."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from pnpress._internal.base.geometry import Box, rectangle
from pnpress._internal.base.lengths import INCH, Size, numeral
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.targets.tts.objects import DPI, MOST_PIXELS, Images, Json, Pose, Thing
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.write.png import Bitmap

_CARDS_A_SHEET = 35  # the game allows 70, but text would blur
_MOST_A_SIDE = 7  # columns, or rows
_CARD_HEIGHT = 3.06 * INCH  # at a scale of 1, as players have measured; its image sets its width


def decks(cards: Sequence[Piece], images: Images) -> Iterator[Thing]:
    """A deck has one scale, so cards of another size make a deck of their own."""
    groups: dict[tuple[str, Size], list[Piece]] = {}
    for card in cards:
        groups.setdefault((card.deck, card.outline.size), []).append(card)
    sizes, keys = Counter(name for name, _ in groups), count(1)
    for (name, size), own in groups.items():
        width, height = (numeral(side, "mm") for side in size)
        title = name if sizes[name] == 1 else f"{name} ({width} x {height} mm)".strip()
        pose = Pose(size[1] / _CARD_HEIGHT, face_down=True)
        yield Thing(_deck(title, own, pose, keys, images), pose, size)


def _deck(name: str, cards: list[Piece], pose: Pose, keys: Iterator[int], images: Images) -> Json:
    """`keys` number the sheets, and no two decks may share one."""
    sheets: dict[str, Json] = {}
    contained: list[Json] = []
    for start in range(0, len(cards), _CARDS_A_SHEET):
        batch, key = cards[start : start + _CARDS_A_SHEET], next(keys)
        sheets[str(key)] = sheet = _deck_sheet(key, batch, images)
        for slot, card in enumerate(batch):
            one: Json = {"Name": "Card", "Transform": pose.transform(), "Nickname": card.name}
            one |= {"CardID": 100 * key + slot, "CustomDeck": {str(key): sheet}}
            contained += [one] * card.copies
    if len(contained) == 1:
        return contained[0] | {"Name": "CardCustom"}
    return {
        "Name": "DeckCustom",
        "Nickname": name,
        "CustomDeck": sheets,
        "DeckIDs": [card["CardID"] for card in contained],
        "ContainedObjects": contained,
    }


def _deck_sheet(key: int, cards: list[Piece], images: Images) -> Json:
    width, height = cards[0].outline.size
    for_a_square = math.ceil(math.sqrt(len(cards) * height / width))
    columns = min(_MOST_A_SIDE, max(2, for_a_square, math.ceil(len(cards) / _MOST_A_SIDE)))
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
    scale = min(MOST_PIXELS // columns / width, MOST_PIXELS // rows / height, DPI / INCH)
    across, down = (int(side * scale + 1e-6) for side in (width, height))
    edge, cells = rectangle(Box(0, 0, width, height)), []
    for at, side in enumerate(sides):
        row, column = divmod(at, columns)
        matrix = (across / width, 0, 0, down / height, column * across, row * down)
        cells.append(Group(side.nodes, matrix, edge))
    return Bitmap(name, Scene(columns * across, rows * down, tuple(cells)), scale * INCH)
