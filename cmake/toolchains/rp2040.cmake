# Firmware for an RP2040 board. `kohaku ship` configures a game's project with it.
set(CMAKE_SYSTEM_PROCESSOR arm)
find_program(CMAKE_CXX_COMPILER arm-none-eabi-g++)
if(NOT CMAKE_CXX_COMPILER)
  message(FATAL_ERROR "An RP2040 needs arm-none-eabi-g++. On Debian or Ubuntu: sudo apt install "
                      "gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-dev")
endif()
set(KOHAKU_PORT rp2040 CACHE STRING "The folder of ports/ that games are built for")
set(processor_flags "-mthumb -mcpu=cortex-m0plus -Wno-psabi")
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
