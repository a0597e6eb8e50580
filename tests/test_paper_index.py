"""docs/papers.md lists every numbered item of the papers, and all that it points to exists."""

import re

import pytest

from project import ROOT, code_of

NUMBERED = {
    "MORP-Synth": {"Table": 10, "Figure": 10, "Equation": 15, "Algorithm": 3},
    "LIC + YOLO": {"Table": 8, "Figure": 8, "Equation": 24},
    "OilSAM2": {"Table": 3, "Figure": 2, "Equation": 11},
    "Seep or spill": {"Table": 9, "Figure": 15, "Box": 2},
}
PARTS = dict(part.split("\n", 1) for part in (ROOT / "docs/papers.md").read_text().split("\n## ")[1:])


def rows_of(paper):
    lines = [line for line in PARTS[paper].splitlines() if line.startswith("|")][2:]
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]


def faults_of(item, subject, where, tests, note):
    if not where:
        return [] if note.startswith(("**Missing:**", "Left out:")) else ["no notebook, and no reason"]
    notebook = ROOT / "docs" / re.search(r"\]\((.*?)\)", where)[1]
    if not notebook.is_file():
        return [f"no {notebook.name}"]
    code, faults = code_of(notebook), []
    for name in re.findall(r"`(\w+)`", where):
        faults += (
            [] if re.search(rf"^(def|class) {name}\b", code, re.M) else [f"no {name} in {notebook.name}"]
        )
    for test in tests.split(", "):
        file, _, name = test.strip("`").partition("::")
        if test == "the lesson":
            found = re.search(r"^\s*assert ", code, re.M) and not notebook.name.startswith("9")
        else:
            found = (path := ROOT / "tests" / file).is_file() and f"\ndef {name}(" in path.read_text()
        faults += [] if found else [f"no test {test}"]
    files = re.findall(r"`([\w-]+\.(?:csv|pdf))`", note)
    return faults + [f"no {file}" for file in files if not any(ROOT.glob(f"reports/real/**/figures/{file}"))]


@pytest.mark.parametrize("paper", NUMBERED)
def test_every_item_is_listed_once(paper):
    listed = []
    for item, *_ in rows_of(paper):
        kind, first, last = re.fullmatch(r"(\w+?)s? (\d+)(?: to (\d+))?", item).groups()
        listed += [(kind, number) for number in range(int(first), int(last or first) + 1)]
    assert listed == [(kind, n + 1) for kind, count in NUMBERED[paper].items() for n in range(count)]


@pytest.mark.parametrize("paper", NUMBERED)
def test_what_the_index_points_to_exists(paper):
    assert not {row[0]: faults for row in rows_of(paper) if (faults := faults_of(*row))}


def test_a_broken_row_is_noticed():
    where = "[a](../nbs/0_core/06_metrics.ipynb) `absent`"
    assert len(faults_of("Table 1", "", where, "`test_metrics.py::test_absent`", "`absent.pdf`")) == 3
    assert faults_of("Table 1", "", "[a](../nbs/absent.ipynb)", "the lesson", "")
    assert faults_of("Table 1", "", "", "", "")
