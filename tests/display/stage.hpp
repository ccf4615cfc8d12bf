// A renderer and a simulated panel, with no game around them, and random things to draw.
#pragma once

#include <cstring>
#include <kohaku/display/renderer.hpp>
#include <kohaku/host/failure.hpp>
#include <kohaku/host/simulated_panel.hpp>
#include <kohaku/math/random.hpp>

#include "support/support.hpp"

namespace kohaku::test {

inline constexpr Color red = Color::hex(0xFF0000);

class Stage {
 public:
  Stage(const Display& display, const PanelProfile& profile, Mounting mounting = {},
        std::uint32_t band_pixels = 8192)
      : memory_((1U << 20U) + band_pixels * 12),
        arena_(memory_),
        scratch_(arena_.reserve<std::byte>(1 << 17)),
        renderer(arena_, scratch_, {.draw_bytes = 1 << 18, .band_pixels = band_pixels}, pack_) {
    panel.reset(profile);
    host::require(renderer.attach(display, {&panel, profile, mounting}));
  }
  /// One view unit to the pixel.
  explicit Stage(const PanelProfile& profile) : Stage({.view = profile.size}, profile) {}

  /// Returns the frame's bus time in microseconds.
  std::int64_t frame(const std::function<void(Canvas&)>& draw) {
    draw(renderer.begin());
    host::require(renderer.present());
    if (!panel.fault().empty()) throw host::Failure(panel.fault());
    const BusUse use = renderer.bus_use();
    return (panel.profile().bus_time(use.windows, use.pixels) * 1000).milliseconds();
  }
  [[nodiscard]] Color at(int x, int y) const { return panel.surface().color_at({x, y}); }
  [[nodiscard]] bool shows_the_same_as(const Stage& other) const {
    const Surface& surface = panel.surface();
    return std::memcmp(surface.pixels, other.panel.surface().pixels,
                       surface.area.area() * bytes_per_pixel(surface.format)) == 0;
  }

 private:
  std::vector<std::byte> memory_;
  Arena arena_;
  Arena scratch_;
  Pack pack_;

 public:
  host::SimulatedPanel panel;
  Renderer renderer;
};

/// While it lives, drawing takes a board's loops, which also paint in the panel's byte order.
struct BoardKernels {
  explicit BoardKernels(bool wanted = true) {
    if (wanted) use_kernels(KernelSet::scalar);
  }
  ~BoardKernels() { use_kernels(KernelSet::vector256) || use_kernels(KernelSet::vector128); }
};

/// One small image of noise in each of the plain formats.
struct Images {
  explicit Images(Random& random);

  std::vector<std::uint16_t> narrow;
  std::vector<std::uint32_t> wide;
  std::vector<std::uint32_t> solid;
  std::vector<std::uint8_t> indices;
  std::vector<PaletteEntry> palette;
  std::vector<PaletteEntry> solid_palette;
  std::vector<Image> all;
};

/// Any shape, in a view of about 100 x 80.
struct Figure {
  explicit Figure(Random& random);
  void draw(Canvas& canvas, const Images& images) const;
  /// The same kind of shape, with one edge in the view and the others far beyond it.
  void draw_far(Canvas& canvas, const Image& image, ImageStyle style) const;

  int kind;
  std::uint32_t key;
  int layer;
  Vec2 place;
  Vec2 size;
  Angle angle;
  Color color;
  std::uint32_t options;
};

}  // namespace kohaku::test
