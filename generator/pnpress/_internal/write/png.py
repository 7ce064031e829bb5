"""Scenes as PNG: the PDF, rasterised by a worker process for each core."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.base.cache import key_of
from pnpress._internal.base.cores import core_count
from pnpress._internal.typeset.scene import Group, Scene, fingerprint
from pnpress._internal.write.folder import Output
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.pdf_objects import About
from pnpress._internal.write.unchanged import Unchanged

_WORKER = Path(__file__).with_name("png_worker.py")
_REPORT_EVERY = 0.25  # seconds

Counted = Callable[[int, int], None]  # it is told how many are done, of how many, and may raise


class Bitmap(NamedTuple):
    """A PNG file to be made."""

    name: str
    scene: Scene  # one unit is one pixel
    dpi: float
    transparent: bool = False  # where nothing is drawn


def at_dpi(name: str, scene: Scene, dpi: float, transparent: bool = False) -> Bitmap:
    """Past the limit on pixels, the resolution drops; the file says which it has."""
    dpi = min(dpi, int(72 * (limits.PIXELS / (scene.width * scene.height)) ** 0.5))
    width, height = (max(1, round(side * dpi / 72)) for side in (scene.width, scene.height))
    matrix = (width / scene.width, 0, 0, height / scene.height, 0, 0)
    return Bitmap(name, Scene(width, height, (Group(scene.nodes, matrix),)), dpi, transparent)


def write_pngs(
    bitmaps: Sequence[Bitmap], output: Output, unchanged: Unchanged, counted: Counted
) -> None:
    changed = []
    for bitmap in bitmaps:
        if data := unchanged.find(bitmap.name, _key(bitmap)):
            output.write(bitmap.name, data)
        else:
            changed.append((bitmap, output.reserve(bitmap.name)))
    if changed:
        _rasterise(changed, output.scratch, counted)
    for bitmap, file in changed:
        unchanged.note(_key(bitmap), file.read_bytes())


def _key(bitmap: Bitmap) -> str:
    return key_of("png", fingerprint(bitmap.scene), bitmap.dpi, bitmap.transparent)


def _rasterise(files: Sequence[tuple[Bitmap, Path]], scratch: Path, counted: Counted) -> None:
    """Workers are plain subprocesses, so that a caller's script is never imported again."""

    def scenes() -> Iterator[Scene]:
        for bitmap, _ in files:
            counted(0, len(files))
            yield bitmap.scene

    def report() -> None:
        counted(sum(file.exists() for _, file in files), len(files))

    source = scratch / "bitmaps.pdf"
    source.write_bytes(write_pdf(scenes(), About("PNG")))
    jobs = [
        (page, str(file), bitmap.dpi, bitmap.transparent)
        for page, (bitmap, file) in enumerate(files)
    ]
    count = min(core_count(), len(jobs) // 4 + 1)
    workers = []
    try:
        for at in range(count):
            (share := scratch / f"bitmaps-{at}.json").write_text(
                json.dumps(jobs[at::count]), "ascii"
            )
            command = [sys.executable, "-P", str(_WORKER), str(source), str(share)]
            workers.append(
                subprocess.Popen(command, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL)
            )
        for worker in workers:
            complaint = _awaited(worker, report).decode(errors="replace").strip()
            if worker.returncode:
                raise OSError(0, complaint.rpartition("\n")[2] or "the PNG worker was stopped")
    finally:
        for worker in workers:
            with worker:
                worker.kill()


def _awaited(worker: subprocess.Popen[bytes], meanwhile: Callable[[], None]) -> bytes:
    """What it wrote to its standard error."""
    while True:
        try:
            return worker.communicate(timeout=_REPORT_EVERY)[1]
        except subprocess.TimeoutExpired:
            meanwhile()
