"""A user's script, written against the released API. Run it with a folder to work in."""

import sys
from pathlib import Path

import pnpress
from pnpress import BuildError, Diagnostic, Pack, Result, UsageError, build, check, load

work = Path(sys.argv[1])

pack = load("the-sickness")
assert isinstance(pack, Pack)
assert (pack.id, pack.title) == ("the-sickness", "The Sickness")
assert pack.names("scenarios") == pack.names(kind="scenario") != []
assert check(pack) == []

result = build(pack, work / "out", paper="letter", only="cards,tokens", format=["pdf"], bleed="1mm")
assert isinstance(result, Result)
assert result.folder == work / "out" / "the-sickness"
assert {file.name for file in result.files} >= {"cards.pdf", "tokens.pdf", "manifest.json"}
assert result.diagnostics == ()
assert any("Letter" in note for note in result.notes)

deck = work / "deck.csv"
deck.write_text("Nom;Effet;Force\nÉpée;Frappe.;3\nArc;Tire.;2\n", "cp1252")
options = {"encoding": "cp1252", "theme": "gothic", "column": {"title": "Nom", "text": "Effet"}}
assert load(source=deck, **options).names("cards") == ["Épée", "Arc"]
build(source=str(deck), out=str(work / "out"), card_size="tarot", **options)
again = build(deck, work / "out", card_size="tarot", pick=["Arc"], changed=True, **options)
assert again.folder / "reprint.pdf" in again.files

deck.write_text("name,text\nAxe,See [[Nothing]].\n", "utf-8")
[found] = pnpress.check(deck, column=["title=name"], paper=None)
assert isinstance(found, Diagnostic)
assert (found.severity, found.code, found.line, found.column) == (
    "error",
    "unknown-reference",
    2,
    2,
)
assert Diagnostic(**found.as_dict()) == found
assert found.file == str(deck)
assert found.message in str(found)
assert found.hint in str(found)

raised = []
for mistake in (lambda: build(deck, work / "out"), lambda: check(deck, paper="napkin")):
    try:
        mistake()
    except (BuildError, UsageError) as error:
        raised.append(error)
assert raised[0].diagnostics == BuildError([found]).diagnostics
assert isinstance(raised[1], ValueError)
assert "napkin" in str(raised[1])
assert str(UsageError("my own words")) == "my own words"
assert build(deck, work / "out", draft=True).diagnostics == (found,)
print("done")
