import pytest

import pnpress
from pnpress._internal.base.diagnostics import Text
from pnpress._internal.model.fields import field_names, model_in
from pnpress._internal.model.kinds import MODELS
from pnpress._internal.model.pack import Header
from pnpress._internal.read.field_paths import field_path
from support import codes, pack, text_of, write


def leaves(model):
    """The names on the way to each value that a model can hold."""
    for name, field in model.model_fields.items():
        if (field.alias or name) not in field_names(model):
            continue
        if inner := model_in(field.annotation):
            yield from ((field.alias or name, *rest) for rest in leaves(inner))
        else:
            yield (field.alias or name,)


@pytest.mark.parametrize("model", [Header, *MODELS.values()])
def test_every_field_has_a_heading(model):
    for *outer, last in leaves(model):
        singular = [name.removesuffix("s") for name in outer]
        for heading in (" ".join([*singular, last]).replace("_", " "), ".".join([*outer, last])):
            path = field_path(model, Text(heading.title()))
            assert [step for step in path if isinstance(step, str)] == [*outer, last], heading


def test_the_heading_of_an_item_alone_fills_its_leading_field(tmp_path):
    source = pack(tmp_path, tokens="- {name: Vent, copies: 2}", profiles="- {name: Rat}")
    table = "name,dice,roll,result,row spawns\nNoises,D2,1,Quiet,\n,,2,Rats,Rat: 1\n"
    scenario = """\
        name,map size,map terrain,map terrain at,map terrain size,map markers,map marker at,\
map distance,map distance min,spawning,spawning at,limit,limit cost,piece Vent
        Ford,"90cm, 90cm",River,"45cm, 45cm","10cm, 90cm",Vent,"9cm, 9cm",\
"Vent, Vent",6cm,Noises,Vent,Heroes,321,2
        ,,Old Mill,"20cm, 20cm","9cm, 9cm",Vent,"70cm, 70cm",,,,,,,
        """
    write(source, {"scenarios.csv": scenario, "tables.csv": table})
    assert codes(source) == []
    folder = pnpress.build(source, tmp_path / "out", format="pdf", only="booklet").folder
    booklet = text_of(folder / "booklet.pdf")
    assert all(words in booklet for words in ("River", "Old Mill", "321"))


def test_the_back_of_a_token_may_have_a_label_and_more(tmp_path):
    source = pack(tmp_path)
    write(source, {"tokens.csv": "name,back,back color\nDoor,Shut,red\n"})
    [token] = pnpress.load(source)._game.records
    assert (token.back.label, token.back.colour) == ("Shut", "red")
