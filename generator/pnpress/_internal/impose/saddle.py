"""Page order for a saddle-stitched booklet."""


def saddle_order(count: int) -> list[tuple[int, int]]:
    """The left and right page (from 1) of each side, outside then inside, outermost sheet first."""
    sides = []
    for sheet in range(count // 4):
        sides += [(count - 2 * sheet, 1 + 2 * sheet), (2 + 2 * sheet, count - 1 - 2 * sheet)]
    return sides
