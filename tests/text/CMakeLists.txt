kohaku_add_tests(text LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
