// Which part of the world the view shows.
//
//   app.insert_resource(Camera{.center = {50, 50}, .size = {100, 100}, .y_axis = YAxis::up});
//
//   void pick(Lens lens, Reader<Tap> taps) {           // a step sees the step's camera
//     for (const Tap& tap : taps) select(lens.to_world(tap.position));
//   }
//   void draw_sun(Blended<Lens> lens, Canvas& canvas) {  // a frame sees it interpolated
//     canvas.circle(lens.to_view(sun), 3 * lens.scale(), amber);
//   }
//
// Without a `Camera`, world units are view units. A `Lens` needs `app.add(camera_lens)`, which the
// bundles that draw through it add themselves.
#pragma once

#include <kohaku/base/detail/prelude.hpp>

#include <cstdint>
#include <kohaku/app/app.hpp>
#include <kohaku/math/box.hpp>
#include <kohaku/reflect/interpolate.hpp>

namespace kohaku {

enum class YAxis : std::uint8_t { down, up };
KOHAKU_REFLECT(YAxis, down, up);

/// What happens when `Camera::size` and the view differ in shape.
enum class CameraFit : std::uint8_t {
  contain,  ///< All of it shows, and more along one axis.
  cover,    ///< It fills the view, and is cut along one axis.
};
KOHAKU_REFLECT(CameraFit, contain, cover);

/// A resource.
struct Camera {
  Vec2 center{};  ///< The point of the world in the middle of the view.
  Vec2 size{};    ///< How much of the world shows at a zoom of 1; (0, 0) for the view's size.
  Fixed zoom = 1;
  YAxis y_axis = YAxis::down;
  CameraFit fit = CameraFit::contain;
  std::uint8_t teleports = 0;  ///< As in `Transform`.

  /// Cuts to that place, without a pan.
  constexpr void teleport(Vec2 to) {
    center = to;
    ++teleports;
  }
};
KOHAKU_REFLECT(Camera, center, size, zoom, y_axis, fit, teleports);
KOHAKU_INTERPOLATE(Camera, center, size, zoom);

class Lens;
struct Projection;

namespace detail {

/// Keeps sprites in their places on a map's tiles. A game without maps has none of it.
struct Ground {
  const World* world = nullptr;
  /// How far the tiles are moved in this frame, so as to start on a whole pixel.
  Vec2 (*rounding)(const Lens&, const Projection&) = nullptr;
  /// Where to draw the entity that is at `position`.
  Vec2 (*steadied)(const World&, Entity, Vec2 position, Vec2 rounding) = nullptr;
};

struct LensSource {
  static constexpr ServiceInfo service{"Lens", true};

  explicit LensSource(const Display& shown) : display(&shown) {}

  const Display* display;
  Ground ground;
};

}  // namespace detail

/// Converts between world and view units. Systems take it by value.
class Lens {
 public:
  /// World units are view units.
  explicit Lens(Size view);
  Lens(const Camera& camera, Size view);
  [[nodiscard]] static Lens from_parameters(const Camera* camera, const detail::LensSource& source);
  [[nodiscard]] static Lens blended_from_parameters(std::optional<Blended<Camera>> camera,
                                                    const detail::LensSource& source);

  /// A point far out of sight is held at 16,000 units, so that nothing overflows.
  [[nodiscard]] Vec2 to_view(Vec2 point) const {
    return {project(point.x, center_.x, scale_, middle_.x),
            project(point.y, center_.y, y_up_ ? -scale_ : scale_, middle_.y)};
  }
  /// Boxes that share an edge in the world share it in the view.
  [[nodiscard]] Box to_view(const Box& box) const {
    const Vec2 a = to_view(box.min);
    const Vec2 b = to_view(box.max);
    return y_up_ ? Box{{a.x, b.y}, {b.x, a.y}} : Box{a, b};
  }
  [[nodiscard]] Angle to_view(Angle angle) const { return y_up_ ? -angle : angle; }

  [[nodiscard]] Vec2 to_world(Vec2 point) const;
  /// `to_world(canvas.visible())` is what a frame can show.
  [[nodiscard]] Box to_world(const Box& box) const;

  /// View units to a world unit.
  [[nodiscard]] Fixed scale() const { return scale_; }
  /// The point of the world in the middle of the view.
  [[nodiscard]] Vec2 center() const { return center_; }
  [[nodiscard]] bool y_up() const { return y_up_; }

 private:
  static Fixed project(Fixed world, Fixed center, Fixed scale, Fixed middle) {
    constexpr std::int64_t farthest = Fixed(16000).raw();
    const std::int64_t offset = std::int64_t{world.raw()} - center.raw();
    const std::int64_t place = ((offset * scale.raw()) >> 16) + middle.raw();
    const std::int64_t held = place > farthest ? farthest : (place < -farthest ? -farthest : place);
    return Fixed::from_raw(static_cast<std::int32_t>(held));
  }

  Vec2 middle_;
  Vec2 center_;
  Fixed scale_ = 1;
  bool y_up_ = false;
};

/// The bundle that lets systems take a `Lens`.
void camera_lens(App& app);

}  // namespace kohaku
