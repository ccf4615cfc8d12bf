# The replay as a plain program for this machine, with any compiler and none of the desktop's
# libraries. Naming the system makes it a cross build, whose assets another build bakes.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_HOST_SYSTEM_PROCESSOR})
set(KOHAKU_TARGET linux)
set(KOHAKU_MACHINE linux)
set(KOHAKU_PORT qemu CACHE STRING "The folder of ports/ that games are built for")
set(CMAKE_CXX_FLAGS_INIT -fsigned-char)
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
