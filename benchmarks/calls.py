"""Time the main functions on a small and a ten-times input, beside a peer where there is one.

Each case has a process of its own, so its peak memory is its own, imports and input included. The time is
that of the call alone, after a small one that compiles it. The drift's peer is in source.py.
"""

import sys
from collections.abc import Callable
from functools import partial

import numpy as np

from timing import median_ms, run_measured, write_results

Call = Callable[[], object]
RNG = np.random.default_rng(0)


def side_of(pixels: int) -> int:
    return round(pixels**0.5)


def detector(pixels: int) -> Call:
    from oilspill.core.models import load_model
    from oilspill.core.simulator import simulate

    return partial(load_model("north-sea").probabilities, simulate(1, size=side_of(pixels)).raster)


def perturb(pixels: int) -> Call:
    from morp import make_mask

    from oilspill.morp_synth.morp import MorpConfig, perturb

    regions = max(pixels // 125_000, 1)
    return partial(perturb, make_mask(side_of(pixels), regions), RNG, MorpConfig(regions=regions))


def vortex(pixels: int) -> tuple[np.ndarray, ...]:
    side = side_of(pixels)
    down, across = np.mgrid[:side, :side].astype(np.float32) - np.float32(side / 2 + 0.5)
    return RNG.random((side, side), np.float32), -down, across


def convolve(pixels: int) -> Call:
    from oilspill.optical.lic import convolve

    return partial(convolve, *vortex(pixels), 20)


def rlic(pixels: int) -> Call:
    from rlic import convolve

    return partial(convolve, *vortex(pixels), kernel=1 - np.abs(np.arange(-20, 21, dtype=np.float32)) / 20)


def find_overlaps(tiles: int) -> Call:
    from oilspill.oilsam2.overlaps import find_overlaps

    scenes = RNG.integers(256, size=(tiles * 4 // 5, 256, 384), dtype=np.uint8)
    return partial(find_overlaps, scenes[..., :256], scenes[::4, :, 128:])


def ustc(pixels: int) -> Call:
    from oilspill.core.simulator import simulate
    from oilspill.source.texture import ustc

    return partial(ustc, simulate(1, size=side_of(pixels)).raster)


def shape_features(slicks: int) -> Call:
    from oilspill.source.features import shape_features
    from oilspill.source.simulator import simulate_slicks

    return partial(shape_features, np.resize(simulate_slicks(100)["shape"].to_numpy(), slicks))


def drift(particles: int) -> Call:
    from oilspill.source.drift import drift
    from oilspill.source.forcing import Forcing, constant

    start = RNG.normal([3, 60], 0.1, (particles, 2))
    return partial(drift, start, 0, -86400, Forcing(constant(0.2), constant(6j)), diffusivity=1)


CASES = {  # the small size, and its unit
    detector: (250_000, "pixels"),
    perturb: (250_000, "pixels"),
    convolve: (500_000, "pixels"),
    rlic: (500_000, "pixels, as the peer of convolve"),
    find_overlaps: (250, "tiles"),
    ustc: (250_000, "pixels"),
    shape_features: (2000, "slicks"),
    drift: (10_000, "particles for a day"),
}


def measure(name: str, size: int) -> dict[str, float]:
    costs, printed = run_measured([sys.executable, __file__, name, size])
    return {"median_ms": float(printed), "peak_mib": costs["peak_mib"]}


def time_here(name: str, size: int) -> float:
    (case,) = (case for case in CASES if case.__name__ == name)
    case(CASES[case][0] // 4)()
    return median_ms(case(size), 3)


def main() -> None:
    results = {}
    for case, (small, unit) in CASES.items():
        for size in (small, 10 * small):
            results[label := f"{case.__name__}, {size:,} {unit}"] = measure(case.__name__, size)
            print(label, results[label], flush=True)
    write_results("calls", results)


if __name__ == "__main__":
    print(time_here(sys.argv[1], int(sys.argv[2]))) if sys.argv[1:] else main()
