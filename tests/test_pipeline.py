"""DVC and papermill for real, on the tiny profile, in a temporary copy of the project."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from oilspill.core.records import read_record

from project import ROOT
from samples import make_m4d, make_ns_os, write_card

pytestmark = pytest.mark.pipeline
COPIED = ["nbs", "oilspill", "profiles", "examples", "data/catalogue", "reports/real"]
ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def run(folder, command, check=True):
    result = subprocess.run(
        command.split(),
        cwd=folder,
        env=os.environ | ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert (result.returncode == 0) == check, result.stdout.decode()[-4000:]
    return result.stdout.decode()


def stages_run(output):
    return {line.split("'")[1] for line in output.splitlines() if line.startswith("Running stage")}


def edit(path, change):
    content = yaml.safe_load(path.read_text())
    change(content)
    path.write_text(yaml.safe_dump(content))


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A fresh copy after one bare `dvc repro`, which runs every lesson's assertions too."""
    folder = tmp_path_factory.mktemp("project")
    for name in COPIED:
        shutil.copytree(
            ROOT / name, folder / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in (
        "dvc.yaml",
        "data.dvc",
        "settings.ini",
        ".gitignore",
        ".dvcignore",
        ".dvc/config",
        "logs/.gitignore",
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "params.yaml").write_text("profile: tiny\n")
    run(folder, "git init -q")
    run(folder, "dvc repro")
    return folder


@pytest.fixture
def project(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "project", symlinks=True)


def test_the_pipeline_runs_every_notebook_and_ends_in_a_report(finished):
    ran = " ".join(
        stage["cmd"] for stage in yaml.safe_load((finished / "dvc.lock").read_text())["stages"].values()
    )
    notebooks = [path.relative_to(finished).as_posix() for path in finished.glob("nbs/**/*.ipynb")]
    logged = {log.name.partition("-")[2] for log in finished.glob("logs/*.ipynb")}
    unrun = [name for name in notebooks if name not in ran and Path(name).name not in logged]
    assert unrun == ["nbs/5_scenes/91_ship.ipynb"]
    assert len(list(finished.glob("reports/tiny/gallery/morp_synth/figure-*.png"))) == 3
    page = (finished / "reports/tiny/report.html").read_text()
    assert (
        "SIMULATED data" in page
        and "SNAP rule" in page
        and "Gains from MORP" in page
        and "Not run" not in page
    )
    assert (finished / "data.dvc").read_text() == (ROOT / "data.dvc").read_text(), "run `dvc commit data.dvc`"


def test_a_second_run_does_nothing(project):
    assert stages_run(run(project, "dvc repro")) == set()


def test_a_setting_reruns_only_its_chapter_and_only_the_arm_that_uses_it(project):
    records = project / "reports/tiny/core/records/thresholds"
    before = snapshot(records)
    edit(project / "profiles/tiny.yaml", lambda profile: profile["core"]["search"].update(shift_db=[3]))
    assert stages_run(run(project, "dvc repro")) == {"thresholds@tiny", "report@tiny"}
    assert [path.name for path, now in snapshot(records).items() if now != before[path]] == [
        "tuned-rule-seed0.json"
    ]


def test_a_misspelt_setting_stops_the_run_and_loses_nothing(project):
    before = snapshot(project / "reports") | snapshot(project / "artifacts")
    edit(project / "profiles/tiny.yaml", lambda profile: profile["scenes"]["recipe"].update(learning_rte=1))
    assert "recipe.learning_rte: unknown setting" in run(project, "dvc repro", check=False)
    assert snapshot(project / "reports") | snapshot(project / "artifacts") == before


def test_metrics_and_plots_show(project):
    metrics = json.loads(run(project, "dvc metrics show --json"))[""]["data"]["reports/tiny/metrics.json"][
        "data"
    ]
    assert 0 < metrics["detector"]["SNAP rule"]["oil_f1"] < 1
    run(project, "dvc plots show")
    assert '"validation"' in (project / "dvc_plots/index.html").read_text()


def test_push_and_pull_with_a_local_remote(project, tmp_path):
    before = snapshot(project / "artifacts/tiny")
    run(project, f"dvc remote add --local -d disk {tmp_path / 'remote'}")
    run(project, "dvc push")
    shutil.rmtree(project / "artifacts")
    shutil.rmtree(project / ".dvc/cache")
    run(project, "dvc pull")
    assert before and snapshot(project / "artifacts/tiny") == before


def shrink(project, profile):
    """Keep a profile's data and settings, at a size that takes seconds."""

    def change(content):
        content["core"]["search"] = {"pixel_size": [40], "shift_db": [2], "min_area_km2": [0.1]}
        content["scenes"]["seeds"] = [0]
        recipe = content["scenes"]["recipe"]
        recipe["network"] = {"width": 8, "pretrained": None}
        recipe["crops"].update(size=64, batch=2)
        recipe["schedule"].update(steps=2, rounds=1)
        morp, tiny = (
            content["morp_synth"],
            yaml.safe_load((ROOT / "profiles/tiny.yaml").read_text())["morp_synth"],
        )
        study = morp["study"]
        study["networks"] = [{"architecture": name, "width": 4} for name in ("deeplabv3+", "swin-unet")]
        study["patches"].update(size=32, batch=2)
        study["gan"].update(tiny["study"]["gan"])
        study["require_realism"] = False
        for tuning in (study["pretraining"], study["fine_tuning"]):
            tuning["schedule"].update(steps=3, rounds=1)
        morp["transfer_seeds"] = [0]
        for part in (morp["regimes"], morp["swin"], morp["five_classes"]):
            grids = [grid | {"regimes": ["m100"], "weights": [150]} for grid in part.get("grids", [])[:1]]
            part.update(seeds=[0], grids=grids, ce_dice=part.get("ce_dice", [])[:1])
        if profile == "paper":
            content["source"] = yaml.safe_load((ROOT / "profiles/tiny.yaml").read_text())["source"]

    edit(project / f"profiles/{profile}.yaml", change)


def withhold_outlines(project, origin):
    for name in ("noaa-slicks", "st-lawrence"):
        edit(project / f"data/catalogue/{name}.yaml", lambda card: card.update(origin=origin.url))


def test_rebuilding_real_downloads_its_data_and_leaves_other_profiles_alone(project, origin):
    write_card("ns-os", make_ns_os(origin.folder, days=8), root=project, layout="ns-os", origin=origin.url)
    edit(project / "data/catalogue/sos.yaml", lambda card: card.update(origin=f"{origin.url}absent.zip"))
    withhold_outlines(project, origin)
    shrink(project, "real")
    before = snapshot(project / "reports/tiny") | snapshot(project / "artifacts/tiny")
    assert stages_run(run(project, "oilspill reproduce real")) == {
        "thresholds@real",
        "detector@real",
        "report@real",
    }
    record = read_record(project / "reports/real/scenes/records/detector/network-seed0.json")
    assert record.profile == "real" and record.outcome.history[-1]["step"] == 2
    assert snapshot(project / "reports/tiny") | snapshot(project / "artifacts/tiny") == before
    assert "@tiny" not in run(project, "dvc status report"), "back on tiny, its report is current"


def test_rebuilding_names_and_skips_what_it_cannot_get(project, origin):
    edit(project / "data/catalogue/ns-os.yaml", lambda card: card.update(origin=origin.url))
    edit(project / "data/catalogue/sos.yaml", lambda card: card.update(origin=f"{origin.url}absent.zip"))
    withhold_outlines(project, origin)
    before = snapshot(project / "reports/real/scenes/records")
    output = run(project, "oilspill reproduce real")
    assert "ns-os: the download" in output and "Skipped detector: needs ns-os" in output
    assert "Skipped source_learning: needs cantarell" in output
    assert (
        stages_run(output) == {"report@real"} and snapshot(project / "reports/real/scenes/records") == before
    )


def test_the_paper_profile_runs_on_a_copy_of_m4d_and_a_target_set(project):
    make_m4d(project / "data/m4d")
    run(project, "oilspill data simulate coast --tiles 8 --size 64 --domain rough")
    run(project, "oilspill data add my-coast coast")
    shrink(project, "paper")
    assert "Skipped" not in run(project, "oilspill reproduce paper")
    page = (project / "reports/paper/report.html").read_text()
    assert "Real data (m4d)" in page and "(my-coast)" in page and "Not run" not in page
