"""Bare ReportLab: canvas + Paragraph, static art as form XObjects."""

import csv
import os
import sys
from pathlib import Path
from xml.sax.saxutils import escape

from reportlab.lib.colors import black, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

FONTS = os.environ.get("DEJAVU", "/usr/share/fonts/truetype/dejavu")
COLOURS = {
    "Creature": "#2e7d32",
    "Spell": "#1565c0",
    "Artifact": "#6d4c41",
    "Event": "#c62828",
}
STAR = [
    (90, 62),
    (94, 74.5),
    (107, 74.5),
    (96.5, 82),
    (100.5, 94.5),
    (90, 87),
    (79.5, 94.5),
    (83.5, 82),
    (73, 74.5),
    (86, 74.5),
]
W, H = 180, 252
LEFT, BOTTOM = (A4[0] - 3 * W) / 2, (A4[1] - 3 * H) / 2


def crop_marks(canvas: Canvas) -> None:
    """Draw the marks in the page margins."""
    canvas.setLineWidth(0.25)
    for i in range(4):
        x, y = LEFT + i * W, BOTTOM + i * H
        canvas.line(x, 0, x, 18)
        canvas.line(x, A4[1] - 18, x, A4[1])
        canvas.line(0, y, 18, y)
        canvas.line(A4[0] - 18, y, A4[0], y)


def card_art(canvas: Canvas, colour: str) -> None:
    """Draw everything that cards of one type share."""
    canvas.setLineWidth(1.5)
    canvas.roundRect(6, 6, 168, 240, 8)
    canvas.setLineWidth(1)
    canvas.setFillColor("#eeeeee")
    canvas.circle(90, H - 80, 22, fill=1)
    canvas.setFillColor(colour)
    canvas.roundRect(12, H - 38, 156, 26, 4, stroke=0, fill=1)
    star = canvas.beginPath()
    star.moveTo(STAR[0][0], H - STAR[0][1])
    for x, y in STAR[1:]:
        star.lineTo(x, H - y)
    canvas.drawPath(star, stroke=0, fill=1)
    canvas.setFillColor(white)
    canvas.circle(155, H - 25, 10, fill=1)


def main(source: str, out: str) -> None:
    """Render the CSV as nine cards a page."""
    with Path(source).open(newline="", encoding="utf-8") as file:
        cards = list(csv.DictReader(file))
    pdfmetrics.registerFont(TTFont("Sans", f"{FONTS}/DejaVuSans.ttf"))
    pdfmetrics.registerFont(TTFont("Bold", f"{FONTS}/DejaVuSans-Bold.ttf"))
    style = ParagraphStyle("rules", fontName="Sans", fontSize=8, leading=10)
    canvas = Canvas(out, pagesize=A4, initialFontName="Sans")
    canvas.beginForm("marks")
    crop_marks(canvas)
    canvas.endForm()
    for kind, colour in COLOURS.items():
        canvas.beginForm(kind)
        card_art(canvas, colour)
        canvas.endForm()
    for start in range(0, len(cards), 9):
        canvas.doForm("marks")
        for i, card in enumerate(cards[start : start + 9]):
            canvas.saveState()
            canvas.translate(LEFT + i % 3 * W, BOTTOM + (2 - i // 3) * H)
            canvas.doForm(card["type"])
            canvas.setFont("Bold", 10)
            canvas.setFillColor(white)
            canvas.drawString(18, H - 28.5, card["name"])
            canvas.setFillColor(black)
            canvas.drawCentredString(155, H - 28.5, card["cost"])
            canvas.setFont("Bold", 8)
            canvas.drawString(14, H - 51, card["type"])
            rules = Paragraph(escape(card["text"]), style)
            _, height = rules.wrapOn(canvas, 152, 130)
            rules.drawOn(canvas, 14, H - 110 - height)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
