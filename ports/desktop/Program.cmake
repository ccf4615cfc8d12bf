function(kohaku_add_program name)
  add_executable(${name})
  # Whole, since nothing refers to its `main`, nor to more than stand-ins for the other two.
  target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::desktop> ${name}_game)
  get_target_property(no_inspector ${name}_game KOHAKU_NO_INSPECTOR)
  if(TARGET kohaku::inspector AND NOT no_inspector AND (KOHAKU_INSPECTOR OR NOT DEFINED KOHAKU_INSPECTOR))
    target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::inspector>)
  endif()
  get_target_property(network ${name}_game KOHAKU_NETWORK)
  if(network)
    target_link_libraries(${name} PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,kohaku::desktop_net>)
  endif()
  get_target_property(memory ${name}_game KOHAKU_BOARD_MEMORY)
  if(NOT memory)
    set(memory ${KOHAKU_USUAL_BOARD_MEMORY})
  endif()
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}_baked/program.cpp")
  file(CONFIGURE OUTPUT "${source}" CONTENT [[
// The game's BOARD_MEMORY, for --board.
#include <cstddef>

namespace kohaku::desktop {
std::size_t board_memory();
std::size_t board_memory() { return @memory@; }
}  // namespace kohaku::desktop
]] @ONLY)
  target_sources(${name} PRIVATE "${source}")
endfunction()
