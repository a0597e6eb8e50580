"""One contract for every network."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
import torch
from rasterio.windows import Window

from oilspill.core.files import OilspillError
from oilspill.core.models import Model, ModelSpec, Percentiles, load_model, save_model
from oilspill.core.networks import Architecture, NetworkSettings, build_network
from oilspill.core.simulator import simulate

RASTER = simulate(1, size=96).raster


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
@pytest.mark.parametrize("architecture", get_args(Architecture))
def test_a_network_learns_everywhere_fits_any_shape_and_survives_its_file(architecture, device, tmp_path):
    torch.manual_seed(0)
    spec = ModelSpec(network=NetworkSettings(architecture=architecture, width=4), transform=Percentiles())
    network = build_network(spec.network, 2).to(device)
    logits = network(torch.randn(2, 1, 64, 96, device=device))
    assert logits.shape == (2, 2, 64, 96) and logits.dtype == torch.float32
    logits.square().mean().backward()
    assert all(p.grad is not None and p.grad.isfinite().all() for p in network.parameters())

    model, odd = Model(spec, network, "fp32"), RASTER.read(Window(0, 0, 37, 70))
    save_model(model, tmp_path / "model.safetensors")
    again = replace(load_model(tmp_path / "model.safetensors"), precision="fp32").probabilities(odd)
    assert again.shape == (2, 70, 37) and np.allclose(again, model.probabilities(odd), atol=1e-3)
    assert np.allclose(again.sum(axis=0), 1, atol=1e-5)


def test_a_model_with_a_patch_size_answers_for_each_patch_alone():
    spec = ModelSpec(network=NetworkSettings(architecture="unet-aspp", width=4), patch=32)
    model = Model(spec, build_network(spec.network, 2).eval(), "fp32")
    wide = RASTER.read(Window(0, 0, 96, 64))
    alone = model.network(torch.from_numpy(spec.transform(wide)[32:, 64:].copy())[None, None]).softmax(dim=1)
    assert np.allclose(model.probabilities(wide)[:, 32:, 64:], alone[0].detach(), atol=1e-5)


@pytest.mark.parametrize(
    ("architecture", "family"),
    [("deeplabv3+", "resnet34"), ("swin-unet", "swin_tiny_patch4_window7_224"), ("transunet", "resnet50")],
)
def test_named_weights_reach_the_encoder(architecture, family, monkeypatch):
    import timm

    create, whole = timm.create_model, timm.create_model(family, in_chans=1)
    monkeypatch.setattr(
        timm, "create_model", lambda name, **kw: whole if name == "named" else create(name, **kw)
    )
    network = build_network(NetworkSettings(architecture=architecture, pretrained="named"), 2)
    assert torch.equal(next(network.encoder.parameters()), next(whole.parameters()))
    with pytest.raises(OilspillError, match="named: cannot load"):
        build_network(NetworkSettings(architecture=architecture, width=4, pretrained="named"), 2)


def test_percentiles_of_a_blank_or_empty_image_are_finite():
    flat = RASTER.with_power(np.full((96, 96), 0.01))
    assert np.isfinite(Percentiles()(flat)).all()
    assert not Percentiles()(replace(flat, valid=~flat.valid)).any()
