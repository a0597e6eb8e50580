# Every stage runs a notebook through papermill, and leaves the executed copy in logs/.
#
# `matrix: {p: [...]}` puts the profile in the stage's name, so each profile has its own entry in dvc.lock.
# An experiment depends on the modules that it imports (a test checks the lists) and on its own section of
# the profile. Its records persist, because the runner itself decides which runs are out of date.
vars:
  - papermill: PATH="$PATH:.venv/bin" papermill --log-output --log-level WARNING --no-progress-bar

stages:
  lesson:
    foreach:
      radar: 0_core/01_radar
      classes: 0_core/02_classes
      rasters: 0_core/03_rasters
      simulator: 0_core/04_simulator
      dark_spots: 0_core/05_dark_spots
      metrics: 0_core/06_metrics
      intervals: 0_core/07_intervals
      samples: 0_core/08_samples
      raster_files: 0_core/09_raster_files
      masks: 0_core/10_masks
      groups: 0_core/11_groups
      layouts: 0_core/12_layouts
      catalogue: 0_core/13_catalogue
      geometry: 0_core/14_geometry
      slicks: 0_core/15_slicks
      evaluation: 0_core/16_evaluation
      networks: 0_core/20_networks
      devices: 0_core/21_devices
      models: 0_core/22_models
      crops: 0_core/23_crops
      training: 0_core/24_training
      losses: 0_core/25_losses
      segmentation: 0_core/26_segmentation
      records: 0_core/30_records
      experiments: 0_core/31_experiments
      results: 0_core/32_results
      own_data: 0_core/33_own_data
      files: 0_core/40_files
      settings: 0_core/41_settings
      plots: 0_core/42_plots
      core_commands: 0_core/43_commands
      regions: 1_morp_synth/01_regions
      apices: 1_morp_synth/02_apices
      fans: 1_morp_synth/03_fans
      placement: 1_morp_synth/04_placement
      morp: 1_morp_synth/05_morp
      outputs: 5_scenes/01_outputs
      summaries: 5_scenes/02_summaries
      detect: 5_scenes/03_detect
      scenes_commands: 5_scenes/04_commands
      page: 6_report/01_page
      reproduce: 6_report/02_reproduce
      cli: 6_report/03_cli
      index: index
    do:
      desc: Run one lesson with its assertions. It checks the package, so it depends on all of it.
      cmd: ${papermill} nbs/${item}.ipynb logs/lesson-${key}.ipynb
      deps:
        - nbs/${item}.ipynb
        - oilspill

  thresholds:
    desc: SNAP's dark-spot rule, as it comes and tuned.
    meta: {chapter: core, gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/0_core/90_thresholds_experiment.ipynb logs/thresholds-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [core]
    deps:
      - nbs/0_core/90_thresholds_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/dark_spots.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
    outs:
      - reports/${item.p}/core/records/thresholds: {cache: false, persist: true}

  detector:
    desc: GPU stage. Train the slick detector with several seeds, and the final model. Uses CUDA if present.
    meta: {chapter: scenes, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/5_scenes/90_detector_experiment.ipynb logs/detector-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [scenes]
    deps:
      - nbs/5_scenes/90_detector_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/crops.py
      - oilspill/core/dark_spots.py
      - oilspill/core/devices.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
    outs:
      - reports/${item.p}/scenes/records/detector: {cache: false, persist: true}
      - artifacts/${item.p}/scenes: {persist: true}

  findings:
    foreach:
      core: {notebook: 0_core/99_findings, records: core/records/thresholds}
      scenes: {notebook: 5_scenes/99_findings, records: scenes/records/detector}
    do:
      desc: Set a chapter's claims beside the committed real records. Needs no data.
      cmd: ${papermill} nbs/${item.notebook}.ipynb logs/findings-${key}.ipynb
      deps:
        - nbs/${item.notebook}.ipynb
        - reports/real/${item.records}
        - oilspill/core/classes.py
        - oilspill/core/files.py
        - oilspill/core/intervals.py
        - oilspill/core/metrics.py
        - oilspill/core/plots.py
        - oilspill/core/radar.py
        - oilspill/core/rasters.py
        - oilspill/core/records.py
        - oilspill/core/results.py
        - oilspill/core/samples.py
        - oilspill/core/settings.py

  report:
    desc: Tables, figures and the report page, from the records alone.
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/6_report/90_build_report.ipynb logs/report-${item.p}.ipynb -p profile ${item.p}
    deps:
      - nbs/6_report/90_build_report.ipynb
      - reports/${item.p}/core/records/thresholds
      - reports/${item.p}/scenes/records/detector
      - oilspill/core/classes.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/report/page.py
    outs:
      - reports/${item.p}/report.html: {cache: false, persist: true}
      - reports/${item.p}/core/figures: {cache: false, persist: true}
      - reports/${item.p}/scenes/figures: {cache: false, persist: true}
    metrics:
      - reports/${item.p}/metrics.json: {cache: false, persist: true}
    plots:
      - reports/${item.p}/training.csv: {cache: false, persist: true, x: step, y: validation}
