// What the sides of the draw/ and frame/ cases share: a sprite, places for it, and a target.
#pragma once

#include <algorithm>
#include <array>
#include <kohaku/gfx/surface.hpp>
#include <kohaku/math/random.hpp>

#include "case.hpp"

namespace kohaku::bench {

inline constexpr int sprite_side = 32;
inline constexpr Size target_size{480, 480};
inline constexpr int draws = 1000;
inline constexpr Color backdrop = Color::hex(0x204838);
inline constexpr Color paint = Color::hex(0xF8B030);
inline constexpr int turn_degrees = 30;

enum class Drawing : std::uint8_t { fill, copy, masked, alpha, rotate, scale };

struct DrawWork {
  Drawing drawing;
  PixelFormat format;

  /// On the target, before any turn.
  [[nodiscard]] int side() const {
    if (drawing == Drawing::rotate) return sprite_side * 3 / 2;
    return drawing == Drawing::scale ? sprite_side * 2 : sprite_side;
  }
  [[nodiscard]] std::string name() const {
    constexpr std::array names{"fill", "copy", "masked", "alpha", "rotate", "scale"};
    return std::string("draw/") + names.at(static_cast<std::size_t>(drawing)) +
           (format == PixelFormat::rgb565 ? "/rgb565" : "/xrgb8888");
  }
};

inline std::vector<DrawWork> all_draw_work() {
  std::vector<DrawWork> all;
  for (const Drawing drawing : {Drawing::fill, Drawing::copy, Drawing::masked, Drawing::alpha,
                                Drawing::rotate, Drawing::scale}) {
    all.push_back({drawing, PixelFormat::rgb565});
    all.push_back({drawing, PixelFormat::xrgb8888});
  }
  return all;
}

/// A square for `copy`, a hard disc for `masked`, and else a disc that is solid in the middle and
/// fades to its rim.
inline std::vector<std::uint32_t> sprite_pixels(Drawing drawing) {
  std::vector<std::uint32_t> argb;
  for (int y = 0; y < sprite_side; ++y) {
    for (int x = 0; x < sprite_side; ++x) {
      const int depth =
          sprite_side * sprite_side - (2 * x - 31) * (2 * x - 31) - (2 * y - 31) * (2 * y - 31);
      int alpha = std::clamp(depth / 3, 0, 255);
      if (drawing == Drawing::masked) alpha = depth > 0 ? 255 : 0;
      if (drawing == Drawing::copy) alpha = 255;
      const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
      argb.push_back(
          Color{byte(128 + 4 * x), byte(64 + 4 * y), byte(250 - 3 * (x + y)), byte(alpha)}.argb());
    }
  }
  return argb;
}

inline Image image_of(const std::vector<std::uint32_t>& argb) {
  return {.pixels = argb.data(), .width = sprite_side, .height = sprite_side};
}

/// Pixels that start on a cache line, for every library alike.
class Target {
 public:
  Target(Size size, PixelFormat format)
      : lines_(static_cast<std::size_t>(Rect::of(size).area()) * sizeof(std::uint32_t) /
               sizeof(Line)),
        surface_{lines_.data(), size.width, Rect::of(size), format} {}

  [[nodiscard]] const Surface& surface() const { return surface_; }
  [[nodiscard]] int pitch() const { return surface_.stride * bytes_per_pixel(surface_.format); }
  [[nodiscard]] std::vector<int> channels() const {
    std::vector<int> all;
    for (int y = 0; y < surface_.area.height; ++y) {
      for (int x = 0; x < surface_.area.width; ++x) {
        const Color color = surface_.color_at({x, y});
        all.insert(all.end(), {color.r, color.g, color.b});
      }
    }
    return all;
  }

 private:
  struct alignas(64) Line {
    std::array<std::byte, 64> bytes;
  };
  std::vector<Line> lines_;
  Surface surface_;
};

class DrawSide : public Side {
 public:
  explicit DrawSide(DrawWork work) : work_(work), target_(target_size, work.format) {
    Random random;
    const int side = work.side();
    const int margin = work.drawing == Drawing::rotate ? side / 4 : 0;
    const auto place = [&](int room) { return random.between(margin, room - side - margin); };
    for (int i = 0; i < draws; ++i)
      places_.push_back({place(target_size.width), place(target_size.height), side, side});
  }

  void prepare() override { target_.surface().clear(backdrop); }
  std::vector<int> result() override { return target_.channels(); }

 protected:
  DrawWork work_;
  Target target_;
  std::vector<Rect> places_;
  std::vector<std::uint32_t> argb_ = sprite_pixels(work_.drawing);
};

}  // namespace kohaku::bench
