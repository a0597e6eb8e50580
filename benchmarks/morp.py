"""Time MORP's `perturb`, beside one distance transform of the same mask as a yardstick for the machine."""

from functools import partial

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt

from oilspill.morp_synth.morp import MorpConfig, perturb

from timing import median_ms, write_results


def make_mask(size: int, regions: int) -> np.ndarray:
    """Trails and patches of one size, spread over a square lattice."""
    mask, rng = np.zeros((size, size), np.uint8), np.random.default_rng(0)
    side = int(np.ceil(np.sqrt(regions)))
    for index in range(regions):
        centre = [int((cell + 0.5) * size / side) for cell in divmod(index, side)]
        axes = (70, 45) if index % 2 else (110, 14)
        cv2.ellipse(mask, centre, axes, rng.uniform(0, 180), 0, 360, 1 + index % 2, -1)
    return mask


def main() -> None:
    rng, results = np.random.default_rng(0), {}
    for size, regions, changed in ((512, 2, 2), (5120, 2, 2), (5120, 200, 5), (5120, 200, 200)):
        mask = make_mask(size, regions)
        results[f"{size} px, {changed} of {regions} regions"] = {
            "perturb_ms": median_ms(partial(perturb, mask, rng, MorpConfig(regions=changed)), 40),
            "distance_transform_ms": median_ms(
                partial(distance_transform_edt, mask == 0), 40 if size < 999 else 3
            ),
        }
    write_results("morp", results)


if __name__ == "__main__":
    main()
