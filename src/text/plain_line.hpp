// Most lines are short, and made of the characters with which a font starts, such as ASCII. Those
// are laid out in one pass, with no decoding and no search, unless the font has kerning.
#pragma once

#include <array>
#include <kohaku/text/font.hpp>

namespace kohaku::detail {

struct PlainLine {
  // NOLINTNEXTLINE(*-member-init,modernize-use-equals-default): only what is used is set
  PlainLine() {}

  /// Reads up to the first '\n'. False if that is no such line.
  [[nodiscard]] bool read(const Font& font, std::string_view text);

  // In the font's pixels, from the pen.
  int width;
  Rect ink;

  std::size_t count;
  alignas(4) std::array<std::uint16_t, 80> glyphs;
};

}  // namespace kohaku::detail
