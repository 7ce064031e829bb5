import json

import pytest

import pnpress
from support import HEADER, PACKS, contents, pack, run, write


def test_list_names_the_packs():
    assert [
        line.partition(":")[0] for line in run("list").stdout.splitlines() if line[0] != " "
    ] == PACKS


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["build", "creature-featur"], "did you mean 'creature-feature'"),
        (["build", "the-sickness", "--paper", "b9"], "--paper"),
        (["build", "the-sickness", "--bleed", "3"], "needs a unit"),
        (["build", "the-sickness", "--format", "doc"], "--format"),
        (["build", "the-sickness", "--pick", "nobody"], "no piece"),
        (["check", "the-sickness", "--encoding", "martian"], "no encoding"),
        (["kit", "the-sickness"], "--scenario"),
    ],
)
def test_wrong_usage_exits_with_two_and_writes_nothing(tmp_path, args, words):
    done = run(*args, cwd=tmp_path)
    assert done.returncode == 2
    assert words in done.stderr
    assert not contents(tmp_path)


def test_check_in_each_format(tmp_path):
    source = pack(tmp_path, events="- name: A\n  text: See [[B]], 100% on page 3.")
    done = run("check", "--format", "json", cwd=source)
    assert done.returncode == 1
    first, second = json.loads(done.stdout)
    assert list(first) == ["severity", "code", "file", "line", "column", "message", "hint"]
    assert (first["file"], first["line"], first["column"], second["severity"]) == (
        "events.yaml",
        2,
        13,
        "warning",
    )
    assert run("check", "--format", "github", cwd=source).stdout.startswith(
        "::error file=events.yaml,line=2,col=13,"
    )
    assert "2 |   text: See [[B]]" in run("check", cwd=source).stdout


def test_strict_fails_on_warnings(tmp_path):
    source = pack(tmp_path, rules="- name: Idle")
    assert [run("check", source, *flags).returncode for flags in ([], ["--strict"])] == [0, 1]


def test_one_faulty_source_does_not_stop_the_others(tmp_path):
    write(tmp_path, {"bad.csv": "name,qty\nA,x\n", "good.csv": "name\nA\n"})
    assert run("build", "bad.csv", "good.csv", cwd=tmp_path).returncode == 1
    assert {path.name for path in (tmp_path / "output").iterdir()} == {".cache", "good"}


def test_a_pack_may_extend_another_that_is_named_too(tmp_path):
    write(tmp_path, {"base/pack.yaml": HEADER, "base/events.yaml": "- name: Fog"})
    source = pack(tmp_path, "extends: ../base", gadgets="- {name: Fan, text: 'Clears [[Fog]].'}")
    assert run("check", source, tmp_path / "base").returncode == 0


@pytest.mark.parametrize("theme", ["plain", "late-night", "wanted", "gothic", "wasteland"])
def test_new_writes_a_working_pack_and_never_overwrites(tmp_path, theme):
    assert run("new", tmp_path / "game", "--theme", theme, "--designs").returncode == 0
    assert pnpress.check(tmp_path / "game") == []
    write(tmp_path, {"game/cards.csv": "mine"})
    before = contents(tmp_path)
    assert run("new", tmp_path / "game").returncode == 1
    assert contents(tmp_path) == before
