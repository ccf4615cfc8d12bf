// Blending with the roundings that Aseprite has, so that a frame equals its export.
#pragma once

#include <kohaku/pack/color.hpp>

namespace kohaku::bake::aseprite {

/// `opacity` is from 0 to 255.
using Blend = Color (*)(Color below, Color above, int opacity);

/// By the number that the file has for the mode. Null if Aseprite has no such mode.
[[nodiscard]] Blend blend_of(int mode);

/// The product of two numbers in which 255 stands for 1.
[[nodiscard]] constexpr int times(int a, int b) {
  const int product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

}  // namespace kohaku::bake::aseprite
