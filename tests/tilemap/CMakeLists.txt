kohaku_add_tests(tilemap LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
