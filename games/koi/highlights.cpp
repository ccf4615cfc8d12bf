#include "highlights.hpp"

#include <algorithm>
#include <cstdlib>

#include "pixels.hpp"

namespace koi {
namespace {

/// The distances, from a centre, of the pixels from `low` up to `high`.
struct Distances {
  Distances(int center, int low, int high)
      : nearest(std::max({low - center, center - high + 1, 0})),
        farthest(std::max(center - low, high - 1 - center)) {}

  int nearest;
  int farthest;
};

/// From an opacity in 16.16.
template <class Pixels>
std::uint32_t share_of(int opacity) {
  return static_cast<std::uint32_t>(opacity + (0x8000 >> Pixels::share_bits)) >>
         (16 - Pixels::share_bits);
}

/// Paints a figure that is the same to all four sides of the pixel `center`, and so works out only
/// a quarter of it. Going inwards by rows, `figure.start_row(down)` gives the least distance across
/// at which it shows, and `figure.opacity(across)` is in 16.16, or negative beyond its edge.
template <class Pixels, class Figure>
void paint_mirrored(const Surface& surface, Point center, Color color, Figure figure) {
  const Rect area = surface.area;
  const Distances columns(center.x, area.x, area.right());
  const Distances rows(center.y, area.y, area.bottom());
  const std::uint32_t ink = Pixels::ink(color);
  const auto width = static_cast<unsigned>(area.width);
  const int middle = center.x - area.x;
  for (int down = rows.farthest; down >= rows.nearest; --down) {
    using Pixel = typename Pixels::Pixel;
    const auto row_at = [&](int y) {
      return y >= area.y && y < area.bottom() ? surface.at<Pixel>(area.x, y) : nullptr;
    };
    Pixel* one = row_at(center.y - down);
    Pixel* other = down == 0 ? nullptr : row_at(center.y + down);
    if (one == nullptr) std::swap(one, other);
    for (int across = std::max(figure.start_row(down), columns.nearest); across <= columns.farthest;
         ++across) {
      const int opacity = figure.opacity(across);
      if (opacity < 0) break;
      const std::uint32_t share = share_of<Pixels>(opacity);
      if (share == 0) continue;
      const auto paint = [&](int x) __attribute__((always_inline)) {
        if (static_cast<unsigned>(x) >= width) return;
        Pixels::mix(one[x], ink, share);
        if (other != nullptr) Pixels::mix(other[x], ink, share);
      };
      paint(middle + across);
      if (across != 0) paint(middle - across);
    }
  }
}

/// Squared distances stand in for distances, which is close enough across something so thin. They
/// are in 16ths of a square pixel.
struct Ring {
  Point center;
  int inner;  ///< Where it starts to show, and ends.
  int outer;
  int slope;  ///< Of its opacity, from either of those.
  Color color;

  struct Figure {
    int start_row(int down) {
      rest = 16 * down * down;
      while (16 * start * start + rest <= inner) ++start;
      return start;
    }
    [[nodiscard]] int opacity(int across) const {
      const int square = 16 * across * across + rest;
      return std::min(std::min(square - inner, outer - square) * slope, most);
    }

    int inner;
    int outer;
    int slope;
    int most;
    int start = 0;
    int rest = 0;
  };

  void paint(const Surface& surface) const {
    with_pixels_of(surface, [&](auto pixels) {
      paint_mirrored<decltype(pixels)>(surface, center, color,
                                       Figure{inner, outer, slope, color.a << 8});
    });
  }
  bool operator==(const Ring&) const = default;
};

/// One whose middle is worth leaving out of the damage.
struct WideRing : Ring {
  static constexpr int least_radius = 20;

  /// A box round each eighth of it, with the sine and cosine of 22.5° in 256ths.
  void cover(Damage& damage) const {
    const auto radius = [](int square) {
      return static_cast<int>(integer_sqrt(static_cast<std::uint32_t>(std::max(square, 0)) / 16));
    };
    const int far = radius(outer) + 1;
    const int near = radius(inner);
    const auto add_mirrored = [&](int left, int top, int right, int bottom) {
      for (const int y : {-bottom, top}) {
        for (const int x : {-right, left}) {
          damage.add({center.x + x, center.y + y, right - left + 1, bottom - top + 1});
        }
      }
    };
    add_mirrored(0, near * 236 / 256, far * 98 / 256, far);
    add_mirrored(near * 236 / 256, 0, far, far * 98 / 256);
    add_mirrored(near * 97 / 256, near * 97 / 256, far * 237 / 256, far * 237 / 256);
  }
  bool operator==(const WideRing&) const = default;
};

struct Glint {
  Point center;
  int per_pixel;  ///< 65,536 is its radius.
  Color color;

  /// A bright core, and a halo that is much stronger along the two axes.
  struct Figure {
    /// From 256 down to 0 at `width`, and flat at both ends. Both are squares.
    static int bell(int square, int width) {
      const int rest = std::max(256 - square * 256 / width, 0);
      return rest * rest >> 8;
    }
    [[nodiscard]] int square_of(int pixels) const {
      const int share = pixels * per_pixel >> 8;
      return share * share;
    }
    int start_row(int down) {
      rest = square_of(down);
      return 0;
    }
    [[nodiscard]] int opacity(int across) const {
      constexpr int halo = 256 * 256;
      constexpr int core = 96 * 96;
      constexpr int ray = 40 * 40;
      const int along = square_of(across);
      const int square = along + rest;
      if (square >= halo) return -1;
      const int rays = 44 + bell(std::min(along, rest), ray) * 5 / 8;
      return std::min(bell(square, core) + (rays * bell(square, halo) >> 8), 256) * alpha;
    }

    int per_pixel;
    int alpha;
    int rest = 0;
  };

  void paint(const Surface& surface) const {
    with_pixels_of(surface, [&](auto pixels) {
      paint_mirrored<decltype(pixels)>(surface, center, color, Figure{per_pixel, color.a});
    });
  }
  bool operator==(const Glint&) const = default;
};

struct Streak {
  int top;
  int left;  ///< Of its top row. This and the next three are in 16.16.
  int lean;  ///< From row to row.
  int width;
  int swell;  ///< The opacity that each row adds.
  Color color;

  void paint(const Surface& surface) const {
    with_pixels_of(surface, [&]<class Pixels>(Pixels) {
      const Rect area = surface.area;
      const std::uint32_t ink = Pixels::ink(color);
      for (int y = area.y; y < area.bottom(); ++y) {
        const int from = left + lean * (y - top);
        const int to = from + width;
        const int opacity = std::min(swell * (y - top + 1) >> 8, int{color.a});
        const int end = std::min((to >> 16) + 1, area.right());
        for (int x = std::max(from >> 16, area.x); x < end; ++x) {
          const int covered = std::min(to, (x + 1) << 16) - std::max(from, x << 16);
          Pixels::mix(*surface.at<typename Pixels::Pixel>(x, y), ink,
                      share_of<Pixels>(covered * opacity >> 8));
        }
      }
    });
  }
  bool operator==(const Streak&) const = default;
};

Point pixel_at(const Canvas& canvas, Vec2 point) {
  const Subpixel place = canvas.to_subpixel(point);
  return {place.x >> Subpixel::bits, place.y >> Subpixel::bits};
}

/// The pixels that are nearer than `radius`, which is in subpixels.
Rect around(Point center, int radius) {
  const int reach = (radius - 1) >> Subpixel::bits;
  return {center.x - reach, center.y - reach, 2 * reach + 1, 2 * reach + 1};
}

}  // namespace

void draw_ring(Canvas& canvas, Vec2 center, Fixed radius, Fixed width, Color color) {
  // Each edge fades over a pixel, so a ring that is thinner than one is fainter instead.
  const int thickness = canvas.to_subpixels(width);
  const int outer = canvas.to_subpixels(radius) + Subpixel::half;
  const int inner = outer - thickness - Subpixel::per_pixel;
  const int slope = (color.a << 8) / std::max(outer + inner, Subpixel::per_pixel);
  color.a = static_cast<std::uint8_t>(color.a * std::min(thickness, 16) / Subpixel::per_pixel);
  const WideRing ring{{pixel_at(canvas, center), inner * std::abs(inner) / 16, outer * outer / 16,
                       std::max(slope, 1), color}};
  if (outer < WideRing::least_radius * Subpixel::per_pixel) {
    canvas.add<Ring>(ring, around(ring.center, outer));
  } else {
    canvas.add(ring, around(ring.center, outer));
  }
}

void draw_glint(Canvas& canvas, Vec2 center, Fixed radius, Color color) {
  const int reach = std::max(canvas.to_subpixels(radius), 1);
  const Glint glint{pixel_at(canvas, center), 0x10000 * Subpixel::per_pixel / reach, color};
  canvas.add(glint, around(glint.center, reach));
}

void draw_streak(Canvas& canvas, Vec2 tail, Vec2 head, Fixed width, Color color) {
  constexpr int to_raw = Fixed::raw_one / Subpixel::per_pixel;
  const Subpixel from = canvas.to_subpixel(tail);
  const Subpixel to = canvas.to_subpixel(head);
  const int top = Subpixel::pixel_from(from.y);
  const int rows = std::max(Subpixel::pixel_from(to.y) - top, 1);
  const int thickness = canvas.to_subpixels(width);
  // It is at its full strength for the last third.
  const Streak streak{top,
                      from.x * to_raw,
                      (to.x - from.x) * to_raw / rows,
                      thickness * to_raw,
                      color.a * 384 / rows,
                      color};
  const int left = std::min(from.x, to.x) >> Subpixel::bits;
  const int right = (std::max(from.x, to.x) + thickness) >> Subpixel::bits;
  canvas.add(streak, {left, top, right + 1 - left, rows});
}

}  // namespace koi
