"""Registration marks, by which a Silhouette cutter finds the print on a sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic, fault, finding
from pnpress._internal.base.geometry import Box, Path, figure, polyline, rectangle, transformed
from pnpress._internal.base.lengths import MM, Size
from pnpress._internal.impose.items import SLACK
from pnpress._internal.model.settings import MARK_SETTINGS, Settings

_SQUARE = 5 * MM
_CLEARANCE = 1.5 * MM  # from the square that a mark's arms span to any other ink
_HAS_FOUR_LS = {"silhouette": False, "silhouette-4": True}


class Registration(NamedTuple):
    """The marks of an upright page: a square at the top left and two Ls, or else four Ls."""

    four_ls: bool
    inset: float  # from the paper's edge to the square's, and to the middle of each L's line
    length: float  # of each arm, from its corner
    thickness: float

    @property
    def reach(self) -> float:
        """The side of the square, at each corner of the paper, that holds nothing else."""
        return self.inset + self.length + _CLEARANCE

    def bands(self, page: Size) -> tuple[Box, Box]:
        """The largest boxes within the marks and clear of them: across the page, and down it."""
        (width, height), inset, reach = page, self.inset, self.reach
        across = Box(inset, reach, width - 2 * inset, height - 2 * reach)
        return across, Box(reach, inset, width - 2 * reach, height - 2 * inset)

    def paths(self, page: Size) -> Iterator[Path]:
        """The edge of each mark, to be filled."""
        near, far = self.inset, (page[0] - self.inset, page[1] - self.inset)
        if self.four_ls:
            yield transformed(self._l(), (1, 0, 0, 1, near, near))
            yield transformed(self._l(), (-1, 0, 0, -1, *far))
        else:
            yield rectangle(Box(near, near, _SQUARE, _SQUARE))
        yield transformed(self._l(), (-1, 0, 0, 1, far[0], near))
        yield transformed(self._l(), (1, 0, 0, -1, near, far[1]))

    def _l(self) -> Path:
        """With its corner at the origin, and its arms to the right and down."""
        end, half = self.length, self.thickness / 2
        arms = [(end, -half), (end, half), (half, half), (half, end), (-half, end), (-half, -half)]
        return polyline(arms, closed=True)


def registration(settings: Settings) -> Registration | None:
    """The marks that were asked for, if any. Raises BuildError if they can't be printed."""
    if settings.marks not in _HAS_FOUR_LS:
        return None
    inset, length, thickness = settings.mark_inset, settings.mark_length, settings.mark_thickness
    least = settings.margin + thickness.points / 2
    if inset.points < least - SLACK:
        message = (
            f"registration marks {in_mm(inset.points)} from the paper's edge would be within its "
            f"margin of {in_mm(settings.margin)}, where nothing is printed"
        )
        hint = f"make --mark-inset more than {in_mm(least)}, or --margin smaller"
        raise fault("bad-value", inset.place, message, hint)
    return Registration(_HAS_FOUR_LS[settings.marks], inset.points, length.points, thickness.points)


def idle_mark_settings(settings: Settings) -> list[Diagnostic]:
    """A warning for each size that was given for marks that are not printed."""
    if settings.marks in _HAS_FOUR_LS:
        return []
    hint = f"add --marks {' or '.join(_HAS_FOUR_LS)}, or leave it out"
    return [
        finding(
            "unread",
            getattr(settings, name).place,
            f"the {name.replace('_', ' ')} is not used: these sheets have no registration marks",
            hint,
        )
        for name in MARK_SETTINGS
        if name in settings.model_fields_set
    ]


def in_mm(points: float) -> str:
    """Marks are set to a hundredth of a millimetre, whatever a game measures in."""
    return f"{figure(points / MM, 2)} mm"
