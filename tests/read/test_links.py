"""Google Sheets links, against a mock on loopback. Google itself is never asked."""

import json
import random
import socket
from pathlib import Path
from urllib import request

import pytest
from click.testing import CliRunner

import pnpress
from browsing import Client
from google_mock import attachment, google_on_loopback, redirect, reply
from pnpress._internal.app.preview.saves import Watch
from pnpress._internal.app.starting import running_preview
from pnpress._internal.base import limits
from pnpress._internal.cli.commands import commands
from pnpress._internal.jobs.request import Request
from pnpress._internal.read import downloads
from pnpress._internal.read.links import link_in
from previewing import finished
from support import card_text, codes, pack, picture, pieces, text_of, write
from workbooks import xlsx

SHEETS = "https://docs.google.com/spreadsheets"
LINK = f"{SHEETS}/d/1aB-c_9/edit?usp=sharing"
EXPORT = f"{SHEETS}/d/1aB-c_9/export?format=xlsx"
PUBLISHED = f"{SHEETS}/d/e/2PACX-1v"
CONTENT = "https://doc-0s-4c-sheets.googleusercontent.com/export/x?format=xlsx"
SPELLS = [["Name", "Text", "Chance"], ["Spark", "Deal 1.", 0.25]]
DECK = xlsx({"Spells": SPELLS}, [("C2", "0%")])
TWO_TABS = xlsx({"Spells": SPELLS, "Loot": [["Name", "Text"], ["Coin", "Gain 1."]]})
HTTPS_OPEN = request.HTTPSHandler.https_open


@pytest.fixture(autouse=True)
def google(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with google_on_loopback(monkeypatch) as mock:
        mock.answers(attachment(DECK))
        yield mock


def command(*args):
    return CliRunner().invoke(commands, args, catch_exceptions=False)


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        (LINK, EXPORT),
        (f" '{SHEETS}/d/1aB-c_9' ", EXPORT),
        ("docs.google.com/spreadsheets/d/1aB-c_9/", EXPORT),
        ("HTTP://Docs.Google.com/spreadsheets/u/0/d/1aB-c_9/htmlview#", EXPORT),
        ("https://docs.google.com/a/club.example/spreadsheets/d/1aB-c_9/copy", EXPORT),
        (f"{SHEETS}/export?id=1aB-c_9&exportFormat=ods", EXPORT),
        (f"{SHEETS}/d/1aB-c_9/edit#gid=0", f"{EXPORT}&gid=0"),
        (f"{SHEETS}/d/1aB-c_9/edit?gid=7#gid=42&range=A2", f"{EXPORT}&gid=42"),
        (f"{SHEETS}/d/1aB-c_9/export?format=csv&gid=42", f"{EXPORT}&gid=42"),
        (f"{LINK}&resourcekey=0-k", f"{EXPORT}&resourcekey=0-k"),
        (f"{PUBLISHED}/pubhtml", f"{PUBLISHED}/pub?output=xlsx"),
        (f"{PUBLISHED}/pub?output=csv", f"{PUBLISHED}/pub?output=xlsx"),
        (f"{PUBLISHED}/pubhtml?w=1&amp;gid=5", f"{PUBLISHED}/pub?gid=5&single=true&output=xlsx"),
        (f"{SHEETS}/d/1aB-c_9/pubhtml", f"{SHEETS}/d/1aB-c_9/pub?output=xlsx"),
    ],
)  # fmt: skip
def test_each_form_of_link_asks_for_the_workbook(google, typed, asked):
    assert pnpress.load(typed).names("cards") == ["Spark"]
    assert google.asked == [asked]


@pytest.mark.parametrize(
    "typed",
    [
        "https://example.com/deck.csv",
        "www.example.com/deck.xlsx",
        "file:///deck.csv",
        "drive.google.com/file/d/1aB/view",
        "https://docs.google.com/document/d/1aB/edit",
        "https://docs.google.com.example.com/spreadsheets/d/1aB/edit",
        "https://docs.google.com@example.com/spreadsheets/d/1aB/edit",
        f"{SHEETS}/u/0/",
        f"{SHEETS}/d/e/",
        f"{SHEETS}/d/1aB/edit#gid=first",
    ],
)
def test_any_other_address_is_refused_unasked(google, typed):
    with pytest.raises(pnpress.UsageError, match=r"not that of a Google Sheet|is not complete"):
        pnpress.check(typed)
    assert google.asked == []


def test_no_mangled_link_leads_anywhere_but_to_an_export():
    chance, accepted = random.Random(11), 0
    for _ in range(4000):
        typed = list(chance.choice([LINK, f"{PUBLISHED}/pub?gid=1", f"{SHEETS}/ccc?key=1aB"]))
        for _ in range(chance.randint(1, 3)):
            typed.insert(chance.randrange(len(typed)), chance.choice([*"/.@#?&\\:é \n", "%2F.."]))
        try:
            link = link_in("".join(typed))
        except pnpress.UsageError:
            continue
        if link:
            accepted += 1
            path = link.export_address.partition("?")[0].removeprefix(f"{SHEETS}/d/")
            *key, page = path.removeprefix("e/").split("/")
            assert page in ("export", "pub")
            assert [part.replace("-", "").replace("_", "").isalnum() for part in key] == [True]
    assert accepted > 100


def test_a_link_builds_as_its_workbook_does(google):
    google.answers(redirect(CONTENT), attachment(DECK))
    assert command("build", LINK, "--format", "pdf").output.startswith("My Deck\n")
    assert google.asked == [EXPORT, CONTENT]
    printed = text_of(Path("output/my-deck/cards.pdf"))
    assert "25%" in printed
    assert printed == card_text(write(Path(), {"My Deck.xlsx": DECK}), Path())


def test_check_names_the_sheet_and_cell_and_writes_nothing(google, tmp_path):
    google.answers(attachment(xlsx({"Spells": [["Name", "Copies"], ["Spark", "many"]]})))
    [found] = json.loads(command("check", LINK, "--format", "json").stdout)
    assert (Path(found["file"]).name, found["line"], found["column"]) == ("My Deck.xlsx", 2, 2)
    assert "(sheet 'Spells')" in found["message"]
    assert list(tmp_path.iterdir()) == []


def test_a_workbook_that_is_a_pack_gives_kits_and_exports(google):
    book = {
        "pack": [["title", "Raid"]],
        "profiles": [["name", "Mov"], ["Guard", 4], ["Porter", 6]],
    }
    google.answers(attachment(xlsx(book), "Raid.xlsx"))
    write(Path(), {"mine.yaml": "members: [Porter]"})
    assert command("kit", LINK, "--cast", "mine.yaml", "--only", "cards").exit_code == 0
    assert "Porter" in pieces(Path("output/kit/Raid"))
    assert "Guard" not in pieces(Path("output/kit/Raid"))
    assert (pnpress.export("cut", LINK).folder / "manifest.json").is_file()


def test_a_link_to_one_tab_says_which_it_gave(google):
    assert "only 'Spells' is read" in command("check", f"{LINK}#gid=42").output
    google.answers(attachment(TWO_TABS))
    [found] = pnpress.check(f"{LINK}#gid=42")
    assert (found.severity, found.hint) == ("error", "add --sheet and its name: 'Spells', 'Loot'")


def test_a_tab_is_picked_by_name_from_the_whole_workbook(google):
    google.answers(attachment(TWO_TABS))
    assert pnpress.load(f"{LINK}#gid=42", sheet="Loot").names("cards") == ["Coin"]
    by_name = f"{SHEETS}/d/1aB-c_9/gviz/tq?tqx=out:csv&sheet=Loot&range=A1:A2"
    assert pnpress.load(by_name).names("cards") == ["Coin"]
    assert google.asked == [EXPORT, EXPORT]
    assert "every cell is read" in command("check", by_name).output


def test_a_reply_in_csv_is_read(google):
    google.answers(attachment("Name,Text\nÉpée,Cut.\n".encode(), "Deck - Arms.csv", "text/csv"))
    loaded = pnpress.load(f"{LINK}#gid=1")
    assert (loaded.id, loaded.names("cards")) == ("deck-arms", ["Épée"])


@pytest.mark.parametrize(
    ("sent", "folder"),
    [
        ("Poção mágica.xlsx", "pocao-magica"),
        ("колода один.xlsx", "колода один"),
        ("../../up.xlsx", "up"),
        ("C:\\top\x1b.xlsx", "c-top"),
        ("CON.xlsx", "_CON"),
        ("v1.2.xlsx", "v1-2"),
        ("я" * 900, "я" * 60),
        ("...xlsx", "sheet-1ab-c-9"),
    ],
    ids=range(8),
)
def test_the_name_in_the_reply_is_made_safe(google, sent, folder):
    google.answers(attachment(DECK, sent))
    assert pnpress.load(LINK).id == folder


PAGE = b"<!DOCTYPE html><title>Sign in</title>"
CHUNKED = {"Content_Length": None, "Transfer_Encoding": "chunked"}
FAILURES = {
    "page": (reply(PAGE, Content_Type="text/html"), "is private"),
    "page as csv": (reply(PAGE, Content_Type="text/csv"), "is private"),
    "401": (reply(status=401), "is private"),
    "403": (reply(PAGE, 403), "is private"),
    "sign-in": (redirect("https://accounts.google.com/v3/signin", 302), "is private"),
    "404": (reply(PAGE, 404, Content_Type="text/html"), "has no sheet"),
    "429": (reply(status=429), "error 429"),
    "empty": (reply(), "not a spreadsheet"),
    "elsewhere": (redirect("https://example.com/x"), "redirected to 'https://example.com'"),
    "unencrypted": (redirect(CONTENT.replace("https", "http")), "does not follow"),
    "look-alike": (redirect("https://notgoogleusercontent.com/x"), "does not follow"),
    "user name": (redirect("https://docs.google.com@example.com/x"), "does not follow"),
    "port": (redirect("https://a.googleusercontent.com:8443/x"), "does not follow"),
    "file": (redirect("file:///deck.xlsx"), "does not follow"),
    "bad redirect": (redirect("https://[x/"), "makes no sense"),
    "not http": (lambda handler: handler.wfile.write(b"hello\r\n"), "makes no sense"),
    "no reply": (lambda handler: None, "cut short"),
    "short": (attachment(DECK[:900], Content_Length=len(DECK)), "cut short"),
    "short, no length": (attachment(DECK[:900], Content_Length=None), "cut short"),
    "short chunk": (attachment(b"ff\r\nName,Text\n", "a.csv", "text/csv", **CHUNKED), "cut short"),
    "declared huge": (attachment(b"", Content_Length=limits.DATA_BYTES + 1), "limit of 20 MB"),
}


@pytest.mark.parametrize(("answer", "said"), FAILURES.values(), ids=FAILURES)
def test_a_failure_gets_one_plain_message(google, tmp_path, answer, said):
    google.answers(answer)
    with pytest.raises(pnpress.BuildError) as raised:
        pnpress.build(LINK, draft=True)
    [found] = raised.value.diagnostics
    assert said in found.message
    assert google.asked == [EXPORT]
    assert list(tmp_path.iterdir()) == []


def test_a_kit_of_a_private_sheet_says_so(google):
    google.answers(reply(status=401))
    with pytest.raises(pnpress.BuildError, match="is private"):
        pnpress.kit(LINK)


def test_redirects_are_bounded(google):
    google.answers(redirect(CONTENT))
    assert "more than 5 times" in pnpress.check(LINK)[0].message
    assert len(google.asked) == 6


def test_an_endless_reply_is_stopped(google):
    def endless(handler):
        attachment(b"PK", Content_Length=None)(handler)
        while not google.closed.is_set():
            handler.wfile.write(bytes(limits.MB))

    google.answers(endless)
    assert codes(LINK) == ["limit"]


@pytest.mark.parametrize("start", [None, b"HTTP/1.0 200 OK\r\nX: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_silence_and_a_slow_drip_time_out(google, monkeypatch, start):
    def drip(handler):
        handler.wfile.write(start or b"")
        while not google.closed.wait(0.02):
            handler.wfile.write(b"x" if start else b"")

    monkeypatch.setattr(downloads, "SECONDS", 0.2)
    google.answers(drip)
    assert "timed out" in pnpress.check(LINK)[0].message


def test_no_network_does_not_stop_the_other_sources(monkeypatch):
    def offline(*args):
        raise socket.gaierror(socket.EAI_NONAME, "Name not known")

    monkeypatch.setattr(socket, "getaddrinfo", offline)
    write(Path(), {"own.csv": "Name,Text\nAxe,Chop.\n"})
    done = command("build", LINK, "own.csv", "--format", "pdf")
    assert done.exit_code == 1
    assert "Google can't be reached (Name not known)" in done.output
    assert {folder.name for folder in Path("output").iterdir()} == {".cache", "own"}


def test_the_usual_proxy_variable_is_obeyed(google, monkeypatch):
    monkeypatch.setattr(request.HTTPSHandler, "https_open", HTTPS_OPEN)
    monkeypatch.setattr(request, "getproxies", request.getproxies_environment)
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{google.port}")
    monkeypatch.setenv("no_proxy", "")
    assert "can't be reached" in pnpress.check(LINK)[0].message
    assert google.asked == ["CONNECT docs.google.com:443"]


def test_a_pack_cannot_reach_the_network(google, tmp_path):
    cards = f"- {{name: Axe, art: '{LINK}', text: '{LINK[:30]}'}}"
    assert codes(pack(tmp_path, cards=cards)) == ["outside-pack"]
    assert codes(pack(tmp_path, f"extends: {LINK}")) in (["outside-pack"], ["unknown-reference"])
    sheet = write(tmp_path, {"deck.csv": f"Name,Art,Text\nAxe,{LINK},=IMPORTDATA({LINK[:30]})\n"})
    assert pnpress.load(sheet).names("cards") == ["Axe"]
    pnpress.check(sheet)
    assert google.asked == []
    google.answers(attachment(xlsx({"pack": [["extends", LINK]], "cards": SPELLS})))
    assert codes(LINK) == ["outside-pack"]
    assert google.asked == [EXPORT]


@pytest.mark.parametrize("place", [".", "Google Sheets"])
def test_a_linked_sheet_names_no_local_file(google, tmp_path, place):
    files = {"axe.png": picture((900, 900)), "designs/card.svg.j2": "{{ nope }}"}
    write(tmp_path / place, files)
    pack(tmp_path / place, cards="- {name: Secret}")
    assert codes(LINK) == []
    google.answers(attachment(xlsx({"Arms": [["Name", "Art"], ["Axe", "axe.png"]]})))
    [found] = pnpress.check(LINK)
    assert found.code == "missing-file"
    assert "--pictures" in found.hint
    assert codes(LINK, pictures=place) == []
    google.answers(attachment(xlsx({"pack": [["extends", "pack"]], "cards": SPELLS})))
    assert codes(LINK) == ["outside-pack"]


def test_the_preview_watches_nothing_and_a_reload_reads_the_sheet_again(google, monkeypatch):
    google.answers(reply(status=401))
    monkeypatch.setattr(Watch, "add", None)
    with running_preview(LINK, Request()) as address:
        client = Client(address)
        states = [client.get("/state")]
        google.answers(attachment(DECK))
        for _ in range(2):  # it is opened, and reloaded
            client.raw("GET", "/")
        states.append(finished(client))
    assert "is private" in states[0]["problems"][0]["message"]
    assert [piece["name"] for piece in states[1]["pieces"]] == ["Spark"]
    assert google.asked == [EXPORT]
