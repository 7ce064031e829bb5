"""A roster's file as a tree, in the shape that New Recruit's JSON has."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from xml.parsers import expat

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import (
    BuildError,
    Place,
    Source,
    Text,
    fault,
    file_place,
    quoted,
)
from pnpress._internal.model.fields import Map
from pnpress._internal.read.decoding import as_text
from pnpress._internal.read.reading import Reading

TEXT = "$text"  # the key of an element's own text
_ROSTERS = (".ros", ".rosz")
_CATALOGUES = (".cat", ".catz", ".gst", ".gstz")
_ADDED_BY_BROWSERS = (".zip", ".xml")
_CATALOGUE_ROOTS = ("catalogue", "gameSystem")
SAVE_AGAIN = "save the roster again from BattleScribe or New Recruit"


class ArmyPack(NamedTuple):
    """An army list as what a pack's files would hold."""

    header: Map
    records: dict[str, list[Map]]  # by kind, in the plural


def is_battlescribe_file(path: Path) -> bool:
    name = Path(path.stem) if path.suffix.lower() in _ADDED_BY_BROWSERS else path
    return name.suffix.lower() in (*_ROSTERS, *_CATALOGUES)


def roster_in_json(documents: Sequence[object]) -> Map | None:
    """None if they are something else, such as cards. Raises BuildError for a catalogue."""
    match documents:
        case [Map({"roster": Map() as root})] if "forces" in root or "gameSystemId" in root:
            return root
        case [Map({"forces": _, "gameSystemId": _}) as root]:
            return root
        case [Map() as root]:
            for inner in (root.get(name) for name in _CATALOGUE_ROOTS):
                if isinstance(inner, Map) and "battleScribeVersion" in inner:
                    raise _is_a_catalogue(root.place)
    return None


def roster_in_file(path: Path, reading: Reading) -> Map:
    """From XML, zipped or not, whatever the file's name says. Raises BuildError."""
    if not {suffix.lower() for suffix in path.suffixes[-2:]} & {*_ROSTERS}:
        raise _is_a_catalogue(file_place(path))
    data = reading.bytes_of(path)
    if data.startswith(b"PK"):
        data = _unzipped(data, file_place(path))
    text = as_text(data, path, reading)
    tag, root = _XmlTree(Source(str(path), text.split("\n"))).parse(text)
    if tag in _CATALOGUE_ROOTS:
        raise _is_a_catalogue(root.place)
    if tag != "roster":
        message = f"this is no roster: its XML starts with {quoted(tag)}"
        raise fault("unreadable", root.place, message, SAVE_AGAIN)
    return root


def _is_a_catalogue(place: Place) -> BuildError:
    message = "this is a catalogue of all that an army may take, and not an army list"
    hint = (
        "make a list from it, and save that as a roster: in BattleScribe, Save Roster (.rosz); "
        "in New Recruit, Export as .rosz, .ros or .json"
    )
    return fault("unreadable", place, message, hint)


def _unzipped(data: bytes, place: Place) -> bytes:
    """Only so much is unpacked, whatever size the archive claims."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entry = _the_roster(archive.infolist(), place)
            with archive.open(entry) as file:
                unpacked = file.read(limits.DATA_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise fault("unreadable", place, "this roster is damaged", SAVE_AGAIN) from None
    if len(unpacked) > limits.DATA_BYTES:
        message = f"unpacked, it is over the limit of {limits.DATA_BYTES // limits.MB} MB"
        raise fault("limit", place, message, "split the army into several rosters")
    return unpacked


def _the_roster(entries: Sequence[zipfile.ZipInfo], place: Place) -> zipfile.ZipInfo:
    """The only file, or the only one called .ros. macOS adds hidden files to an archive."""
    files = [e for e in entries if not e.is_dir() and not PurePosixPath(e.filename).match("._*")]
    rosters = [entry for entry in files if entry.filename.lower().endswith(".ros")] or files
    if len(rosters) != 1:
        message = f"this archive should hold one roster, but it holds {len(rosters)} files"
        raise fault("unreadable", place, message, f"unpack it and name one, or {SAVE_AGAIN}")
    # zipfile unpacks its other methods without bound.
    if rosters[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise fault("unreadable", place, "this archive is packed in an unusual way", SAVE_AGAIN)
    return rosters[0]


class _XmlTree:
    """Each element is a mapping of its attributes, its TEXT, and a list for each child's tag."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.open: list[tuple[Map, list[str]]] = [(Map(), [])]
        self.values = 0
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        self.parser.StartDoctypeDeclHandler = self.refuse_doctype

    def parse(self, text: str) -> tuple[str, Map]:
        """The root, with its tag."""
        try:
            self.parser.Parse(text, True)
        except expat.ExpatError as error:
            place = Place(self.source, error.lineno, error.offset + 1)
            message = f"this is not valid XML: {expat.ErrorString(error.code)}"
            raise fault("syntax", place, message, SAVE_AGAIN) from None
        [(tag, [root])] = self.open[0][0].items()
        return tag, root

    @property
    def place(self) -> Place:
        return Place(
            self.source, self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1
        )

    def start(self, name: str, attributes: dict[str, str]) -> None:
        place = self.place
        self.values += 1 + len(attributes)
        if self.values > limits.VALUES:
            message = f"by here, it is over the limit of {limits.VALUES} values"
            raise fault("limit", place, message, "split the army into several rosters")
        if len(self.open) > limits.NESTING:
            message = f"this is nested deeper than the limit of {limits.NESTING} levels"
            raise fault("limit", place, message, SAVE_AGAIN)
        element, parent, tag = Map(attributes, place), self.open[-1][0], name.rpartition(":")[2]
        if not isinstance(parent.get(tag), list):
            parent[tag] = []
        parent[tag].append(element)
        self.open.append((element, []))

    def characters(self, text: str) -> None:
        self.open[-1][1].append(text)

    def end(self, name: str) -> None:
        element, parts = self.open.pop()
        if text := "".join(parts).strip():
            element[TEXT] = Text(text, element.place)

    def refuse_doctype(self, *declaration: object) -> None:
        """Only a DOCTYPE can define entities, which could name other files or grow without end."""
        message = "this XML has a DOCTYPE, which no roster has, so it is not read"
        raise fault("unreadable", self.place, message, SAVE_AGAIN)
