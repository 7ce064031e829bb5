"""Pieces and pages as screens list them, and the images behind their addresses."""

from collections import ChainMap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired, TypedDict

from pnpress._internal.base.cache import key_of
from pnpress._internal.base.geometry import path_data
from pnpress._internal.model.settings import PRINTABLE_MARGIN, SAFE_ZONE
from pnpress._internal.render.pieces.items import Piece
from pnpress._internal.render.pieces.outlines import Outline, plain_outline
from pnpress._internal.typeset.scene import Group, Paint, Scene, Shape, words_in
from pnpress._internal.write.svg import write_svg


class Entry(TypedDict):
    """One piece or page, for lib/pieces.js."""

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
    mirrored: bool  # its back's outline is not its front's, but the mirror image of that
    spread: NotRequired[int]  # of a page in a book: those that face each other have the same


class _Side(NamedTuple):
    """What it takes to draw one image."""

    scene: Scene
    outline: Outline
    bleed: float

    @property
    def digest(self) -> str:
        """Browsers keep an image by this."""
        return key_of(self.scene.digest, self.outline.cuts, self.bleed)[:16]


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
        return cls.of_scenes("page", ((f"Page {n}", [page]) for n, page in enumerate(pages, 1)))

    @classmethod
    def of_scenes(cls, kind: str, named: Iterable[tuple[str, Sequence[Scene]]]) -> "Gallery":
        """Rectangles, such as maps or sheets. Each has a name, and one side or two."""
        gallery = cls()
        for name, sides in named:
            outline = plain_outline("page", (sides[0].width, sides[0].height))
            gallery._add(kind, name, sides, outline, 0, PRINTABLE_MARGIN)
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
        drawn = [_Side(side, seen, bleed) for side, seen in views]
        digests = [side.digest for side in drawn]
        self.sides.update(zip(digests, drawn, strict=True))
        entry = Entry(
            kind=kind,
            name=name,
            subject=kind,
            copies=1,
            width=outline.size[0],
            height=outline.size[1],
            sides=digests,
            words=" ".join(map(words_in, sides)),
            bleed=bleed,
            trim=path_data(outline.cuts),
            safe=path_data(outline.grown(-safe)) if safe else "",
            mirrored=outline.from_behind != outline,
        )
        self.entries.append(entry)
        return entry

    @classmethod
    def of_entries(cls, entries: Iterable[Entry], *galleries: "Gallery") -> "Gallery":
        """Some of the entries of other galleries, in any order."""
        every = ChainMap(*(gallery.sides for gallery in galleries))
        listed = list(entries)
        return cls(listed, {digest: every[digest] for each in listed for digest in each["sides"]})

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
