format_version: 1
title: LADOS, aerial photos of oil, emulsion, sheen, ships and platforms, in COCO format
credit: The M4D group, https://m4d.iti.gr
terms: See its page.
where: Download it from https://m4d.iti.gr/lados-dataset and unpack it.
layout: photos
