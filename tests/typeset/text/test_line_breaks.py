"""Where lines end: punctuation, soft hyphens, dictionaries, and words that are too wide."""

import random
import re
from itertools import groupby

import pypdfium2
import pyphen
import pytest

import pnpress
from pnpress._internal.typeset.scene import Run, leaves, words_in
from support import pack, write
from typesetting import flaws, laid_out, runs, sizes

SHY = "\u00ad"
ENGLISH = (
    "Whenever a frightened investigator finishes moving beside Barnabas Wolfenstein, the "
    "controlling player immediately chooses another unbarricaded entrance and determines "
    "whether something particularly unpleasant has materialised underneath everything"
)
GERMAN = "Ziehe eine Ereigniskarte und lege die Schatzkammerverwalterin auf den Ablagestapel zurück"


def lines(fragment):
    """As they print, with a hyphen of ours as a soft one."""
    found = [node for node, _ in leaves(fragment.content.nodes) if type(node) is Run]
    by_line = groupby(found, lambda run: run.y)
    return ["".join(run.text for run in line).strip() for _, line in by_line]


def set_in(text, width, language="", given=""):
    fragment = laid_out(f"<p {given}>{text}</p>", width, 5000, language)
    assert flaws(fragment) == []
    for run, _ in leaves(fragment.content.nodes):
        assert type(run) is not Run or run.ink.right <= width + 0.02
    return fragment


def divisions(fragment):
    """Each hyphenated word, as its two parts."""
    return re.findall(rf"(\w+){SHY}\n(?=(\w+))", "\n".join(lines(fragment)))


@pytest.mark.parametrize("space", [" ", "\u00a0", "\u202f"])
def test_french_punctuation_stays_with_its_word(space):
    text = "Il dit_: «_<b>Fuyez_</b>!_» Qui vient_? Personne_; rien (_ou presque_) à 50_% ici."
    for width in range(50, 200, 3):
        for line in lines(set_in(text.replace("_", space), width)):
            assert line[0] not in "!?:;»)%"
            assert line[-1] not in "«("


def test_german_quotation_marks_and_calibres_may_start_and_end_lines():
    assert lines(set_in("sagte »Weiter« zum .45er", 36)) == ["sagte", "»Weiter«", "zum", ".45er"]


def test_a_soft_hyphen_prints_only_at_a_break():
    text = f"Die Schwarz{SHY}markt{SHY}händlerin"
    assert lines(set_in(text, 200)) == ["Die Schwarzmarkthändlerin"]
    assert lines(set_in(text, 80)) == [f"Die Schwarzmarkt{SHY}", "händlerin"]
    assert lines(set_in(text, 58, "de")) == [f"Die Schwarz{SHY}", f"markt{SHY}", "händlerin"]
    styled = set_in(f"<b>Schwarz{SHY}</b>markt<i>{SHY}händlerin</i>", 40)
    assert lines(styled) == [f"Schwarz{SHY}", f"markt{SHY}", "händlerin"]


def test_a_title_shrinks_before_it_is_hyphenated():
    for language in ("", "de"):
        title = set_in("Schwarzmarkthändlerin", 120, language, 'font-size="16" font-weight="bold"')
        assert lines(title) == ["Schwarzmarkthändlerin"]
    narrow = set_in("Schwarzmarkthändlerin", 80, "de", 'font-size="16" max-lines="2"')
    assert divisions(narrow) == [("Schwarzmarkt", "händlerin")]
    assert min(sizes(narrow)) > 11


@pytest.mark.parametrize("language", ["", "fi", "xx"])
def test_with_no_dictionary_a_word_that_cannot_fit_still_gets_its_hyphen(language):
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    fragment = set_in(f"Der {word}.", 70, language)
    assert all(line.endswith(SHY) for line in lines(fragment)[:-1])
    assert words_in(fragment.content) == f"Der {word}."
    assert sizes(fragment) == {9}


def test_a_number_is_never_divided():
    assert flaws(laid_out("<p>1000000000</p>", 25)) == ["text-overflow"]


def test_an_address_breaks_after_its_punctuation():
    address = "https://www.example.org/downloads/rulebook_v2.pdf?edition=second"
    found = lines(set_in(address, 70, "en", 'hyphens="auto"'))
    assert "".join(found) == address
    assert all(line[-1] in "/._?=" for line in found[:-1])


@pytest.mark.parametrize("text", ["_" * 200, ". " * 200 + ".", "x" * 5000, "ab," * 300])
def test_rows_of_anything_wrap(text):
    fragment = set_in(text, 80)
    assert re.sub(f"[ {SHY}]", "", "".join(lines(fragment))) == text.replace(" ", "")


def test_a_book_is_hyphenated_with_restraint():
    dictionary, count = pyphen.Pyphen(lang="en_US"), 0
    for width in range(70, 240, 5):
        fragment = set_in(ENGLISH, width, "en", 'hyphens="auto"')
        assert words_in(fragment.content) == ENGLISH
        assert "111" not in "".join(str(int(line[-1] == SHY)) for line in lines(fragment))
        for head, tail in divisions(fragment):
            assert min(len(head), len(tail)) >= 3
            assert len(head) in dictionary.positions(head + tail)
            assert head.islower()
            assert head + tail != "everything"
            count += 1
    assert count > 20


@pytest.mark.parametrize(
    ("language", "given"),
    [
        ("", 'hyphens="auto"'),
        ("en", ""),
        ("en", 'hyphens="manual"'),
        ("en", 'hyphens="auto" font-weight="bold"'),
        ("en", 'hyphens="auto" font-family="display"'),
        ("en", 'hyphens="auto" align="centre"'),
    ],
)
def test_other_text_keeps_its_words_whole(language, given):
    for width in range(70, 240, 10):
        assert divisions(set_in(ENGLISH, width, language, given)) == []


def test_a_german_card_is_hyphenated_where_a_gap_is_large():
    assert divisions(set_in(GERMAN, 195, "de")) == [("Schatzkam", "merverwalterin")]
    assert not divisions(set_in(GERMAN, 195, "de", 'hyphens="manual"'))


@pytest.mark.parametrize("seed", range(40))
def test_no_letter_is_lost_or_sticks_out(seed):
    dice = random.Random(seed)
    bits = [*GERMAN.split(), *" " * 12, SHY, SHY, "!", "« ", "/", "-", "\u00a0", "<b>fett</b>"]
    text = "".join(dice.choices([*bits, '<icon name="square"/>'], k=60))
    given = dice.choice(["", 'hyphens="auto"', 'hang="9"', 'balance="true"', 'letter-spacing="1"'])
    fragment = set_in(text, dice.uniform(60, 200), dice.choice(["", "de", "en"]), given)
    printed = "".join(words for words, *_ in runs(fragment.content.nodes))
    assert re.sub(rf"[\s{SHY}]", "", printed) == re.sub(rf"<[^>]*>|[\s{SHY}]", "", text)
    assert not any(SHY in line[:-1] for line in lines(fragment))


@pytest.mark.parametrize("word", ["Schwarzmarkthändlerin", "Schwarzmarkt&shy;händlerin"])
@pytest.mark.parametrize("where", ["design", "card"])
def test_a_hyphenated_word_is_one_word_to_a_pdf_reader(tmp_path, word, where):
    folder = pack(tmp_path, "language: de\n", cards=f"- name: A\n  text: {word}\n")
    content = word if where == "design" else "{{ card.text }}"
    design = f'<svg><p x="20" y="20" width="60">{content}</p></svg>'
    write(folder, {"designs/card.svg.j2": design})
    out = pnpress.build(folder, tmp_path / "out", format="pdf", only="cards").folder
    text = pypdfium2.PdfDocument(out / "cards.pdf")[0].get_textpage()
    assert "Schwarzmarkt\x02händlerin" in text.get_text_bounded()  # its mark for a divided word
