"""What the benchmarks share."""

import json
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from oilspill.core.files import write_text
from oilspill.core.records import current_commit, describe_hardware

ROOT = Path(__file__).resolve().parent.parent
COMMIT = current_commit()


def median_ms(call: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return round(1000 * statistics.median(times), 2)


def write_results(name: str, results: dict) -> None:
    record = {"commit": COMMIT, "hardware": describe_hardware(), "data": "simulated", "results": results}
    write_text(ROOT / f"benchmarks/results/{name}.json", json.dumps(record, indent=1) + "\n")
    print(json.dumps(results, indent=1))
