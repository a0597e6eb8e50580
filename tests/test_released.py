"""Stored files keep opening, and the shipped model and the docs match the records."""

import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from transformers import Sam2VideoConfig, Sam2VideoModel

from oilspill.core.catalogue import read_card
from oilspill.core.files import sha256
from oilspill.core.intervals import estimates
from oilspill.core.model_files import DEFAULT_MODEL, model_path
from oilspill.core.models import load_model
from oilspill.core.raster_files import read_raster
from oilspill.core.records import read_record, read_records
from oilspill.core.results import runs_by_arm
from oilspill.core.segmentation import Recipe
from oilspill.morp_synth.gan import load_generator
from oilspill.oilsam2.memory import MemorySettings, load_memory
from oilspill.oilsam2.sam import Sam
from oilspill.oilsam2.segment import SHIPPED, load_segmenter
from oilspill.optical.models import load_photo_model
from oilspill.optical.photos import read_photo
from oilspill.optical.training import PhotoRecipe
from oilspill.scenes.summaries import read_results, summarise

from project import ROOT

STORED = ROOT / "tests" / "stored" / "v1"


@pytest.fixture
def records(monkeypatch):
    monkeypatch.chdir(ROOT)
    return read_records("real", "scenes", "detector")


def test_a_version_1_model_gives_the_same_probabilities():
    model = load_model(STORED / "model.safetensors")
    model.precision = "fp32"
    found = model.probabilities(read_raster(STORED / "input.tif"))
    assert np.allclose(found, np.load(STORED / "probabilities.npy"), atol=0.01)


def test_a_version_1_generator_paints_the_same_image():
    painted = load_generator(STORED / "generator.safetensors").paint(np.tri(32, dtype=np.uint8)[None], 0)
    assert np.allclose(painted, np.load(STORED / "painted.npy"), atol=0.01)


def test_a_version_1_photo_model_gives_the_same_confidences():
    model = load_photo_model(STORED / "photo-model.safetensors")
    (found,) = model.predict([model.prepare(read_photo(STORED / "photo.png").pixels)])
    assert model.spec.inputs.channels == 4 and np.allclose(
        found.confidence, np.load(STORED / "confidence.npy"), atol=0.02
    )


def test_a_version_1_memory_bank_opens_whole():
    memory = load_memory(MemorySettings(), STORED / "bank.safetensors", "stored")
    assert [memory.values[level][1].sum() for level in memory.shelves] == [4, 4, 4] and len(
        memory.prototypes
    ) == 2


def test_the_shipped_oilsam2_is_the_recorded_one_and_fits_the_code(records, monkeypatch):
    (record,) = (r for r in read_records("real", "oilsam2", "sam_benchmark") if r.arm == "OilSAM2")
    assert sha256(SHIPPED) in record.outcome.files.values(), "run `make ship`"
    # SAM2's own weights are not in the file, so random ones of the same shapes will do.
    monkeypatch.setattr("oilspill.oilsam2.model.open_sam", lambda sam: Sam(sam, torch.device("cpu")))
    monkeypatch.setattr("oilspill.oilsam2.sam.load_sam2", lambda _: Sam2VideoModel(Sam2VideoConfig()))
    assert load_segmenter("sos").spec.trained_on == "sos"


def test_a_version_1_record_opens_whole():
    stored = json.loads((STORED / "record.json").read_text())
    assert read_record(STORED / "record.json").model_dump(mode="json") == stored


def test_a_version_1_card_and_detection_open():
    shutil.copytree(STORED / "catalogue", "data/catalogue")
    assert read_card("bay").pixel_size == 20
    assert summarise("input", read_results(STORED)["input"])["slicks"] == 1


def test_the_shipped_weights_are_the_recorded_final_model(records):
    (checksum,) = next(record for record in records if record.arm == "final model").outcome.files.values()
    path = model_path("north-sea")
    assert sha256(path) == checksum and checksum in path.with_suffix(".md").read_text(), "run `make ship`"
    assert path.stat().st_size <= 15e6


def test_the_records_come_from_the_real_profile_which_is_the_default_recipe(records):
    profile = yaml.safe_load((ROOT / "profiles/real.yaml").read_text())["scenes"]
    trained = [record for record in records if record.outcome.history]
    assert (
        {Recipe(**record.settings["recipe"]) for record in trained}
        == {Recipe(**profile["recipe"])}
        == {Recipe()}
    )
    assert {record.data.checksum for record in records} == {read_card("ns-os").checksum}


def test_no_scored_run_learnt_from_a_test_day(records):
    for outcome in (record.outcome for record in records if record.arm == "network"):
        learnt = outcome.details["train_groups"] + outcome.details["validation_groups"]
        assert len(set(learnt) | outcome.counts.keys()) == len(learnt) + len(outcome.counts) == 39


def test_the_headline_scores_match_the_records(records):
    for runs in runs_by_arm(records).values():
        for name in ("oil_f1", "false_alarm_rate"):
            assert str(estimates(runs)[name]) in Path("README.md").read_text()
            assert str(estimates(runs)[name]) in model_path("north-sea").with_suffix(".md").read_text()


def test_the_default_model_is_the_recorded_widening_of_the_north_sea_one(records):
    (record,) = (r for r in read_records("real", "scenes", "widening") if r.arm == "widened")
    (checksum,), path = record.outcome.files.values(), model_path(DEFAULT_MODEL)
    assert sha256(path) == checksum and checksum in path.with_suffix(".md").read_text(), "run `make ship`"
    assert record.settings["home"] == sha256(model_path("north-sea"))
    final = next(record for record in records if record.arm == "final model")
    assert not record.outcome.counts.keys() & set(final.outcome.details["train_groups"])


def test_each_day_is_scored_in_cross_validation_and_left_out_of_exactly_one_network(records):
    for outcome in (
        record.outcome for record in read_records("real", "scenes", "folds") if record.outcome.history
    ):
        folds = outcome.details["train_groups"]
        assert len(outcome.counts) == 39
        assert all(sum(day not in learnt for learnt in folds) == 1 for day in outcome.counts)


def test_the_documented_recipe_is_the_default():
    (block,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/training.md").read_text(), re.S)
    assert yaml.safe_load(block) == Recipe().model_dump()


def test_the_documented_photo_recipe_is_the_default_and_the_real_baseline():
    (block,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/optical.md").read_text(), re.S)
    real = yaml.safe_load((ROOT / "profiles/real.yaml").read_text())["optical"]["recipe"]
    assert PhotoRecipe(**yaml.safe_load(block)) == PhotoRecipe(**real) == PhotoRecipe()


def test_links_in_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
