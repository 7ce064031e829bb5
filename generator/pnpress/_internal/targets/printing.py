"""For a home printer: sheets, documents, single pieces, and a page that says how to print them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pnpress._internal.base.cache import key_of
from pnpress._internal.model.belongings import HAVE_FILE
from pnpress._internal.model.books import binding_edge, folded_sheet
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.render.edition import Edition
from pnpress._internal.render.pieces.faces import cut_out, side_files
from pnpress._internal.render.sheets.instructions import ACTUAL_SIZE, IMPOSED_BOOKLET, REPRINT
from pnpress._internal.render.sheets.spreads import spreads
from pnpress._internal.targets.combined import CARD_STOCK, COMBINED, PLAIN_PAPER, Combined, combine
from pnpress._internal.targets.have_file import have_file
from pnpress._internal.targets.index_page import index_sections
from pnpress._internal.targets.print_manifest import (
    SideFiles,
    combined_entry,
    describe,
    print_entry,
    with_other_sections,
)
from pnpress._internal.targets.target import Delivery, Destination, File, Progress, Scope, Target
from pnpress._internal.typeset.scene import Scene, fingerprint
from pnpress._internal.write.manifest import MANIFEST, Manifest, digest_of, files_of
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.pdf_objects import About
from pnpress._internal.write.png import at_dpi
from pnpress._internal.write.web import html_page

INDEX = "index.html"


class _Image(NamedTuple):
    """A side or a map, to be saved on its own."""

    path: str  # without its suffix
    scene: Scene
    title: str
    transparent: bool = False


def _files(edition: Edition, destination: Destination) -> Delivery:
    settings, sides = edition.settings, side_files(edition.pieces)
    images = list(_images(edition, sides)) if {"svg", "png"} & {*settings.format} else []
    combined = combine(edition) if settings.combined and "pdf" in settings.format else None
    files = list(_pdfs(edition, combined, destination.progress))
    if "svg" in settings.format:
        files += map(_svg, images)
    bitmaps = []
    if "png" in settings.format:
        bitmaps = [
            at_dpi(f"png/{i.path}.png", i.scene, settings.dpi, i.transparent) for i in images
        ]
    manifest, kept = _manifest(edition, sides, destination.earlier)
    if combined and combined.pages:
        manifest = replace(manifest, combined=combined_entry(combined))
    if edition.belongings:
        listed = have_file(edition.belongings)
        files.append(File(HAVE_FILE, lambda: listed))
        manifest = replace(manifest, to_fill_in={HAVE_FILE: digest_of(listed)})
    advice = list(_combined_notes(edition, combined))
    names = sorted({*(file.name for file in files), *(bitmap.name for bitmap in bitmaps), *kept})
    files.append(File(INDEX, partial(_index, edition, manifest, names, advice)))
    notes = [*_notes(edition), *advice, f"Open {destination.folder / INDEX}"]
    return Delivery(manifest, notes, files, bitmaps, kept)


def _svg(image: _Image) -> File:
    from pnpress._internal.write.svg import write_svg  # svgwrite is slow to import

    key = key_of("svg", fingerprint(image.scene), image.title)
    return File(f"svg/{image.path}.svg", partial(write_svg, image.scene, image.title), key)


def _pdfs(edition: Edition, combined: Combined | None, progress: Progress) -> Iterator[File]:
    def pdf(
        name: str,
        pages: Sequence[Scene],
        flip: str = "",
        linked: bool = False,
        bookmarks: Mapping[int, str] | None = None,
        bleed: float = 0,
    ) -> File:
        def counted() -> Iterator[Scene]:
            for done, page in enumerate(pages):
                progress(f"Writing {name}", done, len(pages))
                yield page

        header = edition.game.header
        about = About(header.title, header.author, header.version, header.language)
        return File(name, lambda: write_pdf(counted(), about, flip, linked, bookmarks, bleed))

    for sheets in edition.sheets:
        yield pdf(sheets.name, sheets.pages, sheets.flip)
    if "pdf" in edition.settings.format:
        for name, pages in edition.documents.items():
            if name != BOOKLET:
                yield pdf(f"{name}.pdf", pages, linked=True)
        if booklet := edition.documents.get(BOOKLET):
            sheet, pages = folded_sheet(edition.settings), edition.to_read(BOOKLET)
            flip, bleed = "" if sheet else binding_edge(edition.settings), edition.settings.bleed
            yield pdf(f"{BOOKLET}.pdf", pages, flip, linked=True, bleed=bleed)
            if sheet:
                yield pdf(IMPOSED_BOOKLET, list(spreads(booklet, sheet)), "short")
    if combined and combined.pages:
        yield pdf(COMBINED, combined.pages, combined.flip, bookmarks=combined.bookmarks)
    if edition.reprint:
        sheets = edition.reprint.sheets
        yield pdf(sheets.name, sheets.pages, sheets.flip)


def _images(edition: Edition, sides: SideFiles) -> Iterator[_Image]:
    for side, file in sides.items():
        piece = file.piece
        transparent = piece.kind.transparent and not file.is_back
        yield _Image(file.path, cut_out(piece, side), piece.title, transparent)
    for name, scene in edition.maps.items():
        yield _Image(f"maps/{name}", scene, name)


def _manifest(edition: Edition, sides: SideFiles, earlier: Manifest) -> tuple[Manifest, set[str]]:
    """The manifest, and the earlier files that stay."""
    manifest, kept = describe(edition, sides), set[str]()
    if edition.settings.only and earlier.picked is None:
        of_pieces = {name for entry in earlier.pieces for name in files_of(entry)}
        others = {*earlier.files} - of_pieces - {REPRINT, COMBINED, INDEX, MANIFEST}
        manifest, kept = with_other_sections(manifest, earlier, edition.settings, others)
        kept.update(earlier.to_fill_in or ())
        manifest = replace(manifest, to_fill_in=earlier.to_fill_in)
    if edition.reprint:
        last = print_entry(edition.reprint.sheets.instruction)
        manifest = replace(manifest, print=[*(manifest.print or ()), last])
    return manifest, kept


def _index(
    edition: Edition, manifest: Manifest, names: Sequence[str], of_combined: Sequence[str]
) -> bytes:
    given = {"written": names, "notes": edition.game.notes, "advice": ACTUAL_SIZE}
    given |= {"combined_notes": of_combined, "reprint_file": REPRINT}
    sections = index_sections(manifest.pieces, names, edition.game)
    return html_page("index.html.j2", {**vars(manifest), **given, "sections": sections})


def _notes(edition: Edition) -> Iterator[str]:
    """After a reprint, only that needs printing."""
    reprint = edition.reprint
    instructions = [reprint.sheets.instruction] if reprint else edition.instructions
    yield from map(str, instructions)
    if not edition.pieces and not edition.documents:
        yield "There is nothing to print: check the copies, and --only."
    if edition.unchanged:
        yield "No piece has changed since the last build."
    if instructions:
        yield ACTUAL_SIZE
    if edition.belongings:
        yield f"Keep a copy of {HAVE_FILE}: with --have, the next kit leaves out what this one has."


def _combined_notes(edition: Edition, combined: Combined | None) -> Iterator[str]:
    if not combined:
        if edition.settings.combined:
            yield f"--combined writes no {COMBINED}, since --format does not include pdf."
        return
    if combined.pages:
        yield f"Or print it all from {combined.instruction}"
        stocks = ((stock, combined.pages_on(stock)) for stock in (CARD_STOCK, PLAIN_PAPER))
        ranges = (f"{stock} for {pages.worded()}" for stock, pages in stocks if pages)
        yield f"In {COMBINED}, use {', and '.join(ranges)}."
    for name, _, pages, finishing in combined.parts:
        if finishing:
            yield f"In {COMBINED}, {pages.worded()} ({name}): {finishing}."
    paper = edition.settings.paper.name.capitalize()
    for name in combined.left_out:
        yield f"{name}.pdf is larger than {paper} and is never scaled, so it is not in {COMBINED}."
    if combined.pages and edition.settings.only:
        yield f"{COMBINED} holds only what --only names: {', '.join(edition.settings.only)}."
    if combined.pages and edition.reprint:
        yield f"{COMBINED} is the whole build, up to date; the pieces to reprint are in {REPRINT}."


PRINT = Target("print", _files, Scope())
