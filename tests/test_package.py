"""The package as a user gets it: a wheel outside the checkout, with no network and no extras."""

import ast
import json
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import geopandas as gpd
import numpy as np
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from typer.main import get_command
from typer.testing import CliRunner

from oilspill.cli import app
from oilspill.oilsam2.model import OilSam2, SamSpec, save_oilsam2
from oilspill.oilsam2.sam import SamSettings
from oilspill.optical.photos import write_picture
from oilspill.optical.sets import save_photos, split_photos
from oilspill.optical.simulator import simulate_photos
from oilspill.source.ground import Ground
from oilspill.source.simulator import simulate_slicks

from project import ROOT
from samples import save_tiff

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# The modules that may import an extra's libraries. Each must name the extra when they are missing.
EXTRA_OF = {"optical/yolo.py": "optical", "report/site.py": "pipeline"}
# pydantic pins its own core exactly, so a second requirement could only conflict with that.
PART_OF = {"pydantic-core": "pydantic"}

# In order, since later ones read what earlier ones wrote.
WORKING = [
    "detect simulated.tif --out found",
    "data list",
    "data simulate tiles --tiles 10 --size 128",
    "data add mine tiles",
    "data get mine",
    "train mine --out detector --recipe radar.yaml",
    "evaluate tiles",
    "synth tiles --out more-tiles --copies 1",
    "audit tiles/images more-tiles --out pairs.csv",
    "segment simulated.tif --out segmented --model sam.safetensors",
    "optical lic photo.jpg --out lic --method runge-kutta",
    "optical indices bands.tif --out indices --bands blue=1,red=2",
    "optical synth photos --out more-photos --side 64",
    "optical train photos --out unet --recipe unet.yaml",
    "optical predict photo.jpg --model unet --out outlined",
    "report compare records records",
    "source features found --out features.csv",
    "source fit labelled.gpkg --out model.skops --classifier lda",
    "source predict found --model model.skops --out answers.csv",
    "source backtrack found --time 2024-05-01 --depth 90 --current 0.2 90 --wind 6 270 --out seabed",
]
NEEDING = {"optical train photos --out yolo --recipe yolo.yaml": "optical", "reproduce tiny": "pipeline"}
IN_A_CHECKOUT = ["report draw real", "report check", "report cost paper"]

# Python runs this at every start, so it holds in child processes too.
SITE = """
import sys
from importlib.machinery import PathFinder


class Finder(PathFinder):
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return None if name in {absent!r} else super().find_spec(name, path, target)


def refuse(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        raise OSError("the network is blocked")


sys.meta_path[sys.meta_path.index(PathFinder)] = Finder
sys.addaudithook(refuse)
"""
# One process runs them all, which imports PyTorch once.
DRIVER = """
import json, sys, traceback
from pathlib import Path
import oilspill.cli

outcomes = {"imported from": oilspill.cli.__file__}
for command in sys.argv[1:]:
    sys.argv = ["oilspill", *command.split()]
    try:
        oilspill.cli.main()
    except SystemExit as stop:
        outcomes[command] = stop.code
    except Exception:
        outcomes[command] = traceback.format_exc()
Path("outcomes.json").write_text(json.dumps(outcomes))
"""


def commands_under(command, words=()):
    if not hasattr(command, "commands"):
        return {" ".join(words): command}
    found = [commands_under(one, (*words, name)) for name, one in command.commands.items()]
    return {name: one for inner in found for name, one in inner.items()}


COMMANDS = commands_under(get_command(app))


def names_in(requirements):
    return {canonicalize_name(Requirement(text).name) for text in requirements}


def base_install():
    """Every distribution that installing the package with no extra brings."""
    seen, waiting = set(), list(map(Requirement, PROJECT["dependencies"]))
    while waiting:
        wanted = waiting.pop()
        for extra in ("", *wanted.extras):
            if (key := (canonicalize_name(wanted.name), extra)) not in seen:
                seen.add(key)
                needs = map(Requirement, metadata.requires(wanted.name) or ())
                waiting += [one for one in needs if not one.marker or one.marker.evaluate({"extra": extra})]
    return {name for name, _ in seen} | {"oilspill"}


@pytest.fixture(scope="module")
def providers():
    """The distributions behind each importable name."""
    found = metadata.packages_distributions()
    return {module: set(map(canonicalize_name, names)) for module, names in found.items()}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def site(wheel, providers, tmp_path_factory):
    folder, base = tmp_path_factory.mktemp("site"), base_install()
    install = ["install", "--quiet", "--no-index", "--no-deps", "--no-compile", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", *install, "--target", folder, wheel], check=True)
    absent = {module for module, names in providers.items() if not names & base} - sys.stdlib_module_names
    (folder / "sitecustomize.py").write_text(SITE.format(absent=absent))
    return folder


def python(site, folder, code, *arguments):
    """Run `code` on the installed wheel, with no weights from earlier downloads."""
    names = [name for name in os.environ if not name.startswith(("OILSPILL_", "HF_"))]
    environment = {name: os.environ[name] for name in names if not name.lower().endswith("_proxy")}
    environment |= {"PYTHONPATH": str(site), "HF_HOME": str(folder / "hub"), "HF_HUB_OFFLINE": "1"}
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A user's folder, with a small input for every command."""
    folder = tmp_path_factory.mktemp("home")
    shutil.copy(ROOT / "examples/simulated.tif", folder)
    shutil.copytree(ROOT / "reports/real/core/records", folder / "records")
    save_oilsam2(OilSam2(SamSpec(sam=SamSettings(weights=None, size=64))), folder / "sam.safetensors")
    photos = simulate_photos(12, 64)
    save_photos(photos, split_photos(photos), folder / "photos")
    write_picture(folder / "photo.jpg", photos.samples[0].pixels)
    save_tiff(folder / "bands.tif", np.full((2, 32, 32), 0.1, np.float32))
    slicks = simulate_slicks(64)
    outlines = Ground(slicks["shape"].to_numpy(), slicks[["lon", "lat"]].to_numpy()).lonlat()
    labels = {"label": slicks.seep, "scene": slicks.scene}
    gpd.GeoDataFrame(labels, geometry=outlines, crs=4326).to_file(folder / "labelled.gpkg")
    recipes = {
        "radar": {"network": {"width": 8, "pretrained": None}, "crops": {"size": 64, "batch": 2}},
        "unet": {"network": {"architecture": "unet", "pretrained": None}, "side": 64, "batch": 2},
        "yolo": {"network": {"pretrained": None}, "side": 64, "batch": 2},
    }
    for name, recipe in recipes.items():
        (folder / f"{name}.yaml").write_text(json.dumps(recipe | {"schedule": {"steps": 1, "rounds": 1}}))
    return folder


@pytest.fixture(scope="module")
def outcomes(site, home):
    result = python(site, home, DRIVER, *WORKING, *NEEDING, *IN_A_CHECKOUT)
    assert result.returncode == 0, result.stderr[-4000:]
    return json.loads((home / "outcomes.json").read_text())


@pytest.mark.parametrize("name", COMMANDS)
def test_every_help_has_an_example_that_the_command_accepts(name):
    shown = " ".join(CliRunner().invoke(app, [*name.split(), "--help"]).stdout.split())
    assert f"Example: oilspill {name}" in shown
    example = COMMANDS[name].epilog.partition(f"Example: oilspill {name}")[2].partition("\n")[0]
    COMMANDS[name].make_context(name, shlex.split(example))


def test_every_import_is_declared(providers):
    base, undeclared = names_in(PROJECT["dependencies"]), set()
    for path in (ROOT / "oilspill").rglob("*.py"):
        file, nodes = (
            path.relative_to(ROOT / "oilspill").as_posix(),
            list(ast.walk(ast.parse(path.read_text()))),
        )
        allowed = base | names_in(PROJECT["optional-dependencies"].get(EXTRA_OF.get(file), ()))
        names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
        for module in {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"oilspill"}:
            if not {PART_OF.get(name, name) for name in providers.get(module, ())} & allowed:
                undeclared.add(f"{module}, in {file}")
    assert not undeclared


def test_the_base_install_leaves_out_the_extras():
    extras = PROJECT["optional-dependencies"]
    with_rich = {"markdown-it-py", "pygments"}
    assert base_install() & names_in([*extras["pipeline"], *extras["optical"]]) == with_rich


def test_the_wheel_holds_the_weights_the_catalogue_and_the_command(wheel):
    with zipfile.ZipFile(wheel) as zipped:
        for source, inside in (("oilspill/weights", "weights"), ("data/catalogue", "catalogue")):
            files = [path for path in (ROOT / source).rglob("*") if path.is_file()]
            assert files
            for path in files:
                name = f"oilspill/{inside}/{path.relative_to(ROOT / source).as_posix()}"
                assert zipped.read(name) == path.read_bytes()
        (entry_points,) = (name for name in zipped.namelist() if name.endswith("entry_points.txt"))
        assert b"oilspill = oilspill.cli:main" in zipped.read(entry_points)


def test_the_extras_and_the_network_are_out_of_reach(site, origin):
    for module in ("dvc", "papermill", "nbdev", "IPython", "ultralytics"):
        assert "ModuleNotFoundError" in python(site, Path.cwd(), f"import {module}").stderr
    fetched = python(site, Path.cwd(), f"import urllib.request; urllib.request.urlopen({origin.url!r})")
    assert "the network is blocked" in fetched.stderr and not origin.requests


def test_every_command_is_tried():
    assert not [
        name
        for name in COMMANDS
        if not any(f"{one} ".startswith(f"{name} ") for one in [*WORKING, *NEEDING, *IN_A_CHECKOUT])
    ]


def test_detect_finds_the_example_slick_with_the_shipped_weights(site, home, outcomes):
    assert Path(outcomes["imported from"]).is_relative_to(site)
    assert json.loads((home / "found/simulated/slicks.geojson").read_text())["features"]


@pytest.mark.parametrize("command", WORKING)
def test_a_command_works(command, outcomes):
    assert outcomes[command] == 0, outcomes[command]


@pytest.mark.parametrize("command", IN_A_CHECKOUT)
def test_a_command_says_that_it_needs_a_checkout(command, outcomes):
    assert str(outcomes[command]).startswith("error: ") and "in a checkout" in outcomes[command]


@pytest.mark.parametrize(("command", "extra"), NEEDING.items())
def test_a_command_names_the_extra_that_it_needs(command, extra, outcomes):
    message = str(outcomes[command])
    assert message.startswith("error: ") and "\n" not in message, message
    assert "extra" in message and extra in message, message
