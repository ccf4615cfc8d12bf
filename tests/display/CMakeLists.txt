kohaku_add_tests(display LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
