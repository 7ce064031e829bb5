"""Run by png.py, with a PDF and a list of the pages to save from it."""

import json
import sys
from pathlib import Path

import pypdfium2

if __name__ == "__main__":
    document = pypdfium2.PdfDocument(sys.argv[1])
    for number, file, dpi, transparent in json.loads(Path(sys.argv[2]).read_bytes()):
        page = document[number]
        image = page.render(fill_color=(255, 255, 255, 0 if transparent else 255)).to_pil()
        image.convert("RGBA" if transparent else "RGB").save(file, dpi=(dpi, dpi), compress_level=3)
        page.close()
