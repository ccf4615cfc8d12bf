# Koi Pond on the ESP-Mosaico. docs/esp-idf.md says how to build it, and that it has not yet run.
cmake_minimum_required(VERSION 3.22)
set(EXTRA_COMPONENT_DIRS ../kohaku)
include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(koi_mosaico)
