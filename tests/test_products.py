"""Sentinel-1 products, from the download to the polygons."""

import json
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
import rasterio
import shapely
from rasterio.transform import GCPTransformer
from rasterio.windows import Window
from shapely.geometry import shape

from oilspill.core.files import OilspillError
from oilspill.core.rasters import EARTH
from oilspill.scenes.detect import detect
from oilspill.scenes.example_product import example_sea, swath_lonlat, write_product
from oilspill.scenes.inputs import open_scene
from oilspill.scenes.products import read_product
from oilspill.scenes.reading import Reader

from project import ROOT
from samples import iou, mask_of, oilspill

SIGMA0, OIL = example_sea((800, 1000))
REAL = sorted(ROOT.parent.glob("shared/data/sentinel1-products/S1*"))


def product(name="a.SAFE", sigma0=SIGMA0, **options):
    return write_product(Path(name), sigma0, **options)


def zipped(folder):
    return Path(shutil.make_archive(folder.stem, "zip", ".", folder.name))


def renamed(folder, old, new):
    for file in [*folder.rglob("s1a*"), *folder.rglob("*-s1a*")]:
        file.rename(file.with_name(re.sub(old, new, file.name)))
    return folder


def rewritten(folder, pattern, old, new):
    (file,) = folder.glob(pattern)
    file.write_text(re.sub(old, new, file.read_text(), flags=re.S))
    return folder


def calibrated(path):
    with open_scene(path, Path()) as scene:
        reader = Reader(scene, 40, 0, np.empty(scene.grid.shape, np.uint8), Path(), None, None)
        list(map(reader, reader.strips))
    return reader.coarse.read(Window(0, 0, *reader.coarse.grid.shape[::-1]))


def test_every_packaging_gives_the_same_slick():
    safe = product(polarisations=("VH", "VV"))
    inputs = [
        safe,
        zipped(product("b.SAFE")),
        renamed(product("S1D_IW_GRDH_1SDV_COG.SAFE"), r"s1a(.*)\.", r"s1d\1-cog."),
        renamed(product("bucket"), r"s1a-iw-grd-(vv)-001", r"iw-\1"),
        product("polar.SAFE", polarisations=("HV", "HH")) / "manifest.safe",
        product("old.SAFE", strips=False),
    ]
    for found in detect(inputs, "out"):
        (slick,) = found.slicks
        assert iou(mask_of(found) == 1, OIL) > 0.7, found.input
        assert slick["properties"]["time"] == "2025-01-18T17:14:04Z"
        assert slick["properties"]["length_km"] == pytest.approx(6, rel=0.06)
        assert -7.5 < slick["properties"]["contrast_db"] < -4.5


@pytest.mark.parametrize("strips", [True, False])
def test_both_noise_layouts_give_the_true_backscatter_past_their_last_vector(strips):
    sigma0 = np.full((800, 1000), 10**-2.3, np.float32)
    bottom = calibrated(product(sigma0=sigma0, strips=strips)).pixels[110:]
    assert np.allclose(bottom.reshape(90, 10, 25).mean(axis=(0, 2)), 10**-2.3, rtol=0.02)


def test_a_slick_far_under_the_noise_floor_is_a_slick():
    path = product(sigma0=example_sea((800, 1000), damping_db=30)[0])
    coarse = calibrated(path)
    assert coarse.valid.all() and (coarse.pixels > 0).all()
    assert iou(mask_of(detect(path, "out")[0]) == 1, OIL) > 0.7


def test_a_slick_across_180_degrees_is_split_with_its_area_and_its_mask_in_place():
    corner = (179.96, -30.0)
    (found,) = detect(product(corner=corner), "out")
    outline, mask = shape(found.slicks[0]["geometry"]), mask_of(found)
    assert outline.is_valid and (outline.bounds[0], outline.bounds[2]) == (-180, 180)
    assert all(part.bounds[2] - part.bounds[0] < 0.1 for part in outline.geoms)
    assert found.area_km2 == pytest.approx((mask == 1).sum() / 1e4, rel=0.002)
    lon, lat = swath_lonlat(np.array(600.0), np.array(408.0), corner, 10)
    assert outline.contains(shapely.Point(lon, lat))
    with rasterio.open(found.folder / "mask.tif") as file, GCPTransformer(file.gcps[0]) as as_gdal:
        assert EARTH.inv(*as_gdal.xy(408, 600, offset="ul"), lon, lat)[2] < 10


def without(folder, pattern):
    next(folder.glob(pattern)).unlink()
    return folder


def cut(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    return file


def bomb(name, size):
    """A zip whose listing says that one member unpacks to `size` bytes."""
    with zipfile.ZipFile(path := zipped(product()), "a") as archive:
        archive.writestr("a.SAFE/padding", b"0")
        next(one for one in archive.infolist() if one.filename.endswith(name)).file_size = size
    return path


def optical():
    Path("S2.SAFE").mkdir()
    Path("S2.SAFE/MTD_MSIL1C.xml").touch()
    return Path("S2.SAFE")


ANNOTATION, NOISE = "annotation/*.xml", "annotation/calibration/noise*"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: product("S1A_IW_SLC__1SDV.SAFE"), "SLC"),
        (lambda: rewritten(product(), ANNOTATION, ">GRD<", ">SLC<"), "SLC"),
        (optical, "optical"),
        (lambda: product(polarisations=("VH",)), "no VV or HH"),
        (lambda: without(product(), NOISE), "noise.* is missing"),
        (lambda: cut(next(product().glob(ANNOTATION))).parents[1], "cut off"),
        (lambda: cut(next(product().glob("measurement/*"))).parents[1], "cut off"),
        (lambda: cut(zipped(product())), "cut off"),
        (lambda: rewritten(product(), NOISE, "<noiseRangeLut>", "<noiseRangeLut>1 "), "damaged"),
        (lambda: rewritten(product(), ANNOTATION, ">800<", ">801<"), "annotation"),
        (lambda: rewritten(product(), ANNOTATION, ">800<", ">900000000<"), "past the limit"),
        (lambda: bomb("padding", 10**12), "past the limit"),
        (lambda: bomb(".tiff", 10**9), "too many for its pixels"),
        (lambda: bomb("001.xml", 10**9), "over 50,000,000 bytes"),
    ],
)
def test_a_bad_product_is_refused_by_name(make, cause):
    path = make()
    with pytest.raises(OilspillError, match=f"{path.name}: .*{cause}"):
        detect(path, "out")
    assert not Path("out").exists()


def test_the_command_reads_a_zip_and_leaves_only_results():
    assert oilspill("detect", zipped(product()), "--out", "out").returncode == 0
    assert sorted(path.name for path in Path("out").iterdir()) == ["a", "map.html", "summary.csv"]
    assert json.loads(Path("out/a/slicks.geojson").read_text())["oilspill"]["searched_km2"] == 80


@pytest.mark.parametrize("path", REAL, ids=lambda path: path.name[:10])
def test_real_annotation_gives_a_plausible_noise_floor_and_place(path):
    found = read_product(path)
    lines, columns = (np.linspace(0.2, 0.8, 30) * size for size in found.grid.shape)
    floor = found.calibration.noise.at(lines, columns) / found.calibration.gain.at(lines, columns) ** 2
    assert 10**-3.6 < floor.min() < floor.max() < 10**-2
    columns, rows, lon, lat = np.array([(p.col, p.row, p.x, p.y) for p in found.grid.warp.points]).T
    assert EARTH.inv(*found.grid.lonlat(columns, rows), lon, lat)[2].max() < 1
    assert found.time[:10].replace("-", "") in path.name
