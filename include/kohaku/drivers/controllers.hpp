// Known display modules, for `DcsPanel` and for a board file's `controller`.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/drivers/dcs_controller.hpp>

namespace kohaku::controllers {

/// The common IPS module of 240 x 240.
inline constexpr DcsController st7789{
    .profile = panels::st7789, .inverted = true, .memory = {240, 320}};
inline constexpr DcsController ili9341{
    .profile = panels::ili9341, .sideways = true, .bgr = true, .memory = {240, 320}};

struct Named {
  std::string_view name;
  const DcsController* controller;
};

/// Each of the above.
inline constexpr std::array all{Named{"st7789", &st7789}, Named{"ili9341", &ili9341}};

}  // namespace kohaku::controllers
