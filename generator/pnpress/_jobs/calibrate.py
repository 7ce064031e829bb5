"""The sheet from which a printer's back-side offset is read."""

from pathlib import Path

from pnpress._compose.studio import Extras, Studio
from pnpress._diagnostics import BuildError, Text
from pnpress._export.folder import writing
from pnpress._export.pdf import write_pdf
from pnpress._export.printing import check_bar
from pnpress._impose.sheets import BAR_HEIGHT
from pnpress._jobs.build import Result
from pnpress._jobs.instructions import ACTUAL_SIZE
from pnpress._model.pack import Game, Header
from pnpress._model.settings import Settings
from pnpress._scene import Scene
from pnpress._scene.geometry import Box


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
