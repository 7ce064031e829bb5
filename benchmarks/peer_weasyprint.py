"""Jinja HTML + WeasyPrint."""

import csv
import sys
from pathlib import Path
from urllib.parse import quote

from jinja2 import Template
from weasyprint import HTML

COLOURS = {
    "Creature": "#2e7d32",
    "Spell": "#1565c0",
    "Artifact": "#6d4c41",
    "Event": "#c62828",
}
PAGE = """<!doctype html><style>
@page { size: A4; margin: 0 }
body { margin: 0; font: 8pt/10pt "DejaVu Sans" }
section { position: relative; height: 841pt; break-after: page }
section * { position: absolute; box-sizing: border-box; margin: 0 }
article { width: 168pt; height: 240pt; border: 1.5pt solid; border-radius: 8pt }
h1 { left: 4.5pt; top: 4.5pt; width: 156pt; padding-left: 6pt; border-radius: 4pt;
     color: white; font-size: 10pt; line-height: 26pt }
b { left: 137.5pt; top: 7.5pt; width: 20pt; border: 1pt solid; border-radius: 50%;
    background: white; font-size: 10pt; line-height: 18pt; text-align: center }
h2 { left: 6.5pt; top: 36pt; font-size: 8pt }
.emblem { left: 59.5pt; top: 49.5pt; width: 46pt; height: 46pt }
p { left: 6.5pt; top: 102.5pt; width: 152pt }
</style>
{% for page in cards | batch(9) %}<section>
<svg width="595.28pt" height="841.89pt" viewBox="0 0 595.28 841.89">
<path stroke="black" stroke-width=".25" d="{% for i in range(4) %}
M{{ 27.64 + i * 180 }} 0v18m0 805.89v18M0 {{ 42.94 + i * 252 }}h18m559.28 0h18
{%- endfor %}"/></svg>
{% for card in page %}
<article style="left: {{ 33.64 + loop.index0 % 3 * 180 }}pt;
                top: {{ 48.94 + loop.index0 // 3 * 252 }}pt">
<h1 style="background: {{ colours[card.type] }}">{{ card.name }}</h1>
<b>{{ card.cost }}</b><h2>{{ card.type }}</h2>
<img class="emblem" src="data:image/svg+xml,{{ emblems[card.type] }}">
<p>{{ card.text }}</p>
</article>{% endfor %}</section>{% endfor %}"""
EMBLEM = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="67 57 46 46">
<circle cx="90" cy="80" r="22" fill="#eee" stroke="black"/><polygon fill="{}"
points="90,62 94,74.5 107,74.5 96.5,82 100.5,94.5 90,87 79.5,94.5 83.5,82
73,74.5 86,74.5"/>
</svg>"""


def main(source: str, out: str) -> None:
    """Render the CSV as nine cards a page."""
    with Path(source).open(newline="", encoding="utf-8") as file:
        cards = list(csv.DictReader(file))
    emblems = {kind: quote(EMBLEM.format(fill)) for kind, fill in COLOURS.items()}
    template = Template(PAGE, autoescape=True)
    html = template.render(cards=cards, colours=COLOURS, emblems=emblems)
    HTML(string=html).write_pdf(out)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
