"""What a design may see."""

import pytest

import pnpress
from support import card_text, found, pack, text_of, write

OURS = ["Number", "Group", "Key", "Origin", "Place", "Each", "Per", "Design", "Aka", "Stat"]


def test_the_authors_columns_come_before_our_names(tmp_path):
    cells = [f"my{column.lower()}" for column in OURS]
    shown = " ".join(f"{{{{ card.{column.lower()} }}}}" for column in OURS)
    files = {
        "deck.csv": f"Name,{','.join(OURS)}\nAxe,{','.join(cells)}\nBow\n",
        "own.j2": f"<svg><p>{{{{ card.name }}}} {shown}!</p></svg>",
    }
    deck, design = write(tmp_path, files), tmp_path / "own.j2"
    assert card_text(deck, tmp_path, template=design).startswith(f"Axe {' '.join(cells)}! Bow !")
    assert pnpress.check(deck, template=design) == []


def test_a_column_answers_to_its_heading_and_its_role(tmp_path):
    design = "<svg><p>{{ card.name }} {{ card.nom }} {{ card['Name'] }} {{ card.kind }}</p></svg>"
    deck = write(tmp_path, {"deck.csv": "Name,Nom,Kind\nFox,Renard,Beast", "own.j2": design})
    text = card_text(deck, tmp_path, template=tmp_path / "own.j2", column="title=Nom")
    assert text.startswith("Renard Renard Fox Beast")


def test_columns_named_like_our_fields_print_once_in_our_designs(tmp_path):
    deck = write(tmp_path, {"deck.csv": "Name,Number,Each,Icon\nAxe,N7,E8,I9"})
    text = card_text(deck, tmp_path)
    assert [text.count(word) for word in ("N7", "E8", "I9", "Name")] == [1, 1, 1, 0]


def test_a_column_called_key_or_kind_does_not_upset_the_booklet(tmp_path):
    cards = "- {name: Axe, type: Tool, key: K1, kind: K2}"
    out = pnpress.build(pack(tmp_path, "intro: See [[Axe]].", cards=cards), tmp_path).folder
    text = text_of(out / "booklet.pdf")
    assert ("K1" in text, "K2" in text, "Axe –" in text) == (True, True, False)


@pytest.mark.parametrize(
    "asked",
    [
        "card",
        "[card]",
        "pack ~ ''",
        "record.origin",
        "card.place",
        "card.name.place",
        "card.subject",
        "card.model_fields",
        "find('A').needs.place",
    ],
)
def test_nothing_of_the_program_can_be_printed(tmp_path, asked):
    source = pack(tmp_path, cards="- name: A")
    write(source, {"designs/card.svg.j2": f"<svg>\n<p>{{{{ {asked} }}}}</p></svg>"})
    assert found(source) == [("template", "card.svg.j2", 2)]


def test_views_compare_sort_and_go_back_into_functions(tmp_path):
    profiles = "- {name: B, stats: {Hits: 2}, rules: [R]}\n- {name: A, stats: {Hits: 1}}"
    source = pack(tmp_path, profiles=profiles, rules="- {name: R, text: Rule.}")
    body = (
        "{% set both = [find('B'), find('A'), find('A')] %}{{ both[0] == profile }} "
        "{{ both | unique(attribute='name') "
        "| sort(attribute='name') | map(attribute='key') | join }} "
        "{% for name, rule, text in reminders(both[0]) %}{{ rule.kind }} {{ text }}{% endfor %} "
        "{{ both[1].stat('hits') }} {{ profile.nothing is defined }}"
    )
    write(source, {"designs/profile.svg.j2": f"<svg><p>{body}</p></svg>"})
    assert "True profile:aprofile:b rule Rule. 1 False" in card_text(source, tmp_path)
