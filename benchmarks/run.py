"""Measure whole processes on Linux or macOS: CPU seconds and peak memory.

    python benchmarks/run.py [--peers DIR] [--runs N] [GROUP...]

The groups are peers, scaling and packs. DIR holds make_deck.py (`N out.csv`) and the programs to
compare with, peer_NAME.py (`deck.csv out.pdf`). Without it, the deck is our own and runs alone.
"""

import argparse
import compileall
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PNPRESS = [sys.executable, "-m", "pnpress"]
SLOW_PEERS = {"weasyprint": 1000, "protograf": 0}  # the largest deck that each is given


def measure(command: list[object]) -> tuple[float, float]:
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        sys.exit(f"failed: {command}")
    mib = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return usage.ru_utime + usage.ru_stime, mib


def compare(commands: dict[str, list[object]], runs: int) -> None:
    """The commands take turns, so that a busy machine slows them alike. Prints medians."""
    rounds = [[measure(command) for command in commands.values()] for _ in range(runs)]
    for name, results in zip(commands, zip(*rounds, strict=True), strict=True):
        seconds, mib = map(statistics.median, zip(*results, strict=True))
        print(f"{name:44} {seconds:6.2f} s {mib:5.0f} MiB", flush=True)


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


def peers(work: Path, folder: Path | None, runs: int) -> None:
    for count in (1000, 10_000):
        deck, commands = work / f"deck{count}.csv", {}
        if folder:
            subprocess.run([sys.executable, folder / "make_deck.py", str(count), deck], check=True)
        else:
            rows = (f"{name},Spell,3,{'Draw a card. ' * 12}\n" for name in invented_names(count))
            deck.write_text("name,type,cost,text\n" + "".join(rows), "utf-8")
        flags = ["--template", HERE / "card.svg.j2", "--format", "pdf", "--out", work]
        commands[f"{count} cards: pnpress"] = [*PNPRESS, "build", deck, *flags]
        for peer in sorted(folder.glob("peer_*.py")) if folder else ():
            name = peer.stem.removeprefix("peer_")
            if count <= SLOW_PEERS.get(name, count):
                commands[f"{count} cards: {name}"] = [sys.executable, peer, deck, work / "peer.pdf"]
        compare(commands, runs)


def scaling(work: Path, runs: int) -> None:
    for kind, few in (("cards", 500), ("tokens", 300), ("rules", 500), ("scenarios", 30)):
        packs = {n: own_pack(work / f"{kind}{n}", kind, n) for n in (few, 10 * few)}
        jobs = {"check": ["check"], "build": ["build", "--format", "pdf", "--out", work / "out"]}
        for job, words in jobs.items():
            compare(
                {f"{job} {n} {kind}": [*PNPRESS, *words, pack] for n, pack in packs.items()}, runs
            )


def packs(work: Path, runs: int) -> None:
    jobs = [
        "build creature-feature",
        "build creature-feature --only cards --format pdf",
        "build creature-feature --only cards --format svg",
        "build creature-feature --only cards --format png",
        "build",
    ]
    commands: dict[str, list[object]] = {
        job: [*PNPRESS, *job.split(), "--out", work] for job in jobs
    }
    compare(commands | {"--help": [*PNPRESS, "--help"]}, runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=["peers", "scaling", "packs"])
    parser.add_argument("--peers", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    compileall.compile_dir(HERE.parent / "generator", quiet=1)  # as installing it would
    with tempfile.TemporaryDirectory() as scratch:
        if "peers" in arguments.groups:
            peers(Path(scratch), arguments.peers, arguments.runs)
        if "scaling" in arguments.groups:
            scaling(Path(scratch), arguments.runs)
        if "packs" in arguments.groups:
            packs(Path(scratch), arguments.runs)
