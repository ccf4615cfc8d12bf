#include <algorithm>
#include <kohaku/base/status.hpp>
#include <kohaku/effects/palette.hpp>

namespace kohaku {

Color Grade::operator()(Color color) const {
  const int gray = (color.r * 77 + color.g * 150 + color.b * 29 + 128) >> 8;
  const auto saturated = [&](int channel) {
    return static_cast<std::uint8_t>(
        std::clamp(gray + (clamp(saturation, 0, 100) * (channel - gray)).round(), 0, 255));
  };
  color = Color{saturated(color.r), saturated(color.g), saturated(color.b), color.a} * tint;
  return lerp(color, haze.with_alpha(color.a), Fixed(haze.a) / UINT8_MAX);
}

Image detail::Grading::apply(const Image& image, const Grade& wanted,
                             std::span<PaletteEntry> entries) {
  const bool is_indexed = image.format == ImageFormat::indexed8 ||
                          image.format == ImageFormat::indexed4 ||
                          image.format == ImageFormat::runs_indexed8;
  if (!is_indexed || image.palette_size > entries.size()) {
    panic(Status(Error::out_of_range, "a GradedPalette<", entries.size(),
                 "> takes an indexed image of at most that many colours; the option "
                 "'format: Rgb565' leaves none"));
  }
  if (wanted == Grade()) return image;
  if (image != original || wanted != grade) {
    original = image;
    grade = wanted;
    for (std::size_t i = 0; i < image.palette_size; ++i)
      entries[i] = grade(image.palette[i].color());
    graded = image.with_palette(entries.first(image.palette_size), graded.revision + 1);
  }
  return graded;
}

}  // namespace kohaku
