"""The jobs that write an edition: build (a kit too) and export."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, Diagnostic, UsageError, in_order
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import Request, flag
from pnpress._internal.model.pack import Game
from pnpress._internal.model.settings import SHEET_SETTINGS
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.printing import PRINT
from pnpress._internal.targets.target import Delivery, Destination, Progress, Target
from pnpress._internal.write.folder import Output, writing
from pnpress._internal.write.manifest import read_manifest
from pnpress._internal.write.png import write_pngs


@dataclass(frozen=True)
class Result:
    """What a job wrote. `notes` say how files were read, and how to print."""

    folder: Path
    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    notes: tuple[str, ...]


def build(game: Game, request: Request, out: Path) -> Result:
    folder = out / game.id
    destination = Destination(folder, read_manifest(folder), {}, request.progress)
    return _deliver(PRINT, _printable(PRINT, game, request, destination), destination)


def export(
    target: Target, game: Game, request: Request, out: Path, options: Mapping[str, str]
) -> Result:
    """`options` are the target's own."""
    folder = out / game.id / target.name
    destination = Destination(folder, read_manifest(folder), options, request.progress)
    fixed = replace(request, flags=request.flags.model_copy(update=target.settings))
    edition = _printable(target, game, fixed, destination)
    if not edition.pieces:
        raise UsageError(f"{game.id} has no pieces of the kind that this exports")
    result = _deliver(target, edition, destination)
    return replace(result, notes=(*result.notes, *_idle_flags(target, request)))


def _idle_flags(target: Target, request: Request) -> list[str]:
    """One set of print flags may serve several exports, so idle ones are named, not refused."""
    flags = request.flags
    idle = {name for name, value in target.settings.items() if getattr(flags, name) != value}
    if not target.scope.sheets:
        idle |= SHEET_SETTINGS
    given = sorted(idle & flags.model_fields_set)
    return [f"{flag(name)} does not apply to {target.name}." for name in given]


def _printable(target: Target, game: Game, request: Request, destination: Destination) -> Edition:
    edition = compile(game, request, target.scope, destination.earlier)
    if not edition.printable:
        raise BuildError(edition.findings)
    return edition


def _deliver(target: Target, edition: Edition, destination: Destination) -> Result:
    delivery = target.files(edition, destination)
    with writing(destination.folder, destination.earlier) as output:
        _write(delivery, output, destination.progress)
    return Result(
        output.folder,
        tuple(output.folder / name for name in output.files),
        tuple(in_order((*edition.findings, *delivery.warnings))),
        (*edition.game.notes, *output.notes, *delivery.notes),
    )


def _write(delivery: Delivery, output: Output, progress: Progress) -> None:
    for done, file in enumerate(delivery.files):
        progress("Writing files", done, len(delivery.files))
        output.write(file.name, file.make())
    if delivery.bitmaps:
        progress("Writing PNG", 0, 1)
        write_pngs(delivery.bitmaps, output)
    output.finish(delivery.manifest, delivery.kept)
