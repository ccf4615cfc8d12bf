#include "scan_codes.hpp"

#include <algorithm>
#include <array>

namespace kohaku::detail {
namespace {

using enum Key;

// clang-format off
constexpr std::array by_scan_code{
    unknown, escape, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    minus, equals, backspace,
    tab, q, w, e, r, t, y, u, i, o, p, left_bracket, right_bracket, enter,
    left_control, a, s, d, f, g, h, j, k, l, semicolon, apostrophe, grave,
    left_shift, backslash, z, x, c, v, b, n, m, comma, period, slash, right_shift,
    numpad_multiply, left_alt, space, caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10,
    num_lock, scroll_lock, numpad7, numpad8, numpad9, numpad_subtract, numpad4, numpad5, numpad6,
    numpad_add, numpad1, numpad2, numpad3, numpad0, numpad_decimal,
    unknown, unknown, oem102, f11, f12, unknown, unknown, unknown, unknown, unknown, unknown, unknown,
    numpad_enter, right_control, numpad_divide, sysrq, right_alt, unknown,
    home, up, page_up, left, right, end, down, page_down, insert, del};
// clang-format on
static_assert(by_scan_code[17] == w && by_scan_code[57] == space && by_scan_code[103] == up);

}  // namespace

std::uint8_t usual_scan_code(Key key) {
  const auto found = std::ranges::find(by_scan_code, key);
  return found == by_scan_code.end() ? 0 : static_cast<std::uint8_t>(found - by_scan_code.begin());
}

Key usual_key(unsigned scan_code) {
  return scan_code < by_scan_code.size() ? by_scan_code[scan_code] : unknown;
}

}  // namespace kohaku::detail
