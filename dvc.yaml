# Every stage runs a notebook through papermill, and leaves the executed copy in logs/.
#
# `matrix: {p: [...]}` puts the profile in the stage's name, so each profile has its own entry in dvc.lock.
# An experiment depends on the modules that it imports (a test checks the lists) and on its own section of
# the profile. Its records persist, because the runner itself decides which runs are out of date.
vars:
  - papermill: PATH="$PATH:.venv/bin" papermill --log-output --log-level WARNING --no-progress-bar --no-request-save-on-cell-execute

stages:
  lessons:
    foreach:
      core: 0_core
      morp_synth: 1_morp_synth
      optical: 2_optical
      oilsam2: 3_oilsam2
      source: 4_source
      scenes: 5_scenes
      report: 6_report
      index: .
    do:
      desc: Run a chapter's lessons with their assertions. They check the package, so they depend on all of it.
      cmd: ${papermill} nbs/6_report/91_run_lessons.ipynb logs/lessons-${key}.ipynb -p chapter ${item}
      deps:
        - nbs/${item}
        - nbs/6_report/91_run_lessons.ipynb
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
      - oilspill/core/control_points.py
      - oilspill/core/dark_spots.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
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
      - oilspill/core/second_look.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/wide_slicks.py
    outs:
      - reports/${item.p}/core/records/thresholds: {cache: false, persist: true}

  morp_renderers:
    desc: GPU stage. Train INADE, and measure its tiles and the damping rival's.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/90_renderers_experiment.ipynb logs/morp_renderers-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [morp_synth.study]
    deps:
      - nbs/1_morp_synth/90_renderers_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_renderers: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/renderers: {persist: true}

  morp_pretraining:
    desc: GPU stage. Train each architecture on the source sea.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/91_pretraining_experiment.ipynb logs/morp_pretraining-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [morp_synth.study]
    deps:
      - nbs/1_morp_synth/91_pretraining_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_pretraining: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/pretraining: {persist: true}

  morp_transfer:
    desc: GPU stage. Source only, fine-tuned and target only.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/92_transfer_experiment.ipynb logs/morp_transfer-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [morp_synth.study, morp_synth.transfer_seeds]
    deps:
      - nbs/1_morp_synth/92_transfer_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/morp_synth/pretraining
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_transfer: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/transfer: {persist: true}

  morp_regimes:
    desc: GPU stage. Regimes, pool sizes and weights of synthetic pairs.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/93_comparison_experiment.ipynb logs/morp_regimes-${item.p}.ipynb -p profile ${item.p} -p part regimes
    params:
      - profiles/${item.p}.yaml: [morp_synth.study, morp_synth.regimes]
    deps:
      - nbs/1_morp_synth/93_comparison_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/morp_synth/renderers
      - artifacts/${item.p}/morp_synth/pretraining
      - artifacts/${item.p}/morp_synth/transfer
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_regimes: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/regimes: {persist: true}

  morp_swin:
    desc: GPU stage. The same for Swin-T.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/93_comparison_experiment.ipynb logs/morp_swin-${item.p}.ipynb -p profile ${item.p} -p part swin
    params:
      - profiles/${item.p}.yaml: [morp_synth.study, morp_synth.swin]
    deps:
      - nbs/1_morp_synth/93_comparison_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/morp_synth/renderers
      - artifacts/${item.p}/morp_synth/pretraining
      - artifacts/${item.p}/morp_synth/transfer
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_swin: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/swin: {persist: true}

  morp_five_classes:
    desc: GPU stage. The composite loss, and look-alikes.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/93_comparison_experiment.ipynb logs/morp_five_classes-${item.p}.ipynb -p profile ${item.p} -p part five_classes
    params:
      - profiles/${item.p}.yaml: [morp_synth.study, morp_synth.five_classes]
    deps:
      - nbs/1_morp_synth/93_comparison_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/morp_synth/renderers
      - artifacts/${item.p}/morp_synth/pretraining
      - artifacts/${item.p}/morp_synth/transfer
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/morp_synth/records/morp_five_classes: {cache: false, persist: true}
      - artifacts/${item.p}/morp_synth/five_classes: {persist: true}

  morp_panels:
    desc: GPU stage. Pictures of synthetic tiles and of predictions.
    meta: {chapter: morp_synth, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/1_morp_synth/94_panels_experiment.ipynb logs/morp_panels-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [morp_synth.study, morp_synth.regimes, morp_synth.swin]
    deps:
      - nbs/1_morp_synth/94_panels_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/morp_synth/renderers
      - artifacts/${item.p}/morp_synth/regimes
      - artifacts/${item.p}/morp_synth/swin
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/arms.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/fid.py
      - oilspill/morp_synth/gan.py
      - oilspill/morp_synth/inade.py
      - oilspill/morp_synth/loss.py
      - oilspill/morp_synth/mixing.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/patches.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/morp_synth/renderers.py
      - oilspill/morp_synth/study.py
    outs:
      - reports/${item.p}/gallery/morp_synth: {cache: false, persist: true}

  optical_oil:
    desc: GPU stage. YOLO with and without pasted slicks and LIC, its rivals, and the types of oil.
    meta: {chapter: optical, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/2_optical/90_oil_experiment.ipynb logs/optical_oil-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [optical]
    deps:
      - nbs/2_optical/90_oil_experiment.ipynb
      - data/catalogue/de-kerf.yaml
      - data/catalogue/lados.yaml
      - data/catalogue/nafta.yaml
      - data/catalogue/roboflow-oil.yaml
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/optical/duplicates.py
      - oilspill/optical/inputs.py
      - oilspill/optical/labels.py
      - oilspill/optical/lic.py
      - oilspill/optical/models.py
      - oilspill/optical/photos.py
      - oilspill/optical/rivals.py
      - oilspill/optical/scoring.py
      - oilspill/optical/sets.py
      - oilspill/optical/simulator.py
      - oilspill/optical/study.py
      - oilspill/optical/synthesis.py
      - oilspill/optical/training.py
      - oilspill/optical/weather.py
      - oilspill/optical/yolo.py
    outs:
      - reports/${item.p}/optical/records/optical_copies: {cache: false, persist: true}
      - reports/${item.p}/optical/records/optical_oil: {cache: false, persist: true}
      - reports/${item.p}/optical/records/optical_types: {cache: false, persist: true}

  sam_audit:
    desc: Find the test tiles that overlap training tiles, and write the leak-free split.
    meta: {chapter: oilsam2, gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/3_oilsam2/90_audit_experiment.ipynb logs/sam_audit-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [oilsam2.sensors, oilsam2.side]
    deps:
      - nbs/3_oilsam2/90_audit_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/sos.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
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
      - oilspill/core/second_look.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/wide_slicks.py
      - oilspill/oilsam2/overlaps.py
      - oilspill/oilsam2/tiles.py
    outs:
      - reports/${item.p}/oilsam2/records/sam_audit: {cache: false, persist: true}
      - reports/${item.p}/oilsam2/leak-free-split.csv: {cache: false, persist: true}
      - reports/${item.p}/oilsam2/overlaps.csv: {cache: false, persist: true}

  sam_models:
    desc: GPU stage. OilSAM2's ablation, its rivals, and what the leak is worth.
    meta: {chapter: oilsam2, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/3_oilsam2/91_models_experiment.ipynb logs/sam_models-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [oilsam2]
    deps:
      - nbs/3_oilsam2/91_models_experiment.ipynb
      - reports/${item.p}/oilsam2/overlaps.csv
      - data/catalogue/m4d.yaml
      - data/catalogue/sos.yaml
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/oilsam2/baselines.py
      - oilspill/oilsam2/memory.py
      - oilspill/oilsam2/model.py
      - oilspill/oilsam2/overlaps.py
      - oilspill/oilsam2/prompts.py
      - oilspill/oilsam2/sam.py
      - oilspill/oilsam2/streams.py
      - oilspill/oilsam2/study.py
      - oilspill/oilsam2/tiles.py
      - oilspill/oilsam2/training.py
    outs:
      - reports/${item.p}/oilsam2/records/sam_ablation: {cache: false, persist: true}
      - reports/${item.p}/oilsam2/records/sam_benchmark: {cache: false, persist: true}
      - reports/${item.p}/oilsam2/records/sam_leak: {cache: false, persist: true}
      - reports/${item.p}/gallery/oilsam2: {cache: false, persist: true}
      - artifacts/${item.p}/oilsam2: {persist: true}

  source_learning:
    desc: Seep or spill in one sea, with seven classifiers.
    meta: {chapter: source, parts: [learning], gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/4_source/90_learning_experiment.ipynb logs/source_learning-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [source.learning]
    deps:
      - nbs/4_source/90_learning_experiment.ipynb
      - data/catalogue/cantarell.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/intervals.py
      - oilspill/core/layouts.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/source/backtrack.py
      - oilspill/source/classifiers.py
      - oilspill/source/drift.py
      - oilspill/source/features.py
      - oilspill/source/forcing.py
      - oilspill/source/generalisation.py
      - oilspill/source/ground.py
      - oilspill/source/inputs.py
      - oilspill/source/learning_arms.py
      - oilspill/source/normal_scores.py
      - oilspill/source/outline_files.py
      - oilspill/source/packing.py
      - oilspill/source/redraw.py
      - oilspill/source/simulator.py
      - oilspill/source/study.py
      - oilspill/source/times.py
      - oilspill/source/transfer.py
      - oilspill/source/trust.py
    outs:
      - reports/${item.p}/source/records/source_learning: {cache: false, persist: true}

  source_transfer:
    desc: The best five in other seas, under four methods.
    meta: {chapter: source, parts: [learning, targets], gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/4_source/91_transfer_experiment.ipynb logs/source_transfer-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [source.learning, source.targets]
    deps:
      - nbs/4_source/91_transfer_experiment.ipynb
      - data/catalogue/cantarell.yaml
      - data/catalogue/noaa-slicks.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/st-lawrence.yaml
      - reports/${item.p}/source/records/source_learning
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/intervals.py
      - oilspill/core/layouts.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/source/backtrack.py
      - oilspill/source/classifiers.py
      - oilspill/source/drift.py
      - oilspill/source/features.py
      - oilspill/source/figures.py
      - oilspill/source/forcing.py
      - oilspill/source/generalisation.py
      - oilspill/source/ground.py
      - oilspill/source/inputs.py
      - oilspill/source/learning_arms.py
      - oilspill/source/normal_scores.py
      - oilspill/source/outline_files.py
      - oilspill/source/packing.py
      - oilspill/source/redraw.py
      - oilspill/source/scores.py
      - oilspill/source/simulator.py
      - oilspill/source/study.py
      - oilspill/source/tables.py
      - oilspill/source/times.py
      - oilspill/source/transfer.py
      - oilspill/source/trust.py
    outs:
      - reports/${item.p}/source/records/source_transfer: {cache: false, persist: true}
      - reports/${item.p}/gallery/source: {cache: false, persist: true}

  source_sensor:
    desc: The same outlines on finer and coarser pixels.
    meta: {chapter: source, parts: [sensor], gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/4_source/92_sensor_experiment.ipynb logs/source_sensor-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [source.sensor]
    deps:
      - nbs/4_source/92_sensor_experiment.ipynb
      - data/catalogue/noaa-slicks.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/st-lawrence.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/intervals.py
      - oilspill/core/layouts.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/source/backtrack.py
      - oilspill/source/classifiers.py
      - oilspill/source/drift.py
      - oilspill/source/features.py
      - oilspill/source/forcing.py
      - oilspill/source/generalisation.py
      - oilspill/source/ground.py
      - oilspill/source/inputs.py
      - oilspill/source/learning_arms.py
      - oilspill/source/normal_scores.py
      - oilspill/source/outline_files.py
      - oilspill/source/packing.py
      - oilspill/source/redraw.py
      - oilspill/source/simulator.py
      - oilspill/source/study.py
      - oilspill/source/times.py
      - oilspill/source/transfer.py
      - oilspill/source/trust.py
    outs:
      - reports/${item.p}/source/records/source_sensor: {cache: false, persist: true}

  source_drift:
    desc: Backtracking to a hidden seep, and on real slicks.
    meta: {chapter: source, parts: [backtracking], gpu: false}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/4_source/93_drift_experiment.ipynb logs/source_drift-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [source.backtracking]
    deps:
      - nbs/4_source/93_drift_experiment.ipynb
      - data/catalogue/st-lawrence.yaml
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/intervals.py
      - oilspill/core/layouts.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/source/backtrack.py
      - oilspill/source/classifiers.py
      - oilspill/source/convergence.py
      - oilspill/source/drift.py
      - oilspill/source/drift_arms.py
      - oilspill/source/features.py
      - oilspill/source/forcing.py
      - oilspill/source/ground.py
      - oilspill/source/hidden_seep.py
      - oilspill/source/inputs.py
      - oilspill/source/normal_scores.py
      - oilspill/source/outline_files.py
      - oilspill/source/packing.py
      - oilspill/source/redraw.py
      - oilspill/source/simulator.py
      - oilspill/source/study.py
      - oilspill/source/times.py
      - oilspill/source/transfer.py
    outs:
      - reports/${item.p}/source/records/source_drift: {cache: false, persist: true}

  detector:
    desc: GPU stage. Train the slick detector with several seeds, and the final model. Uses CUDA if present.
    meta: {chapter: scenes, gpu: true, parts: [data]}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/5_scenes/90_detector_experiment.ipynb logs/detector-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [scenes]
    deps:
      - nbs/5_scenes/90_detector_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/dark_spots.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
    outs:
      - reports/${item.p}/scenes/records/detector: {cache: false, persist: true}
      - artifacts/${item.p}/scenes: {persist: true}

  detector_folds:
    desc: GPU stage. Cross-validate a light detector, and pair it with the final model. Uses CUDA if present.
    meta: {chapter: scenes, gpu: true}
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/5_scenes/92_folds_experiment.ipynb logs/detector_folds-${item.p}.ipynb -p profile ${item.p}
    params:
      - profiles/${item.p}.yaml: [scenes]
    deps:
      - nbs/5_scenes/92_folds_experiment.ipynb
      - data/catalogue/m4d.yaml
      - data/catalogue/ns-os.yaml
      - data/catalogue/sos.yaml
      - artifacts/${item.p}/scenes
      - oilspill/core/architectures.py
      - oilspill/core/catalogue.py
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/crops.py
      - oilspill/core/dark_spots.py
      - oilspill/core/devices.py
      - oilspill/core/enlarged.py
      - oilspill/core/evaluation.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/first_pass.py
      - oilspill/core/geometry.py
      - oilspill/core/groups.py
      - oilspill/core/layouts.py
      - oilspill/core/losses.py
      - oilspill/core/masks.py
      - oilspill/core/metrics.py
      - oilspill/core/model_files.py
      - oilspill/core/models.py
      - oilspill/core/networks.py
      - oilspill/core/painted.py
      - oilspill/core/pair.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/samples.py
      - oilspill/core/second_look.py
      - oilspill/core/segmentation.py
      - oilspill/core/settings.py
      - oilspill/core/sheets.py
      - oilspill/core/simulator.py
      - oilspill/core/slicks.py
      - oilspill/core/training.py
      - oilspill/core/wide_slicks.py
      - oilspill/morp_synth/apices.py
      - oilspill/morp_synth/damping.py
      - oilspill/morp_synth/fans.py
      - oilspill/morp_synth/morp.py
      - oilspill/morp_synth/placement.py
      - oilspill/morp_synth/pools.py
      - oilspill/morp_synth/radiometry.py
      - oilspill/morp_synth/regions.py
      - oilspill/scenes/calibration.py
      - oilspill/scenes/folds.py
      - oilspill/scenes/travel.py
      - oilspill/scenes/trials.py
      - oilspill/scenes/widening.py
    outs:
      - reports/${item.p}/scenes/records/folds: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/ingredients: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/adaptation: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/widening: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/travel: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/abroad: {cache: false, persist: true}
      - reports/${item.p}/scenes/records/discs: {cache: false, persist: true}
      - artifacts/${item.p}/widening: {persist: true}

  findings:
    foreach:
      core: {notebook: 0_core/99_findings, records: core/records/thresholds}
      scenes: {notebook: 5_scenes/99_findings, records: scenes/records}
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
        - oilspill/core/settings.py
        - oilspill/scenes/results.py

  findings_morp_synth:
    desc: The same for MORP-Synth, which also reads the paper's tables.
    cmd: ${papermill} nbs/1_morp_synth/99_findings.ipynb logs/findings-morp_synth.ipynb
    deps:
      - nbs/1_morp_synth/99_findings.ipynb
      - data/catalogue/morp-synth-tables.csv
      - reports/real/morp_synth/records/morp_renderers
      - reports/real/morp_synth/records/morp_pretraining
      - reports/real/morp_synth/records/morp_transfer
      - reports/real/morp_synth/records/morp_regimes
      - reports/real/morp_synth/records/morp_swin
      - reports/real/morp_synth/records/morp_five_classes
      - oilspill/core/classes.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/settings.py
      - oilspill/morp_synth/tables.py

  findings_optical:
    desc: The same for LIC and YOLO.
    cmd: ${papermill} nbs/2_optical/99_findings.ipynb logs/findings-optical.ipynb
    deps:
      - nbs/2_optical/99_findings.ipynb
      - reports/real/optical/records
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/simulator.py
      - oilspill/optical/photos.py
      - oilspill/optical/scoring.py
      - oilspill/optical/tables.py
      - oilspill/optical/weather.py

  findings_oilsam2:
    desc: The same for OilSAM2.
    cmd: ${papermill} nbs/3_oilsam2/99_findings.ipynb logs/findings-oilsam2.ipynb
    deps:
      - nbs/3_oilsam2/99_findings.ipynb
      - reports/real/oilsam2/records
      - oilspill/core/classes.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/settings.py
      - oilspill/oilsam2/tables.py

  findings_source:
    desc: The claims of the seep-or-spill paper, beside the committed real records.
    cmd: ${papermill} nbs/4_source/99_findings.ipynb logs/findings-source.ipynb
    deps:
      - nbs/4_source/99_findings.ipynb
      - data/catalogue/slick-source-tables.csv
      - reports/real/source/records/source_learning
      - reports/real/source/records/source_transfer
      - reports/real/source/records/source_sensor
      - reports/real/source/records/source_drift
      - oilspill/core/classes.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/settings.py
      - oilspill/source/figures.py
      - oilspill/source/generalisation.py
      - oilspill/source/packing.py
      - oilspill/source/scores.py
      - oilspill/source/tables.py

  report:
    desc: The claims, tables, figures and the report page, from the records alone.
    matrix: {p: ["${profile}"]}
    cmd: ${papermill} nbs/6_report/90_build_report.ipynb logs/report-${item.p}.ipynb -p profile ${item.p}
    deps:
      - nbs/6_report/90_build_report.ipynb
      - data/catalogue/paper-claims.csv
      - reports/${item.p}/core/records/thresholds
      - reports/${item.p}/morp_synth/records/morp_renderers
      - reports/${item.p}/morp_synth/records/morp_pretraining
      - reports/${item.p}/morp_synth/records/morp_transfer
      - reports/${item.p}/morp_synth/records/morp_regimes
      - reports/${item.p}/morp_synth/records/morp_swin
      - reports/${item.p}/morp_synth/records/morp_five_classes
      - reports/${item.p}/optical/records/optical_oil
      - reports/${item.p}/optical/records/optical_types
      - reports/${item.p}/oilsam2/records/sam_audit
      - reports/${item.p}/oilsam2/records/sam_ablation
      - reports/${item.p}/oilsam2/records/sam_benchmark
      - reports/${item.p}/oilsam2/records/sam_leak
      - reports/${item.p}/source/records/source_learning
      - reports/${item.p}/source/records/source_transfer
      - reports/${item.p}/source/records/source_sensor
      - reports/${item.p}/source/records/source_drift
      - reports/${item.p}/scenes/records/detector
      - reports/${item.p}/scenes/records/folds
      - reports/${item.p}/scenes/records/widening
      - reports/${item.p}/scenes/records/ingredients
      - reports/${item.p}/scenes/records/travel
      - reports/${item.p}/scenes/records/abroad
      - reports/${item.p}/scenes/records/discs
      - reports/${item.p}/scenes/records/adaptation
      - oilspill/core/classes.py
      - oilspill/core/control_points.py
      - oilspill/core/experiments.py
      - oilspill/core/files.py
      - oilspill/core/intervals.py
      - oilspill/core/metrics.py
      - oilspill/core/plots.py
      - oilspill/core/radar.py
      - oilspill/core/raster_files.py
      - oilspill/core/rasters.py
      - oilspill/core/records.py
      - oilspill/core/results.py
      - oilspill/core/samples.py
      - oilspill/core/settings.py
      - oilspill/core/simulator.py
      - oilspill/morp_synth/tables.py
      - oilspill/oilsam2/tables.py
      - oilspill/optical/photos.py
      - oilspill/optical/scoring.py
      - oilspill/optical/tables.py
      - oilspill/optical/weather.py
      - oilspill/report/claims.py
      - oilspill/report/counterparts.py
      - oilspill/report/page.py
      - oilspill/report/sections.py
      - oilspill/report/verdicts.py
      - oilspill/scenes/results.py
      - oilspill/source/figures.py
      - oilspill/source/generalisation.py
      - oilspill/source/packing.py
      - oilspill/source/scores.py
      - oilspill/source/tables.py
    outs:
      - reports/${item.p}/report.html: {cache: false, persist: true}
      - reports/${item.p}/claims.csv: {cache: false, persist: true}
      - reports/${item.p}/figures: {cache: false, persist: true}
      - reports/${item.p}/core/figures: {cache: false, persist: true}
      - reports/${item.p}/morp_synth/figures: {cache: false, persist: true}
      - reports/${item.p}/optical/figures: {cache: false, persist: true}
      - reports/${item.p}/oilsam2/figures: {cache: false, persist: true}
      - reports/${item.p}/source/figures: {cache: false, persist: true}
      - reports/${item.p}/scenes/figures: {cache: false, persist: true}
    metrics:
      - reports/${item.p}/metrics.json: {cache: false, persist: true}
    plots:
      - reports/${item.p}/training.csv: {cache: false, persist: true, x: step, y: validation}
