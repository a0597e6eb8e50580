"""The renderers, the pool and `oilspill synth`."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from rasterio.windows import Window
from typer.testing import CliRunner

from oilspill.core.classes import NO_DATA
from oilspill.core.files import OilspillError
from oilspill.core.layouts import load_folder, save_folder
from oilspill.core.models import load_model
from oilspill.core.samples import SplitSettings, split_set
from oilspill.core.simulator import simulate, simulate_set
from oilspill.core.training import Schedule
from oilspill.morp_synth import commands, gan
from oilspill.morp_synth.damping import Damping
from oilspill.morp_synth.fid import BackboneSettings
from oilspill.morp_synth.radiometry import contrast_db, radiometry, unlike_radar
from oilspill.morp_synth.synthesise import PoolSettings, synthesise

from samples import as_dn, as_grey, oilspill, save_picture, save_tiff

DATA = simulate_set(9, size=64)
OFFLINE = BackboneSettings(name="resnet18", pretrained=False, levels=1)
BRIEF = gan.GanSettings(
    batch=2,
    schedule=Schedule(steps=4, rounds=2, choose_after=0),
    perceptual=OFFLINE,
    fid=OFFLINE,
    fid_patches=8,
)


def train(checkpoint, samples=DATA.samples):
    return gan.train_generator(samples[:6], samples[6:], BRIEF, 0, checkpoint)


@pytest.fixture(scope="module")
def inade(tmp_path_factory):
    return train(tmp_path_factory.mktemp("gan") / "last.ckpt")[0]


def synthetic(data):
    return [sample for sample in data.samples if "synthetic/" in sample.name]


WRITERS = {
    "dn": lambda path, s: save_tiff(f"{path}.tif", as_dn(s)),
    "db": lambda path, s: save_tiff(f"{path}.tif", s.raster.decibels()),
    "linear": lambda path, s: save_tiff(f"{path}.tif", s.raster.pixels),
    "grey": lambda path, s: save_picture(f"{path}.png", as_grey(s)),
}


@pytest.mark.parametrize("unit", WRITERS)
def test_the_new_folder_keeps_the_unit_and_the_split_and_has_dark_oil(unit):
    for sample in DATA.samples:
        WRITERS[unit](f"own/images/{sample.name}", sample)
        save_picture(f"own/masks/{sample.name}.png", sample.mask)
    Path("own/groups.csv").write_text("image,group\n" + "".join(f"{s.name},{s.name}\n" for s in DATA.samples))
    given = load_folder(Path("own"), pixel_size=20)
    synthesise(given, Path("more"))
    more = load_folder(Path("more"), pixel_size=20)
    before, after = split_set(given, SplitSettings()), split_set(more, SplitSettings())
    for part in ("validation", "test"):
        assert {s.image_hash for s in getattr(after, part)} == {s.image_hash for s in getattr(before, part)}
    assert {sample.raster.unit for sample in more.samples} == {unit}
    assert {sample.group for sample in synthetic(more)} <= {sample.group for sample in before.train}
    assert np.median([contrast_db(s, 1) for s in synthetic(more) if contrast_db(s, 1)]) < -2


def test_held_out_images_have_no_effect_on_the_synthetic_ones():
    training = {sample.name for sample in split_set(DATA, SplitSettings()).train}
    altered = [
        s if s.name in training else replace(s, raster=s.raster.with_power(s.raster.power()[::-1] * 9))
        for s in DATA.samples
    ]
    first, second = synthesise(DATA, Path("a")), synthesise(replace(DATA, samples=altered), Path("b"))
    assert [s.image_hash for s in synthetic(first)] == [s.image_hash for s in synthetic(second)] != []


def test_damping_keeps_to_the_seeds_pixel_size_and_hides_a_backgrounds_own_slick():
    oily = [replace(s, mask=(s.mask == 1).astype(np.uint8)) for s in DATA.samples if s.has_oil]
    coarse_and_clean = simulate(3, size=256, oil=False).at(40)
    made = Damping([*oily, coarse_and_clean])(oily[0], np.zeros((64, 64), np.uint8), np.random.default_rng(0))
    assert made.raster.grid.spacing == oily[0].raster.grid.spacing and set(np.unique(made.mask)) == {
        0,
        NO_DATA,
    }
    synthesise(replace(DATA, samples=oily), Path("more"))
    assert all(set(np.unique(s.mask)) <= {0, 1, NO_DATA} for s in synthetic(load_folder(Path("more"))))


def test_the_gate_notices_ships_that_were_not_painted():
    without = [
        replace(s, raster=s.raster.with_power(np.where(s.mask == 3, 0.01, s.raster.power())))
        for s in DATA.samples
    ]
    (fault,) = unlike_radar(radiometry(without), radiometry(DATA.samples))
    assert fault.startswith("ship contrast")


def test_a_no_data_tag_survives_the_copy():
    sample = DATA.samples[0]
    pixels, valid = as_dn(sample), np.tile(np.arange(64) > 9, (64, 1))
    pixels[~valid] = 65535
    tagged = replace(sample, raster=replace(sample.raster, pixels=pixels, unit="dn", valid=valid))
    save_folder(replace(DATA, samples=[tagged]), Path("copy"))
    assert np.array_equal(load_folder(Path("copy")).samples[0].raster.valid, valid)


@pytest.mark.parametrize("shape", [(64, 64), (40, 90), (96, 33)])
def test_renderers_take_any_shape_and_leave_no_data_alone(inade, shape):
    whole, rng = simulate(1, size=96), np.random.default_rng(0)
    raster = whole.raster.read(Window(0, 0, shape[1], shape[0]))
    raster = replace(raster, valid=raster.valid & (np.arange(shape[1]) > 3))
    seed = replace(
        whole, raster=raster, mask=np.where(raster.valid, whole.mask[: shape[0], : shape[1]], NO_DATA)
    )
    painted = inade(seed, seed.mask, rng)
    assert np.array_equal(painted.raster.pixels[:, :4], raster.pixels[:, :4])
    for made in (painted, Damping(DATA.samples)(seed, seed.mask, rng)):
        assert made.mask.shape == made.raster.pixels.shape and np.isfinite(made.raster.pixels).all()


def test_a_generator_refuses_another_pixel_size_an_unknown_class_and_another_file(inade):
    rng, sample = np.random.default_rng(0), DATA.samples[0]
    with pytest.raises(OilspillError, match="pixels of 20"):
        inade(sample.at(40), sample.at(40).mask, rng)
    narrow = replace(inade, spec=inade.spec.model_copy(update={"classes": (0, 1)}))
    with pytest.raises(OilspillError, match="class land"):
        narrow(sample, np.full((64, 64), 4, np.uint8), rng)
    gan.save_generator(inade, Path("g.safetensors"))
    with pytest.raises(OilspillError, match="not an oilspill model"):
        load_model("g.safetensors")
    with pytest.raises(OilspillError, match="no such generator"):
        gan.load_generator(Path("absent"))


def test_an_interrupted_contest_resumes_to_the_same_generator(inade, monkeypatch):
    distance, calls = gan.frechet_distance, []

    def dies_in_the_second_round(*sets):
        calls.append(1)
        return distance(*sets) if len(calls) != 2 else 1 / 0

    monkeypatch.setattr(gan, "frechet_distance", dies_in_the_second_round)
    with pytest.raises(ZeroDivisionError):
        train(Path("last.ckpt"))
    resumed, masks = train(Path("last.ckpt"))[0], DATA.samples[0].mask[None]
    assert len(calls) == 3 and torch.allclose(resumed.paint(masks, 0), inade.paint(masks, 0), atol=1e-4)


@pytest.mark.cuda
def test_the_generator_trains_on_cuda():
    assert train(Path("last.ckpt"))[1].device != "cpu"


def test_a_trained_generator_is_left_in_the_folder_and_can_be_reused(monkeypatch):
    monkeypatch.setattr(gan, "GanSettings", lambda: BRIEF)
    first = synthesise(DATA, Path("a"), PoolSettings(renderer="inade", copies=1), steps=2)
    second = synthesise(
        DATA, Path("b"), PoolSettings(renderer="inade", copies=1), generator=Path("a/generator.safetensors")
    )
    assert first.checksum == second.checksum and sorted(path.name for path in Path().iterdir()) == ["a", "b"]


def test_the_command_feeds_train_and_refuses_to_overwrite_or_to_feed_on_itself():
    save_folder(DATA, Path("own"))
    assert "synthetic pairs" in oilspill("synth", "own", "--out", "more").stdout
    assert "already exists" in oilspill("synth", "own", "--out", "more").stderr
    assert "inside own" in oilspill("synth", "own", "--out", "own/more").stderr
    assert "already holds synthetic" in oilspill("synth", "more", "--out", "again").stderr
    Path("r.yaml").write_text(
        "{network: {architecture: unet, width: 4, pretrained: null}, crops: {size: 64, batch: 2}}"
    )
    assert oilspill("train", "more", "--out", "model", "--steps", 1, "--recipe", "r.yaml").returncode == 0
    assert load_model("model").spec.patch == 64


@pytest.mark.parametrize("kept", [0, 0.5, 0.9], ids=["empty", "half", "nearly-whole"])
@pytest.mark.parametrize(
    "name",
    ["images/calm-00001.tif", "masks/calm-00001.tif", "masks/calm-00000.png", "groups.csv", "g.safetensors"],
)
def test_the_command_names_a_file_that_is_empty_or_cut_off_and_writes_nothing(name, kept, inade):
    save_folder(DATA, Path("own"))
    Path("own/masks/calm-00000.tif").unlink()
    save_picture("own/masks/calm-00000.png", DATA.samples[0].mask)
    gan.save_generator(inade, Path("own/g.safetensors"))
    whole = Path("own", name).read_bytes()
    Path("own", name).write_bytes(whole[: int(kept * len(whole))])

    error = CliRunner().invoke(commands.app, "own --out more --generator own/g.safetensors").exception
    assert isinstance(error, OilspillError) and name in str(error)
    assert [path.name for path in Path().iterdir()] == ["own"]
