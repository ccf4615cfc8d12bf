// A shadow is worked out row by row, which takes a board under half the time of bending a picture.
// Rows and columns count from its origin, which is the pixel that holds its middle.
#include "shadow.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "pixels.hpp"

namespace koi {
namespace {

// Each ellipse maps to a circle. At a distance from its centre, a pixel keeps `least_light` plus
// the square of that distance, in units of 2^-31 of its light, but never under a half.
constexpr int light_bits = 31;
constexpr std::uint32_t half_light = 1U << (light_bits - 1);
constexpr std::uint32_t least_light = half_light / 4;
constexpr int rim = 43348;  ///< The distance at which it keeps all.
/// Beyond this the shade is too faint to be worth its time.
constexpr std::uint32_t most_light = half_light / 32 * 61;

/// For each 256th of all light, the distance that adds it, in 256s. It rounds down.
constexpr int root_shift = light_bits - 8;
constexpr auto roots = [] {
  std::array<std::uint8_t, ((most_light - least_light) >> root_shift) + 1> table{};
  for (std::uint32_t i = 0, root = 0; i < table.size(); ++i) {
    while (((root + 1) * (root + 1) << 16U) <= i << root_shift) ++root;
    table[i] = static_cast<std::uint8_t>(root);
  }
  return table;
}();

/// Something that changes evenly from row to row.
struct Ramp {
  int start = 0;
  int step = 0;

  /// The one that has `value` at `height` subpixels below the origin's centre.
  static Ramp through(int height, int value, int step) {
    return {value - static_cast<int>(std::int64_t{step} * height >> Subpixel::bits), step};
  }
  [[nodiscard]] int at(int row) const { return start + step * row; }
  bool operator==(const Ramp&) const = default;
};

/// From `first` up to `end`.
struct Range {
  int first = 0;
  int end = 0;

  [[nodiscard]] bool empty() const { return first >= end; }
  [[nodiscard]] Range within(Range other) const {
    return {std::max(first, other.first), std::min(end, other.end)};
  }
  bool operator==(const Range&) const = default;
};

struct Ellipse {
  Range rows;
  Ramp down;                 ///< The distance from the circle's centre to a row.
  Ramp middle;               ///< Of a row, as a column in 16.16.
  int columns_per_root = 0;  ///< Also in 16.16.

  /// At the middle of one of its rows.
  [[nodiscard]] std::uint32_t light_in(int row) const {
    const auto distance = static_cast<std::uint32_t>(down.at(row));
    return least_light + distance * distance;
  }
  /// The columns of a row that are no more than `light` lighter than its middle.
  [[nodiscard]] Range columns(int row, std::uint32_t light) const {
    const int reach = roots[light >> root_shift] * columns_per_root;
    return {(middle.at(row) - reach) >> 16, (middle.at(row) + reach) >> 16};
  }
  bool operator==(const Ellipse&) const = default;
};

struct Half : Ellipse {
  Ramp along;  ///< The distance from a row's middle to its column 0.
  int per_column = 0;
  bool on_right = false;  ///< Of the seam.

  bool operator==(const Half&) const = default;
};

/// Shades the `columns` of a row, of which those in the `core` lose half of their light.
template <class Pixels>
[[gnu::always_inline]] inline void shade(typename Pixels::Pixel* pixel, Range columns, Range core,
                                         std::uint32_t darkest, int along, int per_column) {
  const auto fade = [&](int first, int end) __attribute__((always_inline)) {
    auto distance = static_cast<std::uint32_t>(along + per_column * first);
    const auto* const last = pixel + (end - first);
    do {
      Pixels::dim(*pixel, (darkest + distance * distance) >> (light_bits - Pixels::share_bits));
      distance += static_cast<std::uint32_t>(per_column);
    } while (++pixel != last);
  };
  if (!core.empty()) {
    if (columns.first != core.first) fade(columns.first, core.first);
    const auto* const last = pixel + (core.end - core.first);
    do {
      Pixels::halve(*pixel);
    } while (++pixel != last);
    if (core.end == columns.end) return;
    columns.first = core.end;
  }
  fade(columns.first, columns.end);
}

/// The pixels round a stretch of the shadow.
struct Part {
  std::int16_t left;
  std::int16_t top;
  std::int16_t right;
  std::int16_t bottom;

  [[nodiscard]] Rect rect() const { return Rect::between(left, top, right, bottom); }
  bool operator==(const Part&) const = default;
};

struct Shadow {
  Point origin;
  std::array<Half, 2> halves;
  Range seam_rows;  ///< Those that both halves have.
  Ramp seam;        ///< The column at which the right half starts there, in 16.16.
  Ellipse hidden;
  std::array<Part, 4> parts;

  void paint(const Surface& surface) const {
    with_pixels_of(surface, [&](auto pixels) {
      for (const Half& half : halves) paint_half<decltype(pixels)>(surface, half);
    });
  }

  template <class Pixels>
  [[gnu::noinline]] void paint_half(const Surface& surface, const Half& half) const {
    const Rect area = surface.area.moved(-origin.x, -origin.y);
    const Range rows = half.rows.within({area.y, area.bottom()});
    auto* const pixels = static_cast<typename Pixels::Pixel*>(surface.pixels);
    int start = (rows.first - area.y) * surface.stride - area.x;
    for (int row = rows.first; row < rows.end; ++row, start += surface.stride) {
      const std::uint32_t darkest = half.light_in(row);
      if (darkest > most_light) continue;
      Range columns = half.columns(row, most_light - darkest).within({area.x, area.right()});
      if (row >= seam_rows.first && row < seam_rows.end) {
        const int cut = seam.at(row) >> 16;
        if (half.on_right) {
          columns.first = std::max(columns.first, cut);
        } else {
          columns.end = std::min(columns.end, cut);
        }
      }
      if (columns.empty()) continue;
      columns = shown_of(columns, row);
      if (columns.empty()) continue;
      const Range core =
          darkest < half_light ? half.columns(row, half_light - darkest).within(columns) : Range();
      shade<Pixels>(pixels + (start + columns.first), columns, core, darkest, half.along.at(row),
                    half.per_column);
    }
  }

  /// Takes what is hidden off either end. Splitting a row would cost more than it saves.
  [[nodiscard, gnu::always_inline]] Range shown_of(Range columns, int row) const {
    if (row < hidden.rows.first || row >= hidden.rows.end) return columns;
    const std::uint32_t light = hidden.light_in(row);
    if (light > most_light) return columns;
    const Range gap = hidden.columns(row, most_light - light);
    if (gap.first <= columns.first) return {std::max(columns.first, gap.end), columns.end};
    if (gap.end >= columns.end) return {columns.first, std::min(columns.end, gap.first)};
    return columns;
  }

  void cover(Damage& damage) const {
    for (const Part& part : parts) damage.add(part.rect().moved(origin.x, origin.y));
  }
  bool operator==(const Shadow&) const = default;
};

/// An `Oval` in subpixels, with its middle counted from the origin's centre.
struct Axes {
  Subpixel middle;
  Subpixel side;
  Subpixel tip;

  /// The first row at or below that height.
  [[nodiscard]] int row(int height) const {
    return Subpixel::pixel_from(middle.y + height + Subpixel::half);
  }
  /// A line through the middle, whose whole part is the first column at or after it.
  [[nodiscard]] Ramp line(int step) const {
    return Ramp::through(middle.y, middle.x * (0x10000 / Subpixel::per_pixel) + 0xFFFF, step);
  }
};

/// It has the rows of the whole ellipse; none if that is under a pixel thick.
Half half_of(const Axes& axes) {
  const auto [middle, side, tip] = axes;
  const int turn = tip.x * side.y - tip.y * side.x;
  const int squared_height = tip.y * tip.y + side.y * side.y;
  const auto height = static_cast<int>(integer_sqrt(static_cast<std::uint32_t>(squared_height)));
  if (height < Subpixel::half || std::abs(turn) < Subpixel::half * height) return {};
  // Both round up, which keeps the shade within the ellipse.
  const int per_row = rim * Subpixel::per_pixel / height + 1;
  const int per_column = rim * Subpixel::per_pixel / (std::abs(turn) / height) + 1;
  const auto lean =
      static_cast<int>(std::int64_t{tip.x * tip.y + side.x * side.y} * per_column / squared_height);
  return {{.rows = {axes.row(-height), axes.row(height)},
           .down = Ramp::through(middle.y, 0, per_row),
           .middle = axes.line(static_cast<int>(std::int64_t{lean} * 0x10000 / per_column)),
           .columns_per_root = (256 << 16) / per_column},
          Ramp::through(middle.y, -middle.x * per_column / Subpixel::per_pixel, -lean),
          per_column,
          (turn > 0) == (side.y > 0)};
}

/// A half lies within a band of its full width as far as its waist, and then between lines that
/// close to a quarter of that at its tip.
Part part_of(const Axes& axes, bool towards_tip) {
  const auto stretch = [&](int Subpixel::* axis) {
    const int waist = axes.tip.*axis * 37 / 64;
    const int wide = std::abs(axes.side.*axis) + 1;
    const int end = towards_tip ? axes.tip.*axis : 0;
    const int narrow = towards_tip ? wide / 4 : wide;
    const auto pixel = [&](int place) {
      return static_cast<std::int16_t>(
          Subpixel::pixel_from(axes.middle.*axis + place + Subpixel::half));
    };
    return std::pair{pixel(std::min(waist - wide, end - narrow)),
                     pixel(std::max(waist + wide, end + narrow))};
  };
  const auto [left, right] = stretch(&Subpixel::x);
  const auto [top, bottom] = stretch(&Subpixel::y);
  return {left, top, right, bottom};
}

[[gnu::noinline]] Subpixel way_of(const Canvas& canvas, Vec2 way) {
  return {canvas.to_subpixels(way.x), canvas.to_subpixels(way.y)};
}

}  // namespace

void draw_shadow(Canvas& canvas, const ShadowOutline& outline) {
  const Subpixel place = canvas.to_subpixel(outline.front.middle);
  const Point origin{place.x >> Subpixel::bits, place.y >> Subpixel::bits};
  const auto axes_of = [&](const Oval& oval) {
    const Subpixel middle = canvas.to_subpixel(oval.middle);
    return Axes{{middle.x - origin.x * Subpixel::per_pixel - Subpixel::half,
                 middle.y - origin.y * Subpixel::per_pixel - Subpixel::half},
                way_of(canvas, oval.side),
                way_of(canvas, oval.tip)};
  };
  const Axes front = axes_of(outline.front);
  const Axes back{front.middle, front.side, way_of(canvas, outline.tail)};
  const Subpixel side = front.side;
  const Range seam_rows{front.row(-std::abs(side.y)), front.row(std::abs(side.y))};
  const auto cut_at_seam = [&](const Axes& axes) {
    Half half = half_of(axes);
    if (half.rows.empty()) return half;
    if (axes.tip.y >= 0) half.rows.first = seam_rows.first;
    if (axes.tip.y <= 0) half.rows.end = seam_rows.end;
    return half;
  };
  const Shadow shadow{.origin = origin,
                      .halves = {cut_at_seam(front), cut_at_seam(back)},
                      .seam_rows = seam_rows,
                      .seam = front.line(side.y == 0 ? 0 : side.x * 0x10000 / side.y),
                      .hidden = static_cast<const Ellipse&>(half_of(axes_of(outline.hidden))),
                      .parts = {part_of(front, false), part_of(front, true), part_of(back, false),
                                part_of(back, true)}};
  Rect bounds;
  for (const Part& part : shadow.parts) bounds = bounds.joined(part.rect());
  canvas.add(shadow, bounds.moved(origin.x, origin.y));
}

}  // namespace koi
