kohaku_add_tests(audio NEEDS chimes kohaku shapes
  LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> PkgConfig::codecs PkgConfig::sndfile)
