"""`optical`, `audit` and `segment` show an example, and name a cut-off or empty file in one line."""

import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from oilspill.cli import app
from oilspill.core.files import OilspillError
from oilspill.core.simulator import simulate
from oilspill.oilsam2.memory import Memory, MemorySettings, save_memory
from oilspill.oilsam2.model import OilSam2, SamSpec, save_oilsam2
from oilspill.oilsam2.sam import SamSettings
from oilspill.optical.labels import yolo_text
from oilspill.optical.models import PhotoModel, PhotoSpec, build_photo_network, save_photo_model
from oilspill.optical.predict import VIDEO_SUFFIXES
from oilspill.optical.simulator import simulate_photos

from samples import as_dn, as_grey, save_picture, save_tiff

PHOTOS = ["photo.jpg", "photo.png", "photo.tif", "photo.webp", "photo.bmp", "deep.tif"]
VIDEOS = [f"film{suffix}" for suffix in sorted(VIDEO_SUFFIXES - {".webm"})]  # WebM cannot hold our codec
TILES = ["tile.tif", "tile.png", "tile.jpg"]
SET_FILES = ["yolo/images/0.png", "masks/masks/0.png", "coco/labels.json"]
# A command, and the files that it reads. `{file}` is each in turn, and `{folder}` its top folder.
READS = {
    "optical lic {file}": PHOTOS,
    "optical lic photo.png --mask {file}": ["masks/masks/0.png"],
    "optical indices {file} --bands blue=3,red=1 --scale 0.0001": ["deep.tif"],
    "optical synth {folder} --side 64": SET_FILES,
    "optical synth yolo --side 64 --seas {folder}": ["seas/sea.jpg"],
    "optical train {folder} --recipe recipe.yaml": SET_FILES,
    "optical train yolo --recipe {file}": ["recipe.yaml"],
    "optical predict {file} --model photos.safetensors": [*PHOTOS, *VIDEOS],
    "optical predict photo.png --model {file}": ["photos.safetensors"],
    "audit train test": [f"{part}/{tile}" for part in ("train", "test") for tile in TILES],
    "segment {file} --model sam.safetensors": [f"test/{tile}" for tile in TILES],
    "segment test --model {file}": ["sam.safetensors"],
    "segment test --model sam.safetensors --memory {file}": ["bank"],
}


def write_photo_sets(folder):
    coco = {"categories": [{"id": 1, "name": "oil"}], "images": [], "annotations": []}
    for number, photo in enumerate(simulate_photos(9, 64).samples):
        for form in ("yolo", "masks", "coco"):
            save_picture(folder / form / f"images/{number}.png", photo.pixels)
        save_picture(folder / f"masks/masks/{number}.png", 255 * photo.labels.clip(0, 1))
        (folder / "yolo/labels").mkdir(exist_ok=True)
        (folder / f"yolo/labels/{number}.txt").write_text(yolo_text(photo))
        coco["images"].append({"id": number, "file_name": f"{number}.png", "height": 48, "width": 64})
        coco["annotations"].append(
            {"image_id": number, "category_id": 1, "segmentation": [[0, 0, 20, 0, 20, 20]]}
        )
    (folder / "coco/labels.json").write_text(json.dumps(coco))


@pytest.fixture(scope="module")
def whole_files(tmp_path_factory):
    folder, rng, tile = tmp_path_factory.mktemp("whole"), np.random.default_rng(0), simulate(1, size=64)
    write_photo_sets(folder)
    frames = rng.integers(256, size=(30, 48, 64, 3), dtype=np.uint8)
    for name in [*PHOTOS[:-1], "seas/sea.jpg"]:
        save_picture(folder / name, frames[0])
    save_tiff(folder / "deep.tif", 257 * frames[0].transpose(2, 0, 1).astype(np.uint16))
    for name in VIDEOS:
        film = cv2.VideoWriter(str(folder / name), cv2.VideoWriter.fourcc(*"mp4v"), 10, (64, 48))
        for frame in frames:
            film.write(frame)
        film.release()
    for part in ("train", "test"):
        save_tiff(folder / part / TILES[0], as_dn(tile))
        for name in TILES[1:]:
            save_picture(folder / part / name, as_grey(tile))
    (folder / "recipe.yaml").write_text(
        "{side: 64, network: {architecture: colour, encoder: null, pretrained: null}, schedule: {steps: 4}}"
    )
    spec = PhotoSpec(network={"architecture": "colour"}, side=64)
    save_photo_model(PhotoModel(spec, build_photo_network(spec)), folder / "photos.safetensors")
    save_oilsam2(OilSam2(SamSpec(sam=SamSettings(weights=None, size=64))), folder / "sam.safetensors")
    save_memory(Memory(MemorySettings()), folder / "bank", "")
    return folder


@pytest.mark.parametrize("kept", [0, 0.6])
@pytest.mark.parametrize(("command", "file"), [(c, file) for c, files in READS.items() for file in files])
def test_a_cut_off_or_empty_file_is_named_in_one_line(whole_files, capfd, command, file, kept):
    shutil.copytree(whole_files, ".", dirs_exist_ok=True)
    content = Path(file).read_bytes()
    Path(file).write_bytes(content[: int(kept * len(content))])
    out = "pairs.csv" if command.startswith("audit") else "out"
    result = CliRunner().invoke(app, f"{command} --out {out}".format(file=file, folder=Path(file).parts[0]))

    assert isinstance(result.exception, OilspillError) and file in str(result.exception)
    assert capfd.readouterr().err == "", "a decoder has added lines of its own"
    assert [path.name for path in Path().glob(f"{out}/*")] in ([], ["cover.csv"]) and not Path(out).is_file()


@pytest.mark.parametrize("name", ["data.yaml", "classes.txt", "groups.csv"])
def test_an_empty_file_that_describes_a_set_is_named(whole_files, name):
    Path(shutil.copytree(whole_files / "yolo", "yolo"), name).touch()
    error = CliRunner().invoke(app, "optical synth yolo --side 64 --out out").exception
    assert isinstance(error, OilspillError) and name in str(error)


OPTICAL = [f"optical {name}" for name in ("", "lic", "indices", "synth", "train", "predict")]


@pytest.mark.parametrize("command", [*OPTICAL, "audit", "segment"])
def test_help_has_an_example(command):
    assert f"Example: oilspill {command}" in CliRunner().invoke(app, f"{command} --help").stdout
