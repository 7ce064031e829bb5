"""What users stored with a release, and wrote against it, keeps working."""

import json
import re
import shutil
import subprocess
import sys

import pytest
from jinja2 import Environment, nodes

import pnpress
from support import ROOT, THEMES, manifest, pack, run, text_of, write

HERE = ROOT / "tests/released"


def with_released_build(theme, out):
    """An output folder as the release left it, but for what its files hold."""
    stored = (HERE / f"manifests/{theme}.json").read_bytes()
    files = dict.fromkeys(json.loads(stored)["files"], b"old") | {"manifest.json": stored}
    write(out / theme, files)
    return json.loads(stored)


def wherever_it_lies(placed):
    size = placed["box_pt"][2:][:: -1 if placed["rotation"] % 180 else 1]
    return placed | {"page": None, "box_pt": size, "rotation": None}


@pytest.mark.parametrize("theme", THEMES)
def test_copied_designs_print_the_same_pieces(tmp_path, theme):
    before = with_released_build(theme, tmp_path)
    result = pnpress.build(HERE / "designs" / theme, tmp_path, standees=True, changed=True)
    assert result.diagnostics == ()
    assert "No piece has changed since the last build." in result.notes
    after = manifest(result.folder)
    for piece in (*before["pieces"], *after["pieces"]):  # --changed has just matched the digests
        piece["looks"] = list(piece["looks"].values())
        if piece["kind"] != "card":  # they may be packed otherwise, but each side is still placed
            piece["placements"] = sorted(map(wherever_it_lies, piece["placements"]), key=str)
    assert sorted(after.pop("pieces"), key=str) == sorted(before.pop("pieces"), key=str)
    assert after == before
    assert not list(result.folder.rglob("*.bak"))


@pytest.mark.parametrize("theme", THEMES)
def test_copied_designs_print_a_kit(tmp_path, theme):
    cast = write(tmp_path, {"cast.yaml": "name: Diggers\nmembers: [Explorer]"})
    words = ("kit", HERE / "designs" / theme, "--scenario", "crypt", "--cast", cast)
    assert run(*words, "--out", tmp_path).returncode == 0
    said = {"brief": "stairs", "reference": "tough", "roster": "20", "packing-list": "relic"}
    for paper, word in said.items():
        assert word in text_of(tmp_path / theme / f"{paper}.pdf").lower()


def is_macros(file):
    return file.suffixes == [".j2"]


KEPT = {
    "macros": is_macros,
    "designs": lambda file: not is_macros(file),
    "frames": lambda file: file.name == "frames.j2",
    "parts": lambda file: file.name == "parts.j2",
    "art": lambda file: is_macros(file) and file.name not in ("frames.j2", "parts.j2"),
}


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("kept", KEPT)
def test_some_copied_designs_work_with_the_rest_of_ours(tmp_path, theme, kept):
    source = shutil.copytree(HERE / "designs" / theme, tmp_path / "pack")
    for file in (source / "designs").iterdir():
        if not KEPT[kept](file):
            file.unlink()
    result = pnpress.build(source, tmp_path / "out", standees=True, format="pdf")
    assert result.diagnostics == ()
    words = text_of(result.folder / "cards.pdf").lower()
    assert all(word in words for word in ("explorer", "armour", "pistol", "ignore the first 1"))


@pytest.mark.parametrize("theme", THEMES)
def test_each_released_macro_is_still_there_with_its_arguments(tmp_path, theme):
    lines, expected = [], []
    for file in filter(is_macros, sorted((HERE / "designs" / theme / "designs").iterdir())):
        lines.append(f'{{% import "{file.name}" as file %}}')
        statements = Environment().parse(file.read_text("utf-8")).body
        for macro in (each for each in statements if isinstance(each, nodes.Macro)):
            arguments = f"file.{macro.name}.arguments[:{len(macro.args)}] | join(',')"
            lines.append(f"{file.stem}.{macro.name}({{{{ {arguments} }}}})")
            expected.append(f"{file.stem}.{macro.name}({','.join(a.name for a in macro.args)})")
    source = pack(tmp_path, f"theme: {theme}", cards="- name: A")
    design = "<svg><p font-size='2' min-size='1'>{{ card.name }} " + "\n".join(lines) + "</p></svg>"
    write(source, {"designs/card.svg.j2": design})
    out = pnpress.build(source, tmp_path / "out").folder
    printed = (out / "svg/cards/a.svg").read_text("utf-8")
    assert re.search("<desc>A (.*)</desc>", printed)[1].replace(" ", "") == "".join(expected)


def test_a_released_manifest_keeps_the_sections_that_are_not_rebuilt(tmp_path):
    before = with_released_build("plain", tmp_path)
    out = pnpress.build(HERE / "designs/plain", tmp_path, only="cards").folder
    others = [piece for piece in before["pieces"] if piece["kind"] != "card"]
    assert [piece for piece in manifest(out)["pieces"] if piece["kind"] != "card"] == others
    assert manifest(out)["files"] == before["files"]
    for name in ("standees.pdf", "booklet.pdf", "svg/tokens/relic-1.svg"):
        assert (out / name).read_bytes() == b"old"
    assert (out / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_a_released_cast_file_gives_the_same_roster(tmp_path):
    done = run("kit", "creature-feature", "--cast", HERE / "cast.yaml", "--out", tmp_path)
    assert done.returncode == 0
    assert "36 + 42 + 60" in text_of(tmp_path / "creature-feature/roster.pdf")


def test_a_released_program_runs(tmp_path):
    done = subprocess.run([sys.executable, HERE / "program.py", tmp_path], capture_output=True)
    assert done.stdout.strip() == b"done", done.stderr.decode()
