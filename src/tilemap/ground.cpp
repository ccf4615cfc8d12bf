#include "ground.hpp"

#include <algorithm>
#include <kohaku/gfx/canvas.hpp>
#include <kohaku/scene/transform.hpp>

// This comes last.
#include "../base/small_code.hpp"

namespace kohaku::detail {
namespace {

/// The place `center` of the map shows at `middle` of the view.
Ruler ruler_through(Far center, Fixed middle, Fixed view_scale, int view_origin, Far scale,
                    Fixed& rounding) {
  constexpr Far farthest = Far{1} << (18 + 16);
  center = std::clamp(center, -farthest, farthest);
  const Far offset = (center >> 16) * scale + (((center & 0xFFFF) * scale) >> 16);
  const Far exact =
      Far{view_origin} * Fixed::raw_one + (product(middle, view_scale).raw() >> 16) - offset;
  const Far origin = pixel_at(exact) * Fixed::raw_one;
  if (origin != exact) {
    rounding = Fixed::from_raw(held((origin - exact) * Fixed::raw_one / scale, INT32_MAX));
  }
  return {origin, scale};
}

/// How far the last step moved it. The value of the step before lies after the present one.
template <class T>
FarPoint motion_of(const T* value, bool has_previous, Vec2 T::* place) {
  if (value == nullptr || !has_previous) return {};
  const Vec2 now = value[0].*place;
  const Vec2 before = value[1].*place;
  return {Far{now.x.raw()} - before.x.raw(), Far{now.y.raw()} - before.y.raw()};
}

}  // namespace

Footing footing_of(FarPoint center, const Lens& lens, const Projection& projection,
                   Far least_scale) {
  const Far scale = std::clamp<Far>(far_product(lens.scale().raw(), projection.scale), least_scale,
                                    Ruler::greatest_scale);
  const Vec2 middle = lens.to_view(lens.center());
  Footing footing;
  footing.across = ruler_through(center.x, middle.x, projection.scale, projection.origin.x, scale,
                                 footing.rounding.x);
  footing.down = ruler_through(center.y, middle.y, projection.scale, projection.origin.y, scale,
                               footing.rounding.y);
  return footing;
}

Vec2 ground_rounding(const Lens& lens, const Projection& projection) {
  return lens.y_up() ? Vec2() : footing_of(FarPoint::of(lens.center()), lens, projection).rounding;
}

Vec2 steadied(const World& world, Entity entity, Vec2 position, Vec2 rounding) {
  const ResourceColumn& cameras = Internals::find<Camera, Role::resource>(world);
  const Source transforms = Internals::find<Transform, Role::component>(world);
  const FarPoint camera =
      motion_of(cameras.find<const Camera>(), cameras.has_previous, &Camera::center);
  const FarPoint own = motion_of(transforms.find<const Transform>(entity.slot),
                                 transforms.had_previous.has(entity.slot), &Transform::position);
  // What keeps pace with the camera is watched against the screen, and so stays steady there.
  const auto shift = [](Far moved, Far camera_moved, Fixed by) {
    const auto size = [](Far value) { return value < 0 ? -value : value; };
    return size(moved - camera_moved) < size(moved) ? Fixed() : by;
  };
  return held_sum(position,
                  {shift(own.x, camera.x, rounding.x), shift(own.y, camera.y, rounding.y)});
}

}  // namespace kohaku::detail
