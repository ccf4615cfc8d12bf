// The draw/ cases, our side of them, and `memcpy` as their limit.
#include <cstring>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/host/failure.hpp>

#include "draw_work.hpp"

namespace kohaku::bench {
namespace {

class Ours final : public DrawSide {
 public:
  explicit Ours(DrawWork work) : DrawSide(work) {
    image_.opaque = work.drawing == Drawing::copy;
    const bool masked = work.drawing == Drawing::masked;
    if (masked) image_.format = ImageFormat::masked_argb8888;
    if (work.format == PixelFormat::rgb565 && (image_.opaque || masked)) {
      for (const std::uint32_t argb : argb_) {
        rgb565_.push_back(argb >> 24U == 0 ? Image::clear_rgb565 : Color::from_argb(argb).rgb565());
      }
      image_.pixels = rgb565_.data();
      image_.format = masked ? ImageFormat::masked_rgb565 : ImageFormat::rgb565;
    }
  }

  void work() override {
    const Surface& surface = target_.surface();
    if (work_.drawing == Drawing::fill) {
      for (const Rect& place : places_) surface.fill(place, paint);
    } else if (work_.drawing == Drawing::rotate) {
      draw_turned(surface);
    } else {
      const Texture texture{image_, image_.bounds()};
      for (const Rect& place : places_) surface.draw(texture, place);
    }
  }

 private:
  /// Only a canvas turns images, so this also pays for a draw list and for clearing the target.
  void draw_turned(const Surface& surface) {
    const Pack pack;
    DrawList list(std::as_writable_bytes(std::span(list_memory_)));
    Canvas canvas(pack);
    canvas.begin(list, {target_size});
    const Fixed scale = Fixed::ratio(work_.side(), sprite_side);
    for (const Rect& place : places_) {
      canvas.image(image_, {place.x + place.width / 2, place.y + place.height / 2},
                   {.pivot = {sprite_side / 2, sprite_side / 2},
                    .scale = {scale, scale},
                    .rotation = 1_deg * turn_degrees});
    }
    host::require(list.finish());
    list.paint(surface, backdrop);
  }

  Image image_ = image_of(argb_);
  std::vector<std::uint16_t> rgb565_;
  std::vector<std::uint64_t> list_memory_ = std::vector<std::uint64_t>(draws * 32);
};

/// The same number of bytes to the same rows, by a copy whose size the compiler knows.
template <class Pixel>
class Memcpy final : public DrawSide {
 public:
  using DrawSide::DrawSide;
  void work() override {
    const auto* from = reinterpret_cast<const Pixel*>(argb_.data());
    for (const Rect& place : places_) {
      auto* to = target_.surface().template at<Pixel>(place.x, place.y);
      for (int y = 0; y < sprite_side; ++y) {
        std::memcpy(to + y * target_size.width, from + y * sprite_side,
                    sprite_side * sizeof(Pixel));
      }
    }
  }
  std::vector<int> result() override { return {}; }
};

Case description_of(DrawWork work) {
  const bool narrow = work.format == PixelFormat::rgb565;
  Case described{
      static_cast<double>(draws * work.side() * work.side()), "pixel", {{{"sdl", "pixman"}, 1}}};
  double& ratio = described.goals.front().ratio;
  // Several blends lie on each pixel, and the peers round each one down.
  if (work.drawing >= Drawing::alpha) described.tolerance = {narrow ? 25 : 8, 0.002};
  if (work.drawing == Drawing::alpha) ratio = 2;
  if (work.drawing == Drawing::scale) ratio = 1.5;
  if (work.drawing == Drawing::rotate) {
    ratio = 3;
    described.tolerance = {25, 0.01};
  }
  if (work.side() == sprite_side) described.goals.push_back({{"memcpy"}});
  return described;
}

const Listed listed([] {
  for (const DrawWork work : all_draw_work()) {
    describe(work.name(), description_of(work));
    add_side<Ours>(work.name(), "kohaku", work);
    if (work.side() != sprite_side) continue;
    if (work.format == PixelFormat::rgb565) {
      add_side<Memcpy<std::uint16_t>>(work.name(), "memcpy", work);
    } else {
      add_side<Memcpy<std::uint32_t>>(work.name(), "memcpy", work);
    }
  }
});

}  // namespace
}  // namespace kohaku::bench
