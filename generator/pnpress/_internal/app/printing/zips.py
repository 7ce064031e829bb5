"""An export as one zip, for a print service, a cutter or a virtual table."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TypedDict
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from pydantic import BaseModel, RootModel

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.findings import Shown, shown
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.core.saving import save
from pnpress._internal.app.printing.downloads import Download, download_of
from pnpress._internal.app.printing.runs import Run
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.jobs.delivering import Result, deliver, export
from pnpress._internal.jobs.exports import Export, applying_to, parse_export
from pnpress._internal.jobs.request import make_request
from pnpress._internal.targets.cut import COLOURS, CUT
from pnpress._internal.targets.some_pdfs import some_pdfs
from pnpress._internal.targets.table import EXPORTS
from pnpress._internal.targets.target import LeftOut, Progress, Scope, by_reason
from pnpress._internal.targets.tts import TTS
from pnpress._internal.write.folder import writing
from pnpress._internal.write.manifest import Manifest, read_manifest

_OPTIONS_FILE = "exports.json"
_SHEETS = "to-print"  # the folder, in a cutter's zip, of the sheets that its lines match
_PACKED = (".png", ".pdf")  # already, so squeezing them again would only take time

_Saved = RootModel[dict[str, dict[str, str]]]  # each target's own options


class Asked(BaseModel):
    """What a browser asks of a target, besides the saved choices."""

    options: dict[str, str] = {}
    draft: bool = False


class Offered(TypedDict):
    """A target."""

    name: str
    options: dict[str, str]  # its own, as they were last used


class Zipped(TypedDict):
    """A zip that is ready to download."""

    zip: Download
    folder: str  # that holds the same files
    notes: list[str]
    left_out: dict[str, list[str]]  # names, by the reason
    sheets: list[str]  # how to print each that is in the zip
    findings: list[Shown]


def offered(project: Project) -> list[Offered]:
    saved = _saved_options(project)

    def options(name: str) -> dict[str, str]:
        last = COLOURS | saved.get(name, {})
        return {option: last.get(option, "") for option in EXPORTS[name].options}

    return [Offered(name=name, options=options(name)) for name in EXPORTS]


def make_zip(run: Run, name: str, asked: Asked, progress: Progress) -> Zipped:
    target, own, _ = _parsed(name, asked.options)
    options = {**applying_to(target, run.project.options(run.is_kit)), "draft": asked.draft}
    if target is TTS:  # what the player has on paper is of no use on a virtual table
        options.pop("have", None)
    request = make_request(options, run.is_kit, progress=progress)
    game = game_of(run.project, request)
    result = export(target, game, request, run.folder / "exports", own)
    if target.options:
        _save_options(run, name, own)
    files, instructions = {_within(result, file): file for file in result.files}, list[str]()
    if target is CUT:
        sheets, instructions = _matching_sheets(run, asked.draft, progress)
        files |= sheets
    file = _zipped(files, run.folder / f"{name}-zip" / f"{name}.zip", progress)
    left_out = [LeftOut(**each) for each in read_manifest(result.folder).left_out or ()]
    return Zipped(
        zip=download_of(run.project, file, run.file_name(game.header.title, name, ".zip")),
        folder=str(result.folder),
        notes=_notes(result),
        left_out=by_reason(left_out),
        sheets=instructions,
        findings=shown(result.diagnostics),
    )


def _parsed(name: str, options: Mapping[str, str]) -> Export:
    parsed = parse_export(name, {})
    for option in options.keys() - {*parsed.target.options}:
        raise UsageError(f"{name} has no option {quoted(option)}", "reload the page")
    return parse_export(name, {option: value.strip() or None for option, value in options.items()})


def _within(result: Result, file: Path) -> str:
    return file.relative_to(result.folder).as_posix()


def _matching_sheets(
    run: Run, draft: bool, progress: Progress
) -> tuple[dict[str, Path], list[str]]:
    """Cut files are named for the pages of cards.pdf and its like, and not for the one PDF's."""
    request = run.request(progress, draft)
    edition = run.compile(request, Scope(documents=False))
    names = [sheets.name for sheets in edition.sheets]
    folder = deliver(some_pdfs(names), edition, run.folder / "cut-sheets", request).folder
    instructions = [f"{_SHEETS}/{instruction}" for instruction in edition.instructions]
    return {f"{_SHEETS}/{name}": folder / name for name in names}, instructions


def _zipped(files: Mapping[str, Path], file: Path, progress: Progress) -> Path:
    """From disk to disk. An earlier zip stays until this one is whole."""
    with writing(file.parent) as output:
        with ZipFile(output.reserve(file.name), "w", strict_timestamps=False) as archive:
            for done, (name, source) in enumerate(files.items()):
                progress("Zipping", done, len(files))
                archive.write(source, name, ZIP_STORED if name.endswith(_PACKED) else ZIP_DEFLATED)
        output.finish(Manifest())
    return file


def _notes(result: Result) -> list[str]:
    """As they are true of the zip. What was left out is listed apart."""
    notes = [note for note in result.notes if not note.startswith("Left out ")]
    folder = str(result.folder)
    return [note.replace(folder + os.sep, "").replace(folder, "the zip") for note in notes]


def _saved_options(project: Project) -> dict[str, dict[str, str]]:
    """They only fill in a form, so a damaged file is as good as none."""
    try:
        return _Saved.model_validate_json((project.folder / _OPTIONS_FILE).read_bytes()).root
    except (OSError, ValueError):
        return {}


def _save_options(run: Run, name: str, own: dict[str, str]) -> None:
    with run.app.home.lock:
        saved = _Saved(_saved_options(run.project) | {name: own})
        save(run.project.folder / _OPTIONS_FILE, saved.model_dump_json(indent=2).encode() + b"\n")
