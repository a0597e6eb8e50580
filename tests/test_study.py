"""The MORP-Synth study: its profiles, its splits and its training."""

from dataclasses import replace
from pathlib import Path

import pytest
import torch

from oilspill.core.evaluation import DataSettings
from oilspill.core.experiments import run_experiment
from oilspill.core.files import OilspillError
from oilspill.core.settings import load_section
from oilspill.core.simulator import simulate_set
from oilspill.morp_synth import mixing
from oilspill.morp_synth.arms import comparison_arms, open_bench
from oilspill.morp_synth.study import Chapter, Mix, Sea

from project import ROOT


@pytest.fixture
def chapter(monkeypatch):
    def load(profile):
        with monkeypatch.context() as patch:
            patch.chdir(ROOT)
            return load_section(profile, "morp_synth", Chapter)

    return load


@pytest.mark.parametrize("profile", ["demo", "real", "paper"])
def test_a_profile_has_every_architecture_and_the_test_named_in_advance(chapter, profile):
    settings = chapter(profile)
    names = [mix.name for grid in settings.regimes.grids for mix in grid.mixes()]
    assert len(settings.study.networks) == 6 and len(set(names)) == len(names)
    assert {"m100 + INADE, 2×, λ 150", "no-move + INADE, 2×, λ 150", "m100 + damping, 2×, λ 150"} <= set(
        names
    )


def test_a_source_that_leaks_is_tested_on_its_other_sensor():
    data = simulate_set(8, size=32)
    kinds = [(sensor, part) for sensor in ("palsar", "sentinel") for part in ("train", "test")] * 2
    samples = [replace(s, group=g, part=p) for s, (g, p) in zip(data.samples, kinds, strict=True)]
    sea = Sea(data=DataSettings(name="sos"), test_groups=("palsar",), pixel_size=5)
    train, validation, test = sea.split(replace(data, samples=samples))
    assert [{(s.group, s.part) for s in part} for part in (train, validation)] == [{kinds[2]}, {kinds[3]}]
    assert len(test) == 4 and test[0].raster.grid.spacing == (5, 5)


def test_a_generator_that_fails_the_gate_is_not_used(chapter):
    bench = open_bench(chapter("tiny").study.model_copy(update={"require_realism": True}), "tiny")
    run_experiment("tiny", "morp_synth", "renderers", bench.target.data, bench.renderer_arms()[-1:])
    with pytest.raises(OilspillError, match=r"do not look like radar: .*oil contrast"):
        bench.pool(Mix("m100", "inade", 1, 100), 0)


def test_a_file_made_with_other_settings_is_refused(chapter):
    study = chapter("tiny").study
    open_bench(study, "tiny").pretraining("unet").run(0, Path())
    assert open_bench(study, "tiny").pretrained_file("unet").is_file()
    with pytest.raises(OilspillError, match="other settings"):
        open_bench(study.model_copy(update={"pixel_size": 20}), "tiny").pretrained_file("unet")


def test_arms_of_a_comparison_differ_in_their_settings(chapter):
    settings = chapter("paper")
    bench = open_bench(chapter("tiny").study.model_copy(update={"networks": settings.study.networks}), "tiny")
    arms = (
        comparison_arms(bench, settings.regimes, "") + comparison_arms(bench, settings.five_classes, "")[1:]
    )
    assert len({str(arm.settings) for arm in arms}) == len(arms) == 1 + 32 + 5


def test_the_learning_rate_falls_on_a_plateau_and_a_resumed_run_remembers_it(chapter, monkeypatch):
    study = chapter("tiny").study
    schedule = study.pretraining.schedule.model_copy(update={"steps": 5, "rounds": 5})
    tuning = study.pretraining.model_copy(update={"schedule": schedule, "patience": 2})
    bench = open_bench(study.model_copy(update={"pretraining": tuning}), "tiny")
    flat = iter([0.5, 0.5, 0.5, None, 0.5, 0.5])
    monkeypatch.setattr(mixing, "scores", lambda _: {"miou": next(flat)})
    with pytest.raises(TypeError):
        bench.pretraining("unet").run(0, Path())
    bench.pretraining("unet").run(0, Path())
    (optimiser,) = torch.load("last.ckpt", weights_only=True)["optimizer_states"]
    assert optimiser["param_groups"][0]["lr"] == pytest.approx(0.3 * tuning.learning_rate)


@pytest.mark.cuda
def test_fine_tuning_with_synthetic_pairs_runs_on_cuda(chapter):
    bench = open_bench(chapter("tiny").study, "tiny")
    arm = bench.arm("mixed", "deeplabv3+", [0], from_source=False, mix=Mix("m100", "damping", 1, 150))
    assert arm.run(0, Path()).device != "cpu"
