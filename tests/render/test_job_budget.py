"""Designs that are within the limits for each piece, and too costly for a whole job."""

import pytest

import pnpress
from pnpress._internal.base import limits
from pnpress._internal.base.cache import Cache
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import make_request
from pnpress._internal.read.loading import load_game
from pnpress._internal.render.jinja.sandbox import Sandbox
from support import THEMES, codes, contents, found, pack, write

CARDS = "".join(f"- {{name: C{n}, deck: D{n}}}\n" for n in range(100))
ZIGZAG = "M0 0{{ 'l1 1l-1 -1' * 1000 }}"
NAME = '<text y="20">{{ card.name }}</text>'
NEW_WORDS = "{% for n in range(400) %}{{ card.name }}x{{ n }} {% endfor %}"
FAT = f'{NAME}<path d="{ZIGZAG}h{{{{ card.name[1:] }}}}"/>'


@pytest.fixture
def small_budget(monkeypatch):
    """Enough for our own designs, and quick to use up."""
    monkeypatch.setattr(limits, "JOB", limits.Cost(100_000, 10_000, 600_000))
    monkeypatch.setattr(limits, "EACH_SIDE", limits.Cost(10_000, 200, 100))


def designed(folder, design, body, header=""):
    source = pack(folder, header, cards=CARDS)
    write(source, {f"designs/{design}.svg.j2": f"<svg>{body}</svg>"})
    return source


@pytest.mark.usefixtures("small_budget")
@pytest.mark.parametrize(
    ("design", "body"),
    [
        ("card", FAT),
        ("card", FAT.replace("<path", '<path fill="none"')),
        ("card", '{% for n in range(2000) %}<circle r="1"/>{% endfor %}'),
        ("card", f'<p min-size="1" font-size="2">{NEW_WORDS}</p>'),
        ("card", "{% for n in range(50000) %}{% endfor %}"),
        ("card", """<g class="{{ 'a' * 200000 }}{{ card.name }}"/>"""),
        ("card", """<path d="M0 0{{ 'h1h-1' * 20000 }}" fill="red"/>"""),
        ("back", f'<path d="{ZIGZAG}h{{{{ deck[1:] }}}}"/>'),
        ("sheet", """<path d="M0 0{{ 'h1' * 10000 }}h{{ number }}"/>"""),
    ],
    ids=["paths", "unseen", "elements", "words", "loops", "names", "one path", "backs", "sheets"],
)
def test_a_costly_design_is_named_once_and_ends_the_job(tmp_path, monkeypatch, design, body):
    ran, run = [], Sandbox.run
    monkeypatch.setattr(Sandbox, "run", lambda *given: ran.append(given[1]) or run(*given))
    source = designed(tmp_path, design, body)
    assert found(source) == [("limit", f"{design}.svg.j2", 1)]
    assert 1 <= ran.count(f"{design}.svg.j2") < 50


@pytest.mark.usefixtures("small_budget")
def test_continued_cards_count(tmp_path):
    text = """<stack height="100%"><p continues="true">{{ 'word ' * 900 }}</p></stack>"""
    body = f'<path d="{ZIGZAG}h{{{{ card.name[1:] }}}}.{{{{ part }}}}"/>{text}'
    assert codes(designed(tmp_path, "card", body, "print: {overflow: continue}")) == ["limit"]


@pytest.mark.usefixtures("small_budget")
def test_art_that_cards_share_is_paid_for_once(tmp_path):
    body = f'{NAME}<path transform="translate({{{{ card.name[1:] }}}})" d="{ZIGZAG}"/>'
    assert codes(designed(tmp_path, "card", body)) == []


@pytest.mark.usefixtures("small_budget")
def test_no_job_writes_the_blank_pieces(tmp_path):
    out = tmp_path / "out"
    with pytest.raises(pnpress.BuildError, match="over its limit"):
        pnpress.build(designed(tmp_path, "card", FAT), out, draft=True)
    source = pack(
        tmp_path / "t", templates="".join(f"- {{name: '{n}', radius: 1in}}\n" for n in range(50))
    )
    path = f'<path d="{ZIGZAG}h{{{{ template.name }}}}"/>'
    write(
        source,
        {"designs/template.svg.j2": f'<svg>{{% if ink == "low" %}}{path}{{% endif %}}</svg>'},
    )
    with pytest.raises(pnpress.BuildError, match="over its limit"):
        pnpress.export("cut", source, out)
    assert not contents(out)


@pytest.mark.usefixtures("small_budget")
def test_the_preview_gets_no_further_by_trying_again(tmp_path):
    request, cache = make_request({}), Cache()
    game = load_game(designed(tmp_path, "card", FAT), request.read)
    first, second = (compile(game, request, cache=cache).findings for _ in range(2))
    assert [finding.code for finding in first] == ["limit"]
    assert first == second


@pytest.mark.parametrize("theme", THEMES)
def test_our_own_cards_cost_under_half_of_what_each_side_may(tmp_path, monkeypatch, theme):
    """So no number of them reaches the limit."""
    steps, parts, milliseconds = limits.EACH_SIDE
    monkeypatch.setattr(limits, "EACH_SIDE", limits.Cost(steps // 2, parts // 2, milliseconds))
    monkeypatch.setattr(limits, "JOB", limits.Cost(100_000, 6000, 600_000))
    text = "Draw a card and each player loses two gold. " * 4
    rows = "".join(f"Card {n},Spell,{n % 9},{text},A line of colour,{n},3\n" for n in range(120))
    deck = write(tmp_path, {"deck.csv": f"name,type,cost,text,flavour,Attack,Health\n{rows}"})
    assert codes(deck, theme=theme) == []


@pytest.mark.parametrize(
    "body",
    [
        """<page><path d="M0 0{{ 'h1' * 20000 }}"/></page>""",
        """{% for n in range(30) %}
        <page><path d="M0 {{ n }}{{ 'h1' * 500 }}"/></page>{% endfor %}""",
        "<page>{% for n in range(10001) %}<g/>{% endfor %}</page>",
        "<section><p>{% for n in range(6000) %}{{ n }} {% endfor %}</p></section>",
        """<page><clipPath id="c"><path transform="scale(2)" d="M0 0{{ 'h1' * 500 }}"/></clipPath>
        {% for n in range(30) %}<g clip-path="url(#c)"/>{% endfor %}</page>""",
    ],
    ids=["one path", "paths", "tags", "words", "clips"],
)
def test_a_document_is_bounded_too(tmp_path, monkeypatch, body):
    monkeypatch.setattr(limits, "PARTS", 10_000)
    source = pack(tmp_path, "intro: Hello")
    write(source, {"designs/booklet.xml.j2": f"<document>{body}</document>"})
    assert codes(source) == ["limit"]
