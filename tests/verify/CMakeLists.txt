kohaku_add_game(fickle SOURCES fickle/fickle.cpp NO_INSPECTOR)
kohaku_add_tests(verify LIBRARIES fickle_game NEEDS fickle)
# As a release build has it, where a field that was never set is hardest to catch.
target_compile_options(fickle_game PRIVATE -O2 -Wno-uninitialized $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
