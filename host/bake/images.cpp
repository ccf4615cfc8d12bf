#include "bake/images.hpp"

#include <algorithm>
#include <array>
#include <kohaku/host/failure.hpp>
#include <unordered_map>

#include "bake/form_costs.hpp"
#include "bake/raw.hpp"

namespace kohaku::bake {
namespace {

using detail::Run;
using detail::RunKind;

constexpr std::size_t most_colors = 256;
constexpr std::size_t most_colors_in_4_bits = 16;
/// A run costs about as much to start as this many pixels cost to blend.
constexpr int shortest_run = 4;

struct Indexed {
  std::vector<Color> palette;
  std::vector<std::uint8_t> indices;
};

/// What becomes of the colours of pixels that are wholly clear.
enum class ClearColors : std::uint8_t { dropped, kept };

Color kept(Color color, ClearColors clear) {
  return clear == ClearColors::dropped && color.a == 0 ? Color::clear() : color;
}

bool all_opaque(std::span<const Color> colors) {
  return std::ranges::all_of(colors, [](Color color) { return color.a == UINT8_MAX; });
}

bool is_translucent(Color color) { return color.a != 0 && color.a != UINT8_MAX; }

bool fits_rgb565(Color color) { return Color::from_rgb565(color.rgb565()) == color; }

/// The palette is in the order in which the colours first appear. None if there are too many.
std::optional<Indexed> index_colors(const host::Picture& picture, ClearColors clear) {
  Indexed indexed;
  std::unordered_map<std::uint32_t, std::uint8_t> known;
  for (const Color pixel : picture.pixels()) {
    const Color color = kept(pixel, clear);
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
ImageFormat direct_format(std::span<const Color> pixels, ClearColors clear) {
  if (std::ranges::all_of(pixels, fits_rgb565)) return ImageFormat::rgb565;
  const auto fits_masked_rgb565 = [&](Color color) {
    return kept(color, clear) == Color::clear() ||
           (fits_rgb565(color) && color.rgb565() != Image::clear_rgb565);
  };
  if (std::ranges::all_of(pixels, fits_masked_rgb565)) return ImageFormat::masked_rgb565;
  const bool is_cut_out = !all_opaque(pixels) && std::ranges::none_of(pixels, is_translucent);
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

/// A picture, and the forms that hold it without loss.
class Forms {
 public:
  Forms(const host::Picture& picture, ClearColors clear)
      : picture_(picture),
        indexed_(index_colors(picture, clear)),
        direct_(direct_format(picture.pixels(), clear)) {}

  [[nodiscard]] std::string encode(ImageFormat format) const {
    if (!has_palette(format)) {
      return format == ImageFormat::runs_argb8888 ? as_runs(picture_, {})
                                                  : as_direct(picture_, format);
    }
    if (!indexed_) throw host::Failure("the image has too many colours for a palette");
    if (format == ImageFormat::runs_indexed8) return as_runs(picture_, indexed_);
    return format == ImageFormat::indexed4
               ? as_indexed4(picture_.size(), *indexed_)
               : as_indexed8(picture_.size(), indexed_->indices, indexed_->palette);
  }

  [[nodiscard]] std::string encode_best(const ImageOptions& options) const {
    const std::span pixels(picture_.pixels());
    const auto shown = std::ranges::count_if(pixels, [](Color color) { return color.a != 0; });
    const Cover cover{all_opaque(pixels), static_cast<int>(shown * 100 / std::ssize(pixels))};
    const auto cost_of = [&](ImageFormat format) { return draw_cost(format, cover).mean(); };

    std::vector<ImageFormat> forms = candidates(options, cover);
    if (options.prefer != Prefer::size) {
      const int percent = options.prefer == Prefer::speed ? 105 : 150;
      const int dearest = cost_of(std::ranges::min(forms, {}, cost_of)) * percent / 100;
      std::erase_if(forms, [&](ImageFormat format) { return cost_of(format) > dearest; });
    }
    std::string smallest;
    for (const ImageFormat format : forms) {
      std::string data = encode(format);
      if (smallest.empty() || data.size() < smallest.size()) smallest = std::move(data);
    }
    return smallest;
  }

 private:
  static bool has_palette(ImageFormat format) {
    return format == ImageFormat::indexed4 || format == ImageFormat::indexed8 ||
           format == ImageFormat::runs_indexed8;
  }

  [[nodiscard]] std::vector<ImageFormat> candidates(const ImageOptions& options,
                                                    Cover cover) const {
    const bool balanced = options.prefer == Prefer::balance;
    const std::size_t pixels = picture_.pixels().size();
    const std::size_t direct_bytes = pixels * bytes_per_pixel(direct_);
    const bool narrow = indexed_ && indexed_->palette.size() <= most_colors_in_4_bits;
    const std::size_t indexed_bytes = indexed_ ? indexed_->palette.size() * sizeof(PaletteEntry) +
                                                     (narrow ? (pixels + 1) / 2 : pixels)
                                               : SIZE_MAX;

    // The earlier one wins a tie in size.
    std::vector<ImageFormat> forms;
    if (!balanced || direct_bytes <= indexed_bytes) forms.push_back(direct_);
    if (narrow) forms.push_back(ImageFormat::indexed4);
    if (indexed_ && !(narrow && balanced)) forms.push_back(ImageFormat::indexed8);
    if (cover.opaque || options.runs == Runs::never) return forms;

    const ImageFormat runs = indexed_ ? ImageFormat::runs_indexed8 : ImageFormat::runs_argb8888;
    if (options.runs == Runs::allowed || options.prefer == Prefer::size ||
        (!(narrow && balanced) &&
         2 * encode(runs).size() <= std::min(direct_bytes, indexed_bytes))) {
      forms.push_back(runs);
    }
    return forms;
  }

  const host::Picture& picture_;
  std::optional<Indexed> indexed_;
  ImageFormat direct_;
};

/// For a picture in RGB565's colours, with no translucent pixel.
std::string as_rgb565(host::Picture picture) {
  if (all_opaque(picture.pixels())) return as_direct(picture, ImageFormat::rgb565);
  // One colour stands for a hole, so a pixel of that colour takes the least bit of green.
  constexpr std::uint16_t least_green = 1U << 5U;
  std::ranges::replace(picture.pixels(), Color::from_rgb565(Image::clear_rgb565),
                       Color::from_rgb565(Image::clear_rgb565 | least_green));
  return as_direct(picture, ImageFormat::masked_rgb565);
}

}  // namespace

std::string encode_image(const host::Picture& picture, const ImageOptions& options) {
  check_picture_size(picture.width(), picture.height(), "an image");
  const ClearColors clear = options.runs == Runs::never ? ClearColors::kept : ClearColors::dropped;
  if (!options.rgb565) return Forms(picture, clear).encode_best(options);
  host::Picture rounded = reduced_to_rgb565(picture, options.dither);
  if (std::ranges::none_of(rounded.pixels(), is_translucent)) return as_rgb565(std::move(rounded));
  return Forms(rounded, clear).encode_best(options);
}

std::string encode_image_as(const host::Picture& picture, ImageFormat format) {
  check_picture_size(picture.width(), picture.height(), "an image");
  return Forms(picture, ClearColors::dropped).encode(format);
}

Asset image_asset(const std::string& name, const host::Picture& picture,
                  const ImageOptions& options) {
  check_size(name, picture.size());
  return asset_of(name, encode_image(picture, options));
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
  add(image_asset(name, picture, {.runs = Runs::never}));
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
