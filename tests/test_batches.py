"""Reruns, and a real Dask scheduler with workers that die."""

import json
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
from distributed import Client

from oilspill.core.files import OilspillError
from oilspill.core.simulator import simulate
from oilspill.scenes.detect import InputsFailed, detect

from project import ROOT
from samples import as_dn, save_tiff

DN = as_dn(simulate(10, size=512))


def reused(*arguments, **options):
    return [found.reused for found in detect(*arguments, **options)]


def test_a_rerun_redoes_only_what_changed():
    paths = [save_tiff(f"{name}.tif", DN[:200]) for name in "abc"]
    assert reused(paths, "out") == [False] * 3
    written = Path("out/a/mask.tif").stat().st_mtime_ns
    save_tiff("b.tif", DN[200:400])
    Path("out/c/mask.tif").unlink()
    assert reused(paths, "out") == [True, False, False]
    assert Path("out/a/mask.tif").stat().st_mtime_ns == written
    assert reused(paths[0], "out", land="none") == [False]


def test_one_stem_in_two_runs_keeps_both_results():
    first, second = (save_tiff(f"{name}/vv.tif", DN[:64, :64]) for name in "ab")
    folders = [detect(path, "out")[0].folder.name for path in (first, second, first)]
    assert folders == ["vv", "vv-2", "vv"]


def test_a_version_1_result_is_listed_beside_new_ones_and_replaced_by_its_own_input():
    shutil.copytree(ROOT / "tests/stored/v1/input", "out/input")
    detect(save_tiff("other.tif", DN[:64, :64]), "out")
    assert "1 slick(s) in 2 image(s)" in Path("out/map.html").read_text(encoding="utf-8")
    assert detect(save_tiff("input.tif", DN[:64, :64]), "out")[0].folder.name == "input"


def test_a_local_batch_listens_on_this_machine_alone(monkeypatch):
    hosts = set()

    def note_listeners(*_, **__):
        hosts.update(one.laddr.ip for one in psutil.Process().net_connections() if one.status == "LISTEN")

    monkeypatch.setattr("oilspill.scenes.detect.search", note_listeners)
    with pytest.raises(InputsFailed):
        detect([save_tiff(f"{name}.tif", DN[:64, :64]) for name in "ab"], "out")
    assert hosts == {"127.0.0.1"}


def test_an_absurd_raster_is_refused_from_its_header():
    Path("huge.vrt").write_text(
        '<VRTDataset rasterXSize="900000" rasterYSize="9"><VRTRasterBand/></VRTDataset>'
    )
    with pytest.raises(OilspillError, match=r"huge\.vrt: .*past the limit"):
        detect("huge.vrt", "out")


def wait_for(condition):
    deadline = time.monotonic() + 300
    while not (answer := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return answer


@pytest.fixture
def cluster():
    """The address of a scheduler on this machine, and its two workers by name."""

    def start(*arguments):
        command = [Path(sys.executable).with_name("dask"), *arguments, "--host=127.0.0.1", "--no-dashboard"]
        return subprocess.Popen([*command, "--dashboard-address=127.0.0.1:0", "--scheduler-file=at.json"])

    scheduler = start("scheduler", "--port=0")
    workers = {name: start("worker", "--no-nanny", "--nthreads=1", f"--name={name}") for name in "ab"}
    try:
        text = wait_for(lambda: Path("at.json").exists() and Path("at.json").read_text())
        yield json.loads(text)["address"], workers
    finally:
        for process in (*workers.values(), scheduler):
            process.kill()
            process.wait()


def test_a_batch_survives_a_killed_worker_and_a_bad_file(cluster):
    address, workers = cluster
    paths = [save_tiff(f"{number}.tif", np.roll(DN, number, axis=0)) for number in range(5)]
    paths[2].write_bytes(b"not an image")
    with Client(address, set_as_default=False) as client, ThreadPoolExecutor() as pool:
        client.wait_for_workers(2, timeout=300)
        batch = pool.submit(detect, paths, "out", scheduler=address)
        wait_for(lambda: len(list(Path("out").glob(".staging-*/*/coarse.f4"))) == 2)
        assert not list(Path("out").glob("*/slicks.geojson")), "both workers are midway through a scene"
        workers["a"].kill()
        with pytest.raises(InputsFailed) as raised:
            batch.result(timeout=600)
    assert list(raised.value.failures) == [paths[2]]
    assert sorted(path.name for path in Path("out").iterdir()) == [
        "0",
        "1",
        "3",
        "4",
        "map.html",
        "summary.csv",
    ]
    here = detect([found.input for found in raised.value.detections], "local")
    assert [f.area_km2 for f in raised.value.detections] == pytest.approx(
        [f.area_km2 for f in here], rel=0.01
    )
    assert all(found.slicks for found in here)


def test_an_address_that_is_no_scheduler_is_named():
    with pytest.raises(OilspillError, match="nonsense://: no Dask scheduler"):
        detect(save_tiff("a.tif", DN[:64, :64]), "out", scheduler="nonsense://")
    assert not Path("out").exists()
