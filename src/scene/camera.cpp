#include <algorithm>
#include <kohaku/scene/camera.hpp>

namespace kohaku {
namespace {

Fixed saturated(std::int64_t raw) {
  return Fixed::from_raw(
      static_cast<std::int32_t>(std::clamp<std::int64_t>(raw, INT32_MIN, INT32_MAX)));
}

Fixed fitting_scale(const Camera& camera, Size view) {
  if (camera.size.x <= 0 || camera.size.y <= 0) return 1;
  const Fixed across = saturated(Wide(view.width).raw() / camera.size.x.raw());
  const Fixed down = saturated(Wide(view.height).raw() / camera.size.y.raw());
  return camera.fit == CameraFit::contain ? min(across, down) : max(across, down);
}

Fixed unproject(Fixed view, Fixed center, Fixed scale, Fixed middle) {
  const std::int64_t offset = std::int64_t{view.raw()} - middle.raw();
  return saturated(offset * Fixed::raw_one / scale.raw() + center.raw());
}

}  // namespace

Lens::Lens(Size view) : middle_(Vec2{view.width, view.height} / 2), center_(middle_) {}

Lens::Lens(const Camera& camera, Size view) : Lens(view) {
  center_ = camera.center;
  y_up_ = camera.y_axis == YAxis::up;
  // A zoom of zero or less could not be undone for picking.
  scale_ = max(saturated(product(fitting_scale(camera, view), camera.zoom).raw() >> 16),
               Fixed::from_raw(1));
}

Vec2 Lens::to_world(Vec2 point) const {
  return {unproject(point.x, center_.x, scale_, middle_.x),
          unproject(point.y, center_.y, y_up_ ? -scale_ : scale_, middle_.y)};
}

Box Lens::to_world(const Box& box) const {
  const Vec2 a = to_world(box.min);
  const Vec2 b = to_world(box.max);
  return y_up_ ? Box{{a.x, b.y}, {b.x, a.y}} : Box{a, b};
}

Lens Lens::from_parameters(const Camera* camera, const detail::LensSource& source) {
  return camera != nullptr ? Lens(*camera, source.display->view) : Lens(source.display->view);
}

Lens Lens::blended_from_parameters(std::optional<Blended<Camera>> camera,
                                   const detail::LensSource& source) {
  return from_parameters(camera ? &*camera : nullptr, source);
}

void camera_lens(App& app) { app.make_service<detail::LensSource>(app.display()); }

}  // namespace kohaku
