PYTHON ?= python3.11
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
INSTALLED := $(VENV)/.oilspill-installed
export PATH := $(BIN):$(PATH)
# Notebooks that are committed with their outputs: all but the experiments.
NOTEBOOKS ?= $(shell find nbs -name '*.ipynb' ! -name '9[0-8]_*' ! -path '*/.*' | sort)

.PHONY: all install test lint real ship lab export notebooks docs benchmark pins help
.NOTPARALLEL:

# Chapters share nothing, and small networks gain little from a second thread. So two run at once, longest first.
# --single-item keeps each away from data.dvc, which DVC lets only one process check at a time.
JOBS ?= 2
THREADS = $(shell "$(BIN)/python" -c 'import joblib; print(max(joblib.cpu_count() // $(JOBS), 1))')
SIDE_BY_SIDE = OMP_NUM_THREADS=$(THREADS) NUMBA_NUM_THREADS=$(THREADS) \
	xargs -n 1 -P $(JOBS) "$(BIN)/dvc" --wait-for-lock repro --single-item --glob

all: install ## Run the pipeline on the profile in params.yaml (demo), JOBS=2 chapters at a time
	"$(BIN)/dvc" status --quiet || { \
		echo 'lessons@* morp_* detector* optical_* sam_* source_* thresholds*' | $(SIDE_BY_SIDE) && \
		echo 'findings_* report@* findings@*' | $(SIDE_BY_SIDE); }
	"$(BIN)/dvc" repro

install: $(INSTALLED) ## Create the environment from the pinned dependencies

$(INSTALLED): pyproject.toml constraints.txt
	test -x "$(BIN)/python" || $(PYTHON) -m venv "$(VENV)"
	"$(BIN)/python" -m pip install --constraint constraints.txt --editable '.[dev]'
	touch "$@"

lint: install ## Run ruff and mypy
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"

test: lint ## Lint, then run the tests, the lessons and the tiny pipeline
	OMP_NUM_THREADS=1 NUMBA_NUM_THREADS=1 "$(BIN)/pytest" -n 2 --dist loadfile --no-loadscope-reorder

real: install ## Download the real data and rebuild the real results
	"$(BIN)/oilspill" reproduce real

ship: install ## Copy the real detector and OilSAM2 into the package, and write the card
	"$(BIN)/papermill" nbs/5_scenes/91_ship.ipynb logs/ship.ipynb
	cp artifacts/real/oilsam2/oilsam2.safetensors oilspill/weights/oilsam2/sos.safetensors

lab: install ## Open the notebooks in JupyterLab
	"$(BIN)/jupyter-lab" nbs/index.ipynb --ServerApp.root_dir=.

export: install ## Write oilspill/ from the notebooks
	"$(BIN)/ruff" format --quiet nbs
	"$(BIN)/nbdev-clean"
	find oilspill -name '*.py' -delete
	"$(BIN)/nbdev-export"

notebooks: export ## Refresh the stored outputs of the lessons, or of NOTEBOOKS=...
	"$(BIN)/jupyter-execute" --inplace $(NOTEBOOKS)
	"$(BIN)/nbdev-clean"

docs: install ## Build the course, the manual and the API as a site in build/site/
	"$(BIN)/python" -c 'import pathlib, oilspill.report.site as s; print("Open", s.build_site(pathlib.Path()))'

benchmark: install ## Time the commands and calls, or only PARTS=..., and write benchmarks/results/
	"$(BIN)/python" benchmarks/run.py $(PARTS) $(if $(OPENDRIFT_PYTHON),--opendrift "$(OPENDRIFT_PYTHON)")

pins: ## Resolve pyproject.toml afresh, and write constraints.txt
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/pip install torch==2.14.1 torchvision==0.29.1 --editable '.[dev]'
	build/pins/bin/pip list --format=freeze --exclude oilspill --exclude pip > constraints.txt
	rm -r build/pins

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile | expand -t 12
