find_package(PkgConfig REQUIRED)
pkg_check_modules(openmpt REQUIRED IMPORTED_TARGET libopenmpt)
kohaku_add_tests(audio NEEDS chimes kohaku shapes
  LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> PkgConfig::codecs PkgConfig::openmpt PkgConfig::sndfile)
