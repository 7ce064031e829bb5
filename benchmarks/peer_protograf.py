"""protograf (needs Python 3.13 or 3.14)."""

import sys
from pathlib import Path

import protograf as pg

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


def main(source: str, out: str) -> None:
    """Render the CSV as nine cards a page."""
    del sys.argv[1:]  # Create() parses the command line itself
    margins = {"margin_left": 27.5, "margin_right": 27, "margin_top": 43}
    pg.Create(filename=out, paper="A4", units="points", margin_bottom=42, **margins)
    pg.Data(filename=str(Path(source).resolve()))
    pg.Deck(width=180, height=252, stroke=None, grid_marks=True, grid_marks_length=18)
    frame = pg.rectangle(x=6, y=6, width=168, height=240, rounding=8, stroke_width=1.5)
    disc = pg.circle(cx=90, cy=80, radius=22, fill="#eeeeee", stroke_width=1)
    pg.Card("*", frame, disc)
    for kind, colour in COLOURS.items():
        paint = {"fill": colour, "stroke": colour}
        band = pg.rectangle(x=12, y=12, width=156, height=26, rounding=4, **paint)
        star = pg.polyshape(points=STAR, **paint)
        pg.Card("*", pg.S(f"{{{{ type == '{kind}' }}}}", pg.group(band, star)))
    bold = {"font_name": "DejaVu Sans Bold", "font_size": 10}
    pg.Card(
        "*",
        pg.circle(cx=155, cy=25, radius=10, fill="white", stroke_width=1),
        pg.text(text=pg.T("{{ name }}"), x=18, y=28.5, align="left", stroke="white", **bold),
        pg.text(text=pg.T("{{ cost }}"), x=155, y=28.5, align="centre", **bold),
        pg.text(text=pg.T("{{ type }}"), x=14, y=51, align="left", **bold | {"font_size": 8}),
        pg.text(
            text=pg.T("{{ text }}"),
            x=14,
            y=110,
            width=152,
            height=130,
            wrap=True,
            align="left",
            font_name="DejaVu Sans",
            font_size=8,
        ),
    )
    pg.Save()


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
