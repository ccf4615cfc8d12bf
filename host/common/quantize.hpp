#pragma once

#include <cstdint>
#include <kohaku/pack/color.hpp>
#include <span>
#include <vector>

namespace kohaku::host {

struct Quantized {
  std::vector<Color> palette;
  std::vector<std::uint8_t> indices;  ///< One for each of the colours given.
};

/// Picks at most `most` (up to 256) opaque colours. It is exact if there are no more than that.
[[nodiscard]] Quantized quantize(std::span<const Color> colors, std::size_t most);

}  // namespace kohaku::host
