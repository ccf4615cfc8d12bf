kohaku_add_tests(reload LIBRARIES $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::bake> starter_game NEEDS starter)
