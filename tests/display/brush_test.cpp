// Images at their own size, held to `Image::at` pixel by pixel.
#include "../../src/gfx/pixel.hpp"
#include "bake/images.hpp"
#include "stage.hpp"
#include "support/property.hpp"

namespace kohaku::test {
namespace {

constexpr Color backdrop = Color::hex(0x406050);

/// Runs of colours from a few, of which some may be clear or translucent.
host::Picture any_picture(Random& random) {
  std::vector<Color> colors(random.chance(0.6) ? random.between(2, 14) : 400);
  const bool exact = random.chance(0.5);
  for (Color& color : colors)
    color = exact ? Color::from_rgb565(random.next()) : Color::hex(random.next());
  const int kind = random.between(0, 3);
  if (kind >= 1) std::fill_n(colors.begin(), colors.size() / 2, Color::clear());
  if (kind == 3) colors.back().a = 120;
  host::Picture picture({random.between(1, 50), random.between(1, 20)});
  const int longest = random.chance(0.5) ? 1 : 25;
  int left = 0;
  Color color;
  for (Color& pixel : picture.pixels()) {
    if (left-- == 0) {
      left = random.below(longest);
      color = colors[random.below(colors.size())];
    }
    pixel = color;
  }
  return picture;
}

RC_GTEST_PROP(Brush, EveryFormShowsItsPixelsMirroredAndCutInEitherByteOrder, (std::uint64_t seed)) {
  Random random = Random::seeded(seed);
  const BoardKernels kernels(random.chance(0.75));
  Stage stage(PanelProfile{.size = {64, 24}, .high_byte_first = random.chance(0.6)});
  const host::Picture picture = any_picture(random);
  for (int form = 0; form <= static_cast<int>(ImageFormat::masked_argb8888); ++form) {
    std::string data;
    const auto encode = [&] {
      data = bake::encode_image_as(picture, static_cast<ImageFormat>(form));
    };
    if (!failure_of(encode).empty()) continue;  // The form cannot hold this picture.
    const Image image = Image::read(bytes_of(data));
    const Point first{random.between(0, image.width - 1) / 2,
                      random.between(0, image.height - 1) / 2};
    const Rect source{first.x, first.y, random.between(1, image.width - first.x),
                      random.between(1, image.height - first.y)};
    const Point corner{random.between(-5, 30), random.between(-3, 8)};
    const Flips flips{random.chance(0.5), random.chance(0.5)};
    stage.renderer.invalidate();
    stage.frame([&](Canvas& canvas) {
      canvas.fill(canvas.visible(), backdrop);
      canvas.image(image, {corner.x, corner.y}, {.source = source, .flips = flips});
    });
    int wrong = 0;
    for (int y = 0; y < 24; ++y) {
      for (int x = 0; x < 64; ++x) {
        const Point in{x - corner.x, y - corner.y};
        const Point texel{flips.x ? source.right() - 1 - in.x : source.x + in.x,
                          flips.y ? source.bottom() - 1 - in.y : source.y + in.y};
        std::uint16_t expected = backdrop.rgb565();
        if (source.contains(texel)) detail::blend(expected, image.at(texel).argb());
        wrong += stage.at(x, y).rgb565() == expected ? 0 : 1;
      }
    }
    RC_ASSERT(wrong == 0);
  }
}

}  // namespace
}  // namespace kohaku::test
