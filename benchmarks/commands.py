"""Time each command from process start to exit, with its peak memory. Run it on an idle machine."""

import os
import statistics
import subprocess
import sys
import time
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rasterio.windows import Window

from oilspill.core.raster_files import create_geotiff
from oilspill.core.rasters import Grid
from oilspill.core.simulator import simulate

from timing import ROOT, write_results

OILSPILL = Path(sys.executable).with_name("oilspill")


def measure(arguments: list[object], repeats: int) -> dict[str, float]:
    seconds, peak = [], 0
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen([OILSPILL, *map(str, arguments)], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"oilspill {arguments[0]} failed")
        seconds.append(time.perf_counter() - start)
        peak = max(peak, usage.ru_maxrss)
    return {"median_seconds": round(statistics.median(seconds), 2), "peak_mib": peak // 1024, "runs": repeats}


def write_scene(path: Path, height: int, width: int) -> Path:
    """A 10 m scene of raw numbers, paved with simulated tiles."""
    tiles = [simulate(seed, size=512).raster for seed in range(23)]
    numbers = [(500 * np.sqrt(tile.pixels)).astype(np.uint16) for tile in tiles]
    place = tiles[0].grid
    grid = Grid.placed((height, width), place.transform @ place.transform.scale(0.5), place.crs)
    with create_geotiff(path, grid, np.uint16) as scene:
        for count, (top, left) in enumerate(product(range(0, height, 512), range(0, width, 512))):
            pixels = numbers[count % len(numbers)][: height - top, : width - left]
            scene.write(pixels, 1, window=Window(left, top, *pixels.shape[::-1]))
    return path


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for count in (10, 100):
            measure(["data", "simulate", folder / f"{count}", "--tiles", count, "--size", 512], 1)
        tiles = sorted(folder.glob("100/images/*"))
        tenth = write_scene(folder / "tenth.tif", 5_276, 8_155)
        whole = write_scene(folder / "whole.tif", 16_685, 25_788)
        cases = {
            "--help": (["--help"], 15),
            "data list": (["data", "list"], 3),
            "detect, 1 tile": (["detect", ROOT / "examples/simulated.tif", "--out", folder / "a"], 3),
            "detect, 100 tiles": (["detect", *tiles, "--out", folder / "b"], 1),
            "detect, 43 Mpx": (["detect", tenth, "--out", folder / "c"], 1),
            "detect, 430 Mpx": (["detect", whole, "--out", folder / "d"], 1),
            "evaluate, 10 tiles": (["evaluate", folder / "10"], 1),
            "evaluate, 100 tiles": (["evaluate", folder / "100"], 1),
            "train, 10 tiles, 20 steps": (["train", folder / "10", "--out", folder / "e", "--steps", 20], 1),
            "synth, 10 tiles": (["synth", folder / "10", "--out", folder / "f"], 1),
            "synth, 100 tiles": (["synth", folder / "100", "--out", folder / "g"], 1),
        }
        results = {}
        for label, (arguments, repeats) in cases.items():
            results[label] = measure(arguments, repeats)
            print(label, results[label], flush=True)
    write_results("commands", results)


if __name__ == "__main__":
    main()
