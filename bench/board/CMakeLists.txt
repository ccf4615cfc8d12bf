# The scenes are one game, with a board's limits for 24 entities and for 200. Each has a folder of its
# own, since `kohaku ship` takes a folder with one game.
add_subdirectory(scenes)
add_subdirectory(scenes_many)
add_subdirectory(forms)
kohaku_add_game(minimal SOURCES minimal.cpp BOARD_MEMORY 32768 NO_INSPECTOR)

if(DEFINED KOHAKU_FLASH_START AND KOHAKU_PORT STREQUAL qemu)
  function(link_bare name game)
    target_link_libraries(${name} PRIVATE ${game}_game kohaku::core c gcc)
    target_link_options(${name} PRIVATE -nostdlib "-T${PROJECT_SOURCE_DIR}/ports/qemu/firmware.ld"
      "LINKER:--gc-sections,--no-warn-rwx-segments,-Map=${name}.map"
      "LINKER:--defsym=flash_start=${KOHAKU_FLASH_START},--defsym=ram_start=${KOHAKU_RAM_START}")
  endfunction()
  # add_bare(NAME GAME [SOURCE...])
  function(add_bare name game)
    add_executable(${name} bare_port.cpp ${ARGN})
    link_bare(${name} ${game})
  endfunction()
  add_bare(minimal_bare minimal)
  add_bare(scenes_bare scenes)
  add_bare(scenes_load_pack scenes other_pack.cpp)

  # The replay firmware's devices and machine, under another `run`.
  function(add_match name is_online)
    set(port "${PROJECT_SOURCE_DIR}/ports/qemu")
    add_executable(${name} EXCLUDE_FROM_ALL online_port.cpp "${port}/devices.cpp"
      "${port}/machines/${KOHAKU_MACHINE}.cpp" "${port}/machines/bare_metal.cpp")
    target_compile_definitions(${name} PRIVATE ONLINE=${is_online}
      KOHAKU_BOARD_MEMORY=$<TARGET_PROPERTY:pong_game,KOHAKU_BOARD_MEMORY>)
    target_compile_options(${name} PRIVATE -Os)
    link_bare(${name} pong)
  endfunction()
  add_match(pong_online true)
  add_match(pong_alone false)
endif()
