# Games for the page's tests. They have no assets, so they need nothing of the host's build.
foreach(name divided hosted unfit)
  add_library(${name}_game STATIC ${name}.cpp)
  target_link_libraries(${name}_game PUBLIC kohaku::core)
  if(name STREQUAL divided)
    set_target_properties(${name}_game PROPERTIES KOHAKU_NETWORK ON)
  endif()
  kohaku_add_program(${name})
endforeach()
