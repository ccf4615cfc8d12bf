# The scenes are one game, with a board's limits for 24 entities and for 200. Each has a folder of its
# own, since `kohaku ship` takes a folder with one game.
add_subdirectory(scenes)
add_subdirectory(scenes_many)
add_subdirectory(forms)
kohaku_add_game(minimal SOURCES minimal.cpp BOARD_MEMORY 32768 NO_INSPECTOR)

if(DEFINED KOHAKU_FLASH_START AND KOHAKU_PORT STREQUAL qemu)
  # add_bare(NAME GAME [SOURCE...])
  function(add_bare name game)
    add_executable(${name} bare_port.cpp ${ARGN})
    target_link_libraries(${name} PRIVATE ${game}_game kohaku::core c gcc)
    target_link_options(${name} PRIVATE -nostdlib "-T${PROJECT_SOURCE_DIR}/ports/qemu/firmware.ld"
      "LINKER:--gc-sections,--no-warn-rwx-segments,-Map=${name}.map"
      "LINKER:--defsym=flash_start=${KOHAKU_FLASH_START},--defsym=ram_start=${KOHAKU_RAM_START}")
  endfunction()
  add_bare(minimal_bare minimal)
  add_bare(scenes_bare scenes)
  add_bare(scenes_load_pack scenes other_pack.cpp)
endif()
