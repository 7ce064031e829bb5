"""What the tests share: writing packs, running the program, and measuring what it wrote."""

import io
import json
import subprocess
import sys
import textwrap
from contextlib import closing, suppress
from pathlib import Path
from xml.etree.ElementTree import parse

import pypdf
import pypdfium2
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat

import pnpress

ROOT = Path(__file__).resolve().parent.parent
PACKS = ["book-of-the-dead", "creature-feature", "golden-west", "headless-one", "the-sickness"]
THEMES = ["plain", "late-night", "wanted", "gothic", "wasteland"]
MM = 72 / 25.4
HEADER = "format: 1\ntitle: Test\n"


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        path.write_bytes(data)
    return folder / next(iter(files))


def link(path, target):
    """A symbolic link, or a skip: Windows may refuse one, and Wine only says that it made it."""
    with suppress(OSError):
        path.symlink_to(target, target_is_directory=(path.parent / target).is_dir())
    if not path.is_symlink():
        pytest.skip("symbolic links can't be made here")


def listed(paths):
    """In one order on every system. Paths themselves sort without regard to case on Windows."""
    return sorted(paths, key=lambda path: path.parts)


def pack(folder, header="", **kinds):
    """A pack with a YAML file for each keyword."""
    files = {f"{kind}.yaml": text for kind, text in kinds.items()}
    return write(folder / "pack", {"pack.yaml": HEADER + textwrap.dedent(header), **files}).parent


def found(source, **options):
    """Each finding as its code, file name and line."""
    return [(d.code, Path(d.file).name, d.line) for d in pnpress.check(source, **options)]


def codes(source, **options):
    return [code for code, *_ in found(source, **options)]


def run(*args, cwd=None, **more):
    command = [sys.executable, "-m", "pnpress", *map(str, args)]
    done = subprocess.run(command, capture_output=True, cwd=cwd, timeout=300, **more)
    done.stdout, done.stderr = (
        done.stdout.decode(errors="replace"),
        done.stderr.decode(errors="replace"),
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def manifest(folder):
    return json.loads((folder / "manifest.json").read_bytes())


def pieces(folder):
    return {piece["name"]: piece for piece in manifest(folder)["pieces"]}


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def reader(file):
    return pypdf.PdfReader(io.BytesIO(file.read_bytes()))


def pages_as_set(file):
    """Each page's text, with its line breaks."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def page_texts(file):
    texts = pages_as_set(file)
    return [" ".join(text.replace("\x02", "").split()) for text in texts]  # hyphenated words joined


def text_of(file):
    return " ".join(page_texts(file))


def card_text(source, out, **options):
    return text_of(pnpress.build(source, out / "out", format="pdf", **options).folder / "cards.pdf")


def raster(file, page=1, scale=2.0, box=None):
    """A page, or the part of it in `box` (points from the top left)."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        sheet = document[page - 1]
        if box:
            x, y, width, height = box
            top = sheet.get_height() - y
            sheet.set_cropbox(x, top - height, x + width, top)
            sheet = document[page - 1]
        return sheet.render(scale=scale).to_pil().convert("RGB")


def raster_svg(file, width):
    """At the resolution that makes its declared width this many pixels."""
    inches = float(parse(file).getroot().get("width").removesuffix("mm")) / 25.4
    data = resvg_py.svg_to_bytes(svg_path=str(file), background="#ffffff", dpi=width / inches)
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def inked(image):
    """The box of everything that is not white, in pixels."""
    white = Image.new("RGB", image.size, "white")
    return ImageChops.difference(image, white).convert("L").point(lambda v: 255 * (v > 6)).getbbox()


def difference(first, second, shrink=4):
    """The mean difference, from 0 to 255, once anti-aliasing is averaged away."""
    size = first.width // shrink, first.height // shrink
    small = (image.resize(size, Image.Resampling.BOX) for image in (first, second))
    return ImageStat.Stat(ImageChops.difference(*small).convert("L")).mean[0]


def ink(file):
    """How many pages of solid black the file amounts to."""
    with closing(pypdfium2.PdfDocument(file)) as document:
        pages = [page.render(scale=1).to_pil().convert("L") for page in document]
    return sum(1 - ImageStat.Stat(page).mean[0] / 255 for page in pages)


def picture(size=(600, 600), colour="red", kind="PNG", mode="RGB", **saved):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **saved)
    return file.getvalue()


def placed_image(folder, placed, margin=0):
    """One placement of a manifest, upright, at 25 pixels a mm and with `margin` mm around it."""
    x, y, width, height = placed["box_pt"]
    spare = margin * MM
    box = x - spare, y - spare, width + 2 * spare, height + 2 * spare
    image = raster(folder / placed["file"], placed["page"], 25 / MM, box)
    return image.rotate(placed["rotation"], expand=True)


def measured(folder, placed):
    """The width and height, in mm, of the ink of a piece that has white all round it."""
    left, top, right, bottom = inked(placed_image(folder, placed, margin=1))
    return (right - left) / 25, (bottom - top) / 25
