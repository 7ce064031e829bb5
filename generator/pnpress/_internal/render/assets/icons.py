"""Icons by name: a pack's SVG files, its Iconify sets, then ours."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pnpress._internal.base import bundled, limits
from pnpress._internal.base.diagnostics import NOWHERE, fault, file_place
from pnpress._internal.read.files import confine, read_bytes


class Icons:
    """Every icon that one game can name, in any letter case."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.own: dict[str, tuple[Path, Path]] = {}  # a file, and the folder it must stay in
        for folder in reversed(folders):
            self.own |= {
                p.stem.casefold(): (p, folder) for p in sorted((folder / "icons").glob("*.svg"))
            }
        self.shipped = {path.stem: path for path in bundled.ICONS.glob("*.svg")}
        self.sets: dict[str, tuple[dict[str, Any], str]] = {}

    def add_set(self, path: Path) -> None:
        """An Iconify JSON file. Its icons answer to their names, with or without its prefix."""
        try:
            data = json.loads(read_bytes(path, limits.ASSET_BYTES).decode("utf-8-sig"))
            for name in (*data["icons"].keys(), *data.get("aliases", ())):
                self.sets.setdefault(name.casefold(), (data, name))
                self.sets[f"{data.get('prefix', '')}:{name}".casefold()] = data, name
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            hint = 'use a JSON file with "icons", as Iconify publishes them'
            raise fault("unreadable", file_place(path), "this is not an icon set", hint) from None

    def __contains__(self, name: str) -> bool:
        name = name.casefold()
        return name in self.own or name in self.sets or name in self.shipped

    def names(self) -> list[str]:
        return sorted([*self.own, *self.sets, *self.shipped])

    def svg(self, name: str) -> bytes:
        name = name.casefold()
        if name in self.own:
            return read_bytes(confine(*self.own[name], NOWHERE), limits.DATA_BYTES, NOWHERE)
        if name not in self.sets:
            return self.shipped[name].read_bytes()
        try:
            return _from_set(*self.sets[name]).encode()
        except (ValueError, LookupError, TypeError):
            raise fault(
                "unreadable", NOWHERE, f"the icon '{name}' is damaged", "use another"
            ) from None


def _from_set(data: dict[str, Any], name: str) -> str:
    """An alias adds its turns and flips to its parent's, and replaces its box."""
    chain: list[dict[str, Any]] = []
    while name not in data["icons"] and len(chain) < limits.NESTING:
        chain.append(data["aliases"][name])
        name = chain[-1]["parent"]
    chain.append(data["icons"][name])
    box = (("left", 0), ("top", 0), ("width", 16), ("height", 16))
    left, top, width, height = (
        float(next((level[key] for level in (*chain, data) if key in level), usual))
        for key, usual in box
    )
    turns, across, down = (
        sum(int(link.get(key, 0)) for link in chain) for key in ("rotate", "hFlip", "vFlip")
    )
    steps = (
        f"rotate({turns % 4 * 90}) scale({(-1) ** across} {(-1) ** down}) "
        f"translate({-left - width / 2} {-top - height / 2})"
    )
    width, height = (height, width) if turns % 2 else (width, height)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="{-width / 2} {-height / 2} {width} {height}">'
        f'<g transform="{steps}">{chain[-1]["body"]}</g></svg>'
    )
