// What a menu has room for. A text's length is in bytes of UTF-8, and that of a row with a value,
// such as a choice, is its caption and the value's name together.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstddef>

namespace kohaku {

// With the bundle `menus`.
inline constexpr std::size_t longest_menu_text = 46;
inline constexpr std::size_t most_menu_rows = 12;

// With the bundle `scrolling_menus`.
inline constexpr std::size_t longest_scrolling_menu_text = 126;
inline constexpr std::size_t most_scrolling_menu_rows = 250;

}  // namespace kohaku
