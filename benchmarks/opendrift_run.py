"""Run one case of source.py in OpenDrift's environment, from start.npy to end.npy.

What our drift lacks is turned off, and only the last positions are kept. Imports and seeding are not timed.
"""

import json
import sys
import time
from datetime import datetime

import numpy as np
import opendrift
from opendrift.models.oceandrift import OceanDrift
from opendrift.readers.reader_netCDF_CF_generic import Reader

job, start = json.loads(sys.argv[1]), np.load("start.npy")
model = OceanDrift(loglevel=50)
settings = {
    "general:use_auto_landmask": False,
    "general:coastline_action": "none",
    "environment:constant:land_binary_mask": 0,
    "drift:advection_scheme": job["scheme"],
    "drift:vertical_mixing": False,
    "drift:vertical_advection": False,
    "drift:stokes_drift": False,
}
for kind, name in (("current", "sea_water_velocity"), ("wind", "wind")):
    for axis, speed in zip("xy", job.get(kind, ()), strict=False):
        settings[f"environment:constant:{axis}_{name}"] = speed
for name, value in settings.items():
    model.set_config(name, value)
if "file" in job:
    model.add_reader(Reader(job["file"]))
model.seed_elements(*start.T, time=datetime.fromisoformat(job["seen"]), wind_drift_factor=0.03)

began = time.perf_counter()
model.run(steps=job["steps"], time_step=-job["step"], time_step_output=job["steps"] * job["step"])
seconds = time.perf_counter() - began

# A backward run numbers its elements in reverse.
np.save("end.npy", np.column_stack([model.elements.lon, model.elements.lat])[np.argsort(-model.elements.ID)])
print(json.dumps({"seconds": seconds, "version": opendrift.__version__}))
