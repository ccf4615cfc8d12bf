// Breaks text into lines.
#pragma once

#include <kohaku/text/font.hpp>

namespace kohaku::detail {

/// In pixels. Sizes stop growing here, far beyond any canvas, so that no sum overflows.
inline constexpr int longest_text = 1 << 20;

struct Line {
  std::string_view text;
  int width = 0;  ///< In the font's pixels.
};

class Lines {
 public:
  /// With a `wrap` of 0, only '\n' ends a line.
  Lines(const Font& font, std::string_view text, int wrap)
      : font_(font), rest_(text), wrap_(wrap) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  Line take();

 private:
  const Font& font_;
  std::string_view rest_;
  int wrap_;
};

/// Null for what takes no room, such as a carriage return. A tab is a space.
[[nodiscard]] const Glyph* visible_glyph(const Font& font, char32_t character);

}  // namespace kohaku::detail
