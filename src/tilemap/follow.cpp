#include <algorithm>
#include <kohaku/app/rules.hpp>
#include <kohaku/base/detail/old_rules.hpp>
#include <kohaku/scene/parent.hpp>
#include <kohaku/tilemap/follow.hpp>
#include <kohaku/tilemap/level.hpp>

#include "ground.hpp"
#include "systems.hpp"

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

/// One axis of a box.
struct Range {
  Fixed low;
  Fixed high;
};

/// The centre nearest to `center` that shows nothing beyond the limits.
Fixed limited(Fixed center, Fixed shown, Range limits) {
  const std::int64_t lowest = std::int64_t{limits.low.raw()} + shown.raw() / 2;
  const std::int64_t highest = std::int64_t{limits.high.raw()} - shown.raw() / 2;
  const std::int64_t held = lowest > highest
                                ? (lowest + highest) / 2
                                : std::clamp<std::int64_t>(center.raw(), lowest, highest);
  return Fixed::from_raw(static_cast<std::int32_t>(held));
}

/// The middle of the room that holds `place`, or of the nearest room within the limits.
Fixed middle_of_room(Fixed place, Fixed room, const std::optional<Range>& limits) {
  const std::int64_t first = limits ? limits->low.raw() : 0;
  if (limits) place = max(min(place, limits->high - Fixed::from_raw(1)), limits->low);
  const std::int64_t size = std::max<std::int64_t>(room.raw(), 1);
  const std::int64_t into_room = ((place.raw() - first) % size + size) % size;
  return Fixed::from_raw(static_cast<std::int32_t>(
      std::clamp<std::int64_t>(place.raw() - into_room + size / 2, INT32_MIN, INT32_MAX)));
}

/// A camera that is nearly there arrives, so that the picture comes to rest.
Fixed eased_towards(Fixed from, Fixed to, Fixed share) {
  constexpr Fixed least_move = 1.0 / 16;
  return approach(from, to, max(abs(to - from) * share, least_move));
}

struct Scene {
  Entity target;
  Transform at;
  Vec2 shown;
  std::optional<Box> bounds;
};

void follow(Camera& camera, FollowCamera& rule, const Scene& scene, Duration delta) {
  const bool cuts = rule.followed != scene.target || rule.teleports_seen != scene.at.teleports;
  rule.followed = scene.target;
  rule.teleports_seen = scene.at.teleports;

  const Vec2 place = detail::held_sum(scene.at.position, rule.offset);
  Vec2 wanted = cuts ? place : Box{place - rule.slack, place + rule.slack}.nearest(camera.center);
  if (const std::optional<Box> limits = rule.limits ? rule.limits : scene.bounds) {
    wanted = {limited(wanted.x, scene.shown.x, {limits->min.x, limits->max.x}),
              limited(wanted.y, scene.shown.y, {limits->min.y, limits->max.y})};
  }
  if (cuts) return camera.teleport(wanted);
  if (delta == Duration() && !detail::old_rules::time_never_stops.applies()) return;
  const Fixed share = rule.lag > delta ? progress(delta, rule.lag) : Fixed(1);
  camera.center = {eased_towards(camera.center.x, wanted.x, share),
                   eased_towards(camera.center.y, wanted.y, share)};
}

void show_room(Camera& camera, const RoomCamera& rule, const Scene& scene) {
  const auto middle = [&](Fixed Vec2::* axis) {
    std::optional<Range> limits;
    if (scene.bounds) limits = Range{scene.bounds->min.*axis, scene.bounds->max.*axis};
    const Fixed room = rule.room.*axis > 0 ? rule.room.*axis : scene.shown.*axis;
    return middle_of_room(scene.at.position.*axis, room, limits);
  };
  const Vec2 wanted{middle(&Vec2::x), middle(&Vec2::y)};
  if (wanted != camera.center) camera.teleport(wanted);
}

}  // namespace

void detail::aim_camera(World& world, const Pack& pack, const LensSource& source) {
  auto* following = world.find_resource<FollowCamera>();
  const auto* rooms = world.find_resource<RoomCamera>();
  if (following == nullptr && rooms == nullptr) return;
  const Entity target = Query<const Transform, With<CameraTarget>>(std::as_const(world)).first();
  if (!target) return;
  const Size view = source.display->view;
  if (world.find_resource<Camera>() == nullptr) world.insert_resource(Camera{});
  auto* camera = world.find_resource<Camera>();
  if (camera == nullptr) return;

  Scene scene{target,
              *world.get<Transform>(target),
              Lens(*camera, view).to_world(Box::at({}, {view.width, view.height})).size(),
              {}};
  if (const auto* level = world.find_resource<Level>(); level != nullptr && level->map) {
    scene.bounds = pack.get(level->map).bounds();
  }
  if (rooms != nullptr) return show_room(*camera, *rooms, scene);
  follow(*camera, *following, scene, world.resource<Time>().delta);
}

void following_cameras(App& app) {
  app.add(camera_lens);
  if (auto* source = app.services().find<detail::LensSource>()) {
    source->ground = {&app.world(), detail::ground_rounding, detail::steadied};
  }
  if (detail::old_rules::cameras_have_no_offset.applies()) {
    detail::leave_out_field(app, type_of<FollowCamera>().find("offset"));
  }
  app.add(parents);
  app.on_step("aim_camera", detail::aim_camera).in_stage(Stage::late).after("follow_parents");
}

}  // namespace kohaku
