"""Each system's mathematics library has its own last digit. None of it reaches a file."""

import math
import random
import subprocess
import sys

from pnpress._internal.render.jinja.sines import cosine, sine
from support import manifest

# Runs the command with each inexact result moved by the least amount, up or down.
ELSEWHERE = """
import math, sys

def nudged(function):
    def inexact(*numbers):
        result = function(*numbers)
        if result in (0, 1, -1):
            return result
        return math.nextafter(result, math.inf if hash(result) % 2 else -math.inf)
    return inexact

if sys.argv.pop() == "elsewhere":
    for name in ("sin", "cos", "tan", "asin", "atan2"):
        setattr(math, name, nudged(getattr(math, name)))
from pnpress._internal.cli import main
main()
"""


def build(pack, out, where):
    command = [sys.executable, "-c", ELSEWHERE, "build", pack, "--out", out, where]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def test_the_sines_of_designs_are_true():
    dice = random.Random(1)
    for degrees in (*range(-720, 721, 15), *(dice.uniform(-1e4, 1e4) for _ in range(500))):
        assert math.isclose(sine(degrees), math.sin(math.radians(degrees)), rel_tol=1e-15)
        assert math.isclose(cosine(degrees), math.cos(math.radians(degrees)), rel_tol=1e-15)
    assert (sine(30), cosine(60), sine(0)) == (0.49999999999999994, 0.5000000000000001, 0)


def test_other_sines_give_the_same_files_and_looks(tmp_path):
    pack = "creature-feature"
    here, there = tmp_path / "here" / pack, tmp_path / "there" / pack
    build(pack, here.parent, "here")
    build(pack, there.parent, "elsewhere")
    files = manifest(here)["files"]
    assert [n for n in files if (here / n).read_bytes() != (there / n).read_bytes()] == []
