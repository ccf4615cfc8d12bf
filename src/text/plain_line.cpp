#include "plain_line.hpp"

#include <algorithm>

namespace kohaku::detail {

bool PlainLine::read(const Font& font, std::string_view text) {
  // The box comes first. Glyphs are sorted, so if both ends of ASCII are in place, all of it is.
  constexpr unsigned before_space = U' ' - 1;
  constexpr unsigned last = U'~' - before_space;
  const Glyph* all = font.glyphs.data();
  if (font.glyphs.size() <= last || all[1].character != U' ' || all[last].character != U'~')
    return false;
  if (font.kerning != nullptr) return false;

  int x = 0;
  int left = 0;
  int right = 0;
  int top = INT16_MAX;
  int bottom = INT16_MIN;
  std::uint16_t* to = glyphs.data();
  const char* next = text.data();
  for (const char* end = next + std::min(text.size(), glyphs.size()); next != end; ++next) {
    const unsigned after_space = static_cast<unsigned char>(*next) - unsigned{U' '};
    if (after_space >= last) break;
    *to++ = static_cast<std::uint16_t>(after_space + 1);
    const Glyph& glyph = all[after_space + 1];
    const int start = x + glyph.left;
    x += glyph.advance;
    if (start < left) [[unlikely]]
      left = start;
    if (start + glyph.width > right) [[likely]]
      right = start + glyph.width;
    if (glyph.top < top && glyph.height != 0) [[unlikely]]
      top = glyph.top;
    if (glyph.top + glyph.height > bottom && glyph.height != 0) [[unlikely]]
      bottom = glyph.top + glyph.height;
  }
  count = static_cast<std::size_t>(next - text.data());
  width = x;
  ink = Rect::between(left, top, right, bottom);
  return count == text.size() || *next == '\n';
}

}  // namespace kohaku::detail
