"""One contract for every network on photos, and `predict` on awkward input."""

import csv
import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from oilspill.core.files import OilspillError
from oilspill.core.models import model_path
from oilspill.optical.models import PhotoModel, PhotoSpec, build_photo_network, load_photo_model
from oilspill.optical.predict import predict
from oilspill.optical.rivals import PixelNetwork
from oilspill.optical.simulator import simulate_photo, simulate_photos
from oilspill.optical.training import PhotoRecipe, train_on_photos
from oilspill.optical.yolo import Yolo

from samples import save_picture

NETWORKS = [
    {"architecture": "yolo"},
    {"architecture": "yolo", "encoder": "resnet18"},
    {"architecture": "unet", "encoder": "resnet18"},
    {"architecture": "deeplabv3", "encoder": "resnet18"},
    {"architecture": "enet"},
]


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
@pytest.mark.parametrize("network", NETWORKS, ids=lambda network: "-".join(network.values()))
def test_a_network_trains_on_four_channels_and_predicts_from_its_file(network, device):
    Path("settings.ini").write_text(f"[oilspill]\ndevice = {device}\n")
    recipe = PhotoRecipe(
        side=64, network=network, inputs={"layout": "rgb+lic"}, batch=2, schedule={"steps": 1}
    )
    record = train_on_photos(simulate_photos(9, 64), Path("model"), recipe)
    model = load_photo_model(Path("model"))
    (found,) = model.predict([model.prepare(simulate_photo(0, 100).pixels[:, :50])])
    assert (record.outcome.device == "cpu") == (device == "cpu") and found.labels(0.5).shape == (64, 42)
    assert model.spec.confidence == record.outcome.details["confidence"] and len(model.spec.classes) == 3


def test_yolo_learns_from_a_batch_with_no_oil():
    yolo = Yolo(1)
    assert yolo.loss(torch.rand(2, 3, 64, 64), yolo.targets([(np.zeros((64, 64), np.uint16), ())] * 2)) > 0


def test_published_weights_load_except_for_the_classes():
    published = Yolo(80).body
    del published.args
    torch.save({"model": published}, "yolo.pt")
    network = build_photo_network(PhotoSpec(network={"pretrained": "yolo.pt"}))
    assert torch.equal(next(network.parameters()), next(published.parameters()))
    for settings, cause in (
        ({"pretrained": "yolo.pt", "scale": "s"}, "cannot load"),
        ({"pretrained": "no.pt"}, "no such"),
    ):
        with pytest.raises(OilspillError, match=cause):
            build_photo_network(PhotoSpec(network=settings))


def test_a_weights_file_cannot_run_code():
    class Trap:
        def __reduce__(self):
            return Path.touch, (Path("ran").absolute(),)

    Path("yolo.pt").write_bytes(pickle.dumps(Trap(), 2))
    with pytest.raises(OilspillError, match="cannot load"):
        build_photo_network(PhotoSpec(network={"pretrained": "yolo.pt"}))
    assert not Path("ran").exists()


def test_importing_yolo_leaves_the_users_settings_alone():
    probe = "import os, oilspill.optical.yolo; print(*os.environ)"
    home = {"HOME": str(Path.cwd()), "XDG_CONFIG_HOME": str(Path.cwd())}
    added = subprocess.check_output([sys.executable, "-c", probe], env=os.environ | home, text=True)
    assert "YOLO_OFFLINE" not in added and not list(Path().rglob("Ultralytics"))


def test_a_radar_model_is_not_a_photo_model():
    with pytest.raises(OilspillError, match="not an oilspill photo model"):
        load_photo_model(model_path("north-sea"))


def test_predict_goes_on_past_bad_files_and_leaves_out_what_is_transparent():
    dark_is_oil = torch.nn.Conv2d(3, 2, 1)
    dark_is_oil.weight.data = torch.tensor([20.0, 0]).view(2, 1, 1, 1).repeat(1, 3, 1, 1)
    dark_is_oil.bias.data = torch.tensor([0.0, 30])
    model = PhotoModel(
        PhotoSpec(network={"architecture": "colour"}, side=64, confidence=0.5), PixelNetwork(dark_is_oil)
    )
    rgba = np.full((96, 128, 4), 255, np.uint8)
    rgba[:, :32, :3], rgba[:, 64:, 3] = 20, 0
    inputs = [
        save_picture("=a.png", rgba),
        save_picture("b/=a.png", rgba[..., :3]).parent,
        Path("bad.mp4"),
        Path("no.jpg"),
    ]
    Path("bad.mp4").write_text("not a film")
    with pytest.raises(OilspillError, match=r"2 of 4 .*bad\.mp4: not a video"):
        predict(model, inputs, Path("out"))
    rows = list(csv.DictReader(Path("out/cover.csv").read_text().splitlines()))
    assert [row["oil cover"] for row in rows] == ["0.5", "0.25", "", ""] and rows[0]["input"] == "'=a.png"
    assert sorted(path.name for path in Path("out").iterdir()) == ["=a", "=a-2", "cover.csv"]
    assert np.asarray(Image.open("out/=a/mask.png"))[0, [0, 40, 100]].tolist() == [1, 0, 255]
    with pytest.raises(OilspillError, match="already exists"):
        predict(model, inputs, Path("out"))
