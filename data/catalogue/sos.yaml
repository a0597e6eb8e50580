format_version: 1
title: Deep-SAR Oil Spill (SOS), 8,070 PALSAR and Sentinel-1 tiles, labelled oil or not
credit: Zhu et al. 2021, IEEE Transactions on Geoscience and Remote Sensing 60
terms: '"Mainly for scientific purposes", with no licence file.'
where: The authors give it out through a form linked from https://github.com/CUG-URS/Deep-SAR-Oil-Spill-Dataset. The download is a third party's copy.
layout: sos
# Nominal: the tiles carry no georeferencing.
pixel_size: 10
origin: https://github.com/pradeepv777/Oilspill_DetectionSegNet/archive/27ea622fced7b4177d062070a1e41e0517df1c28.zip
archive_folder: Oilspill_DetectionSegNet-27ea622fced7b4177d062070a1e41e0517df1c28/dataset
checksum: 88cb4040be9037827003628a94035781f9f8196dc4d36d3c20cfca5624f4cebd
