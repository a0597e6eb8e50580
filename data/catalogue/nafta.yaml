format_version: 1
title: Nafta, aerial photos with and without oil
credit: Ghorbani and Behzadan 2021, Environmental Pollution 289; outlines from https://github.com/robbyarif/Oil-Spill-Benz
terms: Unknown. It holds press photos, so do not pass the files on.
where: The download has 775 photos at full size. Our records come from 759 of them, shrunk to 640 pixels, so this card has no checksum.
layout: photos
classes:
- oil
origin: https://github.com/robbyarif/Oil-Spill-Benz/archive/fb217979187a0321b0878f5370d125e42e4ef486.zip
archive_folder: Oil-Spill-Benz-fb217979187a0321b0878f5370d125e42e4ef486/Base_Data
