format_version: 1
title: bay
credit: simulated
terms: Apache-2.0
where: Made by the simulator.
layout: folder
pixel_size: 20.0
checksum: bcb59ce891be93a34cb5f16e87f28deb1ea1e3068e2cda9cdb25619338e133e6
