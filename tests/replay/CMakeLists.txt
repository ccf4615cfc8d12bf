add_subdirectory(tally)
kohaku_add_tests(replay LIBRARIES tally_game NEEDS tally kohaku)
