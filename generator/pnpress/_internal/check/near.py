"""Finding phrases that are almost a defined name, in time that grows with the text alone."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import resources

WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = (
    "s", "es", "d", "ed", "ing", "er", "ers", "r", "rs", "ly", "y", "ish", "ic", "al", "n",
    "less", "ful", "ness", "est", "ion", "ions", "en",
)  # fmt: skip
_PLURALS = (("y", "ies"), ("y", "ied"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("us", "i"))
_MOST_ADJACENT = 50  # a word in more names than this is searched for without the quick test
_WORD_LENGTHS = range(4, 41)  # of the words in which a slip is looked for
_COMMON = 700  # uses in the word list's corpus: about the 23,000 commonest words


@cache
def _english() -> dict[str, int]:
    """How often each English word is used."""
    packed = (resources.files("spellchecker") / "resources" / "en.json.gz").read_bytes()
    counts: dict[str, int] = json.loads(gzip.decompress(packed))
    return counts


def _forms(word: str) -> set[str]:
    """A word's plurals and other inflections. Many are not English, which does no harm."""
    stems = {word, word.removesuffix("e"), word + word[-1]}
    forms = {stem + ending for stem in stems for ending in _ENDINGS} | {word}
    return forms | {word[: -len(one)] + many for one, many in _PLURALS if word.endswith(one)}


def _inflects(word: str, other: str) -> bool:
    return word in _forms(other) or other in _forms(word)


def _keys(word: str) -> set[str]:
    """Words one slip apart share a key, as do long words that differ only at the end."""
    keys = {word, *(word[:at] + word[at + 1 :] for at in range(len(word)))}
    return keys | {word[:6] + "*"} if len(word) >= 8 else keys


class NearNames:
    """A game's names, indexed by word. It remembers its verdict on each word that it meets."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names: dict[tuple[str, ...], str] = {}  # by their words, in lower case
        # For each word, where it stands in a name, and how many words that name has.
        self.positions: dict[str, set[tuple[int, int]]] = defaultdict(set)
        self.adjacent: dict[str, set[str]] = defaultdict(set)  # another word of each name
        for name in names:
            words = tuple(WORD.findall(name.lower()))
            if words not in self.names:
                self.names[words] = name
                for at, word in enumerate(words):
                    self.positions[word].add((at, len(words)))
                    self.adjacent[word].add(words[at - 1] if len(words) > 1 else "")
        self.by_key: dict[str, list[str]] = defaultdict(list)
        for word in self.positions:
            if len(word) in _WORD_LENGTHS:
                for key in _keys(word):
                    self.by_key[key].append(word)
        self.near: dict[str, list[str]] = {}  # each word seen -> the words it may be a slip for
        self.clear: set[str] = set()  # runs of non-spaces that hold no suspect word
        self.suspect: set[str] = set()  # and those that hold one

    def _meant_by(self, word: str) -> list[str]:
        """The words of names that `word` may be a slip for."""
        if word in self.positions or len(word) not in _WORD_LENGTHS:
            return []
        candidates = {other for key in _keys(word) for other in self.by_key.get(key, ())}
        if not candidates or any(_inflects(word, other) for other in candidates):
            return []
        from rapidfuzz.distance import OSA

        slips = 2 if len(word) >= 8 else 1
        return sorted(other for other in candidates if OSA.distance(word, other) <= slips)

    def search(self, text: str) -> Iterator[tuple[str, str]]:
        """Each phrase as written, with the name that it resembles."""
        chunks = text.split()
        if self.clear.issuperset(chunks):
            return
        for chunk in set(chunks) - self.clear - self.suspect:
            self._classify(chunk)
        if any(self._has_adjacent_word(chunk, text) for chunk in self.suspect.intersection(chunks)):
            matches = list(WORD.finditer(text))
            for at, match in enumerate(matches):
                if self.near.get(match[0].lower()):
                    yield from self._phrase_at(text, matches, at)

    def _classify(self, chunk: str) -> None:
        words = WORD.findall(chunk.lower())
        for word in words:
            if word not in self.near:
                self.near[word] = self._meant_by(word) or self._meant_by(word.removesuffix("s"))
        if any(self.near[word] for word in words):
            self.suspect.add(chunk)
        else:
            self.clear.add(chunk)

    def _has_adjacent_word(self, chunk: str, text: str) -> bool:
        """Whether the text has any word that goes with the name that `chunk` resembles."""
        lowered = text.lower()
        meant = (other for word in WORD.findall(chunk.lower()) for other in self.near[word])
        for word in meant:
            adjacent = self.adjacent[word]
            if len(adjacent) > _MOST_ADJACENT or any(other in lowered for other in adjacent):
                return True
        return False

    def _phrase_at(
        self, text: str, matches: list[re.Match[str]], at: int
    ) -> Iterator[tuple[str, str]]:
        """The phrase around the suspect word `at` that is a name once that word is mended."""
        for meant in self.near.get(matches[at][0].lower(), ()):
            for position, length in sorted(self.positions[meant], key=lambda p: (-p[1], p[0])):
                span = matches[max(0, at - position) : at - position + length]
                words = [match[0].lower() for match in span]
                if len(words) != length:
                    continue
                words[position] = meant
                singular = (*words[:-1], words[-1].removesuffix("s"))
                name = self.names.get(tuple(words)) or self.names.get(singular)
                phrase = text[span[0].start() : span[-1].end()]
                broken = set(re.findall(r"[.,;:\n]", phrase)) - set(name or "")
                if name and not broken and _is_a_slip([match[0] for match in span], position):
                    yield phrase, name
                    return


def _is_a_slip(words: list[str], position: int) -> bool:
    """Tell a misspelt name from ordinary English."""
    uses = _english().get(words[position].lower(), 0)
    capitals = words[position][0].isupper()
    if len(words) > 1:
        return not uses or (capitals and sum(word[0].isupper() for word in words) > 1)
    if capitals:
        return len(words[0]) >= 5 and uses < _COMMON
    return len(words[0]) >= 7 and not uses
