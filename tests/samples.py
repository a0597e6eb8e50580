"""Small generated files, in the layouts of the real data sets."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import rasterio
import yaml
from affine import Affine
from PIL import Image

from oilspill.core.catalogue import hash_files, set_checksum
from oilspill.core.classes import colourise
from oilspill.core.files import list_files
from oilspill.core.simulator import simulate

UTM = {"crs": "EPSG:32631", "transform": Affine(20, 0, 480_000, 0, -20, 6_250_000)}


def oilspill(*arguments):
    command = [Path(sys.executable).with_name("oilspill"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def mask_of(detection):
    with rasterio.open(detection.folder / "mask.tif") as file:
        return file.read(1)


def iou(first, second):
    return (first & second).sum() / (first | second).sum()


def as_dn(sample):
    return (500 * np.sqrt(sample.raster.pixels)).round().clip(1, 65535).astype(np.uint16)


def as_grey(sample):
    return (800 * np.sqrt(sample.raster.pixels)).clip(0, 255).astype(np.uint8)


def save_tiff(path, pixels, descriptions=None, **options):
    bands = pixels.reshape(-1, *pixels.shape[-2:])
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(path, "w", "GTiff", *bands.shape[::-1], dtype=bands.dtype, **(UTM | options)) as file:
        file.write(bands)
        if descriptions:
            file.descriptions = descriptions
    return Path(path)


def save_picture(path, pixels, mode=None):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).convert(mode).save(path)
    return Path(path)


def make_ns_os(folder, days=2):
    for seed in range(2 * days):
        sample, name = simulate(seed, size=64), f"2016_09_{1 + seed // 2:02d}_0{seed % 2}5625_{seed:05d}.tif"
        pixels = as_dn(sample)
        pixels[:, :4] = 0
        save_tiff(folder / "images" / name, pixels)
        save_tiff(folder / "labels" / name, (sample.mask == 1).astype(np.uint16))
    return folder


def make_sos(folder):
    for sensor, number in (("palsar", 10001), ("sentinel", 20001)):
        sample = simulate(number, size=64)
        mask = np.where(sample.mask == 1, 255, 0).astype(np.uint8)
        mask[0, :3] = 100, 140, 2  # the grey edges of the real training masks
        for image_folder, mask_folder in (
            (f"train/{sensor}",) * 2,
            (f"test/{sensor}/sat", f"test/{sensor}/gt"),
        ):
            save_picture(folder / image_folder / f"{number}_sat.jpg", as_grey(sample), "RGB")
            save_picture(folder / mask_folder / f"{number}_mask.png", mask, "RGB")
    return folder


def make_m4d(folder, count=4):
    masks = {}
    for part in ("train", "test"):
        for number in range(1, count + 1):
            sample = simulate(number + 100 * len(part), size=96)
            sample.mask[0, :5] = range(5)
            masks[f"{part}/img_{number:04d}"] = mask = sample.mask[:64]
            save_picture(folder / part / "images" / f"img_{number:04d}.jpg", as_grey(sample)[:64], "RGB")
            save_picture(folder / part / "labels" / f"img_{number:04d}.png", colourise(mask))
            save_picture(folder / part / "labels_1D" / f"img_{number:04d}.png", mask)
    return masks


def write_card(name, source, listed=True, root=Path(), **fields):
    hashes = hash_files(source, list_files(source))
    card = {"title": name, "credit": "c", "terms": "t", "where": "Ask us.", "checksum": set_checksum(hashes)}
    path = root / "data" / "catalogue" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(card | fields | ({"files": hashes} if listed else {})))
