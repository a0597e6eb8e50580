"""Inputs that break other tools, and the options of `detect`."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from affine import Affine
from rasterio.control import GroundControlPoint
from shapely.geometry import mapping, shape

from oilspill.core.files import OilspillError
from oilspill.core.models import Model, ModelSpec, save_model
from oilspill.core.networks import NetworkSettings, build_network
from oilspill.core.radar import speckle
from oilspill.core.rasters import EARTH, Grid, Raster
from oilspill.core.wide_slicks import middles
from oilspill.scenes.detect import detect
from oilspill.scenes.example_product import example_sea, swath_lonlat
from oilspill.scenes.travel import sea_with_disc

from project import ROOT
from samples import iou, mask_of, save_tiff

SIGMA0, OIL = example_sea((400, 500))
POWER = SIGMA0 * speckle(OIL.shape, 17, np.random.default_rng(0))
DN = (600 * np.sqrt(POWER)).astype(np.uint16)


def in_degrees(west, north):
    step = 20 / 111_300
    return {
        "crs": "EPSG:4326",
        "transform": Affine(step / np.cos(np.radians(north)), 0, west, 0, -step, north),
    }


def with_points(place):
    rows, columns = (axis.ravel() for axis in np.mgrid[0:400:6j, 0:500:7j])
    points = [GroundControlPoint(*p) for p in zip(rows, columns, *place(columns, rows), strict=True)]
    return {"crs": "EPSG:4326", "transform": None, "gcps": points}


def save_polygon(name, polygon):
    Path(name).write_text(json.dumps({"type": "Feature", "properties": {}, "geometry": mapping(polygon)}))
    return name


def outline_of(found):
    return shapely.union_all([shape(slick["geometry"]) for slick in found.slicks])


def test_one_slick_saved_in_every_way_gives_the_same_polygons():
    degrees = in_degrees(3, 56)
    bordered = Affine.translation(-37, -37)
    versions = {
        "dn": (DN, degrees),
        "linear": (POWER, degrees),
        "db": (10 * np.log10(POWER), degrees),
        "two unnamed bands": (10 * np.log10([POWER[::-1] / 20, POWER]), degrees),
        "points": (DN, with_points(lambda *pixel: degrees["transform"] @ pixel)),
        "zeros": (np.pad(DN, 37), degrees | {"transform": degrees["transform"] @ bordered}),
        "nan": (
            np.pad(POWER, 37, constant_values=np.nan),
            degrees | {"transform": degrees["transform"] @ bordered},
        ),
    }
    paths = [save_tiff(f"{name}.tif", pixels, **place) for name, (pixels, place) in versions.items()]
    first, *others = map(outline_of, detect(paths, "out"))
    assert all((first & other).area / (first | other).area > 0.85 for other in others)


def test_a_curved_grid_of_points_places_a_slick_within_a_pixel():
    def bent(columns, rows):
        return swath_lonlat(columns + 2e-4 * (rows - 200) ** 2, rows + 3e-4 * columns**2, (3, 56), 20)

    (found,) = detect(save_tiff("bent.tif", DN, **with_points(bent)), "out")
    rows, columns = np.nonzero(mask_of(found) == 1)
    truth = (axis.mean() for axis in bent(columns + 0.5, rows + 0.5))
    assert EARTH.inv(*outline_of(found).centroid.coords[0], *truth)[2] < 20


@pytest.mark.parametrize("turns", range(4))
def test_a_ragged_fringe_is_no_slick_and_a_dark_slick_is_no_fringe(turns):
    rng, columns = np.random.default_rng(1), np.arange(500)
    pixels = np.where(OIL, DN * 0.6, DN).astype(np.uint16)
    fringe = columns < 30 + 12 * np.sin(np.arange(400)[:, None] / 20) + rng.integers(15, size=(400, 1))
    pixels[fringe] = (rng.integers(1, 30, OIL.shape) * (columns >= 10))[fringe]
    (found,) = detect(save_tiff("old.tif", np.rot90(pixels, turns)), "out")
    mask = np.rot90(mask_of(found), -turns)
    assert np.median(pixels[OIL]) < 30 and len(found.slicks) == 1
    assert (mask[fringe] == 255).all() and (mask[OIL] == 1).mean() > 0.8


@pytest.mark.parametrize("turns", [0, 1])
def test_the_half_empty_pixels_at_a_shrunk_scenes_border_are_no_data(turns):
    pixels = np.full((200, 200), 130, np.uint16)
    pixels[:, :20], pixels[:, 20] = 0, 90
    (found,) = detect(save_tiff("shrunk.tif", np.rot90(pixels, turns)), "out")
    assert np.array_equal(np.rot90(mask_of(found), -turns) == 255, pixels < 100)


def test_stray_zeros_and_a_calm_sea_lose_no_pixels():
    calm = (DN // 4).clip(1)
    calm[3, 0] = calm[0, 7] = 0
    for found, pixels in zip(
        detect([save_tiff("a.tif", calm), save_tiff("b.tif", np.pad(calm, 3))], "out"),
        (calm, np.pad(calm, 3)),
        strict=True,
    ):
        assert np.array_equal(mask_of(found) == 255, pixels == 0)


def test_negative_power_after_denoising_is_oil():
    noise = np.float32(0.004) * (speckle(OIL.shape, 17, np.random.default_rng(2)) - 1)
    power = POWER * np.where(OIL, 0.02, 1).astype("f4") + noise
    assert (power[OIL] < 0).mean() > 0.3
    assert iou(mask_of(detect(save_tiff("denoised.tif", power), "out")[0]) == 1, OIL) > 0.7


def test_a_slick_wider_than_a_tile_has_no_hole():
    wide = sea_with_disc(14, -15, seed=3)
    place = {"transform": Affine(40, 0, 480_000, 0, -40, 6_250_000)}
    (found,) = detect(save_tiff("wide.tif", wide.raster.pixels, **place), "out")
    assert len(found.slicks) == 1 and iou(mask_of(found) == 1, wide.mask == 1) > 0.95


def test_the_sea_beside_unmasked_land_is_not_filled_as_one_slick():
    power = 0.02 * speckle((512, 512), 50, np.random.default_rng(0))
    power[420:] *= 8
    overview = Raster(power, Grid.plain(power.shape, 40), "linear", np.ones(power.shape, bool))
    assert not list(middles(overview, [shapely.box(0, 400, 512, 420)]))


def test_land_is_masked_and_the_caspian_is_not(capsys):
    places = {"caspian": in_degrees(50.5, 42), "paris": in_degrees(2.3, 48.9)}
    caspian, paris = detect([save_tiff(f"{name}.tif", DN, **place) for name, place in places.items()], "out")
    assert len(caspian.slicks) == 1 and 80 < caspian.slicks[0]["properties"]["coast_km"] < 150
    assert not paris.slicks and (mask_of(paris) == 4).all()
    assert "paris.tif: no sea was searched" in capsys.readouterr().err
    (unmasked,) = detect("paris.tif", "out", land="none")
    assert unmasked.slicks[0]["properties"]["coast_km"] is None


@pytest.mark.parametrize("west", [3, 179.95])
def test_the_users_own_land_and_area(west):
    place = in_degrees(west, 56)
    path, (shore, _) = save_tiff("a.tif", DN, **place), place["transform"] @ (50, 0)
    (found,) = detect(path, "out", land=save_polygon("land.geojson", shapely.box(west - 1, 55, shore, 57)))
    assert np.array_equal((mask_of(found) == 4).all(axis=0), np.arange(500) < 50)
    assert found.slicks[0]["properties"]["coast_km"] == pytest.approx(1, abs=0.3)

    middle = (place["transform"] @ (250, 0))[0]
    (half,) = detect(path, "half", aoi=f"{west - 1},55,{(middle + 180) % 360 - 180},57")
    assert (mask_of(half)[:, 250:] == 255).all()
    assert iou(mask_of(half)[:, 50:250] == 1, mask_of(found)[:, 50:250] == 1) > 0.9
    assert half.area_km2 == pytest.approx(found.area_km2 / 2, rel=0.15)


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ({"aoi": "1,2,3"}, "west, south"),
        ({"aoi": (0, 60, 5, 50)}, "west, south"),
        ({"aoi": "lost.geojson"}, "lost.geojson: no such file"),
        ({"land": "lost.shp"}, "lost.shp: no such file"),
        ({"source_model": "a.tif"}, "a.tif: is not a model"),
        ({"min_confidence": 2}, "min_confidence"),
    ],
)
def test_a_bad_option_is_named_before_any_work(option, cause):
    with pytest.raises(OilspillError, match=cause):
        detect(save_tiff("a.tif", DN), "out", **option)
    assert not Path("out").exists()


def test_the_cut_moves_what_is_reported():
    path = save_tiff("a.tif", DN)
    confidence = detect(path, "out")[0].slicks[0]["properties"]["confidence"]
    assert not detect(path, "out", min_confidence=min(confidence + 0.001, 1))[0].slicks


def test_a_source_model_adds_its_verdict():
    (found,) = detect(save_tiff("a.tif", DN), "out", source_model=ROOT / "tests/stored/v1/source.skops")
    facts = found.slicks[0]["properties"]
    assert facts["source_verdict"] in ("seep", "spill", "abstain") and 0 <= facts["seep_probability"] <= 1


def test_a_five_class_model_that_runs_on_patches_draws_its_classes():
    spec = ModelSpec(
        network=NetworkSettings(architecture="unet", width=4), classes=range(5), patch=64, grids=3
    )
    network = build_network(spec.network, 5)
    network.head.bias.data[2] = 100
    save_model(Model(spec, network), Path("five.safetensors"))
    mask = mask_of(detect(save_tiff("a.tif", np.pad(DN, 8)), "out", "five.safetensors")[0])
    assert np.array_equal(mask, np.pad(np.full(DN.shape, 2), 8, constant_values=255))


def test_dates_over_one_sea_give_a_series_and_other_seas_do_not():
    clean = (600 * np.sqrt(0.02 * speckle(OIL.shape, 17, np.random.default_rng(0)))).astype(np.uint16)
    late, _ = detect([save_tiff("b_20250107T060000.tif", DN), save_tiff("z_2024-12-26.tif", clean)], "out")
    _, first, second = (line.split(",") for line in Path("out/series.csv").read_text().split())
    assert (first[0], float(first[1])) == ("2024-12-26T00:00:00Z", 0) and Path("out/series.png").exists()
    assert float(second[1]) == pytest.approx(late.area_km2, rel=0.002)
    detect(save_tiff("far_20250109.tif", clean, **in_degrees(-30, 40)), "out")
    assert not list(Path("out").glob("series.*"))
