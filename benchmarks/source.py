"""Time the shape features and the drift, and compare the drift with OpenDrift's.

OpenDrift is under the GPL, so it lives in an environment of its own. Give that one's Python as the argument.
"""

import json
import subprocess
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
import xarray as xr

from oilspill.core.catalogue import locate
from oilspill.core.rasters import EARTH
from oilspill.source.backtrack import scatter
from oilspill.source.drift import drift
from oilspill.source.features import shape_features
from oilspill.source.forcing import Extent, Forcing, constant, open_forcing, read_window, towards
from oilspill.source.ground import Ground, from_plane, on_ground, repaired
from oilspill.source.inputs import read_slicks
from oilspill.source.simulator import simulate_slicks
from oilspill.source.study import files_of

from timing import ROOT, median_ms, write_results

PAPER_COUNT, PARTICLES, STEPS, STEP = 6279, 100_000, 96, 900
SEEN, CENTRE = pd.Timestamp("2024-05-02T06:00"), np.array([3.0, 60.0])


def measure(outlines: np.ndarray) -> pd.DataFrame:
    return shape_features(on_ground(repaired(outlines)[0]).shapes)


def time_features(scratch: Path) -> dict:
    """Staircase outlines at the paper's 50 m: 700 of them, repeated all over the world."""
    shapes, rng, results = simulate_slicks(700)["shape"].to_numpy(), np.random.default_rng(0), {}
    for count in (PAPER_COUNT, 10 * PAPER_COUNT):
        outlines = Ground(np.resize(shapes, count), rng.uniform([-179, -70], [179, 70], (count, 2))).lonlat()
        row = {"mean_vertices": round(shapely.get_num_coordinates(outlines).mean())}
        row["in_memory_s"] = round(median_ms(partial(measure, outlines), 3 if count < 9999 else 1) / 1000, 2)
        rounded = shapely.set_precision(outlines, 1e-7, "pointwise")  # as detect writes them
        for name in ("slicks.gpkg", "slicks.geojson")[: 2 if count < 9999 else 1]:
            gpd.GeoSeries(rounded, crs=4326).to_file(scratch / name)
            command = [
                Path(sys.executable).with_name("oilspill"),
                "source",
                "features",
                name,
                "--out",
                "a.csv",
            ]
            run = partial(subprocess.run, command, cwd=scratch, check=True, capture_output=True)
            row[f"command_on_{Path(name).suffix[1:]}_s"] = round(median_ms(run, 1) / 1000, 2)
            (scratch / name).unlink()
        results[f"features of {count} outlines"] = row
    return results


def write_sea(path: Path) -> None:
    """Eddies under a tide and a turning wind: hourly, on a grid of about 2 km."""
    axes = {"time": np.arange(-30.0, 2), "lat": np.linspace(59, 61, 101), "lon": np.linspace(1, 5, 101)}
    hours, lat, lon = np.meshgrid(*axes.values(), indexing="ij")
    x, y = 2 * np.pi * (lon - 3) / 1.6, 2 * np.pi * (lat - 60) / 0.8
    current = 0.2 * (np.sin(x) * np.cos(y) - 1j * np.cos(x) * np.sin(y)) + 0.1 * np.exp(-0.506j * hours)
    wind = (7 + lon - lat + 57) * np.exp(0.05j * hours)
    fields = {"x_sea_water_velocity": current.real, "y_sea_water_velocity": current.imag}
    fields |= {"x_wind": wind.real, "y_wind": wind.imag}
    coordinates = {
        "time": ("time", SEEN + pd.to_timedelta(axes["time"], "h"), {"standard_name": "time"}),
        "lat": ("lat", axes["lat"], {"standard_name": "latitude", "units": "degrees_north"}),
        "lon": ("lon", axes["lon"], {"standard_name": "longitude", "units": "degrees_east"}),
    }
    variables = {
        name: (tuple(axes), values.astype(np.float32), {"standard_name": name, "units": "m s-1"})
        for name, values in fields.items()
    }
    xr.Dataset(variables, coordinates).to_netcdf(path)


def our_drift(start: np.ndarray, case: dict) -> np.ndarray:
    """One case, with the reading of its file."""
    now, seconds = SEEN.timestamp(), case["steps"] * case["step"]
    if "file" in case:
        with ExitStack() as stack:
            pairs, extent = (
                open_forcing([Path(case["file"])], stack),
                Extent(CENTRE, 200, now - seconds, now, 0),
            )
            forcing = Forcing(*(read_window(*pairs[kind], extent) for kind in Forcing._fields))
    else:
        forcing = Forcing(*(constant(complex(*case[kind])) for kind in Forcing._fields))
    return drift(start, now, -seconds, forcing, step=case["step"], windage=0.03)


def their_drift(python: str, start: np.ndarray, case: dict, scheme: str, scratch: Path) -> tuple:
    np.save(scratch / "start.npy", start)
    job = case | {"scheme": scheme, "seen": SEEN.isoformat()}
    command = [python, ROOT / "benchmarks/opendrift_run.py", json.dumps(job)]
    about = json.loads(subprocess.check_output(command, cwd=scratch).splitlines()[-1])
    return np.load(scratch / "end.npy"), about


def compare(python: str | None, start: np.ndarray, case: dict, schemes: list[str], scratch: Path) -> dict:
    case = {"step": STEP} | case
    ours = our_drift(start, case)
    seconds = median_ms(partial(our_drift, start, case), 3) / 1000
    row = {"particles": len(start), "steps": case["steps"], "seconds": round(seconds, 3)}
    row["median_travel_km"] = round(np.median(EARTH.inv(*start.T, *ours.T)[2]) / 1000, 1)
    for scheme in schemes if python else []:
        theirs, about = their_drift(python, start, case, scheme, scratch)
        apart = EARTH.inv(*ours.T, *theirs.T)[2]
        row[f"OpenDrift {about['version']}, {scheme}"] = {
            "seconds": round(about["seconds"], 2),
            "times_ours": round(about["seconds"] / seconds, 1),
            "median_apart_m": round(np.median(apart), 1),
            "most_apart_m": round(apart.max(), 1),
        }
    return row


def st_lawrence_case(rng: np.random.Generator) -> tuple[np.ndarray, dict]:
    """The seep's largest slick that has weather, for six hours, under the current that `real` assumes."""
    slicks = read_slicks(files_of("st-lawrence")[0])
    row = slicks.features["area_km2"].idxmax()
    names = ("wind_spd_km_h", "wind_direction", "current_direction")
    speed, wind_from, current_to = (slicks.sheet.numbers(name, required=False)[row] for name in names)
    flows = {"current": towards(0.15, current_to), "wind": towards(speed / 3.6, wind_from + 180)}
    start = from_plane(scatter(slicks.shapes[row], 2000, rng), slicks.centres[row])
    return start, {"steps": 24, **{kind: [flow.real, flow.imag] for kind, flow in flows.items()}}


def time_drift(python: str | None, scratch: Path) -> dict:
    rng = np.random.default_rng(0)
    start = from_plane(rng.uniform(-10, 10, (PARTICLES, 2)), CENTRE)
    write_sea(scratch / "sea.nc")
    gridded = {"steps": STEPS, "file": str(scratch / "sea.nc")}
    cases = {
        "constant": (start, {"steps": STEPS, "current": [0.2, 0.1], "wind": [6, -3]}, ["euler"]),
        "gridded": (start, gridded, ["euler", "runge-kutta"]),
        # If the two differ only by their schemes, a shorter step brings them together.
        "gridded, short steps": (
            start[:1000],
            gridded | {"steps": 5 * STEPS, "step": STEP // 5},
            ["runge-kutta"],
        ),
    }
    if locate("st-lawrence"):
        cases["St Lawrence (real)"] = (*st_lawrence_case(rng), ["euler"])
    return {f"drift, {name}": compare(python, *case, scratch) for name, case in cases.items()}


def main() -> None:
    python = sys.argv[1] if len(sys.argv) > 1 else None
    with TemporaryDirectory() as name:
        write_results("source", time_features(Path(name)) | time_drift(python, Path(name)))


if __name__ == "__main__":
    main()
