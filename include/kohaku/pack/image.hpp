// A view of pixels, in the pack or in the game's own memory. Copying it copies no pixels.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/base/bytes.hpp>
#include <kohaku/math/rect.hpp>
#include <kohaku/pack/color.hpp>
#include <kohaku/pack/handle.hpp>
#include <span>

namespace kohaku {

enum class ImageFormat : std::uint8_t {
  rgb565,    ///< Opaque, in a `uint16_t`.
  argb8888,  ///< `Color::argb()`, in a `uint32_t`.
  indexed8,  ///< A byte that picks from the palette.
  indexed4,  ///< Four bits that pick from the palette, the low ones of a byte first.
  /// Rows as runs of clear, opaque and blended pixels, of which the clear take no room. For sprites
  /// that are drawn upright: turning or bending one is slow.
  runs_argb8888,
  runs_indexed8,
  masked_rgb565,    ///< As `rgb565`, except that `Image::clear_rgb565` is `Color::clear()`.
  masked_argb8888,  ///< As `argb8888`, with every alpha 0 or 255, which is quicker to draw.
};

/// A palette's colour, ready for either kind of canvas.
class PaletteEntry {
 public:
  constexpr PaletteEntry() = default;
  constexpr PaletteEntry(Color color) : argb_(color.argb()) {
    const std::uint32_t rgb565 = color.rgb565();
    const std::uint32_t weight = (color.a + 4U) >> 3U;
    if (weight != 0) packed_ = (32 - weight) << 27U | (rgb565 & 0x07E0U) << 16U | rgb565;
  }

  [[nodiscard]] constexpr Color color() const { return Color::from_argb(argb_); }
  [[nodiscard, gnu::always_inline]] constexpr std::uint32_t argb() const { return argb_; }
  /// All that an RGB565 canvas needs, in one load. From the top: how much shows through, in 32nds
  /// (5 bits); green (6); zeros (5); the RGB565 pixel (16). All ones if it is too faint to show.
  [[nodiscard, gnu::always_inline]] constexpr std::uint32_t packed() const { return packed_; }

  friend constexpr bool operator==(PaletteEntry, PaletteEntry) = default;

 private:
  std::uint32_t argb_ = 0;
  std::uint32_t packed_ = UINT32_MAX;
};

struct Image {
  static constexpr std::uint32_t tag = asset_tag("IMAG");
  static constexpr int largest_side = 16384;
  static constexpr std::uint16_t clear_rgb565 = 0xF81F;  ///< Magenta.

  const void* pixels = nullptr;  ///< Rows from the top, with no gap between them.
  const PaletteEntry* palette = nullptr;
  /// Whoever changes the pixels or the palette in place changes this too, to have them redrawn.
  std::uint32_t revision = 0;
  std::uint16_t width = 0;
  std::uint16_t height = 0;
  std::uint16_t palette_size = 0;
  ImageFormat format = ImageFormat::argb8888;
  bool opaque = false;  ///< Lets the renderer skip what lies beneath.

  [[nodiscard]] constexpr Size size() const { return {width, height}; }
  [[nodiscard]] constexpr Rect bounds() const { return Rect::of(size()); }
  [[nodiscard]] constexpr std::span<const PaletteEntry> colors() const {
    return {palette, palette_size};
  }
  [[nodiscard]] Color at(Point point) const;

  /// The same pixels in other colours. Panics if there are fewer than the image has.
  [[nodiscard]] Image with_palette(std::span<const PaletteEntry> entries,
                                   std::uint32_t palette_revision = 0) const;

  friend constexpr bool operator==(const Image&, const Image&) = default;

  [[nodiscard]] static bool check(Bytes data);
  [[nodiscard]] static Image read(Bytes data);
};

namespace detail {

/// In a pack this is followed by the palette, then the pixels.
struct ImageHeader {
  std::uint16_t width;
  std::uint16_t height;
  std::uint16_t palette_size;
  ImageFormat format;
  std::uint8_t opaque;
};

// The pixels of a run-coded image: a `RunRow` for each row and one more, which holds the totals;
// all the runs; two zero bytes if their number is odd; then the pixels of the runs that are not
// clear.

struct RunRow {
  std::uint32_t first_run;
  std::uint32_t first_pixel;
};

enum class RunKind : std::uint8_t {
  clear,   ///< Reads as `Color::clear()`, whatever the palette.
  opaque,  ///< Every alpha is 255.
  blended,
};

/// From 1 to `Image::largest_side` pixels. A row's runs add up to its width.
struct Run {
  std::uint16_t bits;

  [[nodiscard]] static constexpr Run of(RunKind kind, int length) {
    return {static_cast<std::uint16_t>((length - 1) << 2 | static_cast<int>(kind))};
  }
  [[nodiscard]] constexpr RunKind kind() const { return static_cast<RunKind>(bits & 3); }
  [[nodiscard]] constexpr int length() const { return (bits >> 2) + 1; }
};

}  // namespace detail
}  // namespace kohaku
