kohaku_add_tests(tiled LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> NEEDS kohaku)
