// Where an entity is. Frames show it blended between the last two steps.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/math/vec2.hpp>
#include <kohaku/reflect/interpolate.hpp>

namespace kohaku {

struct Transform {
  Vec2 position{};
  Angle rotation{};  ///< From +x towards +y.
  Vec2 scale{1, 1};
  std::uint8_t teleports = 0;  ///< Changes with each jump, which is how a frame knows not to blend.

  /// Moves there without being drawn on the way.
  constexpr void teleport(Vec2 to) {
    position = to;
    ++teleports;
  }
};
KOHAKU_REFLECT(Transform, position, rotation, scale, teleports);
KOHAKU_INTERPOLATE(Transform, position, rotation, scale);

}  // namespace kohaku
