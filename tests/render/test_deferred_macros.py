"""Our macros, compiled one by one, do what they do when their files are compiled whole."""

from collections import Counter

import pytest
from jinja2 import Environment, nodes

import pnpress
from pnpress._internal.jobs.starter import new_pack
from pnpress._internal.render.jinja import deferred
from pnpress._internal.render.jinja.sources import Macro
from support import ROOT, THEMES, contents, pack, write

FILES = sorted(path for path in (ROOT / "templates").rglob("*.j2") if path.suffixes == [".j2"])


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_exactly_the_macros_at_the_top_level_are_taken_out_with_their_lines(file):
    source, parse = file.read_text("utf-8"), Environment().parse
    whole = [node for node in parse(source).body if isinstance(node, nodes.Macro)]
    rest, macros = deferred.split(source, 0)
    alone = [parse(text).body[-1] for text in macros.values()]
    assert alone == whole
    assert [macro.lineno for macro in alone] == [macro.lineno for macro in whole]
    assert rest.count("\n") == source.count("\n")


@pytest.mark.parametrize("theme", THEMES)
def test_a_copy_of_our_designs_prints_the_same_with_the_same_calls(tmp_path, monkeypatch, theme):
    built, calls, invoke = [], [], Macro._invoke

    def counted(macro, *given):
        calls[-1][macro.name] += 1
        return invoke(macro, *given)

    monkeypatch.setattr(Macro, "_invoke", counted)
    for copied in (False, True):
        calls.append(Counter())
        new_pack(source := tmp_path / str(copied) / "game", theme, copied)
        built.append(contents(pnpress.build(source, source.parent / "out", format="pdf").folder))
    assert built[0] == built[1]
    assert calls[0] == calls[1] != Counter()


def test_a_fault_within_one_is_at_its_line(tmp_path):
    source = pack(tmp_path, cards="- name: A")
    write(source, {"designs/card.svg.j2": '{% import "parts.j2" as p %}{{ p.legible(none) }}'})
    [found] = pnpress.check(source)
    lines = (ROOT / "templates/base/parts.j2").read_text("utf-8").splitlines()
    assert found.file.endswith("parts.j2")
    assert "lightness" in lines[found.line - 1]
