"""Write a pack whose booklet has about so many A5 pages, of prose, records and pictures.

python benchmarks/make_book.py PAGES FOLDER
"""

import random
import sys
from pathlib import Path

from PIL import Image

PAGES_A_CHAPTER = 4.25
WORDS = (
    "model moves attacks within range enemy friendly terrain roll dice turn each may must then "
    "after before counts activation distance opponent objective marker remove place choose"
)


def chapter(number: int, rng: random.Random) -> str:
    def words(count: int) -> str:
        return " ".join(rng.choices(WORDS.split(), k=count)).capitalize() + "."

    def rule() -> str:
        return f"Knack {rng.randrange((number + 1) * 4)}"

    lines = [f"# Chapter {number}", words(60)]
    for part in range(4):
        lines += [f"## Part {number}.{part}", f"{words(90)} See [[page:{rule()}]].", words(70)]
        lines += [f"- {words(12)}\n  - {words(10)}\n- [[{rule()}]]. {words(12)}"]
        lines += [f"### Detail {number}.{part}", words(80), f"> **Example.** {words(40)}"]
        rows = "".join(f"| {roll} | {words(5)} |\n" for roll in range(4))
        lines += [f"| Roll | Result |\n|-|-|\n{rows}"]
        lines += [f"![[Knack {number * 4 + part}]]"]
    return "\n\n".join([*lines, f"![{words(6)}]({number}.jpg)"]) + "\n"


def write_book(pages: int, folder: Path) -> None:
    rng, count = random.Random(1), max(1, round((pages - 4) / PAGES_A_CHAPTER))
    (folder / "chapters").mkdir(parents=True, exist_ok=True)
    header = "format: 1\ntitle: A Long Book\ntheme: gothic\nlanguage: en\n"
    (folder / "pack.yaml").write_text(header, "utf-8")
    rules = (f"- {{name: Knack {n}, text: {WORDS}.}}\n" for n in range(count * 4))
    (folder / "rules.yaml").write_text("".join(rules), "utf-8")
    for number in range(count):
        (folder / f"chapters/{number}.md").write_text(chapter(number, rng), "utf-8")
        picture = Image.effect_mandelbrot((1200, 800), (-2, -1, 1 + number / 100, 1), 30)
        picture.save(folder / f"chapters/{number}.jpg")


if __name__ == "__main__":
    write_book(int(sys.argv[1]), Path(sys.argv[2]))
