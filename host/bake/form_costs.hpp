// What an image costs to draw in each form, from measurements on RV32.
#pragma once

#include <cstdint>
#include <kohaku/pack/image.hpp>

namespace kohaku::bake {

/// Tenths of an instruction for each pixel of a frame that is covered with the image. That includes
/// the background and the sending, so a ratio of two costs is one of frame times.
struct DrawCost {
  int sprite = 0;
  int mirrored = 0;
  int tile = 0;

  [[nodiscard]] int mean() const { return (sprite + mirrored + tile) / 3; }
};

/// How much of a picture shows.
struct Cover {
  bool opaque = false;
  int percent = 0;  ///< Of its pixels, those that are not clear.
};

/// The discs that stand for pictures with clear pixels cover this much of their squares.
inline constexpr int dense_percent = 79;
inline constexpr int sparse_percent = 20;

[[nodiscard]] DrawCost draw_cost(ImageFormat format, Cover cover);
[[nodiscard]] DrawCost draw_cost(const Image& image);

}  // namespace kohaku::bake
