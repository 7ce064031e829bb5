"""Making the one PDF, the few files that go beside it, and the calibration sheet."""

from typing import TypedDict

from pnpress._internal.app.core.context import game_of
from pnpress._internal.app.core.home import Project
from pnpress._internal.app.printing.downloads import Download, download_of
from pnpress._internal.app.printing.printed import Looks, looks_in
from pnpress._internal.app.printing.runs import Run
from pnpress._internal.app.printing.sheets import Sheets, Wanted, compiled, sheets_of
from pnpress._internal.base.diagnostics import UsageError, has_errors
from pnpress._internal.jobs.calibrate import calibrate
from pnpress._internal.jobs.delivering import deliver
from pnpress._internal.model.kinds import BOOKLET
from pnpress._internal.targets.combined import COMBINED, combine
from pnpress._internal.targets.some_pdfs import some_pdfs
from pnpress._internal.targets.target import Progress


class Made(TypedDict):
    """A PDF that is ready to download."""

    pdf: Download | None  # None if all that there is to print is larger than the paper
    documents: dict[str, Download]  # those that it leaves out, and the rulebook to read
    sheets: Sheets
    receipt: Looks | None  # what counts as printed, once it is downloaded


def make_pdf(run: Run, wanted: Wanted, progress: Progress) -> Made:
    request = run.request(progress, wanted.draft)
    made = compiled(run, wanted, request)
    edition, combined = made.edition, combine(made.edition)
    if edition.printable and not combined.pages and not combined.left_out:
        raise UsageError("there is nothing to print", "include something, or choose some pieces")
    is_reprint = wanted.which != "everything"
    documents = [name for name in edition.documents if name in (BOOKLET, *combined.left_out)]
    folder = run.folder / ("reprint" if is_reprint else "pdf")
    sheets = sheets_of(run, made, combined)
    target = some_pdfs({COMBINED, *(f"{name}.pdf" for name in documents)})
    deliver(target, edition, folder, request)

    def offered(file: str, what: str) -> Download:
        draft = "draft" if has_errors(edition.findings) else ""
        name = run.file_name(edition.game.header.title, f"{what} {draft}".strip(), ".pdf")
        return download_of(run.project, folder / file, name)

    return Made(
        pdf=offered(COMBINED, "reprint" if is_reprint else "") if combined.pages else None,
        documents={name: offered(f"{name}.pdf", _in_words(name)) for name in documents},
        sheets=sheets,
        receipt=looks_in(made.whole) if made.whole else None,
    )


def _in_words(document: str) -> str:
    return "rulebook" if document == BOOKLET else document.replace("-", " ")


def make_calibration_sheet(project: Project, progress: Progress) -> Download:
    request = project.request(progress)
    [file] = calibrate(request.settings(game_of(project, request)), project.output).files
    return download_of(project, file, "Calibration sheet")
