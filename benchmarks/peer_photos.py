"""A careful hand-written script, with each photo cropped and reduced to 300 dpi."""

import csv
import io
import sys
from pathlib import Path

from PIL import Image, ImageOps
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
deck = Path(sys.argv[1])
canvas = Canvas(sys.argv[2], pagesize=A4)
pixels = (round(160 / 72 * 300), round(170 / 72 * 300))
with deck.open(encoding="utf-8") as file:
    for at, card in enumerate(csv.DictReader(file)):
        x, y = 27 + at % 3 * 180, A4[1] - 43 - (at // 3 % 3 + 1) * 252
        photo = Image.open(deck.parent / card["art"])
        photo.draft("RGB", pixels)
        reduced = io.BytesIO()
        ImageOps.fit(ImageOps.exif_transpose(photo), pixels, Image.Resampling.LANCZOS).save(
            reduced, "JPEG", quality=90
        )
        canvas.drawImage(ImageReader(reduced), x + 10, y + 50, 160, 170)
        canvas.rect(x, y, 180, 252)
        canvas.drawString(x + 10, y + 230, card["name"])
        canvas.drawString(x + 10, y + 30, card["text"][:28])
        if at % 9 == 8:
            canvas.showPage()
canvas.save()
