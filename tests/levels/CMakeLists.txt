kohaku_add_tests(levels LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
