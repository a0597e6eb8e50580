from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from oilspill.core.classes import ALL_CLASSES, NO_DATA, OIL_OR_NOT, PALETTE, colourise
from oilspill.core.files import OilspillError
from oilspill.core.groups import groups_from_names
from oilspill.core.layouts import load_folder
from oilspill.core.samples import LabelledSet, Sample, SplitSettings, split_set
from oilspill.core.simulator import simulate, simulate_set

from samples import as_dn, as_grey, make_m4d, make_ns_os, make_sos, save_picture, save_tiff

TILE = simulate(0, size=64)
FIVE = (np.arange(64 * 64).reshape(64, 64) % 5).astype(np.uint8)
OIL = (TILE.mask == 1).astype(np.uint8)


def own_folder(*names):
    for name in names:
        save_tiff(f"own/images/{name}.tif", as_dn(TILE))
        save_picture(f"own/masks/{name}.png", OIL)
    return Path("own")


def test_ns_os_is_grouped_by_day_with_zeros_as_no_data():
    data = load_folder(make_ns_os(Path("set")), "ns-os")
    assert [sample.group for sample in data.samples] == ["2016_09_01"] * 2 + ["2016_09_02"] * 2
    assert data.classes == OIL_OR_NOT and all((s.mask[:, :4] == NO_DATA).all() for s in data.samples)


def test_sos_keeps_its_published_split_and_cuts_grey_edges_at_127():
    data = load_folder(make_sos(Path("set")), "sos", pixel_size=10)
    expected = {(part, sensor) for part in ("train", "test") for sensor in ("palsar", "sentinel")}
    assert {(sample.part, sample.group) for sample in data.samples} == expected
    assert all(sample.mask[0, :3].tolist() == [0, 1, 0] for sample in data.samples)


def test_m4d_has_five_classes_and_its_own_test_set():
    masks = make_m4d(Path("set"))
    data = load_folder(Path("set"), "m4d", pixel_size=10)
    assert data.classes == ALL_CLASSES and all(np.array_equal(s.mask, masks[s.name]) for s in data.samples)
    split = split_set(data, SplitSettings())
    assert [s.part for s in split.test] == ["test"] * 4 and {s.part for s in split.validation} == {"train"}


def with_colour_table(path, indices, colours):
    picture = Image.fromarray(indices).convert("P")
    picture.putpalette(np.array(colours, np.uint8).ravel())
    picture.save(path)


@pytest.mark.parametrize(
    ("write", "expected"),
    [
        (lambda path: save_picture(path, FIVE), FIVE),
        (lambda path: save_picture(path, FIVE, "RGB"), FIVE),
        (lambda path: save_picture(path, colourise(FIVE), "RGBA"), FIVE),
        (lambda path: with_colour_table(path, 4 - FIVE, [PALETTE[4 - n] for n in range(5)]), FIVE),
        (lambda path: with_colour_table(path, FIVE, [(50 * n, 0, 9) for n in range(5)]), FIVE),
        (lambda path: save_picture(path, OIL * 255), OIL),
        (lambda path: save_picture(path, OIL * 255, "1"), OIL),
        (lambda path: save_picture(path, OIL * 255, "RGB"), OIL),
        (lambda path: save_picture(path, colourise(OIL * NO_DATA)), OIL * NO_DATA),
        (lambda path: save_tiff(path, OIL.astype(np.float32), nodata=0), OIL),
        (lambda path: save_tiff(path, OIL * 255, nodata=255), OIL * NO_DATA),
    ],
)
def test_masks_as_people_save_them(write, expected):
    write(own_folder("a") / "masks/a.png")
    assert np.array_equal(load_folder(Path("own")).samples[0].mask, expected)


@pytest.mark.parametrize(
    ("image", "mask"),
    [
        ("Images/A.PNG", "Labels/a.png"),
        ("a.png", "a_mask.png"),
        ("images/val/a.png", "masks/val/a.tif"),
        ("scene 1/images/a.png", "scene 1/masks/a_gt.png"),
    ],
)
def test_folders_as_people_arrange_them(image, mask):
    save_picture(Path("own", image), as_grey(TILE))
    save_picture(Path("own", mask), OIL)
    Path("own", image).with_name("._a.png").write_text("left by a Mac")
    (sample,) = load_folder(Path("own"), pixel_size=20).samples
    assert np.array_equal(sample.mask, OIL)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), r"b\.tif: has no mask"),
        (lambda path: save_picture(path.with_name("c.png"), OIL), r"c\.png: has no image"),
        (lambda path: save_picture(path.with_suffix(".tif"), OIL), r"b\.tif: has the same name"),
        (lambda path: save_picture(path, OIL[:9]), r"b\.png: has \(9, 64\) rows"),
        (lambda path: save_picture(path, OIL * 7), r"b\.png: its values \[0, 7\]"),
        (lambda path: save_picture(path, OIL * 255), r"b\.png: 255 could be oil or no data"),
        (lambda path: save_picture(path, colourise(OIL) // 2), r"b\.png: colour \(0, 127, 127\)"),
        (lambda path: save_tiff(path, OIL / 2), r"b\.png: .*whole numbers"),
        (lambda path: save_tiff(path, OIL, transform=TILE.raster.grid.transform.scale(20)), "same map grid"),
    ],
)
def test_a_bad_mask_is_named(spoil, message):
    spoil(own_folder("a", "b") / "masks/b.png")
    with pytest.raises(OilspillError, match=message):
        load_folder(Path("own"))


@pytest.mark.parametrize(
    "table",
    [
        "image,group\na,x\nb,x\nc,y\n",
        '\ufeffSurvey;;\r\n\r\n"Group";"Image";Note\r\nx;A.TIF;"a; b"\r\n;;\r\nX ;images\\b.tif\r\ny;c\r\n',
        "image\tgroup\na\t2024-05-01\nb\t2024_05_01\nc\t2024-05-02",
    ],
)
def test_groups_from_a_table(table):
    (own_folder("a", "b", "c") / "groups.csv").write_text(table)
    a, b, c = (sample.group for sample in load_folder(Path("own")).samples)
    assert a == b != c


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("image,group\na,x\n", "no group for images/b"),
        ("a,x\n", "no tables with the columns image and group"),
        ("image,group\na,x\na,y", "line 3"),
    ],
)
def test_a_bad_table_is_named(table, message):
    (own_folder("a", "b") / "groups.csv").write_text(table)
    with pytest.raises(OilspillError, match=f"groups.csv.*{message}"):
        load_folder(Path("own"))


@pytest.mark.parametrize(
    "pattern", ["2024010{}_{}", "bay{}/{}", "scene{}_{}", "scene_{}_{}", "pass-{}_tile_{}"]
)
def test_tiles_of_one_scene_share_a_group(pattern):
    groups, _ = groups_from_names([pattern.format(scene, tile) for scene in (1, 2, 3) for tile in (1, 2)])
    assert groups[::2] == groups[1::2] and len(set(groups)) == 3


@given(st.lists(st.integers(1, 9), min_size=3, max_size=15), st.integers(0, 99))
def test_a_split_never_divides_a_group(sizes, seed):
    samples = [
        Sample("", TILE.raster, OIL, str(group)) for group, size in enumerate(sizes) for _ in range(size)
    ]
    split = split_set(LabelledSet("", samples, OIL_OR_NOT, ""), SplitSettings(seed=seed))
    assert sum(len({sample.group for sample in part}) for part in split) == len(sizes)
    assert sum(map(len, split)) == len(samples) and all(split)


def test_too_few_groups_is_an_error():
    with pytest.raises(OilspillError, match="the set has 2"):
        split_set(simulate_set(3, size=64), SplitSettings())


@pytest.mark.parametrize("domain", ["calm", "rough"])
def test_the_simulator_is_seeded_and_makes_all_five_classes(domain):
    first, again, other = (simulate_set(12, domain, 128, seed) for seed in (0, 0, 1))
    assert first.checksum == again.checksum != other.checksum
    assert set(np.unique([sample.mask for sample in first.samples])) == set(ALL_CLASSES)


def test_no_mask_loses_its_oil_to_a_wrong_coding():
    folder = own_folder("a", "b")
    with pytest.raises(OilspillError, match="holds 0 and 1"):
        load_folder(folder, coding="binary")
    save_picture(folder / "masks/b.png", np.where(FIVE == 0, OIL * 200, OIL * 255))
    with pytest.raises(OilspillError, match="save all masks alike"):
        load_folder(folder)
    save_picture(folder / "masks/b.png", np.dstack([OIL * 0] * 3 + [OIL * 255]))
    with pytest.raises(OilspillError, match="transparency"):
        load_folder(folder)


def test_binary_overrides_a_no_data_tag_of_255():
    save_tiff(own_folder("a") / "masks/a.png", OIL * 255, nodata=255)
    assert np.array_equal(load_folder(Path("own"), coding="binary").samples[0].mask, OIL)


def test_one_undated_name_does_not_undo_the_days():
    assert groups_from_names(["20240501_a", "20240501_b", "extra"])[0] == [
        "2024-05-01",
        "2024-05-01",
        "undated",
    ]


def test_a_given_split_that_divides_a_group_is_refused():
    folder = own_folder("train/20240501_a", "train/20240502_a", "test/20240502_b")
    with pytest.raises(OilspillError, match="group 2024-05-02 in two parts"):
        split_set(load_folder(folder), SplitSettings())
