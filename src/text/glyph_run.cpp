#include "glyph_run.hpp"

#include <algorithm>

#include "../gfx/byte_order.hpp"

namespace kohaku::detail {
namespace {

/// For any run, as rectangles of equal ink.
void fill_glyph(const GlyphRun& run, const Glyph& glyph, const Rect& place, const Surface& part) {
  const int zoom = run.zoom;
  const int full = (1 << run.depth) - 1;
  for (int row = (part.area.y - place.y) / zoom; place.y + row * zoom < part.area.bottom(); ++row) {
    const auto ink_at = [&](int column) {
      const int bit = (row * glyph.width + column) * run.depth;
      return (run.pixels + glyph.offset)[bit / 8] >> (bit % 8) & full;
    };
    for (int start = 0, end = 0; start < glyph.width; start = end) {
      const int ink = ink_at(end++);
      while (end < glyph.width && ink_at(end) == ink) ++end;
      if (ink == 0) continue;
      const int alpha = ink == full ? run.color.a : run.color.a * ink / full;
      part.fill({place.x + start * zoom, place.y + row * zoom, (end - start) * zoom, zoom},
                run.color.with_alpha(static_cast<std::uint8_t>(alpha)));
    }
  }
}

/// For a crisp run on RGB565, pixel by pixel.
void stamp_glyph(const GlyphRun& run, const Glyph& glyph, const Rect& place, const Surface& part) {
  const std::uint8_t* bits = run.pixels + glyph.offset;
  const Pixel16 ink = pixel_of(run.color, part.format);
  const int zoom = run.zoom;
  const int bits_in_row = glyph.width;
  const auto [left, top, width, height] = part.area.moved(-place.x, -place.y);
  const std::ptrdiff_t stride = part.stride;
  for (int y = top; y < top + height; ++y) {
    Pixel16* row = static_cast<Pixel16*>(part.pixels) + (y - top) * stride;
    if (zoom == 1) {
      int bit = y * bits_in_row + left;
      for (Pixel16* pixel = row; pixel != row + width; ++pixel, ++bit) {
        if ((bits[bit >> 3] >> (bit & 7) & 1) != 0) *pixel = ink;
      }
    } else {
      int bit = y / zoom * bits_in_row + left / zoom;
      for (int x = -(left % zoom); x < width; x += zoom, ++bit) {
        if ((bits[bit >> 3] >> (bit & 7) & 1) == 0) continue;
        std::fill(row + std::max(x, 0), row + std::min(x + zoom, width), ink);
      }
    }
  }
}

}  // namespace

void GlyphRun::paint(const Surface& surface, std::span<const Item> items) const {
  const auto paint_glyph = is_crisp() && is_16_bit(surface.format) ? stamp_glyph : fill_glyph;
  const Rect area = surface.area;
  int x = pen.x;
  for (const Item index : items) {
    const Glyph& glyph = glyphs[index];
    const int at = std::exchange(x, x + glyph.advance * zoom);
    const int left = at + glyph.left * zoom;
    if (left >= area.right() || left + glyph.width * zoom <= area.x) continue;
    const Rect place = place_of(glyph, at);
    if (const Rect part = place.intersection(area); !part.empty()) {
      paint_glyph(*this, glyph, place, part_of(surface, part));
    }
  }
}

bool GlyphRun::cover_changes(const GlyphRun& before, Point moved, Damage& damage,
                             std::span<const Item> items,
                             std::span<const Item> items_before) const {
  GlyphRun expected = before;
  expected.pen = {before.pen.x + moved.x, before.pen.y + moved.y};
  if (expected != *this) return false;
  Rect changed;
  const auto take = [&](std::span<const Item> line, std::size_t i, int& x) {
    if (i >= line.size()) return;
    changed = changed.joined(place_of(glyphs[line[i]], x));
    x += glyphs[line[i]].advance * zoom;
  };
  int x = pen.x;
  int x_before = pen.x;
  for (std::size_t i = 0; i < std::max(items.size(), items_before.size()); ++i) {
    if (x == x_before && i < items.size() && i < items_before.size() &&
        items[i] == items_before[i]) {
      x = x_before = x + glyphs[items[i]].advance * zoom;
      if (!changed.empty()) damage.add(std::exchange(changed, {}));
    } else {
      take(items, i, x);
      take(items_before, i, x_before);
    }
  }
  damage.add(changed);
  return true;
}

}  // namespace kohaku::detail
