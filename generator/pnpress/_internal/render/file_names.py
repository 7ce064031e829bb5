"""File names for things that have names of their own."""

from pnpress._internal.model.fields import slug


class FileNames:
    """Hands out stems that are portable, and that differ within each folder."""

    def __init__(self) -> None:
        self._uses: dict[tuple[str, str], int] = {}

    def stem(self, folder: str, name: str) -> str:
        base = stem = slug(name)
        while (folder, stem) in self._uses:
            self._uses[folder, base] += 1
            stem = f"{base}-{self._uses[folder, base]}"
        self._uses[folder, stem] = 1
        return stem
