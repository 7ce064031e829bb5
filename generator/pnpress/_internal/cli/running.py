"""Running a job over each source, and turning its outcome into an exit status."""

import gc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from pnpress._internal.base import bundled
from pnpress._internal.base.diagnostics import BuildError, Diagnostic, UsageError, has_errors
from pnpress._internal.cli import console
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.delivering import Result
from pnpress._internal.jobs.request import Options, Request, make_request
from pnpress._internal.model.pack import Game
from pnpress._internal.read.layers import holds_a_pack
from pnpress._internal.read.loading import load_game, locate

Job = Callable[[Game, Request], Result]


def _sources(given: Sequence[str]) -> tuple[list[str], list[Path]]:
    """As named, and those on disk. With none named: this folder's pack, or all the bundled."""
    sources = list(dict.fromkeys(given)) or (["."] if holds_a_pack(Path()) else bundled.pack_ids())
    return sources, [found for found in map(locate, sources) if isinstance(found, Path)]


def _in_turn(sources: Sequence[str]) -> Iterator[str]:
    """Garbage is best collected between two builds."""
    for at, source in enumerate(sources):
        if at:
            gc.collect()
        yield source


def run(job: Job, given: Sequence[str], options: Options, is_kit: bool = False) -> None:
    """A source that fails does not stop the others."""
    sources, paths = _sources(given)
    failed, built = False, dict[str, str]()
    for source in _in_turn(sources):
        game = None
        try:
            with console.progress(source) as progress:
                request = make_request(options, is_kit, paths, progress)
                game = load_game(source, request.read)
                if built.setdefault(game.id.casefold(), source) != source:
                    other = built[game.id.casefold()]
                    hint = "rename one, or build it on its own with another --out"
                    raise UsageError(f"{source} and {other} would share one folder", hint)
                result = job(game, request)
        except BuildError as error:
            failed = True
            console.show(error.diagnostics)
            if game:
                for note in game.notes:
                    console.say(note, error=True)
            console.say(
                f"{source}: nothing was written ({console.tally(error.diagnostics)}).", True
            )
            continue
        report(result, game.header.title)
    raise SystemExit(int(failed))


def report(result: Result, title: str) -> None:
    console.show(result.diagnostics)
    console.say(f"{title} ({console.tally(result.diagnostics)})" if result.diagnostics else title)
    for note in result.notes:
        console.say(f"  {note}")


def check(given: Sequence[str], options: Options, style: str, strict: bool) -> None:
    sources, paths = _sources(given)
    everything: list[Diagnostic] = []
    for source in _in_turn(sources):
        with console.progress(source) as progress:
            request = make_request(options, False, paths, progress)
            game = load_game(source, request.read)
            found = compile(game, request).findings
        everything += found
        if style == "text":
            console.show(found, error=False)
            for line in (*game.notes, f"{source}: {console.tally(found)}"):
                console.say(line)
    if style != "text":
        console.show(everything, style)
    raise SystemExit(int(has_errors(everything) or (strict and bool(everything))))
