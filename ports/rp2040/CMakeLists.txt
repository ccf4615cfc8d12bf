include(Program.cmake)
