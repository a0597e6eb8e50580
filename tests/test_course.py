"""Every exercise has a folded solution, and the lesson runner executes it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from project import NOTEBOOKS, ROOT, cells, code_of

LESSONS = [notebook for notebook in NOTEBOOKS if "#| default_exp" in code_of(notebook)]
SOLUTION = re.compile(r"<details><summary>Solution (\d+)</summary>\n\n(.+)\n\n</details>\s*", re.DOTALL)


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_every_exercise_has_a_solution(notebook):
    prose = ["".join(cell["source"]) if cell["cell_type"] == "markdown" else "" for cell in cells(notebook)]
    at = next((n for n, text in enumerate(prose) if re.search("^## Exercises$", text, re.M)), None)
    if at is None:
        assert notebook not in LESSONS, "a lesson ends with exercises"
        return
    exercises = re.findall(r"^(\d+)\. ", prose[at].split("## Exercises")[1], re.M)
    solutions = [SOLUTION.fullmatch(text) for text in prose[at + 1 : at + 1 + len(exercises)]]
    assert exercises and [solution and solution[1] for solution in solutions] == exercises
    for solution in solutions:
        # The runner would pass over a block that is fenced in any other way.
        blocks = re.findall(r"^```python\n(.*?)^```$", solution[2], re.M | re.DOTALL)
        assert len(blocks) == len(re.findall(r"```\s*i?py", solution[2], re.I))
        for block in blocks:
            ast.parse(block)


def test_no_stored_figure_is_only_its_placeholder():
    outputs = [
        (n, o.get("data", {})) for n in NOTEBOOKS for cell in cells(n) for o in cell.get("outputs", [])
    ]
    figures = [(n, data) for n, data in outputs if "".join(data.get("text/plain", "")).startswith("<Figure")]
    assert figures and not {notebook for notebook, data in figures if len(data) == 1}, "run `make notebooks`"


def test_a_wrong_solution_fails_its_lesson():
    for folder in ("nbs/chapter", "logs"):
        Path(folder).mkdir(parents=True)
    for name, answer in (("01_right", 42), ("02_wrong", 41)):
        lesson = nbformat.read(LESSONS[0], as_version=4)
        code = f"assert answer == {answer}, {name[3:]!r} + ' solution'"
        lesson.cells = [
            nbformat.v4.new_code_cell("answer = 42"),
            nbformat.v4.new_markdown_cell(
                f"<details><summary>Solution 1</summary>\n\n```python\n{code}\n```\n\n</details>"
            ),
        ]
        nbformat.write(lesson, f"nbs/chapter/{name}.ipynb")
    runner = ROOT / "nbs/6_report/91_run_lessons.ipynb"
    command = [sys.executable, "-m", "papermill", runner, "logs/run.ipynb", "-p", "chapter", "chapter"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode and "wrong solution" in result.stderr and "right solution" not in result.stderr
