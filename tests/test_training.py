import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from oilspill.core import commands, segmentation
from oilspill.core.classes import ALL_CLASSES, NO_DATA
from oilspill.core.files import OilspillError
from oilspill.core.layouts import save_folder
from oilspill.core.losses import segmentation_loss
from oilspill.core.model_files import model_path
from oilspill.core.models import load_model, save_model
from oilspill.core.networks import NetworkSettings, build_network
from oilspill.core.own_data import score_on
from oilspill.core.records import read_record
from oilspill.core.segmentation import Recipe, adapting_recipe, train_detector
from oilspill.core.simulator import simulate_set
from oilspill.core.slicks import predict_mask

from samples import oilspill

DATA = simulate_set(6, size=128)
SMALL = {
    "network": {"width": 8, "pretrained": None},
    "crops": {"size": 64, "batch": 4},
    "guests": {"crops": 2, "painted": 3},
    "schedule": {"steps": 12, "rounds": 4},
}
KILLED_AT_STEP_7 = f"""
import os, signal, sys
from pathlib import Path
sys.path.insert(0, {str(Path(__file__).parent)!r})
from test_training import train
from oilspill.core.segmentation import Segmenter
Segmenter.on_train_batch_start = lambda self, *_: self.global_step == 7 and os.kill(0, signal.SIGKILL) or None
train("killed.ckpt")
"""


def train(checkpoint, seed=0, **changes):
    return train_detector(
        DATA, DATA.samples[:4], DATA.samples[4:], Recipe(**SMALL | changes), seed, Path(checkpoint)
    )


def same_weights(first, second):
    return all(map(torch.equal, first.network.state_dict().values(), second.network.state_dict().values()))


def use(**settings):
    Path("settings.ini").write_text("[oilspill]\n" + "".join(f"{k} = {v}\n" for k, v in settings.items()))


@pytest.mark.parametrize("workers", [0, 1])
def test_a_killed_run_resumes_to_the_same_weights(workers, capsys):
    use(device="cpu", workers=workers)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_STEP_7], start_new_session=True)
    assert killed.returncode == -signal.SIGKILL
    (resumed, resumed_fit), (whole, whole_fit) = train("killed.ckpt"), train("whole.ckpt")
    assert "Resuming after step 6" in capsys.readouterr().err
    assert same_weights(resumed, whole) and resumed_fit.history == whole_fit.history


def test_a_finished_checkpoint_gives_the_same_model_and_another_seed_does_not():
    first, again, other = train("a.ckpt")[0], train("a.ckpt")[0], train("b.ckpt", seed=1)[0]
    assert same_weights(first, again) and not same_weights(first, other)


@pytest.mark.cuda
@pytest.mark.parametrize("precision", ["fp32", "auto"])
def test_training_uses_cuda_and_its_model_runs_on_the_processor(precision):
    model, fitted = train("a.ckpt", schedule={"steps": 60, "rounds": 3, "precision": precision})
    assert (
        fitted.device == torch.cuda.get_device_name()
        and fitted.history[-1]["loss"] < fitted.history[0]["loss"]
    )
    save_model(model, Path("model.safetensors"))
    use(device="cpu")
    masks = [predict_mask(one, DATA.samples[0].raster) for one in (model, load_model("model.safetensors"))]
    assert np.mean(masks[0] == masks[1]) > 0.99


def test_asking_for_absent_cuda_is_an_error(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    use(device="cuda")
    with pytest.raises(OilspillError, match="no CUDA device"):
        train("a.ckpt")


def test_missing_pretrained_weights_are_an_error():
    with pytest.raises(OilspillError, match=r"resnet18\.absent: cannot load"):
        build_network(NetworkSettings(pretrained="resnet18.absent"), 2)


def test_pixels_with_no_data_give_no_gradient():
    logits, mask = torch.randn(1, 5, 4, 4, requires_grad=True), torch.full((1, 4, 4), NO_DATA)
    mask[0, 0] = 1
    segmentation_loss(logits, mask, ALL_CLASSES, ALL_CLASSES, 1).backward()
    assert logits.grad[0, :, 0].all() and not logits.grad[0, :, 1:].any()


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("sprung"),)


def test_a_pickle_is_refused_without_being_run():
    torch.save(Trap(), "model.safetensors")
    with pytest.raises(OilspillError, match="not an oilspill model"):
        load_model("model.safetensors")
    assert not Path("sprung").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 2}, "upgrade"),
        ({"classes": [0, 1, 2]}, "do not fit"),
        ({"classes": [1, 0]}, "classes"),
    ],
)
def test_a_model_file_that_contradicts_itself_is_refused(change, message):
    header = json.dumps(load_model("north-sea").spec.model_dump(mode="json") | change)
    save_file(load_file(model_path("north-sea")), "model.safetensors", {"oilspill": header})
    with pytest.raises(OilspillError, match=f"model.safetensors: .*{message}"):
        load_model("model.safetensors")


def test_scoring_on_the_training_images_is_refused():
    save_model(train("a.ckpt")[0], Path("model.safetensors"))
    with pytest.raises(OilspillError, match="learnt from every group"):
        score_on(DATA, "model.safetensors")


def test_train_evaluate_and_detect_on_a_users_folder():
    Path("recipe.yaml").write_text(json.dumps(SMALL))
    training = ("train", "tiles", "--out", "run", "--recipe", "recipe.yaml", "--steps", 8)
    for command in (
        ("data", "simulate", "tiles", "--tiles", 12, "--size", 128),
        training,
        ("evaluate", "tiles", "--model", "run/model.safetensors", "--out", "scores.json"),
        ("detect", "tiles/images/calm-00000.tif", "--model", "run/model.safetensors", "--out", "out"),
    ):
        result = oilspill(*command)
        assert result.returncode == 0, result.stderr
    trained, scored = read_record(Path("run/record.json")), read_record(Path("scores.json"))
    assert trained.outcome.history[-1]["step"] == 8 and trained.data.simulated
    assert trained.outcome.counts == scored.outcome.counts
    assert sorted(path.name for path in Path("run").iterdir()) == ["model.safetensors", "record.json"]
    assert "already holds a model" in oilspill(*training).stderr


def test_adapting_reports_before_and_after_and_keeps_what_the_weights_depend_on(capsys):
    save_folder(simulate_set(12, size=128), Path("tiles"))
    Path("quick.yaml").write_text("crops: {size: 64, batch: 2}")
    commands.train("tiles", Path("mine"), steps=2, recipe=Path("quick.yaml"), start="open-sea")
    assert re.search(r"before +after", capsys.readouterr().out)
    before, after, record = load_model("open-sea"), load_model("mine"), read_record(Path("mine/record.json"))
    assert record.outcome.details["before"].keys() == record.outcome.counts.keys()
    assert after.spec.checks == before.spec.checks
    assert torch.allclose(after.network.fine.head.weight, before.network.fine.head.weight, atol=0.01)
    Path("quick.yaml").write_text("pixel_size: 20")
    with pytest.raises(OilspillError, match=r"quick\.yaml: pixel_size comes from the model"):
        commands.train("tiles", Path("other"), recipe=Path("quick.yaml"), start="open-sea")


@pytest.mark.parametrize(("scores", "kept"), [([0.8, 0.8, 0.5, 0.1], False), ([0.5, 0.6, 0.7, 0.8], True)])
def test_adapting_keeps_a_change_only_if_it_helps_on_validation(monkeypatch, scores, kept):
    data, start = simulate_set(4, size=128), load_model("north-sea")
    by_call = iter([0.1, *scores, 0])  # the one round, and then each share
    monkeypatch.setattr("oilspill.core.segmentation.scores", lambda _: {"miou": next(by_call)})
    quick = {"crops": {"size": 64, "batch": 2}, "schedule": {"steps": 2, "rounds": 1}}
    recipe, (*train, validation) = adapting_recipe(start, quick), data.samples
    adapted, _ = train_detector(data, train, [validation], recipe, 0, Path("last.ckpt"), start=start)
    assert same_weights(start, adapted) != kept


def test_a_partial_recipe_keeps_the_other_defaults():
    recipe = Recipe(network={"width": 64}, rule={"threshold": 0.4})
    assert recipe.network == Recipe().network and recipe.rule.min_confidence == Recipe().rule.min_confidence


def test_an_early_round_is_not_chosen_however_well_it_scores(monkeypatch):
    def with_scores(checkpoint, *values):
        remaining = list(values)
        monkeypatch.setattr(segmentation, "scores", lambda _: {"miou": remaining.pop(0)})
        return train(checkpoint)[0]

    lucky_start, steady = with_scores("a.ckpt", 9, 0, 2, 1), with_scores("b.ckpt", 0, 1, 2, 1)
    assert same_weights(lucky_start, steady) and not same_weights(steady, with_scores("c.ckpt", 0, 1, 2, 3))


def test_evaluate_overwrites_only_its_own_records():
    Path("notes.json").write_text("mine")
    assert "notes.json: not a result record" in oilspill("evaluate", "tiles", "--out", "notes.json").stderr
