#include "bake/images.hpp"

#include <algorithm>
#include <array>
#include <kohaku/host/failure.hpp>
#include <unordered_map>

#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

using detail::Run;
using detail::RunKind;

constexpr std::size_t most_colors = 256;
constexpr std::size_t most_colors_in_4_bits = 16;
/// Runs have no random access, so they must be this many times smaller to be chosen.
constexpr std::size_t least_gain_of_runs = 2;
/// A run costs about as much to start as this many pixels cost to blend.
constexpr int shortest_run = 4;

struct Indexed {
  std::vector<Color> palette;
  std::vector<std::uint8_t> indices;
};

Color kept(Color color, Coding coding) {
  return coding == Coding::smallest && color.a == 0 ? Color::clear() : color;
}

bool all_opaque(std::span<const Color> colors) {
  return std::ranges::all_of(colors, [](Color color) { return color.a == UINT8_MAX; });
}

bool fits_rgb565(Color color) { return Color::from_rgb565(color.rgb565()) == color; }

/// The palette is in the order in which the colours first appear. None if there are too many.
std::optional<Indexed> index_colors(const host::Picture& picture, Coding coding) {
  Indexed indexed;
  std::unordered_map<std::uint32_t, std::uint8_t> known;
  for (const Color pixel : picture.pixels()) {
    const Color color = kept(pixel, coding);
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

/// The form without a palette or runs that holds the picture.
ImageFormat direct_format(std::span<const Color> pixels, Coding coding) {
  if (std::ranges::all_of(pixels, fits_rgb565)) return ImageFormat::rgb565;
  const auto fits_masked_rgb565 = [&](Color color) {
    return kept(color, coding) == Color::clear() ||
           (fits_rgb565(color) && color.rgb565() != Image::clear_rgb565);
  };
  if (std::ranges::all_of(pixels, fits_masked_rgb565)) return ImageFormat::masked_rgb565;
  const bool is_cut_out = !all_opaque(pixels) && std::ranges::all_of(pixels, [](Color color) {
    return color.a == 0 || color.a == UINT8_MAX;
  });
  return is_cut_out ? ImageFormat::masked_argb8888 : ImageFormat::argb8888;
}

std::size_t bytes_per_pixel(ImageFormat direct) {
  return direct == ImageFormat::rgb565 || direct == ImageFormat::masked_rgb565 ? 2 : 4;
}

std::string as_direct(const host::Picture& picture, ImageFormat format) {
  std::string data = header_of(picture.size(), format,
                               format == ImageFormat::rgb565 || all_opaque(picture.pixels()));
  data.reserve(data.size() + picture.pixels().size() * bytes_per_pixel(format));
  for (const Color color : picture.pixels()) {
    if (bytes_per_pixel(format) == 4) {
      append_raw(data, color.argb());
    } else {
      const bool is_hole = format == ImageFormat::masked_rgb565 && color.a == 0;
      append_raw(data, is_hole ? Image::clear_rgb565 : color.rgb565());
    }
  }
  return data;
}

std::string as_indexed8(Size size, std::span<const std::uint8_t> indices,
                        std::span<const Color> palette) {
  std::string data = header_of(size, ImageFormat::indexed8, all_opaque(palette), palette);
  append_raw(data, indices);
  return data;
}

std::string as_indexed4(Size size, const Indexed& image) {
  std::string data =
      header_of(size, ImageFormat::indexed4, all_opaque(image.palette), image.palette);
  for (std::size_t at = 0; at < image.indices.size(); at += 2) {
    const int second = at + 1 < image.indices.size() ? image.indices[at + 1] : 0;
    data += static_cast<char>(image.indices[at] | second << 4);
  }
  return data;
}

RunKind run_kind_of(Color color) {
  if (color.a == 0) return RunKind::clear;
  return color.a == UINT8_MAX ? RunKind::opaque : RunKind::blended;
}

/// A blended run can hold any pixel, so it takes in its short neighbours.
std::vector<Run> runs_of(std::span<const Color> row) {
  std::vector<Run> runs;
  for (auto start = row.begin(); start != row.end();) {
    const RunKind kind = run_kind_of(*start);
    const auto end =
        std::find_if(start, row.end(), [&](Color color) { return run_kind_of(color) != kind; });
    const auto length = static_cast<int>(end - start);
    const bool may_blend = kind == RunKind::blended || length < shortest_run;
    if (may_blend && !runs.empty() &&
        (runs.back().kind() == RunKind::blended || runs.back().length() < shortest_run)) {
      runs.back() = Run::of(RunKind::blended, runs.back().length() + length);
    } else {
      runs.push_back(Run::of(kind, length));
    }
    start = end;
  }
  return runs;
}

std::string as_runs(const host::Picture& picture, const std::optional<Indexed>& indexed) {
  std::string data =
      indexed ? header_of(picture.size(), ImageFormat::runs_indexed8, false, indexed->palette)
              : header_of(picture.size(), ImageFormat::runs_argb8888, false);
  std::string runs;
  std::string stored;
  detail::RunRow totals{};
  append_raw(data, totals);
  const std::span pixels(picture.pixels());
  for (std::size_t at = 0; at < pixels.size();) {
    for (const Run run : runs_of(pixels.subspan(at, static_cast<std::size_t>(picture.width())))) {
      append_raw(runs, run);
      ++totals.first_run;
      for (const std::size_t end = at + static_cast<std::size_t>(run.length()); at < end; ++at) {
        if (run.kind() == RunKind::clear) continue;
        ++totals.first_pixel;
        indexed ? append_raw(stored, indexed->indices[at]) : append_raw(stored, pixels[at].argb());
      }
    }
    append_raw(data, totals);
  }
  pad_to(runs, sizeof(std::uint32_t));
  return data + runs + stored;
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

std::string encode_image(const host::Picture& picture, Coding coding) {
  check_picture_size(picture.width(), picture.height(), "an image");
  const Size size = picture.size();
  const std::optional<Indexed> indexed = index_colors(picture, coding);
  const ImageFormat direct = direct_format(picture.pixels(), coding);
  const std::size_t direct_size =
      sizeof(detail::ImageHeader) + picture.pixels().size() * bytes_per_pixel(direct);
  std::string data;
  if (indexed) {
    data = indexed->palette.size() <= most_colors_in_4_bits
               ? as_indexed4(size, *indexed)
               : as_indexed8(size, indexed->indices, indexed->palette);
  }
  if (!indexed || data.size() >= direct_size) data = as_direct(picture, direct);
  if (coding == Coding::plain || all_opaque(picture.pixels())) return data;
  std::string runs = as_runs(picture, indexed);
  return runs.size() * least_gain_of_runs <= data.size() ? runs : data;
}

Asset image_asset(const std::string& name, const host::Picture& picture, Coding coding) {
  check_size(name, picture.size());
  return asset_of(name, encode_image(picture, coding));
}

const char* format_name(ImageFormat format) {
  constexpr std::array names{"rgb565",        "argb8888",      "indexed8",      "indexed4",
                             "runs_argb8888", "runs_indexed8", "masked_rgb565", "masked_argb8888"};
  return names.at(static_cast<std::size_t>(format));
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
  add(image_asset(name, picture, Coding::plain));
}

void PackWriter::add_rgb565_image(const std::string& name, const host::Picture& picture) {
  check_size(name, picture.size());
  add(asset_of(name, as_direct(picture, ImageFormat::rgb565)));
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
