"""OilSAM2's frozen parts, its bank and its command, on a miniature SAM2."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import rasterio
import torch
from matplotlib.backend_bases import MouseButton, MouseEvent

from oilspill.core.files import OilspillError
from oilspill.core.simulator import simulate
from oilspill.oilsam2.baselines import CnnRecipe, train_cnn
from oilspill.oilsam2.labeller import Labeller
from oilspill.oilsam2.memory import LEVELS, Memory, MemorySettings, Summary, calibrated, summarise
from oilspill.oilsam2.model import ModelSettings, OilSam2, SamSpec, save_oilsam2
from oilspill.oilsam2.sam import Features, SamSettings, cached_features, load_sam2
from oilspill.oilsam2.segment import Session, clicked_patches, segment
from oilspill.oilsam2.streams import BLOCKS, run_stream, score_masks
from oilspill.oilsam2.tiles import Sensor, Tiles, load_tiles, with_overlaps
from oilspill.oilsam2.training import SamRecipe, standardised, train_oilsam2

from samples import as_dn, save_tiff

SAM = SamSettings(weights=None, size=64)
DEVICES = pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
TILES = load_tiles([Sensor(name="calm", data={"name": "simulated", "tiles": 10, "size": 64})], 64)
TRAIN = TILES.where("part == 'train'")


def summary(angle, slope=0.0):
    key = np.array([np.cos(angle), np.sin(angle)])
    return Summary(dict.fromkeys(LEVELS, key), np.full((1, 4, 4), slope))


@DEVICES
def test_only_the_adapters_and_the_decoder_learn_and_no_label_reaches_the_bank(device):
    Path("settings.ini").write_text(f"[oilspill]\ndevice = {device}\n")
    source, recipe = (
        cached_features(SAM, TILES.images, "", Path()),
        SamRecipe(batch=2, schedule={"steps": 4, "rounds": 1}),
    )
    settings = ModelSettings(sam=SAM, memory_cells=3)
    model, fitted = train_oilsam2(settings, recipe, TILES, source, TRAIN, 0, Path("last.ckpt"))
    fresh = load_sam2(SAM)
    assert all(
        torch.equal(now.cpu(), fresh.state_dict()[name]) for name, now in model.sam.model.state_dict().items()
    )
    assert not torch.equal(model.decoder.mask_tokens.weight.cpu(), fresh.mask_decoder.mask_tokens.weight)
    assert all(adapter.project.weight.grad.any() for adapter in model.adapters.values())
    assert (fitted.device == "cpu") == (device == "cpu") and len(model.classes) == 5

    banks = [model.new_memory(), model.new_memory()]
    for bank, masks in zip(banks, (TILES.masks, np.ones_like(TILES.masks)), strict=True):
        run_stream(model, replace(TILES, masks=masks), source, TILES.where("part == 'test'"), 1, 2, bank)
    assert all(
        np.array_equal(*(bank.values[level] for bank in banks)) and banks[0].values[level] for level in LEVELS
    )


def test_on_sam2s_own_grid_a_reading_is_the_librarys_memory_attention():
    model = OilSam2(SamSpec(sam=SAM, fusion=False, memory={"multi_scale": False, "recalled": 1}))
    model.blank.data.normal_()
    reading = model.read(model.sam.encode(TILES.images[:1]), model.new_memory())
    config = deepcopy(model.sam.model.config)
    config.memory_attention_rope_feat_sizes = [4, 4]
    library = type(model.sam.model.memory_attention)(config).eval().to(model.sam.device)
    library.load_state_dict(model.sam.model.memory_attention.state_dict())
    places = [
        part.position_encoding(torch.Size([1, 1, 4, 4]), model.sam.device, torch.float32)
        for part in (model.sam.model.vision_encoder.neck, model.sam.model.memory_encoder)
    ]
    maps = reading.adapted["semantic"], model.blank[0, 0].expand(-1, -1, 4, 4), *places
    theirs = library(*(one.flatten(2).permute(2, 0, 1) for one in maps))
    assert torch.allclose(reading.fused.flatten(), theirs[0, 0].T.flatten(), atol=1e-4)


def test_oilsam2_trains_in_bf16():
    settings = ModelSettings(sam=SAM.model_copy(update={"precision": "bf16"}), memory_cells=2)
    recipe = SamRecipe(batch=1, schedule={"steps": 2, "rounds": 2, "precision": "bf16"})
    source = cached_features(settings.sam, TILES.images, "", Path())
    _, fitted = train_oilsam2(settings, recipe, TILES, source, TRAIN, 0, Path("last.ckpt"))
    assert fitted.precision == "bf16" and fitted.history[0]["loss"] != fitted.history[1]["loss"]


def test_standardising_is_folded_into_the_adapters():
    model = OilSam2(SamSpec(sam=SAM, adapter="linear"))
    features = Features(*(3 + torch.rand_like(level) for level in model.sam.encode(TILES.images[:4])))

    def adapted():
        return model.read(features, model.new_memory()).adapted

    before = adapted()
    with standardised(model, features):
        during = adapted()
    assert torch.allclose(before["semantic"], during["semantic"], atol=1e-3)
    assert not torch.allclose(before["texture"], during["texture"], atol=0.1)
    assert all(torch.allclose(during[level], after, atol=1e-3) for level, after in adapted().items())


@pytest.mark.cuda
def test_a_cnn_trains_on_cuda():
    recipe = CnnRecipe(network={"width": 4}, batch=2, schedule={"steps": 2})
    assert train_cnn(recipe, TILES, TRAIN, 0, Path("last.ckpt"))[1].device != "cpu"


def test_each_gate_writes_its_own_shelf_and_the_texture_shelf():
    memory = Memory(MemorySettings(thresholds=(0.1, 0.5), rate=1))
    due = [memory.due(tile) for tile in (summary(0), summary(0.1), summary(1), summary(1, slope=2))]
    assert due == [list(LEVELS), [], ["texture", "semantic"], ["texture", "structure"]]


@pytest.mark.parametrize(("gated", "expected"), [(True, [0, 1 + 0.25 * 8]), (False, [0, 9])])
def test_a_full_shelf_changes_its_most_similar_memory_and_does_not_grow(gated, expected):
    memory = Memory(MemorySettings(gated=gated, capacity=2, rate=0.25))
    for angle, value in ((0, 0.0), (1, 1.0), (0.9, 9.0)):
        memory.write("semantic", summary(angle), np.array(value))
    assert memory.values["semantic"] == expected and memory.recall("semantic", summary(1.2)) == expected[::-1]


def test_calibrated_gates_fire_as_often_as_asked_on_new_tiles():
    rng = np.random.default_rng(0)
    tiles = [
        summarise(Features(*(torch.from_numpy(rng.gamma(2, rng.uniform(1, 2), (1, 4, 8, 8))),) * 3))[0]
        for _ in range(500)
    ]
    memory = Memory(calibrated(MemorySettings(), tiles[:250]))
    due = [memory.due(tile) for tile in tiles[250:]]
    assert all(0.12 < np.mean([shelf in one for one in due]) < 0.4 for shelf in ("semantic", "structure"))


def test_prompts_are_obeyed_even_by_a_model_that_sees_oil_in_two_bands(monkeypatch):
    session, bands = (
        Session(OilSam2(SamSpec(sam=SAM)), simulate(1, size=96).raster),
        torch.zeros(1, 2, 96, 96),
    )
    bands[:, 1] = -1
    bands[:, 1, 10:30] = bands[:, 1, 60:80] = 1
    monkeypatch.setattr(session.model, "decode", lambda *_: bands)
    boxed = session.mask([(20, 20, False)], [(0, 0, 50, 40)])
    assert boxed.sum() == 20 * 50 - 1 and not boxed[20, 20]
    assert session.mask([(70, 70, True)], [(0, 0, 50, 40)]).sum() == 20 * 50 + 20 * 96
    assert session.mask([(5, 45, True)]).sum() == 1 and session.mask([(15, 20, False)]).sum() == 20 * 96


@pytest.mark.parametrize(
    ("clicks", "left"),
    [
        ([(30, 11, False)], (0.98, 1)),
        ([(60, 30, False)], (0.98, 1)),
        ([(30, 20, False)], (0, 0)),
        ([(30, 20, False), (5, 20, True)], (0.7, 0.8)),
    ],
)
def test_a_click_for_not_oil_trims_a_margin_and_drops_only_an_unchosen_patch(clicks, left):
    band = np.zeros((30, 60), bool)
    band[10:] = True
    kept = clicked_patches(band, clicks)
    assert left[0] <= kept.sum() / band.sum() <= left[1] and kept.sum() < band.sum()


def test_the_labeller_replaces_only_its_own_label():
    path, model = save_tiff("a.tif", as_dn(simulate(1, size=64))), OilSam2(SamSpec(sam=SAM))
    tool = Labeller("a.tif", model)
    assert tool.save("set") == tool.save("set")
    with pytest.raises(OilspillError, match="already there"):
        Labeller(path, model).save("set")


@pytest.mark.parametrize(
    ("start", "end", "ending", "boxes"),
    [
        ((10, 20), (65, 40), "button_release_event", [(10.5, 20.5, 64, 40.5)]),
        ((10, 20), (80, 80), "figure_leave_event", [(10.5, 20.5, 64, 64)]),
        ((-5, -3), (30, 40), "button_release_event", [(0, 0, 30.5, 40.5)]),
        ((-5, 10), (-3, 40), "button_release_event", []),
        ((-5, 10), (-5, 10), "button_release_event", []),
    ],
)
def test_a_drag_is_cut_off_at_the_edge_and_the_margin_gives_no_prompt(start, end, ending, boxes):
    tool = Labeller(save_tiff("a.tif", as_dn(simulate(1, size=64))), OilSam2(SamSpec(sam=SAM)))
    canvas = tool.figure.canvas
    canvas.draw()
    first, last = tool.ax.transData.transform([start, end])
    pressed = MouseEvent("button_press_event", canvas, *first, MouseButton.LEFT)
    for event in (pressed, *[MouseEvent(ending, canvas, *last)] * 2):  # only the first ending counts
        canvas.callbacks.process(event.name, event)
    assert tool.prompts == [pytest.approx(box, abs=0.3) for box in boxes]


@pytest.fixture
def model_file():
    torch.manual_seed(0)
    save_oilsam2(OilSam2(SamSpec(sam=SAM)), path := Path("model.safetensors"))
    return path


def test_further_clicks_do_not_run_the_encoder(monkeypatch):
    session = Session(OilSam2(SamSpec(sam=SAM)), simulate(1, size=96).raster)
    monkeypatch.setattr(session.model.sam, "encode", None)
    session.mask()
    before = session.logits
    assert session.mask([(10, 20, True)] * 9).shape == (96, 96) and not torch.equal(session.logits, before)


def test_segment_keeps_the_grid_and_goes_on_past_a_bad_image(model_file):
    pixels = as_dn(simulate(1, size=96))[:70]
    pixels[:, :5] = 0
    (
        save_tiff("tiles/a.tif", pixels),
        save_tiff("tiles/small.tif", pixels[:20, :20]),
        Path("tiles/b.png").touch(),
    )
    with pytest.raises(OilspillError, match=r"2 of 3 .*b\.png.*small\.tif: a prompt lies outside"):
        segment([Path("tiles")], Path("out"), model_file, boxes=[(10, 10, 40, 30)])
    with rasterio.open("out/a/mask.tif") as file:
        mask = file.read(1)
        assert file.crs == "EPSG:32631" and mask.shape == (70, 96) and (mask[:, :5] == 255).all()
    assert not mask[45:, 5:].any() and [path.name for path in Path("out").iterdir()] == ["a"]


def test_a_bank_is_refused_by_another_model_and_is_not_lost(model_file):
    image, bank = save_tiff("a.tif", as_dn(simulate(1, size=64))), Path("bank")
    for out in ("first", "second"):
        segment([image], Path(out), model_file, bank=bank)
    before = bank.read_bytes()
    save_oilsam2(OilSam2(SamSpec(sam=SAM, fusion=False)), model_file)
    with pytest.raises(OilspillError, match="bank: is not a memory bank of this model"):
        segment([image], Path("third"), model_file, bank=bank)
    assert bank.read_bytes() == before


def test_tiles_that_overlap_one_training_tile_are_scored_in_one_group():
    count = 3 * BLOCKS
    masks = np.zeros((count + 1, 4, 4), np.uint8)
    masks[[0, count - 1]] = 1
    table = pd.DataFrame({"sensor": "radar", "part": ["test"] * count + ["train"]})
    tiles, test = Tiles("", masks, masks, table, TILES.classes, "", True), np.arange(count)
    pairs = pd.DataFrame({"test": [0, count - 1], "train": count, "way": 0, "down": 0, "right": 0})
    for scored, most_oil in ((tiles, 16), (with_overlaps(tiles, pairs), 32)):
        counts = np.array([one["confusion"] for one in score_masks(scored, test, masks[test]).values()])
        assert (len(counts), counts.sum(), counts[:, 1, 1].max()) == (BLOCKS, 16 * count, most_oil)
