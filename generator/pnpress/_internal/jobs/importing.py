"""An army list, written out as a pack to edit."""

from pathlib import Path
from typing import Any

import yaml

from pnpress._internal.base.diagnostics import Diagnostic, UsageError, quoted
from pnpress._internal.jobs.new_files import write_new
from pnpress._internal.jobs.request import existing_file
from pnpress._internal.read.layers import read_army
from pnpress._internal.read.reading import Reading

_LINE_WIDTH = 120


def import_army(file: str, folder: Path) -> tuple[list[Diagnostic], list[str]]:
    """The warnings and notes from reading it. Raises BuildError or UsageError."""
    path, reading = existing_file(file), Reading()
    if not (army := read_army(path, reading)):
        hint = "name a .rosz or .ros file, or New Recruit's .json"
        raise UsageError(f"{quoted(path.name)} is not an army list", hint)
    contents = {"pack": army.header, **army.records}
    write_new(folder, {Path(f"{name}.yaml"): as_yaml(v) for name, v in contents.items()})
    return reading.diagnostics, reading.notes


class _Dumper(yaml.SafeDumper):
    """pnpress reads every value as it is typed, so a number needs no quotes."""

    yaml_implicit_resolvers = {  # noqa: RUF012 (it replaces a table of the base class)
        first: [(tag, pattern) for tag, pattern in known if tag.endswith((":null", ":merge"))]
        for first, known in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, dict):
            is_short = all(isinstance(v, str) and len(v) < _LINE_WIDTH / 8 for v in data.values())
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=is_short)
        if isinstance(data, str):
            style = "|" if "\n" in data else None
            return self.represent_scalar("tag:yaml.org,2002:str", str(data), style)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=False)


def as_yaml(content: object) -> bytes:
    text: str = yaml.dump(
        content, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=_LINE_WIDTH
    )
    return text.encode("utf-8")
