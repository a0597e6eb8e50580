"""DVC and papermill for real, on the tiny profile, in a temporary copy of the project."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from oilspill.core.records import read_record

from checkouts import copy_project, edit, run, serve_everything_from, shrink, stages_run
from project import ROOT
from samples import make_ns_os, write_card

pytestmark = pytest.mark.pipeline


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A fresh copy after one bare `dvc repro`, which runs every lesson's assertions too."""
    folder = copy_project(tmp_path_factory.mktemp("project"))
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
    edit(
        project / "profiles/tiny.yaml",
        lambda profile: profile["scenes"]["recipe"].update(learning_rte=1),
    )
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


def test_rebuilding_real_downloads_its_data_and_leaves_other_profiles_alone(project, origin):
    write_card("ns-os", make_ns_os(origin.folder, days=8), root=project, layout="ns-os", origin=origin.url)
    serve_everything_from(project, origin)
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
