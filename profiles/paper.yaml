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
