"""Slicks, tables, times and forcing that could be misread without an error."""

from contextlib import ExitStack
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
import xarray as xr
from typer.testing import CliRunner

from oilspill.core.files import OilspillError
from oilspill.source.commands import app
from oilspill.source.forcing import open_forcing
from oilspill.source.ground import placed
from oilspill.source.inputs import read_slicks
from oilspill.source.times import parse_time

ANGLES = np.linspace(0, 2 * np.pi, 10, endpoint=False)
STAR = shapely.Polygon(np.resize([5, 2], 10)[:, None] * np.column_stack([np.cos(ANGLES), np.sin(ANGLES)]))


def save(outlines, path, crs=4326):
    gpd.GeoDataFrame(geometry=outlines, crs=4326).to_crs(crs).to_file(path)
    return Path(path)


@pytest.mark.parametrize(
    ("lon", "lat", "crs", "west"),
    [(0, 90, 4326, -180), (0, 89.99, 4326, -180), (0, 50, 4326, 0), (180, 50, 3857, -180)],
)
def test_a_star_keeps_its_size_at_a_pole_and_across_either_seam(lon, lat, crs, west):
    outline = shapely.transform(
        placed(STAR, lon, lat), lambda p: np.c_[(p[:, 0] - west) % 360 + west, p[:, 1]]
    )
    found = read_slicks([save([outline], "star.gpkg", crs)]).features.iloc[0]
    assert np.allclose([found.area_km2, found.perimeter_km], [STAR.area, STAR.length], rtol=1e-3)


def test_seabed_areas_in_a_folder_are_not_read_as_slicks():
    Path("out").mkdir()
    save([placed(STAR, 3, 56)], "out/slicks.geojson")
    command = (
        "backtrack out --time 2024-05-01 --depth 0 --current 0.2 90 --wind 6 270 --particles 50 --out out/bed"
    )
    CliRunner().invoke(app, command, catch_exceptions=False)
    assert Path("out/bed/origins.geojson").exists() and len(read_slicks([Path("out")]).features) == 1


def test_a_cut_off_shapefile_is_refused():
    path = save([placed(STAR, lon, 56) for lon in range(9)], "stars.shp")
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(OilspillError, match="cut off"):
        read_slicks([path])


def test_a_comma_in_a_text_column_does_not_change_a_workbooks_numbers():
    table = {"area_km2": [1.234, 2.345], "perimeter_km": [12.345, 23.456], "tiles": ["3,4", "5,6"]}
    pd.DataFrame(table).to_excel("slicks.xlsx", index=False)
    assert read_slicks([Path("slicks.xlsx")]).features.area_km2.tolist() == table["area_km2"]


@pytest.mark.parametrize(
    ("rows", "cause"), [('1.5,12,"big\n2,13,b\n', "never closed"), ("1,12,a\n1,12,Totals\n", "summary")]
)
def test_rows_are_neither_swallowed_nor_invented(rows, cause):
    Path("slicks.csv").write_text(f"area_km2,perimeter_km,note\n{rows}")
    with pytest.raises(OilspillError, match=cause):
        read_slicks([Path("slicks.csv")])


def test_a_time_is_read_rightly_or_not_at_all():
    assert (
        parse_time("2024-05-01 06:30 UTC+2")
        == parse_time("2024-05-01 01:30 GMT-3")
        == parse_time("2024-05-01T04:30")
    )
    assert np.isnan(
        [parse_time(text) for text in ("2024-05-01 06:30 EST", "2024-05-01 25:99", "24-05-01")]
    ).all()


def test_a_cut_off_classic_netcdf_file_is_refused():
    speeds = {name: (("lat", "lon"), np.full((40, 40), 0.2), {"units": "m s-1"}) for name in ("uo", "vo")}
    xr.Dataset(speeds, {"lat": np.arange(40.0), "lon": np.arange(40.0)}).to_netcdf(
        "sea.nc", format="NETCDF3_CLASSIC"
    )
    Path("sea.nc").write_bytes(Path("sea.nc").read_bytes()[:20_000])
    with ExitStack() as stack, pytest.raises(OilspillError, match="cut off"):
        open_forcing([Path("sea.nc")], stack)
