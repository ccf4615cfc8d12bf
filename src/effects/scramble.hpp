#pragma once

#include <cstdint>

namespace kohaku::detail {

/// Unrelated bits for each point of a grid.
constexpr std::uint32_t scramble(int x, int y, std::uint32_t seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U +
                       static_cast<std::uint32_t>(y) * 0x85EBCA77U + seed * 0xC2B2AE3DU;
  bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13U) * 0x297A2D39U;
  return bits ^ bits >> 16U;
}

}  // namespace kohaku::detail
