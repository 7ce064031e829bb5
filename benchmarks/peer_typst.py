"""Typst through its PyPI binding."""

import os
import sys
from pathlib import Path

import typst

FONTS = os.environ.get("DEJAVU", "/usr/share/fonts/truetype/dejavu")
DECK = b"""
#let colours = (Creature: rgb("#2e7d32"), Spell: rgb("#1565c0"),
                Artifact: rgb("#6d4c41"), Event: rgb("#c62828"))
#let at(x, y, body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)
#let star = ((90, 62), (94, 74.5), (107, 74.5), (96.5, 82), (100.5, 94.5),
             (90, 87), (79.5, 94.5), (83.5, 82), (73, 74.5), (86, 74.5))
#let art(colour) = {
  at(6, 6, rect(width: 168pt, height: 240pt, radius: 8pt, stroke: 1.5pt))
  at(12, 12, rect(width: 156pt, height: 26pt, radius: 4pt, fill: colour))
  at(145, 15, circle(radius: 10pt, fill: white, stroke: 1pt))
  at(68, 58, circle(radius: 22pt, fill: rgb("#eee"), stroke: 1pt))
  at(0, 0, polygon(fill: colour, ..star.map(p => p.map(v => v * 1pt))))
}
#let card(c) = block(width: 180pt, height: 252pt, {
  art(colours.at(c.type))
  at(18, 21, text(10pt, white, weight: "bold", c.name))
  at(145, 21, box(width: 20pt, align(center, text(10pt, weight: "bold", c.cost))))
  at(14, 45, text(weight: "bold", c.type))
  at(14, 112, block(width: 152pt, c.text))
})
#let marks = for i in range(4) {
  set line(length: 18pt, stroke: .25pt)
  for y in (0, 823.89) { at(27.64 + i * 180, y, line(angle: 90deg)) }
  for x in (0, 577.28) { at(x, 42.94 + i * 252, line()) }
}
#set page("a4", margin: (x: 27.63pt, y: 42.94pt), background: marks)
#set text(8pt, font: "DejaVu Sans")
#set par(leading: 3.92pt)
#for cards in csv(bytes(sys.inputs.csv), row-type: dictionary).chunks(9) {
  pagebreak(weak: true)
  grid(columns: 3, ..cards.map(card))
}
"""


def main(source: str, out: str) -> None:
    """Render the CSV as nine cards a page."""
    fonts = typst.Fonts(include_system_fonts=False, font_paths=[FONTS])
    inputs = {"csv": Path(source).read_text(encoding="utf-8")}
    Path(out).write_bytes(typst.compile(DECK, font_paths=fonts, sys_inputs=inputs))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
