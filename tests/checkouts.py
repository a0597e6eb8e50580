"""A temporary copy of the project, and commands run in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from project import ROOT

COPIED = ["nbs", "oilspill", "profiles", "examples", "data/catalogue", "reports/real"]
ENVIRONMENT = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def run(folder, command, check=True):
    result = subprocess.run(
        command.split(),
        cwd=folder,
        env=os.environ | ENVIRONMENT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert (result.returncode == 0) == check, result.stdout.decode()[-4000:]
    return result.stdout.decode()


def stages_run(output):
    return {line.split("'")[1] for line in output.splitlines() if line.startswith("Running stage")}


def edit(path, change):
    content = yaml.safe_load(path.read_text())
    change(content)
    path.write_text(yaml.safe_dump(content))


def copy_project(folder):
    """A fresh checkout on the tiny profile."""
    for name in COPIED:
        shutil.copytree(
            ROOT / name, folder / name, symlinks=True, ignore=shutil.ignore_patterns("__pycache__")
        )
    for name in (
        "dvc.yaml",
        "data.dvc",
        "settings.ini",
        ".gitignore",
        ".dvcignore",
        ".dvc/config",
        "logs/.gitignore",
    ):
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    (folder / "params.yaml").write_text("profile: tiny\n")
    run(folder, "git init -q")
    return folder


def serve_everything_from(project, origin):
    """No card may lead to the network."""
    for card in project.glob("data/catalogue/*.yaml"):
        if "origin" in yaml.safe_load(card.read_text()):
            edit(card, lambda fields: fields.update(origin=origin.url))


def shrink(project, profile):
    """Keep a profile's data and settings, at a size that takes seconds."""

    def change(content):
        content["core"]["search"] = {"pixel_size": [40], "shift_db": [2], "min_area_km2": [0.1]}
        scenes, least = content["scenes"], yaml.safe_load((ROOT / "profiles/tiny.yaml").read_text())["scenes"]
        least["foreign"]["data"] = scenes["foreign"]["data"]
        content["scenes"] = least | {"data": scenes["data"], "seeds": [0]}
        content["scenes"]["recipe"]["schedule"].update(steps=2, rounds=1)
        morp, tiny = (
            content["morp_synth"],
            yaml.safe_load((ROOT / "profiles/tiny.yaml").read_text())["morp_synth"],
        )
        study = morp["study"]
        study["networks"] = [{"architecture": name, "width": 4} for name in ("deeplabv3+", "swin-unet")]
        study["patches"].update(size=32, batch=2)
        study["gan"].update(tiny["study"]["gan"])
        study["require_realism"] = False
        for tuning in (study["pretraining"], study["fine_tuning"]):
            tuning["schedule"].update(steps=3, rounds=1)
        morp["transfer_seeds"] = [0]
        for part in (morp["regimes"], morp["swin"], morp["five_classes"]):
            grids = [grid | {"regimes": ["m100"], "weights": [150]} for grid in part.get("grids", [])[:1]]
            part.update(seeds=[0], grids=grids, ce_dice=part.get("ce_dice", [])[:1])
        if profile == "paper":
            small = yaml.safe_load((ROOT / "profiles/tiny.yaml").read_text())
            content["source"] = small["source"]
            content["oilsam2"] = small["oilsam2"] | {"sensors": content["oilsam2"]["sensors"]}
            content["optical"] |= {
                key: small["optical"][key] for key in ("recipe", "rivals", "seeds", "synthesis")
            }

    edit(project / f"profiles/{profile}.yaml", change)
