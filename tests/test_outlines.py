"""Shape features, and the files and tables that slicks are read from."""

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
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist
from shapely.affinity import rotate

from oilspill.core.files import OilspillError
from oilspill.core.geometry import geodesic_area_km2, to_rfc7946
from oilspill.core.rasters import Grid, Raster
from oilspill.core.sheets import Sheet
from oilspill.core.simulator import simulate
from oilspill.core.slicks import Slick
from oilspill.scenes.outputs import slick_collection
from oilspill.source import commands
from oilspill.source.features import BEARINGS, FEATURES, callipers, shape_features
from oilspill.source.ground import on_ground, placed
from oilspill.source.inputs import labels_of, read_slicks
from oilspill.source.redraw import redraw
from oilspill.source.texture import ustc
from oilspill.source.times import days_of, scenes_of, times_for

HOOK = shapely.LineString([(-4, -2), (0, 2), (4, 1), (3, -1)]).buffer(0.6, 2)
SLICK = (HOOK - shapely.box(-0.2, 1.8, 0.2, 2.1)) | shapely.box(-3, 2, -2.5, 2.8)
SLICK = shapely.transform(SLICK, lambda points: points - SLICK.centroid.coords[0])
TRUE = shape_features(np.array([SLICK])).iloc[0]
TABLE = "name,area_km2,perimeter_km\na,1.5,12.25\nb,0.25,1250.5\n"


def save(name, shapes, crs=4326, **columns):
    frame = gpd.GeoDataFrame(columns, geometry=shapes, crs=4326).to_crs(crs)
    frame.to_file(name, driver="KML" if name.endswith("kml") else None)
    return Path(name)


def read(text, name="table.csv"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return read_slicks([Path(name)])


def sheet(**columns):
    cells = pd.DataFrame(columns)
    return Sheet("table.csv", cells.rename(lambda row: f"line {row + 2}"))


@given(st.floats(-180, 180), st.floats(-89, 89))
def test_features_are_the_same_anywhere(lon, lat):
    shapes, centres = on_ground(np.array([placed(SLICK, lon, lat)]))
    assert np.allclose(shape_features(shapes).iloc[0], TRUE, rtol=1e-4) and abs(centres[0, 1] - lat) < 1e-6


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=3), st.sampled_from([0, 30, 45]))
def test_callipers_cope_with_parallel_edges(points, turn):
    hull = rotate((shapely.MultiPoint(points) | shapely.box(2, 2, 3, 3)).convex_hull, turn)
    (width,), (chord,) = callipers(np.array([hull]))
    corners = shapely.get_coordinates(hull)
    normals = np.diff(corners, axis=0)[:, ::-1] * [1, -1]
    assert np.isclose(np.hypot(*chord), pdist(corners).max())
    assert np.isclose(width, (np.ptp(corners @ normals.T, axis=0) / np.hypot(*normals.T)).min())


def test_a_square_kilometre_has_finite_features():
    features = shape_features(np.array([shapely.box(0, 0, 1, 1)])).iloc[0]
    assert np.isfinite(features).all() and np.isclose(features.fractal_index, 1) and len(features) == 26
    assert all(0 <= features[name] < 180 for name in BEARINGS)


@pytest.mark.parametrize(
    ("name", "crs", "lon", "lat"),
    [
        ("a.geojson", 4326, -92, 19),
        ("a.gpkg", 3857, 3, 70),
        ("a.kml", 4326, -38, -22),
        ("a.shp", 2277, -97, 30),  # in feet
        ("a.gpkg", 32660, 180, 55),
        ("a.gpkg", 3413, 0, 89.99),  # over the pole
    ],
)
def test_any_format_and_system_gives_ground_units(name, crs, lon, lat):
    features = read_slicks([save(name, [placed(SLICK, lon, lat)], crs)]).features.iloc[0]
    assert np.allclose(features, TRUE, rtol=1e-3)


@pytest.mark.parametrize("cut", [to_rfc7946, lambda s: shapely.transform(s, lambda p: (p + 180) % 360 - 180)])
def test_a_slick_across_180_is_one_slick(cut):
    slicks = read_slicks([save("a.geojson", [cut(placed(SLICK, 180, 50))])])
    assert np.allclose(slicks.features.iloc[0], TRUE, rtol=1e-3) and abs(slicks.centres[0, 0]) > 179.99


def test_a_zip_with_two_formats_of_one_slick_and_a_kmz():
    Path("report").mkdir()
    for name in ("report/a.shp", "report/a.kml"):
        save(name, [placed(SLICK, 0, 0)])
    assert len(read_slicks([Path(shutil.make_archive("report", "zip", "report"))]).features) == 1
    kmz = Path(shutil.make_archive("b", "zip", "report", "a.kml")).rename("b.kmz")
    assert np.isclose(read_slicks([kmz]).features.area_km2.item(), SLICK.area)


def test_bad_rings_are_repaired_and_other_shapes_left_out(capsys):
    eight = [[0, 0], [0.02, 0.02], [0.02, 0], [0, 0.02]]  # and not closed
    square = shapely.geometry.mapping(shapely.box(0, 0, 0.02, 0.02))
    point = {"type": "Point", "coordinates": [0, 0]}
    shapes = [point, None, {"type": "Polygon", "coordinates": [eight]}]
    shapes += [{"type": "GeometryCollection", "geometries": [point, square]}]
    features = [{"type": "Feature", "properties": {"n": n}, "geometry": s} for n, s in enumerate(shapes)]
    slicks = read(json.dumps({"type": "FeatureCollection", "features": features}), "a.geojson")
    whole, said = geodesic_area_km2(shapely.box(0, 0, 0.02, 0.02)), capsys.readouterr().err
    assert np.allclose(slicks.features.area_km2, [whole / 2, whole]) and list(slicks.sheet.cells.n) == [
        "2",
        "3",
    ]
    assert "repaired 1" in said and "left out 2" in said


def test_a_missing_or_wrong_system_says_what_to_do():
    path = save("a.shp", [placed(SLICK, -93, 27)], 32615)
    with pytest.raises(OilspillError, match="says that it is in WGS 84 / UTM zone 15N"):
        read_slicks([path], "EPSG:32616")
    Path("a.prj").unlink()
    for crs, message in ((None, "no coordinate system.*--crs"), ("4326", "not longitude"), ("x", "no known")):
        with pytest.raises(OilspillError, match=message):
            read_slicks([path], crs)
    assert np.allclose(read_slicks([path], "EPSG:32615").centres, [-93, 27])
    with pytest.raises(OilspillError, match=r"b\.json: its coordinates are not longitude"):
        read(shapely.to_geojson(shapely.box(5e5, 3e6, 6e5, 4e6)), "b.json")


@pytest.mark.parametrize("name", ["a.geojson", "a.gpkg", "a.kml", "a.shp", "a.zip", "a.xlsx", "a.pdf"])
def test_a_damaged_file_is_named(name):
    with pytest.raises(OilspillError, match=name):
        read('{"type": "FeatureColl', name)


def test_the_output_of_detect_is_read_with_or_without_a_place():
    slick = Slick(shapely.box(10, 10, 60, 20), pixels=500, probability_sum=450)
    grids = {"placed": simulate(0, size=64).raster.grid, "plain": Grid.plain((64, 64), 20)}
    for name, slicks in (("placed", [slick]), ("plain", [slick]), ("clean", [])):
        Path("out", name).mkdir(parents=True)
        collection = slick_collection(slicks, grids.get(name, grids["plain"]), input=f"{name}.tif")
        Path("out", name, "slicks.geojson").write_text(json.dumps(collection))
    commands.features([Path("out")], Path("table.csv"))
    table = pd.read_csv("table.csv")
    assert list(table.scene) == ["placed.tif", "plain.tif"] and list(table.lon.isna()) == [False, True]
    assert np.allclose(table[["area_km2", "perimeter_km", "rectangle_bearing"]], [0.2, 2.4, 90], rtol=0.005)
    commands.features([Path("out/clean/slicks.geojson")], Path("none.csv"))
    assert pd.read_csv("none.csv").empty and set(FEATURES) <= set(pd.read_csv("none.csv"))


def test_the_feature_table_reads_back_and_keeps_text_as_text():
    save("a.gpkg", [placed(SLICK, -5, -5)], **{"=name": ["=1+1"], "area_km2": [9], "depth": [-3.5]})
    commands.features([Path("a.gpkg")], Path("table.csv"))
    row = pd.read_csv("table.csv").iloc[0]
    assert (row["'=name"], row.given_area_km2, row.depth) == ("'=1+1", 9, -3.5)
    again = read_slicks([Path("table.csv")])
    assert np.allclose(again.features.iloc[0], TRUE) and np.allclose(again.centres, -5)
    with pytest.raises(OilspillError, match="is also the input"):
        commands.features([Path("table.csv")], Path("table.csv"))


def test_features_load_no_learning_library():
    probe = "import sys, oilspill.source.inputs; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
    assert "shapely" in loaded and not loaded & {"torch", "sklearn", "numba", "matplotlib"}


@pytest.mark.parametrize(
    "text",
    [
        TABLE.replace(",", "\t").replace("\n", "\r\n"),
        TABLE.replace(",", ";").replace(".", ","),
        "\ufeffAreas and perimeters\nSurvey,2024\n\n" + TABLE.upper().replace("\nB", "\n,,\n\nB"),
        'Name,Area (km²),Perimeter [km],\na, 1.5 ,12.25,\nb,.25,"1,250.5",\n',
        'name,area_km2,perimeter_km\na,"1,5","12,25"\nb,"0,25","1.250,5"\n',
        "sep=;\nname;AREA_M2;perim_m\na;1 500 000;12250\nb;2,5e5;1250500\n",
    ],
)
def test_a_table_as_people_save_it_gives_the_same_features(text):
    assert np.allclose(read(text).features, read(TABLE).features)


def test_a_workbook_with_notes_on_its_first_sheet():
    clean = read(TABLE).features
    with pd.ExcelWriter("book.xlsx") as book:
        pd.DataFrame({"notes": ["none"]}).to_excel(book, sheet_name="About")
        pd.read_csv("table.csv").to_excel(book, sheet_name="Slicks", startrow=2, startcol=1, index=False)
    assert read_slicks([Path("book.xlsx")]).features.equals(clean)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TABLE.replace("1.5", "1,5"), "line 2: has more cells"),
        (TABLE.replace("1.5", ""), "line 2: area_km2 is '', which is not a number"),
        (TABLE + "Total,1.75,1262.75\n", "line 4: is a summary"),
        (TABLE.replace("1.5", "-1"), "line 2.*above zero"),
        (TABLE.replace("1.5", "1e999"), "line 2.*not a number"),
        (TABLE.replace("1.5", "1500000"), "line 2: no shape has so short a perimeter"),
        (TABLE.replace("area_km2", "area"), "whose name gives its unit"),
        (TABLE.replace("name", "Area km2"), "two columns named"),
        ('area_km2,perimeter_km\n1,"1,250"\n', "may stand for thousands"),
        (TABLE.encode("utf-16"), "save it as UTF-8"),
        ("", "no tables with the columns area_km2"),
    ],
)
def test_a_doubtful_table_names_the_cause(text, message):
    with pytest.raises(OilspillError, match=f"table.csv.*{message}"):
        read(text)


def test_labels():
    found = labels_of(sheet(CLASSE=["SEEPAGE SLICK", "Oil spill", "1.0", "0", "", "?"]))
    assert np.array_equal(found, [1, 0, 1, 0, np.nan, np.nan], equal_nan=True)
    assert list(labels_of(sheet(hitl_cls=["3", "2", "8"]), "hitl_cls", ["3"])) == [1, 0, 0]
    for wrong in ("sep", "-1"):
        with pytest.raises(OilspillError, match=f"line 3: label is '{wrong}'"):
            labels_of(sheet(label=["seep", wrong]))


def test_times_and_scenes():
    noaa = sheet(DATE=["4/17/2019", "5/1/2019"], TIME=["2351z", "0015z"])
    assert np.array_equal(times_for(noaa), times_for(sheet(time=["2019-04-17T23:51", "1 May 2019 00:15"])))
    assert list(days_of(times_for(sheet(scene=["S1A_20200117T001541.tif"])))) == ["2020-01-17"]
    assert list(days_of(times_for(noaa, "2024-03-01 12:00"))) == ["2024-03-01"] * 2
    assert len(set(scenes_of(sheet(Scene=["01", "1", "A", "a"])))) == 2
    for dates, message in ((["13/1/2024", "1/13/2024"], "--date-order"), (["2024-02-31"], "no date")):
        with pytest.raises(OilspillError, match=message):
            times_for(sheet(date=dates))


def test_redrawing_drops_a_thread_and_refuses_a_huge_grid():
    thread, block = redraw(np.array([shapely.box(0, 0, 3, 0.005), shapely.box(0, 0, 1, 0.5)]), 50)
    assert thread.is_empty and np.isclose(block.area, 0.5)
    with pytest.raises(OilspillError, match="use larger ones"):
        redraw(np.array([shapely.box(0, 0, 100, 100)]), 1)


def test_ustc_finds_nothing_in_clean_sea_or_along_no_data():
    pixels = np.random.default_rng(0).gamma(4.4, 0.01, (128, 128)).astype(np.float32)
    pixels[:, :30] = 0
    assert ustc(Raster(pixels, Grid.plain((128, 128), 20), "linear", pixels > 0)) == []
    pixels[40:80, 60:100] /= 5
    (found,) = ustc(Raster(pixels, Grid.plain((128, 128), 20), "linear", pixels > 0))
    assert np.allclose(found.bounds, (60, 40, 100, 80), atol=2)
