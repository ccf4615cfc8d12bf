cmake_minimum_required(VERSION 3.16)

# Kohaku's settings, and then this folder's sdkconfig.defaults.
include(components/kohaku/settings.cmake)
# Only what main/CMakeLists.txt requires is built.
set(COMPONENTS main)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(GAME_NAME)
