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
