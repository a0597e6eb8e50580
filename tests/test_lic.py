"""LIC, the network's inputs and the spectral indices, on awkward input."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import rasterio
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from oilspill.core.files import OilspillError
from oilspill.optical.indices import write_indices
from oilspill.optical.inputs import InputSettings
from oilspill.optical.lic import convolve
from oilspill.optical.models import PhotoModel, PhotoSpec, build_photo_network
from oilspill.optical.simulator import simulate_photo
from oilspill.optical.training import PhotoBatches, PhotoRecipe

from samples import save_tiff

NOISE = np.random.default_rng(0).random((9, 12), np.float32)
ONES = np.ones_like(NOISE)
METHODS = pytest.mark.parametrize("method", ["euler", "runge-kutta"])


@METHODS
@given(field=arrays(np.float32, (2, 9, 12), elements=st.floats(width=32)), length=st.integers(0, 30))
def test_any_field_gives_a_mean_of_the_texture(method, field, length):
    result = convolve(NOISE, *field, length, method)
    assert (
        result.dtype == np.float32
        and NOISE.min() - 1e-6 <= result.min() <= result.max() <= NOISE.max() + 1e-6
    )


@METHODS
@pytest.mark.parametrize("value", [0, np.nan, np.inf])
def test_a_field_with_no_direction_leaves_the_texture(method, value):
    assert np.allclose(convolve(NOISE, value * ONES, value * ONES, 5, method), NOISE)


@METHODS
def test_vx_runs_along_columns_and_missing_texture_is_skipped(method):
    stripes = np.arange(9.0)[:, None] * ONES
    stripes[2, 3], stripes[5] = np.nan, np.nan
    expected = np.where(np.arange(9) == 5, np.nan, np.arange(9.0))[:, None] * ONES
    assert np.allclose(convolve(stripes, ONES, 0 * ONES, 4, method), expected, equal_nan=True)


@pytest.mark.parametrize(
    "arguments", [(NOISE, ONES, ONES.T, 3), (NOISE[0], ONES[0], ONES[0], 3), (NOISE, ONES, ONES, -1)]
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(OilspillError, match="LIC"):
        convolve(*arguments)


@pytest.mark.parametrize("texture", ["noise", "image"])
@pytest.mark.parametrize("layout", ["rgb", "rgb+lic", "stack"])
def test_no_network_input_depends_on_the_labels(layout, texture):
    photo, inputs = simulate_photo(1, 64), InputSettings(layout=layout, texture=texture)
    spec = PhotoSpec(network={"architecture": "colour"}, side=64, inputs=inputs)
    model, recipe = PhotoModel(spec, build_photo_network(spec)), PhotoRecipe(side=64, batch=3)
    relabelled = replace(photo, instances=(photo.instances == 0).astype(np.uint16), kinds=(1,))
    (first, labels), (second, others) = (
        PhotoBatches(model, [p], [], recipe, 0)(0) for p in (photo, relabelled)
    )
    assert (
        first.equal(second)
        and first.shape[-1] == inputs.channels
        and not labels["labels"].equal(others["labels"])
    )


def test_indices_follow_names_not_order_and_keep_gaps_and_the_grid():
    bands = np.float32([0.04, 0.12, 9.0, 0.03])[:, None, None] * np.ones((4, 5, 6), np.float32)
    bands[1, 0, 0] = -1
    path = save_tiff("scene.tif", bands, ("RED", "Blue", "quality", "near infrared"), nodata=-1)
    fi, rai = map(rasterio.open, write_indices(path, Path("out")))
    assert (
        np.isnan(fi.read(1)[0, 0])
        and np.isclose(fi.read(1)[1, 1], 0.5)
        and np.isclose(rai.read(1)[1, 1], 0.078)
    )
    assert fi.crs == "EPSG:32631" and fi.transform.a == 20


def test_unnamed_bands_are_refused_until_they_are_named():
    path = save_tiff("scene.tif", np.ones((7, 4, 4), np.uint16), [f"B{n}" for n in range(1, 8)])
    with pytest.raises(OilspillError, match=r"scene\.tif.*--bands"):
        write_indices(path, Path("out"))
    assert [file.name for file in write_indices(path, Path("out"), {"swir1": 6, "swir2": 7}, 0.1)] == [
        "swir.tif"
    ]
    with pytest.raises(OilspillError, match="--scale"):
        write_indices(path, Path("out"), {"swir1": 6, "swir2": 7})
