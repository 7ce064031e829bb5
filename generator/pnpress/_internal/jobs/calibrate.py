"""The sheet from which a printer's back-side offset is read."""

from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, Text
from pnpress._internal.base.geometry import Box
from pnpress._internal.impose.sheets import BAR_HEIGHT
from pnpress._internal.jobs.delivering import Result
from pnpress._internal.model.pack import Game, Header
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.assets.store import Earlier
from pnpress._internal.render.rendered import Rendered, combined
from pnpress._internal.render.renderer import NamedFiles, Renderer
from pnpress._internal.render.sheets.drawing import Caption, Captions
from pnpress._internal.render.sheets.instructions import ACTUAL_SIZE
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.write.folder import writing
from pnpress._internal.write.manifest import Manifest
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.pdf_objects import About


def calibrate(settings: Settings, out: Path) -> Result:
    pages, findings, _ = _pages(settings)
    if findings:
        raise BuildError(findings)
    folder = out / "calibration"
    file = folder / "calibration.pdf"
    with writing(folder) as output:
        output.write(file.name, write_pdf(pages, About("Calibration"), settings.flip))
        output.finish(Manifest())
    advice = f"Print {file} two-sided, flip on the {settings.flip} edge, and follow its steps."
    return Result(folder, (file,), (), (advice, ACTUAL_SIZE))


def _pages(settings: Settings) -> Rendered:
    header = Header.model_construct(format=Text("1"), title=Text("pnpress"))
    renderer = Renderer(Game("calibration", header, (), ()), settings, NamedFiles(), Earlier())
    size, margin, captions = settings.paper.size, settings.margin, Captions(renderer)
    box = Box(margin, size[1] - margin - BAR_HEIGHT, size[0] - 2 * margin, BAR_HEIGHT)
    pages, faces = [], []
    for side in ("front", "back"):
        face = renderer.scene("calibrate.svg.j2", size, {"side": side, "flip": settings.flip})
        bar = captions.check_bar(box, Caption("calibration", 1, 1, side))
        pages.append(Scene(*size, (*face.scenes[0].nodes, bar)))
        faces.append(face)
    return combined(pages, [*faces, *captions.rendered])
