from pathlib import Path

import numpy as np
import pytest
import rasterio
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from rasterio.control import GroundControlPoint

from oilspill.core.files import OilspillError
from oilspill.core.raster_files import read_raster
from oilspill.core.rasters import Grid, Raster, resample
from oilspill.core.simulator import simulate

from samples import as_dn, as_grey, save_picture, save_tiff

TILE = simulate(0, size=128)


@given(st.integers(1, 70), st.integers(1, 70), st.floats(2, 400))
def test_resampling_keeps_a_uniform_sea_uniform_beside_missing_data(height, width, pixel_size):
    valid = np.broadcast_to(np.arange(width) >= width // 3, (height, width))
    pixels = np.where(valid, -20, np.nan).astype(np.float32)
    coarse = resample(Raster(pixels, Grid.plain(valid.shape, pixel_size), "db", valid), 40)
    assert np.allclose(coarse.pixels[coarse.valid], 0.01, rtol=1e-3)
    assert coarse.grid.shape[0] * coarse.grid.spacing[0] >= height * pixel_size - 40


def test_power_under_the_noise_floor_is_data():
    pixels = TILE.raster.pixels - np.float32(0.005)
    raster = read_raster(save_tiff("denoised.tif", pixels))
    assert (pixels < 0).any() and raster.valid.all() and np.isfinite(raster.decibels()).all()


@pytest.mark.parametrize(
    ("filler", "tag"), [(0, None), (np.nan, None), (-9999, None), (-99, -99), (-np.inf, None)]
)
def test_fillers_are_no_data_and_do_not_sway_the_unit(filler, tag):
    pixels = TILE.raster.pixels.copy()
    pixels[:100] = filler
    raster = read_raster(save_tiff("border.tif", pixels, nodata=tag))
    assert raster.unit == "linear" and not raster.valid[:100].any() and raster.valid[100:].all()


def test_an_ambiguous_unit_is_asked_for():
    path = save_tiff("floats.tif", as_dn(TILE).astype(np.float32))
    with pytest.raises(OilspillError, match=r"floats\.tif.*--units"):
        read_raster(path)
    assert read_raster(path, unit="dn").unit == "dn"


def test_scaled_integers_are_unscaled():
    path = save_tiff("hundredths.tif", (100 * TILE.raster.decibels()).round().astype(np.int16), nodata=-32768)
    with rasterio.open(path, "r+") as file:
        file.scales = [0.01]
    assert np.allclose(read_raster(path).power(), TILE.raster.pixels, rtol=0.01)


def test_vv_is_picked_by_name():
    path = save_tiff("dual.tif", np.stack([as_dn(TILE) // 4, as_dn(TILE)]), ("Amplitude_VH", "Amplitude_VV"))
    assert np.array_equal(read_raster(path).pixels, as_dn(TILE))


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P"])
def test_a_grey_picture_reads_alike_in_every_mode(mode):
    raster = read_raster(save_picture("grey.png", as_grey(TILE), mode), pixel_size=20)
    assert raster.unit == "grey" and raster.grid.crs is None and np.array_equal(raster.pixels, as_grey(TILE))


def test_black_borders_and_transparency_are_no_data_but_black_specks_are_not():
    picture = np.dstack([as_grey(TILE)] * 3 + [np.full((128, 128), 255, np.uint8)])
    picture[:20, :, :3] = picture[60, 60, :3] = picture[-5:, :, 3] = 0
    valid = read_raster(save_picture("framed.png", picture), 20).valid
    assert not valid[:20].any() and not valid[-5:].any() and valid[20:-5].all()


def test_spacing_is_measured_on_the_ground():
    mercator = {"crs": "EPSG:3857", "transform": Affine(40, 0, 0, 0, -40, 8_400_000)}
    assert np.allclose(read_raster(save_tiff("web.tif", as_dn(TILE), **mercator)).grid.spacing, 20, rtol=0.01)


def huge():
    with rasterio.open("huge.tif", "w", "GTiff", 600_000, 10, 1, dtype="uint16", sparse_ok=True):
        return Path("huge.tif")


def with_gcps():
    points = [GroundControlPoint(row, column, 3 + column / 1e4, 56) for row in (0, 9) for column in (0, 9)]
    return save_tiff("gcps.tif", as_dn(TILE), transform=None, crs="EPSG:4326", gcps=points)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: save_tiff("vh.tif", as_dn(TILE), ("Sigma0_VH",)), "named VV"),
        (lambda: save_tiff("two.tif", np.stack([as_dn(TILE)] * 2)), "named VV"),
        (lambda: save_tiff("slc.tif", as_dn(TILE).astype(np.complex64)), "SLC"),
        (lambda: save_picture("photo.png", np.full((9, 9, 3), (20, 90, 160), np.uint8)), "colour"),
        (lambda: save_picture("plain.png", as_grey(TILE)), "--pixel-size"),
        (lambda: save_tiff("lost.tif", as_dn(TILE), crs="EPSG:4326"), "on Earth"),
        (with_gcps, "ground control points"),
        (huge, "limit"),
        (lambda: save_tiff("T31VEC_20240501T105621_B04_10m.tif", as_dn(TILE)), "optical"),
        (lambda: save_tiff("ndvi.tif", np.stack([as_dn(TILE), as_dn(TILE) * 3]), ("red", "nir")), "optical"),
        (lambda: save_tiff("masked.tif", np.stack([as_dn(TILE)] * 2), ("VH", "dataMask")), "crossed"),
        (
            lambda: save_tiff("angle.tif", np.stack([TILE.raster.pixels, TILE.raster.pixels * 0 + 35])),
            "named VV",
        ),
    ],
)
def test_unusable_images_are_refused_by_name(make, cause):
    path = make()
    with pytest.raises(OilspillError, match=f"{path.name}: .*{cause}"):
        read_raster(path)


@pytest.mark.parametrize("suffix", ["tif", "png", "jpg"])
@pytest.mark.parametrize("kept", [0, 0.01, 0.5, 0.95])
def test_a_cut_off_file_is_never_read_as_an_image(suffix, kept):
    path = save_picture(f"cut.{suffix}", as_grey(TILE))
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    with pytest.raises(OilspillError, match=f"cut.{suffix}: .*cut off"):
        read_raster(path, 20)


@pytest.mark.parametrize(
    ("pixels", "unit"),
    [
        (as_dn(TILE) // 2, "db"),
        (TILE.raster.decibels(), "linear"),
        (TILE.raster.decibels(), "dn"),
        ((100 * TILE.raster.decibels()).astype(np.int16), "db"),
    ],
)
def test_a_unit_that_the_values_cannot_have_is_refused(pixels, unit):
    with pytest.raises(OilspillError, match=f"cannot be backscatter in the unit {unit}"):
        read_raster(save_tiff("a.tif", pixels), unit=unit)


def test_polarisation_is_read_from_the_file_name_and_a_ratio_is_not_vv():
    with pytest.raises(OilspillError, match="named VV"):
        read_raster(save_tiff("s1a-iw-grd-vh-2020.tif", as_dn(TILE)))
    assert read_raster(save_tiff("export_vh.tif", as_dn(TILE), ("VV",))).unit == "dn"
    path = save_tiff("ratio.tif", np.stack([as_dn(TILE) // 4, as_dn(TILE)]), ("VV/VH", "VV"))
    assert np.array_equal(read_raster(path).pixels, as_dn(TILE))
