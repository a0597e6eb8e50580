"""Forcing files, drift, and `source backtrack`."""

import json
from contextlib import ExitStack
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
import xarray as xr
from shapely.affinity import rotate
from typer.testing import CliRunner

from oilspill.cli import app
from oilspill.core.files import OilspillError
from oilspill.core.rasters import EARTH
from oilspill.source import commands
from oilspill.source.convergence import covered
from oilspill.source.drift import drift
from oilspill.source.forcing import Extent, Forcing, constant, open_forcing, read_window
from oilspill.source.ground import placed, to_plane

from project import ROOT

NOON, OUT = pd.Timestamp("2024-05-02T12:00Z").timestamp(), Path("out")
CALM = {"depth": 0, "current": (0, 0), "wind": (0, 0), "particles": 200}


def sea(lon=0.0):
    """A current of 0.2 m/s to the east at the surface, which falls to nothing at 400 m."""
    axes = {
        "time": pd.date_range("2024-05-01", periods=3),
        "depth": [0.0, 400],
        "lat": np.arange(58, 62.1, 0.5),
    }
    axes["lon"] = lon + np.arange(-3, 3.1, 0.5)
    east = np.broadcast_to(np.array([0.2, 0])[:, None, None], [len(axis) for axis in axes.values()])
    names = {"a": (east, "eastward_sea_water_velocity"), "b": (0 * east, "northward_sea_water_velocity")}
    variables = {
        k: (tuple(axes), v, {"standard_name": name, "units": "m s-1"}) for k, (v, name) in names.items()
    }
    return xr.Dataset(variables, axes)


def window(dataset, lon=0.0):
    dataset.to_netcdf("sea.nc")
    with ExitStack() as stack:
        pair = open_forcing([Path("sea.nc")], stack)["current"]
        return read_window(*pair, Extent(np.array([lon, 60.0]), 50, NOON - 20000, NOON, 400))


def fan(lon=0.0, **columns):
    """Three slicks that hang from one point, each before its own day's wind."""
    blade, bearings = shapely.Polygon([(0, 0), (-0.2, 5), (0.2, 5)]), np.array([20, 140, 250])
    shapes = [placed(rotate(blade, -bearing, (0, 0)), lon, 60) for bearing in bearings]
    weather = {
        "wind_m_s": 8,
        "wind_from": (bearings + 180) % 360,
        "date": [f"2024-05-0{d}T12:00" for d in "123"],
    }
    gpd.GeoDataFrame(weather | columns, geometry=shapes, crs=4326).to_file("fan.gpkg")
    return [Path("fan.gpkg")]


def in_knots(dataset):
    return dataset.assign(a=(dataset.a * 3600 / 1852).assign_attrs(dataset.a.attrs, units="knots"))


@pytest.mark.parametrize(
    ("change", "lon"),
    [
        (lambda d: d.isel(lat=slice(None, None, -1)).transpose("lon", "lat", "depth", "time"), 0),
        (lambda d: d.assign_coords(lon=d.lon % 360).sortby("lon"), 0),
        (lambda d: d.assign_coords(lon=(d.lon + 180) % 360 - 180).sortby("lon"), 180),
        (lambda d: d.assign_coords(depth=-d.depth).rename(depth="z", time="valid_time"), -92),
        (lambda d: d.assign(a=d.a.where(d.lon < 0.2)), 0),  # a coast in the next cell
        (lambda d: d.isel(time=0), 0),
        (in_knots, 0),
    ],
)
def test_any_layout_of_a_file_gives_the_closed_form(change, lon):
    forcing, start = Forcing(window(change(sea(lon)), lon), constant(0)), np.array([[lon + 0.01, 60]])
    end = drift(start, NOON, -8000, forcing, rise_speed=0.05)
    assert np.allclose(to_plane(end, start), [-0.2 * 8 / 2, 0], atol=1e-3)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda d: d.assign(a=d.a.assign_attrs(units="")), "unit of a is missing"),
        (lambda d: d.rename(lon="x", lat="y"), "needs a grid of longitude and latitude"),
        (lambda d: d.expand_dims(member=2), "lies on member"),
        (lambda d: d.drop_vars("b"), "has no pair"),
        (lambda d: d.isel(time=[0, 1]), "runs from 2024-05-01T00:00:00 to 2024-05-02T00:00:00"),
        (lambda d: d.assign_coords(lon=d.lon + 180), "does not cover"),
        (lambda d: d.assign_coords(lat=d.lat - 20), "does not cover"),
    ],
)
def test_a_file_that_cannot_serve_says_why(change, message):
    with pytest.raises(OilspillError, match=f"sea.nc: .*{message}"):
        window(change(sea()))


def test_a_particle_that_leaves_the_forcing_is_lost_and_each_keeps_its_own_clock():
    forcing, start = Forcing(window(sea()), constant(0)), np.tile([0.0, 60], (3, 1))
    end = drift(start, NOON, np.array([0, -1000, -3 * 86400]), forcing)
    assert np.allclose(to_plane(end[:2], start[0])[:, 0], [0, -0.2]) and np.isnan(end[2]).all()


def test_covered_agrees_with_counting():
    rng = np.random.default_rng(0)
    discs, points = (
        shapely.buffer(shapely.points(rng.uniform(0, 5, (15, 2))), 1),
        rng.uniform(0, 5, (2, 2000)),
    )
    counts = sum(shapely.contains_xy(disc, *points).astype(int) for disc in discs)
    for times, level in enumerate(covered(list(discs), 4), 1):
        assert np.array_equal(shapely.contains_xy(level, *points), counts >= times)


@pytest.mark.parametrize("lon", [0, 180])
def test_three_days_converge_on_their_source(lon):
    commands.backtrack(fan(lon, name="</script><b>"), OUT, depth=100, current=(0, 0), particles=500)
    (region,) = pd.read_csv(OUT / "regions.csv").itertuples()
    assert EARTH.inv(region.core_lon, region.core_lat, lon, 60)[2] < 300 and region.dates == 3
    areas = gpd.read_file(OUT / "origins.geojson")
    assert areas.is_valid.all() and np.abs(areas.total_bounds).max() <= 180 and list(areas.region) == [1] * 3
    assert "<b>" not in (OUT / "map.html").read_text()


def test_the_outputs_keep_their_version_1_shape():
    commands.backtrack(fan(), OUT, depth=100, current=(0, 0), particles=200)
    for name in ("origins.geojson", "regions.geojson"):
        old, new = (
            json.loads((folder / name).read_text()) for folder in (ROOT / "tests/stored/v1/seabed", OUT)
        )
        assert old["oilspill_source"] == new["oilspill_source"]
        assert old["features"][0]["properties"].keys() <= new["features"][0]["properties"].keys()


def test_one_date_makes_no_region():
    commands.backtrack(fan(), OUT, time="2024-05-01", **CALM)
    assert pd.read_csv(OUT / "regions.csv").empty and len(pd.read_csv(OUT / "origins.csv")) == 3


def test_a_table_goes_back_by_a_known_age_from_the_command_line():
    Path("a.csv").write_text("Date;Lon;Lat;Area km2;Perimeter km\n2 May 2024 12:00;0,0;60,0;0,01;0,4\n")
    sea().to_netcdf("sea.nc")
    command = "source backtrack a.csv --forcing sea.nc --wind 10 0 --depth 0 --age 5 5 --out out"
    assert CliRunner().invoke(app, command, catch_exceptions=False).exit_code == 0
    found = pd.read_csv(OUT / "origins.csv")[["source_lon", "source_lat"]].to_numpy()
    assert np.allclose(to_plane(found, np.array([0, 60.0])), [-0.2 * 18, 0.3 * 18], atol=0.7)


def test_a_slick_outside_the_file_keeps_its_row_and_fails_the_command():
    sea().to_netcdf("sea.nc")
    with pytest.raises(OilspillError, match=r"1 slick\(s\) not traced.*feature 3: sea\.nc: runs from"):
        commands.backtrack(fan(), OUT, depth=0, forcing=[Path("sea.nc")], particles=200)
    assert list(pd.read_csv(OUT / "origins.csv").error.notna()) == [False, False, True]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"depth": None}, "has no depth_m.*--depth"),
        ({"current": None}, "has no current_m_s.*--current"),
        ({"current": (90, 0.2)}, "current_m_s must be from 0 to 5"),
        ({"age": (5, 1)}, "lower end first"),
        ({"particles": 10**9}, "particles"),
        ({"time": "soon"}, "no date"),
        ({"forcing": [Path("fan.gpkg")]}, "cannot be read as NetCDF"),
    ],
)
def test_backtrack_refuses_and_writes_nothing(options, message):
    with pytest.raises(OilspillError, match=message):
        commands.backtrack(fan(), OUT, **(CALM | options))
    assert not OUT.exists()
