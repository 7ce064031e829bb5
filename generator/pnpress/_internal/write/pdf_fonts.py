"""Fonts embedded as CID subsets, with a map back to the text so that it can be selected."""

import hashlib
import io
import struct
from collections.abc import Collection
from functools import cache

import uharfbuzz as hb

from pnpress._internal.typeset.text.fonts import Font
from pnpress._internal.typeset.text.shaping import Glyph, Word
from pnpress._internal.write.pdf_objects import Dictionary, Objects, Reference, text


class Embedded(dict[Word, str]):
    """One font in one file. Maps each word to its part of a TJ array."""

    def __init__(self, font: Font, name: str) -> None:
        super().__init__()
        self.font, self.name = font, name
        # By glyph id and text: a glyph gets a code for each text that it stands for.
        self.codes: dict[tuple[int, str], int] = {}
        self.shown = cache(self._shown)
        self.raised = False  # whether any glyph sits off the baseline

    def __missing__(self, word: Word) -> str:
        self[word] = shown = "".join(map(self.shown, word.glyphs)).replace("><", "")
        return shown

    def _shown(self, glyph: Glyph) -> str:
        """A glyph's code, between the moves that put it where the shaper did."""
        self.raised |= bool(glyph.y)
        code = self.codes.setdefault((glyph.id, glyph.text), len(self.codes) + 1)
        after = self.font.advance(glyph.id) + glyph.x - glyph.advance
        move_before = f" {-glyph.x}" if glyph.x else ""
        move_after = f"{after} " if after else ""
        return f"{move_before}<{code:04x}>{move_after}"

    def embed(self, objects: Objects) -> Reference:
        """Add the font to the file, with only the glyphs that were shown."""
        font, glyphs = self.font, [glyph for glyph, _ in self.codes]
        name = _subset_name(font, glyphs)
        descriptor = _descriptor(font, name, glyphs, objects)
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {
                "Registry": text("Adobe"),
                "Ordering": text("Identity"),
                "Supplement": 0,
            },
            "FontDescriptor": objects.add(descriptor),
            "W": [1, [font.advance(glyph) for glyph in glyphs]],
            "CIDToGIDMap": objects.stream(struct.pack(f">{len(glyphs) + 1}H", 0, *glyphs)),
        }
        return objects.add(
            {
                "Type": "/Font",
                "Subtype": "/Type0",
                "BaseFont": name,
                "Encoding": "/Identity-H",
                "DescendantFonts": [objects.add(descendant)],
                "ToUnicode": objects.stream(self._to_unicode()),
            }
        )

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code:04x}> <{(words or chr(0x200B)).encode('utf-16-be').hex()}>"
            for (_, words), code in self.codes.items()
        ]
        lines = [
            "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        ]
        for start in range(0, len(pairs), 100):  # the most that one block may hold
            block = pairs[start : start + 100]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend")
        return "\n".join(lines).encode()


def _subset_name(font: Font, glyphs: list[int]) -> str:
    """PDF marks a subset by six capitals before its name. These are the same in every build."""
    digest = hashlib.sha1(repr((font.key, glyphs)).encode(), usedforsecurity=False).digest()
    return "/" + "".join(chr(65 + byte % 26) for byte in digest[:6]) + f"+{font.name}"


def _descriptor(font: Font, name: str, glyphs: list[int], objects: Objects) -> Dictionary:
    """The font's metrics and its outlines, which this adds to the file."""
    program = _subset(font, glyphs) or _redrawn(font, glyphs)
    extents = font.shaper.get_font_extents("ltr")
    return {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "ItalicAngle": 0,
        "StemV": 80,
        "FontBBox": [-500, -400, 2000, 1200],
        "CapHeight": round(font.cap_height),
        "Ascent": round(extents.ascender * font.unit),
        "Descent": round(extents.descender * font.unit),
        "FontFile2": objects.stream(program, {"Length1": len(program)}),
    }


def _subset(font: Font, glyphs: Collection[int]) -> bytes | None:
    """A static TrueType font keeps its own glyphs and hints."""
    if font.axes or "glyf" not in font.face.table_tags:
        return None
    wanted = hb.SubsetInput()
    wanted.glyph_set.update(set(glyphs))
    wanted.flags = hb.SubsetFlags.RETAIN_GIDS | hb.SubsetFlags.NOTDEF_OUTLINE
    wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
    try:
        return bytes(hb.subset(font.face, wanted).blob.data)
    except RuntimeError:
        return None


def _redrawn(font: Font, glyphs: Collection[int]) -> bytes:
    """CFF and variable fonts become TrueType, from the outlines that the SVG files use too."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    methods = {"M": "moveTo", "L": "lineTo", "Q": "qCurveTo", "C": "curveTo", "Z": "closePath"}
    names = [".notdef", *(f"g{glyph}" for glyph in range(1, max(glyphs) + 1))]
    drawn = dict.fromkeys(names, TTGlyphPen(None).glyph())
    metrics = dict.fromkeys(names, (0, 0))
    for glyph in set(glyphs):
        target = TTGlyphPen(None)
        pen = Cu2QuPen(target, max_err=0.5)
        for letter, numbers in font.outline(glyph):
            getattr(pen, methods[letter])(*zip(numbers[::2], numbers[1::2], strict=True))
        drawn[names[glyph]] = shape = target.glyph()
        shape.recalcBounds(None)
        metrics[names[glyph]] = font.advance(glyph), shape.xMin
    builder = FontBuilder(1000, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=2**31, modified=2**31)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1000, descent=-300)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"})
    builder.setupPost(keepGlyphNames=False)
    builder.save(file := io.BytesIO())
    return file.getvalue()
