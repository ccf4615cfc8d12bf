// What the writers and readers of a bus log share. docs/flags.md has its format.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <kohaku/display/panel.hpp>
#include <string_view>

namespace kohaku::detail {

/// The four bytes that the log starts with.
[[nodiscard]] constexpr std::string_view bus_log_magic(ScrollAxis scrolls) {
  if (scrolls == ScrollAxis::none) return "KBUS";
  return scrolls == ScrollAxis::x ? "KBSX" : "KBSY";
}

}  // namespace kohaku::detail
