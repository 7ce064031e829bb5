"""Files for a user to edit, written where they replace nothing."""

import os
from collections.abc import Mapping
from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, fault, file_place, quoted


def write_new(folder: Path, files: Mapping[Path, bytes], is_own_folder: bool = True) -> None:
    """A folder of the pack's own must be empty. In another, only the names must be free."""
    try:
        if is_own_folder and folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise _in_the_way(folder, "exists and is not an empty folder", "name a new folder")
        for name in dict.fromkeys(path.parts[0] for path in files):
            if os.path.lexists(folder / name):
                raise _in_the_way(folder / name, "exists", "move it away, or name a new folder")
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            with (folder / path).open("xb") as file:
                file.write(content)
    except OSError as error:
        message = f"the pack can't be written: {error.strerror}"
        raise fault("cannot-write", file_place(folder), message, "name another folder") from None


def _in_the_way(path: Path, cause: str, hint: str) -> BuildError:
    message = f"{quoted(path)} {cause}, and nothing is overwritten"
    return fault("cannot-write", file_place(path), message, hint)
