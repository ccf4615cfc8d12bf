// Fills a line up to a width, and ends it at the last place where the rules allow that.
#include <algorithm>
#include <optional>

#include "break_rules.hpp"
#include "lines.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

struct Break {
  Line line;
  std::string_view rest;
};

/// Spaces may pass the width, and are dropped where a line wraps.
bool is_space(char32_t character) {
  return character == ' ' || character == '\t' || character == U'\u3000';
}

Line with_hyphen(const Font& font, Line line) {
  line.hyphen = line.add(font, U'-', line.text.data() + line.text.size());
  return line;
}

}  // namespace

Line take_wrapped_line(const Font& font, std::string_view& text, int wrap) {
  Line line{{text.data(), 0}};
  Line trimmed = line;  // Without the spaces at its end.
  std::optional<Break> last_break;
  BreakRules rules;

  for (char32_t character = 0; !text.empty();) {
    const std::string_view here = text;
    const bool after_soft_hyphen = character == soft_hyphen;
    character = take_character(text);
    if (ends_line(character)) break;
    if (rules.may_break_before(character) && !trimmed.text.empty()) {
      const Line ended = after_soft_hyphen ? with_hyphen(font, trimmed) : trimmed;
      if (!ended.hyphen || ended.width <= wrap) last_break = Break{ended, here};
    }

    const int width_before = line.width;
    const bool is_first = line.text.empty();
    if (!line.add(font, character, text.data()) || is_space(character)) continue;
    // An accent of no width stays with its letter, even if that alone is too wide.
    if (line.width > wrap && line.width > width_before && !is_first) {
      const Break chosen = last_break.value_or(Break{trimmed, here});
      text = chosen.rest;
      return chosen.line;
    }
    trimmed = line;
  }
  return line;
}

Line take_line_by_old_rule(const Font& font, std::string_view& text, int wrap) {
  std::optional<Break> last_break;
  Line line;
  bool after_space = false;
  for (bool is_first = true; !text.empty();) {
    const std::string_view here = text;
    const char32_t character = take_character(text);
    if (character == '\n') break;
    if (character == '\r' || character == soft_hyphen || character == U'\uFEFF') continue;

    const bool is_wide = (character >= 0x3041 && character <= 0x9FFF) ||
                         (character >= 0x20000 && character <= 0x3FFFF);
    if (character == ' ' && !is_first) {
      last_break = Break{after_space && last_break ? last_break->line : line, text};
    } else if (is_wide && !after_space && !is_first) {
      last_break = Break{line, here};
    }
    after_space = character == ' ';

    const int advance = font.glyph(character == '\t' ? U' ' : character).advance;
    const int width = std::min(line.width + advance, longest_text);
    if (wrap > 0 && width > wrap && !after_space && !is_first) {
      const Break chosen = last_break.value_or(Break{line, here});
      text = chosen.rest;
      return chosen.line;
    }
    line.width = width;
    is_first = false;
  }
  return line;
}

}  // namespace kohaku::detail
