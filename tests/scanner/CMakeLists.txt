if(NOT CMAKE_OBJDUMP)
  return()
endif()

kohaku_add_tests(scanner NEEDS kohaku_scanner koi_game pong_game starter_game)
foreach(level 0 3)
  foreach(sample frugal wasteful)
    add_library(${sample}_O${level} STATIC samples/${sample}.cpp)
    target_link_libraries(${sample}_O${level} PRIVATE kohaku::core)
    set_property(TARGET ${sample}_O${level} PROPERTY COMPILE_OPTIONS -O${level} -ffunction-sections)
    add_dependencies(test_scanner ${sample}_O${level})
  endforeach()
endforeach()
target_compile_definitions(test_scanner PRIVATE
  KOHAKU_OBJDUMP="${CMAKE_OBJDUMP}" KOHAKU_SCANNER="$<TARGET_FILE:kohaku_scanner>"
  KOHAKU_BUILD="${PROJECT_BINARY_DIR}")
