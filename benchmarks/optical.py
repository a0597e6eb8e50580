"""Time LIC beside `rlic`, and `predict` on a video and on large photos."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import rlic

from oilspill.optical.inputs import sobel_field, to_grey
from oilspill.optical.lic import convolve
from oilspill.optical.models import PhotoModel, PhotoSpec, build_photo_network
from oilspill.optical.photos import resize, shape_at, write_picture
from oilspill.optical.predict import predict
from oilspill.optical.simulator import simulate_photo

from timing import median_ms, write_results

SCENE = simulate_photo(1, 960).pixels


def time_lic(shape: tuple[int, int], repeats: int) -> dict:
    texture, results = np.random.default_rng(0).random(shape, np.float32), {}
    down, across = np.mgrid[: shape[0], : shape[1]].astype(np.float32) - np.float32(shape[0] / 2 + 0.5)
    kernel = (1 - np.abs(np.arange(-20, 21)) / 20).astype(np.float32)
    fields = {"vortex": (-down, across), "gradient": sobel_field(to_grey(resize(SCENE, shape)))[:2]}
    for name, field in fields.items():
        convolve(texture, *field, 20)  # compiled, and its threads awake
        ours = median_ms(partial(convolve, texture, *field, 20), 3 * repeats)
        theirs = median_ms(partial(rlic.convolve, texture, *field, kernel=kernel), repeats)
        results[name] = {"convolve_ms": ours, "rlic_ms": theirs, "times_faster": round(theirs / ours, 1)}
    return results


def time_predict(path: Path, layout: str, shape: tuple[int, int]) -> dict:
    spec = PhotoSpec(network={"encoder": "resnet18"}, inputs={"layout": layout})
    model = PhotoModel(spec, build_photo_network(spec))
    for level in model.network.body.model[-1].cv3:
        level[-1].bias.data[:] = 0  # every cell proposes a slick, which is the slowest case
    small = resize(SCENE, shape_at(shape, spec.side))
    list(model.predict([model.prepare(small)]))
    lic_ms, start = median_ms(partial(model.prepare, small), 20), time.perf_counter()
    frames = len(predict(model, [path], path.with_name(f"{path.name}-{layout}")))
    seconds = time.perf_counter() - start
    return {
        "frames_per_second": round(frames / seconds, 1),
        "lic_share": round(frames * lic_ms / 1000 / seconds, 3),
    }


def main() -> None:
    results = {"lic, 720 × 960": time_lic((720, 960), 7), "lic, 3000 × 4000": time_lic((3000, 4000), 1)}
    with TemporaryDirectory() as scratch:
        film, photos = Path(scratch) / "film.mp4", Path(scratch) / "photos"
        writer = cv2.VideoWriter(str(film), cv2.VideoWriter.fourcc(*"mp4v"), 25, (1280, 720))
        for frame in range(64):
            writer.write(np.roll(resize(SCENE, (720, 1280)), 4 * frame, axis=1))
        writer.release()
        for number in range(4):
            write_picture(photos / f"{number}.jpg", resize(SCENE, (3000, 4000)))
        for layout in ("rgb", "rgb+lic"):
            results[f"predict, 720p video, {layout}"] = time_predict(film, layout, (720, 1280))
        results["predict, 12 Mpx photos, rgb+lic"] = time_predict(photos, "rgb+lic", (3000, 4000))
    write_results("optical", results)


if __name__ == "__main__":
    main()
