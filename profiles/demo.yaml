# The seeded simulator, with five classes. It teaches, and is no evidence about the sea.
core:
  data: {name: simulated, domain: calm, tiles: 60, size: 256}
  snap: {pixel_size: 20}
  search: {pixel_size: [40, 80], shift_db: [2, 3, 4], min_area_km2: [0.1, 0.3]}

scenes:
  data: {name: simulated, domain: calm, tiles: 48, size: 256}
  snap: {pixel_size: 20}
  seeds: [0, 1, 2]
  final_seed: 0
  validation: 0.15
  recipe:
    pixel_size: 40
    network: {width: 16, pretrained: null}
    crops: {size: 64, batch: 16}
    schedule: {steps: 240, rounds: 2, precision: auto}
    learning_rate: 0.008
    rule: {threshold: 0.5, min_area_km2: 0.05, min_confidence: 0.8}
  foreign: {data: {name: simulated, domain: rough, tiles: 24, size: 256}, test_tiles: 12}
  widening:
    rule: {threshold: 0.3, min_area_km2: 0.05, min_confidence: 0.3}
    looks: 12
    blind: {recipe: {schedule: {steps: 60}}}
  travel: {pixel_sizes: [80], widths_km: [2, 6], levels_db: [-28, -20, -12], first_pass_db: [0.8, 1.5]}
  folds:
    count: 2
    alarm_share: 0.05
    seeds: [0]
    short:
      recipe:
        network: {architecture: two-scale, width: 16, pretrained: null}
        crops: {size: 64, batch: 14}
        guests: {crops: 0, weight: 0.05}
        schedule: {steps: 100, rounds: 1, precision: auto}
        learning_rate: 0.01
        checks: {first_pass_db: 0.8, fill_wide: true}
    ingredients:
      painted slicks: {recipe: {guests: {crops: 2, painted: 40}}}
    fine: {recipe: {network: {architecture: slicknet}}}
    long: {foreign_tiles: 12, recipe: {guests: {crops: 2, painted: 40}, schedule: {steps: 150}}}
    peers: {}
    adaptation: {days: [3], foreign_tiles: [], steps: 10}

# One seed and a few steps for each cell: it shows the paper's tables being made, and cannot rank their rows.
morp_synth:
  study:
    source: {data: {name: simulated, domain: calm, tiles: 48, size: 256}}
    target: {data: {name: simulated, domain: rough, tiles: 24, size: 256}, train_groups: 6, clean_groups: 2}
    pixel_size: 40
    networks:
      - {architecture: unet, width: 8}
      - {architecture: unet-aspp, width: 8}
      - {architecture: deeplabv3+, width: 8}
      - {architecture: efficientnet-deeplabv3, width: 4}
      - {architecture: swin-unet, width: 8}
      - {architecture: transunet, width: 4}
    patches: {size: 64, batch: 6}
    pretraining: {schedule: {steps: 90, rounds: 2, choose_after: 0}, learning_rate: 0.01}
    fine_tuning: {schedule: {steps: 18, rounds: 2, choose_after: 0}, learning_rate: 0.003}
    gan:
      schedule: {steps: 240, rounds: 2, choose_after: 0.3}
      generator_rate: 0.001
      perceptual: &backbone {name: resnet18, pretrained: false, levels: 2}
      fid: *backbone
    require_realism: false
  transfer_seeds: [0]
  regimes:
    architecture: deeplabv3+
    seeds: [0]
    grids:
      - {regimes: [no-move, m00, m50], copies: [2], weights: [150]}
      - {regimes: [m100], copies: [1, 2], weights: [150], keep: true}
      - {regimes: [m100], copies: [2], weights: [50]}
      - {regimes: [m100], renderer: damping, copies: [2], weights: [150]}
  swin:
    architecture: swin-unet
    seeds: [0]
    grids: [{regimes: [m100], copies: [2], weights: [150]}]
  five_classes:
    architecture: unet
    seeds: [0]
    ce_dice: [unet]
    grids: [{regimes: [m100], copies: [2], weights: [150]}]

# YOLO from random weights barely starts to learn in so few steps: this shows the tables being made.
optical:
  sets: [&photos {data: {name: simulated, photos: 72}}]
  typed: *photos
  recipe:
    side: 64
    network: {architecture: yolo}
    batch: 8
    schedule: {steps: 150, rounds: 2, choose_after: 0}  # at half of this, YOLO finds nothing
    learning_rate: 0.012
  synthesis: {copies: 1}
  lic: {layout: rgb+lic, length: 6}
  other_readings: false
  rivals:
    - {architecture: colour}
    - {architecture: enet}
  rival_rate: 0.01
  seeds: [0]

# Five classes, with planted overlaps. It downloads SAM2, and its runs are far too short to rank anything.
oilsam2:
  sensors:
    - {name: calm, data: {name: simulated, domain: calm, tiles: 32, size: 128}}
    - {name: rough, data: {name: simulated, domain: rough, tiles: 32, size: 128}}
  side: 128
  seeds: [0]
  model: {sam: {weights: facebook/sam2.1-hiera-tiny, size: 64}, memory_cells: 2}
  ablation: &sam_recipe
    batch: 4
    schedule: {steps: 10, rounds: 1, choose_after: 1}
    learning_rate: 0.003
    decoder_rate: 0.3
    positive_weight: 8  # oil is a fiftieth of these tiles
  training: {<<: *sam_recipe, schedule: {steps: 60, rounds: 1, choose_after: 1}}
  zero_shot: {weights: facebook/sam2.1-hiera-tiny, size: 128}
  cnn: &cnn
    network: {architecture: unet, width: 8}
    batch: 4
    schedule: {steps: 20, rounds: 1, choose_after: 1}
    learning_rate: 0.01
  other_cnns:
    - {architecture: linknet, width: 8}
    - {architecture: pspnet, width: 8}
    - {architecture: deeplabv3+, width: 8}
  best: {<<: *cnn, schedule: {steps: 40, rounds: 1, choose_after: 1}, orientations: 2}
  leak: *cnn
  clicks: 3
  orders: 2

# The paper's four scenarios. As there, the near target holds only seeps and the far one mostly seeps.
source:
  learning:
    source: {data: {name: simulated, slicks: 1000}}
    search: {values: 2, trees: 50}
    seeds: [0]
  targets:
    near region:
      sets: {near: {data: {name: simulated, sea: near, slicks: 240, seep_share: 1}}}
    far region, 50 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 240, seep_share: 0.8}}}
    far region, 20 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 240, seep_share: 0.8, pixel_size: 20}}}
  sensor:
    sets: {home: {data: {name: simulated, slicks: 240, pixel_size: 10, seed: 1}}}
    coarse: [50]
    classifiers: [LR, SVM]
    search: {folds: 2, values: 1}
    seeds: [0]
  backtracking: {ensemble: {particles: 1000}, searches: 6, forecast_errors: [0.05, 0.15]}
