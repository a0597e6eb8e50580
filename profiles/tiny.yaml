# A few simulated tiles and seconds a stage. It tests the code; its scores mean nothing.
core:
  data: {name: simulated, tiles: 12, size: 128}
  snap: {pixel_size: 20}
  search: {pixel_size: [40], shift_db: [2, 4], min_area_km2: [0.1]}

scenes:
  data: {name: simulated, tiles: 12, size: 128}
  snap: {pixel_size: 20}
  seeds: [0, 1]
  final_seed: 0
  validation: 0.2
  recipe:
    network: {width: 8, pretrained: null}
    crops: {size: 64, batch: 4}
    schedule: {steps: 6, rounds: 2, precision: fp32}
  foreign: {data: {name: simulated, domain: rough, tiles: 6, size: 128}, test_tiles: 3}
  widening:
    rule: {threshold: 0.3, min_area_km2: 0.05, min_confidence: 0.3}
    looks: 12
    blind: {}
  travel: {pixel_sizes: [80], widths_km: [2], levels_db: [-20], first_pass_db: [0.8]}
  folds:
    count: 2
    alarm_share: 0.05
    seeds: [0]
    short:
      recipe:
        network: {architecture: two-scale, width: 8, pretrained: null}
        crops: {size: 64, batch: 4}
        guests: {crops: 0}
        schedule: {steps: 2, rounds: 1, precision: fp32}
        checks: {first_pass_db: 0.8, fill_wide: true}
    ingredients:
      painted slicks: {recipe: {guests: {crops: 2, painted: 2}}}
      MORP copies: {pasted_copies: 1}
    fine: {recipe: {network: {architecture: slicknet}}}
    long: {foreign_tiles: 2, recipe: {guests: {crops: 2, painted: 2}}}
    peers:
      Cerulean recipe: {recipe: {pixel_size: 80, network: {architecture: unet}}}
    adaptation: {days: [2], foreign_tiles: [2], steps: 2}

morp_synth:
  study: &study
    source: {data: {name: simulated, domain: calm, tiles: 12, size: 128}}
    target: {data: {name: simulated, domain: rough, tiles: 12, size: 128}, train_groups: 3}
    pixel_size: 40
    networks:
      - {architecture: unet, width: 4}
      - {architecture: deeplabv3+, width: 4}
      - {architecture: swin-unet, width: 4}
    patches: {size: 32, batch: 2}
    pretraining: &tuning {schedule: {steps: 3, rounds: 1, precision: fp32}, learning_rate: 0.01}
    fine_tuning: *tuning
    gan:
      generator: {width: 4, doublings: 1}
      critic_width: 4
      size: 32
      batch: 2
      schedule: {steps: 2, rounds: 1, precision: fp32}
      perceptual: &backbone {name: resnet18, pretrained: false, levels: 1}
      fid: *backbone
      fid_patches: 8
    require_realism: false
  transfer_seeds: [0]
  regimes:
    architecture: deeplabv3+
    seeds: [0]
    grids:
      - {regimes: [no-move, m100], copies: [2], weights: [150], keep: true}
      - {regimes: [m100], renderer: damping, copies: [2], weights: [150]}
  swin:
    architecture: swin-unet
    seeds: [0]
    grids: [{regimes: [m100], copies: [1], weights: [100]}]
  five_classes: {architecture: unet, seeds: [0], ce_dice: [unet], study: *study}

optical:
  sets: [&photos {data: {name: simulated, photos: 12}}]
  typed: *photos
  recipe:
    side: 64
    network: {architecture: yolo}
    batch: 2
    schedule: {steps: 2, rounds: 1, precision: fp32}
  synthesis: {copies: 0.5}
  rivals: [{architecture: colour}]
  seeds: [0]

oilsam2:
  sensors:
    - {name: calm, data: {name: simulated, domain: calm, tiles: 10, size: 64}}
    - {name: rough, data: {name: simulated, domain: rough, tiles: 10, size: 64}}
  side: 64
  seeds: [0]
  model: {sam: &sam {weights: null, size: 64, precision: fp32}}
  ablation: &sam_recipe {batch: 2, schedule: &two {steps: 2, rounds: 1, precision: fp32}}
  training: *sam_recipe
  zero_shot: *sam
  cnn: &cnn {network: {architecture: slicknet, width: 4}, batch: 2, schedule: *two}
  other_cnns: []
  best: *cnn
  leak: *cnn
  clicks: 2
  orders: 2

source:
  learning:
    source: {data: {name: simulated, slicks: 64}}
    search: {folds: 2, values: 1, trees: 5}
    seeds: [0]
  targets:
    near region:
      sets: {near: {data: {name: simulated, sea: near, slicks: 16, seep_share: 1}}}
    far region, 50 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 16, seep_share: 0.8}}}
    far region, 20 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 16, seep_share: 0.8, pixel_size: 20}}}
  sensor:
    sets: {home: {data: {name: simulated, slicks: 40, pixel_size: 10, seed: 1}}}
    coarse: [50]
    classifiers: [LDA]
    search: {folds: 2, values: 1}
    seeds: [0]
  backtracking: {ensemble: {particles: 100}, searches: 2, days: 3, forecast_errors: [0.05]}
