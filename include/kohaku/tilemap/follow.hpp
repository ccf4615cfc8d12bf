// Two ways to keep the `Camera` on the entity that has a `CameraTarget`. Insert one as a resource:
//
//   app.insert_resource(FollowCamera{.slack = {24, 16}, .lag = 150_ms});
//   app.insert_resource(RoomCamera{});
//
// Scrolling changes every pixel. On a slow panel use rooms, which send a whole frame only at a
// door. The system "aim_camera" runs in the `late` stage.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/scene/camera.hpp>
#include <optional>

namespace kohaku {

struct CameraTarget {};
KOHAKU_REFLECT(CameraTarget);

/// It cuts, and does not pan, to a new target and after the target's `teleport`.
struct FollowCamera {
  Vec2 slack{};    ///< How far the target may be from the centre before the camera moves.
  Duration lag{};  ///< About how long it takes to make up two thirds of the rest.
  /// It shows nothing beyond these; by default the level's bounds. What is smaller than the view is
  /// centred.
  std::optional<Box> limits{};

  Entity followed{};  ///< Kept by the engine, as is the next.
  std::uint8_t teleports_seen = 0;

  Vec2 offset{};  ///< It follows the place that lies this far from the target, to look ahead.
};
KOHAKU_REFLECT(FollowCamera, slack, lag, limits, followed, teleports_seen, offset);

/// Cuts to the middle of the room that the target is in. Rooms form a grid from the level's top
/// left corner.
struct RoomCamera {
  Vec2 room{};  ///< Its size; by default what the camera shows.
};
KOHAKU_REFLECT(RoomCamera, room);

/// The bundle. A `Camera` is inserted when one is first needed.
void following_cameras(App& app);

}  // namespace kohaku
