# RV32IMAC, as in the ESP32-C and -S31 families, on QEMU's `virt` board.
set(CMAKE_SYSTEM_PROCESSOR riscv32)
set(CMAKE_CXX_COMPILER riscv64-unknown-elf-g++)
set(KOHAKU_TARGET rv32)
set(KOHAKU_MACHINE rv32)
set(KOHAKU_FLASH_START 0x80000000)
set(KOHAKU_RAM_START 0x80400000)

# Debian has no C++ library for this compiler, but the headers of the Arm one serve unchanged.
file(GLOB headers /usr/include/newlib/c++/*)
if(NOT headers)
  message(FATAL_ERROR "RV32 builds need the C++ headers of libstdc++-arm-none-eabi-dev")
endif()
list(GET headers -1 headers)
set(processor_flags "-march=rv32imac -mabi=ilp32 -misa-spec=2.2 --specs=picolibc.specs \
-isystem ${headers} -isystem ${headers}/arm-none-eabi/thumb/v7-m/nofp")
include("${CMAKE_CURRENT_LIST_DIR}/bare_metal.cmake")
