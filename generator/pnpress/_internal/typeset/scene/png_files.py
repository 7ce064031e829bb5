"""PNG files with the same bytes on every system.

Pillow compresses with zlib on Linux, but with zlib-ng on Windows. So it only filters the rows here.
"""

import io
import struct
import zlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

_SIGNATURE_BYTES = 8
_CHUNK_START = struct.Struct(">I4s")  # its length and its kind
_CHECKSUM = struct.Struct(">I")


def png_file(image: "Image", effort: int) -> bytes:
    """`effort` is zlib's level."""
    image.save(file := io.BytesIO(), "PNG", compress_level=0)
    file.seek(0)
    before_pixels, pixels = [file.read(_SIGNATURE_BYTES)], []
    while start := file.read(_CHUNK_START.size):
        length, kind = _CHUNK_START.unpack(start)
        body, checksum = file.read(length), file.read(_CHECKSUM.size)
        if kind == b"IDAT":
            pixels.append(body)
        elif not pixels:
            before_pixels.append(start + body + checksum)
    packer = zlib.compressobj(effort, memLevel=9, strategy=zlib.Z_FILTERED)
    packed = packer.compress(zlib.decompress(b"".join(pixels))) + packer.flush()
    return b"".join([*before_pixels, _chunk(b"IDAT", packed), _chunk(b"IEND", b"")])


def _chunk(kind: bytes, body: bytes) -> bytes:
    return _CHUNK_START.pack(len(body), kind) + body + _CHECKSUM.pack(zlib.crc32(kind + body))
