"""Handing over the files that were made. Nothing outside a game's output folder is served."""

from pathlib import Path
from typing import TypedDict

from starlette.responses import FileResponse

from pnpress._internal.app.core.home import Project
from pnpress._internal.base.diagnostics import UsageError, quoted
from pnpress._internal.read.folder_names import portable

_TYPES = {".pdf": "application/pdf", ".zip": "application/zip"}


class Download(TypedDict):
    """A file that is ready."""

    path: str  # within the output folder
    name: str  # to save it as
    size: int


def download_of(project: Project, file: Path, name: str) -> Download:
    path = file.relative_to(project.output).as_posix()
    return Download(path=path, name=_saved_as(name, file), size=file.stat().st_size)


def attachment(project: Project, path: str, name: str) -> FileResponse:
    """The path is only ever looked up among the files that are there."""
    for folder in ("*", "*/*"):
        for file in project.output.glob(f"{folder}/*.*"):
            is_wanted = file.relative_to(project.output).as_posix() == path
            if is_wanted and _may_be_served(file, project.output):
                kind = _TYPES[file.suffix]
                return FileResponse(file, media_type=kind, filename=_saved_as(name, file))
    raise UsageError(f"there is no file {quoted(path)} to download", "make it again, under Print")


def _may_be_served(file: Path, output: Path) -> bool:
    stays_in = file.resolve().is_relative_to(output.resolve())
    return file.suffix in _TYPES and stays_in and file.is_file()


def _saved_as(name: str, file: Path) -> str:
    return (portable(name.removesuffix(file.suffix)) or file.stem) + file.suffix
