"""The audit finds planted overlaps and nothing else."""

import csv
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from oilspill.core.files import OilspillError
from oilspill.core.simulator import simulate
from oilspill.oilsam2.audit import audit
from oilspill.oilsam2.overlaps import find_overlaps, orient, shared_parts

from samples import as_grey, save_picture

SCENES = [as_grey(simulate(seed, size=512)) for seed in range(3)]


def jpeg(tile, quality=60):
    return cv2.imdecode(cv2.imencode(".jpg", tile.copy(), [cv2.IMWRITE_JPEG_QUALITY, quality])[1], 0)


@given(way=st.integers(0, 7), down=st.integers(0, 204), mirrored=st.booleans())
def test_a_fifth_shared_is_found_at_its_place_and_neighbours_are_not(way, down, mirrored):
    scene, right = SCENES[0][:: -1 if mirrored else 1], 256 - int(np.ceil(0.2 * 256**2 / (256 - down)))
    train = [scene[:256, :256], SCENES[1][:256, :256]]
    test = [orient(scene[down:, right:][:256, :256], way), scene[256:, :256]]
    (one,) = find_overlaps(list(map(jpeg, train)), list(map(jpeg, test)))
    assert (one.test, one.train) == (0, 0) and 0.2 <= one.share < 0.21
    assert np.array_equal(*shared_parts(test[0], train[0], one.way, one.down, one.right))


def test_a_common_border_logo_or_slick_is_no_overlap():
    tiles = [scene[:256, :256].copy() for scene in SCENES] + [
        np.zeros((256, 256), np.uint8),
        SCENES[0][:5, :5],
    ]
    for tile in tiles[:4]:
        tile[:, :90], tile[120:140] = 0, tile[120:140] // 3
        cv2.putText(tile, "ESA", (150, 240), cv2.FONT_HERSHEY_SIMPLEX, 1, 255, 2)
    assert find_overlaps([tiles[0], *tiles[3:]], [*tiles[1:3], np.zeros((256, 256), np.uint8)]) == []


def test_the_command_names_the_files_skips_masks_and_needs_no_torch():
    save_picture("train/a.jpg", SCENES[0][:128, :128], "RGB")
    save_picture("train/a_mask.png", SCENES[1][:128, :128])
    save_picture("test/sat/B.PNG", SCENES[0][30:200, 30:160], "P")
    save_picture("test/gt/B.PNG", SCENES[1][:128, :128])
    probe = (
        "import sys; from oilspill.cli import app; app(standalone_mode=False); print('torch' in sys.modules)"
    )
    said = subprocess.check_output(
        [sys.executable, "-c", probe, "audit", "train", "test", "--out", "pairs.csv"], text=True
    )
    (row,) = csv.DictReader(Path("pairs.csv").read_text().splitlines())
    assert (row["train"], row["test"]) == ("train/a.jpg", "test/sat/B.PNG") and Path(
        "pairs.sheet.png"
    ).exists()
    assert said.startswith("1 of 1") and said.endswith("False\n")


def test_no_overlap_gives_an_empty_table_and_bad_input_gives_none():
    save_picture("train/a.png", SCENES[0])
    save_picture("test/b.png", SCENES[1])
    assert audit(Path("train"), Path("test"), Path("pairs.csv")) == (0, 1)
    assert len(Path("pairs.csv").read_text().splitlines()) == 1
    Path("test/c.jpg").write_text("")
    for folders, cause in (
        (("train", "test"), r"c\.jpg"),
        ((".", "test"), "holds the other"),
        (("train", "no"), "no such"),
    ):
        with pytest.raises(OilspillError, match=cause):
            audit(*map(Path, folders), Path("other.csv"))
    assert not Path("other.csv").exists()
