"""Files for print services, Tabletop Simulator and cutters."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnpress._internal.base.diagnostics import Problem, UsageError
from pnpress._internal.jobs.build import Result, result_of
from pnpress._internal.jobs.prepare import Prepared, imposed_sections, prepare_pieces
from pnpress._internal.jobs.request import Request
from pnpress._internal.model.pack import Game
from pnpress._internal.targets import cut, services, tts
from pnpress._internal.typeset.layout.colours import parse_colour
from pnpress._internal.write.folder import writing
from pnpress._internal.write.png import write_pngs


def _prepared(game: Game, request: Request, **settings: Any) -> Prepared:
    prepared = prepare_pieces(
        game, replace(request, flags=request.flags.model_copy(update=settings))
    )
    prepared.stop_on_errors()
    if not prepared.pieces:
        raise UsageError(f"{game.id} has no pieces of the kind that this exports")
    return prepared


def _entries(prepared: Prepared) -> dict[str, Any]:
    return {
        "pieces": [{"kind": p.kind, "name": p.title, "copies": p.copies} for p in prepared.pieces]
    }


def for_service(game: Game, request: Request, out: Path, name: str) -> Result:
    prepared = _prepared(game, request, only=("cards",), layout="duplex")
    service = services.SERVICES[name]
    prepared.checked += services.unsafe_text(prepared.pieces, service)
    shots, entries = services.card_images(
        prepared.pieces, service, prepared.studio.settings.card_size
    )
    with writing(out / game.id / name) as output:
        write_pngs(shots, output)
        output.write_manifest({"pieces": entries})
    size = f"{shots[0].scene.width} x {shots[0].scene.height} px"
    note = f"{len(shots)} images of {size} are in {output.folder}. manifest.json pairs them."
    return result_of(output, prepared, [note])


def for_tts(game: Game, request: Request, out: Path, base_url: str | None) -> Result:
    prepared, folder = _prepared(game, request, layout="duplex"), out / game.id / "tts"
    base = (base_url or folder.resolve().as_uri()).rstrip("/")
    table = tts.Table(prepared.pieces, lambda file: f"{base}/{quote(file)}")
    with writing(folder) as output:
        write_pngs(table.shots, output)
        output.write(
            f"{game.id}.json", json.dumps(table.saved(game.header.title), indent=1).encode()
        )
        output.write_manifest(_entries(prepared))
    notes = [f"Copy {folder / game.id}.json into Tabletop Simulator's Saves/Saved Objects folder."]
    if not base_url:
        notes.append("Only you will see the images. For others, host them and use --base-url.")
    return result_of(output, prepared, notes)


def for_cutter(
    game: Game, request: Request, out: Path, cut_colour: str, engrave_colour: str
) -> Result:
    try:
        inks = cut.Inks(parse_colour(cut_colour)[0], parse_colour(engrave_colour)[0])
    except Problem as problem:
        raise UsageError(problem.cause, problem.hint) from None
    prepared = _prepared(game, request)
    # Line art engraves best.
    line_art = request.flags.model_copy(update={"ink": "low", "only": ("templates",)})
    engraved = prepare_pieces(game, replace(request, flags=line_art)).pieces
    sections = imposed_sections(prepared.pieces, prepared.studio)
    prepared.stop_on_errors()
    with writing(out / game.id / "cut") as output:
        for name, data in (
            file for imposed in sections for file in cut.sheet_outlines(imposed, inks)
        ):
            output.write(name, data)
        for piece in engraved if prepared.studio.settings.wants("templates") else ():
            output.write(f"templates/{piece.stem}.svg", cut.whole_template(piece, inks))
        output.write_manifest(_entries(prepared))
    note = f"The outlines in {output.folder} match sheets built with the same print flags."
    return result_of(output, prepared, [note])
