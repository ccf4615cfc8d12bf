kohaku_glob(sources *.cpp)
kohaku_library(web ${sources})
target_link_libraries(kohaku_web PUBLIC kohaku::core)

include(Program.cmake)
