// Turns text into lines of glyphs.
#pragma once

#include <kohaku/text/draw_text.hpp>

namespace kohaku::detail {

/// In pixels. Sizes stop growing here, far beyond any canvas, so that no sum overflows.
inline constexpr int longest_text = 1 << 20;

inline constexpr char32_t soft_hyphen = 0xAD;

struct Line {
  std::string_view text;
  int width = 0;                ///< In the font's pixels.
  const Glyph* last = nullptr;  ///< For kerning with the glyph that follows.
  bool hyphen = false;          ///< It ends at a soft hyphen, so one is drawn after its text.

  /// Grows by a character whose bytes stop at `end`. False if the character takes no room.
  bool add(const Font& font, char32_t character, const char* end);
};

/// True for a line feed, a vertical tab, a form feed, and Unicode's three other line ends.
[[nodiscard]] constexpr bool ends_line(char32_t character) {
  return (character >= '\n' && character <= '\f') || character == 0x85 || character == 0x2028 ||
         character == 0x2029;
}

/// Takes the first line off the text. Without a `wrapper`, only a line end ends it.
Line take_line(const Font& font, std::string_view& text, int wrap, LineTaker wrapper);
/// A wrapper for `old_rules::lines_break_simply`. Its lines have only a width.
Line take_line_by_old_rule(const Font& font, std::string_view& text, int wrap);
[[nodiscard]] Size size_of(const Font& font, std::string_view text, int wrap, LineTaker wrapper);

/// Null for what takes no room, such as a carriage return. A tab is a space, and a special space or
/// hyphen that the font lacks is a plain one.
[[nodiscard]] const Glyph* visible_glyph(const Font& font, char32_t character);

/// The spacer that kerns two glyphs, or null. `left` is null at the start of a line.
[[nodiscard]] const Glyph* spacer_between(const Font& font, const Glyph* left, const Glyph& right);

}  // namespace kohaku::detail
