# The papers' own data and scale. It needs a GPU and your copy of M4D: oilspill data add m4d FOLDER
core:
  data: {name: m4d}
  snap: {pixel_size: 10}
  search: {pixel_size: [20, 40, 80], shift_db: [2, 3, 4, 6], min_area_km2: [0.1, 0.3, 1]}

scenes:
  data: {name: m4d}
  snap: {pixel_size: 10}
  seeds: [0, 1, 2]
  final_seed: 0
  validation: 0.1
  recipe:
    pixel_size: 10
    transform: {radius: 256}
    network: {width: 64, pretrained: resnet18.a1_in1k}
    crops: {size: 512, batch: 32}
    schedule: {steps: 10000, rounds: 20, precision: auto}
    learning_rate: 0.001
    rule: {threshold: 0.5, min_area_km2: 0, min_confidence: 0}
  foreign: {data: {name: my-coast}, test_tiles: 1000}
  widening:
    rule: {threshold: 0.3, min_area_km2: 0.05, min_confidence: 0.3}
    looks: 12
    blind: {}
  travel: {pixel_sizes: [20, 40, 80], widths_km: [2, 6, 20], levels_db: [-28, -20, -12], first_pass_db: [0.8, 1.5]}
  folds:
    count: 5
    alarm_share: 0.05
    seeds: [0, 1, 2]
    short:
      recipe:
        pixel_size: 10
        transform: {radius: 256}
        network: {architecture: two-scale, width: 64, pretrained: resnet18.a1_in1k}
        crops: {size: 512, batch: 32}
        guests: {crops: 0}
        schedule: {steps: 3000, rounds: 6, precision: auto}
        checks: {first_pass_db: 0.8, fill_wide: true}
    ingredients:
      painted slicks: {recipe: {guests: {crops: 8, painted: 2000}}}
      MORP copies: {pasted_copies: 2}
    fine: {recipe: {network: {architecture: slicknet}, schedule: {steps: 10000}}}
    long: {foreign_tiles: 400, recipe: {guests: {crops: 8, painted: 2000}, schedule: {steps: 10000}}}
    peers:
      Cerulean recipe: {recipe: {pixel_size: 80, network: {architecture: unet, pretrained: resnet34.a1_in1k}}}
      DeepLabV3+: {recipe: {pixel_size: 10, network: {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}}}
    adaptation: {days: [2, 4, 6], foreign_tiles: [8, 32], steps: 300}

# The paper's target set is not public. Add your own: oilspill data add my-coast FOLDER
# Its epochs are given as steps: about 120 to an epoch on M4D, and 56 on its 1,795 target patches.
morp_synth:
  study:
    source: {data: {name: m4d}}
    target: {data: {name: my-coast}}
    pixel_size: 10
    transform: {name: percentiles, low: 0.5, high: 97.5}
    networks:
      - {architecture: unet, pretrained: resnet34.a1_in1k}
      - {architecture: unet-aspp, pretrained: resnet34.a1_in1k}
      - {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}
      - {architecture: efficientnet-deeplabv3, pretrained: tf_efficientnetv2_m.in21k_ft_in1k}
      - {architecture: swin-unet, pretrained: swin_tiny_patch4_window7_224.ms_in1k}
      - {architecture: transunet, pretrained: resnet50.a1_in1k}
    patches: {size: 512, batch: 32, negatives_per_positive: 1.25, hard_share: 0.1, wide_share: 0.225}
    pretraining: {schedule: {steps: 7200, rounds: 60, choose_after: 0}, learning_rate: 0.0001}
    fine_tuning: {schedule: {steps: 2240, rounds: 40, choose_after: 0}, learning_rate: 0.0002}
    gan:
      generator: {width: 64, doublings: 5}
      critic_width: 64
      size: 512
      batch: 8
      schedule: {steps: 28800, rounds: 60, choose_after: 0}
      generator_rate: 0.000025
      critic_rate: 0.0001
      feature_weight: 10
      perceptual_weight: 10
      level_weight: 0
      averaging: 0
      perceptual: {name: vgg19.tv_in1k, levels: 5}
      fid: {name: inception_v3.tv_in1k, levels: 5, side: 299}
      fid_patches: 500
  transfer_seeds: [0, 1, 2]
  regimes:
    architecture: deeplabv3+
    seeds: [0, 1, 2]
    grids:
      - {regimes: [no-move, m00, m50], copies: [1], weights: &weights [25, 50, 100, 150, 200]}
      - {regimes: [m100], copies: [1, 2], weights: [150], keep: true}
      - {regimes: [m100], copies: [1, 2], weights: [25, 50, 100, 200]}
      - {regimes: [no-move], copies: [2], weights: [150]}
      - {regimes: [m100], copies: [4], weights: *weights}
      - {regimes: [m100], renderer: damping, copies: [2], weights: [150]}
  swin:
    architecture: swin-unet
    seeds: [0, 1, 2]
    grids: [{regimes: [m00, m50, m100], copies: [1], weights: *weights}]
  five_classes: {architecture: deeplabv3+, seeds: [0, 1, 2], ce_dice: [deeplabv3+, unet-aspp, unet]}

# The paper's photos are not public. 45,000 steps of 16 are its 50 epochs of 14,508.
optical:
  sets:
    - {data: {name: de-kerf, oil: ["#ff007c"]}}
    - {data: {name: lados, oil: [oil, emulsion, sheen]}}
  typed: {data: {name: lados}}
  recipe:
    side: 640
    network: {architecture: yolo, scale: m, pretrained: data/yolo11m-seg.pt}
    batch: 16
    schedule: {steps: 45000, rounds: 50, choose_after: 0}
    learning_rate: 0.00001
    pretrained_rate: 1
    weight_decay: 0
  synthesis: {copies: 4}
  lic: {layout: rgb+lic, texture: noise, direction: gradient, length: 20, laplacian: 0.7}
  rivals:
    - {architecture: colour}
    - {architecture: enet}
    - {architecture: unet, encoder: resnet34, pretrained: resnet34.a1_in1k}
    - {architecture: deeplabv3, encoder: resnet34, pretrained: resnet34.a1_in1k}
  rival_rate: 0.0005
  seeds: [0, 1, 2]

# Five classes. Your own set stands for the second sensor. The paper gives the batch, rate and decay only.
oilsam2:
  sensors:
    - {name: m4d, data: {name: m4d}}
    - {name: my-coast, data: {name: my-coast}}
  side: 1024
  seeds: [0, 1, 2]
  model:
    sam: &sam {weights: facebook/sam2.1-hiera-small, size: 1024}
    memory: {capacity: 16, recalled: 4}
  ablation: &sam_recipe
    batch: 4
    schedule: &long {steps: 25000, rounds: 20, choose_after: 1}
    learning_rate: 0.001
    weight_decay: 0.0001
  training: *sam_recipe
  zero_shot: *sam
  cnn: &cnn {network: {architecture: unet, pretrained: resnet34.a1_in1k}, batch: 4, schedule: *long}
  other_cnns:
    - {architecture: linknet, pretrained: resnet34.a1_in1k}
    - {architecture: pspnet, pretrained: resnet34.a1_in1k}
    - {architecture: deeplabv3+, pretrained: resnet34.a1_in1k}
  best: {<<: *cnn, schedule: {steps: 75000, rounds: 20, choose_after: 1}, orientations: 8}
  leak: *cnn

# The paper's outlines are not public, so these are simulated, at its counts. See docs/source.md to use your own.
source:
  learning:
    source: {data: {name: simulated, slicks: 6279}}
    search: {trees: 200}
    seeds: [0, 1, 2]
  targets:
    near region:
      sets: {near: {data: {name: simulated, sea: near, slicks: 1738, seep_share: 1}}}
    far region, 50 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 421, seep_share: 0.8}}}
    far region, 20 m:
      sets: {far: {data: {name: simulated, sea: far, slicks: 421, seep_share: 0.8, pixel_size: 20}}}
  sensor:
    sets: {home: {data: {name: simulated, slicks: 2000, pixel_size: 10, seed: 1}}}
    coarse: [50, 100]
    classifiers: [LR, RF, SVM]
    search: {values: 2}
    seeds: [0, 1, 2]
  backtracking: {searches: 100, forecast_errors: [0.05, 0.15]}
