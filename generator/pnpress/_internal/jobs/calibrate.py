"""The sheet from which a printer's back-side offset is read."""

from pathlib import Path

from pnpress._internal.base.diagnostics import BuildError, Text
from pnpress._internal.base.geometry import Box
from pnpress._internal.impose.sheets import BAR_HEIGHT
from pnpress._internal.jobs.build import Result
from pnpress._internal.jobs.instructions import ACTUAL_SIZE
from pnpress._internal.model.pack import Game, Header
from pnpress._internal.model.settings import Settings
from pnpress._internal.render.studio import Extras, Studio
from pnpress._internal.typeset.scene import Scene
from pnpress._internal.write.folder import writing
from pnpress._internal.write.pdf import write_pdf
from pnpress._internal.write.printing import check_bar


def calibrate(settings: Settings, out: Path) -> Result:
    header = Header.model_construct(format=Text("1"), title=Text("pnpress"))
    studio = Studio(Game("calibration", header, (), ()), settings, Extras())
    size, margin = settings.paper.size, settings.margin
    bar = Box(margin, size[1] - margin - BAR_HEIGHT, size[0] - 2 * margin, BAR_HEIGHT)
    pages = []
    for side in ("front", "back"):
        face = studio.scene("calibrate.svg.j2", size, {"side": side, "flip": settings.flip})
        caption = {"section": "calibration", "number": 1, "count": 1, "side": side}
        pages.append(Scene(*size, (*face.nodes, check_bar(studio, bar, caption, {}))))
    if studio.diagnostics:
        raise BuildError(studio.diagnostics)
    with writing(out / "calibration") as output:
        output.write("calibration.pdf", write_pdf(pages, "Calibration", settings.flip))
        output.write_manifest({"pieces": []})
    file = output.folder / "calibration.pdf"
    notes = (
        f"Print {file} two-sided, flip on the {settings.flip} edge, and follow its steps.",
        ACTUAL_SIZE,
    )
    return Result(output.folder, (file,), (), notes)
