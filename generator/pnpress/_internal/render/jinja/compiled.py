"""Compiled designs, kept for the life of the process, since compiling is the slow part."""

from types import CodeType

from jinja2.bccache import Bucket, BytecodeCache

_MOST_DESIGNS = 2000


class CompiledDesigns(BytecodeCache):
    """Code by the name and file of its design. Jinja gives a checksum of the design's text."""

    def __init__(self) -> None:
        self._codes: dict[str, tuple[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        checksum, code = self._codes.get(bucket.key, ("", None))
        bucket.code = code if checksum == bucket.checksum else None

    def dump_bytecode(self, bucket: Bucket) -> None:
        if len(self._codes) >= _MOST_DESIGNS:
            self._codes.clear()
        self._codes[bucket.key] = bucket.checksum, bucket.code


COMPILED = CompiledDesigns()
