"""Scenes as PNG: the PDF, rasterised by a worker process for each core."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pnpress._internal.base import limits
from pnpress._internal.typeset.scene import Group, Scene
from pnpress._internal.write.folder import Output
from pnpress._internal.write.pdf import write_pdf

_WORKER = Path(__file__).with_name("png_worker.py")


class Shot(NamedTuple):
    file: str
    scene: Scene  # one unit is one pixel
    dpi: float
    clear: bool = False  # transparent where nothing is drawn


def at_dpi(file: str, scene: Scene, dpi: float, clear: bool = False) -> Shot:
    """Past the limit on pixels, the resolution drops; the file says which it has."""
    dpi = min(dpi, int(72 * (limits.PIXELS / (scene.width * scene.height)) ** 0.5))
    width, height = (max(1, round(side * dpi / 72)) for side in (scene.width, scene.height))
    matrix = (width / scene.width, 0, 0, height / scene.height, 0, 0)
    return Shot(file, Scene(width, height, (Group(scene.nodes, matrix),)), dpi, clear)


def write_pngs(shots: Sequence[Shot], output: Output) -> None:
    """Workers are plain subprocesses, so that a caller's script is never imported again."""
    if not shots:
        return
    scratch = output.scratch
    source = scratch / "shots.pdf"
    source.write_bytes(write_pdf((shot.scene for shot in shots), "PNG"))
    jobs = [
        (page, str(output.reserve(shot.file)), shot.dpi, shot.clear)
        for page, shot in enumerate(shots)
    ]
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    count = min(cores, len(jobs) // 4 + 1)
    workers = []
    try:
        for at in range(count):
            (share := scratch / f"shots-{at}.json").write_text(json.dumps(jobs[at::count]), "ascii")
            command = [sys.executable, "-P", str(_WORKER), str(source), str(share)]
            workers.append(
                subprocess.Popen(command, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL)
            )
        for worker in workers:
            complaint = worker.communicate()[1].decode(errors="replace").strip()
            if worker.returncode:
                raise OSError(0, complaint.rpartition("\n")[2] or "the PNG worker was stopped")
    finally:
        for worker in workers:
            with worker:
                worker.kill()
