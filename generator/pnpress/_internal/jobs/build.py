"""Writing a build: sheets, documents, single pieces, the manifest and the index page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.impose.sections import Imposed
from pnpress._internal.jobs.instructions import ACTUAL_SIZE, Instruction, for_document, for_sheets
from pnpress._internal.jobs.prepare import Prepared, imposed_sections
from pnpress._internal.plan.matching import match_all
from pnpress._internal.render.documents import books
from pnpress._internal.render.pieces import Piece
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.write.faces import Faces, cut_out, manifest_entries
from pnpress._internal.write.folder import Output, writing
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.printing import saddle_stitched, sheet_scenes
from pnpress._internal.write.web import html_page

REPRINT = "reprint.pdf"


@dataclass(frozen=True)
class Result:
    """What a job wrote. `notes` say how files were read, and how to print."""

    folder: Path
    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]
    notes: tuple[str, ...]


def result_of(output: Output, prepared: Prepared, notes: Sequence[str]) -> Result:
    files = tuple(output.folder / name for name in output.files)
    said = (*prepared.game.notes, *output.notes, *notes)
    return Result(output.folder, files, tuple(prepared.diagnostics), said)


def _picked(prepared: Prepared) -> list[Piece]:
    named = [
        (name, piece)
        for piece in prepared.pieces
        for name in dict.fromkeys((piece.title, piece.name, piece.record.name, *piece.record.aka))
    ]
    chosen = {piece for name in prepared.request.picks for piece in match_all(name, named, "piece")}
    return [piece for piece in prepared.pieces if piece in chosen]


def _changed(pieces: Sequence[Piece], earlier: dict[str, Any]) -> list[Piece]:
    """The copies that the last build did not print just so."""
    printed: Counter[str] = Counter()
    for entry in earlier["pieces"]:
        looks = entry.get("looks")
        printed.update(
            {k: n for k, n in looks.items() if isinstance(n, int)}
            if isinstance(looks, dict)
            else {}
        )
    changed = []
    for piece in pieces:
        have = min(piece.copies, printed[piece.look])
        printed[piece.look] -= have
        if have < piece.copies:
            changed.append(replace(piece, copies=piece.copies - have))
    return changed


def write_build(prepared: Prepared, out: Path) -> Result:
    prepared.stop_on_errors()
    request, folder = prepared.request, out / prepared.game.id
    reprint = _picked(prepared) if request.picks else []
    with writing(folder) as output:
        earlier = output.earlier
        no_full_build = not earlier["pieces"] or "picked" in earlier
        if only_picks := bool(reprint) and no_full_build and not request.changed:
            prepared.pieces, prepared.documents, prepared.maps, reprint = reprint, {}, {}, []
            prepared.imposed = imposed_sections(prepared.pieces, prepared.studio)
        elif request.changed:
            reprint += _changed(
                [piece for piece in prepared.pieces if piece not in reprint], earlier
            )
        build = _Build(prepared, output)
        manifest = build.write(reprint)
        output.write_manifest(manifest | ({"picked": list(request.picks)} if only_picks else {}))
        prepared.stop_on_errors()  # sheets have designs too
    notes = [str(instruction) for instruction in build.instructions]
    if not prepared.pieces and not prepared.documents:
        notes.append("There is nothing to print: check the copies, and --only.")
    if request.changed and not reprint:
        notes.append("No piece has changed since the last build.")
    notes += [ACTUAL_SIZE] * bool(build.instructions)
    return result_of(output, prepared, [*notes, f"Open {folder / 'index.html'}"])


class _Build:
    def __init__(self, prepared: Prepared, output: Output) -> None:
        self.prepared, self.output = prepared, output
        self.studio, self.settings = prepared.studio, prepared.studio.settings
        self.title = prepared.game.header.title
        self.instructions: list[Instruction] = []

    def write(self, reprint: list[Piece]) -> dict[str, Any]:
        prepared, settings = self.prepared, self.settings
        placements: dict[Piece, list[dict[str, Any]]] = {}
        if "pdf" in settings.format:
            for imposed in prepared.imposed:
                placements |= self._sheets(f"{imposed.section}.pdf", [imposed])
            self._documents()
        faces = Faces(prepared.pieces)
        self._images(faces)
        pieces = manifest_entries(prepared.pieces, faces, settings.format, placements)
        manifest = {"title": self.title, "paper": settings.paper.name, "pieces": pieces}
        printing = [instruction._asdict() for instruction in self.instructions]
        if settings.only and "picked" not in self.output.earlier:
            self._keep_the_rest(pieces, printing)
        manifest["print"] = printing
        if reprint:
            self.instructions = []
            again = self._sheets(REPRINT, imposed_sections(reprint, self.studio))
            manifest["reprint"] = manifest_entries(reprint, faces, (), again)
            printing.append(self.instructions[0]._asdict())
        files = sorted({*self.output.files, *self.output.kept})
        given = {**manifest, "written": files, "notes": prepared.game.notes, "advice": ACTUAL_SIZE}
        self.output.write("index.html", html_page("index.html.j2", given))
        return manifest

    def _keep_the_rest(self, pieces: list[Any], printing: list[Any]) -> None:
        """--only leaves the other sections of the last build in place."""
        wanted, earlier = self.settings.wants, self.output.earlier
        others = [entry for entry in earlier["pieces"] if not wanted(f"{entry['kind']}s")]
        backs = {entry.get(f"back_{suffix}") for entry in others for suffix in ("svg", "png")}
        for name in earlier["files"]:
            part = name.split("/")[1] if "/" in name else name.removesuffix(".pdf")
            section = {"standees": "tokens"}.get(
                part, part if part in ("cards", "tokens", "templates") else "booklet"
            )
            ours = name in (REPRINT, "index.html", "manifest.json") or name in self.output.files
            if not ours and (name in backs if part == "backs" else not wanted(section)):
                self.output.kept.append(name)
        pieces += others
        printing += [line for line in earlier.get("print", ()) if line["file"] in self.output.kept]

    def _sheets(self, file: str, sections: list[Imposed]) -> dict[Piece, list[dict[str, Any]]]:
        two_sided = any(imposed.two_sided for imposed in sections)
        placements: dict[Piece, list[dict[str, Any]]] = {}
        pages: list[Iterator[Scene]] = []
        count = 0
        for imposed in sections:
            imposed = imposed.with_blank_backs() if two_sided else imposed
            for piece, entry in imposed.placements(file, count + 1):
                placements.setdefault(piece, []).append(entry)
            pages.append(sheet_scenes(imposed, self.studio))
            count += len(imposed.sheets)
        scenes = self._counted(f"Writing {file}", chain(*pages), count)
        self.output.write(
            file, write_pdf(scenes, self.title, self.settings.flip if two_sided else "")
        )
        self.instructions.append(for_sheets(file, sections, self.settings))
        return placements

    def _counted(self, doing: str, things: Iterator[Any], total: int) -> Iterator[Any]:
        for done, thing in enumerate(things):
            self.prepared.request.progress(doing, done, total)
            yield thing

    def _documents(self) -> None:
        prepared, settings = self.prepared, self.settings
        for name, pages in prepared.documents.items():
            self.instructions.append(for_document(name, len(pages), settings))
        if prepared.kit and prepared.documents:
            pages = books.packing_list(
                self.studio, prepared.kit, prepared.pieces, self.instructions
            )
            prepared.documents["packing-list"] = pages
            self.instructions.append(for_document("packing-list", len(pages), settings))
        for name, pages in prepared.documents.items():
            counted = self._counted(f"Writing {name}.pdf", iter(pages), len(pages))
            self.output.write(f"{name}.pdf", write_pdf(counted, self.title, linked=True))
        if pages := prepared.documents.get("booklet", []):
            spreads = saddle_stitched(pages, books.booklet_paper(settings))
            self.output.write("booklet-imposed.pdf", write_pdf(spreads, self.title, "short"))

    def _images(self, faces: Faces) -> None:
        if not {"svg", "png"} & {*self.settings.format}:
            return
        images = [
            (path, cut_out(piece, side), piece.title) for side, (path, piece) in faces.paths.items()
        ]
        images += [(f"maps/{name}", scene, name) for name, scene in self.prepared.maps.items()]
        if "svg" in self.settings.format:
            from pnpress._internal.write.svg import write_svg

            for path, scene, title in self._counted("Writing SVG", iter(images), len(images)):
                self.output.write(f"svg/{path}.svg", write_svg(scene, title))
        if "png" in self.settings.format:
            from pnpress._internal.write.png import at_dpi, write_pngs

            self.prepared.request.progress("Writing PNG", 0, 1)
            shaped = ("tokens/", "templates/")
            shots = [
                at_dpi(f"png/{path}.png", scene, self.settings.dpi, path.startswith(shaped))
                for path, scene, _ in images
            ]
            write_pngs(shots, self.output)
