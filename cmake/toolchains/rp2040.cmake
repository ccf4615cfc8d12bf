# Firmware for an RP2040 board. `kohaku ship` configures a game's project with it.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(KOHAKU_PORT rp2040 CACHE STRING "The folder of ports/ that games are built for")
set(processor_flags "-mthumb -mcpu=cortex-m0plus -Wno-psabi")
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
