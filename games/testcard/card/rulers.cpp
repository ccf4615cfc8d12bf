// A line along each edge, with a ruler. Where a wrong offset has pushed the picture off the glass,
// the ruler's reading at the edge of the glass is what to add to the offset.
#include <algorithm>

#include "card.hpp"

namespace testcard {
namespace {

constexpr int first_number = 30;  ///< The corners are left to the targets for touch.
constexpr int last_number = 90;
constexpr int digit_width = 3;
constexpr int digit_height = 5;

/// Too small for the font. Each has five rows of three pixels, an octal digit a row, from the top.
constexpr std::array<unsigned, 10> digits{075557, 026227, 071747, 071717, 055711,
                                          074717, 074757, 071111, 075757, 075717};
constexpr unsigned plus = 002720;
constexpr unsigned minus = 000700;

/// One of the four. `along` counts from the left or the top, and `inward` from the edge.
struct Edge {
  const Surface& surface;
  Size panel;
  bool upright;
  bool far;  ///< The right or the bottom one.

  [[nodiscard]] int length() const { return upright ? panel.height : panel.width; }

  void mark(int along, int inward, Size size, Color color) const {
    const int across = far ? (upright ? panel.width : panel.height) - inward - size.height : inward;
    surface.fill(upright ? Rect{across, along, size.height, size.width}
                         : Rect{along, across, size.width, size.height},
                 color);
  }

  /// Numbers on the sides read downwards.
  void write(unsigned glyph, int along, int zoom) const {
    constexpr int above_ticks = 6;
    for (int bit = 0; bit < digit_width * digit_height; ++bit) {
      if ((glyph >> bit & 1U) == 0) continue;
      const int from_foot = bit / digit_width;
      const int row = far != upright ? from_foot : digit_height - 1 - from_foot;
      mark(along + (digit_width - 1 - bit % digit_width) * zoom, above_ticks + row * zoom,
           {zoom, zoom}, amber);
    }
  }

  void write_number(unsigned sign, int number, int center, int zoom) const {
    const int pitch = (digit_width + 1) * zoom;
    int along = center - (3 * pitch - zoom) / 2;
    for (const unsigned glyph : {sign, digits[static_cast<std::size_t>(number / 10)], digits[0]}) {
      write(glyph, along, zoom);
      along += pitch;
    }
  }
};

/// One shape, since its hundreds of marks would fill a board's draw list.
struct Rulers {
  Size panel;
  int zoom;

  bool operator==(const Rulers&) const = default;

  void paint(const Surface& surface) const {
    for (const bool upright : {false, true}) {
      for (const bool far : {false, true}) paint({surface, panel, upright, far});
    }
  }

  void paint(const Edge& edge) const {
    const int last = edge.length() - 1;
    for (int distance = 2; distance < edge.length() / 2; distance += 2) {
      const bool is_long = distance % 10 == 0;
      for (const int along : {distance, last - distance}) {
        edge.mark(along, 1, {1, is_long ? 4 : 2}, is_long ? amber : grey);
      }
    }
    const int farthest = std::min(last_number, edge.length() / 2 - 7 * zoom);
    for (int number = first_number; number <= farthest; number += 10 + 10 * zoom) {
      edge.write_number(plus, number, number, zoom);
      edge.write_number(minus, number, last - number, zoom);
    }
    edge.mark(0, 0, {edge.length(), 1}, Color::white());
  }
};

void draw_rulers(Canvas& canvas) {
  const Sheet sheet(canvas);
  canvas.add(Rulers{sheet.size(), sheet.ruler_zoom()}, Rect::of(sheet.size()));
}

}  // namespace

void rulers(App& app) { app.on_frame("draw_rulers", draw_rulers); }

}  // namespace testcard
