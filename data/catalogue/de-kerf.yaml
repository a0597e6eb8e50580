format_version: 1
title: Drone photos of oil in a port, with colour masks
credit: De Kerf et al. 2024
terms: CC BY 4.0
where: Download dataset.zip from https://zenodo.org/records/10555314 and unpack it.
layout: photos
