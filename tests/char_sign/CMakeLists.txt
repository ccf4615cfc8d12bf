# Each probe starts from an unsigned char, as on Arm, and links one of the libraries that a game may.
kohaku_add_tests(char_sign SOURCES char_sign_test.cpp)
add_compile_options(-funsigned-char)

set(exported "${CMAKE_CURRENT_BINARY_DIR}/exported")
configure_file("${PROJECT_SOURCE_DIR}/templates/library/CMakeLists.txt" "${exported}/CMakeLists.txt" COPYONLY)
file(CONFIGURE OUTPUT "${exported}/src/empty.cpp" CONTENT "// CMake wants a source for every library.\n")
add_subdirectory("${exported}" "${exported}/build")

set(COMPONENT_LIB esp_component)
function(idf_component_register)
  add_library(${COMPONENT_LIB} STATIC "${exported}/src/empty.cpp")
endfunction()
include("${PROJECT_SOURCE_DIR}/ports/esp-idf/kohaku/CMakeLists.txt")

add_library(nothing INTERFACE)
foreach(library nothing kohaku_core GAME_NAME_game esp_component)
  add_library(probe_${library} OBJECT probe.cpp)
  target_compile_definitions(probe_${library} PRIVATE PROBE=signed_with_${library})
  target_link_libraries(probe_${library} PRIVATE ${library})
  target_sources(test_char_sign PRIVATE $<TARGET_OBJECTS:probe_${library}>)
endforeach()
