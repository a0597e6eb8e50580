"""`oilspill reproduce` on the real and paper profiles, in a fresh copy of the project."""

import json

import numpy as np
import pytest

from oilspill.optical.simulator import simulate_photo

from checkouts import copy_project, run, serve_everything_from, shrink, stages_run
from samples import make_m4d, save_picture

pytestmark = pytest.mark.pipeline


@pytest.fixture
def project(tmp_path, origin):
    serve_everything_from(folder := copy_project(tmp_path / "project"), origin)
    return folder


def make_de_kerf(folder):
    for seed, part in enumerate(["train"] * 4 + ["val", "test"]):
        photo = simulate_photo(seed, 64)
        colours = np.uint8([[51, 221, 255], [255, 0, 124]])[photo.labels.clip(0, 1)]
        save_picture(folder / part / f"images/{seed}.jpg", photo.pixels)
        save_picture(folder / part / f"masks/{seed}.png", colours)


def make_lados(folder):
    images, annotations = [], []
    for seed in range(10, 18):
        save_picture(folder / f"train/{seed}.jpg", simulate_photo(seed, 64).pixels)
        images.append({"id": seed, "file_name": f"{seed}.jpg", "width": 64, "height": 48})
        for kind in (seed % 3, 3):
            outline = [[4 + 12 * kind, 10, 14 + 12 * kind, 10, 14 + 12 * kind, 40, 4 + 12 * kind, 40]]
            annotations.append({"image_id": seed, "category_id": kind, "segmentation": outline})
    kinds = [{"id": number, "name": name} for number, name in enumerate(["oil", "emulsion", "sheen", "ship"])]
    content = {"images": images, "annotations": annotations, "categories": kinds}
    (folder / "train/_annotations.coco.json").write_text(json.dumps(content))


def test_the_paper_profile_runs_on_copies_of_its_sets(project):
    make_m4d(project / "data/m4d"), make_de_kerf(project / "data/de-kerf"), make_lados(project / "data/lados")
    run(project, "oilspill data simulate coast --tiles 8 --size 64 --domain rough")
    run(project, "oilspill data add my-coast coast")
    shrink(project, "paper")
    assert "Skipped" not in run(project, "oilspill reproduce paper")
    page = (project / "reports/paper/report.html").read_text()
    assert all(f"({name})" in page for name in ("m4d", "my-coast", "de-kerf + lados", "m4d + my-coast"))
    assert "Not run" not in page


def test_rebuilding_names_and_skips_what_it_cannot_get(project):
    records = sorted(project.glob("reports/real/*/records/**/*.json"))
    before, output = [path.read_bytes() for path in records], run(project, "oilspill reproduce real")
    assert "ns-os: the download" in output and "Skipped detector: needs ns-os" in output
    assert "Skipped source_learning: needs cantarell" in output
    assert stages_run(output) == {"report@real"} and [path.read_bytes() for path in records] == before
