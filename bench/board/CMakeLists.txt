# The scenes are one game, with a board's limits for 24 entities and for 200. Each has a folder of its
# own, since `kohaku ship` takes a folder with one game.
add_subdirectory(scenes)
add_subdirectory(scenes_many)
add_subdirectory(forms)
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
