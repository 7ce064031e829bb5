"""Files for a user to edit, in a folder that holds nothing else."""

from collections.abc import Mapping
from pathlib import Path

from pnpress._internal.base.diagnostics import fault, file_place, quoted


def write_new_folder(folder: Path, files: Mapping[Path, bytes]) -> None:
    """`files` are by their path within it. Raises BuildError, and never overwrites."""
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            message = (
                f"{quoted(folder)} exists and is not an empty folder, and nothing is overwritten"
            )
            raise fault("cannot-write", file_place(folder), message, "name a new folder")
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        message = f"the pack can't be written: {error.strerror}"
        raise fault("cannot-write", file_place(folder), message, "name another folder") from None
