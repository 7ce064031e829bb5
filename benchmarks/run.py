"""Measure whole processes on Linux or macOS: CPU seconds, seconds on the clock, and peak memory.

    python benchmarks/run.py [--runs N] [--photos N] [GROUP...]

The groups are photos, text, edit, scaling, packs, armies and books.
Each peer_NAME.py takes `deck.csv out.pdf`.
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
PNPRESS = [sys.executable, "-m", "pnpress"]
# Each is run if it is installed, on decks up to this size.
OTHER_PEERS = {"typst": 10_000, "weasyprint": 1000, "protograf": 1000}


class Command(NamedTuple):
    """What is timed, and what is done before it each time."""

    words: list[object]
    prepare: Callable[[], object] = lambda: None


class Usage(NamedTuple):
    """Of one run. CPU includes that of child processes; memory is that of the largest."""

    cpu: float
    clock: float
    mib: float


def measure(command: Command) -> Usage:
    command.prepare()
    quiet, start = subprocess.DEVNULL, time.perf_counter()
    process = subprocess.Popen(list(map(str, command.words)), stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"failed: {command.words}")
    mib = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Usage(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, mib)


def compare(commands: dict[str, Command], runs: int) -> None:
    """They take turns, so that a busy machine slows them alike. Ratios are to the first."""
    rounds = [[measure(command) for command in commands.values()] for _ in range(runs)]
    for at, name in enumerate(commands):
        cpu, clock, mib = map(statistics.median, zip(*(each[at] for each in rounds), strict=True))
        ratios = sorted(each[at].cpu / each[0].cpu for each in rounds)
        ratio = f"{statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{name:50} {cpu:6.2f} s CPU {clock:6.2f} s {mib:5.0f} MiB  {ratio}", flush=True)


def first_build(out: Path, *words: object) -> Command:
    """With no cache."""
    empty = partial(shutil.rmtree, out, ignore_errors=True)
    return Command([*PNPRESS, "build", *words, "--out", out], empty)


def after_an_edit(first: Command, file: Path, words: str) -> Command:
    """The same build again, once some words in a file have a new number after them."""
    text, numbers = file.read_text("utf-8"), count(1)
    assert words in text

    def edit() -> None:
        file.write_text(text.replace(words, f"{words} {next(numbers)}", 1), "utf-8")

    return Command(first.words, edit)


def script(name: str, *arguments: object) -> Command:
    return Command([sys.executable, HERE / f"{name}.py", *arguments])


def photos(work: Path, asked: argparse.Namespace) -> None:
    deck, out, theirs = work / "photos/deck.csv", work / "out", work / "peer.pdf"
    measure(script("make_photos", asked.photos, deck.parent))
    first = first_build(out, deck, "--format", "pdf")
    commands = {
        f"{asked.photos} photos: hand-written": script("peer_photos", deck, theirs),
        "  pnpress": first,
        "  pnpress, after one cell is edited": after_an_edit(first, deck, "draw a card"),
    }
    compare(commands, asked.runs)
    sizes = [file.stat().st_size / 1e6 for file in (out / "deck/cards.pdf", theirs)]
    print(f"  PDF: {sizes[0]:.1f} MB against {sizes[1]:.1f} MB, {sizes[0] / sizes[1]:.2f}x")


def text(work: Path, asked: argparse.Namespace) -> None:
    deck, theirs = work / "deck.csv", work / "peer.pdf"
    flags = "--template", HERE / "card.svg.j2", "--format", "pdf"
    for cards in (1000, 10_000):
        measure(script("make_deck", cards, deck))
        commands = {
            f"{cards} cards: hand-written": script("peer_reportlab", deck, theirs),
            "  pnpress": first_build(work / "out", deck, *flags),
        }
        for peer, most in OTHER_PEERS.items():
            if cards <= most and find_spec(peer):
                commands[f"  {peer}"] = script(f"peer_{peer}", deck, theirs)
        compare(commands, asked.runs)


def edit(work: Path, asked: argparse.Namespace) -> None:
    pack = shutil.copytree(HERE.parent / "content/creature-feature", work / "creature-feature")
    first = first_build(work / "out", pack)
    edited = after_an_edit(first, pack / "events.yaml", "Choose a hero")
    compare({"creature-feature": first, "  after one card is edited": edited}, asked.runs)


def invented_names(count: int) -> list[str]:
    rng = random.Random(1)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in ("a", "el", "in", "or", "u")]
    return [f"{''.join(rng.choices(syllables, k=4)).title()} {n}" for n in range(count)]


def own_pack(folder: Path, kind: str, count: int) -> Path:
    """Every record has its own name, refers to another, and mentions one in unmarked prose."""
    names = invented_names(count)
    extra = {
        "cards": "type: Spell, cost: 3",
        "rules": "standalone: true",
        "tokens": "icon: skull",
        "scenarios": "map: {size: 36in, zones: [{name: Start, edge: south, depth: 6in}]}",
    }[kind]
    records = [
        f'- {{name: {name}, {extra}, text: "After [[{names[at - 1]}]], move {names[at - 2]}."}}\n'
        for at, name in enumerate(names)
    ]
    folder.mkdir()
    (folder / "pack.yaml").write_text("format: 1\ntitle: Large\n", "utf-8")
    (folder / f"{kind}.yaml").write_text("".join(records), "utf-8")
    return folder


def scaling(work: Path, asked: argparse.Namespace) -> None:
    for kind, few in (("cards", 500), ("tokens", 300), ("rules", 500), ("scenarios", 30)):
        packs = {n: own_pack(work / f"{kind}{n}", kind, n) for n in (few, 10 * few)}
        checks, builds = {}, {}
        for records, pack in packs.items():
            checks[f"check {records} {kind}"] = Command([*PNPRESS, "check", pack])
            builds[f"build {records} {kind}"] = first_build(work / "out", pack, "--format", "pdf")
        compare(checks, asked.runs)
        compare(builds, asked.runs)


def packs(work: Path, asked: argparse.Namespace) -> None:
    jobs = [f"creature-feature --only cards --format {each}" for each in ("pdf", "svg", "png")]
    commands = {f"build {job}": first_build(work / "out", *job.split()) for job in (*jobs, "")}
    compare(commands | {"--help": Command([*PNPRESS, "--help"])}, asked.runs)


def armies(work: Path, asked: argparse.Namespace) -> None:
    commands = {}
    for size in (700, 7000):
        measure(script("make_roster", size, roster := work / f"army{size}.ros"))
        commands[f"a roster of {size} kB"] = first_build(work / "out", roster)
    compare(commands, asked.runs)


def books(work: Path, asked: argparse.Namespace) -> None:
    commands = {}
    for pages in (30, 300):
        measure(script("make_book", pages, book := work / f"book{pages}"))
        commands[f"a book of {pages} pages"] = first_build(work / "out", book, "--format", "pdf")
    compare(commands, asked.runs)


GROUPS = {group.__name__: group for group in (photos, text, edit, scaling, packs, armies, books)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), metavar="GROUP")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--photos", type=int, default=54)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.groups if name not in GROUPS]:
        parser.error(f"there is no group {unknown[0]}")
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.groups:
            GROUPS[name](Path(scratch), arguments)
