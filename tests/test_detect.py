import csv
import json
from pathlib import Path

import numpy as np
import pytest
import rasterio
import shapely
from affine import Affine
from rasterio import features, warp

from oilspill.core.files import OilspillError
from oilspill.core.models import load_model
from oilspill.core.raster_files import read_raster
from oilspill.core.simulator import simulate
from oilspill.core.slicks import predict_mask
from oilspill.scenes.detect import InputsFailed, detect

from project import ROOT
from samples import as_dn, as_grey, iou, mask_of, oilspill, save_picture, save_tiff

EXAMPLE = ROOT / "examples" / "simulated.tif"
TILE = simulate(10, size=512)


def summary():
    return list(csv.DictReader(Path("out/summary.csv").read_text().splitlines()))


def test_the_example_is_the_simulators_tile():
    assert np.allclose(read_raster(EXAMPLE).pixels, as_dn(TILE), atol=1)


def test_the_command_writes_every_output_and_they_agree():
    assert oilspill("detect", EXAMPLE, "--out", "out").returncode == 0
    written = sorted(path.as_posix() for path in Path("out").rglob("*") if path.is_file())
    names = [
        "map.html",
        "simulated/mask.tif",
        "simulated/overview.png",
        "simulated/scene.jpg",
        "simulated/slicks.geojson",
        "summary.csv",
    ]
    assert written == [f"out/{name}" for name in names]
    slicks = json.loads(Path("out/simulated/slicks.geojson").read_text())["features"]
    with rasterio.open("out/simulated/mask.tif") as file, rasterio.open(EXAMPLE) as source:
        assert (file.crs, file.bounds, file.dtypes, file.nodata) == (
            source.crs,
            source.bounds,
            ("uint8",),
            255,
        )
        outlines = [warp.transform_geom("EPSG:4326", file.crs, slick["geometry"]) for slick in slicks]
        oil = file.read(1) == 1
        assert np.array_equal(features.geometry_mask(outlines, file.shape, file.transform, invert=True), oil)
    assert iou(oil, TILE.mask == 1) > 0.5
    assert all(0.5 < slick["properties"]["confidence"] <= 1 for slick in slicks)
    assert float(summary()[0]["area_km2"]) == pytest.approx(oil.sum() * 0.0004, rel=0.002)


def test_one_scene_in_every_unit_gives_the_same_slicks():
    versions = {"dn": as_dn(TILE), "linear": TILE.raster.pixels, "db": TILE.raster.decibels()}
    paths = [save_tiff(f"{unit}.tif", pixels) for unit, pixels in versions.items()]
    first, *others = (mask_of(found) == 1 for found in detect(paths, "out"))
    assert all(iou(first, other) > 0.97 for other in others)


def test_a_plain_picture_gets_pixel_coordinates_and_says_so():
    (found,) = detect(save_picture("plain.png", as_grey(TILE)), "out", pixel_size=20)
    outline = shapely.union_all([shapely.geometry.shape(slick["geometry"]) for slick in found.slicks])
    assert outline.area == (mask_of(found) == 1).sum() == pytest.approx(found.area_km2 / 0.0004)
    assert found.slicks[0]["properties"]["coordinates"] == "pixels"
    assert "plain/overview.png" in Path("out/map.html").read_text()


@pytest.mark.parametrize("valid_columns", [0, 300])
def test_clean_fading_sea_with_a_border_gives_an_empty_result(valid_columns):
    power = 10 ** (np.linspace(-1.5, -2.6, 400)) * np.random.default_rng(0).gamma(17, 1 / 17, (400, 400))
    power[:, valid_columns:] = 0
    (found,) = detect(save_tiff("clean.tif", power.astype(np.float32)), "out")
    assert json.loads((found.folder / "slicks.geojson").read_text())["features"] == []
    assert np.array_equal(mask_of(found), np.where(power > 0, 0, 255))


def test_a_slick_across_four_windows_is_one_polygon_as_in_a_single_window():
    power = 0.02 * np.random.default_rng(0).gamma(30, 1 / 30, (1400, 1400)).astype(np.float32)
    rows, columns = np.ogrid[-768:632, -768:632]
    power[np.hypot((rows - columns) / 10, (rows + columns) / 80) < 1] *= 0.3
    place = {"transform": Affine(40, 0, 480_000, 0, -40, 6_250_000)}
    whole, part = detect(
        [save_tiff("a.tif", power, **place), save_tiff("b.tif", power[384:, 384:], **place)], "out"
    )
    assert len(whole.slicks) == 1 and iou(mask_of(whole)[384:, 384:] == 1, mask_of(part) == 1) > 0.97


def test_what_is_scored_is_what_is_written():
    assert np.array_equal(
        mask_of(detect(EXAMPLE, "out")[0]), predict_mask(load_model(), read_raster(EXAMPLE))
    )


@pytest.mark.parametrize(
    "content",
    [None, b"", b"not an image", EXAMPLE.read_bytes()[:100_000]],
    ids=["missing", "empty", "text", "cut"],
)
def test_a_bad_file_gets_one_line_and_leaves_nothing(content):
    if content is not None:
        Path("bad.tif").write_bytes(content)
    result = oilspill("detect", "bad.tif", "--out", "out")
    assert result.returncode == 1 and result.stderr.count("\n") == 1 and "bad.tif: " in result.stderr
    assert {path.name for path in Path().iterdir()} <= {"bad.tif"}


def test_a_bad_file_stops_no_other_and_spoils_no_earlier_result():
    paths = [save_tiff(name, as_dn(TILE)) for name in ("a.tif", "b.tif")]
    before = mask_of(detect(paths[0], "out")[0])
    paths[0].write_bytes(paths[0].read_bytes()[:100_000])
    with pytest.raises(InputsFailed, match=r"a\.tif") as raised:
        detect(paths, "out")
    assert [found.input for found in raised.value.detections] == [paths[1]]
    assert np.array_equal(rasterio.open("out/a/mask.tif").read(1), before)
    assert [(row["input"], bool(row["error"])) for row in summary()] == [("b.tif", False), ("a.tif", True)]


def test_inputs_with_one_stem_keep_separate_results():
    paths = [save_tiff(name, as_dn(TILE)[:64, :64]) for name in ("a/vv.tif", "b/vv.tif")]
    detect(paths, "out")
    assert [row["folder"] for row in summary()] == ["vv", "vv-2"]


def test_an_input_is_never_overwritten():
    with pytest.raises(OilspillError, match="would be overwritten"):
        detect(save_tiff("out/mask/mask.tif", as_dn(TILE)), "out")


def test_names_stay_text():
    name = "=A1<img src=x onerror=alert(1)>{{7*7}}`${x}`"
    detect(
        [save_tiff(f"{name}.tif", as_dn(TILE)), save_picture(f"{name}b.png", as_grey(TILE))],
        "out",
        pixel_size=20,
    )
    assert summary()[0]["input"] == f"'{name}.tif"
    assert not any(piece in Path("out/map.html").read_text() for piece in ("<img src=x", "{{7*7}}", "`${x}`"))


@pytest.mark.parametrize("pixel_size", [0, -10, float("nan"), 0.01, 5000])
def test_an_impossible_pixel_size_is_refused(pixel_size):
    with pytest.raises(OilspillError, match=r"plain\.png: .*pixel"):
        detect(save_picture("plain.png", as_grey(TILE)), "out", pixel_size=pixel_size)


def test_what_is_already_in_the_output_folder_stops_nothing():
    Path("out/other").mkdir(parents=True)
    Path("out/other/slicks.geojson").touch()
    Path("out/simulated").write_text("a file where the folder would go")
    detect(EXAMPLE, "out")
    assert [row["folder"] for row in summary()] == ["simulated-2"]
