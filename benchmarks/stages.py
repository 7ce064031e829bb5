"""Where one command's CPU time goes, on Linux or macOS.

    python benchmarks/stages.py build deck.csv --format pdf

It samples the stack, and charges each sample to the first stage below that has a frame in it.
"""

import signal
import sys
import time
from collections import Counter
from contextlib import suppress
from types import FrameType

EVERY = 0.005  # seconds
# By a part of "file:function".
STAGES = {
    "starting Python, and imports": ["<frozen importlib", "complete_model_class"],
    "compiling designs": ["jinja/library.py:load"],
    "reading and hashing pictures": ["pictures.py:bitmap"],
    "decoding and reducing pictures": ["assets/reducing.py"],
    "running designs": ["renderer.py:_run"],
    "storing and restoring": [
        "layouts.py:_stored",
        "layouts.py:_restored",
        "sections.py:_keys",
        "cache_file.py",
        "unchanged.py",
    ],
    "parsing markup, and layout": ["renderer.py:_lay_out", "renderer.py:document"],
    "reading and checking": ["read/loading.py", "_internal/check/"],
    "writing PDF and SVG": ["write/pdf.py", "write/svg.py"],
    "manifest, index and files": ["_internal/write/", "delivering.py:_write"],
}
OTHER = "planning and imposing"


def stage_of(frame: FrameType | None) -> str:
    places = []
    while frame:
        places.append(f"{frame.f_code.co_filename}:{frame.f_code.co_name}")
        frame = frame.f_back
    stack = "\n".join(places)
    return next((name for name, marks in STAGES.items() if any(m in stack for m in marks)), OTHER)


def main() -> None:
    last = time.process_time()
    seconds = Counter({next(iter(STAGES)): last})

    def sample(number: int, frame: FrameType | None) -> None:
        nonlocal last
        spent = time.process_time() - last  # by every thread
        seconds[stage_of(frame)] += spent
        last = time.process_time()
        signal.setitimer(signal.ITIMER_REAL, EVERY)

    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, EVERY)
    from pnpress._internal import cli

    with suppress(SystemExit):
        cli.main()
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    for name in (*STAGES, OTHER):
        print(f"{name:34} {seconds[name] / seconds.total():4.0%}", file=sys.stderr)


if __name__ == "__main__":
    main()
