"""manifest.json: what a job wrote, which the next job and users' own programs read."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PureWindowsPath
from typing import Literal, Required

from pydantic import ConfigDict, TypeAdapter, with_config
from typing_extensions import TypedDict  # pydantic can't read the one in Python 3.11

MANIFEST = "manifest.json"
FORMAT = 1
_KEEP_UNKNOWN = with_config(ConfigDict(extra="allow"))


class TileEntry(TypedDict):
    """Which part of a large piece a placement shows."""

    row: int
    column: int
    window_pt: list[float]


@_KEEP_UNKNOWN
class PlacementEntry(TypedDict, total=False):
    """One side of one copy, on a page."""

    file: Required[str]
    page: int
    side: Literal["front", "back"]
    box_pt: list[float]
    rotation: int
    tile: TileEntry
    number: int


class NumberedEntry(TypedDict, total=False):
    """The images of one of a run of numbered pieces."""

    number: int
    svg: str | None
    png: str | None


@_KEEP_UNKNOWN
class PieceEntry(TypedDict, total=False):
    """One piece. Each target gives the fields that apply to it."""

    kind: Required[str]
    name: Required[str]
    copies: int
    record: str
    shape: str
    width_mm: float
    height_mm: float
    svg: str | None
    png: str | None
    placements: list[PlacementEntry]
    looks: dict[str, int]  # copies, by a digest of how they look
    back_svg: str | None
    back_png: str | None
    deck: str
    numbered: list[NumberedEntry]
    face: str  # this, `back` and `product` are for a print service
    back: str | None
    product: str


class BookEntry(TypedDict, total=False):
    """The booklet, as a print service is given it."""

    product: Required[str]
    pages: Required[int]
    files: Required[list[str]]
    binding: str
    spine_mm: float


class LeftOutEntry(TypedDict):
    """Something that an export does not give."""

    name: str
    why: str


class PrintEntry(TypedDict):
    """How to print one file."""

    file: str
    sheets: int
    paper: str
    orientation: str
    sides: str


class PartEntry(TypedDict):
    """Where one file's sheets are in the combined file."""

    name: str
    stock: str
    pages: list[int]  # the first and the last
    finishing: str


class CombinedEntry(PrintEntry):
    """How to print the file that has the sheets of all the others."""

    card_stock_pages: list[int]  # the first and the last; empty if there are none
    plain_paper_pages: list[int]
    parts: list[PartEntry]
    left_out: list[str]


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """Its fields are written in this order, but for those that are None."""

    title: str | None = None
    paper: str | None = None
    pieces: Sequence[PieceEntry] = ()
    book: BookEntry | None = None
    left_out: Sequence[LeftOutEntry] | None = None
    print: Sequence[PrintEntry] | None = None
    combined: CombinedEntry | None = None  # an alternative to all of `print`
    reprint: Sequence[PieceEntry] | None = None
    picked: Sequence[str] | None = None  # set if the build holds only the pieces of these names
    to_fill_in: Mapping[str, str] | None = None  # files that users edit, with digests of ours
    files: Sequence[str] = ()  # all that pnpress may later replace or remove

    @property
    def is_full_build(self) -> bool:
        return bool(self.pieces) and self.picked is None

    def encoded(self) -> bytes:
        """As JSON, with a line for each item of a list."""

        def shown(value: object) -> str:
            if not isinstance(value, list | tuple) or not value:
                return json.dumps(value)
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"

        fields = {"format": FORMAT, **vars(self)}.items()
        lines = (f'  "{key}": {shown(value)}' for key, value in fields if value is not None)
        return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def read_manifest(folder: Path) -> Manifest:
    """What the last job wrote there. One that is missing or damaged claims nothing."""
    try:
        data = (folder / MANIFEST).read_bytes()
        manifest = TypeAdapter(Manifest).validate_json(data)
    except (OSError, ValueError):
        return Manifest()
    return replace(manifest, files=[name for name in manifest.files if _stays_inside(name)])


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def without_claim_on_edits(manifest: Manifest, folder: Path, inputs: Collection[Path]) -> Manifest:
    """A file to fill in is the user's once they have changed it, or given it to a job as input."""

    def is_ours(name: str, digest: str) -> bool:
        file = folder / name
        if name not in manifest.files or not file.is_file():
            return False
        return not any(map(file.samefile, inputs)) and digest_of(file.read_bytes()) == digest

    if not manifest.to_fill_in:
        return manifest
    ours = {name: digest for name, digest in manifest.to_fill_in.items() if is_ours(name, digest)}
    files = [name for name in manifest.files if name in ours or name not in manifest.to_fill_in]
    return replace(manifest, files=files, to_fill_in=ours or None)


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # it takes both kinds of slash
    return bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name


def files_of(piece: PieceEntry) -> Collection[str]:
    """Every file that shows it."""
    images = [piece.get("svg"), piece.get("png"), piece.get("back_svg"), piece.get("back_png")]
    for numbered in piece.get("numbered", ()):
        images += numbered.get("svg"), numbered.get("png")
    return {*filter(None, images), *(placed["file"] for placed in piece.get("placements", ()))}
