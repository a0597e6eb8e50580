format_version: 1
title: NOAA, 12 outlines from two pollution reports in the Gulf of Mexico
credit: US National Oceanic and Atmospheric Administration
terms: A work of the US government.
where: They are test data of https://github.com/NOAA-ORR-ERD/MapRoom.
origin: https://raw.githubusercontent.com/NOAA-ORR-ERD/MapRoom/f085860c2c0833ea452fb5d86d49f5a79cee50a1/TestData/Shapefiles/
shared_folder: slicks
checksum: ed99c603cfd013c89885bf8e76ed0381bc50ae875742377bea726e7f9a2b462d
files:
  noaa-gulf/20160516_0013d.cpg: 3ad3031f5503a4404af825262ee8232cc04d4ea6683d42c5dd0a2f2a27ac9824
  noaa-gulf/20160516_0013d.dbf: 0e4dd566a3dcdd034625d9fae1017998193c4d659bb420e41291f5441cb9063d
  noaa-gulf/20160516_0013d.prj: a02a27b1d1982c8516d83398e85a3c8b1aef1713c13ef4d84d7bde17430c07c4
  noaa-gulf/20160516_0013d.shp: 4151562e6e7c43546d5ce8782a05d764edb6ba67e8252037a6acc08c0e1589d9
  noaa-gulf/20160516_0013d.shx: 288d12c3d7856ef9ddd3688483d888f1f52d45ccf723efd26fc67b1e1912747a
  noaa-taylor-energy.zip: 7d57197b47aaeaaf44573510d30ebbcf8b5297d055f44a09dfda4135425e4354
origin_names:
  noaa-gulf/20160516_0013d.cpg: 20160516_0013d.cpg
  noaa-gulf/20160516_0013d.dbf: 20160516_0013d.dbf
  noaa-gulf/20160516_0013d.prj: 20160516_0013d.prj
  noaa-gulf/20160516_0013d.shp: 20160516_0013d.shp
  noaa-gulf/20160516_0013d.shx: 20160516_0013d.shx
  noaa-taylor-energy.zip: issue_971--radarsat2_oil.zip
