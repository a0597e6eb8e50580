format_version: 1
title: Cantarell, the areas and perimeters of 385 Sentinel-1 slicks in 24 scenes, labelled seep or spill
credit: J. R. M. Garcia, INPE
terms: The published set is under CC BY 4.0.
where: Our cantarell-features.csv is a rounded, model-transcribed copy of a table in https://github.com/Garcia-INPE/OilSpillDetection at 98ebbd437c3bf176d1c8541d9c5f5025653eb1c8, so it has no download.
  docs/source.md says how to use the author's own.
shared_folder: slicks
checksum: 49f697a5efb4d0e7e32b4eee4eec5142d658970c7bab522967842cd9427828ab
files:
  cantarell-features.csv: 446f67aa29204d4b1c5d049cca88621aaa5cb6b6b63e7920e86939ae2bb0ff1a
