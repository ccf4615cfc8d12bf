#include "sampler.hpp"

#include <algorithm>
#include <array>

#include "blocks.hpp"
#include "texels.hpp"

namespace kohaku::detail {
namespace {

constexpr int run_length = 64;

/// Steps through the texture along a run of pixels.
struct Walk {
  std::int32_t u;
  std::int32_t v;
  std::int32_t du;
  std::int32_t dv;

  /// Wraps, since a run that starts outside the texture may start anywhere.
  void advance(int pixels = 1) {
    u = static_cast<std::int32_t>(static_cast<std::uint32_t>(u) +
                                  static_cast<std::uint32_t>(du * pixels));
    v = static_cast<std::int32_t>(static_cast<std::uint32_t>(v) +
                                  static_cast<std::uint32_t>(dv * pixels));
  }
};

template <class Texels>
class Sampler {
 public:
  Sampler(const Texture& texture, Texels texels)
      : texture_(texture),
        texels_(texels),
        stride_(texture.image.width),
        last_{texture.source.width - 1, texture.source.height - 1} {}

  void paint(const Surface& surface, const Mapping& mapping, Spans spans) const {
    // One pass straight into the pixels is what a board needs; elsewhere a vector blend follows.
    const bool direct = surface.format == PixelFormat::rgb565 && !texture_.smooth &&
                        texture_.tint == Color::white();
    int y = spans.top;
    for (const Span& span : spans.rows) {
      for (int x = span.left; x < span.right; x += run_length) {
        const int count = std::min(run_length, span.right - x);
        const Walk walk{mapping.u.at(x, y), mapping.v.at(x, y), mapping.u.per_x, mapping.v.per_x};
        if (direct) {
          paint_directly(surface.at<Pixel16>(x, y), walk, count);
        } else {
          gather_and_blend(surface, {x, y, count, 1}, walk);
        }
      }
      ++y;
    }
  }

 private:
  [[nodiscard]] bool inside(const Walk& walk) const {
    return static_cast<unsigned>(walk.u >> 16) <= static_cast<unsigned>(last_.x) &&
           static_cast<unsigned>(walk.v >> 16) <= static_cast<unsigned>(last_.y);
  }
  [[nodiscard]] int column(int u) const { return std::clamp(u, 0, last_.x); }
  [[nodiscard]] int row(int v) const { return std::clamp(v, 0, last_.y) * stride_; }

  /// Calls `take(pixel, index)` for the nearest texel of each pixel.
  template <class Pixel, class Take>
  [[gnu::always_inline]] void each_nearest(Pixel* pixel, Walk walk, int count, Take take) const {
    const Pixel* end = pixel + count;
    const int stride = stride_;
    Walk last = walk;
    last.advance(count - 1);
    if (!inside(walk) || !inside(last)) {
      for (; pixel != end; walk.advance()) take(*pixel++, row(walk.v >> 16) + column(walk.u >> 16));
    } else if (walk.dv == 0) {
      const int start = (walk.v >> 16) * stride;
      for (; pixel != end; walk.u += walk.du) take(*pixel++, start + (walk.u >> 16));
    } else {
      for (; pixel != end; walk.advance()) take(*pixel++, (walk.v >> 16) * stride + (walk.u >> 16));
    }
  }

  void paint_directly(Pixel16* pixels, const Walk& walk, int count) const {
    each_nearest(pixels, walk, count,
                 [texels = texels_](Pixel16& pixel, int index) { texels.paint(pixel, index); });
  }

  [[nodiscard]] Pixel32 filtered(const Walk& walk) const {
    // In 256ths, from the centre of the texel above and to the left.
    const int u = (walk.u >> 8) - 128;
    const int v = (walk.v >> 8) - 128;
    const int left = column(u >> 8);
    const int right = column((u >> 8) + 1);
    const auto across = [&](int start) {
      return mix32(texels_.argb(start + left), texels_.argb(start + right),
                   static_cast<std::uint32_t>(u & 0xFF));
    };
    return mix32(across(row(v >> 8)), across(row((v >> 8) + 1)),
                 static_cast<std::uint32_t>(v & 0xFF));
  }

  void gather_and_blend(const Surface& surface, const Rect& run, Walk walk) const {
    std::array<Pixel32, run_length> storage;  // NOLINT(*-member-init): only what is used is set
    const auto colors = std::span(storage).first(static_cast<std::size_t>(run.width));
    if (texture_.smooth) {
      for (Pixel32& color : colors) {
        color = filtered(walk);
        walk.advance();
      }
    } else {
      each_nearest(colors.data(), walk, run.width,
                   [texels = texels_](Pixel32& color, int index) { color = texels.argb(index); });
    }
    if (const Color tint = texture_.tint; tint != Color::white()) {
      for (Pixel32& color : colors) color = (Color::from_argb(color) * tint).argb();
    }
    blend_block(surface, run, {colors.data(), 0});
  }

  const Texture& texture_;
  Texels texels_;
  int stride_;
  Point last_;
};

}  // namespace

Plane Plane::through(Subpixel place, std::int64_t value, std::int64_t per_x, std::int64_t per_y) {
  const auto x = static_cast<std::int32_t>(std::clamp<std::int64_t>(per_x, -steepest, steepest));
  const auto y = static_cast<std::int32_t>(std::clamp<std::int64_t>(per_y, -steepest, steepest));
  const std::int64_t back =
      std::int64_t{x} * (Subpixel::half - place.x) + std::int64_t{y} * (Subpixel::half - place.y);
  return {static_cast<std::uint32_t>(value + (back >> Subpixel::bits)), x, y};
}

void paint_texture(const Surface& surface, const Texture& texture, const Mapping& mapping,
                   Spans spans) {
  with_texels(texture,
              [&](auto texels) { Sampler(texture, texels).paint(surface, mapping, spans); });
}

}  // namespace kohaku::detail
