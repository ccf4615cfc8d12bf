#include <algorithm>
#include <cstring>
#include <kohaku/base/status.hpp>
#include <kohaku/pack/image.hpp>

namespace kohaku {

Color Image::at(Point point) const {
  if (!bounds().contains(point)) return Color::clear();
  const int index = point.y * width + point.x;
  switch (format) {
    case ImageFormat::rgb565:
      return Color::from_rgb565(static_cast<const std::uint16_t*>(pixels)[index]);
    case ImageFormat::argb8888:
      return Color::from_argb(static_cast<const std::uint32_t*>(pixels)[index]);
    case ImageFormat::indexed8:
      return palette[static_cast<const std::uint8_t*>(pixels)[index]].color();
  }
  return Color::clear();
}

Image Image::with_palette(std::span<const PaletteEntry> entries,
                          std::uint32_t palette_revision) const {
  if (entries.size() < palette_size) {
    panic(Status(Error::out_of_range, "the image has ", palette_size,
                 " colours, and its new palette only ", entries.size()));
  }
  Image recolored = *this;
  recolored.palette = entries.data();
  recolored.revision += palette_revision * 0x9E3779B1U;
  if (palette_size != 0) {
    recolored.opaque = std::ranges::all_of(
        recolored.colors(), [](PaletteEntry entry) { return entry.color().a == UINT8_MAX; });
  }
  return recolored;
}

Image Image::read(Bytes data) {
  detail::ImageHeader header{};
  std::memcpy(&header, data.data(), sizeof header);
  const auto* colors = reinterpret_cast<const PaletteEntry*>(data.data() + sizeof header);
  return {.pixels = colors + header.palette_size,
          .palette = colors,
          .width = header.width,
          .height = header.height,
          .palette_size = header.palette_size,
          .format = header.format,
          .opaque = header.opaque != 0};
}

bool Image::check(Bytes data) {
  detail::ImageHeader header{};
  if (data.size() < sizeof header) return false;
  std::memcpy(&header, data.data(), sizeof header);
  const std::size_t start = sizeof header + header.palette_size * sizeof(PaletteEntry);
  if (data.size() < start || header.width > largest_side || header.height > largest_side) {
    return false;
  }
  const Bytes stored = data.subspan(start);
  const std::size_t count = std::size_t{header.width} * header.height;
  switch (header.format) {
    case ImageFormat::rgb565: return stored.size() == count * 2;
    case ImageFormat::argb8888: return stored.size() == count * 4;
    case ImageFormat::indexed8:
      return stored.size() == count &&
             std::ranges::all_of(read(data).colors(),
                                 [](PaletteEntry entry) { return entry == entry.color(); }) &&
             std::ranges::all_of(stored, [&](std::byte index) {
               return static_cast<unsigned>(index) < header.palette_size;
             });
  }
  return false;
}

}  // namespace kohaku
