# One game, with a board's limits for 24 entities and for 200.
kohaku_add_game(scenes SOURCES scenes.cpp ASSETS assets BOARD_MEMORY 65536 NO_INSPECTOR)
kohaku_add_game(scenes_many SOURCES scenes.cpp ASSETS assets BOARD_MEMORY 131072 NO_INSPECTOR)
target_compile_definitions(scenes_many_game PRIVATE MANY)
kohaku_add_game(minimal SOURCES minimal.cpp BOARD_MEMORY 32768 NO_INSPECTOR)

if(DEFINED KOHAKU_FLASH_START AND KOHAKU_PORT STREQUAL qemu)
  foreach(game minimal scenes)
    add_executable(${game}_bare bare_port.cpp)
    target_link_libraries(${game}_bare PRIVATE ${game}_game kohaku::core c gcc)
    target_link_options(${game}_bare PRIVATE -nostdlib "-T${PROJECT_SOURCE_DIR}/ports/qemu/firmware.ld"
      "LINKER:--gc-sections,--no-warn-rwx-segments,-Map=${game}_bare.map"
      "LINKER:--defsym=flash_start=${KOHAKU_FLASH_START},--defsym=ram_start=${KOHAKU_RAM_START}")
  endforeach()
endif()
