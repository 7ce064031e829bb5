"""An edition prints other words, and is otherwise the same game."""

import re
import shutil
from collections import Counter
from pathlib import Path

import pytest

import pnpress
from editions import fill, rows_of, scrambled, translate
from pnpress._internal.base import bundled
from pnpress._internal.jobs.compiling import compile
from pnpress._internal.jobs.request import make_request
from pnpress._internal.model.fields import fold
from pnpress._internal.read.labels import our_labels
from pnpress._internal.read.loading import load_game
from pnpress._internal.render.labels import shipped_labels
from support import card_text, codes, contents, found, pack, pieces, reader, run, text_of, write

EXAMPLE = Path(__file__).parents[2] / "examples/wick-and-wrack"
HEADER = """
system: {stats: [Move, Hits], core_rules: [Fearsome]}
colours: {Heroes: "#123456"}
"""
RECORDS = {
    "rules": """
    - name: Dread (X to Y)
      parameter: {X: number, Y: [Fire, Silver]}
      text: Flees X from Y, unless [[Fearsome]].
    """,
    "profiles": """
    - name: Porter
      side: Heroes
      cost: 10
      stats: {Move: 6, Hits: 3}
      rules: [Dread (2 to Fire)]
      text: Holds a [[Lamp]].
      upgrades: [{name: Quick, cost: 5, stats: {Move: +1}}]
    """,
    "tokens": """
    - {name: Lamp}
    - {name: Flame, for_each: [Dread (X to Fire)]}
    - {name: Coin, for_each: [Dread (X to Silver)]}
    """,
    "scenarios": """
    - name: Last Rounds
      text: All have [[Dread (3 to Silver)]].
      pieces: [Flame, Coin]
      sections: {Set-up: Dim the room.}
    """,
}
FRENCH = {
    "Move": "Mvt",
    "Hits": "Santé",
    "Fearsome": "Terrifiant",
    "Dread (X to Y)": "Effroi (Y, à X)",
    "Fire": "Feu",
    "Silver": "Argent",
    "Flees X from Y, unless [[Fearsome]].": "Fuit Y de X, sauf si [[Terrifiant]].",
    "Porter": "Portier",
    "Heroes": "Héros",
    "Holds a [[Lamp]].": "Tient une lanterne.",
    "Quick": "Rapide",
    "Lamp": "Lanterne",
    "Last Rounds": "Dernière ronde",
    "Set-up": "Avant tout",
    "Dim the room.": "Baissez la lumière.",
}


@pytest.fixture
def source(tmp_path):
    folder = pack(tmp_path, HEADER, **RECORDS)
    fill(translate(folder).file, FRENCH)
    return folder


def test_references_parameters_and_labels_print_in_the_new_language(source, tmp_path):
    plain = pnpress.build(source, tmp_path / "out", format="pdf").folder
    before = contents(plain)
    result = pnpress.build(source, tmp_path / "out", format="pdf", language="fr", combined=True)
    assert {each.code for each in result.diagnostics} == {"missing-translation"}
    assert (result.folder.name, contents(plain)) == ("pack-fr", before)
    cards, book = (text_of(result.folder / f"{name}.pdf") for name in ("cards", "booklet"))
    for words in ("Portier", "Effroi (Feu, à 2)", "Fuit Feu de 2, sauf si Terrifiant†", "SANTÉ"):
        assert words.casefold() in cards.casefold()
    assert "hits" not in cards.casefold()
    assert "All have Effroi (Argent, à 3)" in book
    assert "Imprimer à 100" in cards
    assert reader(result.folder / "booklet.pdf").root_object["/Lang"] == "fr"
    assert reader(result.folder / "all.pdf").outline[0].title.startswith("Cartes: papier cartonné")


def test_a_side_keeps_its_colour(source, tmp_path):
    def colours(**options):
        folder = pnpress.build(source, tmp_path, format="svg", only="cards", **options).folder
        drawings = "".join(file.read_text("utf-8") for file in folder.rglob("*.svg"))
        return set(re.findall("#[0-9a-f]{6}", drawings))

    assert "#123456" in colours(language="fr") == colours()


@pytest.mark.parametrize(
    ("scenario", "cast"),
    [
        ("Last Rounds", "2 Porter + Quick"),
        ("derniere ronde", "2 Portier + Rapide"),
        ("Last Rounds", "- {profile: Portier, count: 2, upgrades: [Rapide]}"),
        ("Last Rounds", "- {profile: Porter, count: 2, upgrades: [Quick]}"),
    ],
)
def test_a_kit_takes_either_name(source, tmp_path, scenario, cast):
    if cast.startswith("-"):
        cast = write(tmp_path, {"mine.yaml": cast})
    options = {"scenario": scenario, "cast": cast, "language": "fr", "format": "pdf"}
    result = pnpress.kit(source, tmp_path / "kit", **options)
    assert {each.code for each in result.diagnostics} == {"missing-translation"}
    # The translator left the brackets out, but the lamp still comes.
    assert set(pieces(result.folder)) == {"Portier (Rapide)", "Lanterne", "Flame"}
    assert "30" in text_of(result.folder / "roster.pdf")
    assert "Baissez la lumière." in text_of(result.folder / "brief.pdf")
    have = shutil.copy(result.folder / "have.csv", tmp_path)
    again = pnpress.kit(source, tmp_path / "again", have=have, **options)
    assert (pieces(again.folder), len(again.diagnostics)) == ({}, len(result.diagnostics))
    assert (again.folder / "have.csv").read_bytes() == Path(have).read_bytes()


@pytest.mark.parametrize("name", ["Lamp", "Lanterne"])
def test_pick_takes_either_name(source, tmp_path, name):
    folder = pnpress.build(source, tmp_path, format="pdf", pick=name, language="fr").folder
    assert set(pieces(folder)) == {"Lanterne"}


def test_list_gives_the_new_names(source):
    assert "Dernière ronde" in run("list", source, "--language", "fr").stdout


@pytest.mark.parametrize(
    ("text", "words", "code"),
    [
        ("Dim the room.", "Voir [[Lanternes]].", "unknown-reference"),
        ("Dim the room.", "Voir [[Lanterne.", "unknown-reference"),
        ("Dim the room.", "Voir [[Effroi (Eau, à 2)]].", "bad-parameter"),
        ("Dim the room.", "À [[=loin]].", "unknown-reference"),
        ("Dread (X to Y)", "Effroi (X)", "bad-value"),
        ("Fearsome", "Effroi", "duplicate-name"),
        ("Hits", "Mvt", "duplicate-name"),
        ("Lamp", "[[Lanterne]]", "bad-value"),
    ],
)
def test_a_fault_in_a_translation_is_reported_at_its_row(source, text, words, code):
    file = source / "translations/fr.csv"
    fill(file, {"Flees X from Y, unless [[Fearsome]].": "Fuit.", text: words})
    rows = {row["Source"]: at for at, row in enumerate(rows_of(file), 2)}
    line = rows["Dread (X to Y)" if text == "Fearsome" else text]
    errors = [each for each in found(source, language="fr") if each[0] != "missing-translation"]
    assert errors == [(code, "fr.csv", line)]


def test_a_new_name_may_be_another_records_old_one(tmp_path):
    cards = "- {name: Poison, text: 'Not a [[Gift]].'}\n- {name: Gift, text: 'Not [[Poison]].'}"
    source = pack(tmp_path, cards=cards)
    german = {"Poison": "Gift", "Gift": "Geschenk", "Not [[Poison]].": "Kein [[Gift]]."}
    fill(translate(source, "de").file, german)
    text = card_text(source, tmp_path, language="de")
    assert ("Not a Geschenk." in text, "Kein Gift." in text) == (True, True)


def test_chapters_are_translated_by_paragraph(tmp_path):
    source = pack(tmp_path, tokens="- {name: Lamp}")
    chapter = "# Night\n\nSee [[Moving]].\n\n## Moving\n\nTake [[page:Lamp]].\n\n> Walk slowly.\n"
    write(source, {"chapters/night.md": chapter})
    french = {
        "Night": "Nuit", "Moving": "Déplacement", "Lamp": "Lanterne", "Walk slowly.": "Marchez.",
        "Take [[page:Lamp]].": "Prenez [[page:Lanterne]].",
    }  # fmt: skip
    fill(translate(source).file, french)
    write(source, {"chapters/night.md": chapter.replace("See", "A new start.\n\nSee")})
    result = pnpress.build(source, tmp_path / "out", format="pdf", language="fr")
    assert {each.code for each in result.diagnostics} == {"missing-translation"}
    book = text_of(result.folder / "booklet.pdf")
    assert all(words in book for words in ("See Déplacement.", "Prenez Lanterne (p.", "Marchez."))


def test_a_users_design_still_knows_its_words(tmp_path):
    rows = "Name,Type,Type (fr),Power\nBolt,Spell,Sort,3\n"
    deck = write(tmp_path, {"deck.csv": rows})
    fill(translate(deck).file, {"Power": "Force"})
    body = "{{ card.name }} {{ card.type if card.type == 'Spell' }} {{ card.fields['Power'] }}"
    design = write(tmp_path, {"own.svg.j2": f"<svg><p>{body}</p></svg>"})
    assert "Bolt Sort 3" in card_text(deck, tmp_path, language="fr", template=design)


def test_the_packs_own_language_is_the_plain_build(tmp_path):
    source = pack(tmp_path, "language: fr-CA\nlabels: {Cards: Mes cartes}", cards="name: Éclair")
    assert pnpress.load(source, language="fr-CA").id == pnpress.load(source).id
    assert codes(source, language="fr-CA") == []
    assert re.search(r"Imprimer à 100.% · Mes cartes", card_text(source, tmp_path))


def test_a_language_that_we_lack_has_its_labels_in_the_file(source, tmp_path):
    file = translate(source, "it").file
    fill(file, {"Print at 100%": "Stampa al 100%", "Porter": "Portiere"})
    assert "Stampa al 100%" in card_text(source, tmp_path, language="it", only="cards")
    fill(file, {"Part {n}": "Parte"})
    assert "bad-value" in codes(source, language="it")


def test_a_pack_does_not_inherit_an_author_or_a_version(tmp_path):
    write(tmp_path / "pack/base", {"pack.yaml": "format: 1\nauthor: A\nversion: 2\nicon: bat"})
    header = load_game(pack(tmp_path, "extends: base")).header
    assert (header.author, header.version, header.icon) == ("", "", "bat")


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_every_label_is_translated_with_its_placeholders(language):
    labels = our_labels(language)
    assert sorted(map(fold, labels)) == sorted(set(map(fold, shipped_labels())))
    for label, words in labels.items():
        assert sorted(re.findall(r"\{.*?\}", words)) == sorted(re.findall(r"\{.*?\}", label))


def compiled(source, is_kit=False, **options):
    request = make_request(options, is_kit)
    return compile(load_game(source, request.read), request)


def counts(edition):
    """A cast's own variants have names of their own, but stand where their record does."""
    return Counter(
        (piece.kind.name, piece.record.place[1:3], piece.copies) for piece in edition.pieces
    )


@pytest.mark.parametrize("name", [*bundled.pack_ids(), EXAMPLE.name])
def test_a_whole_translation_is_the_same_game(name, tmp_path):
    source = tmp_path / name
    shutil.copytree(EXAMPLE if name == EXAMPLE.name else bundled.CONTENT / name, source)
    fill(translate(source, "de").file, scrambled)
    game = load_game(source)
    scenario = next(record.name for record in game.records if record.kind == "scenario")
    casts = [record.name for record in game.records if record.kind == "cast"][:2]
    for is_kit, options in ((False, {}), (True, {"scenario": scenario, "cast": casts})):
        plain = compiled(
            source, is_kit, only="cards,tokens,templates,boards,dials,boxes", **options
        )
        edition = compiled(source, is_kit, language="de", **options)
        assert [each.code for each in edition.findings] == [each.code for each in plain.findings]
        assert counts(edition) == counts(plain)
        assert edition.game.header.title == scrambled(game.header.title)
