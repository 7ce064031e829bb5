"""The pictures that a player's own cast file names, which lie beside it and not in the pack."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.casts import Cast, Member
from pnpress._internal.model.pack import GuestPicture
from pnpress._internal.model.records import Record
from pnpress._internal.read.picture_names import PictureFinder, bundled_icons, find_icon

Holder = TypeVar("Holder", Cast, Member)


def with_guest_pictures(
    records: Sequence[Record], file: Path
) -> tuple[list[Cast], dict[str, GuestPicture]]:
    """The casts with each picture renamed to be this file's alone, and what those names stand for.

    Only these names lead to the file's folder, so a pack can reach nothing else in it.
    """
    finder = PictureFinder([file.parent])
    guests: dict[str, GuestPicture] = {}

    def renamed(holder: Holder) -> Holder:
        pictures = ((field, getattr(holder, field, "")) for field in ("art", "back_art"))
        names = {field: str(name) for field, name in pictures if name}
        icon = find_icon(holder.icon, finder)
        if icon and icon not in bundled_icons().values():
            names["icon"] = icon.relative_to(file.parent).as_posix()
        changes = {}
        for field, name in names.items():
            changes[field] = Text(f"{file}: {name}", getattr(holder, field).place)
            guests[str(changes[field])] = GuestPicture(name, file.parent)
        return holder.model_copy(update=changes)

    casts = [
        renamed(cast).model_copy(update={"members": tuple(map(renamed, cast.members))})
        for cast in records
        if isinstance(cast, Cast)
    ]
    return casts, guests
