# Cortex-M0+, as in the RP2040, on QEMU's `microbit` board.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(KOHAKU_TARGET m0)
set(KOHAKU_MACHINE cortex_m)
set(KOHAKU_FLASH_START 0)
set(KOHAKU_RAM_START 0x20000000)
set(processor_flags "-mthumb -mcpu=cortex-m0plus -Wno-psabi")
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
