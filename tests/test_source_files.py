"""What the source commands make of cut-off and empty files, of specks, and of all that `detect` writes."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
import xarray as xr
from shapely.geometry import mapping

from oilspill.core.files import OilspillError
from oilspill.source import commands
from oilspill.source.ground import placed
from oilspill.source.inputs import read_slicks

from project import ROOT

MODEL, TRAIL = ROOT / "tests/stored/v1/source.skops", shapely.box(0, 0, 3, 0.3)
WEATHER = {"depth": 0, "current": (0.2, 90), "wind": (6, 270), "particles": 50}
RUNS = {
    "features": lambda path: commands.features([path], Path("out.csv")),
    "fit": lambda path: commands.fit([path], Path("out.skops")),
    "predict": lambda path: commands.predict([path], MODEL, Path("out.csv")),
    "backtrack": lambda path: commands.backtrack([path], Path("out"), time="2024-05-01", **WEATHER),
}


def save(name, shapes=(TRAIL,) * 9):
    outlines = [placed(shape, 3, 56 + number / 10) for number, shape in enumerate(shapes)]
    frame = gpd.GeoDataFrame(
        {"note": [f"slick {n}" for n in range(len(shapes))]}, geometry=outlines, crs=4326
    )
    frame.to_file(name, driver="KML" if name.endswith("kml") else None)
    return Path(name)


def spoil(path, share):
    path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    return path


def assert_refused(run, name):
    with pytest.raises(OilspillError, match=name) as caught:
        run()
    assert "\n" not in str(caught.value) and not list(Path().glob("out*"))


@pytest.mark.parametrize("share", [0, 0.5, 0.9])
@pytest.mark.parametrize("suffix", ["geojson", "gpkg", "kml", "shp", "shx", "dbf", "prj", "zip", "xlsx"])
def test_a_spoilt_file_of_slicks_is_named(suffix, share):
    if suffix == "xlsx":
        pd.DataFrame({"area_km2": [1], "perimeter_km": [9]}).to_excel(path := Path("slicks.xlsx"))
    else:
        path = save(f"slicks.{suffix if suffix in ('geojson', 'gpkg', 'kml') else 'shp'}")
    if suffix == "zip":
        path = Path(shutil.make_archive("slicks", "zip", ".", "slicks.shp"))
    spoil(path.with_suffix(f".{suffix}"), share)
    for run in RUNS.values():
        assert_refused(lambda run=run: run(path), r"slicks\.")


@pytest.mark.parametrize("text", ["", "area_km2,perim", "area_km2,perimeter_km\n1.5,12\n2.5"])
def test_a_spoilt_table_is_named(text):
    Path("slicks.csv").write_text(text)
    for run in RUNS.values():
        assert_refused(lambda run=run: run(Path("slicks.csv")), r"slicks\.csv")


@pytest.mark.parametrize("share", [0, 0.5, 0.9])
def test_a_spoilt_model_forcing_or_ensemble_is_named(share):
    slicks, out = [save("slicks.gpkg")], Path("out")
    model = spoil(Path(shutil.copy(MODEL, "model.skops")), share)
    assert_refused(lambda: commands.predict(slicks, model, Path("out.csv")), r"model\.skops")
    speeds = {name: (("lat", "lon"), np.full((40, 40), 0.2), {"units": "m s-1"}) for name in ("uo", "vo")}
    xr.Dataset(speeds, {"lat": 40 + np.arange(40.0), "lon": np.arange(40.0)}).to_netcdf("sea.nc")
    Path("ensemble.yaml").write_text("windage: [0.02, 0.04]")
    for name, options in {
        "sea.nc": {"forcing": [Path("sea.nc")], "current": None},
        "ensemble.yaml": {"ensemble": Path("ensemble.yaml")},
    }.items():
        spoil(Path(name), share)
        given = WEATHER | options
        assert_refused(lambda given=given: commands.backtrack(slicks, out, time="2024-05-01", **given), name)


def test_a_speck_is_left_out_unless_all_are_specks(capsys):
    speck = shapely.box(0, 0, 5e-4, 5e-4)
    commands.features([save("slicks.gpkg", [TRAIL, speck, TRAIL.buffer(1)])], Path("table.csv"))
    table = pd.read_csv("table.csv")
    assert list(table.note) == ["slick 0", "slick 2"] and np.isclose(table.area_km2[0], TRAIL.area)
    assert table.lat[1] > 56.19 and "under a square metre. The first is feature 2" in capsys.readouterr().err
    with pytest.raises(OilspillError, match="coordinate system right"):
        read_slicks([save("specks.gpkg", [speck, speck])])


def detected(scene, time, coasts):
    measures = {"area_km2": 0.9, "confidence": 0.9, "time": time, "length_km": 3.0, "contrast_db": -4.125}
    features = [
        {
            "type": "Feature",
            "id": n,
            "properties": measures | {"coast_km": coast},
            "geometry": mapping(placed(TRAIL, n, 56)),
        }
        for n, coast in enumerate(coasts, 1)
    ]
    about = {"format_version": 1, "input": f"{scene}.tif"}
    Path("found", scene).mkdir(parents=True)
    collection = {"type": "FeatureCollection", "oilspill": about, "features": features}
    Path("found", scene, "slicks.geojson").write_text(json.dumps(collection))


def test_the_times_and_measures_of_detect_reach_every_table():
    detected("a", "2024-05-01T23:59:58.5Z", [None, 12.5])
    detected("b", "2024-05-03T06:30:00+00:00", [None])
    detected("c_20240505T063000", None, [3.25])
    commands.features([Path("found")], Path("features.csv"))
    commands.predict([Path("found")], MODEL, Path("answers.csv"))
    for path in ("found", "features.csv"):
        commands.backtrack([Path(path)], Path("seabed"), **WEATHER)
        days = pd.read_csv("seabed/origins.csv").utc_day
        assert list(days) == ["2024-05-01", "2024-05-01", "2024-05-03", "2024-05-05"]
    for name in ("features.csv", "answers.csv", "seabed/origins.csv"):
        table = pd.read_csv(name, keep_default_na=False)
        assert list(table.coast_km) == ["", "12.5", "", "3.25"] and set(table.contrast_db) == {-4.125}
        assert set(table.length_km) == {3} and table.time[3] == ""


def test_a_slick_from_detect_with_no_time_asks_for_one():
    detected("plain", None, [None])
    assert_refused(
        lambda: commands.backtrack([Path("found")], Path("out"), **WEATHER), "has no dates.*--time"
    )
    detected("timed", "2024-05-01T06:30:00Z", [None])
    assert_refused(lambda: commands.backtrack([Path("found")], Path("out"), **WEATHER), "plain.*has no time")


def test_a_model_and_constant_forcing_load_neither_torch_nor_xarray():
    probe = f"""
import sys, pathlib, oilspill.source.origins, oilspill.source.model_files as files
files.load_model(pathlib.Path({str(MODEL)!r}))
print(*sys.modules)
"""
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "skops" in loaded and not loaded & {"torch", "xarray", "sklearn.externals.array_api_compat.torch"}
