"""The only module that touches ReportLab's object layer: streams, fonts, images and pages.

Its canvas can neither embed shaped CID fonts nor take operators that were written once and reused.
"""

import io
import zlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc

from pnpress._internal.base.geometry import figure
from pnpress._internal.typeset.scene.png_files import packed_rows

Reference = Any  # ReportLab's, to an object in the file
Dictionary = dict[str, object]  # a PDF dictionary, by the keys that the specification gives
Destination = list[object]  # a page, and a position on it

_PNG_PREDICTORS = 15  # each row says how it is filtered


class About(NamedTuple):
    """What a file's properties say of it."""

    title: str
    author: str = ""
    version: str = ""
    language: str = ""


class Bookmark(NamedTuple):
    """An entry of the outline that a viewer shows beside the pages."""

    title: str
    level: int
    destination: Destination


def _converted(value: Any) -> Any:
    """Python's mappings, lists and floats as ReportLab's objects."""
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _converted(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([_converted(item) for item in value])
    return figure(value) if isinstance(value, float) else value


def text(words: str) -> Any:
    """A PDF string, as opposed to a name or a keyword."""
    return pdfdoc.PDFString(words)


class Objects:
    """A PDF file in the making. Plain strings, such as `/Name`, go in as they are."""

    def __init__(self, about: About) -> None:
        # /Duplex among the viewer's preferences is what needs 1.7.
        self.document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self.document.setTitle(about.title)
        self.document.setAuthor(about.author)
        self.document.setSubject(f"Version {about.version}" if about.version else "")
        self.document.setCreator("pnpress")
        self.document.updateSignature(about.title)
        self.language = about.language

    def add(self, value: Any, name: str | None = None) -> Reference:
        return self.document.Reference(_converted(value), name)

    @staticmethod
    def later(name: str) -> Reference:
        """A reference to an object that is added under this name before the file is finished."""
        return pdfdoc.PDFObjectReference(name)

    def stream(self, data: bytes, entries: Mapping[str, object] | None = None) -> Reference:
        """Compressed, unless `entries` says that it already is."""
        entries = dict(entries or {})
        if "Filter" not in entries:
            entries["Filter"], data = "/FlateDecode", zlib.compress(data, 2)
        self.document.updateSignature(str(zlib.crc32(data)))
        return self.add(pdfdoc.PDFStream(_converted(entries), data))

    def image(self, file: bytes, opacity: bytes | None = None) -> Reference:
        """From JPEG or PNG files with no alpha. PDF takes their compressed data as it is."""
        from PIL import Image

        image = Image.open(io.BytesIO(file), formats=("JPEG", "PNG"))
        entries: Dictionary = {
            "Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height,
            "BitsPerComponent": 8,
            "ColorSpace": "/DeviceRGB" if image.mode == "RGB" else "/DeviceGray",
        }  # fmt: skip
        if opacity:
            entries["SMask"] = self.image(opacity)
        if image.format == "JPEG":
            return self.stream(file, {**entries, "Filter": "/DCTDecode"})
        rows = {"Predictor": _PNG_PREDICTORS, "Colors": len(image.mode), "Columns": image.width}
        entries |= {"Filter": "/FlateDecode", "DecodeParms": rows}
        return self.stream(packed_rows(file), entries)

    def finished(
        self,
        pages: Iterable[str],
        preferences: Mapping[str, object],
        bookmarks: Sequence[Bookmark],
    ) -> bytes:
        """The whole file. `pages` are the names under which they were added."""
        kids = [self.later(name) for name in pages]
        catalog = self.document.Catalog
        catalog.Pages = self.add({"Type": "/Pages", "Kids": kids, "Count": len(kids)}, "pages")
        catalog.ViewerPreferences = _converted(preferences)
        catalog.Lang = text(self.language) if self.language else None
        catalog.Outlines = self._outlines(bookmarks) if bookmarks else None
        if bookmarks:
            catalog.showOutline()
        data: bytes = self.document.format()
        return data

    def _outlines(self, bookmarks: Sequence[Bookmark]) -> Reference:
        """Bookmarks as the tree that PDF wants, each linked to its parent and its neighbours."""
        entries: dict[str, Dictionary] = {"outlines": {"Type": "/Outlines"}}
        children: dict[str, list[str]] = {}
        open_marks = [("outlines", -1)]
        for at, (title, level, destination) in enumerate(bookmarks):
            while open_marks[-1][1] >= max(level, 0):
                open_marks.pop()
            name, parent = f"mark{at}", open_marks[-1][0]
            entries[name] = {
                "Title": text(title),
                "Dest": destination,
                "Parent": self.later(parent),
            }
            children.setdefault(parent, []).append(name)
            open_marks.append((name, level))
        for parent, names in children.items():
            count = len(names) if parent == "outlines" else -len(names)  # negative: shown closed
            entries[parent] |= {
                "First": self.later(names[0]),
                "Last": self.later(names[-1]),
                "Count": count,
            }
            for before, after in pairwise(names):
                entries[before]["Next"] = self.later(after)
                entries[after]["Prev"] = self.later(before)
        for name, entry in entries.items():
            self.add(entry, name)
        return self.document.idToObject["outlines"]
