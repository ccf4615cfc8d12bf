// The compact image forms draw what the plain one does, and damaged ones are refused.
#include <cstring>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/math/random.hpp>

#include "support/support.hpp"

namespace kohaku {
namespace {

using detail::RunKind;

constexpr Size size{37, 11};
constexpr std::array compact_forms{ImageFormat::indexed4, ImageFormat::runs_indexed8,
                                   ImageFormat::runs_argb8888};
constexpr std::array<PaletteEntry, 5> palette{Color::clear(), Color::hex(0xD8432E),
                                              Color::hex(0x2B4C7E), Color{250, 240, 9, 100},
                                              Color{20, 200, 99, 3}};

template <class T>
void append(std::string& data, const T& value) {
  data.append(reinterpret_cast<const char*>(&value), sizeof value);
}

std::vector<std::uint8_t> random_indices(Random& random) {
  std::vector<std::uint8_t> indices;
  while (std::ssize(indices) < size.width * size.height) {
    const std::uint8_t index = random.below(palette.size());
    indices.insert(indices.end(), random.between(1, 14), index);
  }
  indices.resize(size.width * size.height);
  return indices;
}

std::string encode_runs(const std::vector<std::uint8_t>& indices, bool indexed) {
  const auto kind_at = [&](int i) {
    return indices[i] == 0 ? RunKind::clear : indices[i] <= 2 ? RunKind::opaque : RunKind::blended;
  };
  std::string rows;
  std::string runs;
  std::string pixels;
  detail::RunRow totals{};
  append(rows, totals);
  for (int i = 0, start = 0; i < std::ssize(indices); ++i) {
    if (kind_at(i) != RunKind::clear) {
      indexed ? append(pixels, indices[i]) : append(pixels, palette[indices[i]].argb());
      ++totals.first_pixel;
    }
    const bool row_ends = (i + 1) % size.width == 0;
    if (!row_ends && kind_at(i + 1) == kind_at(i)) continue;
    append(runs, detail::Run::of(kind_at(i), i + 1 - std::exchange(start, i + 1)));
    ++totals.first_run;
    if (row_ends) append(rows, totals);
  }
  return rows + runs + std::string(runs.size() % 4, '\0') + pixels;
}

std::string encode(const std::vector<std::uint8_t>& indices, ImageFormat format) {
  const bool indexed = format != ImageFormat::argb8888 && format != ImageFormat::runs_argb8888;
  std::string data;
  append(data,
         detail::ImageHeader{size.width, size.height,
                             static_cast<std::uint16_t>(indexed ? palette.size() : 0), format, 0});
  if (indexed) append(data, palette);
  if (format == ImageFormat::argb8888) {
    for (const std::uint8_t index : indices) append(data, palette[index].argb());
  } else if (format == ImageFormat::indexed4) {
    for (std::size_t i = 0; i < indices.size(); i += 2) {
      data += static_cast<char>(indices[i] | (i + 1 < indices.size() ? indices[i + 1] << 4 : 0));
    }
  } else {
    data += encode_runs(indices, indexed);
  }
  return data;
}

/// The image in every pose that the seed gives, some of them partly out of sight.
std::vector<std::uint32_t> draw(const Image& image, PixelFormat format, std::uint64_t seed) {
  constexpr Size canvas_size{64, 64};
  Random random = Random::seeded(seed);
  std::vector<std::uint64_t> memory(512);
  DrawList list(std::as_writable_bytes(std::span(memory)));
  const Pack pack;
  Canvas canvas(pack);
  canvas.begin(list, {canvas_size});
  const auto place = [&] { return random.inside({{-20, -8}, {60, 60}}); };
  const Rect part{random.between(0, 9), random.between(0, 3), random.between(1, 28), 7};
  canvas.image(image, place());
  canvas.image(image, place(), {.source = part});
  canvas.image(image, place(), {.source = part, .flips = {.x = true}});
  canvas.image(image, place(), {.scale = {1.7, 2.5}, .tint = {200, 100, 255, 230}});
  canvas.image(image, place(), {.source = part, .rotation = 70_deg});
  canvas.image(image, place(), {.rotation = 200_deg, .smooth = true});
  canvas.strip(image, std::array{Rib{place(), place(), {0, 0}, {0, 11}},
                                 Rib{place(), place(), {37, 0}, {37, 11}}});
  EXPECT_TRUE(list.finish());
  std::vector<std::uint32_t> pixels(canvas_size.width * canvas_size.height);
  list.paint({pixels.data(), canvas_size.width, Rect::of(canvas_size), format},
             Color::hex(0x406050));
  return pixels;
}

TEST(ImageForms, DrawTheSamePixelsAsThePlainFormOnEveryPath) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random = Random::seeded(seed);
    const auto indices = random_indices(random);
    const std::string plain = encode(indices, ImageFormat::argb8888);
    for (const ImageFormat form : compact_forms) {
      const std::string data = encode(indices, form);
      ASSERT_TRUE(Image::check(bytes_of(data)));
      for (const auto format :
           {PixelFormat::rgb565, PixelFormat::xrgb8888, PixelFormat::argb8888}) {
        ASSERT_TRUE(draw(Image::read(bytes_of(data)), format, seed) ==
                    draw(Image::read(bytes_of(plain)), format, seed))
            << "seed " << seed << ", form " << int(form) << ", canvas " << int(format);
      }
    }
  }
}

TEST(ImageForms, MaskedOnesDrawLikeThePlainFormWithEveryKernelSet) {
  Random random = Random::seeded(4);
  std::vector<std::uint16_t> narrow;
  std::vector<std::uint32_t> wide;
  for (const std::uint8_t index : random_indices(random)) {
    narrow.push_back(index == 0 ? Image::clear_rgb565 : random.below(Image::clear_rgb565));
    wide.push_back(index == 0 ? 0 : Color::from_rgb565(narrow.back()).argb());
  }
  const auto image = [](const void* pixels, ImageFormat format) {
    return Image{.pixels = pixels, .width = size.width, .height = size.height, .format = format};
  };
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    for (const auto format : {PixelFormat::rgb565, PixelFormat::xrgb8888}) {
      use_kernels(KernelSet::scalar);
      const auto expected = draw(image(wide.data(), ImageFormat::argb8888), format, seed);
      for (const auto set : {KernelSet::scalar, KernelSet::vector128, KernelSet::vector256}) {
        if (!use_kernels(set)) continue;
        ASSERT_TRUE(draw(image(wide.data(), ImageFormat::masked_argb8888), format, seed) ==
                    expected);
        ASSERT_TRUE(draw(image(narrow.data(), ImageFormat::masked_rgb565), format, seed) ==
                    expected);
      }
    }
  }
}

/// An image at any angle and scale, alone on RGB565.
std::vector<std::uint16_t> draw_turned(const Image& image, const Rect& source, std::uint64_t seed) {
  constexpr Size canvas_size{120, 120};
  Random random = Random::seeded(seed);
  std::vector<std::uint64_t> memory(64);
  DrawList list(std::as_writable_bytes(std::span(memory)));
  const Pack pack;
  Canvas canvas(pack);
  canvas.begin(list, {canvas_size, random.chance(0.5) ? 1_fx : 1.25_fx});
  const Vec2 scale = random.chance(0.5) ? Vec2{1, 1} : random.inside({{-4, -4}, {4, 4}});
  canvas.image(image, random.inside({{0, 0}, {100, 100}}),
               {.source = source,
                .pivot = random.inside({{0, 0}, {24, 11}}),
                .scale = scale,
                .rotation = random.angle(),
                .flips = {random.chance(0.5), random.chance(0.5), random.chance(0.5)},
                .smooth = random.chance(0.25)});
  EXPECT_TRUE(list.finish());
  std::vector<std::uint16_t> pixels(canvas_size.width * canvas_size.height);
  list.paint({pixels.data(), canvas_size.width, Rect::of(canvas_size), PixelFormat::rgb565},
             Color::hex(0x406050));
  return pixels;
}

TEST(ImageForms, LoseNoPixelWhenTurnedAndCutToWhatTheyShow) {
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    Random random = Random::seeded(seed);
    const Rect source{random.between(0, 9), random.between(0, 2), random.between(5, 28), 9};
    std::vector<std::uint8_t> indices(size.width * size.height);
    for (int dots = random.between(1, 30); dots > 0; --dots) {
      const int x = source.x + random.between(2, source.width - 3);
      indices[(source.y + random.below(9)) * size.width + x] = random.between(1, 3);
    }
    // A corner that is too faint to show keeps the image from being cut.
    std::vector<std::uint8_t> cornered = indices;
    cornered[source.y * size.width + source.x] = 4;
    const std::string whole = encode(cornered, ImageFormat::argb8888);
    const auto expected = draw_turned(Image::read(bytes_of(whole)), source, seed);
    const Image bytes{indices.data(), palette.data(),       0, size.width, size.height,
                      palette.size(), ImageFormat::indexed8};
    use_kernels(KernelSet::scalar);
    ASSERT_TRUE(draw_turned(bytes, source, seed) == expected) << seed;
    use_kernels(KernelSet::vector256);
    for (const ImageFormat form : compact_forms) {
      const std::string data = encode(indices, form);
      ASSERT_TRUE(draw_turned(Image::read(bytes_of(data)), source, seed) == expected) << seed;
    }
  }
}

TEST(ImageForms, ReadBackEveryPixel) {
  Random random = Random::seeded(1);
  const auto indices = random_indices(random);
  for (const ImageFormat form : compact_forms) {
    const std::string data = encode(indices, form);
    const Image image = Image::read(bytes_of(data));
    for (int i = 0; i < std::ssize(indices); ++i) {
      ASSERT_EQ(image.at({i % size.width, i / size.width}), palette[indices[i]].color());
    }
  }
}

TEST(ImageForms, KeepClearRunsClearAndFadeOpaqueOnesUnderAnotherPalette) {
  Random random = Random::seeded(2);
  const auto indices = random_indices(random);
  const std::string runs = encode(indices, ImageFormat::runs_indexed8);
  const std::string flat = encode(indices, ImageFormat::indexed4);
  std::array<PaletteEntry, 5> shadow;
  shadow.fill(Color{0, 0, 0, 90});
  shadow[0] = Color::clear();
  EXPECT_TRUE(draw(Image::read(bytes_of(runs)).with_palette(shadow), PixelFormat::rgb565, 1) ==
              draw(Image::read(bytes_of(flat)).with_palette(shadow), PixelFormat::rgb565, 1));
  shadow.fill(Color::white());
  EXPECT_FALSE(Image::read(bytes_of(runs)).with_palette(shadow).opaque);
}

TEST(ImageForms, AreRefusedWhenCutAndRefusedOrHarmlessWhenDamaged) {
  Random random = Random::seeded(3);
  const auto indices = random_indices(random);
  for (const ImageFormat form : compact_forms) {
    const std::string data = encode(indices, form);
    int refused = 0;
    for (std::size_t at = 0; at < data.size(); ++at) {
      ASSERT_FALSE(Image::check(bytes_of(data).first(at)));
      // Exactly as long as the image, so that the sanitizers see a read past its end.
      std::vector<std::byte> damaged(bytes_of(data).begin(), bytes_of(data).end());
      damaged[at] ^= std::byte(1 << random.below(8));
      if (!Image::check(damaged)) {
        ++refused;
      } else if (at < 400) {
        draw(Image::read(damaged), PixelFormat::rgb565, at);
      }
    }
    EXPECT_GT(refused, 100);
  }
}

}  // namespace
}  // namespace kohaku
