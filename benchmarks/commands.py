"""Time each command from process start to exit, with its peak memory. Run it on an idle machine."""

import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import ROOT, run_measured, write_results

OILSPILL = Path(sys.executable).with_name("oilspill")


def measure(arguments: list[object], repeats: int) -> dict[str, float]:
    runs = [run_measured([OILSPILL, *arguments])[0] for _ in range(repeats)]
    seconds, peak = statistics.median(run["seconds"] for run in runs), max(run["peak_mib"] for run in runs)
    return {"median_seconds": round(seconds, 2), "peak_mib": peak, "runs": repeats}


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for count in (10, 100):
            measure(["data", "simulate", folder / f"{count}", "--tiles", count, "--size", 512], 1)
        tiles = sorted(folder.glob("100/images/*"))
        cases = {
            "--help": (["--help"], 15),
            "data list": (["data", "list"], 3),
            "detect, 1 tile": (["detect", ROOT / "examples/simulated.tif", "--out", folder / "a"], 1),
            "detect, 10 tiles": (["detect", *tiles[:10], "--out", folder / "c"], 1),
            "detect, 100 tiles": (["detect", *tiles, "--out", folder / "b"], 1),
            "detect, 100 tiles again": (["detect", *tiles, "--out", folder / "b"], 1),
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
