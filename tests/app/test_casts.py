"""A player's own casts, by plain requests: their files, their prices and their photos."""

import io
from urllib.parse import quote

import pytest
from PIL import Image

import pnpress
from pnpress._internal.base import limits
from support import ROOT, pack, picture, text_of

PROFILES = """
    - {name: Scout, side: Red, cost: 10, stats: {Mov: 5}, max: 2,
       upgrades: [{name: Boots, cost: 3, stats: {Mov: 1}, max: 1}]}
    - {name: Ogre, side: Blue, rank: Brute, cost: 30, stats: {Mov: 4}}
"""
SCENARIOS = """
    - name: Raid
      limits: [{side: Red, cost: 40, exclude: [Brute]}, {side: Blue, share: 50%, of: Red}]
"""


class Casts:
    """The casts of one game."""

    def __init__(self, app, game):
        self.app, self.game = app, f"/api/games/{game}"
        self.folder = app.home / "games" / game / "casts"

    def new(self, **body):
        return self.app.ask("POST", f"{self.game}/casts", body)["id"]

    def of(self, *members, **fields):
        return self.new(cast={"members": members, **fields})

    def get(self, stem, part=""):
        return self.app.get(f"{self.game}/casts/{stem}{part}")

    def change(self, stem, **fields):
        opened = self.get(stem)
        opened["cast"] |= fields
        return self.app.ask("PUT", f"{self.game}/casts/{stem}", opened)

    def done(self, stem):
        return self.app.ask("POST", f"{self.game}/casts/{stem}/done")["id"]

    def write(self, stem, text):
        self.folder.mkdir(parents=True, exist_ok=True)
        (file := self.folder / f"{stem}.yaml").write_bytes(text.encode())
        return file

    def choose(self, **changes):
        return self.app.ask("PATCH", f"{self.game}/choices", changes)

    def upload(self, name, data, status=200):
        return self.app.ask("POST", f"{self.game}/photos?name={quote(name)}", data, status)


@pytest.fixture
def source(tmp_path):
    return pack(
        tmp_path,
        "system: {stats: [Mov], cost: Gold}",
        profiles=PROFILES,
        scenarios=SCENARIOS,
        gadgets="[{name: Rope, cost: 2, text: Climb.}, {name: Relic, text: Found only.}]",
        casts="[{name: Patrol, aka: [Watch], scenarios: [Raid], members: [Scout]}]",
    )


@pytest.fixture
def casts(app, source):
    return Casts(app, app.shelve(source))


def messages(holder):
    return [found["message"] for found in holder["findings"]]


def test_no_two_casts_share_a_name(casts):
    assert [casts.new(), casts.new()] == ["My cast", "My cast 2"]
    assert casts.new(copy_of="Patrol") == "Patrol (my copy)"
    assert casts.new(copy_of="Patrol") == "Patrol (my copy) 2"
    assert casts.get("Patrol (my copy)")["cast"] == {
        "name": "Patrol (my copy)",
        "members": [{"profile": "Scout"}],
    }
    assert casts.change("My cast", name="patrol")["name"] == "patrol 2"
    assert casts.change("My cast 2", name="Patrol 2")["name"] == "Patrol 2 2"
    casts.write("By hand", "name: Patrol\nmembers: [Scout]")
    assert "another cast is called 'Patrol'" in messages(casts.get("By hand", "/worked"))[0]


@pytest.mark.parametrize(
    "name",
    ["no", "1.10", "null", "<b>", "[[x]]", "\"A\" 'b': c #1", "Zoë 🧟‍♀️", "- a, {b}", "../CON"],
)
def test_names_survive_saving_and_finishing(casts, name):
    stem = casts.new()
    members = [{"profile": "Scout", "name": name}]
    assert casts.change(stem, name=name, members=members)["kept"] == ""
    stem = casts.done(stem)
    assert casts.get(stem)["cast"] == {"name": name, "members": members}
    assert [file.name for file in casts.folder.iterdir()] == [f"{stem}.yaml"]
    [member] = casts.get(stem, "/worked")["members"]
    if name == "[[x]]":
        assert "can't hold a [[reference]]" in messages(member)[0]
    else:
        assert (member["priced"]["name"], member["findings"]) == (name, [])


def test_done_chooses_it_once_and_names_its_file(casts):
    stem = casts.of("Scout")
    casts.choose(cast=["Patrol", f"casts/{stem}.yaml"])
    casts.change(stem, name="Night Watch")
    assert casts.done(stem) == casts.done("Night Watch") == "Night Watch"
    assert casts.choose()["cast"] == ["Patrol", "casts/Night Watch.yaml"]


def test_a_deleted_cast_comes_back_with_its_photo(app, casts):
    art = casts.upload("scout.png", picture())["art"]
    stem = casts.done(casts.of({"profile": "Scout", "art": art}))
    deleted = app.ask("DELETE", f"{casts.game}/casts/{stem}")
    assert "cast" not in casts.choose()
    assert casts.new() == "My cast 2"
    app.ask("POST", f"/api/deleted/{deleted['id']}/restore")
    assert casts.get(stem, "/cards/0")["framed"]


def test_a_save_from_an_older_reading_changes_nothing(app, casts):
    stem = casts.of("Scout")
    address, older = f"{casts.game}/casts/{stem}", casts.get(stem)
    casts.change(stem, side="Red")
    newer = casts.get(stem)
    assert "changed elsewhere" in app.refused("PUT", address, older, 409)["message"]
    assert casts.get(stem) == newer
    sent_again = older | {"cast": newer["cast"]}  # as after a crash that lost only the answer
    assert app.ask("PUT", address, sent_again)["revision"] == newer["revision"]
    app.ask("DELETE", address)
    assert "deleted elsewhere" in app.refused("PUT", address, newer, 409)["message"]


BY_HAND = """# For Friday
cast:
  Flavour: Never late.
  Members:
    - Ogre
    - {Profile: scout, Upgrades: boots, Gadgets: "Rope, Rop", Card Size: tarot, colur: red}
"""


def test_a_file_written_by_hand_opens_whole_and_is_kept(casts):
    file = casts.write("friday", BY_HAND)
    scout = {"profile": "scout", "upgrades": ["boots"], "gadgets": ["Rope", "Rop"]}
    scout |= {"card_size": "tarot", "colur": "red"}
    whole = {"name": "friday", "flavour": "Never late.", "members": [{"profile": "Ogre"}, scout]}
    assert casts.get("friday")["cast"] == whole
    ogre, faulty = casts.get("friday", "/worked")["members"]
    assert (messages(ogre), messages(faulty)) == ([], ["'colur' is not a field here"])
    assert casts.done("friday") == "friday"
    assert file.read_text("utf-8") == BY_HAND

    kept = casts.change("friday", side="Red")["kept"]
    assert (casts.folder / kept).read_text("utf-8") == BY_HAND
    assert casts.get("friday")["cast"] == whole | {"side": "Red"}
    assert casts.change("friday", side="Blue")["kept"] == ""


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("name: A\nmembers: [Scout\nside: Red\n", 3, "not valid YAML"),
        ("name: A\nName: B\nmembers: [Scout]\n", 2, "given twice"),
        ("name: [A]\nmembers: [Scout]\n", 1, "should be text"),
        ("- {name: A, members: [Scout]}\n- {name: B, members: [Ogre]}\n", 2, "more than one"),
    ],
)
def test_a_file_that_cannot_be_read_is_left_alone(app, casts, text, line, cause):
    stem = casts.of("Scout")
    address, opened = f"{casts.game}/casts/{stem}", casts.get(stem)
    file = casts.write(stem, text)
    found = app.refused("GET", address)
    assert (found["file"], found["line"]) == (str(file), line)
    assert cause in found["message"]
    app.refused("PUT", address, opened, 409)
    assert file.read_text("utf-8") == text


def test_totals_limits_and_breaches_are_the_engines(casts):
    casts.choose(scenario=["Raid"])
    booted = {"profile": "scout", "count": 2, "upgrades": ["BOOTS"], "gadgets": ["Rope"]}
    stem = casts.of("Scout", booted, "Ogre", "Nobody")
    worked = casts.get(stem, "/worked")
    assert (worked["total"], worked["limits"]) == (
        70,
        [{"scenario": "Raid", "most": 40, "why": ""}],
    )
    assert messages(worked) == ["'My cast' costs 70, but 'Raid' allows 40"]
    plain, upgraded, ogre, nobody = worked["members"]
    assert messages(plain) == []
    assert sorted(messages(upgraded)) == [
        "'My cast' has 2 with 'Boots', but may have 1",
        "'My cast' has 3 of 'Scout', but may have only 2",
    ]
    assert messages(ogre) == ["'Raid' allows no Brute, as Ogre is"]
    assert nobody["priced"] is None
    assert "Nobody" in messages(nobody)[0]

    priced = upgraded["priced"]
    assert priced["bill"] == [["Scout", "10"], ["Boots", "3"], ["Rope", "2"]]
    assert (priced["total"], priced["quota"]) == ("30", {"models": 3, "least": 0, "most": 2})
    [boots], [rope] = priced["offers"]["upgrades"], priced["offers"]["gadgets"]
    assert (boots["value"], boots["note"], rope["name"]) == ("BOOTS", "2 of 1 in this cast", "Rope")
    barred = {each["name"]: each["barred_by"] for each in casts.get(stem, "/figures")["figures"]}
    assert barred == {"Scout": [], "Ogre": ["Raid"]}


def test_a_share_is_of_the_cast_that_is_chosen_against_it(casts):
    stem = casts.of("Ogre")
    casts.choose(scenario=["Raid"], cast=["Patrol"])
    assert casts.get(stem, "/worked")["limits"][0]["most"] == 5
    casts.choose(cast=["casts/Gone.yaml"])
    worked = casts.get(stem, "/worked")
    assert (worked["total"], worked["limits"], worked["is_alone"]) == (30, [], True)


def test_an_armoury_is_offered_with_what_a_member_may_give_up(app):
    casts = Casts(app, app.shelve(ROOT / "examples" / "wick-and-wrack"))
    warden = {"profile": "Warden", "upgrades": ["Hookman"], "attacks": ["Crossbow"]}
    priced = casts.get(casts.of(warden), "/worked")["members"][0]["priced"]
    assert priced["each"] == "18"
    assert [each["name"] for each in priced["offers"]["replaces"]] == ["Boathook"]
    assert ("Cutlass", "3") in [(e["name"], e["cost"]) for e in priced["offers"]["attacks"]]


def test_a_copy_costs_what_its_original_does(app):
    casts = Casts(app, "golden-west")
    worked = casts.get(casts.new(copy_of="The Mercy Gulch Irregulars"), "/worked")
    assert worked["total"] == 68
    assert [messages(each) for each in (worked, *worked["members"])] == [[]] * 6


def test_a_photo_is_kept_as_given_and_served_upright_and_reduced(app, casts):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Where I live"
    data = picture((2400, 1200), kind="JPEG", exif=exif) + b"<script>"
    assert casts.upload("C:\\Photos\\[[me]].png", data) == {"art": "me.jpg"}
    assert casts.upload("again.jpg", data) == {"art": "me.jpg"}
    assert casts.upload("../ME.jpg", picture(kind="JPEG")) == {"art": "ME 2.jpg"}
    assert (casts.folder / "me.jpg").read_bytes() == data

    _, headers, served = app.raw("GET", f"{casts.game}/photos?name=me.jpg")
    assert (headers["Content-Type"], Image.open(io.BytesIO(served)).size) == (
        "image/jpeg",
        (800, 1600),
    )
    assert b"Where I live" not in served
    assert b"<script>" not in served
    (casts.folder.parent / "beyond.png").write_bytes(picture())
    assert "no photo" in app.refused("GET", f"{casts.game}/photos?name=../beyond.png")["message"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (picture(kind="JPEG")[:-900], "is damaged"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "is damaged"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "is a HEIC"),
    ],
    ids=["cut short", "drawing", "heic"],
)
def test_a_photo_that_cannot_be_read_is_not_kept(casts, data, cause):
    [message] = messages(casts.upload("IMG_1.jpg", data, 422))
    assert message.startswith(f"'IMG_1.jpg' {cause}")
    assert not casts.folder.exists()


def test_a_photo_is_bounded(app, casts):
    headers = {"X-Pnpress": "1", "Content-Length": str(limits.ASSET_BYTES + 1)}
    status, _, answer = app.raw("POST", f"{casts.game}/photos?name=big.jpg", None, headers)
    assert status == 422
    assert b"over the limit of 60 MB" in answer


def test_a_photo_that_a_namesake_would_hide_is_reported(casts):
    art = casts.upload("scout.png", picture())["art"]
    stem = casts.of("Scout", {"profile": "Scout", "art": art})
    assert "its photo will not print" in messages(casts.get(stem, "/worked")["members"][1])[0]
    assert casts.get(stem, "/cards/1")["framed"] is None


def test_a_full_art_window_says_where_a_focus_lies(casts):
    art = casts.upload("scout.png", picture((900, 900)))["art"]
    member = {"profile": "Scout", "art": art, "layout": "full art", "zoom": 3, "focus": "40% 60%"}
    stem = casts.of(member)
    for _ in ("laid out", "from the cache"):
        window = casts.get(stem, "/cards/0")["framed"]["window"]
        box, placed, aim = window["box"], window["placed"], window["aim"]
        assert aim[1] < 0.5
        focus = [(box[n] + aim[n] * box[n + 2] - placed[n]) / placed[n + 2] for n in (0, 1)]
        assert focus == pytest.approx([0.4, 0.6])


def test_a_kit_takes_the_saved_file(casts, source, tmp_path):
    stem = casts.of({"profile": "Scout", "name": "no", "gadgets": ["Rope"]}, name="1.10")
    kit = pnpress.kit(source, tmp_path / "kit", cast=casts.folder / f"{stem}.yaml", format="pdf")
    assert "1.10" in text_of(kit.folder / "roster.pdf")
    assert "Climb." in text_of(kit.folder / "cards.pdf")
