"""Photos and their labels, as people really save them, and synthesis that cannot leak."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays
from PIL import Image, ImageFilter
from typer.testing import CliRunner

from oilspill.core.catalogue import load_set
from oilspill.core.files import OilspillError
from oilspill.core.samples import SplitSettings, split_set
from oilspill.optical.commands import app
from oilspill.optical.duplicates import group_copies
from oilspill.optical.labels import read_yolo, yolo_text
from oilspill.optical.photos import Photo, layer, read_photo
from oilspill.optical.sets import clean_seas, load_photos, read_source, save_photos
from oilspill.optical.simulator import simulate_photo, simulate_photos

from samples import save_picture, save_tiff

PHOTO = simulate_photo(1, 64)
OIL = PHOTO.labels > 0
SQUARE = "0 0.25 0.25 0.75 0.25 0.75 0.75 0.25 0.75"


def one_yolo_photo(text, name="set/labels/a.txt"):
    save_picture("set/images/a.png", PHOTO.pixels)
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(text.encode())
    return read_source("set", 64)


def save_sideways(path, pixels):
    exif = Image.Exif()
    exif[274] = 6
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.rot90(pixels)).save(path, exif=exif)


@given(arrays(bool, (7, 9)))
def test_any_mask_survives_a_yolo_line(tmp_path_factory, inside):
    path = tmp_path_factory.getbasetemp() / "label.txt"
    path.write_text(yolo_text(Photo("", np.empty(0), *layer([(1, inside)], inside.shape), "")))
    assert np.array_equal(layer([(1, one) for _, one in read_yolo(path, (7, 9), [])], (7, 9))[0], inside)


@pytest.mark.parametrize(
    "text",
    [
        SQUARE,
        f"\ufeff\r\n{SQUARE} \r\n\r\n",
        SQUARE.replace(" ", ","),
        SQUARE.replace(" ", "\t"),
        SQUARE.replace(".", ","),
    ],
)
def test_a_yolo_file_reads_the_same_however_it_is_saved(text):
    data = one_yolo_photo(text, "set/labels/A.TXT")
    assert data.classes == ("oil",) and data.samples[0].labels.sum() == 24 * 32


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("0 .5 .5 .2 .2", "box"),
        ("0 10 10 50 10 50 40", "shares"),
        (f"{SQUARE} 0.5", "pairs"),
        ("oil 0 0 1 0 1 1", "oil"),
        ("1.5" + SQUARE[1:], "class"),
        ("0 nan 0 1 0 1 1", "shares"),
    ],
)
def test_a_bad_label_line_is_reported_with_its_file_and_line(line, cause):
    with pytest.raises(OilspillError, match=rf"a\.txt, line 3: .*{cause}"):
        one_yolo_photo(f"{SQUARE}\n\n{line}\n")


def test_a_missing_yolo_file_is_clean_sea_but_an_unlabelled_folder_is_left_out():
    save_picture("set/images/b.png", PHOTO.pixels)
    save_picture("set/test/images/c.png", PHOTO.pixels)
    assert {photo.name: photo.has_oil for photo in one_yolo_photo(SQUARE).samples} == {"a": True, "b": False}
    with pytest.raises(OilspillError, match=r"stray\.txt.*0 photos"):
        one_yolo_photo(SQUARE, "set/labels/stray.txt")


@pytest.mark.parametrize(
    "mask",
    [
        OIL,
        OIL.astype(np.uint8),
        255 * OIL.astype(np.uint8),
        OIL.astype(np.uint16),
        OIL[..., None] * np.uint8([255, 0, 124]),
        np.rot90(OIL),
    ],
)
def test_masks_of_any_coding_fit_a_sideways_photo(mask):
    save_sideways("set/images/a.png", PHOTO.pixels)
    save_picture("set/masks/a_mask.png", mask)
    (photo,) = (data := read_source("set", 64)).samples
    assert (
        data.classes == ("oil",)
        and np.array_equal(photo.labels, OIL)
        and np.array_equal(photo.pixels, PHOTO.pixels)
    )


def write_coco(segmentation):
    save_picture("set/train/a.jpg", PHOTO.pixels)
    content = {
        "images": [{"id": 7, "file_name": "a.jpg", "width": 64, "height": 48}],
        "categories": [{"id": 1, "name": "Sheen"}, {"id": 2, "name": "ship"}],
        "annotations": [
            {"id": 1, "image_id": 7, "category_id": 1, "segmentation": segmentation},
            {"id": 2, "image_id": 7, "category_id": 2, "segmentation": [[50, 0, 60, 0, 60, 5, 50, 5]]},
        ],
    }
    Path("set/train/_annotations.coco.json").write_text(json.dumps(content))


def test_coco_keeps_its_classes_until_some_are_named_as_oil():
    write_coco({"size": [48, 64], "counts": [48, 96, 48 * 61]})
    assert read_source("set", 64).classes == ("sheen", "ship")
    (photo,) = load_photos("set", 64, ["SHEEN"]).samples
    assert photo.kinds == (1,) and np.array_equal(photo.labels, np.tile(np.isin(range(64), [1, 2]), (48, 1)))
    with pytest.raises(OilspillError, match="no class oil; its classes are sheen, ship"):
        load_photos("set", 64, ["oil"])


@pytest.mark.parametrize(
    "segmentation", [[], [[1, 2, 3]], {"size": [5, 5], "counts": [25]}, {"size": [48, 64], "counts": [9999]}]
)
def test_a_bad_coco_outline_is_named(segmentation):
    write_coco(segmentation)
    with pytest.raises(OilspillError, match=r"coco\.json, annotation 1"):
        read_source("set", 64)


def test_grey_deep_and_transparent_photos():
    grey, alpha = PHOTO.pixels[..., 1], 255 * OIL.astype(np.uint8)
    for pixels in (grey, 257 * grey.astype(np.uint16)):
        assert np.array_equal(read_photo(save_picture("a.png", pixels)).pixels, np.dstack([grey] * 3))
    picture = read_photo(save_picture("a.png", np.dstack([PHOTO.pixels, alpha])))
    assert np.array_equal(picture.visible, OIL) and np.array_equal(picture.pixels[OIL], PHOTO.pixels[OIL])


@pytest.mark.parametrize("kept", [0, 900])
def test_a_cut_off_photo_is_named(kept):
    path = save_picture("a.jpg", simulate_photo(1, 256).pixels)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(OilspillError, match=r"a\.jpg: not a photo"):
        read_photo(path)


@pytest.mark.parametrize("interleave", ["pixel", "band"])
def test_a_deep_geotiff_keeps_its_colours_and_its_border(interleave):
    bands = 257 * np.moveaxis(PHOTO.pixels.clip(1), -1, 0).astype(np.uint16) * OIL
    picture = read_photo(save_tiff("a.tif", bands, interleave=interleave, nodata=0))
    assert np.array_equal(picture.visible, OIL) and np.array_equal(
        picture.pixels[OIL], PHOTO.pixels.clip(1)[OIL]
    )


def test_a_smoothed_or_jpeg_mask_is_one_class():
    save_picture("set/images/a.png", PHOTO.pixels)
    Image.fromarray(255 * OIL.astype(np.uint8)).filter(ImageFilter.BoxBlur(1)).save("set/a_mask.jpg")
    data = read_source("set", 64)
    assert data.classes == ("oil",) and np.mean(data.samples[0].labels == OIL) > 0.99


def test_labels_that_could_mean_two_things_are_refused():
    save_picture("set/images/a.png", PHOTO.pixels)
    save_picture("set/masks/a.png", np.tile(np.uint8([255] * 20 + [1] * 44), (48, 1)))
    with pytest.raises(OilspillError, match="could be oil or no label"):
        read_source("set", 64)
    write_coco([[0, 0, 9, 0, 9, 9]])
    Path("set/images/a.png").unlink(), shutil.copy("set/train/_annotations.coco.json", "set/train/more.json")
    with pytest.raises(OilspillError, match="has labels in both"):
        read_source("set", 64)


def test_a_recoloured_crop_is_found_among_photos_of_nearer_colours():
    photos = [simulate_photo(seed, 200).pixels for seed in range(16)]
    reprint = np.ascontiguousarray(
        np.dstack([photos[1][20:, 45:].mean(axis=2)] * 3) * [1, 0.6, 0.4], np.uint8
    )
    assert group_copies([*photos, reprint], list("abcdefghijklmnopq"))[-1] == "b"


def test_a_set_of_photos_is_not_read_as_radar():
    with pytest.raises(OilspillError, match="oilspill optical"):
        load_set("nafta")


def test_synth_pastes_nothing_that_is_held_out():
    data = simulate_photos(15, 64)
    split = split_set(data, SplitSettings())
    # Only held-out photos have any red at all, so a red pixel in training can only be theirs.
    train = [replace(photo, pixels=photo.pixels * np.uint8([0, 1, 1])) for photo in split.train]
    held = [
        [replace(photo, pixels=photo.pixels | np.uint8([192, 0, 0])) for photo in part] for part in split[1:]
    ]
    save_photos(data, split._make([train, *held]), Path("set"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("oilspill.optical.synthesis.add_weather", lambda pixels, *_: pixels)
        CliRunner().invoke(app, "synth set --out more --side 64 --copies 4", catch_exceptions=False)
    photos = read_source("more", 64).samples
    made = [photo for photo in photos if photo.name.startswith("synthetic")]
    assert len(made) == 4 * len(train) and any(photo.has_oil for photo in made)
    assert all(photo.part == "train" and photo.pixels[..., 0].max() < 16 for photo in made)
    assert {photo.name for photo in photos if photo.part == "test"} == {photo.name for photo in split.test}


def test_a_further_sea_that_copies_a_held_out_photo_is_dropped():
    save_picture("seas/copy.jpg", PHOTO.pixels[:, ::-1])
    save_picture("seas/new.jpg", simulate_photo(2, 64, oil=False).pixels)
    assert [sea.name for sea in clean_seas(Path("seas"), 64, [PHOTO])] == ["sea/new.jpg"]
