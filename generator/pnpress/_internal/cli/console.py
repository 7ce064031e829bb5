"""What the commands print."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from pnpress._internal.base.diagnostics import Diagnostic

_QUIET_SECONDS = 2.0


def say(line: str, error: bool = False) -> None:
    """A stranger's text must not reach the terminal as control codes."""
    _echo(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", line), error)


def _echo(text: str, error: bool) -> None:
    """A job ends if its answer can't be written, but goes on if only its remarks can't."""
    try:
        click.echo(text, err=error)
    except OSError:
        if not error:
            raise


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(found.severity == "error" for found in diagnostics)
    warnings = len(diagnostics) - errors
    return f"{_counted(errors, 'error')}, {_counted(warnings, 'warning')}"


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def show(diagnostics: Sequence[Diagnostic], style: str = "text", error: bool = True) -> None:
    if style == "json":
        click.echo(json.dumps([found.as_dict() for found in diagnostics], indent=1))
        return
    for found in diagnostics:
        if style == "github":
            say(_annotation(found))
        else:
            first, _, rest = str(found).partition("\n")
            colour = "red" if found.severity == "error" else "yellow"
            _echo(f"{click.style(first, fg=colour)}\n{rest}", error)


def _annotation(found: Diagnostic) -> str:
    """As a GitHub workflow command, which names a file with slashes on every system."""

    def escaped(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    file = escaped(found.file.replace(os.sep, "/")).replace(":", "%3A").replace(",", "%2C")
    where = f"file={file},line={found.line},col={found.column},title={found.code}"
    return f"::{found.severity} {where}::{escaped(found.message + chr(10) + found.hint)}"


@contextmanager
def progress(name: str) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal; elsewhere, a line every few seconds."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(escape(f"{name}: Reading"), total=None)
            yield lambda doing, done, total: bar.update(
                task, description=escape(f"{name}: {doing}"), completed=done, total=total
            )
        return
    last = time.monotonic()

    def report(doing: str, done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() - last > _QUIET_SECONDS:
            last = time.monotonic()
            say(f"{name}: {doing}" + (f", {done} of {total}" if total > 1 else ""), error=True)

    yield report
