// How the samplers find the texels of a row of pixels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "sampler.hpp"
#include "texels.hpp"

// For a loop that needs every register. GCC would start values early, and then have to spill them,
// or swap registers on the way into each row.
#if defined(__riscv) && !defined(__clang__)
#define KOHAKU_KEEP_ORDER [[gnu::optimize("no-schedule-insns", "ira-region=one"), gnu::flatten]]
#else
#define KOHAKU_KEEP_ORDER
#endif

namespace kohaku::detail {

/// Steps through the texture along a row of pixels, in 16.16. It wraps, since a row that starts
/// outside the texture may start anywhere.
struct Walk {
  std::uint32_t u;
  std::uint32_t v;
  std::uint32_t du;
  std::uint32_t dv;

  [[gnu::always_inline]] Walk(const Mapping& mapping, int x, int y)
      : u(static_cast<std::uint32_t>(mapping.u.at(x, y))),
        v(static_cast<std::uint32_t>(mapping.v.at(x, y))),
        du(static_cast<std::uint32_t>(mapping.u.per_x)),
        dv(static_cast<std::uint32_t>(mapping.v.per_x)) {}

  [[nodiscard, gnu::always_inline]] Walk after(int pixels) const {
    Walk later = *this;
    later.u += du * static_cast<std::uint32_t>(pixels);
    later.v += dv * static_cast<std::uint32_t>(pixels);
    return later;
  }
};

[[gnu::always_inline]] inline int whole(std::uint32_t place) {
  return static_cast<std::int32_t>(place) >> 16;
}

/// A place in a small texture whose rows are taken as one line, or a step between two such places.
/// A walk that stays inside finds each texel with less work in this form.
struct FlatPlace {
  /// Whether every index fits the 16 bits that it has.
  [[nodiscard]] static bool suits(const Texture& texture) {
    return texture.source.height * texture.image.width <= UINT16_MAX;
  }
  [[nodiscard, gnu::always_inline]] static FlatPlace of(std::uint32_t u, std::uint32_t v,
                                                        int stride) {
    return {v * static_cast<std::uint32_t>(stride) + u, v << 16U};
  }

  [[nodiscard, gnu::always_inline]] FlatPlace after(FlatPlace step, int count) const {
    const auto times = static_cast<std::uint32_t>(count);
    return {along + step.along * times, depth + step.depth * times};
  }

  /// Of the texel, in 16.16.
  [[nodiscard, gnu::always_inline]] std::uint32_t index(int stride) const {
    const auto row = static_cast<std::uint32_t>(stride);
#if defined(__riscv)  // There the upper half of a product is one instruction.
    return along - static_cast<std::uint32_t>(std::uint64_t{depth} * (row << 16U) >> 32U);
#else
    return along - (depth >> 16U) * row;
#endif
  }

  std::uint32_t along;  ///< `v * stride + u`, which is too far on by the fraction of `v`.
  std::uint32_t depth;  ///< That fraction, in the upper half, where the rest of `v` falls away.
};

/// The texture's size, to which every walk is held.
class TextureExtent {
 public:
  TextureExtent(const Texture& texture, const Mapping& mapping, int longest_walk)
      : last_{texture.source.width - 1, texture.source.height - 1},
        width_(static_cast<std::uint32_t>(texture.source.width) << 16U),
        height_(static_cast<std::uint32_t>(texture.source.height) << 16U) {
    // A walk that can wrap may leave the texture although both its ends are inside.
    const auto steepness = (std::abs(mapping.u.per_x) | std::abs(mapping.v.per_x)) >> 16;
    if ((steepness + 1) * longest_walk > INT16_MAX) width_ = 0;
  }

  [[nodiscard, gnu::always_inline]] bool holds(const Walk& walk, int count) const {
    const Walk last = walk.after(count - 1);
    return walk.u < width_ && walk.v < height_ && last.u < width_ && last.v < height_;
  }
  [[nodiscard]] int column(int x) const { return std::clamp(x, 0, last_.x); }
  [[nodiscard]] int row(int y) const { return std::clamp(y, 0, last_.y); }

 private:
  Point last_;
  std::uint32_t width_;
  std::uint32_t height_;
};

}  // namespace kohaku::detail
