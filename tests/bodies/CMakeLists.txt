kohaku_add_tests(bodies LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
