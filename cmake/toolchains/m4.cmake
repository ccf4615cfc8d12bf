# Cortex-M4, as in the STM32F4, on QEMU's `mps2-an386` board.
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_CXX_COMPILER arm-none-eabi-g++)
set(KOHAKU_TARGET m4)
set(KOHAKU_MACHINE cortex_m)
set(KOHAKU_FLASH_START 0)
set(KOHAKU_RAM_START 0x20000000)
set(processor_flags "-mthumb -mcpu=cortex-m4 -Wno-psabi")
# These chips are shorter of flash than of time.
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG" CACHE STRING "")
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
