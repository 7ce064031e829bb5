"""What the Print screen asks of the server, and the files that it gets."""

import io
import json
import threading
from zipfile import ZipFile

import pypdf
import pytest

import pnpress
from pnpress._internal.app.printing import zips
from pnpress._internal.targets.table import EXPORTS
from pnpress._internal.write import png
from support import ROOT, contents, link, pack, page_texts, run, text_of, write

DECK = "Name,Text,Copies\nAxe,Chop,3\nAxe Handle,Poke,1\nMap,Look,1\n"


class Printing:
    """One game's Print screen."""

    def __init__(self, app, game, folder, part="all"):
        self.app, self.folder = app, folder
        self.game, self.home = f"/api/games/{game}", app.home / "games" / game
        self.path = f"{self.game}/print/{part}"

    def choose(self, **choices):
        self.app.ask("PATCH", f"{self.game}/choices", choices)

    def job(self, name, **body):
        report = self.app.task(f"{self.path}/{name}", body)
        assert report["status"] == "done", report
        return report["result"]

    def failure(self, name, **body):
        report = self.app.task(f"{self.path}/{name}", body)
        assert report["status"] == "failed", report
        return report["findings"][0]

    def fetch(self, offered):
        status, headers, data = self.app.raw("GET", f"{self.game}/output/{offered['path']}")
        assert status == 200
        assert headers["Content-Disposition"].startswith("attachment")
        return write(self.folder, {offered["name"]: data})

    def download(self, **body):
        made = self.job("pdf", **body)
        if made["receipt"] is not None:
            self.app.ask("POST", f"{self.path}/downloaded", made["receipt"])
        return self.fetch(made["pdf"])

    def zipped(self, target, **options):
        made = self.job(f"zip/{target}", options=options)
        return made, ZipFile(io.BytesIO(self.fetch(made["zip"]).read_bytes()))

    def changed(self):
        return {e["piece"]["name"]: e["changed"] for e in self.job("pieces") if e["changed"]}


@pytest.fixture
def deck(app, tmp_path):
    return Printing(app, app.shelve(write(tmp_path, {"loot.csv": DECK})), tmp_path)


@pytest.fixture
def small(app, tmp_path):
    """A pack with cards, tokens and a rulebook."""
    kinds = {
        "cards": "- {name: Axe, text: Chop}",
        "tokens": "- {name: Wound, copies: 2}",
        "rules": "- {name: Brave, text: Never runs.}",
    }
    return Printing(app, app.shelve(pack(tmp_path, **kinds)), tmp_path)


def test_the_pdf_has_the_bytes_that_the_command_line_gives(app, tmp_path):
    night = Printing(app, "headless-one", tmp_path, "night")
    scenario = pnpress.load("headless-one").names("scenarios")[0]
    night.choose(scenario=[scenario], paper="letter", ink="low", back_offset="1mm,-1mm")
    seen = night.job("sheets")  # so the PDF is made from layouts that were kept
    file = night.download()
    saved = (app.home / "printer.json", night.home / "choices.json", night.home / "game-night.json")
    flags = [word for each in saved for word in ("--choices", each)]
    run("kit", "headless-one", *flags, "--combined", "--format", "pdf", "--out", tmp_path / "cli")
    assert file.read_bytes() == (tmp_path / "cli/headless-one/all.pdf").read_bytes()
    assert file.name == "Night of the Headless One - game night.pdf"
    assert len(page_texts(file)) == 2 * len(seen["sheets"]) == seen["parts"][-1]["last"]
    assert [path.name for path in (night.home / "output").iterdir()] == ["game-night"]


def test_only_what_a_game_has_is_offered(app, deck):
    form = app.get(deck.path)
    assert (form["sections"], form["extras"]) == (["cards"], {"boxes": "boxes"})
    form = app.get("/api/games/headless-one/print/all")
    assert form["sections"] == ["cards", "tokens", "templates", "booklet"]
    assert form["extras"]["standees"] == "tokens"


def test_a_packs_own_settings_hold_until_others_are_chosen(app, tmp_path):
    header = "print: {paper: letter, bleed: 2mm, format: svg}"
    own = Printing(app, app.shelve(pack(tmp_path, header, cards="- {name: Axe}")), tmp_path)
    values = app.get(own.path)["values"]
    assert (values["words"]["paper"], values["lengths"]["bleed"]) == ("letter", 2)
    assert own.job("sheets")["sheets"][0]["width"] == 612
    own.choose(paper="a5")
    assert own.job("sheets")["paper"] == "a5"


def test_what_is_no_longer_included_leaves_no_page_and_no_file(small):
    assert "Never runs" in text_of(small.download())
    small.choose(only=["tokens"])
    made = small.job("pdf")
    text = text_of(small.fetch(made["pdf"]))
    assert ("Wound" in text, "Chop" in text, "Never runs" in text) == (True, False, False)
    assert made["documents"] == {}
    assert [file.name for file in small.home.rglob("*.pdf")] == ["all.pdf"]


def test_a_rulebook_that_is_larger_than_the_paper_is_a_file_of_its_own(small):
    small.choose(paper="a5", book_size="a4")
    made = small.job("pdf")
    assert made["sheets"]["left_out"] == {"booklet": "a4"}
    assert "Never runs" not in text_of(small.fetch(made["pdf"]))
    assert "Never runs" in text_of(small.fetch(made["documents"]["booklet"]))


def test_chosen_pieces_are_exact_in_name_and_number(deck):
    keys = {each["piece"]["name"]: each["key"] for each in deck.job("pieces")}
    text = text_of(deck.download(which="chosen", chosen={keys["Axe"]: 2}))
    assert (text.count("Chop"), "Poke" in text, "Look" in text) == (2, False, False)
    assert "nothing to print" in deck.failure("pdf", which="chosen", chosen={"gone": 1})["message"]


def test_only_a_downloaded_pdf_counts_as_printed(deck, tmp_path):
    assert deck.job("sheets")["changed"] is None
    deck.download()
    assert deck.job("sheets")["changed"] == 0
    write(tmp_path, {"loot.csv": DECK.replace("Look", "Peer").replace("Chop,3", "Chop,4")})
    keys = {each["key"]: 1 for each in deck.job("pieces")}
    deck.job("sheets", which="changed")
    deck.job("pdf")  # made, but cancelled before the browser took it
    deck.download(which="chosen", chosen=keys)
    deck.zipped("cut")
    assert deck.changed() == {"Axe": 1, "Map": 1}
    text = text_of(deck.download(which="changed"))
    assert (text.count("Chop"), text.count("Peer"), "Poke" in text) == (1, 1, False)
    assert deck.changed() == {}


def test_printing_some_sections_leaves_the_others_as_they_were_printed(small, tmp_path):
    small.download()
    write(tmp_path / "pack", {"cards.yaml": "- {name: Axe, text: Hew}"})
    small.choose(only=["tokens"])
    small.download()
    small.choose(only=None)
    assert small.changed() == {"Axe": 1}


def test_an_error_stops_the_pdf_but_not_a_draft(deck, tmp_path):
    write(tmp_path, {"loot.csv": DECK + f"Tome,{'word ' * 2000},1\n"})
    assert deck.failure("pdf")["line"] == 5
    assert not deck.home.joinpath("output").exists()
    assert deck.download(draft=True).name.endswith(" - draft.pdf")


@pytest.mark.parametrize("target", EXPORTS)
def test_a_zip_holds_an_export_that_the_printers_choices_do_not_spoil(small, target):
    small.choose(paper="letter", layout="fronts", margin="8mm", back_offset="1mm,1mm", dpi=50)
    made, archive = small.zipped(target)
    listed = json.loads(archive.read("manifest.json"))
    assert {name for name in archive.namelist() if "to-print/" not in name} == {*listed["files"]}
    assert not [note for note in made["notes"] if "does not apply" in note]
    assert made["folder"] not in " ".join(made["notes"])
    left_out = {each["name"] for each in listed.get("left_out", ())}
    assert {name for names in made["left_out"].values() for name in names} == left_out
    assert f"\n  {target}: [" in (ROOT / "templates/web/app/printing/exports.js").read_text("utf-8")


def test_a_targets_options_take_effect_and_are_kept(app, deck):
    _, archive = deck.zipped("tts", base_url="https://example.org/loot")
    assert b"https://example.org/loot/" in archive.read("loot.json")
    offered = {each["name"]: each["options"] for each in app.get(f"{deck.game}/exports")}
    assert offered["tts"] == {"base_url": "https://example.org/loot"}
    assert "no option" in deck.failure("zip/tts", options={"choices": "x.json"})["message"]
    assert "no target" in deck.failure("zip/fax")["message"]


def test_a_cutters_zip_has_the_sheets_that_its_lines_are_named_for(small):
    small.choose(marks="silhouette")
    made, archive = small.zipped("cut", cut_colour="#ff00ff")
    lines = archive.read("sheets/tokens-page-1.svg")
    assert b"#ff00ff" in lines
    assert b"Regmarks" in lines
    [page] = pypdf.PdfReader(io.BytesIO(archive.read("to-print/tokens.pdf"))).pages
    assert "Wound" in page.extract_text()
    assert made["sheets"][1].startswith("to-print/tokens.pdf: 1 sheet of A4")


@pytest.mark.parametrize(("module", "step"), [(zips, "_zipped"), (png, "_rasterise")])
def test_a_cancelled_export_leaves_the_earlier_zip(app, deck, monkeypatch, module, step):
    made, _ = deck.zipped("makeplayingcards")
    folder = (deck.home / "output" / made["zip"]["path"]).parent
    before, reached, cancelled = contents(folder), threading.Event(), threading.Event()
    real = getattr(module, step)

    def held(*args):
        reached.set()
        cancelled.wait()
        return real(*args)

    monkeypatch.setattr(module, step, held)
    deck.choose(ink="grey")
    task = "/api/tasks/" + app.ask("POST", f"{deck.path}/zip/makeplayingcards")["task"]
    try:
        assert reached.wait(120)
        app.ask("DELETE", task)
    finally:
        cancelled.set()
    while (status := app.get(task)["status"]) == "running":
        pass
    assert (status, contents(folder)) == ("cancelled", before)


def test_a_pdf_that_is_open_in_a_viewer_gets_its_finding(deck, monkeypatch):
    before = deck.download().read_bytes()

    def locked(files):
        raise PermissionError(13, "in use", str(next(iter(files))))

    monkeypatch.setattr("pnpress._internal.write.folder._require_closed", locked)
    deck.choose(ink="grey")
    assert "close it in your PDF viewer" in deck.failure("pdf")["hint"]
    assert next(deck.home.rglob("all.pdf")).read_bytes() == before


def test_only_pdfs_and_zips_of_the_output_folder_are_served(app, deck, tmp_path):
    deck.download()
    write(deck.home, {"private.pdf": "mine"})
    paths = ["../private.pdf", "%2e%2e/private.pdf", "whole-game/../../private.pdf", "*/*/all.pdf"]
    for path in [*paths, str(deck.home / "private.pdf"), "whole-game/pdf/manifest.json"]:
        assert "no file" in app.refused("GET", f"{deck.game}/output/{path}")["message"]
    address = f"{deck.game}/output/whole-game/pdf/all.pdf?name=..%2Fa%22%0D%0Ab.exe"
    assert app.raw("GET", address)[1]["Content-Disposition"].endswith("a%20b.exe.pdf")
    link(deck.home / "output/whole-game/link.pdf", deck.home / "private.pdf")
    assert "no file" in app.refused("GET", f"{deck.game}/output/whole-game/link.pdf")["message"]


def test_the_calibration_sheet_is_the_one_that_the_command_gives(app, deck, tmp_path):
    deck.choose(paper="letter", flip="short", back_offset="2mm,2mm")
    file = deck.fetch(app.task(f"{deck.game}/calibration")["result"])
    run("calibrate", "--choices", app.home / "printer.json", "--out", tmp_path)
    assert file.read_bytes() == (tmp_path / "calibration/calibration.pdf").read_bytes()
    assert "flipped on the short edge" in text_of(file)
