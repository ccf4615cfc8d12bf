kohaku_add_tests(language LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake>)
