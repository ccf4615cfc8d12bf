#include <algorithm>
#include <cstring>
#include <kohaku/base/status.hpp>
#include <kohaku/pack/image.hpp>

#include "image_coding.hpp"

namespace kohaku {
namespace {

using detail::Run;
using detail::RunCoding;
using detail::RunKind;
using detail::RunRow;

bool is_run_coded(ImageFormat format) {
  return format == ImageFormat::runs_argb8888 || format == ImageFormat::runs_indexed8;
}

Color stored_color(const Image& image, const void* stored, int index) {
  const auto* bytes = static_cast<const std::uint8_t*>(stored);
  switch (image.format) {
    case ImageFormat::masked_rgb565:
      if (static_cast<const std::uint16_t*>(stored)[index] == Image::clear_rgb565) break;
      [[fallthrough]];
    case ImageFormat::rgb565:
      return Color::from_rgb565(static_cast<const std::uint16_t*>(stored)[index]);
    case ImageFormat::argb8888:
    case ImageFormat::masked_argb8888:
    case ImageFormat::runs_argb8888:
      return Color::from_argb(static_cast<const std::uint32_t*>(stored)[index]);
    case ImageFormat::indexed8:
    case ImageFormat::runs_indexed8: return image.palette[bytes[index]].color();
    case ImageFormat::indexed4: return image.palette[detail::nibble_at(bytes, index)].color();
  }
  return Color::clear();
}

bool are_indices(Bytes stored, const Image& image) {
  const unsigned bits = image.format == ImageFormat::indexed4 ? 4 : 8;
  return std::ranges::all_of(stored, [&](std::byte byte) {
    const auto value = static_cast<unsigned>(byte);
    return value % (1U << bits) < image.palette_size && value >> bits < image.palette_size;
  });
}

/// The row's entries lie within the totals.
bool check_row(const Image& image, const RunCoding& coding, RunRow row, RunRow next) {
  int x = 0;
  std::uint32_t pixel = row.first_pixel;
  for (const Run run : std::span(coding.runs + row.first_run, coding.runs + next.first_run)) {
    x += run.length();
    if (x > image.width || run.kind() > RunKind::blended) return false;
    if (run.kind() == RunKind::clear) continue;
    const std::uint32_t end = pixel + static_cast<std::uint32_t>(run.length());
    if (end > next.first_pixel) return false;
    for (; run.kind() == RunKind::opaque && pixel < end; ++pixel) {
      if (stored_color(image, coding.stored, static_cast<int>(pixel)).a != UINT8_MAX) return false;
    }
    pixel = end;
  }
  return x == image.width && pixel == next.first_pixel;
}

bool check_runs(Bytes stored, const Image& image) {
  const std::size_t table_size = (image.height + std::size_t{1}) * sizeof(RunRow);
  if (stored.size() < table_size || image.opaque) return false;
  const auto* rows = static_cast<const RunRow*>(image.pixels);
  const RunRow totals = rows[image.height];
  const auto area = static_cast<std::uint32_t>(image.bounds().area());
  if (totals.first_run > area || totals.first_pixel > area) return false;

  const bool indexed = image.format == ImageFormat::runs_indexed8;
  const std::size_t start = table_size + (totals.first_run + 1) / 2 * 2 * sizeof(Run);
  if (stored.size() != start + std::size_t{totals.first_pixel} * (indexed ? 1 : 4)) return false;
  if (indexed && !are_indices(stored.subspan(start), image)) return false;

  const RunCoding coding(image);
  for (int y = image.height; y-- > 0;) {
    if (rows[y].first_run > rows[y + 1].first_run ||
        rows[y].first_pixel > rows[y + 1].first_pixel ||
        !check_row(image, coding, rows[y], rows[y + 1])) {
      return false;
    }
  }
  return true;
}

}  // namespace

Color Image::at(Point point) const {
  if (!bounds().contains(point)) return Color::clear();
  if (!is_run_coded(format)) return stored_color(*this, pixels, point.y * width + point.x);
  const RunCoding coding(*this);
  detail::RunCursor cursor(coding, point.y);
  cursor.seek(point.x);
  if (cursor.kind() == RunKind::clear) return Color::clear();
  return stored_color(*this, coding.stored, cursor.index_of(point.x));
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
  if (format == ImageFormat::indexed8 || format == ImageFormat::indexed4) {
    recolored.opaque = std::ranges::all_of(
        recolored.colors(), [](PaletteEntry entry) { return entry.color().a == UINT8_MAX; });
  }
  return recolored;
}

Image Image::read(Bytes data) {
  return detail::image_after(*reinterpret_cast<const detail::ImageHeader*>(data.data()));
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
  const Image image = read(data);
  if (!std::ranges::all_of(image.colors(),
                           [](PaletteEntry entry) { return entry == entry.color(); })) {
    return false;
  }
  const std::size_t count = std::size_t{header.width} * header.height;
  switch (header.format) {
    case ImageFormat::rgb565: return stored.size() == count * 2;
    case ImageFormat::argb8888: return stored.size() == count * 4;
    case ImageFormat::masked_rgb565: return stored.size() == count * 2 && !image.opaque;
    case ImageFormat::masked_argb8888:
      return stored.size() == count * 4 && !image.opaque &&
             std::ranges::all_of(std::span(static_cast<const std::uint32_t*>(image.pixels), count),
                                 [](std::uint32_t argb) { return (argb >> 24U) % UINT8_MAX == 0; });
    case ImageFormat::indexed8: return stored.size() == count && are_indices(stored, image);
    case ImageFormat::indexed4:
      return stored.size() == (count + 1) / 2 && are_indices(stored, image);
    case ImageFormat::runs_argb8888:
    case ImageFormat::runs_indexed8: return check_runs(stored, image);
  }
  return false;
}

}  // namespace kohaku
