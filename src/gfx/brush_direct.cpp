// The brushes of the forms that hold colours, with no palette.
#include "brush.hpp"
#include "byte_order.hpp"
#include "stroke.hpp"

namespace kohaku::detail {
namespace {

template <class Order>
struct Solid {
  using Stored = Pixel16;
  [[gnu::always_inline]] void operator()(Pixel16* to, Pixel16 pixel) const {
    Order::put(to, pixel);
  }
};

template <class Order>
struct Masked {
  using Stored = Pixel16;
  [[gnu::always_inline]] void operator()(Pixel16* to, Pixel16 pixel) const {
    if (pixel != Image::clear_rgb565) Order::put(to, pixel);
  }
};

template <class Order>
struct Blended {
  using Stored = Pixel32;
  [[gnu::always_inline]] void operator()(Pixel16* to, Pixel32 argb) const {
    const std::uint32_t weight = weight16(argb >> 24U);
    if (weight == 0) return;
    const Pixel16 color = to_rgb565(argb);
    Order::put(to, weight == 32 ? color : mix16(Order::get(to), color, weight));
  }
};

template <class Ink, int Step>
void stroke(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
            int height) {
  using Stored = typename Ink::Stored;
  const Rows<Stored> rows = rows_of<Stored>(*brush.image, {x, y});
  const Transfer<Pixel16, Stored> block{to, down, rows.pixels, rows.stride, width, height};
  if constexpr (sizeof(Stored) == 2) {
    paint_strips<Step>(block, Ink());
  } else {
    paint_rows<Step>(block, Ink());
  }
}

template <class Ink, int Step>
void stroke_runs(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
                 int height) {
  each_run<Pixel32>(
      *brush.image, {x, y, width, height}, [&](const Rect& run, const Pixel32* argb, RunKind) {
        Pixel16* start = to + run.y * down + run.x * Step;
        if constexpr (has_vectors && Step == 1 && std::is_same_v<Ink, Blended<NativeOrder>>) {
          kernels().rgb565.blend({start, 0, run.width, 1}, {argb, 0});
        } else {
          paint_rows<Step>(Transfer<Pixel16, Pixel32>{start, 0, argb, 0, run.width, 1}, Ink());
        }
      });
}

/// By one of the kernels, which a desktop has in vectors.
template <class Stored, auto Kernel>
void stroke_by(const Brush& brush, Pixel16* to, std::ptrdiff_t down, int x, int y, int width,
               int height) {
  (kernels().rgb565.*Kernel)({to, down, width, height}, rows_of<Stored>(*brush.image, {x, y}));
}

template <template <class> class Ink>
void load_with(Brush& brush, PixelFormat format) {
  const bool swapped = is_swapped(format);
  brush.opaque = brush.any = swapped ? stroke<Ink<SwappedOrder>, 1> : stroke<Ink<NativeOrder>, 1>;
  brush.leftwards = swapped ? stroke<Ink<SwappedOrder>, -1> : stroke<Ink<NativeOrder>, -1>;
}

}  // namespace

void load_rgb565(Brush& brush, PixelFormat format, int /*pixels*/) {
  const bool swapped = is_swapped(format);
  brush.opaque = brush.any =
      swapped ? stroke<Solid<SwappedOrder>, 1> : stroke_by<Pixel16, &KernelsFor<Pixel16>::copy>;
  brush.leftwards = swapped ? stroke<Solid<SwappedOrder>, -1> : stroke<Solid<NativeOrder>, -1>;
}

void load_masked_rgb565(Brush& brush, PixelFormat format, int /*pixels*/) {
  load_with<Masked>(brush, format);
  if (has_vectors && !is_swapped(format)) {
    brush.opaque = brush.any = stroke_by<Pixel16, &KernelsFor<Pixel16>::copy_masked>;
  }
}

void load_argb8888(Brush& brush, PixelFormat format, int /*pixels*/) {
  load_with<Blended>(brush, format);
  if (has_vectors && !is_swapped(format)) {
    brush.opaque = brush.any = stroke_by<Pixel32, &KernelsFor<Pixel16>::blend>;
  }
}

void load_runs_argb8888(Brush& brush, PixelFormat format, int /*pixels*/) {
  const bool swapped = is_swapped(format);
  brush.opaque = brush.any =
      swapped ? stroke_runs<Blended<SwappedOrder>, 1> : stroke_runs<Blended<NativeOrder>, 1>;
  brush.leftwards =
      swapped ? stroke_runs<Blended<SwappedOrder>, -1> : stroke_runs<Blended<NativeOrder>, -1>;
}

}  // namespace kohaku::detail
