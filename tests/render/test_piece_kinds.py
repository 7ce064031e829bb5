import dataclasses
import random

import pytest

import pnpress
from pnpress._internal.jobs import compiling
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import make_request
from pnpress._internal.plan.plans import plan
from pnpress._internal.read.loading import load_game
from pnpress._internal.render.assets.store import Earlier
from pnpress._internal.render.pieces import kinds
from pnpress._internal.render.pieces.items import Face, PieceKind, PrintItem, Setup
from pnpress._internal.render.pieces.outlines import plain_outline
from pnpress._internal.render.pieces.rendering import print_items, render
from pnpress._internal.render.renderer import NamedFiles, Renderer
from pnpress._internal.render.sheets import sections
from support import ROOT, manifest, pack, pieces, text_of, write


def outcome(item, renderer):
    scenes, findings, inputs = render(item, renderer)
    return [scene.digest for scene in scenes], findings, set(inputs)


def test_a_rendering_does_not_depend_on_what_was_rendered_before(tmp_path):
    events = "- {name: Bad, icon: nope, text: 龍}\n- {name: Worse, icon: nope}"
    game = load_game(pack(tmp_path, "extends: headless-one", events=events))
    settings = make_request({"standees": True}).settings(game)
    items, _ = print_items(plan(game, None, ()), kinds.PIECE_KINDS, Setup(game, settings))
    renderer = Renderer(game, settings, NamedFiles(), Earlier())
    shuffled = random.Random(1).sample(items * 2, 2 * len(items))
    together = [(item, outcome(item, renderer)) for item in shuffled]
    alone = {
        id(item): outcome(item, Renderer(game, settings, NamedFiles(), Earlier())) for item in items
    }
    assert all(result == alone[id(item)] for item, result in together)
    assert sum(bool(findings) for _, findings, _ in alone.values()) == 2


def test_an_edition_is_frozen():
    edition = compile(load_game(ROOT / "tests/released/starter"), make_request({}))
    for thing, field in ((edition, "pieces"), (edition.pieces[0], "front")):
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(thing, field, None)
    with pytest.raises(TypeError):
        edition.documents["booklet"] = ()


def test_a_new_kind_needs_only_its_definition_and_its_design(tmp_path, monkeypatch):
    def items(demand, setup):
        if demand.miniatures:
            outline, front = (
                plain_outline("circle", (72, 72)),
                Face("base.j2", {"of": demand.record}),
            )
            yield PrintItem(
                base, demand.record, f"{demand.name} base", outline, demand.miniatures, front
            )

    base = PieceKind("base", family="token", items=items)
    for module in (compiling, sections):
        monkeypatch.setattr(module, "PIECE_KINDS", (*kinds.PIECE_KINDS, base))
    source = pack(tmp_path, profiles="- {name: Ghoul, copies: 3}")
    write(source, {"designs/base.j2": '<svg><text x="9" y="40">On {{ of.name }}</text></svg>'})

    out = pnpress.build(source, tmp_path).folder
    entry = pieces(out)["Ghoul base"]
    assert (entry["width_mm"], len(entry["placements"])) == (25.4, 3)
    assert text_of(out / "bases.pdf").count("On Ghoul") == 3
    assert (out / entry["svg"]).is_file()
    pnpress.build(source, tmp_path, only="cards")
    assert "bases.pdf" in manifest(out)["files"]
    pnpress.build(source, tmp_path, pick="Ghoul base")
    assert text_of(out / "reprint.pdf").count("On Ghoul") == 3
    assert (pnpress.export("cut", source, tmp_path).folder / "sheets/bases-page-1.svg").is_file()
    assert (pnpress.export("tts", source, tmp_path).folder / "tokens/ghoul-base.png").is_file()
