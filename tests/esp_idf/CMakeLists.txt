include(headers.cmake)

set(port "${PROJECT_SOURCE_DIR}/ports/esp-idf")
file(GLOB sources CONFIGURE_DEPENDS
  *.cpp "${port}/board/*.cpp" "${port}/kohaku/*.cpp" "${port}/mosaico/main/*.cpp")
kohaku_add_tests(esp_idf SOURCES ${sources} NEEDS kohaku)
target_include_directories(test_esp_idf PRIVATE . "${stand_in_headers}" "${port}/board"
  "${port}/board/include" "${port}/kohaku" "${port}/kohaku/include" "${port}/mosaico/main")
