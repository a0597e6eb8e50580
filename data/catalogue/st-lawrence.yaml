format_version: 1
title: St Lawrence, 27 outlines from one natural seep, with wind and current
credit: Vadnais et al., Origin and fate of an episodic oil seep, Gulf of St. Lawrence (Canada)
terms: MIT licence.
where: It is part of https://github.com/julvad/episodic_seep_gostl_suppmat.
origin: https://raw.githubusercontent.com/julvad/episodic_seep_gostl_suppmat/0aaf412ef527e5d3a17365dc04912e231ac7b81a/data/
shared_folder: slicks
checksum: a24c63a94f7245068371c988947e2adf9c1b79136594fffb610e22b72ed35905
files:
  st-lawrence-seep.geojson: c182410358041791b0ccbb26f47f09b4280aca337ba071bfd96d2d1daa94d874
origin_names:
  st-lawrence-seep.geojson: slicks.geojson
