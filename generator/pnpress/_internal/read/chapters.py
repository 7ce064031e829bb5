"""`chapters/*.md`: a book's prose, as raw chapters of the pack's header."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import Place, Source, Text, fault, file_place, quoted
from pnpress._internal.model.blocks import anchor_for
from pnpress._internal.model.fields import BLOCKS, Map, field_name, fold, place_of
from pnpress._internal.model.markup.blocks import parse_blocks
from pnpress._internal.model.names import plain_words
from pnpress._internal.read import front_matter
from pnpress._internal.read.decoding import read_text
from pnpress._internal.read.files import confine
from pnpress._internal.read.inheritance import field_of
from pnpress._internal.read.reading import Reading

FOLDER = "chapters"
MARKDOWN = (".md", ".markdown", ".txt")
_OTHER_PROSE = (".doc", ".docx", ".odt", ".rtf", ".html", ".yaml", ".csv")
_NUMBER = re.compile(r"^\d+[\s._-]*")


def with_chapters(header: Map, files: Sequence[Path], folder: Path, reading: Reading) -> Map:
    """The files' chapters come first, but one that the outline lists keeps its place there."""
    written: list[Map] = []
    anchors: Counter[str] = Counter()
    for file in sorted(files, key=_in_counting_order):
        with reading.attempt():
            written += _chapters_in(
                confine(file, folder, file_place(file)), folder, anchors, reading
            )
    if not written:
        return header
    given = field_of(header, FOLDER) or []
    outline: list[Any] = list(given) if isinstance(given, list) else [given]
    places = {_title_of(each): at for at, each in enumerate(outline) if isinstance(each, Map)}
    first = []
    for chapter in written:
        if (at := places.pop(_title_of(chapter), None)) is None:
            first.append(chapter)
        else:
            listed = {field_name(key) for key in outline[at]}
            own = {key: value for key, value in chapter.items() if key not in listed}
            outline[at] = Map(outline[at] | own, outline[at].place)
    rest = {key: value for key, value in header.items() if field_name(key) != FOLDER}
    return Map(rest | {FOLDER: [*first, *outline]}, header.place)


def _title_of(chapter: Map) -> str:
    return fold(str(field_of(chapter, "title")))


def _in_counting_order(file: Path) -> list[str]:
    """`2-moving` comes before `10-magic`."""
    return [re.sub(r"\d+", lambda n: n[0].zfill(12), part.casefold()) for part in file.parts]


def _chapters_in(file: Path, folder: Path, anchors: Counter[str], reading: Reading) -> list[Map]:
    """One for each heading of the first level. Any words before that go under the file's name."""
    if file.suffix.lower() in _OTHER_PROSE:
        message = f"the chapter {quoted(file.name)} is not read"
        reading.report("unread", file_place(file), message, "save it as Markdown, ending in .md")
    if file.suffix.lower() not in MARKDOWN or fold(file.stem) == "readme":
        return []
    text = read_text(file, reading)
    start = Place(Source(str(file), text.split("\n")))
    settings, body = front_matter.split(text, file, reading)
    chapters: list[Map] = []
    for block in parse_blocks(Text(body, start), is_chapter=True):
        _prepare(block, file, folder)
        is_heading = block["kind"] == "heading" and bool(block["text"])
        if is_heading:
            block["anchor"] = _new_anchor(block["text"], anchors)
        if is_heading and block["level"] == 1:
            title = block["text"] = Text(plain_words(block["text"]), block.place)
            chapters.append(Map({"title": title, BLOCKS: []}, block.place))
        elif not chapters:
            chapters.append(Map({"title": _named_for(file, start), BLOCKS: []}, start))
        chapters[-1][BLOCKS].append(block)
    if settings and not chapters:
        chapters.append(Map({"title": _named_for(file, start), BLOCKS: []}, start))
    for key, value in settings.items():
        is_headed = any(
            block.get("level") == 1 and "anchor" in block for block in chapters[0][BLOCKS]
        )
        if field_name(key) != "title" or not is_headed:  # editors repeat the heading there
            chapters[0][Text(field_name(key), place_of(key))] = value
    return chapters


def _named_for(file: Path, place: Place) -> Text:
    words = " ".join(re.split(r"[\s_-]+", _NUMBER.sub("", file.stem) or file.stem))
    return Text(words[:1].upper() + words[1:], place)


def _new_anchor(words: str, taken: Counter[str]) -> str:
    anchor = anchor_for(plain_words(words)) or "section"
    taken[anchor] += 1
    return anchor if taken[anchor] == 1 else f"{anchor}-{taken[anchor] - 1}"


def _prepare(block: Map, file: Path, folder: Path) -> None:
    """Hold each text to its limit, and name each picture from the pack's folder."""
    for each in _within(block):
        if len(each["text"]) > limits.TEXT_LENGTH:
            message = f"this paragraph is over the limit of {limits.TEXT_LENGTH} letters"
            raise fault("limit", each.place, message, "break it up with empty lines")
        if name := each.get("source"):
            beside = Path(
                os.path.normpath(file.parent.relative_to(folder) / name.replace("\\", "/"))
            )
            is_inside = not beside.anchor and ".." not in beside.parts
            if is_inside and os.path.isfile(folder / beside):  # noqa: PTH113 (as in find_file)
                each["source"] = Text(beside.as_posix(), name.place)


def _within(block: Map) -> Iterator[Map]:
    yield block
    for inner in block.get(BLOCKS, ()):
        yield from _within(inner)
