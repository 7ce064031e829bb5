"""A roster's text as a pack's. It was typed for other programs, so little of it is our markup."""

import re
import unicodedata
from contextlib import suppress

UNKNOWN_SIGN = "□"

_BLANKS = "\t\u2800\u3164\uffa0"  # authors pad their lists with these
_NEWLINES = "\x85\u2028\u2029"
_SYMBOL_FONT_BULLETS = "\uf0a7\uf0b7"  # as pasted from a PDF
_USUAL = str.maketrans(
    dict.fromkeys(_BLANKS, " ")
    | dict.fromkeys(_NEWLINES, "\n")
    | dict.fromkeys(_SYMBOL_FONT_BULLETS, "•")
)
_UNUSUAL = re.compile("[^\n -~¡-ÿ]")
_SMALL_CAPITAL = re.compile("LATIN LETTER SMALL CAPITAL ([A-Z])")
_CAPITALS = re.compile(r"\^\^([^^\n]{1,200})\^\^")  # New Recruit sets these in small capitals
_EMPHASIS = re.compile(
    r"(\*{2,3})([^*\n]{1,500})\1"  # bold, or bold and italic
    r"|(?<![^\s(])\*([^*\s][^*\n]{0,80})(?<=\S)\*(?![\w*])"
)
_BROKEN_LINE = re.compile(r"(?<=[a-z,])\n(?=[a-z])")
_OUR_MARKS = re.compile(r"\*|\[(?=\[)|%(?=[nN])|:(?=[A-Za-z][\w-]{0,60}:)")


def has_private_signs(text: str) -> bool:
    """Whether it has characters that mean something only in one maker's font."""
    signs = _UNUSUAL.findall(text.translate(_USUAL))
    return any(unicodedata.category(sign) == "Co" for sign in signs)


def is_blank(value: str) -> bool:
    return not value.strip("-–— ")


def _printable(match: re.Match[str]) -> str:
    character = match[0]
    match unicodedata.category(character):
        case "Zs":
            return " "
        case "Co":
            return UNKNOWN_SIGN
        case "Cf":
            return ""
        case "Cc":  # a Windows quote or dash that was once read as Latin-1
            with suppress(UnicodeError):
                return character.encode("latin-1").decode("cp1252").strip("\r")
            return ""
    small = _SMALL_CAPITAL.fullmatch(unicodedata.name(character, ""))
    return small[1] if small else character


def _tidy(text: str) -> str:
    text = _UNUSUAL.sub(_printable, unicodedata.normalize("NFC", text).translate(_USUAL))
    text = _CAPITALS.sub(lambda match: match[1].upper(), text).replace("^^", "")
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def as_words(text: str) -> str:
    """For a name or a value, which prints as it is, on one line."""
    words = _EMPHASIS.sub(lambda match: match[2] or match[0], _tidy(text))
    words = re.sub(r"(?i)<br ?/?>", " ", words)
    return " ".join(re.sub(r"(?i)(\[(?=\[)|\](?=\])|%(?=n))", r"\1 ", words).split())


def as_prose(text: str) -> str:
    """Bold and italics are kept. Any other star is a footnote's."""
    parts, done = [], 0
    text = _BROKEN_LINE.sub(" ", _tidy(text))
    for match in _EMPHASIS.finditer(text):
        words = escaped(match[2] or match[3])
        if match[1] != "**":
            words = f"<i>{words}</i>"
        parts += [escaped(text[done : match.start()]), f"<b>{words}</b>" if match[1] else words]
        done = match.end()
    return "".join([*parts, escaped(text[done:])])


def escaped(words: str) -> str:
    """Words, to stand within prose."""
    return _OUR_MARKS.sub(r"\\\g<0>", words)
