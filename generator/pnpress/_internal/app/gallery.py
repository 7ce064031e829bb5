"""Pieces and pages as the preview lists them, and the images behind their addresses."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from pnpress._internal.base.geometry import path_data
from pnpress._internal.model.settings import PRINTABLE_MARGIN, SAFE_ZONE
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.pieces.outlines import Outline, plain_outline
from pnpress._internal.typeset.scene import Group, Paint, Scene, Shape, words_in
from pnpress._internal.write.svg import write_svg


class Entry(TypedDict):
    """One piece or page, for preview.js."""

    kind: str
    name: str
    subject: str  # the key of its record, which its findings have too
    copies: int
    width: float
    height: float
    sides: list[str]  # their digests
    words: str  # to search in
    bleed: float
    trim: str  # this and `safe` are path data
    safe: str


class _Side(NamedTuple):
    """What it takes to draw one image."""

    scene: Scene
    outline: Outline
    bleed: float


@dataclass(frozen=True)
class Gallery:
    """Some pieces, or some pages."""

    entries: list[Entry] = field(default_factory=list)
    sides: dict[str, _Side] = field(default_factory=dict)  # by digest

    @classmethod
    def of_pieces(cls, pieces: Iterable[Piece]) -> "Gallery":
        gallery = cls()
        for piece in pieces:
            kind, sides = piece.kind, [piece.front, *filter(None, [piece.back])]
            bleed = SAFE_ZONE if kind.safe_zone else 0
            entry = gallery._add(
                kind.family, piece.title, sides, piece.outline, bleed, kind.safe_zone
            )
            entry["subject"], entry["copies"] = piece.record.key, piece.copies
        return gallery

    @classmethod
    def of_pages(cls, pages: Iterable[Scene]) -> "Gallery":
        gallery = cls()
        for number, page in enumerate(pages, 1):
            outline = plain_outline("page", (page.width, page.height))
            gallery._add("page", f"Page {number}", [page], outline, 0, PRINTABLE_MARGIN)
        return gallery

    def _add(
        self,
        kind: str,
        name: str,
        sides: Sequence[Scene],
        outline: Outline,
        bleed: float,
        safe: float,
    ) -> Entry:
        views = zip(sides, (outline, outline.from_behind), strict=False)
        self.sides.update({side.digest: _Side(side, seen, bleed) for side, seen in views})
        entry = Entry(
            kind=kind,
            name=name,
            subject=kind,
            copies=1,
            width=outline.size[0],
            height=outline.size[1],
            sides=[side.digest for side in sides],
            words=" ".join(map(words_in, sides)),
            bleed=bleed,
            trim=path_data(outline.cuts),
            safe=path_data(outline.grown(-safe)) if safe else "",
        )
        self.entries.append(entry)
        return entry

    def updated(self, newer: "Gallery", records: Collection[str]) -> "Gallery":
        """With the pieces of some records replaced, in the same order."""
        position = {entry["subject"]: at for at, entry in enumerate(self.entries)}
        kept = [entry for entry in self.entries if entry["subject"] not in records]
        entries = sorted(
            newer.entries + kept, key=lambda e: position.get(e["subject"], len(position))
        )
        return Gallery(entries, self.sides | newer.sides)

    def svg(self, digest: str, with_bleed: bool) -> bytes | None:
        """Always with room for the bleed, so that both views line up."""
        if digest not in self.sides:
            return None
        scene, outline, bleed = self.sides[digest]
        edge = outline.with_bleed(bleed if with_bleed else 0)
        art = Group((Shape(edge, Paint("#ffffff")), *scene.nodes), (1, 0, 0, 1, bleed, bleed), edge)
        return write_svg(
            Scene(scene.width + 2 * bleed, scene.height + 2 * bleed, (art,)), "Preview"
        )
