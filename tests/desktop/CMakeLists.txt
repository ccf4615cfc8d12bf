find_package(X11 REQUIRED)
kohaku_add_tests(desktop LIBRARIES X11::X11 NEEDS koi shapes)

# Every example must run.
kohaku_glob(examples IN "${PROJECT_SOURCE_DIR}" examples/*/CMakeLists.txt)
foreach(list IN LISTS examples)
  cmake_path(GET list PARENT_PATH folder)
  cmake_path(GET folder FILENAME example)
  add_test(NAME example.${example} COMMAND ${example} --headless --seconds 2 --panel st7789)
endforeach()
