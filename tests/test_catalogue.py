import re
import shutil
from pathlib import Path

import pytest

from oilspill.core.catalogue import (
    Card,
    add_set,
    card_paths,
    get_set,
    load_set,
    locate,
    read_card,
    set_checksum,
)
from oilspill.core.files import OilspillError

from samples import make_m4d, make_ns_os, make_sos, oilspill, write_card


def test_every_card_gives_credit_and_pins_what_it_downloads():
    for card in map(read_card, card_paths()):
        assert card.credit and card.terms
        # Nafta is read at two sizes, which no one checksum covers. A commit pins its download.
        by_commit = card.title.startswith("Nafta") and re.search(r"/[0-9a-f]{40}\.zip$", card.origin)
        assert card.checksum or by_commit or not card.origin
        assert not card.files or card.checksum == set_checksum(card.files)


def test_ns_os_lists_exactly_its_209_tiles_of_39_days():
    names = {Path(file).name for file in read_card("ns-os").files}
    assert (len(names), len({name[:10] for name in names})) == (209, 39)


@pytest.mark.parametrize(
    ("name", "advice"), [("ns-os", "oilspill data get ns-os"), ("m4d", "m4d.iti.gr.*data add")]
)
def test_absent_data_says_where_to_get_it(name, advice):
    with pytest.raises(OilspillError, match=advice):
        load_set(name)


def test_a_download_takes_only_the_listed_files(origin):
    write_card("tiles", make_ns_os(origin.folder), layout="ns-os", origin=origin.url)
    make_ns_os(origin.folder, days=3)
    assert oilspill("data", "get", "tiles").returncode == 0
    assert len(load_set("tiles").samples) == 4 and len(origin.requests) == 8
    get_set("tiles")
    assert len(origin.requests) == 8, "a second call downloads nothing"


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_text("changed")])
def test_a_failed_download_leaves_no_set_and_resumes(origin, spoil):
    write_card("tiles", make_ns_os(origin.folder), layout="ns-os", origin=origin.url)
    spoil(max(origin.folder.glob("labels/*")))
    with pytest.raises(OilspillError, match="tiles: the download"):
        get_set("tiles")
    assert locate("tiles") is None
    make_ns_os(origin.folder)
    origin.requests.clear()
    assert get_set("tiles").is_dir() and len(origin.requests) == 1


def test_an_archive_is_checked_by_its_content(origin):
    source = make_sos(Path("upstream/repo-abc/dataset"))
    place = {"origin": f"{origin.url}abc.zip", "archive_folder": "repo-abc/dataset"}
    write_card("pairs", source, listed=False, layout="sos", pixel_size=10, **place)
    (source / "stray.png").write_text("not on the card")
    shutil.make_archive(origin.folder / "abc", "zip", "upstream")
    with pytest.raises(OilspillError, match="do not match the checksum"):
        get_set("pairs")
    (source / "stray.png").unlink()
    shutil.make_archive(origin.folder / "abc", "zip", "upstream")
    get_set("pairs")
    assert len(load_set("pairs").samples) == 4


def test_further_folders_are_searched_and_verified(monkeypatch):
    write_card("tiles", make_ns_os(Path("disk/tiles")), layout="ns-os")
    monkeypatch.setenv("OILSPILL_DATA", "nowhere:disk")
    make_ns_os(Path("disk/tiles"), days=3)
    assert len(load_set("tiles").samples) == 4, "files that the card does not list are left alone"
    min(Path("disk/tiles/images").iterdir()).write_text("changed")
    with pytest.raises(OilspillError, match=r"00000\.tif: differs from the checksum"):
        load_set("tiles")


def test_a_copy_of_m4d_can_be_added():
    make_m4d(Path("copy"))
    assert oilspill("data", "add", "m4d", "copy").returncode == 0
    assert len(load_set("m4d").classes) == 5
    assert str(Path("data/m4d")) in oilspill("data", "list").stdout


@pytest.mark.parametrize("name", ["../up", "catalogue", "ns-os", "taken"])
def test_adding_never_replaces_anything(name):
    Path("data/taken").mkdir(parents=True)
    with pytest.raises(OilspillError):
        add_set(name, make_ns_os(Path("mine")), Card(title="", credit="", terms="", where=""))
    assert [path.name for path in Path("data").iterdir()] == ["taken"]
