import subprocess
import sys

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from oilspill.core.files import OilspillError
from oilspill.morp_synth.apices import ApexSettings, find_apices, spread_apices
from oilspill.morp_synth.fans import FanSettings, outward_normal, ray_lengths
from oilspill.morp_synth.morp import ClassSettings, MorpConfig, perturb
from oilspill.morp_synth.placement import Drift, PlacementSettings, long_axis
from oilspill.morp_synth.regions import Region, find_regions

seeds = st.integers(0, 2**32)
STRONG = ClassSettings(
    placement=PlacementSettings(max_shift=140, flat_length=5),
    apices=ApexSettings(count=8),
    bulge=FanSettings(half_angle=180, rays=120, scale=2.6, radius=500),
    wedge=FanSettings(half_angle=90, rays=120, scale=3.6, radius=700),
)
configs = st.sampled_from(
    [MorpConfig(), MorpConfig(oil=STRONG, look_alike=STRONG), MorpConfig(drift=Drift(towards=200, stretch=4))]
)


@st.composite
def masks(draw):
    """Overlapping ellipses of every class, which may be holed, cut by the edge or one pixel in size."""
    mask = np.zeros((draw(st.integers(1, 120)), draw(st.integers(1, 120))), np.uint8)
    rng = np.random.default_rng(draw(seeds))
    for label in draw(st.lists(st.sampled_from([1, 1, 2, 0, 3, 4, 255]), max_size=10)):
        centre, axes = rng.integers(mask.shape[::-1]).tolist(), rng.integers([50, 12]).tolist()
        cv2.ellipse(mask, centre, axes, rng.uniform(0, 180), 0, 360, label, -1)
    return mask


def disc(radius=15, size=201):
    return (np.hypot(*np.mgrid[:size, :size] - size // 2) <= radius).astype(np.uint8)


def mean_shift(config, runs=300):
    centres = [
        np.argwhere(perturb(disc(), np.random.default_rng(s), config)).mean(axis=0) for s in range(runs)
    ]
    return np.mean(centres, axis=0) - 100


@given(masks(), seeds, configs)
def test_only_sea_oil_and_look_alikes_change_and_a_seed_repeats(mask, seed, config):
    before = mask.copy()
    result = perturb(mask, np.random.default_rng(seed), config)
    assert np.array_equal(mask, before) and (result.shape, result.dtype) == (mask.shape, mask.dtype)
    assert np.array_equal(np.where(result > 2, result, 0), np.where(mask > 2, mask, 0))
    assert set(np.unique(result)) - {0} == set(np.unique(mask)) - {0}, "no class appears or vanishes"
    assert np.array_equal(result, perturb(mask, np.random.default_rng(seed), config))


@given(masks(), seeds)
def test_a_class_that_is_left_alone_is_not_covered(mask, seed):
    result = perturb(mask, np.random.default_rng(seed), MorpConfig(oil=STRONG, look_alike=None))
    assert np.array_equal(result == 2, mask == 2)


@given(masks())
def test_regions_are_the_connected_components(mask):
    rebuilt, regions = np.zeros_like(mask), find_regions(mask, [1])
    for region in regions:
        under, pixels = region.overlap(rebuilt)
        under += pixels
    assert np.array_equal(rebuilt, mask == 1) and len(regions) == ndimage.label(mask == 1, np.ones((3, 3)))[1]


@given(st.integers(3, 8), st.floats(0, 2 * np.pi))
def test_the_tips_of_a_star_are_found(tips, turn):
    angles = turn + np.arange(2 * tips) * np.pi / tips
    corners = 80 + np.tile([70, 22], tips)[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    star = Region(
        1, cv2.fillPoly(np.zeros((160, 160), np.uint8), [corners.round().astype(np.int32)], 1) > 0, 0, 0
    )
    kept = spread_apices(find_apices(star, ApexSettings()), star, tips)
    assert all(np.hypot(*(kept - tip).T).min() <= 4 for tip in corners[::2])


def test_the_local_normal_equals_that_of_the_whole_distance_transform():
    region = Region(1, disc(30, 81) > 0, 0, 0)
    distance = ndimage.distance_transform_edt(~region.pixels)
    whole = np.array([cv2.Sobel(distance, -1, *axis, ksize=5)[64, 58] for axis in ((1, 0), (0, 1))])
    assert np.allclose(outward_normal(region, np.array([58, 64])), whole / np.hypot(*whole), atol=1e-5)


def test_ray_lengths_follow_equation_8_and_its_cap():
    lengths = ray_lengths(
        np.repeat([10, 100], 500), FanSettings(scale=1.25, radius=60), np.random.default_rng(0)
    )
    assert set(lengths[:500]) == {12, 13} and (lengths[500:].min(), lengths[500:].max()) == (42, 59)


@pytest.mark.parametrize(("move", "three_standard_errors"), [(True, 5), (False, 2)])
def test_regions_drift_to_no_side(move, three_standard_errors):
    assert np.abs(mean_shift(MorpConfig(move=move))).max() < three_standard_errors


@pytest.mark.parametrize(("towards", "direction"), [(0, (-1, 0)), (90, (0, 1)), (225, (0.707, -0.707))])
def test_a_drift_carries_and_stretches_regions_its_way(towards, direction):
    config = MorpConfig(edit_share=0, drift=Drift(towards=towards, spread=0, stretch=3))
    shift = mean_shift(config, 30)
    assert shift @ direction > 25 and shift @ direction / np.hypot(*shift) > 0.99
    (region,) = find_regions(perturb(disc(), np.random.default_rng(0), config), [1])
    assert abs(np.array([np.sin(long_axis(region)), np.cos(long_axis(region))]) @ direction) > 0.99


@given(seeds)
def test_moving_keeps_holes_and_single_pixels_and_stays_in_range(seed):
    rng, only_move = np.random.default_rng(seed), MorpConfig(edit_share=0)
    ring = perturb(disc(25) - disc(10), rng, only_move)
    assert ndimage.label(ring == 0)[1] == 2 and np.hypot(*np.argwhere(ring).mean(axis=0) - 100) < 51
    assert perturb(disc(0), rng).sum() == 1


def test_a_region_with_no_room_stays_where_it_is():
    mask = np.full((60, 200), 4, np.uint8)
    mask[28:32, 20:180] = 1
    assert np.array_equal(perturb(mask, np.random.default_rng(0), MorpConfig(edit_share=0)), mask)


def test_ships_are_covered_only_if_allowed():
    mask = np.where(disc(), 1, 3).astype(np.uint8)
    allowed = MorpConfig(edit_share=0, oil=ClassSettings(placement=PlacementSettings(over_ships=True)))
    assert (perturb(mask, np.random.default_rng(0), allowed)[mask == 3] == 1).any()


def test_a_large_slick_is_always_edited_and_only_shrinks():
    mask = disc(90)
    mask[0, ::4] = 1
    for seed in range(10):
        result = perturb(mask, np.random.default_rng(seed), MorpConfig(move=False, regions=1))
        assert (result <= mask).all() and result.sum() < mask.sum() and np.array_equal(result[0], mask[0])


def test_half_of_the_masks_are_edited_under_m50():
    rng, config = np.random.default_rng(0), MorpConfig(move=False, edit_share=0.5)
    assert 35 < sum(not np.array_equal(perturb(disc(), rng, config), disc()) for _ in range(100)) < 65


@pytest.mark.parametrize("convert", [lambda m: m.astype(np.int64), lambda m: m > 0, np.asfortranarray])
def test_other_array_types_give_the_same_mask(convert):
    result = perturb(convert(disc()), np.random.default_rng(0))
    assert result.dtype == convert(disc()).dtype and np.array_equal(
        result, perturb(disc(), np.random.default_rng(0))
    )


@pytest.mark.parametrize(
    "mask", [disc() * 7, disc() * 0.5, disc()[None], disc().astype(int) * 257, -disc().astype(int)]
)
def test_what_is_not_a_mask_is_refused(mask):
    with pytest.raises(OilspillError, match="a mask"):
        perturb(mask, np.random.default_rng(0))


def test_morp_loads_without_torch():
    probe = "import sys, oilspill.morp_synth.morp; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
