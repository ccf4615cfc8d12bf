# What the toolchains of the boards share. Each sets `processor_flags` first.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(KOHAKU_PORT qemu CACHE STRING "The folder of ports/ that games are built for")

set(CMAKE_CXX_FLAGS_INIT "${processor_flags} -fno-exceptions -fno-rtti -fno-threadsafe-statics \
-fno-asynchronous-unwind-tables -ffunction-sections -fdata-sections -fsigned-char")
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
