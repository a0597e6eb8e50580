"""What the benchmarks share."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from oilspill.core.files import write_text
from oilspill.core.records import current_commit, describe_hardware

ROOT = Path(__file__).resolve().parent.parent
COMMIT = current_commit()
OILSPILL = Path(sys.executable).with_name("oilspill")
# A child's peak memory starts from its parent's, so a small process stands between the two.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:])
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(code)
"""


def median_ms(call: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times), 2)


def run_measured(command: Sequence[object], folder: Path | None = None) -> tuple[dict[str, float], str]:
    """What a program costs from start to exit, and what it printed."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    result = subprocess.run(launch, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{' '.join(launch[4:])} failed:\n{result.stderr}")
    printed, _, costs = result.stdout.rstrip().rpartition("\n")
    seconds, cpu, peak = map(float, costs.split())
    mib = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return {"seconds": round(seconds, 2), "cpu_seconds": round(cpu, 2), "peak_mib": round(mib)}, printed


def write_results(name: str, results: dict) -> None:
    record = {"commit": COMMIT, "hardware": describe_hardware(), "data": "simulated", "results": results}
    write_text(ROOT / f"benchmarks/results/{name}.json", json.dumps(record, indent=1) + "\n")
    print(json.dumps(results, indent=1))
