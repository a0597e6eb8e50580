# The seeded simulator, with five classes. It teaches, and is no evidence about the sea.
core:
  data: {name: simulated, domain: calm, tiles: 96, size: 256}
  snap: {pixel_size: 20}
  search: {pixel_size: [40, 80], shift_db: [2, 3, 4], min_area_km2: [0.1, 0.3]}

scenes:
  data: {name: simulated, domain: calm, tiles: 96, size: 256}
  snap: {pixel_size: 20}
  seeds: [0, 1, 2]
  final_seed: 0
  validation: 0.15
  recipe:
    pixel_size: 40
    network: {width: 16, pretrained: null}
    crops: {size: 64, batch: 16}
    schedule: {steps: 400, rounds: 5, precision: auto}
    learning_rate: 0.008
    rule: {threshold: 0.5, min_area_km2: 0.05, min_confidence: 0.8}
