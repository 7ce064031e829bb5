"""The page that tells a player what to choose at a service, and what to upload where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from pnpress._internal.targets.services.catalogues import Service
from pnpress._internal.targets.services.folders import Folder
from pnpress._internal.targets.target import File, LeftOut, by_reason
from pnpress._internal.write.web import html_page

ORDER_SHEET = "order.html"


@dataclass(frozen=True)
class OrderSheet:
    """An order is of folders of images, or of a book that has only some choices."""

    title: str
    service: Service
    left_out: Sequence[LeftOut]
    folders: Sequence[Folder] = ()
    choices: Mapping[str, str] = field(default_factory=dict)
    remarks: Sequence[str] = ()

    def file(self) -> File:
        given = {**vars(self), "left_out": by_reason(self.left_out)}
        return File(ORDER_SHEET, partial(html_page, "order.html.j2", given))
