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
