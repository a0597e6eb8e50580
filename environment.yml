# conda env create -f environment.yml, then: conda activate oilspill; make VENV=$CONDA_PREFIX
# The dependencies are listed in pyproject.toml and pinned in constraints.txt.
name: oilspill
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - git
  - make
  - pip:
      - --constraint constraints.txt
      - --editable .[dev]
