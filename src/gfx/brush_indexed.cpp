// The brushes of the forms that have a palette.
#include <algorithm>
#include <type_traits>

#include "brush.hpp"
#include "byte_order.hpp"
#include "stroke.hpp"

namespace kohaku::detail {
namespace {

// The inks, which take an index. Two use the brush's colours, and two the palette as it is stored.

struct OpaqueColors {
  explicit OpaqueColors(const Brush& brush) : colors(brush.colors.data()) {}
  [[gnu::always_inline]] void operator()(Pixel16* to, unsigned index) const { *to = colors[index]; }

  const Pixel16* colors;
};

struct MaskedColors {
  explicit MaskedColors(const Brush& brush)
      : colors(brush.colors.data()), clear(brush.clear_index) {}
  [[gnu::always_inline]] void operator()(Pixel16* to, unsigned index) const {
    if (index != clear) *to = colors[index];
  }

  const Pixel16* colors;
  unsigned clear;
};

struct OpaqueEntries {
  explicit OpaqueEntries(const Brush& brush) : palette(brush.image->palette) {}
  [[gnu::always_inline]] void operator()(Pixel16* to, unsigned index) const {
    NativeOrder::put(to, palette[index].packed());
  }

  const PaletteEntry* palette;
};

constexpr std::uint32_t last_opaque = (1U << 27U) - 1;

template <class Order>
struct AnyEntries {
  static constexpr bool is_long = true;

  explicit AnyEntries(const Brush& brush) : palette(brush.image->palette) {}
  [[gnu::always_inline]] void operator()(Pixel16* to, unsigned index) const {
    const std::uint32_t packed = palette[index].packed();
    if (packed <= last_opaque) {
      Order::put(to, packed);
    } else if (packed != UINT32_MAX) {
      Order::put(to, mix_spread(packed & spread_channels, spread(Order::get(to)), packed >> 27U));
    }
  }

  const PaletteEntry* palette;
};

using Indices = Transfer<Pixel16, std::uint8_t>;

/// Paints with `ink`, in the loop that suits `Ink`.
template <class Ink, int Step>
[[gnu::always_inline]] inline void paint_indices(const Indices& block, auto ink) {
  if constexpr (requires { Ink::is_long; }) {
    paint_rows<Step>(block, ink);
  } else {
    paint_strips<Step>(block, ink);
  }
}

// The forms. Each has a stroke for any ink, and either way.

struct Indexed8 {
  template <class Ink, int Step>
  static void stroke(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
                     int height) {
    const Rows<std::uint8_t> rows = rows_of<std::uint8_t>(*brush.image, {x, y});
    paint_indices<Ink, Step>({to, down, rows.pixels, rows.stride, width, height}, Ink(brush));
  }
};

struct Indexed4 {
  template <class Ink, int Step>
  static void stroke(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
                     int height) {
    const int stride = brush.image->width;
    // A long ink is not worth repeating for each half of a byte and each side.
    if constexpr (is_built_for_size || requires { Ink::is_long; }) {
      const auto* pixels = static_cast<const std::uint8_t*>(brush.image->pixels);
      const Ink ink(brush);
      for (int row = 0; row < height; ++row) {
        for (int i = 0; i < width; ++i)
          ink(to + row * down + i * Step, nibble_at(pixels, (y + row) * stride + x + i));
      }
      return;
    }
    if ((stride & 1) != 0 && height > 1) [[unlikely]] {
      // Every other row starts in the middle of a byte.
      for (int row = 0; row < height; ++row)
        stroke<Ink, Step>(brush, to + row * down, 0, x, y + row, width, 1);
      return;
    }
    const int first = y * stride + x;
    const Ink ink(brush);
    Indices block{
        to,          down, static_cast<const std::uint8_t*>(brush.image->pixels) + (first >> 1),
        stride >> 1, 1,    height};
    // A column at either side may share its bytes with one that does not show.
    if ((first & 1) != 0) {
      paint_rows<1>(block, [&](Pixel16* pixel, unsigned both) { ink(pixel, both >> 4U); });
      if (--width == 0) return;
      block.to += Step;
      ++block.from;
    }
    if ((width & 1) != 0) {
      paint_rows<1>(Indices{block.to + (width - 1) * Step, down, block.from + (width >> 1),
                            block.stride, 1, height},
                    [&](Pixel16* pixel, unsigned both) { ink(pixel, both & 15U); });
    }
    block.count = width >> 1;
    if (block.count == 0) return;
    paint_indices<Ink, 2 * Step>(block,
                                 [&](Pixel16* pixel, unsigned both) __attribute__((always_inline)) {
                                   if constexpr (std::is_same_v<Ink, MaskedColors>) {
                                     if (both == ink.clear * 0x11) return;
                                   }
                                   ink(pixel, both & 15U);
                                   ink(pixel + Step, both >> 4U);
                                 });
  }
};

struct RunsIndexed8 {
  template <class Ink, int Step>
  static void stroke(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
                     int height) {
    const Image& image = *brush.image;
    // In a pack the pixels follow their own palette. Another can make an opaque run translucent.
    const bool trusts_runs =
        std::is_same_v<Ink, MaskedColors> && image.palette + image.palette_size == image.pixels;
    each_run<std::uint8_t>(image, {x, y, width, height},
                           [&](const Rect& run, const std::uint8_t* indices, RunKind kind) {
                             const Indices row{
                                 to + run.y * down + run.x * Step, 0, indices, 0, run.width, 1};
                             if (trusts_runs && kind == RunKind::opaque) {
                               paint_strips<Step>(row, OpaqueColors(brush));
                             } else {
                               paint_rows<Step>(row, Ink(brush));
                             }
                           });
  }
};

/// Which of an image's pixels the brush's colours can paint.
enum class Serves : std::uint8_t { none, opaque_parts, all };

/// They serve all if no entry is translucent, and at most one is clear.
template <class Order>
Serves make_colors(Brush& brush) {
  constexpr unsigned none = 256;
  unsigned clear = none;
  Serves serves = Serves::all;
  Pixel16* color = brush.colors.data();
  for (const PaletteEntry& entry : brush.image->colors()) {
    const std::uint32_t packed = entry.packed();
    if (packed > last_opaque) [[unlikely]] {
      if (packed != UINT32_MAX || clear != none) {
        if (!brush.has_opaque_parts) return Serves::none;
        serves = Serves::opaque_parts;
      }
      clear = static_cast<unsigned>(color - brush.colors.data());
    }
    Order::put(color++, packed);
  }
  brush.clear_index = clear;
  return serves;
}

Serves make_colors(Brush& brush, PixelFormat format, int pixels) {
  // An entry takes as long to convert as two pixels gain by it. A game's own image may have left
  // its palette's size unsaid.
  const int count = brush.image->palette_size;
  if (is_built_for_size || count == 0 || count > std::ssize(brush.colors) || pixels < 2 * count)
    return Serves::none;
  return is_swapped(format) ? make_colors<SwappedOrder>(brush) : make_colors<NativeOrder>(brush);
}

template <class Form>
void load_any(Brush& brush, PixelFormat format, Serves colors) {
  if (colors == Serves::all) {
    brush.any = Form::template stroke<MaskedColors, 1>;
    brush.leftwards = Form::template stroke<MaskedColors, -1>;
  } else if (is_swapped(format)) {
    brush.any = Form::template stroke<AnyEntries<SwappedOrder>, 1>;
    brush.leftwards = Form::template stroke<AnyEntries<SwappedOrder>, -1>;
  } else {
    brush.any = Form::template stroke<AnyEntries<NativeOrder>, 1>;
    brush.leftwards = Form::template stroke<AnyEntries<NativeOrder>, -1>;
  }
  brush.opaque = brush.any;
}

template <class Form>
void load(Brush& brush, PixelFormat format, int pixels) {
  // Opaque entries hold the machine's own pixels already.
  const Serves colors = is_swapped(format) || !brush.image->opaque
                            ? make_colors(brush, format, pixels)
                            : Serves::none;
  load_any<Form>(brush, format, colors);
  if (!is_swapped(format)) {
    brush.opaque = Form::template stroke<OpaqueEntries, 1>;
  } else if (colors != Serves::none) {
    brush.opaque = Form::template stroke<OpaqueColors, 1>;
  }
}

void stroke_by_vectors(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y,
                       int width, int height) {
  if (width < TextureKernels::narrowest)
    return Indexed8::stroke<OpaqueEntries, 1>(brush, to, down, x, y, width, height);
  texture_kernels()->copy_indexed(
      {to, down, width, height}, rows_of<std::uint8_t>(*brush.image, {x, y}), brush.image->palette);
}

}  // namespace

void load_indexed8(Brush& brush, PixelFormat format, int pixels) {
  load<Indexed8>(brush, format, pixels);
  if (texture_kernels() != nullptr && !is_swapped(format)) brush.opaque = stroke_by_vectors;
}

void load_indexed4(Brush& brush, PixelFormat format, int pixels) {
  load<Indexed4>(brush, format, pixels);
}

void load_runs_indexed8(Brush& brush, PixelFormat format, int pixels) {
  load_any<RunsIndexed8>(brush, format, make_colors(brush, format, pixels));
}

}  // namespace kohaku::detail
