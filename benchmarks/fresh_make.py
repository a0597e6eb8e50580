"""Time `make` on a fresh clone of the current commit. It needs 7 GB of scratch space."""

import subprocess
import time
from tempfile import TemporaryDirectory

from timing import ROOT, write_results

STEPS = {"installation": ["make", "install"], "demo pipeline": ["make"], "second make": ["make"]}


def main() -> None:
    seconds = {}
    with TemporaryDirectory() as clone:
        subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
        for label, command in STEPS.items():
            start = time.perf_counter()
            subprocess.run(command, cwd=clone, check=True)
            seconds[label] = round(time.perf_counter() - start, 1)
    write_results("fresh_make", {label: {"seconds": value} for label, value in seconds.items()})


if __name__ == "__main__":
    main()
