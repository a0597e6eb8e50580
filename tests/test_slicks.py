import numpy as np
import pytest
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rasterio.crs import CRS
from rasterio.windows import Window
from scipy import ndimage

from oilspill.core.classes import OIL_OR_NOT
from oilspill.core.geometry import draw, geodesic_area_km2, to_lonlat, to_rfc7946
from oilspill.core.rasters import Grid, Raster, resample
from oilspill.core.second_look import SecondLook, Term
from oilspill.core.slicks import (
    Checks,
    SlickRule,
    find_pieces,
    join_pieces,
    predict_mask,
    scan_window,
    slicks_in,
)


class Echo:
    """Takes a pixel's power as its probability of oil."""

    pixel_size, context, classes, checks = 40, 8, OIL_OR_NOT, Checks()

    def __init__(self, **rule):
        self.rule = SlickRule(**rule)

    def probabilities(self, raster):
        return np.stack([1 - raster.pixels, raster.pixels])


def raster_of(pixels, spacing=(40, 40)):
    grid = Grid(pixels.shape, spacing, Affine.identity(), None)
    return Raster(pixels.astype(np.float32), grid, "linear", np.ones(pixels.shape, bool))


@given(arrays(bool, (12, 12), fill=st.nothing()), st.integers(1, 6))
def test_pieces_join_into_the_connected_regions(oil, min_pixels):
    cores = [Window(left, top, 4, 6) for top in (0, 6) for left in (0, 4, 8)]
    pieces = [p for core in cores for p in find_pieces(oil[core.toslices()] * 1.0, core, 0.5, min_pixels)]
    slicks = join_pieces(pieces, min_pixels)
    regions, _ = ndimage.label(oil, np.ones((3, 3)))
    sizes = np.bincount(regions.ravel())[1:]
    assert sorted(slick.outline.area for slick in slicks) == sorted(sizes[sizes >= min_pixels])
    grid = Grid.placed(oil.shape, Affine(20, 0, 700_000, 0, -20, 6e6), CRS.from_epsg(32631))
    assert all(s.outline.is_valid and to_rfc7946(to_lonlat(s.outline, grid)).is_valid for s in slicks)


@pytest.mark.parametrize("spacing", [(10, 10), (20, 20), (12.5, 12.5), (22.3, 11.2), (30, 55), (100, 100)])
def test_a_slick_stays_in_place_at_any_pixel_size(spacing):
    rows, columns = np.ogrid[: int(6010 / spacing[0]), : int(7030 / spacing[1])]
    disc = np.hypot(rows * spacing[0] - 3900, columns * spacing[1] - 5100) < 1500
    raster = raster_of(disc, spacing)
    (slick,), _ = slicks_in(Echo(), raster, core=32)
    found = draw([slick.outline], Window(0, 0, *disc.shape[::-1]))
    assert (found & disc).sum() / (found | disc).sum() > 0.98


@given(st.integers(1, 90), st.integers(1, 90), st.floats(2, 400))
def test_any_shape_is_covered_to_its_last_pixel(height, width, pixel_size):
    assert predict_mask(Echo(), raster_of(np.ones((height, width)), (pixel_size,) * 2)).all()


def test_a_doubtful_slick_is_dropped_whole():
    pixels = np.zeros((20, 20))
    pixels[2:6, 2:6], pixels[10:14, 2:8] = 0.6, 0.95
    pixels[10:14, 8] = 0.6
    assert np.array_equal(predict_mask(Echo(min_confidence=0.8), raster_of(pixels))[8:], pixels[8:] > 0)
    assert not predict_mask(Echo(min_confidence=0.8), raster_of(pixels))[:8].any()


def test_the_cut_is_on_the_calibrated_confidence():
    pixels, detector = np.zeros((20, 20)), Echo(min_confidence=0.7)
    pixels[2:6, 2:6], pixels[10:14, 2:8] = 0.55, 0.6
    hopeful = SecondLook(intercept=0.5, terms={"log_odds": Term(weight=1, low=-9, typical=0, high=9)})
    detector.checks = Checks(second_look=hopeful)
    (slick,), _ = slicks_in(detector, raster_of(pixels))
    assert slick.confidence == pytest.approx(1 / (1 + np.exp(-0.5) * 0.4 / 0.6))


def test_an_enlarged_image_gets_the_same_grain_in_any_window():
    detector, raster = Echo(), raster_of(np.full((50, 60), 0.5), (100, 100))
    detector.checks = Checks(looks=12)
    coarse = resample(raster, 40)
    whole, _ = scan_window(detector, coarse, Window(0, 0, 150, 125), raster.grid)
    part, where = scan_window(detector, coarse, Window(64, 64, 32, 32), raster.grid)
    assert whole[1].std() > 0.1 and np.array_equal(part[1, 32:64, 32:64], whole[1, 64:96, 64:96])
    assert (where.col_off, where.row_off) == (32, 32)


@pytest.mark.parametrize("west", [179.99, -180.01, -0.01, 200])
def test_longitudes_end_within_180_degrees_with_the_same_area(west):
    grid = Grid.placed((100, 100), Affine(0.0002, 0, west, 0, -0.0002, 0.01), CRS.from_epsg(4326))
    holed = shapely.box(0, 0, 100, 100) - shapely.box(25, 25, 75, 75)
    placed = to_rfc7946(to_lonlat(holed, grid))
    assert placed.is_valid and -180 <= placed.bounds[0] < placed.bounds[2] <= 180
    assert all(part.exterior.is_ccw for part in shapely.get_parts(placed))
    assert geodesic_area_km2(placed) == pytest.approx(0.75 * 0.02**2 * 111.319 * 110.574, rel=1e-3)
