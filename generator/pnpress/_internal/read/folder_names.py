"""The output folder that a source's name gives."""

import hashlib
import re
import unicodedata

from pnpress._internal.model.fields import slug

_LONGEST = 60
# Windows keeps these for devices, whatever follows a dot.
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)")
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|[. ]$')
_FIRST_PICTOGRAM = "←"  # the symbols before it are such as ® and °


def folder_name(name: str) -> str:
    """One word as it is, and Latin words as their slug. Any other name would not survive that."""
    if name.replace("-", "").replace("_", "").isalnum():
        return name
    if suits_a_slug(name) and not any(map(_is_pictogram, unicodedata.normalize("NFKD", name))):
        return slug(name)
    composed = unicodedata.normalize("NFC", name)  # macOS may list a name with its accents apart
    if composed and portable(composed) == composed:
        return composed
    digest = hashlib.sha256(composed.encode(errors="backslashreplace")).hexdigest()
    return f"{portable(composed) or 'deck'}-{digest[:6]}"


def suits_a_slug(name: str) -> bool:
    """Whether it has plain letters or digits, and none of another script, which a slug drops."""
    if name.isascii():
        return any(map(str.isalnum, name))
    characters = unicodedata.normalize("NFKD", name.casefold())
    signs = [sign for sign in characters if sign.isalnum()]
    return any(map(str.isascii, signs)) and not any(map(_is_of_another_script, signs))


def _is_of_another_script(sign: str) -> bool:
    return not sign.isascii() and not unicodedata.name(sign, "").startswith(("LATIN", "MODIFIER"))


def _is_pictogram(sign: str) -> bool:
    return sign >= _FIRST_PICTOGRAM and unicodedata.category(sign) in ("So", "Sm", "Cn", "Cs")


def is_portable(name: str) -> bool:
    """Whether every system allows it, just as it is, for a file or a folder."""
    return bool(name) and not _FORBIDDEN.search(name) and not _DEVICE.match(name)


def portable(name: str) -> str:
    """Without what Windows or macOS refuses in a file's name, or hides it for. It may be empty."""
    allowed = (sign if sign.isprintable() and sign not in '<>:"/\\|?*' else " " for sign in name)
    plain = " ".join("".join(allowed).split())[:_LONGEST].strip(". ")
    return f"_{plain}" if _DEVICE.match(plain) else plain
