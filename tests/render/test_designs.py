import pytest

import pnpress
from pnpress._internal.render.jinja.sandbox import Sandbox
from support import (
    HEADER,
    card_text,
    codes,
    found,
    pack,
    picture,
    pieces,
    raster_svg,
    reader,
    text_of,
    write,
)

DECK = "Name,Hit Points,text\nAxe,4,Chop.\n"
SHOWN = "<p>{{ card.name }} {{ card.hit_points }} {{ card.text }}</p>"


def with_design(folder, body):
    deck = write(folder, {"deck.csv": DECK, "own.svg.j2": f"<svg>\n{SHOWN}\n{body}\n</svg>"})
    return deck, {"template": folder / "own.svg.j2"}


def test_a_design_reads_any_column(tmp_path):
    deck, options = with_design(tmp_path, "")
    assert "Axe 4 Chop." in card_text(deck, tmp_path, **options)


def test_a_column_that_a_design_leaves_out_is_reported(tmp_path):
    deck = write(
        tmp_path, {"deck.csv": DECK, "own.j2": "<svg><p>{{ card.name }}{{ card.text }}</p></svg>"}
    )
    [problem] = pnpress.check(deck, template=tmp_path / "own.j2")
    assert (problem.code, problem.column) == ("unread", 2)


@pytest.mark.parametrize(
    "body",
    [
        "{% if %}",
        "<p>{{ card.nmae }}</p>",
        "<p>{{ 1 / 0 }}</p>",
        "<blink/>",
        '<rect widht="3"/>',
        '<rect width="wide" height="3"/>',
        '<rect fill="url(#g)"/>',
        '<path d="M 1"/>',
        '<g transform="spin(3)"/>',
        "<p>a & b</p>",
        "<stack>loose words</stack>",
        "<rect><p>Inside</p></rect>",
        '<icon name="fire">Inside</icon>',
        '<stack><icon name="fire"/></stack>',
        '<stack><row><icon name="fire" width="9"/></row></stack>',
        "<p>{{ card.hit_points * 2 }}</p>",
        "<p>{{ card.hit_points + card.hit_points }}</p>",
        '{% for n in range(3) %}<circle r="{{ "x" if n == 2 else n }}"/>{% endfor %}',
        "{{ card.__class__.__mro__ }}",
        "{{ card.parse_file('deck.csv') }}",
        "{{ find.__self__ }}",
        "{{ 'a'.ljust(10**10) }}",
        "{{ '{0.__class__}'.format(card) }}",
    ],
)
def test_a_fault_names_the_designs_line(tmp_path, body):
    deck, options = with_design(tmp_path, body)
    assert found(deck, **options) == [("template", "own.svg.j2", 3)]


@pytest.mark.parametrize(
    "body",
    [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% for a in range(99999) %}<rect width='1' height='1'/>{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{{ 'a' * 10**10 }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ '%9999999999d' % 1 }}",
        (
            "{% set n = namespace(s='ab') %}{% for a in range(99) %}"
            "{% set n.s = n.s ~ n.s %}{% endfor %}"
        ),
        (
            "{% set n = namespace(s=[]) %}{% for a in range(99) %}"
            "{% set n.s = [n.s, n.s] %}{% endfor %}"
        ),
        "{{ ('a' * 99999) | replace('a', 'b' * 99999) }}",
        "{{ range(99999) | join('b' * 99999) }}",
        "{% set s = 'a' * 99999 %}{% for a in range(99999) %}{% set t = s[1:] %}{% endfor %}",
        "{% set s = 'a' * 99999 %}{% for a in range(99999) %}{% set t = s.upper() %}{% endfor %}",
        "{{ [1] | batch(10**10, 0) | list }}",
    ],
)
def test_a_runaway_design_is_stopped(tmp_path, body):
    deck, options = with_design(tmp_path, body)
    assert codes(deck, **options) == ["limit"]


@pytest.mark.parametrize("design", ["card", "back", "sheet"])
def test_a_runaway_design_is_run_only_once(tmp_path, monkeypatch, design):
    ran, run = [], Sandbox.run
    monkeypatch.setattr(Sandbox, "run", lambda *given: ran.append(given[1]) or run(*given))
    source = pack(tmp_path, cards="".join(f"- {{name: C{n}, deck: D{n}}}\n" for n in range(20)))
    write(source, {f"designs/{design}.svg.j2": "<svg>{{ 'a' * 10**10 }}</svg>"})
    assert codes(source) == ["limit"]
    assert ran.count(f"{design}.svg.j2") == 1


@pytest.mark.parametrize(
    "body",
    [
        '<p x="100" y="40" width="200" align="right">Lost</p>',
        '<text y="400">Lost</text>',
        '<text y="2">Lost</text>',
        '<g transform="translate(-20 50)"><text>Lost</text></g>',
        '<g transform="rotate(90)"><text x="50" y="50">Lost</text></g>',
        '<row y="40">{% for n in range(10) %}<icon name="fire" width="20"/>{% endfor %}</row>',
        '<table y="40" columns="100"><tr><td>a</td><td>b</td></tr></table>',
    ],
)
def test_nothing_to_read_lies_beyond_the_edge(tmp_path, body):
    deck, options = with_design(tmp_path, body)
    assert found(deck, **options) == [("text-overflow", "deck.csv", 2)]


def test_a_number_counts_a_loop(tmp_path):
    body = '<p y="40">{% for n in range(card.hit_points | number) %}o{% endfor %}!</p>'
    deck, options = with_design(tmp_path, body)
    assert " oooo!" in card_text(deck, tmp_path, **options)


@pytest.mark.parametrize("changed", ["card.text | upper", "card.text.upper()"])
def test_changed_text_keeps_its_markup(tmp_path, changed):
    design = f"<svg><p>{{{{ card.name }}}} {{{{ {changed} }}}}</p></svg>"
    deck = write(tmp_path, {"deck.csv": "name,text\nA,Deal **two**.:fire:", "own.j2": design})
    assert card_text(deck, tmp_path, template=tmp_path / "own.j2").startswith("A DEAL TWO. 1 inch")


@pytest.mark.parametrize("theme", ["plain", "late-night", "wanted", "gothic", "wasteland"])
def test_a_continued_card_says_so(tmp_path, theme):
    deck = write(tmp_path, {"deck.csv": "name,cost,text\nLong,37," + "word " * 300})
    text = card_text(deck, tmp_path, theme=theme, overflow="continue").lower()
    assert (text.count("→"), text.count("part 2"), text.count("37")) == (1, 1, 1)
    assert text.count("word") == 300


@pytest.mark.parametrize("kind", ["rules", "tables", "templates"])
def test_art_prints_on_any_kind_of_record(tmp_path, kind):
    rest = {"rules": "standalone: true", "tables": "rows: [{name: B}]", "templates": "radius: 2in"}
    source = pack(tmp_path, **{kind: f"- {{name: A, art: a.png, {rest[kind]}}}"})
    write(source, {"a.png": picture()})
    file = "templates.pdf" if kind == "templates" else "booklet.pdf"
    assert any(page.images for page in reader(pnpress.build(source, tmp_path).folder / file).pages)


def test_a_parameter_is_not_filled_into_a_name(tmp_path):
    rules = "- {name: Burn (X), text: Take X wounds from the X-Ray.}"
    source = pack(tmp_path, rules=rules, profiles="- {name: A, rules: [Burn (2)]}")
    assert "Take 2 wounds from the X-Ray." in card_text(source, tmp_path)


def test_a_design_cannot_include_files_from_outside(tmp_path):
    write(tmp_path, {"secret.txt": "hush"})
    source = pack(tmp_path, cards="- name: A")
    write(source, {"designs/card.svg.j2": '<svg>\n<p>{% include "../../secret.txt" %}</p></svg>'})
    assert found(source) == [("outside-pack", "card.svg.j2", 2)]


def test_a_pack_overrides_designs_colours_icons_and_labels(tmp_path):
    header = 'colours: {accent: "#00ff00"}\nlabels: {Contents: Sommaire, Event: Coup du sort}'
    source = pack(tmp_path, header, events="- name: A")
    design = """<svg><icon name="skull" fill="{{ c.accent }}"/><p>{{ _("Event") }}</p></svg>"""
    write(
        source,
        {
            "designs/event.svg.j2": design,
            "icons/skull.svg": '<svg viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>',
        },
    )
    out = pnpress.build(source, tmp_path).folder
    assert raster_svg(out / pieces(out)["A"]["svg"], 180).getpixel((5, 126)) == (0, 255, 0)
    assert "Coup du sort" in text_of(out / "cards.pdf")
    assert "sommaire" in text_of(out / "booklet.pdf").lower()


@pytest.mark.parametrize(
    "use",
    [
        '{% import "own.j2" as own %}{{ own.a() }} {{ own.b() }}',
        '{% import "own.j2" as own with context %}{{ own.a() }} {{ own.b() }}',
        '{% from "own.j2" import a, b %}{{ a() }} {{ b() }}',
    ],
)
def test_a_replacement_keeps_the_macros_that_it_does_not_define(tmp_path, use):
    macro = "{{% macro {}() %}}{}{{% endmacro %}}".format
    parent = pack(tmp_path, cards="- name: A")
    write(parent, {"designs/own.j2": macro("a", "old") + macro("b", "kept")})
    files = {
        "pack.yaml": HEADER + "extends: pack",
        "designs/own.j2": macro("a", "new"),
        "designs/card.svg.j2": f"<svg><p>{use}</p></svg>",
    }
    assert "new kept" in card_text(write(tmp_path, files).parent, tmp_path)


def test_one_macro_of_a_theme_can_be_replaced(tmp_path):
    source = pack(tmp_path, "theme: wanted", profiles="- {name: A, stats: {Hits: 2}, side: Foes}")
    write(source, {"designs/parts.j2": "{% macro role_line(figure) %}Mine{% endmacro %}"})
    text = card_text(source, tmp_path)
    assert "MINE" in text
    assert "Hits" in text


def test_a_column_compares_with_a_number(tmp_path):
    body = "<p y='40'>{{ card.hit_points == 4 }} {{ card.hit_points > 10 }} {{ card.text > 0 }}</p>"
    deck, options = with_design(tmp_path, body)
    assert "True False False" in card_text(deck, tmp_path, **options)


def test_a_label_or_colour_for_nothing_is_reported(tmp_path):
    header = "labels: {Contnts: Sommaire, Gadget: Truc}\ncolours: {acent: red, Robots: red}"
    hints = [problem.hint for problem in pnpress.check(pack(tmp_path, header, events="- name: A"))]
    assert hints == ["did you mean 'Contents'?", "did you mean 'accent'?"]


@pytest.mark.parametrize("theme", ["plain", "late-night", "wanted", "gothic", "wasteland"])
@pytest.mark.parametrize("size", ["poker", "mini-us"])
def test_long_stat_names_wrap(tmp_path, theme, size):
    names = ["Move", "Armour", "Hits", "Intelligence", "Willpower", "Perception", "Constitution"]
    source = pack(tmp_path, profiles=f"- {{name: A, stats: {dict.fromkeys(names, 3)}}}")
    text = card_text(source, tmp_path, theme=theme, card_size=size).lower()
    assert all(name.lower() in text for name in names)
