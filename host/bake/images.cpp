#include <algorithm>
#include <kohaku/bake/pack_writer.hpp>
#include <kohaku/host/failure.hpp>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

bool all_opaque(std::span<const Color> colors) {
  return std::ranges::all_of(colors, [](Color color) { return color.a == UINT8_MAX; });
}

Asset begin_image(const std::string& name, Size size, ImageFormat format, bool opaque,
                  std::size_t colors = 0) {
  if (size.empty() || size.width > Image::largest_side || size.height > Image::largest_side) {
    throw host::Failure("each side of the image '" + name + "' must be 1 to 16384");
  }
  Asset asset{name, {Image::tag, "kohaku::Image", "kohaku/pack/image.hpp"}, ""};
  append_raw(asset.data, detail::ImageHeader{static_cast<std::uint16_t>(size.width),
                                             static_cast<std::uint16_t>(size.height),
                                             static_cast<std::uint16_t>(colors), format, opaque});
  return asset;
}

}  // namespace

void PackWriter::add_image(const std::string& name, const host::Picture& picture) {
  Asset asset =
      begin_image(name, picture.size(), ImageFormat::argb8888, all_opaque(picture.pixels()));
  for (const Color color : picture.pixels()) append_raw(asset.data, color.argb());
  add(std::move(asset));
}

void PackWriter::add_rgb565_image(const std::string& name, const host::Picture& picture) {
  Asset asset = begin_image(name, picture.size(), ImageFormat::rgb565, true);
  for (const Color color : picture.pixels()) append_raw(asset.data, color.rgb565());
  add(std::move(asset));
}

void PackWriter::add_indexed_image(const std::string& name, Size size,
                                   std::span<const std::uint8_t> indices,
                                   std::span<const Color> palette) {
  Asset asset = begin_image(name, size, ImageFormat::indexed8, all_opaque(palette), palette.size());
  if (std::ssize(indices) != Rect::of(size).area() || palette.size() > 256 ||
      std::ranges::max(indices) >= palette.size()) {
    throw host::Failure("the image '" + name +
                        "' needs one index a pixel, into a palette of up to 256");
  }
  for (const Color color : palette) append_raw(asset.data, PaletteEntry(color));
  append_raw(asset.data, indices);
  add(std::move(asset));
}

}  // namespace kohaku::bake
