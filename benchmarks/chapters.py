"""Time the commands that commands.py leaves out, from start to exit, on a small and a ten-times input.

`data get` is not timed, since it measures the connection, and `reproduce` is the pipeline of fresh_make.py.
`segment` fetches SAM2 the first time. Networks are trained from random weights.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import geopandas as gpd
import numpy as np
import pandas as pd
import rasterio
from affine import Affine

from oilspill.optical.photos import resize, write_picture
from oilspill.optical.sets import save_photos, split_photos
from oilspill.optical.simulator import simulate_photo, simulate_photos
from oilspill.source.ground import Ground
from oilspill.source.simulator import simulate_slicks

from timing import OILSPILL, run_measured, write_results

Cases = dict[str, str]  # a label and a command. Each may use what those before it wrote.


def radar(folder: Path, scale: int) -> Cases:
    tiles, searched = 10 * scale, 200 * scale
    scenes = np.random.default_rng(0).integers(256, size=(searched, 256, 384), dtype=np.uint8)
    for name, pictures in (("train", scenes[..., :256]), ("test", scenes[::4, :, 128:])):
        (folder / name).mkdir()
        for number, pixels in enumerate(pictures):
            cv2.imwrite(str(folder / name / f"{number}.png"), pixels)
    (folder / "radar.yaml").write_text("network: {pretrained: null}\nschedule: {steps: 4, rounds: 1}")
    return {
        f"data simulate, {tiles} tiles": f"data simulate tiles --tiles {tiles} --size 512",
        f"data add, {tiles} tiles": "data add mine tiles",
        f"train, {tiles} tiles, 4 steps": "train tiles --out detector --recipe radar.yaml",
        f"audit, {searched * 5 // 4} tiles": "audit train test --out pairs.csv",
        f"segment, {tiles} tiles": "segment tiles/images --out segmented",
    }


def optical(folder: Path, scale: int) -> Cases:
    count, side = 20 * scale, round(1000 * scale**0.5)
    photos = simulate_photos(count)
    save_photos(photos, split_photos(photos), folder / "photos")
    write_picture(folder / "photo.jpg", resize(simulate_photo(1, 640).pixels, (side, side)))
    place = {"crs": "EPSG:32631", "transform": Affine(30, 0, 480_000, 0, -30, 6_250_000), "tiled": True}
    with rasterio.open(folder / "bands.tif", "w", "GTiff", side, side, 6, dtype="float32", **place) as file:
        file.write(0.1 * np.random.default_rng(0).random((6, side, side), np.float32))
        file.descriptions = ("blue", "green", "red", "nir", "swir1", "swir2")
    (folder / "photos.yaml").write_text("network: {pretrained: null}\nschedule: {steps: 4, rounds: 1}")
    return {
        f"optical lic, {scale} Mpx": "optical lic photo.jpg --out lic",
        f"optical indices, {scale} Mpx": "optical indices bands.tif --out indices",
        f"optical synth, {count} photos": "optical synth photos --out more --side 256",
        f"optical train, {count} photos, 4 steps": "optical train photos --out yolo --recipe photos.yaml",
        f"optical predict, {count} photos": "optical predict photos --model yolo --out found",
    }


def source(folder: Path, scale: int) -> Cases:
    labelled, many, traced = 200 * scale, 2000 * scale, 20 * scale
    slicks = simulate_slicks(labelled)
    outlines = Ground(slicks["shape"].to_numpy(), slicks[["lon", "lat"]].to_numpy()).lonlat()
    days = pd.date_range("2024-01-01", periods=len(slicks)).astype(str)
    table = gpd.GeoDataFrame({"label": slicks.seep, "scene": slicks.scene, "date": days}, geometry=outlines)
    for name, count in (("labelled", labelled), ("many", many), ("traced", traced)):
        table.iloc[np.arange(count) % len(table)].set_crs(4326).to_file(folder / f"{name}.gpkg", index=False)
    weather = "--depth 500 --current 0.2 90 --wind 6 270"
    return {
        f"source features, {many} slicks": "source features many.gpkg --out features.csv",
        f"source fit, {labelled} slicks": "source fit labelled.gpkg --out model.skops",
        f"source predict, {many} slicks": "source predict many.gpkg --model model.skops --out answers.csv",
        f"source backtrack, {traced} slicks": f"source backtrack traced.gpkg {weather} --out seabed",
    }


def main() -> None:
    results = {}
    for chapter in (radar, optical, source):
        with TemporaryDirectory() as small, TemporaryDirectory() as large:
            folders = Path(small), Path(large)
            cases = [chapter(folder, scale).items() for folder, scale in zip(folders, (1, 10), strict=True)]
            for pair in zip(*cases, strict=True):
                for folder, (label, command) in zip(folders, pair, strict=True):
                    results[label] = run_measured([OILSPILL, *command.split()], folder)[0]
                    print(label, results[label], flush=True)
    write_results("chapters", results)


if __name__ == "__main__":
    main()
