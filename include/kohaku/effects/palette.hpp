// Recolours an indexed image for the price of its palette: night, a flash, a fade. On a board this
// is several times cheaper than `ImageStyle::tint`. Keep it in a service.
//
//   GradedPalette<256> dusk;
//   canvas.image(dusk.apply(pack.get(assets::town), {.tint = Color::hex(0x8090C0)}), {0, 0});
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <array>
#include <cstddef>
#include <kohaku/pack/image.hpp>
#include <span>

namespace kohaku {

/// A change of colour, made in the order of the fields. The default changes nothing.
struct Grade {
  Fixed saturation = 1;         ///< 0 is grey; above 1 is more vivid.
  Color tint = Color::white();  ///< Multiplies. Its alpha is the opacity.
  Color haze = Color::clear();  ///< Mixed in by its alpha.

  [[nodiscard]] Color operator()(Color color) const;
  friend constexpr bool operator==(const Grade&, const Grade&) = default;
};

[[nodiscard]] constexpr Grade lerp(const Grade& from, const Grade& to, Fixed share) {
  return {lerp(from.saturation, to.saturation, share), lerp(from.tint, to.tint, share),
          lerp(from.haze, to.haze, share)};
}

namespace detail {

struct Grading {
  Image original;
  Image graded;
  Grade grade;

  Image apply(const Image& image, const Grade& wanted, std::span<PaletteEntry> entries);
};

}  // namespace detail

template <std::size_t Colors>
class GradedPalette {
 public:
  /// The image in its new colours, which are worked out only when the image or the grade changes.
  /// A frame can show one grade of one image for each `GradedPalette`. Panics if the image is not
  /// indexed, or has more than `Colors`.
  [[nodiscard]] Image apply(const Image& image, const Grade& grade) {
    return grading_.apply(image, grade, entries_);
  }

 private:
  std::array<PaletteEntry, Colors> entries_{};
  detail::Grading grading_;
};

}  // namespace kohaku
