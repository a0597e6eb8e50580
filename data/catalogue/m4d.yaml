format_version: 1
title: M4D oil spill benchmark, 1,112 Sentinel-1 images with five classes
credit: Krestenitis et al. 2019, Remote Sensing 11(15), 1762
terms: Given out on request, and may not be shared.
where: Request it at https://m4d.iti.gr/oil-spill-detection-dataset.
layout: m4d
pixel_size: 10
masks: indexed
