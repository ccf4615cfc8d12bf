#include <kohaku/app/detail/clocks.hpp>
#include <kohaku/feel/shake.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku {
namespace {

void steady_camera(CameraShake& shake, Camera* camera) {
  const Vec2 applied = std::exchange(shake.applied, {});
  // A camera that has cut since, as to a new level, is no longer shaken.
  if (camera != nullptr && camera->teleports == shake.teleports_seen) {
    camera->center = detail::held_difference(camera->center, applied);
  }
}

/// It swings from side to side, and by chance up or down. The step's number stands in for `Random`,
/// so that a shake changes nothing else in the game.
Vec2 swing(Fixed strength, std::uint64_t step) {
  const std::uint64_t chance = scramble(step);
  const auto part = [&](unsigned shift, bool is_negative) {
    const Fixed share =
        Fixed::from_raw(static_cast<std::int32_t>(chance >> shift & 0x7FFFU) + Fixed::raw_one / 2);
    const int whole = (strength * share).round();
    return Fixed(is_negative ? -whole : whole);
  };
  return {part(0, step % 2 == 0), part(16, chance >> 63U != 0)};
}

void shake_camera(World& world, CameraShake& shake, const Time& time, const detail::Clocks& clocks,
                  const detail::LensSource& source) {
  if (shake.left <= Duration()) return;
  const Size view = source.display->view;
  if (world.find_resource<Camera>() == nullptr)
    world.insert_resource(Camera{.center = Lens(view).center()});
  auto* camera = world.find_resource<Camera>();
  if (camera == nullptr) return;
  const Lens lens(*camera, view);
  const Vec2 shaken = lens.to_world(lens.to_view(camera->center) +
                                    swing(clamp(shake.present_strength(), 0, 1000), time.step));
  shake.applied = detail::held_difference(shaken, camera->center);
  shake.teleports_seen = camera->teleports;
  camera->center = shaken;
  count_down(shake.left, clocks.step());
}

}  // namespace

void shaking_camera(App& app) {
  app.add(camera_lens);
  app.add(detail::Clocks::provide);
  app.insert_resource(CameraShake{});
  app.on_step("steady_camera", steady_camera).in_stage(Stage::input).before_all();
  app.at_step_end("shake_camera", shake_camera);
}

}  // namespace kohaku
