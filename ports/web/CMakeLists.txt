kohaku_glob(sources *.cpp)
kohaku_library(web ${sources})
target_link_libraries(kohaku_web PUBLIC kohaku::core)

kohaku_glob(sources network/*.cpp)
kohaku_library(web_network ${sources})
target_link_libraries(kohaku_web_network PUBLIC kohaku::core)

include(Program.cmake)
