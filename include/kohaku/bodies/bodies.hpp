// Boxes that move through a level, seen from the side or from above.
//
//   app.add(bodies);
//   commands.spawn(Transform{{40, 24}}, Body{.size = {10, 14}, .gravity = 900});
//
//   void run_and_jump(Query<Body, With<Hero>> heroes, Controls controls) {
//     heroes.each([&](Body& body) {
//       body.velocity.x = 90 * controls.axis("run");
//       if (body.floor && controls.pressed("jump")) body.velocity.y = -300;
//     });
//   }
//
// The system "move_bodies" runs in the `late` stage. Boxes are upright, and take no notice of a
// transform's rotation and scale; y points down. A size of (0, 0) is that of the entity's
// `MapObject`.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <kohaku/scene/transform.hpp>
#include <optional>

namespace kohaku {

/// Layers are bits, which say what a thing is. A mask holds the layers that something meets.
using BodyLayers = std::uint16_t;
inline constexpr BodyLayers wall_layer = 1;  ///< The map, ladders, and by default a `Solid`.
inline constexpr BodyLayers body_layer = 2;  ///< By default a `Body`.
inline constexpr BodyLayers all_layers = UINT16_MAX;

/// What stopped a body on one side in the last step.
struct BodySide {
  bool met = false;
  Entity entity{};  ///< None for the map.

  constexpr explicit operator bool() const { return met; }
};
KOHAKU_REFLECT(BodySide, met, entity);

/// A component. The entity moves by its velocity, and never ends inside what can stop it.
struct Body {
  Vec2 size{};
  Vec2 offset{};    ///< Of the box's centre from the position.
  Vec2 velocity{};  ///< A part that is stopped becomes 0.
  /// Above 0, the body is seen from the side: it keeps to slopes, and rides on what it stands on.
  Fixed gravity = 0;
  Fixed fastest_fall = 1000;  ///< Gravity speeds it up no further.
  /// It goes round a corner that it misses by up to this much. From the side, those are a ceiling's
  /// corner and a step.
  Fixed corner_slip = 0;
  BodyLayers layers = body_layer;  ///< For triggers and rays.
  BodyLayers mask = all_layers;    ///< The solids that stop it.
  bool dropping = false;           ///< It falls through one-way platforms.
  /// It has no gravity, and passes the one-way platforms that its ladder crosses. This ends when it
  /// leaves the ladder, or comes down on a floor.
  bool climbing = false;

  // The engine sets the rest in each step.

  BodySide floor{};
  BodySide ceiling{};
  BodySide left{};
  BodySide right{};
  std::optional<Fixed>
      ladder{};          ///< The x of the middle of the ladder that it is at, or stands on.
  bool crushed = false;  ///< A solid pushed it against something, and was held up.
  Vec2 moved{};          ///< Also by being pushed or carried.
  std::uint8_t teleports_seen = 0;
};
KOHAKU_REFLECT(Body, size, offset, velocity, gravity, fastest_fall, corner_slip, layers, mask,
               dropping, climbing, floor, ceiling, left, right, ladder, crushed, moved,
               teleports_seen);

/// A component. The entity stops bodies. Move its `Transform` in any way, and it pushes and carries
/// them, except in a `teleport`. If the entity has a `Body`, that gives the box and the motion.
struct Solid {
  Vec2 size{};
  Vec2 offset{};
  bool one_way = false;  ///< It stops only what comes down on it.
  BodyLayers layers = wall_layer;

  std::optional<Vec2> placed{};  ///< Kept by the engine, as is the next.
  std::uint8_t teleports_seen = 0;
};
KOHAKU_REFLECT(Solid, size, offset, one_way, layers, placed, teleports_seen);

/// A component, for a ladder that is not made of tiles. Its top is a one-way platform.
struct Ladder {
  Vec2 size{};
  Vec2 offset{};
};
KOHAKU_REFLECT(Ladder, size, offset);

/// The bundle. It adds `tweens`, so that it can run after those.
void bodies(App& app);

}  // namespace kohaku
