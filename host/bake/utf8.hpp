#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kohaku::bake {

/// Takes one character off text that is not empty. If that is not UTF-8, it takes one byte and
/// gives nothing.
std::optional<char32_t> take_code_point(std::string_view& text);

void append_code_point(std::string& text, char32_t code);

inline constexpr int last_character = 0x10FFFF;

[[nodiscard]] constexpr bool is_code_point(char32_t code) {
  return code <= char32_t{last_character} && (code < 0xD800 || code > 0xDFFF);
}

/// Changes ASCII letters only, whatever the locale.
[[nodiscard]] std::string lower_case(std::string text);

}  // namespace kohaku::bake
