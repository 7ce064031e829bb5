"""PNG files with the same bytes on every system.

Pillow compresses with zlib on Linux, but with zlib-ng on Windows. So it only filters the rows here.
"""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHUNK_START = struct.Struct(">I4s")  # its length and its kind
_CHECKSUM = struct.Struct(">I")
_EFFORT = 3  # of zlib's 9
_HAS_ALPHA = 4  # a bit of the header's colour type


def png_file(image: "Image") -> bytes:
    """Its pixels and nothing else. It has no palette."""
    image.save(file := io.BytesIO(), "PNG", compress_level=0)
    stored = file.getvalue()
    packer = zlib.compressobj(_EFFORT, memLevel=9, strategy=zlib.Z_FILTERED)
    packed = packer.compress(zlib.decompress(packed_rows(stored))) + packer.flush()
    chunks = _chunk(b"IHDR", _header(stored)), _chunk(b"IDAT", packed), _chunk(b"IEND", b"")
    return _SIGNATURE + b"".join(chunks)


def has_alpha(file: bytes) -> bool:
    colour_type = _header(file)[9]
    return bool(colour_type & _HAS_ALPHA)


def packed_rows(file: bytes) -> bytes:
    """Filtered and compressed, as PDF takes them too."""
    return b"".join(_bodies(file, b"IDAT"))


def _header(file: bytes) -> bytes:
    return next(_bodies(file, b"IHDR"))


def _bodies(file: bytes, wanted: bytes) -> Iterator[bytes]:
    """Of its chunks of one kind."""
    at = len(_SIGNATURE)
    while at < len(file):
        length, kind = _CHUNK_START.unpack_from(file, at)
        at += _CHUNK_START.size
        if kind == wanted:
            yield file[at : at + length]
        at += length + _CHECKSUM.size


def _chunk(kind: bytes, body: bytes) -> bytes:
    return _CHUNK_START.pack(len(body), kind) + body + _CHECKSUM.pack(zlib.crc32(kind + body))
