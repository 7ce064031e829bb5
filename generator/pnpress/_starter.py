"""Files for authors: a pack to start from, and schemas for their editor."""

import json
import shutil
from pathlib import Path
from typing import Any

from pnpress import _bundled
from pnpress._compose.designs import FOLDER
from pnpress._diagnostics import UsageError, fault, file_place, quoted
from pnpress._export.folder import writing
from pnpress._model.fields import Model
from pnpress._model.pack import KINDS, Header


def new_pack(folder: Path, theme: str, designs: bool) -> None:
    if theme not in (themes := _bundled.theme_names()):
        raise UsageError(f"there is no theme {quoted(theme)}; use {', '.join(themes)}")
    starter = _bundled.TEMPLATES / "starter"
    files = {path.relative_to(starter): path for path in starter.rglob("*.*")}
    for source in (_bundled.TEMPLATES / "base", _bundled.THEMES / theme) if designs else ():
        files |= {Path(FOLDER, path.name): path for path in source.glob("*.j2")}
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            message = (
                f"{quoted(folder)} exists and is not an empty folder, and nothing is overwritten"
            )
            raise fault("cannot-write", file_place(folder), message, "name a new folder")
        for name, path in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / name)
        header = (
            (starter / "pack.yaml")
            .read_bytes()
            .replace(b"theme: plain", f"theme: {theme}".encode())
        )
        (folder / "pack.yaml").write_bytes(header)
    except OSError as error:
        message = f"the pack can't be written: {error.strerror}"
        raise fault("cannot-write", file_place(folder), message, "name another folder") from None


def write_schemas(out: Path) -> Path:
    with writing(out / "schemas") as output:
        models: dict[str, type[Model]] = {"pack": Header, **KINDS}
        for name, model in models.items():
            output.write(f"{name}.schema.json", json.dumps(_schema(model), indent=1).encode())
        output.write_manifest({"pieces": []})
    return output.folder


def _schema(model: type[Model]) -> dict[str, Any]:
    """A file of records holds one, or a list."""
    one = model.model_json_schema()
    shared = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$defs": one.pop("$defs", {}),
    }
    if model is Header:
        one["properties"]["system"] = {
            "anyOf": [one["properties"]["system"], {"enum": _bundled.system_ids()}]
        }
        return shared | one
    shared["$defs"]["record"] = one
    record = {"$ref": "#/$defs/record"}
    return shared | {
        "title": f"pnpress {one['title']}",
        "anyOf": [{"type": "array", "items": record}, record],
    }
