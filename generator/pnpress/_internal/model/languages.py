"""The field in which a pack names the language that it is written in."""

import re
from typing import Annotated

from pnpress._internal.base.diagnostics import Problem, Text, quoted
from pnpress._internal.model.fields import SCALAR, fold, parsed, place_of

_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{2}))?")


def parse_language(text: str) -> Text:
    """As a tag of BCP 47: `fr`, or `pt-BR`."""
    if not (match := _TAG.fullmatch(fold(text))):
        raise Problem("bad-value", f"{quoted(text)} is not a language", "write it like fr or pt-BR")
    language, region = match.groups()
    return Text(f"{language}-{region.upper()}" if region else language, place_of(text))


Language = Annotated[Text, parsed(parse_language), SCALAR]

# Each language that has a name here: its name in English, and then others that people type.
_NAMES = {
    "en": "English anglais englisch inglés ingles", "fr": "French français francais",
    "de": "German deutsch", "es": "Spanish español espanol castellano", "it": "Italian italiano",
    "pt": "Portuguese português portugues", "nl": "Dutch nederlands", "pl": "Polish polski",
    "cs": "Czech čeština", "sk": "Slovak slovenčina", "sv": "Swedish svenska",
    "da": "Danish dansk", "no": "Norwegian norsk", "fi": "Finnish suomi",
    "hu": "Hungarian magyar", "ro": "Romanian română", "ru": "Russian русский",
    "uk": "Ukrainian українська", "bg": "Bulgarian български", "el": "Greek ελληνικά",
    "tr": "Turkish türkçe", "ca": "Catalan català", "hr": "Croatian hrvatski",
    "ja": "Japanese 日本語", "zh": "Chinese 中文", "ko": "Korean 한국어", "id": "Indonesian",
}  # fmt: skip
_BY_NAME = {name: tag for tag, names in _NAMES.items() for name in fold(names).split()}
ENGLISH = "en"  # of our own labels, and of a pack that names no language


def language_named(words: str) -> str:
    """The tag for `fr`, `pt_br`, `French` or `Français`. Empty for anything else."""
    if _TAG.fullmatch(fold(words)):
        return parse_language(words)
    return _BY_NAME.get(fold(words), "")


def without_region(tag: str) -> str:
    return tag.partition("-")[0]


def serves(tag: str, wanted: str) -> bool:
    """Whether words in one language will do for another, as `fr` will for `fr-CA`."""
    return tag in (wanted, without_region(wanted))


def is_well_known(tag: str) -> bool:
    return without_region(tag) in _NAMES


def name_of(tag: str) -> str:
    """For messages."""
    return _NAMES[tag].split()[0] if tag in _NAMES else quoted(tag)
