"""Bytes to text. What is not UTF-8 is read as chardet or --encoding says, with a note."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from pnpress._internal.base.diagnostics import fault, file_place, quoted
from pnpress._internal.read.reading import Reading

_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_WESTERN = "cp1252"
# What spreadsheets save. Each further choice makes chardet wrong about more short files.
_CODE_PAGES = {
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    _WESTERN: "Western",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1257": "Baltic",
    "mac-roman": "Macintosh",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "cp949": "Korean",
}
# A short file often fits two equally well, and most that are not UTF-8 are Western. A few accents
# can pass for another script, whereas a few words in that script leave chardet in little doubt.
_ODDS: dict[str | None, float] = {
    _WESTERN: 1.1,
    "mac-roman": 0.95,
    "cp1251": 0.65,
    "big5hkscs": 0.5,
}
NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufffe\uffff]")
_TELLING_WORD = re.compile(r"[A-Za-z]{0,12}[^\x00-\x7f][^\x00-\x40]{0,12}")
_SAMPLED = 20_000  # characters
_SAVE_AGAIN = "check its file type, or save it again as UTF-8 (in Excel, 'CSV UTF-8')"


def read_text(path: Path, reading: Reading) -> str:
    return as_text(reading.bytes_of(path), path, reading)


def as_text(data: bytes, path: Path, reading: Reading) -> str:
    """What a file holds, with newlines as LF and accents composed."""
    text = _decode(data, path, reading).removesuffix("\x1a").removeprefix("\ufeff")
    text = with_plain_newlines(text)
    if control := NOT_TEXT.search(text):
        place = file_place(path, text.count("\n", 0, control.start()) + 1)
        message = (
            f"this file holds the control character U+{ord(control[0]):04X}, so it is not text"
        )
        raise fault("encoding", place, message, _SAVE_AGAIN)
    return unicodedata.normalize("NFC", text)


def with_plain_newlines(text: str) -> str:
    for newline in ("\r\n", "\r", "\x0b", "\x0c"):
        text = text.replace(newline, "\n")
    return text


def unfenced(text: str) -> str:
    """Without the ``` lines around data that was pasted from a chat. Lines keep their numbers."""
    fenced = re.fullmatch(r"(?s)```\w*(\n.*\n)```\s*", text)
    return fenced[1] if fenced else text


def _decode(data: bytes, path: Path, reading: Reading) -> str:
    # UTF-8 is not left to chardet, which takes text that starts like "GIF89a" for a picture and
    # obeys any "coding:" within it. UTF-16 may be valid as UTF-8, but has zero bytes.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    encoding = _encoding(data, reading.options.encoding)
    if encoding not in _UNICODE:
        reading.account.legacy_text, reading.account.encoding = data, encoding or ""
    if not encoding:
        hint = f"{_SAVE_AGAIN}; or name its encoding with --encoding"
        raise fault("encoding", file_place(path), "this file does not seem to be text", hint)
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        place = file_place(path, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        hint = "name another with --encoding, or save the file as UTF-8"
        raise fault("encoding", place, f"this file is not {encoding} text", hint) from None
    reading.notes.append(f"{path.name}: {_account(data, text, encoding)}")
    return text


def _encoding(data: bytes, given: str | None) -> str | None:
    """--encoding is for all the files of a pack, so it leaves those in Unicode as they are."""
    import chardet

    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        include_encodings=(*_UNICODE, *_CODE_PAGES),
        compat_names=False,
    )
    best = max(ranked, key=lambda guess: guess["confidence"] * _ODDS.get(guess["encoding"], 1))
    detected = best["encoding"]
    return detected if detected in _UNICODE else given or detected


def _account(data: bytes, text: str, encoding: str) -> str:
    """What was chosen, with words by which the user can judge it."""
    name = f"{encoding} ({_CODE_PAGES[encoding]})" if encoding in _CODE_PAGES else encoding
    sample = _sample(text)
    read = f"read as {name}, as in {sample}." if sample else f"read as {name}."
    advice = "If that looks wrong, use --encoding"
    western = _sample(data.decode(_WESTERN, "replace"))
    if encoding in _UNICODE or western == sample or "\ufffd" in western:
        return f"{read} {advice}."
    return f"{read} {advice}: --encoding {_WESTERN} reads {western}."


def possible_encodings(data: bytes) -> dict[str, str]:
    """Those in which it can be read, each with its name and some words as it would give them."""
    found = {}
    for encoding, name in _CODE_PAGES.items():
        with suppress(UnicodeError):
            found[encoding] = f"{name}: {_sample(data.decode(encoding))}"
    return found


def _sample(text: str) -> str:
    """A few of the words that depend on the encoding."""
    first = re.search(r"[^\x00-\x7f]", text)
    start = max(0, first.start() - 12) if first else 0
    words = _TELLING_WORD.findall(text, start, start + _SAMPLED)
    return ", ".join(map(quoted, list(dict.fromkeys(words))[:4]))
