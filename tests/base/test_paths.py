import ntpath
import os
from pathlib import PureWindowsPath

import pytest

from pnpress._internal.base.paths import way_to


@pytest.mark.parametrize(
    ("path", "way"), [(r"C:\games\b", r"..\b"), (r"D:\games\b", r"D:\games\b")]
)
def test_the_way_to_another_drive_is_the_whole_path(monkeypatch, path, way):
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", ntpath.relpath)
        found = way_to(PureWindowsPath(path), PureWindowsPath(r"C:\games\a"))
    assert found == way
