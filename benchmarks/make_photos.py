"""Write deck.csv, and a 12-megapixel JPEG for each card. Usage: make_photos.py N FOLDER."""

import csv
import random
import sys
from pathlib import Path

from PIL import Image

SIZE = (3000, 4000)
count, folder = int(sys.argv[1]), Path(sys.argv[2])
folder.mkdir(parents=True, exist_ok=True)
dice = random.Random(1)


def noise(width: int, height: int) -> Image.Image:
    pixels = dice.randbytes(width * height * 3)
    return Image.frombytes("RGB", (width, height), pixels).resize(SIZE, Image.Resampling.BILINEAR)


grain = noise(1000, 1333)
with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
    rows = csv.writer(file)
    rows.writerow(["name", "art", "text"])
    for number in range(count):
        Image.blend(noise(15, 20), grain, 0.15).save(folder / f"{number}.jpg", quality=90)
        rows.writerow(
            [f"Scout {number}", f"{number}.jpg", f"Move {number % 9 + 1} spaces, then draw a card."]
        )
