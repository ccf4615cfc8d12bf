#include "lines.hpp"

#include <algorithm>
#include <optional>

namespace kohaku::detail {
namespace {

/// Chinese and Japanese have no spaces, so a line may end before most of their characters.
bool may_start_line(char32_t character) {
  return (character >= 0x3041 && character <= 0x9FFF) ||
         (character >= 0x20000 && character <= 0x3FFFF);
}

}  // namespace

const Glyph* visible_glyph(const Font& font, char32_t character) {
  constexpr char32_t soft_hyphen = 0xAD;
  constexpr char32_t byte_order_mark = 0xFEFF;
  if (character == '\r' || character == soft_hyphen || character == byte_order_mark) return nullptr;
  return &font.glyph(character == '\t' ? U' ' : character);
}

Line Lines::take() {
  struct Break {
    Line line;
    std::string_view rest;
  };
  std::optional<Break> last_break;
  Line line{{rest_.data(), 0}};
  bool after_space = false;

  while (!rest_.empty()) {
    const std::string_view here = rest_;
    const char32_t character = take_character(rest_);
    if (character == '\n') break;
    const Glyph* glyph = visible_glyph(font_, character);
    if (glyph == nullptr) continue;

    const bool is_space = character == ' ';
    if (is_space && !line.text.empty()) {
      last_break = Break{after_space && last_break ? last_break->line : line, rest_};
    } else if (may_start_line(character) && !after_space && !line.text.empty()) {
      last_break = Break{line, here};
    }
    after_space = is_space;

    const int width = std::min(line.width + glyph->advance, longest_text);
    if (wrap_ > 0 && width > wrap_ && !is_space && !line.text.empty()) {
      const Break chosen = last_break.value_or(Break{line, here});
      rest_ = chosen.rest;
      return chosen.line;
    }
    line = {{line.text.data(), static_cast<std::size_t>(rest_.data() - line.text.data())}, width};
  }
  return line;
}

}  // namespace kohaku::detail
