#include "bake/images.hpp"

#include <algorithm>
#include <array>
#include <kohaku/host/failure.hpp>
#include <unordered_map>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

constexpr std::size_t most_colors = 256;

struct Indexed {
  std::vector<Color> palette;
  std::vector<std::uint8_t> indices;
};

/// The colour under a clear pixel never shows, so all such pixels count as one colour.
Color visible(Color color) { return color.a == 0 ? Color::clear() : color; }

bool all_opaque(std::span<const Color> colors) {
  return std::ranges::all_of(colors, [](Color color) { return color.a == UINT8_MAX; });
}

bool fits_rgb565(Color color) { return Color::from_rgb565(color.rgb565()) == color; }

/// The palette is in the order in which the colours first appear. None if there are too many.
std::optional<Indexed> index_colors(const host::Picture& picture) {
  Indexed indexed;
  std::unordered_map<std::uint32_t, std::uint8_t> known;
  for (const Color pixel : picture.pixels()) {
    const Color color = visible(pixel);
    if (!indexed.indices.empty() && indexed.palette[indexed.indices.back()] == color) {
      indexed.indices.push_back(indexed.indices.back());
      continue;
    }
    const auto [entry, is_new] =
        known.try_emplace(color.argb(), static_cast<std::uint8_t>(known.size()));
    if (known.size() > most_colors) return std::nullopt;
    if (is_new) indexed.palette.push_back(color);
    indexed.indices.push_back(entry->second);
  }
  return indexed;
}

std::string header_of(Size size, ImageFormat format, bool opaque,
                      std::span<const Color> palette = {}) {
  std::string data;
  append_raw(data, detail::ImageHeader{static_cast<std::uint16_t>(size.width),
                                       static_cast<std::uint16_t>(size.height),
                                       static_cast<std::uint16_t>(palette.size()), format, opaque});
  for (const Color color : palette) append_raw(data, PaletteEntry(color));
  return data;
}

std::string as_argb8888(const host::Picture& picture) {
  std::string data = header_of(picture.size(), ImageFormat::argb8888, all_opaque(picture.pixels()));
  data.reserve(data.size() + picture.pixels().size() * sizeof(std::uint32_t));
  for (const Color color : picture.pixels()) append_raw(data, visible(color).argb());
  return data;
}

std::string as_rgb565(const host::Picture& picture) {
  std::string data = header_of(picture.size(), ImageFormat::rgb565, true);
  for (const Color color : picture.pixels()) append_raw(data, color.rgb565());
  return data;
}

std::string as_indexed8(Size size, std::span<const std::uint8_t> indices,
                        std::span<const Color> palette) {
  std::string data = header_of(size, ImageFormat::indexed8, all_opaque(palette), palette);
  append_raw(data, indices);
  return data;
}

Asset asset_of(const std::string& name, std::string data) {
  return {name, {Image::tag, "kohaku::Image", "kohaku/pack/image.hpp"}, std::move(data)};
}

void check_size(const std::string& name, Size size) {
  check_picture_size(size.width, size.height, "the image '" + name + "'");
}

/// One of the two nearest levels of a channel with so many bits: the upper one if the value is more
/// than `threshold` 32nds of the way there.
std::uint8_t quantized(int value, int bits, int threshold) {
  const auto level = [&](int step) { return step << (8 - bits) | step >> (2 * bits - 8); };
  int below = value >> (8 - bits);
  if (level(below) > value) --below;
  if (level(below) == value) return static_cast<std::uint8_t>(value);
  const bool up = (value - level(below)) * 32 > (level(below + 1) - level(below)) * threshold;
  return static_cast<std::uint8_t>(level(up ? below + 1 : below));
}

}  // namespace

void check_picture_size(std::int64_t width, std::int64_t height, const std::string& what) {
  if (width < 1 || height < 1 || width > Image::largest_side || height > Image::largest_side ||
      width * height > most_pixels) {
    throw host::Failure(what + " is " + std::to_string(width) + " x " + std::to_string(height) +
                        "; the limit is 1 to 16384 a side and 64 Mi pixels");
  }
}

std::string encode_image(const host::Picture& picture) {
  check_picture_size(picture.width(), picture.height(), "an image");
  const bool is_rgb565 = std::ranges::all_of(picture.pixels(), fits_rgb565);
  const std::size_t direct_size =
      sizeof(detail::ImageHeader) + picture.pixels().size() * (is_rgb565 ? 2 : 4);
  if (const std::optional<Indexed> indexed = index_colors(picture)) {
    std::string data = as_indexed8(picture.size(), indexed->indices, indexed->palette);
    if (data.size() < direct_size) return data;
  }
  return is_rgb565 ? as_rgb565(picture) : as_argb8888(picture);
}

Asset image_asset(const std::string& name, const host::Picture& picture) {
  check_size(name, picture.size());
  return asset_of(name, encode_image(picture));
}

const char* format_name(ImageFormat format) {
  constexpr std::array names{"rgb565", "argb8888", "indexed8"};
  const auto index = static_cast<std::size_t>(format);
  return index < names.size() ? names[index] : "unknown";
}

host::Picture reduced_to_rgb565(host::Picture picture, Dither dither) {
  // Ordered dithering keeps a change to one pixel from spreading, and tiles without a seam.
  constexpr std::array bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  constexpr int half_way = 16;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const auto cell = static_cast<std::size_t>(y % 4 * 4 + x % 4);
      const int threshold = dither == Dither::ordered ? bayer[cell] * 2 + 1 : half_way;
      Color& color = picture.at(x, y);
      color = {quantized(color.r, 5, threshold), quantized(color.g, 6, threshold),
               quantized(color.b, 5, threshold), color.a};
    }
  }
  return picture;
}

void PackWriter::add_image(const std::string& name, const host::Picture& picture) {
  add(image_asset(name, picture));
}

void PackWriter::add_rgb565_image(const std::string& name, const host::Picture& picture) {
  check_size(name, picture.size());
  add(asset_of(name, as_rgb565(picture)));
}

void PackWriter::add_indexed_image(const std::string& name, Size size,
                                   std::span<const std::uint8_t> indices,
                                   std::span<const Color> palette) {
  check_size(name, size);
  if (std::ssize(indices) != Rect::of(size).area() || palette.size() > most_colors ||
      std::ranges::max(indices) >= palette.size()) {
    throw host::Failure("the image '" + name +
                        "' needs one index a pixel, into a palette of up to 256");
  }
  add(asset_of(name, as_indexed8(size, indices, palette)));
}

}  // namespace kohaku::bake
