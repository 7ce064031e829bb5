"""What a rendering gives back."""

from collections.abc import Iterable
from typing import NamedTuple

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.render.jinja.sandbox import Input
from pnpress._internal.typeset.scene import Scene


class Rendered(NamedTuple):
    """Scenes, what is wrong with them, and the fields and labels that their designs read."""

    scenes: tuple[Scene, ...]
    findings: tuple[Diagnostic, ...] = ()
    inputs: tuple[Input, ...] = ()


def combined(scenes: Iterable[Scene], parts: Iterable[Rendered]) -> Rendered:
    """Scenes that were made from several renderings."""
    findings: list[Diagnostic] = []
    inputs: list[Input] = []
    for part in parts:
        findings += part.findings
        inputs += part.inputs
    return Rendered(tuple(scenes), tuple(findings), tuple(inputs))
