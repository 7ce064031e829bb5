"""What reaches a pipe is the same on every system."""

import io
import os
import sys

import pytest

from pnpress._internal.base.diagnostics import file_place, finding
from pnpress._internal.cli import console, process
from support import pack, run, write


def test_a_pipe_is_given_utf_8(tmp_path):
    write(tmp_path, {"Épée Меч.csv": "name,qty\nЩит,é\n"})
    assert "Épée Меч.csv:2:2" in run("check", "Épée Меч.csv", cwd=tmp_path).stdout
    assert "Щит" in run("build", "Épée Меч.csv", cwd=tmp_path).stderr


@pytest.mark.parametrize(
    ("system", "chosen", "written"),
    [
        ("win32", "", "éЩ".encode()),
        ("win32", "cp1252", b"\xe9\\u0429"),
        ("linux", "", b"\xe9\\u0429"),
    ],
)
def test_only_an_encoding_that_the_user_chose_is_kept(monkeypatch, system, chosen, written):
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252")
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONIOENCODING", chosen)
        patch.setattr(sys, "platform", system)
        stream = process._prepared(pipe)
    print("éЩ", end="", file=stream, flush=True)
    assert pipe.buffer.getvalue() == written


def test_an_annotation_names_its_file_with_slashes(tmp_path):
    pack(tmp_path, events="- {name: A, text: '[[B]]'}")
    said = run("check", "pack", "--format", "github", cwd=tmp_path).stdout
    assert said.startswith("::error file=pack/events.yaml,")


@pytest.mark.parametrize(("separator", "file"), [("\\", "a/b.csv"), ("/", "a\\b.csv")])
def test_a_backslash_is_changed_only_where_it_separates(monkeypatch, separator, file):
    found = finding("syntax", file_place("a\\b.csv"), "cause", "hint")
    with monkeypatch.context() as patch:
        patch.setattr(os, "sep", separator)
        line = console._annotation(found)
    assert line.startswith(f"::error file={file},")
