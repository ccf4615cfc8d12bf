kohaku_add_tests(follow LIBRARIES tally_game NEEDS tally)
