"""The notebooks, the exported package and the pipeline's description agree with each other."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from project import NOTEBOOKS, ROOT, cells, code_of, imports_of, modules_needed_by

STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
EXPERIMENTS = [notebook for notebook in NOTEBOOKS if re.match("9[0-8]_", notebook.name)]
LESSONS = [notebook for notebook in NOTEBOOKS if not notebook.name.startswith("9")]


def modules(root):
    return {path.relative_to(root): path.read_text() for path in (root / "oilspill").rglob("*.py")}


def test_the_package_equals_a_fresh_export():
    shutil.copytree(ROOT / "nbs", "nbs")
    shutil.copy(ROOT / "pyproject.toml", ".")
    for step in ("nbdev-clean", "nbdev-export"):
        subprocess.run([Path(sys.executable).with_name(step)], check=True)
    assert modules(Path()) == modules(ROOT), "run `make export`"


def test_imports_point_one_way():
    for file in map(Path.as_posix, modules(ROOT)):
        chapter = file.split("/")[1]
        used = {other.split("/")[1] for other in imports_of(file)}
        assert chapter in ("scenes", "report", "cli.py") or used <= {"core", chapter}, file


def test_every_folder_of_lessons_is_a_stage():
    folders = {ROOT / "nbs" / name for name in STAGES["lessons"]["foreach"].values()}
    assert folders == {lesson.parent for lesson in LESSONS}


@pytest.mark.parametrize("name", sorted(STAGES.keys() - {"lessons"}))
def test_a_stage_depends_on_exactly_the_modules_that_it_imports(name):
    stage = STAGES[name].get("do", STAGES[name])
    named = [f"nbs/{item['notebook']}.ipynb" for item in STAGES[name].get("foreach", {}).values()]
    notebooks = [ROOT / path for path in named or stage["deps"][:1]]
    assert stage["cmd"].startswith("${papermill} " + stage["deps"][0])
    assert {dep for dep in stage["deps"] if dep.startswith("oilspill")} == set().union(
        *map(modules_needed_by, notebooks)
    )
    # papermill only warns about a parameter that the notebook does not have.
    tagged = [cell for cell in cells(notebooks[0]) if "parameters" in cell["metadata"].get("tags", [])]
    declared = {name for cell in tagged for name in re.findall(r"^(\w+) =", "".join(cell["source"]), re.M)}
    assert set(re.findall(r" -p (\w+)", stage["cmd"])) == declared


def test_training_stages_are_marked_for_the_gpu():
    for stage in (stage for stage in STAGES.values() if "meta" in stage):
        assert stage["meta"]["gpu"] == ("oilspill/core/training.py" in stage["deps"])


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_experiments_are_stored_clean_and_the_rest_with_outputs(notebook):
    outputs = [output for cell in cells(notebook) for output in cell.get("outputs", [])]
    assert bool(outputs) != (notebook in EXPERIMENTS), "run `make notebooks`"
    assert notebook not in EXPERIMENTS or "#| export" not in code_of(notebook)
    assert not re.search(r"/tmp/|/home/|/Users/|site-packages|Traceback", str(outputs))


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().split()
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            assert wanted.name == "oilspill" or pins[canonicalize_name(wanted.name)] in wanted.specifier


def test_detection_imports_no_training_library():
    probe = "import sys, oilspill.scenes.detect, oilspill.core.models; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "torch" in loaded and not loaded & {"lightning", "timm", "matplotlib"}
