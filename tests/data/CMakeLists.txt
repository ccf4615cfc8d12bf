kohaku_add_tests(data LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> NEEDS kohaku)
