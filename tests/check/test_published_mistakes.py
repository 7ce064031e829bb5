import re

from support import ROOT, found

PACK = ROOT / "tests/packs/published-mistakes"


def test_each_mistake_is_found_at_its_line_and_nothing_else_is():
    expected = [
        (match[2], file.name, number - bool(match[1]))
        for file in PACK.iterdir()
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if (match := re.search(r"# expect( above)?: (\S+)", line))
    ]
    assert len(expected) == 19
    assert sorted(found(PACK)) == sorted(expected)
