"""A game whose tokens, templates and boards have the outlines that they name."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import NOWHERE, BuildError, Problem, quoted
from pnpress._internal.base.geometry import transformed
from pnpress._internal.base.lengths import INCH, MM, Size
from pnpress._internal.model.boards import Board
from pnpress._internal.model.pack import Game
from pnpress._internal.model.records import Record, Template, Token
from pnpress._internal.read.files import read_bytes
from pnpress._internal.render.assets.locating import PictureFiles
from pnpress._internal.render.assets.outline_files import Tracing, from_path_data, from_svg

_Shaped = Token | Template | Board
_PATH_DATA = re.compile(r"\s*[Mm][\s,]*[-+.\d][-+.,\d\sMmZzLlHhVvCcSsQqTtAaEe]*")


def with_outlines(game: Game, folders: Sequence[Path]) -> Game:
    """A record whose outline is faulty gets a finding, and keeps its plain box."""
    if not any(isinstance(record, _Shaped) and record.outline for record in game.records):
        return game
    files, findings, damaged = PictureFiles(game, folders), [], set()

    @cache
    def read(name: str) -> Tracing | Problem:
        return _read(name, files)

    def traced(record: Record) -> Record:
        if not isinstance(record, _Shaped) or not record.outline:
            return record
        try:
            if isinstance(tracing := read(str(record.outline)), Problem):
                raise tracing
            return _at_true_size(record, tracing)
        except Problem as problem:
            findings.append(problem.at(record.outline.place, record.key))
            damaged.add(record.key)
            return record

    records = tuple(map(traced, game.records))
    diagnostics = (*game.diagnostics, *findings)
    return replace(game, records=records, diagnostics=diagnostics, damaged=game.damaged | damaged)


def _read(name: str, files: PictureFiles) -> Tracing | Problem:
    is_path_data = _PATH_DATA.fullmatch(name)
    try:
        if is_path_data:
            return from_path_data(name)
        file = files.require(name)
        if file.suffix.lower() != ".svg":
            hint = "trace its edge in a drawing program, and save that as SVG"
            raise Problem("bad-value", "is not an SVG file", hint)
        return from_svg(read_bytes(file, limits.DATA_BYTES, NOWHERE), name)
    except BuildError as error:
        found = error.diagnostics[0]
        return Problem(found.code, found.message, found.hint)
    except Problem as problem:
        subject = "this outline" if is_path_data else f"the outline {quoted(name)}"
        if problem.code == "template":  # in the words of a design's faults
            return Problem("bad-value", f"in {subject}, {problem.cause}", problem.hint)
        return Problem(problem.code, f"{subject} {problem.cause}", problem.hint)


def _at_true_size(record: _Shaped, tracing: Tracing) -> Record:
    box = tracing.bounds
    width, height = size = _true_size(record, tracing)
    if min(size) < MM or max(size) > limits.LENGTH_INCHES * INCH:
        cause = f"this outline would be {width / MM:.1f} x {height / MM:.1f} mm"
        raise Problem("bad-value", cause, f"give it sides from 1mm to {limits.LENGTH_INCHES}in")
    across, down = width / box.width, height / box.height
    loops = transformed(tracing.loops, (across, 0, 0, down, -box.x * across, -box.y * down))
    if isinstance(record, Template):
        return record.traced(loops, {"length": width, "width": height})
    return record.traced(loops, {"size": size})


def _true_size(record: _Shaped, tracing: Tracing) -> Size:
    """Two lengths stretch it, and one keeps its proportions. Without any, its file decides."""
    _, _, width, height = tracing.bounds
    if isinstance(record, Template):
        if record.length and record.width:
            return record.length, record.width
        scale = (record.length or 0) / width or (record.width or 0) / height or tracing.unit
        hint = "give its length, like length: 8in"
    else:
        size = record.size if "size" in record.model_fields_set or not tracing.unit else None
        if size and size[0] != size[1]:
            return size
        scale = size[0] / max(width, height) if size else tracing.unit
        hint = "give its longer side, like size: 8in"
    if not scale:
        raise Problem("missing-field", "this outline has no size in mm or inches", hint)
    return width * scale, height * scale
