#include <algorithm>
#include <kohaku/text/font.hpp>

#include "lines.hpp"

namespace kohaku {

using detail::FontHeader;
using detail::Glyph;

static_assert(sizeof(FontHeader) == 8 && sizeof(Glyph) == 16, "These are a file format.");

const Glyph& Font::glyph(char32_t character) const {
  // Most fonts go on from the box with the space, and then all of ASCII.
  const std::size_t guess = character - U' ' + 1;
  if (guess < glyphs.size() && glyphs[guess].character == character) return glyphs[guess];
  const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
  return found != glyphs.end() && found->character == character ? *found : glyphs[0];
}

Size Font::measure(std::string_view text, int wrap) const {
  Size size;
  for (detail::Lines lines(*this, text, wrap); !lines.done();) {
    size.width = std::max(size.width, lines.take().width);
    size.height = std::min(size.height + line_height, detail::longest_text);
  }
  return size;
}

bool Font::check(Bytes data) {
  if (data.size() < sizeof(FontHeader)) return false;
  const auto& header = *reinterpret_cast<const FontHeader*>(data.data());
  const std::size_t before_pixels = sizeof header + header.glyph_count * sizeof(Glyph);
  if (header.glyph_count == 0 || before_pixels > data.size()) return false;
  if (header.line_height == 0 || header.line_height > farthest) return false;
  if (header.depth != 1 && header.depth != 4) return false;

  const auto is_near = [](int place) { return place >= -farthest && place <= farthest; };
  const auto is_sound = [&](const Glyph& glyph) {
    const std::uint64_t bits = std::uint64_t{glyph.width} * glyph.height * header.depth;
    return glyph.offset + (bits + 7) / 8 <= data.size() - before_pixels && is_near(glyph.left) &&
           is_near(glyph.top) && is_near(glyph.advance);
  };
  const std::span<const Glyph> all = read(data).glyphs;
  return all[0].character == 0 && std::ranges::all_of(all, is_sound) &&
         std::ranges::is_sorted(all, {}, &Glyph::character);
}

Font Font::read(Bytes data) {
  const auto* header = reinterpret_cast<const FontHeader*>(data.data());
  const auto* first = reinterpret_cast<const Glyph*>(header + 1);
  return {{first, header->glyph_count},
          reinterpret_cast<const std::uint8_t*>(first + header->glyph_count),
          header->line_height,
          header->baseline,
          header->depth};
}

}  // namespace kohaku
