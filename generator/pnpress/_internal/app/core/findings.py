"""Findings and errors as the browser is told them."""

import logging
from collections.abc import Iterable
from typing import TypedDict

from pnpress._internal.base.diagnostics import BuildError, Diagnostic, UsageError, quoted

_log = logging.getLogger("pnpress")


class Shown(TypedDict):
    """One finding, for lib/findings.js. `file` is empty if it has no place."""

    severity: str
    code: str
    file: str
    line: int
    column: int
    message: str
    hint: str
    text: str  # as the terminal prints it
    subject: str  # the key of its record, which that record's pieces have too
    in_cells: bool  # so `line` is a row


def shown(findings: Iterable[Diagnostic]) -> list[Shown]:
    return [
        Shown(
            severity=found.severity,
            code=found.code,
            file=found.file,
            line=found.line,
            column=found.column,
            message=found.message,
            hint=found.hint,
            text=str(found),
            subject=found._subject,
            in_cells=found._in_cells,
        )
        for found in findings
    ]


def explained(error: Exception) -> list[Shown]:
    """Whatever stopped one job. The app goes on, even after a fault of its own."""
    if isinstance(error, BuildError):
        return shown(error.diagnostics)
    if isinstance(error, UsageError):
        return _placeless("bad-value", error.cause, error.hint)
    if isinstance(error, OSError):
        cause = f"{quoted(error.filename or 'a file')} can't be used: {error.strerror or error}"
        hint = "close any program that has it open, and check that the disk has room"
        return _placeless("cannot-write", cause, hint)
    _log.error("pnpress has a fault of its own.", exc_info=error)
    hint = "your files are safe; the window that pnpress runs in has the details, to report"
    return _placeless("unreadable", "pnpress has a fault of its own here", hint)


def _placeless(code: str, cause: str, hint: str) -> list[Shown]:
    return shown([Diagnostic("error", code, "", 0, 0, cause, hint)])
