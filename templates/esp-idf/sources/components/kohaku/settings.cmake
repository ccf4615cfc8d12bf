# The project's CMakeLists.txt includes this before ESP-IDF's own files.
if(NOT EXISTS "$ENV{IDF_PATH}/tools/cmake/version.cmake")
  message(FATAL_ERROR "IDF_PATH names no ESP-IDF. Activate its environment, and run idf.py flash.")
endif()
include("$ENV{IDF_PATH}/tools/cmake/version.cmake")
if("${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}" VERSION_LESS OLDEST_IDF)
  message(FATAL_ERROR
    "This board needs ESP-IDF OLDEST_IDF or newer, not ${IDF_VERSION_MAJOR}.${IDF_VERSION_MINOR}.")
endif()

# A later file overrides an earlier one.
set(SDKCONFIG_DEFAULTS
  "${CMAKE_CURRENT_LIST_DIR}/engine.defaults" "${CMAKE_CURRENT_LIST_DIR}/board.defaults")
if(EXISTS "${CMAKE_SOURCE_DIR}/sdkconfig.defaults")
  list(APPEND SDKCONFIG_DEFAULTS "${CMAKE_SOURCE_DIR}/sdkconfig.defaults")
endif()

# What built on the desktop must not fail for a warning that only this compiler gives. ESP-IDF 6
# passes -Werror, and 5 passes -Werror=all.
set(KOHAKU_WARNINGS_DO_NOT_STOP -Wno-error -Wno-error=all)
