"""Time `make` on a fresh clone of the current commit. It needs 7 GB of scratch space."""

import json
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from oilspill.core.files import write_text
from oilspill.core.records import current_commit, describe_hardware

ROOT = Path(__file__).resolve().parent.parent
STEPS = {"installation": ["make", "install"], "demo pipeline": ["make"], "second make": ["make"]}


def main() -> None:
    seconds, commit = {}, current_commit()
    with TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        for label, command in STEPS.items():
            start = time.perf_counter()
            subprocess.run(command, cwd=clone, check=True)
            seconds[label] = round(time.perf_counter() - start, 1)
    record = {"commit": commit, "hardware": describe_hardware(), "seconds": seconds}
    write_text(ROOT / "benchmarks/results/fresh_make.json", json.dumps(record, indent=1) + "\n")
    print(seconds)


if __name__ == "__main__":
    main()
