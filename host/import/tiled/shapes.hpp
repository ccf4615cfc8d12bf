// The geometry of Tiled's objects, which also serve as the collision shapes of tiles.
#pragma once

#include <kohaku/math/vec2.hpp>
#include <vector>

#include "import/tiled/element.hpp"

namespace kohaku::bake::tiled {

struct Place {
  double x = 0;
  double y = 0;

  friend Place operator+(Place a, Place b) { return {a.x + b.x, a.y + b.y}; }
};

struct Bounds {
  Place low;
  Place high;

  [[nodiscard]] Place center() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
  [[nodiscard]] Place size() const { return {high.x - low.x, high.y - low.y}; }
};

/// The border of a shape.
struct Outline {
  enum class Kind : std::uint8_t {
    box,  ///< Its sides are level and upright.
    polygon,
    round,  ///< A polygon that stands for an ellipse or a capsule.
    line,   ///< It is open, and has no inside.
  };

  const Element* shape = nullptr;
  Kind kind = Kind::box;
  std::vector<Place> corners{};

  /// Turned clockwise about the origin, and then moved.
  [[nodiscard]] Outline placed(double degrees, Place by) const;
};

/// The outline of an object of that size, from its origin. A point and a text have none.
[[nodiscard]] std::optional<Outline> outline_of(const Element& shape, Place size);
[[nodiscard]] Outline outline_of_box(const Element& shape, const Bounds& box);
/// Whether the element says which shape it is. One that does not is a rectangle, or as its
/// template.
[[nodiscard]] bool names_shape(const Element& object);

/// Of at least one place.
[[nodiscard]] Bounds bounds_of(const std::vector<Place>& places);
/// Clockwise.
[[nodiscard]] Place turned(Place place, double degrees);

/// A length or a coordinate in pixels; 0 if it is absent.
[[nodiscard]] double pixels(const Element& element, std::string_view attribute);
[[nodiscard]] double degrees_of(const Element& object);
/// The corners of a polygon or a polyline, from the object's origin; none for other shapes.
[[nodiscard]] std::vector<Place> points_of(const Element& object);

/// `user` is blamed if it is beyond what `Fixed` holds.
[[nodiscard]] Vec2 to_fixed(Place place, const Element& user);

}  // namespace kohaku::bake::tiled
