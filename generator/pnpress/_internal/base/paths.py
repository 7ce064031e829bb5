"""Paths, where systems differ."""

import os
from pathlib import Path


def way_to(path: Path, start: Path) -> str:
    """Relative, or whole where Windows has no way there: from one drive to another."""
    try:
        return os.path.relpath(path, start)
    except ValueError:
        return str(path)
