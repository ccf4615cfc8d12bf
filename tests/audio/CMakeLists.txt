kohaku_add_tests(audio NEEDS chimes shapes
  LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> PkgConfig::sndfile)
