# Real Sentinel-1 tiles of the North Sea, split by day. This is the project's evidence.
core:
  data: {name: ns-os, split: {validation: 0.15, test: 0.25, seed: 0}}
  snap: {pixel_size: 20, shift_db: 2, window_km: 4.5, min_area_km2: 0.1}
  search: {pixel_size: [40, 80, 160], shift_db: [1, 1.5, 2, 3, 4], min_area_km2: [0.1, 0.3, 1]}

scenes:
  data: {name: ns-os, split: {validation: 0.15, test: 0.25, seed: 0}}
  snap: {pixel_size: 20, shift_db: 2, window_km: 4.5, min_area_km2: 0.1}
  seeds: [0, 1, 2]
  final_seed: 5  # of the first few, the one that keeps the fewest tiles out of training
  validation: 0.1
  recipe:
    pixel_size: 40
    transform: {radius: 64, outlier_db: 10, clip_db: 12, scale_db: 2}
    network: {architecture: slicknet, width: 64, pretrained: resnet18.a1_in1k}
    crops: {size: 160, batch: 12, on_oil: 0.5, on_dark: 0.3, zoom: 1.35, contrast: 1.3, noise: 0.25, swath_edge: 0.15}
    schedule: {steps: 2400, rounds: 6, choose_after: 0.75, precision: auto}
    learning_rate: 0.002
    pretrained_rate: 0.1
    weight_decay: 0.05
    entropy_weight: 2
    rule: {threshold: 0.3, min_area_km2: 0.05, min_confidence: 0.75}
  foreign: {data: {name: sos}, test_tiles: 200}
  widening:
    rule: {threshold: 0.3, min_area_km2: 0.05, min_confidence: 0.3}
    looks: 12
    blind: {recipe: {schedule: {steps: 600, rounds: 1}}}
  travel:
    pixel_sizes: [75, 150]
    widths_km: [2, 6, 20]
    levels_db: [-32, -28, -24, -20, -16, -12, -8, -4]
    first_pass_db: [0.6, 0.8, 1.0, 1.5]
  folds:
    count: 3
    alarm_share: 0.05
    seeds: [0]  # each fold's network has a seed of its own
    short:
      recipe:
        pixel_size: 40
        transform: {name: local-contrast, radius: 64, outlier_db: 10, clip_db: 12, scale_db: 2}
        network: {architecture: two-scale, width: 64, pretrained: resnet18.a1_in1k}
        crops: {size: 160, batch: 8, on_oil: 0.5, on_dark: 0.3, zoom: 1.35, contrast: 1.3, noise: 0.25, swath_edge: 0.15}
        guests: {crops: 0, weight: 0.3, painted: 0}
        schedule: {steps: 300, rounds: 2, precision: auto}
        learning_rate: 0.004
        pretrained_rate: 0.1
        weight_decay: 0.05
        entropy_weight: 2
        rule: {threshold: 0.3, min_area_km2: 0.03}
        checks: {first_pass_db: 0.8, fill_wide: true}
    ingredients:
      faster encoder: {recipe: {pretrained_rate: 0.4}}
      painted slicks: {recipe: {guests: {crops: 2, painted: 300}}}
      SOS tiles: {foreign_tiles: 400, recipe: {guests: {crops: 2}}}
      MORP copies: {pasted_copies: 1}
      no hard negatives: {recipe: {crops: {on_dark: 0, swath_edge: 0}}}
    fine:  # the detector's recipe, cut short
      recipe:
        network: {architecture: slicknet}
        schedule: {steps: 800}
        learning_rate: 0.003
        pretrained_rate: 0.2
    long:
      foreign_tiles: 400
      recipe:
        crops: {zoom: 1.6, contrast: 1.5, noise: 0.35}
        guests: {crops: 2, weight: 0.25, painted: 300}
        schedule: {steps: 2400, rounds: 4}
        pretrained_rate: 0.25
    peers:
      Cerulean recipe:
        recipe:
          pixel_size: 80
          transform: {radius: 32}
          network: {architecture: unet, pretrained: resnet34.a1_in1k}
          crops: {size: 64}
          schedule: {rounds: 1}
          checks: {first_pass_db: null, fill_wide: false}
          grids: 3
      DeepLabV3+:
        recipe:
          network: {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}
          crops: {size: 128, batch: 4}
          schedule: {rounds: 1}
          checks: {first_pass_db: null, fill_wide: false}
          grids: 1
    adaptation: {days: [2, 4, 6], foreign_tiles: [8, 32], steps: 40}

# From the Persian Gulf (SOS) to the North Sea (NS-OS), with ten days to train on and five to validate on.
morp_synth:
  study:
    source: {data: {name: sos}, test_groups: [palsar], most_tiles: 1200, pixel_size: 20}
    target: {data: {name: ns-os, split: {validation: 0.15, test: 0.25, seed: 0}}, train_groups: 8, clean_groups: 2}
    pixel_size: 40
    transform: {name: local-contrast}
    rule: {threshold: 0.3}
    networks:
      - {architecture: unet, pretrained: resnet34.a1_in1k}
      - {architecture: unet-aspp, pretrained: resnet34.a1_in1k}
      - {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}
      - {architecture: efficientnet-deeplabv3, width: 16}
      - {architecture: swin-unet, pretrained: swin_tiny_patch4_window7_224.ms_in1k}
      - {architecture: transunet, width: 16}
    patches: {size: 128, batch: 16, negatives_per_positive: 3, wide_factors: [2]}
    pretraining: {schedule: {steps: 600, rounds: 4, choose_after: 0}, learning_rate: 0.0005}
    fine_tuning: {schedule: {steps: 450, rounds: 6, choose_after: 0}, learning_rate: 0.00025}
    gan:
      schedule: {steps: 1500, rounds: 6, choose_after: 0.3}
      perceptual: {name: resnet18.a1_in1k, levels: 2}
      fid: {name: inception_v3.tv_in1k, levels: 5, side: 96}
  transfer_seeds: [0]
  regimes:
    architecture: deeplabv3+
    seeds: [0, 1, 2, 3, 4]
    grids:
      - {regimes: [no-move], copies: [2], weights: [150]}
      - {regimes: [m100], copies: [2], weights: [150], keep: true}
      - {regimes: [m100], renderer: damping, copies: [2], weights: [150]}
      - {regimes: [m00, m50], copies: [2], weights: [150], seeds: [0]}
      - {regimes: [m100], copies: [1, 4], weights: [150], seeds: [0]}
      - {regimes: [m100], copies: [2], weights: [50], seeds: [0]}
  swin:
    architecture: swin-unet
    seeds: [0, 1, 2]
    grids: [{regimes: [m100], copies: [2], weights: [150]}]
  # Neither real set labels look-alikes, so this part is simulated.
  five_classes:
    architecture: deeplabv3+
    seeds: [0, 1, 2]
    ce_dice: [deeplabv3+]
    grids: [{regimes: [no-move, m100], copies: [2], weights: [150]}]
    study:
      source: {data: {name: simulated, domain: calm, tiles: 120, size: 256}}
      target: {data: {name: simulated, domain: rough, tiles: 60, size: 256}, train_groups: 8, clean_groups: 2}
      pixel_size: 20
      networks: [{architecture: deeplabv3+, width: 16}]
      patches: {size: 128, batch: 8, wide_factors: [2]}
      pretraining: {schedule: {steps: 1500, rounds: 6, choose_after: 0}, learning_rate: 0.003}
      fine_tuning: {schedule: {steps: 450, rounds: 6, choose_after: 0}, learning_rate: 0.001}
      gan: {schedule: {steps: 1500, rounds: 6, choose_after: 0.3}}

# Web photos of spills. YOLO11n's neck and head sit on an ImageNet ResNet-18, as do U-Net and DeepLabV3.
optical:
  sets: [{data: {name: nafta}}, {data: {name: roboflow-oil}}]
  typed: {data: {name: roboflow-oil}}
  thorough: false  # the split of the committed records; the findings measure what it misses
  split: {validation: 0.15, test: 0.25, seed: 0}
  recipe:
    side: 256
    network: {architecture: yolo, scale: n, encoder: resnet18, pretrained: resnet18.a1_in1k}
    batch: 24
    schedule: {steps: 800, rounds: 4, choose_after: 0.5}
    learning_rate: 0.003
    pretrained_rate: 0.6
  synthesis: {copies: 2}
  lic: {layout: rgb+lic, texture: noise, direction: gradient, length: 10}
  rivals:
    - {architecture: colour}
    - {architecture: enet}
    - {architecture: unet, encoder: resnet18, pretrained: resnet18.a1_in1k}
    - {architecture: deeplabv3, encoder: resnet18, pretrained: resnet18.a1_in1k}
  seeds: [0, 1, 2]

# All of SOS. SAM2 runs at the tiles' own size, and every run keeps its last checkpoint.
oilsam2:
  sensors:
    - {name: palsar, data: {name: sos}, group: palsar}
    - {name: sentinel, data: {name: sos}, group: sentinel}
  side: 256
  seeds: [0, 1, 2]
  model:
    sam: {weights: facebook/sam2.1-hiera-tiny, size: 224}
    memory: {capacity: 16, recalled: 2, rate: 0.2, firing: 0.25}
    memory_cells: 4
  ablation: {batch: 8, schedule: {steps: 240, rounds: 3, choose_after: 1}, decoder_rate: 0.3}
  training: {batch: 12, schedule: {steps: 1200, rounds: 4, choose_after: 1}, decoder_rate: 0.3}
  zero_shot: {weights: facebook/sam2.1-hiera-tiny, size: 512}
  cnn:
    network: &unet {architecture: unet, pretrained: resnet34.a1_in1k}
    batch: 16
    schedule: {steps: 1200, rounds: 4, choose_after: 1}
  other_cnns:
    - {architecture: linknet, pretrained: resnet34.a1_in1k}
    - {architecture: pspnet, pretrained: resnet34.a1_in1k}
    - {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}
  best: {network: *unet, batch: 32, schedule: {steps: 7000, rounds: 4, choose_after: 1}, orientations: 8}
  leak:
    network: {architecture: slicknet, pretrained: resnet18.a1_in1k}
    batch: 24
    schedule: {steps: 1500, rounds: 4, choose_after: 1}
  clicks: 5
  orders: 5

# Only Cantarell has labels of both kinds. The others are one seep, and slicks presumed to be spills.
source:
  learning:
    source: {data: {name: cantarell}, position: [CENTR_KM_LON, CENTR_KM_LAT]}
    seeds: [0, 1, 2]
    every_scene: true
  targets:
    near, NOAA:
      sets: {NOAA: &noaa {data: {name: noaa-slicks}, presumed: spill}}
    far, St Lawrence:
      sets: {St Lawrence: &st-lawrence {data: {name: st-lawrence}, presumed: seep}}
    far, NS-OS:
      sets: {NS-OS: &ns-os {data: {name: ns-os}, presumed: spill}}
    both far, 50 m: {sets: &far {St Lawrence: *st-lawrence, NS-OS: *ns-os}, redraw: 50}
    both far, 20 m: {sets: *far, redraw: 20}
  sensor:
    sets: {St Lawrence: *st-lawrence, NS-OS: *ns-os, NOAA: *noaa}
    coarse: [50, 100]
    classifiers: [LR, RF, SVM]
    search: {folds: 3, values: 1}
    seeds: [0, 1, 2]
  backtracking:
    searches: 30
    forecast_errors: [0.05, 0.15]
    # The outlines give no speed for the current and no depth, so both are assumed.
    observed: {data: {name: st-lawrence}, current_speeds: [0.15, 0.05, 0.3], depth: 450}
