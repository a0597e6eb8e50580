"""Where a training step's time goes: making the batch, or running the network on it."""

from oilspill.core.classes import ALL_CLASSES
from oilspill.core.models import ModelSpec, Percentiles
from oilspill.core.networks import NetworkSettings, build_network
from oilspill.core.simulator import simulate_set
from oilspill.morp_synth.loss import Loss, LossSettings
from oilspill.morp_synth.mixing import make_diet
from oilspill.morp_synth.patches import PatchSettings

from timing import median_ms, write_results


def profile(width: int, size: int, batch: int) -> dict[str, float]:
    network = NetworkSettings(architecture="deeplabv3+", width=width)
    spec = ModelSpec(network=network, classes=ALL_CLASSES, pixel_size=20, transform=Percentiles())
    tiles = simulate_set(12, size=512).samples
    diet = make_diet(tiles, spec, PatchSettings(size=size, batch=batch), 0, synthetic=tiles)
    net, loss = (
        build_network(network, 5),
        Loss(LossSettings(), ALL_CLASSES, ALL_CLASSES, diet.pixel_counts(ALL_CLASSES)),
    )
    (images, masks, _), steps = diet(0), iter(range(99))
    return {
        "batch_ms": median_ms(lambda: diet(next(steps)), 30),
        "network_ms": median_ms(lambda: loss(net(images), masks).backward(), 3),
    }


if __name__ == "__main__":
    cases = ((8, 64, 6), (64, 128, 8), (64, 512, 2))
    write_results("loader", {"width {}, {} px, batch {}".format(*case): profile(*case) for case in cases})
