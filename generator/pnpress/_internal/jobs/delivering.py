"""The jobs that write an edition: build (a kit too) and export."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pnpress._internal.base.cache import Cache
from pnpress._internal.base.diagnostics import BuildError, Diagnostic, UsageError, in_order
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import Request, flag
from pnpress._internal.model.pack import Game
from pnpress._internal.render.edition import Edition
from pnpress._internal.targets.printing import PRINT
from pnpress._internal.targets.target import (
    Compiler,
    Delivery,
    Destination,
    File,
    LeftOut,
    Progress,
    Target,
    by_reason,
    unheeded,
)
from pnpress._internal.write.cache_file import load_cache, save_cache
from pnpress._internal.write.folder import Output, writing
from pnpress._internal.write.manifest import MANIFEST, LeftOutEntry, Manifest, read_manifest
from pnpress._internal.write.png import write_pngs
from pnpress._internal.write.unchanged import Unchanged

# Of what is left out, the notes give so many reasons, and so many names for each.
_MOST_REASONS = 12
_MOST_NAMES = 6


@dataclass(frozen=True)
class Result:
    """What a job wrote. `notes` say how files were read, and how to print."""

    folder: Path
    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    notes: tuple[str, ...]


def build(game: Game, request: Request, out: Path) -> Result:
    folder = out / game.id
    is_reprint = bool(request.picks or request.changed)
    seen = read_manifest(folder) if is_reprint else Manifest()
    cache = load_cache(out, game.id)
    edition = _printable(compile(game, request, PRINT.scope, seen, cache))
    inputs = [request.kit.have] if request.kit and request.kit.have else []
    with writing(folder, waiting=partial(_waiting, request), inputs=inputs) as output:
        if is_reprint and output.earlier.pieces != seen.pieces:  # another build came by
            edition = _printable(compile(game, request, PRINT.scope, output.earlier, cache))
        delivery = _write(PRINT, edition, output, {}, request.progress, cache)
    save_cache(cache, out, game.id)
    return _result(edition, delivery, output)


def export(
    target: Target, game: Game, request: Request, out: Path, options: Mapping[str, str]
) -> Result:
    """`options` are the target's own."""
    folder = out / game.id / target.name
    cache = load_cache(out, game.id)

    def compiled(changes: Mapping[str, object]) -> Edition:
        flags = request.flags.model_copy(update={**target.settings, **changes})
        return compile(game, replace(request, flags=flags), target.scope, Manifest(), cache)

    compiler = Compiler(request.settings(game), request.flags.model_fields_set, compiled)
    edition = _printable(target.edition(compiler))
    if not edition.pieces and not edition.documents:
        raise UsageError(f"{game.id} has no pieces of the kind that this exports")
    with writing(folder, folder.parent, partial(_waiting, request)) as output:
        delivery = _write(target, edition, output, options, request.progress, cache)
    save_cache(cache, out, game.id)
    result = _result(edition, delivery, output)
    return replace(result, notes=(*result.notes, *_idle_flags(target, request)))


def deliver(target: Target, edition: Edition, folder: Path, request: Request) -> Result:
    """For an edition that is already compiled."""
    _printable(edition)
    with writing(folder, waiting=partial(_waiting, request)) as output:
        delivery = _write(target, edition, output, {}, request.progress, Cache())
    return _result(edition, delivery, output)


def _waiting(request: Request) -> None:
    request.progress("Waiting for another build to finish in this folder", 0, 1)


def _idle_flags(target: Target, request: Request) -> list[str]:
    """One set of print flags may serve several exports, so idle ones are named, not refused."""
    flags = request.flags
    idle = {name for name, value in target.settings.items() if getattr(flags, name) != value}
    given = sorted((idle | unheeded(target)) & flags.model_fields_set)
    return [f"{flag(name)} does not apply to {target.name}." for name in given]


def _printable(edition: Edition) -> Edition:
    if not edition.printable:
        raise BuildError(edition.findings)
    return edition


def _write(
    target: Target,
    edition: Edition,
    output: Output,
    options: Mapping[str, str],
    progress: Progress,
    cache: Cache,
) -> Delivery:
    delivery = target.files(edition, Destination(output.folder, output.earlier, options, progress))
    unchanged = Unchanged(output.folder, cache)
    for done, file in enumerate(delivery.files):
        progress("Writing files", done, len(delivery.files))
        output.write(file.name, _made(file, unchanged))
    if delivery.bitmaps:
        progress("Writing PNG", 0, 1)
        write_pngs(delivery.bitmaps, output, unchanged, partial(progress, "Writing PNG"))
    left_out = [LeftOutEntry(name=name, why=why) for name, why in dict.fromkeys(delivery.left_out)]
    output.finish(replace(delivery.manifest, left_out=left_out or None), delivery.kept)
    return delivery


def _made(file: File, unchanged: Unchanged) -> bytes:
    if not file.key:
        return file.make()
    if (data := unchanged.find(file.name, file.key)) is None:
        unchanged.note(file.key, data := file.make())
    return data


def _result(edition: Edition, delivery: Delivery, output: Output) -> Result:
    return Result(
        output.folder,
        tuple(output.folder / name for name in output.files),
        tuple(in_order((*edition.findings, *delivery.warnings))),
        (*edition.game.notes, *output.notes, *_left_out_notes(delivery.left_out), *delivery.notes),
    )


def _left_out_notes(left_out: Sequence[LeftOut]) -> Iterator[str]:
    """A line for each reason. Where that would be long, the manifest has the rest."""
    reasons = list(by_reason(left_out).items())
    for why, names in reasons[:_MOST_REASONS]:
        listed = ", ".join(names[:_MOST_NAMES])
        if more := names[_MOST_NAMES:]:
            listed += f" and {len(more)} more in {MANIFEST}"
        yield f"Left out {listed}: {why}."
    if rest := sum(len(names) for _, names in reasons[_MOST_REASONS:]):
        yield f"Left out {rest} more, for other reasons: {MANIFEST} names them."
