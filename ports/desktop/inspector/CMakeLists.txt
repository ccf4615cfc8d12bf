option(KOHAKU_INSPECTOR "Put the inspector (F1) into desktop games" ON)
if(NOT KOHAKU_INSPECTOR)
  return()
endif()

find_package(PkgConfig REQUIRED)
# Later versions have another SDL back end.
pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui)
if(NOT imgui_FOUND OR imgui_VERSION VERSION_LESS 1.86 OR imgui_VERSION VERSION_GREATER 1.89.2)
  message(STATUS "Games get no inspector: it needs Dear ImGui 1.86 to 1.89.2 (libimgui-dev)")
  return()
endif()

kohaku_sources_in(sources .)
kohaku_library(inspector ${sources})
target_link_libraries(kohaku_inspector PUBLIC kohaku::host PRIVATE PkgConfig::imgui SDL2::SDL2)
kohaku_precompile(kohaku_inspector ${KOHAKU_HOST_HEADERS} <kohaku/port/session.hpp>)
kohaku_unite(kohaku_inspector)
