#pragma once

#include <kohaku/gfx/draw_list.hpp>
#include <kohaku/text/font.hpp>

namespace kohaku::detail {

/// One line in the draw list. Its items say which of the font's glyphs it has.
struct GlyphRun : EngineShape {
  using Item = std::uint16_t;

  const Glyph* glyphs;
  const std::uint8_t* pixels;
  Point pen;
  Color color;
  std::uint16_t zoom;
  std::uint16_t depth;

  [[nodiscard]] Rect place_of(const Glyph& glyph, int x) const {
    return {x + glyph.left * zoom, pen.y + glyph.top * zoom, glyph.width * zoom,
            glyph.height * zoom};
  }

  void paint(const Surface& surface, std::span<const Item> items) const;
  /// Whether each pixel is either left alone or set to the colour.
  [[nodiscard]] bool is_crisp() const { return depth == 1 && color.a == UINT8_MAX; }
  [[nodiscard]] bool suits_swapped() const { return is_crisp(); }
  /// Of a score that counts up, only the digits that differ.
  bool cover_changes(const GlyphRun& before, Point moved, Damage& damage,
                     std::span<const Item> items, std::span<const Item> items_before) const;
  bool operator==(const GlyphRun&) const = default;
};

}  // namespace kohaku::detail
