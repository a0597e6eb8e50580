"""Time a click and the audit. With NS-OS on this machine, also see how well each model follows a prompt."""

import time
from functools import partial

import cv2
import numpy as np

from oilspill.core.catalogue import load_set, locate
from oilspill.core.simulator import simulate
from oilspill.oilsam2.overlaps import find_overlaps
from oilspill.oilsam2.prompts import correction
from oilspill.oilsam2.segment import Session, load_segmenter

from timing import median_ms, write_results


def time_audit(count: int) -> float:
    """Seconds for tiles of speckle, of which each test tile overlaps one training tile."""
    scenes = np.random.default_rng(0).integers(256, size=(count, 256, 384), dtype=np.uint8)
    start = time.perf_counter()
    assert len(find_overlaps(scenes[..., :256], scenes[::4, :, 128:])) == len(scenes[::4])
    return round(time.perf_counter() - start, 1)


def follow_prompts(model, samples) -> dict:
    """The mean IoU of each tile's largest slick, from its box and from one to three clicks."""
    ious = []
    for sample in samples:
        _, patches, stats, _ = cv2.connectedComponentsWithStats((sample.mask == 1).view(np.uint8))
        slick, (x, y, w, h, _) = patches == (largest := 1 + stats[1:, 4].argmax()), stats[largest]
        session, clicks = Session(model, sample.raster), []
        masks = [session.mask(boxes=[(x - 3, y - 3, x + w + 3, y + h + 3)])]
        for _ in range(3):
            for point in correction(slick.view(np.uint8), masks[-1] * bool(clicks)):
                clicks.append((point.x * slick.shape[1] - 0.5, point.y * len(slick) - 0.5, bool(point.role)))
            masks.append(session.mask(clicks))
        ious.append([np.sum((mask == 1) & slick) / np.sum((mask == 1) | slick) for mask in masks])
    means = np.mean(ious, axis=0).round(2).tolist()
    return dict(zip(("box", "1 click", "2 clicks", "3 clicks"), means, strict=True)) | {"tiles": len(ious)}


def main() -> None:
    results: dict = {f"audit, {count * 5 // 4} tiles, seconds": time_audit(count) for count in (400, 4000)}
    real = [s for s in load_set("ns-os").samples if np.sum(s.mask == 1) > 300][::4] if locate("ns-os") else []
    for name in ("sam2", "sos"):
        model = load_segmenter(name)
        for size in (512, 2048):
            session = Session(model, raster := simulate(1, size=size).raster)
            results[f"{name}, {size} px"] = {
                "open_ms": median_ms(partial(Session, model, raster), 3),
                "click_ms": median_ms(partial(session.mask, [(200, 200, True)]), 9),
            }
        if real:
            results[f"{name}, IoU on real NS-OS tiles"] = follow_prompts(model, real)
    write_results("oilsam2", results)


if __name__ == "__main__":
    main()
