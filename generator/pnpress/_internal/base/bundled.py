"""Where the shipped templates, packs and fonts are: inside the wheel, or in the checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

CODE = _PACKAGE / "_internal"
TEMPLATES = _ROOT / "templates"
CONTENT = _ROOT / "content"
FONTS = _ROOT / "fonts"
ICONS = TEMPLATES / "icons"
THEMES = TEMPLATES / "themes"
SYSTEMS = CONTENT / "systems"


def pack_ids() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/pack.yaml"))


def theme_names() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.yaml"))


def system_ids() -> list[str]:
    return sorted(path.stem for path in SYSTEMS.glob("*.yaml"))
