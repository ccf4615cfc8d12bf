#include "round_sampler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "kernels.hpp"
#include "painters.hpp"

namespace kohaku::detail {
namespace {

constexpr int slices = 128;
constexpr int full_width_bits = 7;

/// Half the width of each slice of a circle from the top, where it is widest and rounded up. A
/// slice also counts the one below it, to which a row's rounding could belong.
constexpr auto half_widths = [] {
  constexpr int radius = 1 << full_width_bits;
  std::array<std::uint8_t, slices + 1> table{};
  for (int slice = 0; slice <= slices; ++slice) {
    const int height =
        std::clamp(0, slice - slices / 2, slice + 2 - slices / 2) * 2 * radius / slices;
    int width = 0;
    while (width * width + height * height < radius * radius) ++width;
    table[static_cast<std::size_t>(slice)] = static_cast<std::uint8_t>(width);
  }
  return table;
}();

/// The pixels of a circle in one row after another, or a few more.
class Chords {
 public:
  Chords(const Circle& circle, int left, int top)
      : middle_((circle.center.x - left * Subpixel::per_pixel + Subpixel::half - 1)
                << full_width_bits),
        radius_(circle.radius) {
    const int slices_per_subpixel = (slices << 22) / (2 * radius_);
    const int depth = top * Subpixel::per_pixel + Subpixel::half - (circle.center.y - radius_);
    slice_ = static_cast<std::uint32_t>(depth * slices_per_subpixel);
    step_ = static_cast<std::uint32_t>(slices_per_subpixel) * Subpixel::per_pixel;
  }

  [[gnu::always_inline]] Span take() {
    constexpr int shift = full_width_bits + Subpixel::bits;
    const int half = half_widths[std::exchange(slice_, slice_ + step_) >> 22U] * radius_;
    return {(middle_ - half) >> shift, (middle_ + half) >> shift};
  }

 private:
  int middle_;
  int radius_;
  std::uint32_t slice_;  ///< In 10.22.
  std::uint32_t step_;
};

/// All that depends on the image's form. Finding the strokes is done apart from it, so that each
/// has the registers to itself.
template <class Texels>
void paint_strokes(const Texture& texture, FlatPlace step, std::span<const Stroke> strokes) {
  const Texels texels(texture);
  for (const Stroke& stroke : strokes) {
    FlatPlace place = stroke.start;
    if constexpr (requires { texels.corner; }) {
      place.along += static_cast<std::uint32_t>(texels.corner) << 16U;
    }
    Pixel16* pixel = stroke.pixels;
    const int count = stroke.count;
    const Pixel16* const end = pixel + count;
    const auto paint = [&](int group) __attribute__((always_inline)) {
#pragma GCC unroll 4
      for (int i = 0; i < group; ++i, place = place.after(step, 1)) {
        paint_place(texels, *pixel++, place.index(texels.stride));
      }
    };
    if ((count & 1) != 0) paint(1);
    if ((count & 2) != 0) paint(2);
    while (pixel != end) paint(4);
  }
}

class RoundPainter {
 public:
  // NOLINTNEXTLINE(*-member-init): only the strokes that are used are set
  RoundPainter(const Surface& surface, const Texture& texture, const Mapping& mapping,
               StrokePainter painter)
      : surface_(surface),
        texture_(texture),
        mapping_(mapping),
        extent_(texture, mapping, surface.area.width),
        paint_(painter),
        step_(FlatPlace::of(static_cast<std::uint32_t>(mapping.u.per_x),
                            static_cast<std::uint32_t>(mapping.v.per_x), texture.image.width)) {}

  void paint(Parts parts, const Circle& circle) {
    Chords chords(circle, surface_.area.x, parts.first->top);
    for (const Trapezoid& whole_part : std::span(parts.first, parts.end)) {
      Trapezoid part = whole_part.moved_left(surface_.area.x);
      while (part.top != part.bottom) {
        const Span unusual = add_rows(part, chords);
        if (unusual.left < unusual.right) add_held(part.top - 1, unusual);
        if (next_ == strokes_.data() + strokes_.size()) flush();
      }
    }
    flush();
  }

 private:
  /// Takes rows off the part while there is room. It stops after one that leaves the texture, and
  /// returns that. Columns count from the surface's left side.
  [[gnu::noinline]] Span add_rows(Trapezoid& shared_part, Chords& shared_chords) {
    // Copies, which can stay in registers while strokes are written.
    Trapezoid part = shared_part;
    Chords chords = shared_chords;
    const TextureExtent extent = extent_;
    Stroke* next = next_;
    const int room = static_cast<int>(strokes_.data() + strokes_.size() - next);
    const int bottom = std::min(part.bottom, part.top + room);
    const int width = surface_.area.width;
    const int texel_stride = texture_.image.width;
    Walk row(mapping_, surface_.area.x, part.top);
    Span unusual{};
    for (auto* pixels = surface_.at<Pixel16>(surface_.area.x, part.top);;
         pixels += surface_.stride) {
      const Span chord = chords.take();
      Span span = part.take_row(chord);
      if (span.left < 0 || span.right > width) [[unlikely]] {
        span = {std::max(span.left, 0), std::min(span.right, width)};
      }
      if (const int count = span.right - span.left; count > 0) [[likely]] {
        const Walk walk = row.after(span.left);
        if (!extent.holds(walk, count)) [[unlikely]] {
          unusual = span;
          break;
        }
        *next++ = {pixels + span.left, count, FlatPlace::of(walk.u, walk.v, texel_stride)};
      }
      if (part.top == bottom) break;
      row.u += static_cast<std::uint32_t>(mapping_.u.per_y);
      row.v += static_cast<std::uint32_t>(mapping_.v.per_y);
    }
    shared_part = part;
    shared_chords = chords;
    next_ = next;
    return unusual;
  }

  /// Rounding takes the odd pixel at a row's end outside the texture. It gets the nearest texel.
  void add_held(int y, Span span) {
    for (int x = span.left, count = 0; x != span.right; x += count) {
      const Walk walk(mapping_, surface_.area.x + x, y);
      count = extent_.holds(walk, 1) ? span.right - x : 1;
      while (count > 1 && !extent_.holds(walk, count)) --count;
      const auto nearest = [](int texel, std::uint32_t place) {
        return static_cast<std::uint32_t>(texel) << 16U | (place & 0xFFFFU);
      };
      if (next_ == strokes_.data() + strokes_.size()) flush();
      *next_++ = {surface_.at<Pixel16>(surface_.area.x + x, y), count,
                  FlatPlace::of(nearest(extent_.column(whole(walk.u)), walk.u),
                                nearest(extent_.row(whole(walk.v)), walk.v), texture_.image.width)};
    }
  }

  void flush() {
    paint_(texture_, step_, {strokes_.data(), std::exchange(next_, strokes_.data())});
  }

  const Surface& surface_;
  const Texture& texture_;
  const Mapping& mapping_;
  TextureExtent extent_;
  StrokePainter paint_;
  FlatPlace step_;
  std::array<Stroke, 36> strokes_;
  Stroke* next_ = strokes_.data();
};

}  // namespace

void paint_indexed8_strokes(const Texture& texture, FlatPlace step,
                            std::span<const Stroke> strokes) {
  paint_strokes<Indexed8Texels>(texture, step, strokes);
}

void paint_indexed4_strokes(const Texture& texture, FlatPlace step,
                            std::span<const Stroke> strokes) {
  paint_strokes<Indexed4Texels>(texture, step, strokes);
}

void paint_masked_rgb565_strokes(const Texture& texture, FlatPlace step,
                                 std::span<const Stroke> strokes) {
  paint_strokes<MaskedRgb565Texels>(texture, step, strokes);
}

bool paint_round(const Surface& surface, const Texture& texture, const Mapping& mapping,
                 Parts parts, const Circle& circle) {
  if (surface.format != PixelFormat::rgb565 || texture.smooth || texture.tint != Color::white() ||
      !FlatPlace::suits(texture)) {
    return false;
  }
  const Painters* painters = painters_for(texture.image.format);
  const StrokePainter paint = painters == nullptr ? nullptr : painters->paint_strokes;
  const bool has_vector_sampler =
      texture_kernels() != nullptr && texture.image.format == ImageFormat::indexed8;
  if (paint == nullptr || has_vector_sampler) return false;
  RoundPainter(surface, texture, mapping, paint).paint(parts, circle);
  return true;
}

}  // namespace kohaku::detail
