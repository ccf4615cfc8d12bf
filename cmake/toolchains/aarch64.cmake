# 64-bit Arm with NEON, as a static Linux program for qemu-aarch64.
include("${CMAKE_CURRENT_LIST_DIR}/linux.cmake")
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(KOHAKU_TARGET aarch64)
