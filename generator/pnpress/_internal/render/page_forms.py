"""The size at which a document is laid out, and how that becomes its printed page."""

from typing import NamedTuple

from pnpress._internal.base.lengths import Size
from pnpress._internal.model.books import PAGES_A_SHEET, book_page, folded_sheet
from pnpress._internal.model.settings import Settings
from pnpress._internal.typeset.layout.fragments import Nodes
from pnpress._internal.typeset.scene import Group, Scene

# A larger page is laid out at about this size and enlarged, so that A4 has 10-point text.
_LARGEST = (531.5, 700)
_LEAST_LARGE = (500, 650)  # from here, designs use their layouts for large pages


class PageForm(NamedTuple):
    """A document's page."""

    size: Size
    zoom: float = 1
    is_booklet: bool = False
    multiple: int = 1  # of pages, that it is padded to

    @classmethod
    def of_booklet(cls, settings: Settings) -> "PageForm":
        width, height = size = book_page(settings).size
        zoom = max(1, round(min(width / _LARGEST[0], height / _LARGEST[1]), 2))
        return cls(size, zoom, True, PAGES_A_SHEET if folded_sheet(settings) else 1)

    @property
    def laid_out(self) -> Size:
        return self.size[0] / self.zoom, self.size[1] / self.zoom

    @property
    def given(self) -> dict[str, object]:
        """What its designs are told."""
        (width, height), (least_width, least_height) = self.laid_out, _LEAST_LARGE
        is_large = self.is_booklet and width >= least_width and height >= least_height
        return {"booklet": self.is_booklet, "large": is_large}

    def scene(self, nodes: Nodes) -> Scene:
        enlarged = Group(nodes, (self.zoom, 0, 0, self.zoom, 0, 0))
        return Scene(*self.size, nodes if self.zoom == 1 else (enlarged,))
