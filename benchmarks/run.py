"""Run the benchmarks, or some of them by name, and print their results. Use an idle machine."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PARTS = {
    "commands": "--help, data list, detect, evaluate, train and synth",
    "scenes": "detect on whole scenes",
    "chapters": "the other commands, on a small and a ten-times input",
    "calls": "the main functions, on a small and a ten-times input",
    "morp": "MORP, beside a distance transform",
    "loader": "where a training step's time goes",
    "optical": "LIC beside rlic, and video",
    "oilsam2": "clicks and the audit",
    "source": "the shape features, and the drift beside OpenDrift",
    "fresh_make": "make on a fresh clone, which needs 7 GB",
}


def rows_of(results: dict, case: str = "") -> dict[str, dict]:
    """Nested results as one row of measures for each case."""
    own = {name: value for name, value in results.items() if not isinstance(value, dict)}
    rows = {case: own} if own else {}
    for name, inner in results.items():
        if isinstance(inner, dict):
            rows |= rows_of(inner, f"{case}; {name}" if case else name)
    return rows


def tables_of(results: dict) -> list[str]:
    """A table for each set of cases that have the same measures."""
    groups: dict[tuple, list[list[str]]] = {}
    for case, row in rows_of(results).items():
        groups.setdefault(tuple(row), [["", *row]]).append([case, *map(str, row.values())])
    tables = []
    for rows in groups.values():
        first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = ["  ".join([case.ljust(first), *map(str.rjust, cells, widths)]) for case, *cells in rows]
        tables.append("\n".join(lines))
    return tables


def report(part: str) -> str:
    if not (path := HERE / f"results/{part}.json").exists():
        return f"== {part}: has not been run"
    record = json.loads(path.read_text())
    heading = f"== {part}: {PARTS[part]} ({record['hardware']}; commit {record['commit'][:7]})"
    return "\n\n".join([heading, *tables_of(record["results"])])


def main() -> None:
    listing = "parts:\n" + "\n".join(f"  {name:<12}{about}" for name, about in PARTS.items())
    parser = argparse.ArgumentParser(None, None, __doc__, listing, [], argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("--opendrift", metavar="PYTHON", help="the Python of an environment with OpenDrift")
    parser.add_argument("--show", action="store_true", help="print the stored results, and run nothing")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"no part is named {unknown[0]}; choose from {', '.join(PARTS)}")
    parts, failed = options.parts or list(PARTS), []
    for part in [] if options.show else parts:
        print(f"Running {part}", flush=True)
        peer = [Path(options.opendrift).absolute()] if part == "source" and options.opendrift else []
        if subprocess.run([sys.executable, HERE / f"{part}.py", *peer]).returncode:
            failed.append(part)
    print(*(report(part) for part in parts if part not in failed), sep="\n\n")
    if failed:
        sys.exit(f"failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
