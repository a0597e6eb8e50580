"""Whole scenes through `oilspill detect`, beside Cerulean's network alone. Run it on an idle machine."""

import json
import math
import os
import sys
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rasterio
from rasterio.control import GroundControlPoint
from rasterio.windows import Window

from oilspill.core.radar import speckle
from oilspill.core.simulator import simulate
from oilspill.scenes.example_product import example_sea, swath_lonlat

from timing import run_measured, write_results

OILSPILL = Path(sys.executable).with_name("oilspill")
SHAPE, BLOCK = (16_685, 25_788), 1024
OPEN_SEA, OFF_NORWAY = (-25.0, 50.0), (3.0, 59.0)


def blocks(look_alikes: bool) -> list[np.ndarray]:
    """Squares of raw numbers. Open sea has a slick in one of 23; the other kind has calm patches all over."""
    rng = np.random.default_rng(0)
    if look_alikes:
        tiles = [simulate(seed, size=BLOCK, oil=seed % 5 == 0).raster.pixels for seed in range(23)]
        tiles = [tile * 0.02 / np.median(tile) for tile in tiles]
    else:
        tiles = [0.02 * speckle((BLOCK, BLOCK), 4.4, rng) for _ in range(23)]
        tiles[7] *= np.where(example_sea((BLOCK, BLOCK))[1], 0.25, 1).astype("f4")
    return [(600 * np.sqrt(tile)).clip(1, 65535).astype(np.uint16) for tile in tiles]


def write_scene(
    path: Path, shape: tuple[int, int], corner: tuple[float, float], tiles: list, **layout
) -> Path:
    """By default as in a product: rows of uint16, not compressed, with ground control points."""
    rows, columns = (axis.ravel() for axis in np.mgrid[0 : shape[0] : 10j, 0 : shape[1] : 21j])
    places = zip(rows, columns, *swath_lonlat(columns, rows, corner, 10), strict=True)
    place = {"crs": "EPSG:4326", "gcps": [GroundControlPoint(*point) for point in places]}
    rng = np.random.default_rng(1)
    with rasterio.open(
        path, "w", "GTiff", *shape[::-1], 1, dtype="uint16", bigtiff="yes", **place, **layout
    ) as file:
        for top in range(0, shape[0], BLOCK):
            band = np.hstack([tiles[n] for n in rng.integers(len(tiles), size=math.ceil(shape[1] / BLOCK))])
            band = band[: shape[0] - top, : shape[1]]
            band[:, :150] = band[:, -150:] = 0
            file.write(band, 1, window=Window(0, top, *band.shape[::-1]))
    return path


def cerulean() -> float:
    """Seconds in a U-Net on ResNet-34 at 80 m, in fp32, over three grids, with edge tiles cut short."""
    import segmentation_models_pytorch as smp
    import torch

    network = smp.Unet("resnet34", encoder_weights=None, in_channels=1, classes=2).eval()
    network = network.to(memory_format=torch.channels_last)

    def sides(size: int) -> list[int]:
        return [min(512, -(-(size // 8 - start) // 32) * 32) for start in range(0, size // 8, 512)]

    with torch.inference_mode():
        network(torch.randn(1, 1, 512, 512))
        start = time.perf_counter()
        for _, height, width in product(range(3), *map(sides, SHAPE)):
            network(torch.zeros(1, 1, height, width))
    return round(time.perf_counter() - start, 1)


def main() -> None:
    plain, cluttered = blocks(False), blocks(True)
    cases = {
        "open sea": (SHAPE, OPEN_SEA, plain, {}),
        "open sea, tiled and compressed": (
            SHAPE,
            OPEN_SEA,
            plain,
            {"tiled": True, "compress": "zstd", "zstd_level": 1},
        ),
        "look-alikes all over": (SHAPE, OPEN_SEA, cluttered, {}),
        "coast": (SHAPE, OFF_NORWAY, plain, {}),
        "mosaic, ten times as large": ((52_763, 81_549), OPEN_SEA, plain, {}),
    }
    results = {}
    for label, (shape, corner, tiles, layout) in cases.items():
        if sys.argv[1:] and label not in sys.argv[1:]:
            continue
        with TemporaryDirectory() as name:
            scene, out = (
                write_scene(Path(name, "scene.tif"), shape, corner, tiles, **layout),
                Path(name, "out"),
            )
            os.sync()
            results[label] = run_measured([OILSPILL, "detect", scene, "--out", out])[0]
            found = json.loads((out / "scene/slicks.geojson").read_text())
            results[label] |= {
                "slicks": len(found["features"]),
                "searched_km2": found["oilspill"]["searched_km2"],
            }
            print(label, results[label], flush=True)
    if not sys.argv[1:]:
        peer = cerulean()
        for label in list(cases)[:4]:
            results[label]["times_faster"] = round(peer / results[label]["seconds"], 1)
        write_results("scenes", results | {"Cerulean's network alone": {"seconds": peer}})


if __name__ == "__main__":
    main()
