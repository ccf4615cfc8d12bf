include(headers.cmake)

set(port "${PROJECT_SOURCE_DIR}/ports/esp-idf")
kohaku_glob(sources *.cpp)
kohaku_glob(port_sources IN "${port}" board/*.cpp kohaku/*.cpp mosaico/main/*.cpp)
kohaku_add_tests(esp_idf SOURCES ${port_sources} ${sources} NEEDS kohaku)
target_include_directories(test_esp_idf PRIVATE . "${stand_in_headers}" "${port}/board"
  "${port}/board/include" "${port}/kohaku" "${port}/kohaku/include" "${port}/mosaico/main")
