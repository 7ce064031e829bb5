"""The cache on disk: what is not its own is ignored, and it stays within its bounds."""

import pickle
import random
import shutil

import pytest

import pnpress
from pnpress._internal.base import limits
from pnpress._internal.base.cache import Cache
from pnpress._internal.write import cache_file
from pnpress._internal.write.cache_file import load_cache, save_cache
from support import contents, link, picture, write


def saved(out, name="deck"):
    (out / name).mkdir(parents=True)
    cache = Cache()
    cache.put("key", b"value")
    save_cache(cache, out, name)
    assert load_cache(out, name).get("key") == b"value"
    return out / f".cache/{name}.pnpress"


def test_any_damage_is_noticed(tmp_path):
    file, dice = saved(tmp_path), random.Random(1)
    whole = file.read_bytes()
    for at in range(whole.index(b"\n") + 1, len(whole)):
        flipped = whole[:at] + bytes([whole[at] ^ dice.randrange(1, 256)]) + whole[at + 1 :]
        for damaged in (flipped, whole[:at], whole + whole[at:]):
            file.write_bytes(damaged)
            assert load_cache(tmp_path, "deck").get("key") is None


def test_a_cache_from_another_folder_or_pack_is_ignored(tmp_path):
    file = saved(tmp_path / "out")
    shutil.copy(file, file.with_stem("other"))
    assert load_cache(tmp_path / "out", "other").get("key") is None
    shutil.copytree((tmp_path / "out").rename(tmp_path / "theirs"), tmp_path / "out")
    assert load_cache(tmp_path / "out", "deck").get("key") is None


def test_a_cache_from_another_version_is_ignored(tmp_path, monkeypatch):
    saved(tmp_path)
    monkeypatch.syspath_prepend(
        write(tmp_path, {"site/pillow-99.dist-info/METADATA": ""}).parents[1]
    )
    monkeypatch.setattr(cache_file, "_program", cache_file._program.__wrapped__)
    assert load_cache(tmp_path, "deck").get("key") is None


class Touch:
    """Makes a file if it is unpickled."""

    def __init__(self, file):
        self.file = file

    def __reduce__(self):
        return self.file.touch, ()


def deck(folder, colour="red"):
    files = {"deck.csv": "name,art\nA,a.jpg\n", "a.jpg": picture((900, 900), colour, "JPEG")}
    return write(folder, files)


@pytest.mark.parametrize("spoilt", ["pickle", "empty", "folder", "file for a folder", "deleted"])
def test_a_build_is_the_same_whatever_became_of_the_cache(tmp_path, spoilt):
    first = pnpress.build(deck(tmp_path), tmp_path / "out")
    before, file = contents(first.folder), tmp_path / "out/.cache/deck.pnpress"
    shutil.rmtree(file.parent)
    if spoilt == "folder":
        file.mkdir(parents=True)
    elif spoilt == "file for a folder":
        file.parent.write_bytes(b"mine")
    elif spoilt != "deleted":
        data = pickle.dumps(Touch(tmp_path / "ran")) if spoilt == "pickle" else b""
        write(file.parent, {file.name: data})
    assert pnpress.build(deck(tmp_path), tmp_path / "out") == first
    assert contents(first.folder) == before
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", [".cache", ".cache/deck.pnpress"])
def test_nothing_is_written_through_a_link(tmp_path, name):
    theirs = write(tmp_path / "elsewhere", {"deck.pnpress": "mine"})
    (tmp_path / "out" / name).parent.mkdir(parents=True)
    link(tmp_path / "out" / name, theirs.parent if name == ".cache" else theirs)
    pnpress.build(deck(tmp_path), tmp_path / "out")
    assert contents(theirs.parent) == {"deck.pnpress": b"mine"}


def test_it_stops_growing_however_often_a_picture_changes(tmp_path):
    sizes = []
    for shade in range(limits.CACHED_BUILDS + 4):
        pnpress.build(deck(tmp_path, (shade * 30, 0, 0)), tmp_path / "out")
        sizes.append((tmp_path / "out/.cache/deck.pnpress").stat().st_size)
    assert sizes[0] < sizes[-1] <= sizes[limits.CACHED_BUILDS - 1] * 1.05


def test_it_goes_after_the_output_does_and_takes_nothing_else(tmp_path):
    gone, stays = saved(tmp_path, "gone"), saved(tmp_path, "stays")
    theirs = write(gone.parent, {"notes.pnpress": "mine"})
    (tmp_path / "gone").rmdir()
    new = saved(tmp_path, "new")
    assert {*gone.parent.iterdir()} == {stays, theirs, new}
