"""The preview finds what `check` finds."""

import pytest

import pnpress
from previewing import finished, previewing
from support import pack, write

FAULTS = {
    "does-not-fit": {"tokens.yaml": "- {name: Pit, size: 250mm}"},
    "template": {"designs/sheet.svg.j2": "{{ nope }}"},
    "unused": {"pack.yaml": "format: 1\nlabels: {Contnts: Sommaire}"},
}


@pytest.mark.parametrize("code", FAULTS)
@pytest.mark.parametrize("while_running", [False, True])
def test_it_agrees_with_check(tmp_path, code, while_running):
    source = pack(tmp_path, events="- {name: Fog}")
    if not while_running:
        write(source, FAULTS[code])
    with previewing(source) as client:
        if while_running:
            write(source, FAULTS[code])
        state = finished(client)
    assert state["finished"]
    assert [found["text"] for found in state["problems"]] == list(map(str, pnpress.check(source)))
    assert code in [found["code"] for found in state["problems"]]


def test_a_booklet_that_is_no_longer_made_is_no_longer_shown(tmp_path):
    source = pack(tmp_path, "intro: Hello.", cards="- {name: Axe}")
    shown = []
    with previewing(source) as client:
        for header in ("intro: Hello.", ""):
            write(source, {"pack.yaml": f"format: 1\n{header}"})
            shown.append({piece["kind"] for piece in finished(client)["pieces"]})
    assert shown == [{"card", "page"}, {"card"}]


def test_every_kind_is_shown_and_a_box_follows_its_deck(tmp_path):
    source = pack(
        tmp_path,
        cards="- {name: Axe, copies: 20}",
        boards="- {name: Hall, size: 4in}",
        dials="- {name: Round, values: 1 to 6}",
        boxes="- {name: Chest}",
    )
    widths = []
    with previewing(source) as client:
        for copies in (20, 40):
            write(source, {"cards.yaml": f"- {{name: Axe, copies: {copies}}}"})
            shown = {piece["kind"]: piece for piece in finished(client)["pieces"]}
            assert shown.keys() == {"card", "board", "dial", "box", "page"}
            for each in shown.values():
                assert b"<path" in client.raw("GET", f"/bled/{each['sides'][0]}.svg")[2]
            widths.append(shown["box"]["width"])
    assert widths[1] > widths[0]
