"""Starting a pack of one's own, in the home."""

from pydantic import BaseModel, Field

from pnpress._internal.app.core.home import Home, Origin, Project
from pnpress._internal.app.shelf import scratch
from pnpress._internal.app.shelf.origins import STARTED
from pnpress._internal.base import limits
from pnpress._internal.base.diagnostics import UsageError
from pnpress._internal.jobs import starter
from pnpress._internal.read.folder_names import portable


class NewPack(BaseModel):
    """What the user asked for."""

    name: str = Field(max_length=limits.UPLOAD_NAME)
    theme: str
    workbook: bool = True  # or else a folder of files


def start_pack(home: Home, wanted: NewPack) -> Project:
    if not (title := " ".join(wanted.name.split())):
        raise UsageError("the game has no name", "type one; you can change it later")
    stem = portable(title).lstrip("~") or "Game"  # or it would count as hidden
    with scratch.scratch_folder(home) as folder:
        if wanted.workbook:
            source = folder / STARTED / f"{stem}.xlsx"
            starter.new_workbook(source, wanted.theme, designs=False, title=title)
        else:
            source = folder / STARTED / stem
            starter.new_pack(source, wanted.theme, designs=False, title=title)
        origin = Origin(source=source.relative_to(folder).as_posix())
        return scratch.shelve(home, folder, stem, origin)
