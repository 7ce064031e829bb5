"""The stamps that mark what has an error, in a --draft build."""

from collections.abc import Iterable

from pnpress._internal.base.diagnostics import Diagnostic
from pnpress._internal.render.rendered import Rendered
from pnpress._internal.render.renderer import Renderer
from pnpress._internal.typeset.scene import Scene


def error_codes(findings: Iterable[Diagnostic]) -> dict[str, list[str]]:
    """By the key of the record that they concern."""
    codes: dict[str, list[str]] = {}
    for found in findings:
        if found.severity == "error" and found.code not in codes.setdefault(found._subject, []):
            codes[found._subject].append(found.code)
    return codes


def stamped(scene: Scene, codes: list[str], renderer: Renderer) -> Rendered:
    size = scene.width, scene.height
    stamp = renderer.scene("draft.svg.j2", size, {"codes": codes})
    return stamp._replace(scenes=(Scene(*size, scene.nodes + stamp.scenes[0].nodes),))
